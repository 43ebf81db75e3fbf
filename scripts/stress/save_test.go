package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

func TestCommandIsNeverReplaced(t *testing.T) {
	dir := gotest.Write(t, map[string]string{"mine.exe": "mine", "solution.py": "mine"})
	binary, source, link := filepath.Join(dir, "mine.exe"), filepath.Join(dir, "solution.py"), filepath.Join(dir, "link")
	if err := os.Chmod(binary, 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.Link(source, link); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	wrongSolver := func(arg string) []string { return append(solver("maze", "silent"), arg) }
	for _, test := range []struct {
		file    string
		command []string // its last word names the file
	}{
		{binary, []string{binary}},
		{binary, []string{"mine.exe"}}, // on the PATH
		{source, wrongSolver(source)},
		{source, wrongSolver(dir + "/./solution.py")},
		{link, wrongSolver(source)},
	} {
		var output strings.Builder
		status := run(context.Background(), append([]string{"-o", test.file, "maze"}, test.command...), &output, &output)
		const format = "stress: -o %q would replace %q, which is part of the command; choose another FILE, such as bug.in\n"
		if want := fmt.Sprintf(format, test.file, test.command[len(test.command)-1]); status != 2 || output.String() != want {
			t.Errorf("%+v: got %d and %q, want 2 and %q", test, status, &output, want)
		}
		if text, err := os.ReadFile(test.file); string(text) != "mine" {
			t.Fatalf("%+v: the file now holds %q (%v)", test, text, err)
		}
	}
}

func TestAnyOtherFileIsReplaced(t *testing.T) {
	dir := gotest.Write(t, map[string]string{"a/mine.py": "mine", "b/mine.py": "mine"})
	file, lookAlike := filepath.Join(dir, "a", "mine.py"), filepath.Join(dir, "b", "mine.py")
	command := append(solver("knight", "silent"), lookAlike)
	run(context.Background(), append([]string{"-o", file, "knight"}, command...), io.Discard, io.Discard)
	if text, err := os.ReadFile(file); string(text) != "1\n4\n0 0\n0 0\n" {
		t.Errorf("the file holds %q (%v)", text, err)
	}
}
