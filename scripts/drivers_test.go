package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// A driver is one language's section of the manual.
type driver struct {
	file, code string
	commands   []string
}

// readDrivers returns the manual's drivers, by language.
func readDrivers(t *testing.T) map[string]driver {
	t.Helper()
	section := regexp.MustCompile("(?s)### (\\S+): `(.*?)`.*?```\\w+\n(.*?)```\n\n```sh\n(.*?)\n```")
	drivers := map[string]driver{}
	for _, match := range section.FindAllStringSubmatch(read(t, "README.md"), -1) {
		language, file, code, commands := match[1], match[2], match[3], match[4]
		drivers[language] = driver{file, code, strings.Split(commands, "\n")}
	}
	if len(drivers) != len(probes) {
		t.Fatalf("found %d drivers, want %d", len(drivers), len(probes))
	}
	return drivers
}

// commandLine splits one of the manual's commands, and follows its advice for Windows.
// It drops double quotes, as a shell does. No quoted word in the manual has a space.
func commandLine(line string) []string {
	if runtime.GOOS == "windows" {
		line = strings.NewReplacer("./mine", `.\mine.exe`, "-o mine", "-o mine.exe", "python3", "py -X utf8").Replace(line)
	}
	return strings.Fields(strings.ReplaceAll(line, `"`, ""))
}

// probes holds a command for each language, which works if the language is installed.
// Being on the PATH is not enough: macOS has a javac that only fails, and Windows a python3.
var probes = map[string]string{
	"Python":     "python3 --version",
	"JavaScript": "node --version",
	"Java":       "javac -version",
	"C++":        "g++ --version",
	"C#":         "mcs --version",
	"Go":         "go version",
}

// If the two asked in different ways, CI could take a working language for missing.
func TestCIUsesTheSameProbes(t *testing.T) {
	script := read(t, "../.ci/run")
	for language, probe := range probes {
		if language != "Go" && !strings.Contains(script, "\n"+probe+" ") {
			t.Errorf(".ci/run does not look for %s with %q", language, probe)
		}
	}
}

// Each driver goes with a right solution, and is run by the manual's own commands.
func TestDrivers(t *testing.T) {
	t.Setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=US-ASCII") // up to Java 17, the default need not be UTF-8
	root := gotest.Root(t)
	check := gotest.Build(t, root, "./scripts/check")
	untidy := gotest.Write(t, map[string]string{ // the judge's first sample
		"a.in":  "\ufeff\r\nSOOOL \r\nXXXXO \r\n\r\nOOOOO\t\r\nOXXXX \r\nOOOOE \r\n\r\n",
		"a.out": "16\r\n",
	})
	for language, d := range readDrivers(t) {
		t.Run(language, func(t *testing.T) {
			probe := commandLine(probes[language])
			if err := exec.Command(probe[0], probe[1:]...).Run(); err != nil && os.Getenv("ALL_LANGUAGES") == "" {
				t.Skipf("%q: %v", probe, err)
			}
			files := map[string]string{d.file: d.code, "package.json": `{"type": "module"}`}
			if language == "Go" {
				files["solution.go"] = "package main\n" + output(t, root, "", "go", "run", "./scripts/bundle", "-func", "solution", "./cmd/maze")
			} else {
				files[d.file] = read(t, filepath.Join(root, "testdata", "functions", d.file)) + d.code
			}
			dir, report := gotest.Write(t, files), ""
			var args []string
			for _, line := range d.commands {
				args = commandLine(line)
				if args[0] == "check" {
					args[0], args[2] = check, strings.Replace(args[2], "~/gridbfs", root, 1)
				}
				report = output(t, dir, "", args...)
			}
			if !strings.HasSuffix(report, " passed, 0 failed\n") {
				t.Errorf("the last command printed %q", report)
			}
			args[2] = untidy
			if report := output(t, dir, "", args...); !strings.HasSuffix(report, "1 passed, 0 failed\n") {
				t.Errorf("on an untidy maze, it printed %q", report)
			}
		})
	}
}

// A judge with Go 1.16 cannot compile this answer, so the manual's command must not.
// It converts a slice to an array pointer, which came with the very next version.
func TestGoDriverRefusesNewerLanguage(t *testing.T) {
	d := readDrivers(t)["Go"]
	build := commandLine(d.commands[0])
	cmd := exec.Command(build[0], build[1:]...)
	cmd.Dir = gotest.Write(t, map[string]string{
		d.file:        d.code,
		"solution.go": "package main\nfunc solution(maps []string) int { return len((*[1]string)(maps)) }\n",
	})
	const want = "requires go1.17"
	if report, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(report), want) {
		t.Errorf("%v: got %v and %q, want a failure with %q", cmd, err, report, want)
	}
}
