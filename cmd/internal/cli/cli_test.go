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

// echo copies its input, then warns if -path is given.
var echo = Command{Name: "echo", Help: "Copies.\n", Prompt: "type\n", Solve: func(job *Job, path bool) error {
	input, err := io.ReadAll(job.In)
	job.Out.Write(input)
	if path {
		return job.Warn(errors.New("odd"), "going on")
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
		{[]string{"-strict", file}, 0, "from file", ""},
		{[]string{"-path"}, 0, "from stdin", "echo: warning: odd; going on\n"},
		{[]string{"-path", "-strict"}, 1, "from stdin", "echo: odd\n"},
		{[]string{os.DevNull}, 0, "", "type\n"},
		{[]string{missing}, 1, "", fmt.Sprintf("echo: open %q: %v\n", missing, errors.Unwrap(notFound))},
		{[]string{dir}, 1, "", fmt.Sprintf("echo: read %q: %v\n", dir, errors.Unwrap(notAFile))},
		{[]string{"-fast"}, 2, "", `echo: found a bad flag in ["-fast"]; ` + usage},
		{[]string{file, "-path"}, 2, "", `echo: found "-path" after FILE; ` + usage},
		{[]string{"-h"}, 0, "", usage + "\nCopies.\n\n" +
			"  -path\n    \tafter each answer, show a shortest route\n" +
			"  -strict\n    \trefuse input that the judge could not send\n"},
	} {
		var stdout, stderr strings.Builder
		status := echo.Run(test.args, strings.NewReader("from stdin"), &stdout, &stderr)
		if status != test.status || stdout.String() != test.stdout || stderr.String() != test.stderr {
			t.Errorf("%q: got %d, %q, %q; want %d, %q, %q", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
}

func TestFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	r.CloseWithError(errors.New("disk full"))
	var stderr strings.Builder
	if status := echo.Run(nil, strings.NewReader("5\n"), w, &stderr); status != 1 || stderr.String() != "echo: disk full\n" {
		t.Errorf("got %d and %q, want 1 and the cause", status, &stderr)
	}
}

func TestTerminalLineLimit(t *testing.T) {
	longest := strings.Repeat("a", maxTerminalLine-1) + "\n"
	for _, test := range []struct {
		typed, passed string
		refused       bool
	}{
		{longest + longest, longest + longest, false},
		{"first\n" + "a" + longest, "first\n", true},
	} {
		r := &terminalReader{in: strings.NewReader(test.typed)}
		got, err := io.ReadAll(bufio.NewReaderSize(r, 1<<16))
		if string(got) != test.passed || (err != nil) != test.refused {
			t.Errorf("%d bytes typed: %d passed, with the error %v", len(test.typed), len(got), err)
		}
	}
	inPieces := iotest.OneByteReader(strings.NewReader("a" + longest))
	if _, err := io.ReadAll(&terminalReader{in: inPieces}); err == nil {
		t.Error("a long line passed when it came in pieces")
	}
}

// Any character device is taken for a terminal, and this one is an endless line.
func TestRunGuardsATerminal(t *testing.T) {
	const device = "/dev/zero"
	if _, err := os.Stat(device); err != nil {
		t.Skip(err)
	}
	readSome := Command{Name: "some", Solve: func(job *Job, _ bool) error {
		_, err := io.CopyN(io.Discard, job.In, 2*maxTerminalLine)
		return err
	}}
	var stderr strings.Builder
	if status := readSome.Run([]string{device}, nil, io.Discard, &stderr); status != 1 || !strings.Contains(stderr.String(), "use FILE or a pipe") {
		t.Errorf("got %d and %q, want 1 and advice", status, &stderr)
	}
}
