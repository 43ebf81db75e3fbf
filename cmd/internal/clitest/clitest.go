// Package clitest runs the commands inside their tests.
package clitest

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

// A Command is a command's run function.
type Command func(args []string, stdin io.Reader, stdout, stderr io.Writer) int

// Judge makes a Command of a judge function, which takes no arguments.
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
// if there is a message on stderr, and otherwise 0. It returns what Run did.
func (c Command) Expect(t *testing.T, input, stdout, stderr string, args ...string) Result {
	t.Helper()
	want := Result{0, stdout, stderr}
	if stderr != "" {
		want.Stderr += "\n"
		want.Status = 1
	}
	got := c.Run(t, input, args...)
	if got != want {
		t.Errorf("%q on %.200q\n got %+v\nwant %+v", args, input, got, want)
	}
	return got
}

// ExpectRefusal fails the test unless c prints stdout and one line of error, with status 1.
func (c Command) ExpectRefusal(t *testing.T, stdin io.Reader, stdout string) {
	t.Helper()
	if got := c.Read(stdin); got.Status != 1 || got.Stdout != stdout || strings.Count(got.Stderr, "\n") != 1 {
		t.Errorf("got %+v, want status 1, %q and one line of error", got, stdout)
	}
}

// ExpectGoldens runs c with flags on each NAME.in in dir, and expects NAME.out.
func (c Command) ExpectGoldens(t *testing.T, dir string, flags ...string) {
	t.Helper()
	inputs, err := filepath.Glob(filepath.Join(dir, "*.in"))
	if len(inputs) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for _, input := range inputs {
		want := read(strings.TrimSuffix(input, ".in") + ".out")
		if got := c.Read(strings.NewReader(read(input)), flags...); got != (Result{Stdout: want}) {
			t.Errorf("%s gave %+v\nwant\n%s", input, got, want)
		}
	}
}

// Broken returns a reader that gives text, and then fails with the error "broken".
func Broken(text string) io.Reader {
	return io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("broken")))
}

// Full is a writer that always fails.
type Full struct{}

func (Full) Write([]byte) (int, error) { return 0, errors.New("disk full") }

// Endless is a reader that repeats its text for ever, in whole copies.
type Endless string

func (e Endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}
