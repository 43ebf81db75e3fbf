package main

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

func TestGoldens(t *testing.T) {
	for _, problem := range []string{"knight", "maze"} {
		program := gotest.Build(t, gotest.Root(t), "./cmd/"+problem)
		if report, ok := gotest.Goldens(t, problem, program); !ok {
			t.Errorf("%s:\n%s", problem, report)
		}
		// Any right solution must pass, so the cases keep to the judge's limits.
		report, _ := gotest.Goldens(t, problem, program, "-strict")
		for _, refused := range regexp.MustCompile(`(?m)^RE .* (.*)$`).FindAllStringSubmatch(report, -1) {
			if refused[1] != "back-across-start-2x3" {
				t.Errorf("the judge could not send %s/%s", problem, refused[1])
			}
		}
	}
}

func TestReport(t *testing.T) {
	maze := gotest.Build(t, gotest.Root(t), "./cmd/maze")
	dir := gotest.Write(t, map[string]string{
		"crlf [1]/a.in": "SLE", "crlf [1]/a.out": "2\r\n", "crlf [1]/notes.txt": "",
		"mixed/bad.in": "?", "mixed/bad.out": "", "mixed/good.in": "SLE", "mixed/good.out": "2\n", "mixed/lone.in": "SLE",
	})
	crlf, mixed := filepath.Join(dir, "crlf [1]"), filepath.Join(dir, "mixed")
	for _, test := range []struct {
		args   []string
		status int
		output string // a pattern
	}{
		{[]string{"-loose", crlf, maze}, 0, `^AC +\d+ ms a\n1 passed, 0 failed\n$`},
		{[]string{crlf, maze}, 1, `^WA +\d+ ms a\n    line 1: got "2\\n", want "2\\r\\n"\n0 passed, 1 failed\n$`},
		{[]string{mixed, maze}, 1, `^RE +\d+ ms bad\n    exit status 1\n    maze: line 1: .*\n` +
			`AC +\d+ ms good\nFAIL +lone\n    cannot read ".*lone.out": .*\n1 passed, 2 failed\n$`},
		{[]string{"-timeout", "1ns", crlf, maze}, 1, `^TLE `},
		{[]string{dir, maze}, 1, `^check: found no NAME.in files in ".*"\n$`},
		{[]string{crlf + "x", maze}, 1, `^check: cannot read ".*x": `},
		{[]string{crlf, "no such program"}, 1, `^check: cannot start "no such program": `},
		{[]string{crlf}, 2, `^usage: check `},
		{[]string{"-fast", crlf, maze}, 2, `\nusage: check `},
		{[]string{"-h"}, 0, `^usage: check `},
	} {
		var output strings.Builder
		status := run(context.Background(), test.args, &output, &output)
		if status != test.status || !regexp.MustCompile(test.output).MatchString(output.String()) {
			t.Errorf("%q: got %d and\n%s\nwant %d and %s", test.args, status, &output, test.status, test.output)
		}
	}
}
