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

func TestOnlyHelperFilesAreSkipped(t *testing.T) {
	maze := gotest.Build(t, gotest.Root(t), "./cmd/maze")
	const attributes = "\x00\x05\x16\x07"
	files := map[string]string{
		"._a.in":  attributes,
		"._a.out": attributes,
		"._c.out": attributes,
		".#a.in":  "lock",
		".#a.out": "lock",
	}
	for _, name := range []string{"", "#a", ".b", "_a", "a", "a._b"} {
		files[name+".in"], files[name+".out"] = "SLE", "2\n"
	}
	var stdout, stderr strings.Builder
	status := run(context.Background(), []string{gotest.Write(t, files), maze}, &stdout, &stderr)
	if status != 0 || !strings.HasSuffix(stdout.String(), "\n6 passed, 0 failed\n") || strings.Contains(stderr.String(), "warning") {
		t.Errorf("got %d and\n%s%s", status, &stdout, &stderr)
	}
}

func TestFileThatIsNotUTF8IsNamed(t *testing.T) {
	// This program copies its input, so it can pass in any encoding.
	const source = `package main; import ("io"; "os"); func main() { io.Copy(os.Stdout, os.Stdin) }`
	program := gotest.Build(t, gotest.Write(t, map[string]string{"copy.go": source}), "copy.go")
	const utf16, utf16WithoutMark, cp949 = "\xff\xfe1\x006\x00", "1\x006\x00", "\xb0\xa1"
	advice := regexp.MustCompile(`(?m)^    (".*") is not UTF-8 text; save it as UTF-8$`)
	for _, test := range []struct {
		in, out string
		status  int
		named   []string
	}{
		{"16", utf16, 1, []string{"a.out"}},
		{"16", utf16WithoutMark, 1, []string{"a.out"}},
		{cp949, "가", 1, []string{"a.in"}},
		{utf16, cp949, 1, []string{"a.in", "a.out"}},
		{"가", "\ufeff나", 1, nil},
		{utf16, utf16, 0, nil},
		{cp949, cp949, 0, nil},
	} {
		dir := gotest.Write(t, map[string]string{"a.in": test.in, "a.out": test.out})
		var report strings.Builder
		status := run(context.Background(), []string{dir, program}, &report, &report)
		var got, want []string
		for _, match := range advice.FindAllStringSubmatch(report.String(), -1) {
			got = append(got, match[1])
		}
		for _, name := range test.named {
			want = append(want, fmt.Sprintf("%q", filepath.Join(dir, name)))
		}
		if status != test.status || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%q and %q: want %d and %s named, but got %d and\n%s", test.in, test.out, test.status, want, status, &report)
		}
	}
}
