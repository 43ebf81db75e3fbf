package main

import (
	"context"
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
