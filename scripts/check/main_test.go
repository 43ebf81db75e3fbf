package main

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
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
	for _, test := range []struct {
		args           []string
		status         int
		stdout, stderr string // patterns
	}{
		{[]string{"-loose", crlf, maze}, 0, `^AC +\d+ ms a\n1 passed, 0 failed\n$`, `^` + summary},
		{[]string{crlf, maze}, 1, `^WA +\d+ ms a\n    line 1: got "2\\n", want "2\\r\\n"\n    only white .*\n` +
			`    input: ".*a.in"\n      "SLE"\n0 passed, 1 failed\n$`, `^` + summary},
		{[]string{mixed, knight}, 1, `^RE +\d+ ms bad\n    exit status 1\n    standard error:\n      knight: line 1: .*\n` +
			`    printed: "1\\n"\n    input: ".*bad.in"\n      "2 8 0 0 1 2"\n` +
			`AC +\d+ ms good\nFAIL +lone\n    cannot read ".*lone.out": .*\n1 passed, 2 failed\n$`, `^` + summary},
		{[]string{odd, knight}, 1, `^WA .*\n    line 1: .*\n    input: ".*a.in"\n0 passed, 1 failed\n$`,
			`^check: warning: skipping "B.IN".*\ncheck: warning: skipping "c.out".*\n.*needs a driver.*scripts/README.md.*\n` + summary},
		{[]string{"-timeout", "1ns", crlf, maze}, 1, `^TLE `, `^` + summary},
		{[]string{dir, maze}, 1, `^$`, `^check: found no NAME.in files in ".*"\n$`},
		{[]string{crlf + "x", maze}, 1, `^$`, `^check: cannot read ".*x": `},
		{[]string{crlf, "no such program"}, 1, `^$`, `^check: cannot start "no such program": .*\n$`},
		{[]string{crlf, ""}, 1, `^$`, `^check: cannot start "": [^%]+\n$`},
		{[]string{crlf}, 2, `^$`, `^usage: check `},
		{[]string{"-fast", crlf, maze}, 2, `^$`, `\nusage: check `},
		{[]string{"-h"}, 0, `^$`, `^usage: check `},
	} {
		var stdout, stderr strings.Builder
		status := run(context.Background(), test.args, &stdout, &stderr)
		if status != test.status || !regexp.MustCompile(test.stdout).MatchString(stdout.String()) || !regexp.MustCompile(test.stderr).MatchString(stderr.String()) {
			t.Errorf("%q: got %d, %q, %q; want %d, %s, %s", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
}
