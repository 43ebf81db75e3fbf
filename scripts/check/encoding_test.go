package main

import (
	"context"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// buildCopier builds a program that copies its input, so it can pass in any encoding.
// If it is given an argument, it then crashes.
func buildCopier(t *testing.T) string {
	t.Helper()
	const source = `package main

import (
	"io"
	"os"
)

func main() {
	io.Copy(os.Stdout, os.Stdin)
	if len(os.Args) > 1 {
		os.Exit(3)
	}
}
`
	return gotest.Build(t, gotest.Write(t, map[string]string{"copy.go": source}), "copy.go")
}

// named lists the files of which a report says this. A file counts as a.in or a.out
// only if the report gives its whole path in dir, quoted.
func named(report, dir, says string) string {
	shorten := strings.NewReplacer(
		strconv.Quote(filepath.Join(dir, "a.in")), "a.in",
		strconv.Quote(filepath.Join(dir, "a.out")), "a.out",
	)
	line := regexp.MustCompile(`(?m)^    (".*") ` + regexp.QuoteMeta(says) + `$`)
	var files []string
	for _, match := range line.FindAllStringSubmatch(report, -1) {
		files = append(files, shorten.Replace(match[1]))
	}
	return strings.Join(files, " ")
}

// writeCase makes a folder with one case.
func writeCase(t *testing.T, in, out string) string {
	t.Helper()
	return gotest.Write(t, map[string]string{"a.in": in, "a.out": out})
}

// checkOne runs check on a folder with one case, and returns its standard output.
func checkOne(t *testing.T, loose bool, dir string, command []string) string {
	t.Helper()
	var args []string
	if loose {
		args = append(args, "-loose")
	}
	args = append(args, dir)
	args = append(args, command...)
	var report strings.Builder
	status := run(context.Background(), args, &report, io.Discard)
	if passed := strings.HasPrefix(report.String(), "AC"); passed && status != 0 || !passed && status != 1 {
		t.Errorf("got the status %d after\n%s", status, &report)
	}
	return report.String()
}

func TestFileThatIsNotUTF8IsNamed(t *testing.T) {
	copier := buildCopier(t)
	copies, crashes := []string{copier}, []string{copier, "crash"}
	const utf16, utf16WithoutMark, cp949 = "\xff\xfe1\x006\x00", "1\x006\x00", "\xb0\xa1"
	for _, test := range []struct {
		command        []string
		in, out        string
		verdict, named string
	}{
		{copies, "16", utf16, "WA", "a.out"},
		{copies, "16", utf16WithoutMark, "WA", "a.out"},
		{copies, cp949, "가", "WA", "a.in"},
		{copies, utf16, cp949, "WA", "a.in a.out"},
		{copies, "가", "\ufeff나", "WA", ""},
		{copies, utf16, utf16, "AC", ""},
		{copies, cp949, cp949, "AC", ""},
		{crashes, utf16, "16", "RE", "a.in"},
		{crashes, "16", utf16, "RE", "a.out"},
	} {
		dir := writeCase(t, test.in, test.out)
		report := checkOne(t, false, dir, test.command)
		if !strings.HasPrefix(report, test.verdict) || named(report, dir, "is not UTF-8 text; save it as UTF-8") != test.named {
			t.Errorf("%q and %q: want %s and %q named, but got\n%s", test.in, test.out, test.verdict, test.named, report)
		}
	}
}

func TestByteOrderMarkIsNamedOrDropped(t *testing.T) {
	copier := buildCopier(t)
	copies, crashes := []string{copier}, []string{copier, "crash"}
	const mark = "\ufeff"
	for _, test := range []struct {
		command      []string
		in, out      string
		exact, named string // the verdict without -loose, and the files named then
		loose        string
	}{
		{copies, mark + "1", "1", "WA", "a.in", "AC"},
		{copies, "1", mark + "1", "WA", "a.out", "AC"},
		{copies, mark + "1", mark + "1", "AC", "", "AC"},
		{copies, mark + "1", mark + "2", "WA", "a.in a.out", "WA"},
		{copies, mark + mark + "1", "1", "WA", "a.in", "AC"},
		{copies, mark, "", "WA", "a.in", "AC"},
		{crashes, mark + "1", mark + "1", "RE", "a.in a.out", "RE"},
	} {
		dir := writeCase(t, test.in, test.out)
		report := checkOne(t, false, dir, test.command)
		if !strings.HasPrefix(report, test.exact) || named(report, dir, "starts with a byte order mark; -loose drops it") != test.named {
			t.Errorf("%q and %q: want %s and %q named, but got\n%s", test.in, test.out, test.exact, test.named, report)
		}
		report = checkOne(t, true, dir, test.command)
		if !strings.HasPrefix(report, test.loose) || strings.Contains(report, "byte order mark") || strings.Contains(report, `\ufeff`) {
			t.Errorf("%q and %q with -loose: want %s and no mark, but got\n%s", test.in, test.out, test.loose, report)
		}
	}
}

func TestMarkCountsOnlyAtTheStart(t *testing.T) {
	copies := []string{buildCopier(t)}
	for _, loose := range []bool{false, true} {
		report := checkOne(t, loose, writeCase(t, "1\ufeff", "1"), copies)
		if !strings.HasPrefix(report, "WA") || strings.Contains(report, "byte order mark") {
			t.Errorf("loose %v: want WA and no file named, but got\n%s", loose, report)
		}
	}
}
