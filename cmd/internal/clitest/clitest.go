// Package clitest runs the commands inside their tests.
package clitest

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

// A Command is a command's run function.
type Command func(args []string, stdin io.Reader, stdout, stderr io.Writer) int

// Judge makes a Command of a judge function, so that tests can hold the
// paste-ready program to the same results as the command without flags.
func Judge(judge func(stdin io.Reader, stdout, stderr io.Writer) int) Command {
	return func(_ []string, stdin io.Reader, stdout, stderr io.Writer) int {
		return judge(stdin, stdout, stderr)
	}
}

// A Result is everything that a run shows its user.
type Result struct {
	Status         int
	Stdout, Stderr string
}

// Read runs c once on stdin.
func (c Command) Read(stdin io.Reader, args ...string) Result {
	var stdout, stderr strings.Builder
	status := c(args, stdin, &stdout, &stderr)
	return Result{status, stdout.String(), stderr.String()}
}

// Run runs c on input. It does so again with one byte a read, which splits
// characters and CRLF, and fails the test if that changes the result.
func (c Command) Run(t *testing.T, input string, args ...string) Result {
	t.Helper()
	whole := c.Read(strings.NewReader(input), args...)
	if split := c.Read(iotest.OneByteReader(strings.NewReader(input)), args...); split != whole {
		t.Errorf("%.200q gave %+v whole, but %+v a byte at a time", input, whole, split)
	}
	return whole
}

// Expect fails the test unless Run prints stdout and stderr. It expects status 1
// if the last line of stderr is an error, and otherwise 0.
func (c Command) Expect(t *testing.T, input, stdout, stderr string, args ...string) {
	t.Helper()
	want := Result{0, stdout, stderr}
	if stderr != "" {
		want.Stderr += "\n"
		if last := stderr[strings.LastIndex(stderr, "\n")+1:]; !strings.Contains(last, ": warning: ") {
			want.Status = 1
		}
	}
	if got := c.Run(t, input, args...); got != want {
		t.Errorf("%q on %.200q\n got %+v\nwant %+v", args, input, got, want)
	}
}

// ExpectPictures runs c with -path on each NAME.in in dir, and expects NAME.out.
func (c Command) ExpectPictures(t *testing.T, dir string) {
	t.Helper()
	inputs, err := filepath.Glob(filepath.Join(dir, "*.in"))
	if len(inputs) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	for _, input := range inputs {
		want, err := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		if got := c.Read(nil, "-path", input); got != (Result{Stdout: string(want)}) {
			t.Errorf("%s gave %+v\nwant\n%s", input, got, want)
		}
	}
}

// Endless is a reader that repeats its text for ever, in whole copies.
type Endless string

func (e Endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}
