package main

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// Any right solution must pass, so the cases keep to the judges' stated limits.
func TestGoldensAreLegal(t *testing.T) {
	for problem, want := range map[string]string{"knight": "", "maze": "back-across-start-2x3"} {
		report, _ := gotest.Goldens(t, problem, gotest.Build(t, gotest.Root(t), "./cmd/"+problem), "-strict")
		var refused []string
		for _, match := range regexp.MustCompile(`(?m)^RE .* (.*)$`).FindAllStringSubmatch(report, -1) {
			refused = append(refused, match[1])
		}
		if strings.Join(refused, " ") != want || !strings.HasSuffix(report, fmt.Sprintf(" %d failed\n", len(refused))) {
			t.Errorf("%s: want only %q to fail, but got\n%s", problem, want, report)
		}
	}
}

func TestReport(t *testing.T) {
	maze := gotest.Build(t, gotest.Root(t), "./cmd/maze")
	knight := gotest.Build(t, gotest.Root(t), "./cmd/knight")
	dir := gotest.Write(t, map[string]string{
		"crlf [1]/a.in": "SLE", "crlf [1]/a.out": "2\r\n", "crlf [1]/notes.txt": "",
		"mixed/bad.in": "2 8 0 0 1 2", "mixed/bad.out": "", "mixed/good.in": "0", "mixed/good.out": "", "mixed/lone.in": "0",
		"odd/a.in": "0" + strings.Repeat(" ", 200), "odd/a.out": "1", "odd/B.IN": "", "odd/c.out": "",
	})
	crlf, mixed, odd := filepath.Join(dir, "crlf [1]"), filepath.Join(dir, "mixed"), filepath.Join(dir, "odd")
	const summary = `slowest run \d+ ms.*\n$`
	const noAnswer = `The program printed no answer\. .*reach its print.*flush.*\n.*write to a file.*output\.txt.*\n`
	const summaryAndPointer = `slowest run \d+ ms.*\nto see why: .*-path.*stress looks for .*\n$`
	for _, test := range []struct {
		args           []string
		status         int
		stdout, stderr string // patterns
	}{
		{[]string{"-loose", crlf, maze}, 0, `^AC +\d+ ms a\n1 passed, 0 failed\n$`, `^` + summary},
		{[]string{crlf, maze}, 1, `^WA +\d+ ms a\n    line 1: got "2\\n", want "2\\r\\n"\n    only white .*\n` +
			`    input: ".*a.in"\n      SLE\n0 passed, 1 failed\n$`, `^` + summaryAndPointer},
		{[]string{mixed, knight}, 1, `^RE +\d+ ms bad\n    exit status 1\n    standard error:\n      knight: line 1: .*\n` +
			`    printed: "1\\n"\n    input: ".*bad.in"\n      2 8 0 0 1 2\n` +
			`AC +\d+ ms good\nFAIL +lone\n    cannot read ".*lone.out": .*\n1 passed, 2 failed\n$`, `^` + summary},
		{[]string{odd, knight}, 1, `^WA .*\n    line 1: .*\n    input: ".*a.in"\n0 passed, 1 failed\n$`,
			`^check: warning: skipping "B.IN".*\ncheck: warning: skipping "c.out".*\n` + noAnswer + summary},
		{[]string{crlf, maze, "-h"}, 1, `^WA `, `^` + noAnswer + `Or .*needs a driver.*scripts/README.md.*\n` + summary}, // reads nothing
		{[]string{"-timeout", "1ns", crlf, maze}, 1, `^TLE `, `^` + summary},
		{[]string{dir, maze}, 1, `^$`, `^check: found no NAME.in files in ".*"\n$`},
		{[]string{crlf + "x", maze}, 1, `^$`, `^check: cannot read ".*x": `},
		{[]string{crlf, "no such program"}, 1, `^$`, `^check: cannot start "no such program": .*\n$`},
		{[]string{crlf, ""}, 1, `^$`, `^check: cannot start "": [^%]+\n$`},
		{[]string{crlf}, 2, `^$`, `^usage: check `},
		{[]string{"-fast", crlf, maze}, 2, `^$`, `\nusage: check `},
		{[]string{"-h"}, 0, `^$`, `(?s)^usage: check .*byte order mark`},
		{[]string{"-h"}, 0, `^$`, `time limit for each case \(default 10s\)\n`},
	} {
		var stdout, stderr strings.Builder
		status := run(context.Background(), test.args, &stdout, &stderr)
		if status != test.status || !regexp.MustCompile(test.stdout).MatchString(stdout.String()) || !regexp.MustCompile(test.stderr).MatchString(stderr.String()) {
			t.Errorf("%q: got %d, %q, %q; want %d, %s, %s", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
}

// Each hint comes once, and only for the fault that it names.
func TestHints(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the programs are shell scripts")
	}
	dir := gotest.Write(t, map[string]string{
		"three/a.in": "1\n", "three/a.out": "1\n", "three/b.in": "2\n", "three/b.out": "2\n", "three/c.in": "3\n", "three/c.out": "3\n",
		"two/a.in": "1\n", "two/a.out": "1\n", "two/b.in": "2\n", "two/b.out": "2\n", "two/c.in": "2\n", "two/c.out": "2\n",
		"spaced/a.in": "", "spaced/a.out": "1\n", "spaced/b.in": "", "spaced/b.out": "1\r\n", "spaced/c.in": "", "spaced/c.out": "1",
		"spaced/lone.in": "", // FAIL, which says nothing of the program
	})
	hint := regexp.MustCompile(`flush|write to a file|needs a driver|read standard input|Traceback \w+|the same as for "\w.in"|to see why`)
	for _, test := range []struct{ folder, script, want string }{
		{"three", "cat", ""},
		{"three", "exit 0", "flush, write to a file, needs a driver"},
		{"three", "echo", "flush, write to a file, needs a driver, read standard input"},
		{"three", "read x", "flush, write to a file"},
		{"three", `read x; printf ' \t\r\n\n'`, "flush, write to a file"},
		{"three", "read x; yes ''", ""}, // a flood of white space is not silence
		{"three", "sed s/3//", ""},      // only the last answer is missing
		{"three", "echo; exit 1", ""},
		{"three", "sed /3/d", ""},
		{"three", "sed -n s/1/9/p", "to see why"},
		{"three", "exit 1", ""},
		{"three", "echo 1", "read standard input, to see why"},
		{"three", "echo 3", "read standard input, to see why"}, // the last case passes
		{"three", "read x; echo 1", "to see why"},
		{"three", "echo 1; exit 1", ""},
		{"three", "sed s/3/1/", "to see why"},
		{"three", "echo pid $$", "to see why"}, // reads nothing, but its output varies
		{"two", "echo 1", "to see why"},
		{"spaced", "echo 1", ""},
		{"three", "echo Traceback x >&2; exit 1", `Traceback x, the same as for "a.in", the same as for "a.in"`},
		{"two", "echo Traceback $(cat) >&2; exit 1", `Traceback 1, Traceback 2, the same as for "b.in"`},
	} {
		var report strings.Builder
		run(context.Background(), []string{"-loose", filepath.Join(dir, test.folder), "sh", "-c", test.script}, &report, &report)
		if got := strings.Join(hint.FindAllString(report.String(), -1), ", "); got != test.want {
			t.Errorf("%q on %s: got %q, want %q, in\n%s", test.script, test.folder, got, test.want, &report)
		}
	}
}
