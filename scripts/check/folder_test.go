package main

import (
	"context"
	"reflect"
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

func TestMisnamedCasesGetAWarning(t *testing.T) {
	misnamed := []string{
		"B.IN", "a.out.txt", "c.in.txt", "c.out.txt", "d.IN.TXT", "e.Out.Txt",
		"f.in.rtf", "f.out.RTF", "g.in.txt.txt", "h.in.rtf.txt", "i.out.Txt.rtf.rtf",
	}
	others := []string{"notes.txt", "notes.rtf", "in.txt", "login.txt", "a.in.bak", "a.in.txt.bak", "a.in.bak.rtf", "._c.in.txt"}
	files := map[string]string{"a.in": "1", "a.out": "1"}
	for _, name := range append(others, misnamed...) {
		files[name] = ""
	}
	var stdout, stderr strings.Builder
	status := run(context.Background(), []string{gotest.Write(t, files), buildCopier(t)}, &stdout, &stderr)
	if status != 0 || !strings.HasSuffix(stdout.String(), "\n1 passed, 0 failed\n") {
		t.Errorf("got %d and\n%s", status, &stdout)
	}
	warning := regexp.MustCompile(`warning: skipping "(.*)"; .*plain text.*lower case and no \.txt or \.rtf`)
	var warned []string
	for _, match := range warning.FindAllStringSubmatch(stderr.String(), -1) {
		warned = append(warned, match[1])
	}
	if !reflect.DeepEqual(warned, misnamed) {
		t.Errorf("want warnings for %q, but got\n%s", misnamed, &stderr)
	}
}
