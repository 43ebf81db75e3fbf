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
	block      string // the commands to paste
}

// readDrivers returns the manual's drivers, by language.
func readDrivers(t *testing.T) map[string]driver {
	t.Helper()
	section := regexp.MustCompile("(?s)### (\\S+): `(.*?)`.*?```\\w+\n(.*?)```\n\n```sh\n(.*?)\n```")
	drivers := map[string]driver{}
	for _, match := range section.FindAllStringSubmatch(read(t, "README.md"), -1) {
		language, file, code, block := match[1], match[2], match[3], match[4]
		drivers[language] = driver{file, code, block}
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

// paste runs a block as a shell does: a failure skips the rest of its line after "&&",
// but not the next line. It returns the output and error of the last command that ran.
// The paths check and clone stand for the block's "check" and "~/gridbfs".
func paste(block, dir, check, clone string) (report string, err error) {
	for _, line := range strings.Split(block, "\n") {
		for _, command := range strings.Split(line, "&&") {
			args := commandLine(command)
			if args[0] == "check" {
				args[0], args[2] = check, strings.Replace(args[2], "~/gridbfs", clone, 1)
			}
			if report, err = try(dir, "", args...); err != nil {
				break
			}
		}
	}
	return report, err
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
// Then the source is broken, and the same commands must not pass the old build.
func TestDrivers(t *testing.T) {
	t.Setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=US-ASCII") // up to Java 17, the default need not be UTF-8
	root := gotest.Root(t)
	check := gotest.Build(t, root, "./scripts/check")
	untidy := gotest.Write(t, map[string]string{ // the judge's first sample
		"testdata/maze/a.in":  "\ufeff\r\nSOOOL \r\nXXXXO \r\n\r\nOOOOO\t\r\nOXXXX \r\nOOOOE \r\n\r\n",
		"testdata/maze/a.out": "16\r\n",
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
			dir := gotest.Write(t, files)
			const passed = " passed, 0 failed\n"
			for clone, want := range map[string]string{root: passed, untidy: "1" + passed} {
				if report, err := paste(d.block, dir, check, clone); err != nil || !strings.HasSuffix(report, want) {
					t.Errorf("with the cases in %s, got %v and %q", clone, err, report)
				}
			}
			if err := os.WriteFile(filepath.Join(dir, d.file), []byte("not a program\n"), 0o666); err != nil {
				t.Fatal(err)
			}
			if report, err := paste(d.block, dir, check, untidy); err == nil || strings.Contains(report, passed) {
				t.Errorf("with a broken source, got %v and %q", err, report)
			}
		})
	}
}

// A judge with Go 1.16 cannot compile this answer, so the manual's command must not.
// It converts a slice to an array pointer, which came with the very next version.
func TestGoDriverRefusesNewerLanguage(t *testing.T) {
	d := readDrivers(t)["Go"]
	build, _, _ := strings.Cut(d.block, "&&")
	args := commandLine(build)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = gotest.Write(t, map[string]string{
		d.file:        d.code,
		"solution.go": "package main\nfunc solution(maps []string) int { return len((*[1]string)(maps)) }\n",
	})
	const want = "requires go1.17"
	if report, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(report), want) {
		t.Errorf("%v: got %v and %q, want a failure with %q", cmd, err, report, want)
	}
}
