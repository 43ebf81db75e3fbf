package main

import (
	"context"
	"errors"
	"io"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

func solver(problem, mistake string) []string { return []string{os.Args[0], "solve", problem, mistake} }

// argsFor gives the arguments that make stress test such a solver.
func argsFor(problem, mistake string, flags ...string) []string {
	return append(append(flags, problem), solver(problem, mistake)...)
}

func huntFor(problem, mistake string) *hunt {
	p := runner.Program{Args: solver(problem, mistake), Timeout: time.Minute}
	return &hunt{judge: p.Judge, stderr: io.Discard}
}

func TestEachMistakeIsCaught(t *testing.T) {
	for _, mistake := range mistakes {
		if mistake.name == "last cell not cleared" {
			continue // it shows only at the largest size, so it cannot shrink
		}
		h := huntFor(mistake.problem, mistake.name)
		found, err := h.find(context.Background(), generators[mistake.problem], rand.New(rand.NewSource(1)), 300)
		if found == nil || err != nil {
			t.Errorf("%s: not found (%v)", mistake.name, err)
			continue
		}
		ts, _ := found.input.(trips)
		if m, _ := found.input.(maze); len(ts) > 2 || m != nil && len(m)+len(m[0]) > 11 {
			t.Errorf("%s: shrunk only to\n%s", mistake.name, found.input)
		}
	}
}

func TestRun(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "bug.in")
	const summary = `slowest run \d+ ms.*\n$`
	shrinking := func(verdict string) string {
		return `input \d+ failed with ` + verdict + `; shrinking starts .*\n`
	}
	for _, test := range []struct {
		args           []string
		status         int
		stdout, stderr string // stderr is a pattern
	}{
		{argsFor("knight", "none", "-n", "20"), 0, "", `^20 inputs passed \(seed 1\)\n` + summary},
		{argsFor("maze", "none", "-n", "100", "-seed", "7"), 0, "", `^100 inputs passed \(seed 7\)\n` + summary},
		{argsFor("knight", "start equals target"), 1, "1\n4\n0 0\n0 0\n", `^` + shrinking("WA") + `WA with seed 1: line 1: got "2", want "0"\n` +
			`expected: "0\\n"\nactual:   "2\\n"\nto see why: echo 1 4 0 0 0 0 \| knight -path\n` + summary},
		{argsFor("knight", "start equals target", "-o", saved), 1, "1\n4\n0 0\n0 0\n", `\nsaved the input as .*\nto see why: knight -path ".*bug.in"\n`},
		{argsFor("knight", "start equals target", "-o", saved+"/x"), 1, "1\n4\n0 0\n0 0\n", `\nto see why: echo .*\nstress: cannot write ".*x": `},
		{argsFor("knight", "talks"), 1, "1\n4\n0 0\n0 0\n", `got "가{40}"\.\.\., want "0"\nexpected: "0\\n"\nactual:   "가{200}"\.\.\.\n`},
		{argsFor("knight", "crashes from 37", "-n", "10"), 1, "1\n37\n0 0\n0 0\n", `^` + shrinking("RE") + `RE with seed 1: exit status 2\nstandard error:\n  panic: array too small`},
		{argsFor("knight", "hangs", "-timeout", "20ms"), 1, "1\n4\n0 0\n0 0\n", `^input 1 timed out.*\n` + shrinking("TLE") + `TLE with seed 1: stopped after 20ms\n.*\n.*\nit is too slow.*\n` + summary},
		{[]string{"maze", "no such program"}, 1, "", `^stress: cannot start "no such program": .*\n$`},
		{[]string{"-h"}, 0, "", `-o FILE\n.*NAME.out.*\n.*new or empty\n`},
		{[]string{"-h"}, 0, "", `(?s)number of inputs \(default 300\)\n.*each input \(default 5s\)\n`},
		{[]string{"queens", "x"}, 2, "", `^usage: stress `},
		{argsFor("maze", "none", "-n", "0"), 2, "", `^usage: stress `},
	} {
		var stdout, stderr strings.Builder
		status := run(context.Background(), test.args, &stdout, &stderr)
		if status != test.status || stdout.String() != test.stdout || !regexp.MustCompile(test.stderr).MatchString(stderr.String()) {
			t.Errorf("%q: got %d, %q, %q; want %d, %q, %s", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
	expectText(t, saved, smallestTrip)
}

// A witness is a standard output that notes what a file holds when it is written to.
type witness struct{ file, held string }

func (w *witness) Write(p []byte) (int, error) {
	text, err := os.ReadFile(w.file)
	w.held = string(text)
	return len(p), err
}

func TestFilesAreSavedFirst(t *testing.T) {
	for name, want := range smallestCase {
		dir := t.TempDir()
		stdout := &witness{file: filepath.Join(dir, name)}
		args := argsFor("knight", "start equals target", "-o", filepath.Join(dir, "bug.in"))
		run(context.Background(), args, stdout, io.Discard)
		if stdout.held != want {
			t.Errorf("%s held %q, want %q", name, stdout.held, want)
		}
	}
}

func TestFailedPrintIsReported(t *testing.T) {
	r, stdout := io.Pipe()
	r.CloseWithError(errors.New("disk full"))
	var stderr strings.Builder
	run(context.Background(), argsFor("knight", "silent"), stdout, &stderr)
	if !strings.Contains(stderr.String(), "\nstress: disk full\n") {
		t.Errorf("said %q", &stderr)
	}
}

func TestSeedChoosesTheInputs(t *testing.T) {
	found := func(seed string) string {
		var stdout strings.Builder
		run(context.Background(), argsFor("maze", "depth first", "-seed", seed), &stdout, io.Discard)
		return stdout.String()
	}
	if a, again, b := found("1"), found("1"), found("2"); a != again || a == b {
		t.Errorf("seed 1 found %q and then %q, and seed 2 found %q", a, again, b)
	}
}

// A command refuses a missing letter and, with -strict, a size outside the stated limits.
func TestAnswersAreTheCommands(t *testing.T) {
	const n = 40
	for problem, generate := range generators {
		command := gotest.Build(t, gotest.Root(t), "./cmd/"+problem)
		rng := rand.New(rand.NewSource(1))
		for i := 0; i < n; i++ {
			in := generate(rng, i, n)
			for cuts := 0; cuts < 6; cuts++ {
				cmd := exec.Command(command, "-strict")
				cmd.Stdin = strings.NewReader(in.String())
				want, err := cmd.Output()
				if got, legal := in.answer(); got != string(want) || legal != (err == nil) || cuts == 0 && !legal {
					t.Fatalf("%q: got %q and %v, but the command gave %q and %v", in, got, legal, want, err)
				}
				if simpler := in.simpler(); len(simpler) > 0 {
					in = simpler[rng.Intn(len(simpler))]
				}
			}
		}
	}
}

func TestLargeMazeShrinks(t *testing.T) {
	h := huntFor("maze", "depth first")
	largest := func(rng *rand.Rand, _, n int) input { return newMaze(rng, n-1, n) }
	found, err := h.find(context.Background(), largest, rand.New(rand.NewSource(1)), 50)
	if found == nil || len(found.input.String()) > 7*8 {
		t.Errorf("got %v and %v, want a maze near 5x5", found, err)
	}
}

// Baekjoon takes whole programs, so a knight's solution is never a bare function.
func TestHints(t *testing.T) {
	hint := regexp.MustCompile(`flush|write to a file|needs a driver|read standard input|to see why`)
	for _, test := range []struct{ problem, mistake, verdict, want string }{
		{"knight", "silent", "WA", "flush, write to a file"},
		{"maze", "silent", "WA", "flush, write to a file, needs a driver"},
		{"maze", "reads, then prints a line end", "WA", "flush, write to a file"},
		{"knight", "crashes from 37", "RE", ""},
		{"knight", "start equals target", "WA", "to see why"},
		{"knight", "sample built in", "WA", "to see why, read standard input"},
		{"knight", "reads, then prints the sample", "WA", "to see why"},
	} {
		var stderr strings.Builder
		run(context.Background(), argsFor(test.problem, test.mistake, "-n", "10"), io.Discard, &stderr)
		got := strings.Join(hint.FindAllString(stderr.String(), -1), ", ")
		_, report, _ := strings.Cut(stderr.String(), "\n") // after the line on shrinking
		if got != test.want || !strings.HasPrefix(report, test.verdict+" with seed") {
			t.Errorf("%+v: said %q", test, &stderr)
		}
	}
}
