// Package gotest builds and checks real programs for the tests of the scripts.
package gotest

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/runner"
)

// Root returns the module's folder. It also lists the sources there, because go
// test would otherwise reuse a cached result after a program under test changed.
func Root(t *testing.T) string {
	t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Dir(string(goMod))
	for _, dir := range []string{"bfs", "cmd", "scripts"} {
		if err := filepath.WalkDir(filepath.Join(root, dir), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// Write makes a temporary folder of files, named by paths with slashes.
func Write(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Build builds a package or files from dir, and returns the program's path.
// It uses the Go in OLD_GOROOT if that is set, as a judge would use its own.
func Build(t *testing.T, dir string, targets ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	args := append([]string{"build", "-o", program}, targets...)
	cmd := exec.Command("go", args...)
	if old := os.Getenv("OLD_GOROOT"); old != "" {
		cmd = exec.Command(filepath.Join(old, "bin", "go"), args...)
		cmd.Env = append(os.Environ(), "GOROOT="+old, "GOENV=off", "GOFLAGS=", "CGO_ENABLED=0")
	}
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, output)
	}
	return program
}

// Goldens runs a program on a problem's goldens, byte for byte, and returns the
// report and whether all passed.
func Goldens(t *testing.T, problem string, args ...string) (string, bool) {
	t.Helper()
	var report strings.Builder
	p := runner.Program{Args: args, Timeout: time.Minute}
	failed, err := p.CheckFolder(context.Background(), filepath.Join(Root(t), "testdata", problem), &report, &report)
	if err != nil {
		t.Fatal(err)
	}
	return report.String(), failed == 0
}
