package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

// echo copies its input, and then names the flags that it was given.
var echo = Command{Name: "echo", Help: "Copies.\n", Prompt: "type\n", Solve: func(job *Job, path bool) error {
	input, err := io.ReadAll(job.In)
	job.Out.Write(input)
	if path {
		job.Out.WriteString(", path")
	}
	if job.Strict {
		job.Out.WriteString(", strict")
	}
	return err
}}

func TestRun(t *testing.T) {
	dir := t.TempDir()
	file, missing := filepath.Join(dir, "file"), filepath.Join(dir, "no such")
	if err := os.WriteFile(file, []byte("from file"), 0o666); err != nil {
		t.Fatal(err)
	}
	_, notFound := os.Open(missing)
	_, notAFile := os.ReadFile(dir)
	const usage = "usage: echo [-path] [-strict] [FILE]\n"
	for _, test := range []struct {
		args           []string
		status         int
		stdout, stderr string
	}{
		{nil, 0, "from stdin", ""},
		{[]string{"-"}, 0, "from stdin", ""},
		{[]string{"-strict", file}, 0, "from file, strict", ""},
		{[]string{"-path"}, 0, "from stdin, path", ""},
		{[]string{"-path", "-strict"}, 0, "from stdin, path, strict", ""},
		{[]string{os.DevNull}, 0, "", "type\n"},
		{[]string{missing}, 1, "", fmt.Sprintf("echo: open %q: %v\n", missing, errors.Unwrap(notFound))},
		{[]string{dir}, 1, "", fmt.Sprintf("echo: read %q: %v\n", dir, errors.Unwrap(notAFile))},
		{[]string{"-fast"}, 2, "", `echo: found a bad flag in ["-fast"]; ` + usage},
		{[]string{file, "-path"}, 2, "", `echo: found "-path" after FILE; ` + usage},
		{[]string{"-h"}, 0, "", usage + "\nCopies.\n\n" +
			"  -path\n    \tafter each answer, show a shortest route\n" +
			"  -strict\n    \tenforce the problem's stated sizes\n"},
	} {
		var stdout, stderr strings.Builder
		status := echo.Run(test.args, strings.NewReader("from stdin"), &stdout, &stderr)
		if status != test.status || stdout.String() != test.stdout || stderr.String() != test.stderr {
			t.Errorf("%q: got %d, %q, %q; want %d, %q, %q", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
}

// Standard output is not a name that the user gave, so it is not quoted like FILE.
func TestFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	r.CloseWithError(&os.PathError{Op: "write", Path: "/dev/stdout", Err: errors.New("disk full")})
	flush := Command{Name: "echo", Solve: func(job *Job, _ bool) error {
		job.Out.WriteString("5\n")
		return job.Out.Flush()
	}}
	for _, command := range []Command{echo, flush} {
		var stderr strings.Builder
		status := command.Run(nil, strings.NewReader("5\n"), w, &stderr)
		if status != 1 || stderr.String() != "echo: write /dev/stdout: disk full\n" {
			t.Errorf("got %d and %q, want 1 and the cause", status, &stderr)
		}
	}
}

func TestOnlyALineOfTheCutLengthIsRefused(t *testing.T) {
	line := func(length int) string { return strings.Repeat("a", length) + "\n" }
	whole := line(4094) + line(4096) + line(2*4095) + line(2000) + line(2094) + "end"
	for _, test := range []struct {
		typed, passed string
		refused       bool
	}{
		{whole, whole, false},
		{"first\n" + line(4095) + "last\n", "first\n", true},
		{strings.Repeat("a", 4095), strings.Repeat("a", 4095), true},
	} {
		r := &terminalReader{in: strings.NewReader(test.typed)}
		got, err := io.ReadAll(bufio.NewReaderSize(r, 1<<16))
		if string(got) != test.passed || (err != nil) != test.refused {
			t.Errorf("%d bytes typed: %d passed, with the error %v", len(test.typed), len(got), err)
		}
		inPieces := iotest.OneByteReader(strings.NewReader(test.typed))
		if _, err := io.ReadAll(&terminalReader{in: inPieces}); (err != nil) != test.refused {
			t.Errorf("%d bytes typed, a byte a read: the error is %v", len(test.typed), err)
		}
	}
}
