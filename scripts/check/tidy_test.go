package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// blamesWhiteSpace reports whether a report says that a.in in dir passed once it was tidy.
func blamesWhiteSpace(report, dir string) bool {
	return strings.Contains(report, fmt.Sprintf("    the program passed on a tidy copy of %q\n", filepath.Join(dir, "a.in")))
}

func TestWhiteSpaceIsBlamedOnlyIfItIsTheCause(t *testing.T) {
	copies := []string{buildCopier(t)}
	const mark = "\ufeff"
	largest := "1" + strings.Repeat(" ", 64<<10-2) + "2"
	for _, test := range []struct {
		name, in, out string
		loose, blamed bool
	}{
		{"two spaces", "1  2\n", "1 2\n", false, true},
		{"two spaces, with -loose", "1  2\n", "1 2\n", true, true},
		{"a no-break space", "1\u00a02\n", "1 2\n", false, true},
		{"a blank line", "\n1 2\n", "1 2\n", false, true},
		{"CRLF in both files", "1  2\r\n", "1 2\r\n", false, true},
		{"another answer", "1  2\n", "1 3\n", false, false},
		{"only the line end of a.out", "1 2", "1 2\r\n", false, false},
		{"a mark in a.in", mark + "1 2", "1 2", false, false},
		{"a mark in a.out", "1 2", mark + "1 2", false, false},
		{"marks that -loose drops", mark + " 1 2", mark + "1 2", true, true},
		{"64 KB", largest, "1 2\n", false, true},
		{"one byte more", largest + "\n", "1 2\n", false, false},
	} {
		dir := writeCase(t, test.in, test.out)
		report := checkOne(t, test.loose, dir, copies)
		if !strings.HasPrefix(report, "WA") || blamesWhiteSpace(report, dir) != test.blamed {
			t.Errorf("%s: want WA and blamed=%v, but got\n%s", test.name, test.blamed, report)
		}
	}
}

// pickySource is a program that is run as "picky FAULT LOG". It answers 3 to the
// input "1 2\n", and shows its fault on any other. It adds each input to LOG.
const pickySource = `package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

func main() {
	fault := os.Args[1]
	input, _ := io.ReadAll(os.Stdin)
	log, _ := os.OpenFile(os.Args[2], os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0666)
	fmt.Fprintf(log, "<%s>", input)
	switch {
	case string(input) == "1 2\n":
		if fault == "slow" {
			time.Sleep(3 * time.Second)
		}
		fmt.Println(3)
	case fault == "crash":
		fmt.Println(3)
		os.Exit(1)
	case fault == "hang":
		time.Sleep(time.Minute)
	}
}
`

func TestSecondRun(t *testing.T) {
	picky := gotest.Build(t, gotest.Write(t, map[string]string{"picky.go": pickySource}), "picky.go")
	const untidy, tidy = "1 2\r\n", "1 2\n"
	const both = "<" + untidy + "><" + tidy + ">"
	const advice = `tidy copy .*\n    look in that file for CRLF, blank lines, extra white space, odd spaces .*, or no final line end\n` +
		`    or else .* varies from run to run\n`
	for _, test := range []struct {
		name, fault, in, out string
		inputs               string // that the program got
		report               string // a pattern
		blamed               bool
	}{
		{"WA", "silent", untidy, "3\n", both, `(?s)^WA .*` + advice + `0 passed, 1 failed\nThe program printed no answer`, true},
		{"RE", "crash", untidy, "3\n", both, `^RE `, true},
		{"TLE", "hang", untidy, "3\n", both, `^TLE `, true},
		{"over half the time", "slow", untidy, "3\n", both, `^WA `, false},
		{"already tidy", "silent", tidy, "4\n", "<" + tidy + ">", `^WA `, false},
		{"accepted", "silent", untidy, "", "<" + untidy + ">", `^AC `, false},
	} {
		test := test
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := writeCase(t, test.in, test.out)
			log := filepath.Join(dir, "log")
			var report strings.Builder
			run(context.Background(), []string{"-timeout", "5s", dir, picky, test.fault, log}, &report, &report)
			if !regexp.MustCompile(test.report).MatchString(report.String()) || blamesWhiteSpace(report.String(), dir) != test.blamed {
				t.Errorf("want %s and blamed=%v, but got\n%s", test.report, test.blamed, &report)
			}
			if inputs, err := os.ReadFile(log); string(inputs) != test.inputs {
				t.Errorf("the program got %q (%v), want %q", inputs, err, test.inputs)
			}
		})
	}
}
