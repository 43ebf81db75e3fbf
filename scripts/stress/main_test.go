package main

import (
	"context"
	"math/rand"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

func solver(problem, mistake string) []string { return []string{os.Args[0], "solve", problem, mistake} }

func TestEachMistakeIsCaught(t *testing.T) {
	for problem, mistakes := range map[string][]string{
		"knight": {"move table", "start equals target", "state left over", "edge ignored"},
		"maze":   {"one visited set", "E as a wall", "only O counted", "-1 added", "rows and columns swapped", "depth first"},
	} {
		ours, err := build(t.TempDir(), problem)
		if err != nil {
			t.Fatal(err)
		}
		for _, mistake := range mistakes {
			if _, ok := gotest.Goldens(t, problem, solver(problem, mistake)...); ok {
				t.Errorf("%s: passes the goldens", mistake)
			}
			h := hunt{ours, runner.Program{Args: solver(problem, mistake), Timeout: time.Minute}, func(string) {}}
			found, err := h.find(context.Background(), generators[problem], rand.New(rand.NewSource(1)), 300)
			if found == nil || err != nil {
				t.Errorf("%s: not found (%v)", mistake, err)
				continue
			}
			ts, _ := found.input.(trips)
			if m, _ := found.input.(maze); len(ts) > 2 || m != nil && len(m)+len(m[0]) > 11 {
				t.Errorf("%s: shrunk only to\n%s", mistake, found.input)
			}
		}
	}
}

func TestRightSolversPassTheGoldens(t *testing.T) {
	for problem := range generators {
		if report, ok := gotest.Goldens(t, problem, solver(problem, "none")...); !ok {
			t.Errorf("%s:\n%s", problem, report)
		}
	}
}

func TestRun(t *testing.T) {
	gotest.Root(t)
	with := func(problem, mistake string, flags ...string) []string {
		return append(append(flags, problem), solver(problem, mistake)...)
	}
	for _, test := range []struct {
		args           []string
		status         int
		stdout, stderr string // stderr is a pattern
	}{
		{with("knight", "none", "-n", "20"), 0, "", `^20 inputs passed \(seed 1\)\n$`},
		{with("maze", "none", "-n", "100", "-seed", "7"), 0, "", `^100 inputs passed \(seed 7\)\n$`},
		{with("knight", "start equals target"), 1, "1\n4\n0 0\n0 0\n", `^WA with seed 1: line 1: got "2", want "0"\n` +
			`expected: "0\\n"\nactual:   "2\\n"\nto see why: echo 1 4 0 0 0 0 \| go run ./cmd/knight -path\n$`},
		{with("knight", "crashes from 37", "-n", "10"), 1, "1\n37\n0 0\n0 0\n", `^RE with seed 1: exit status 2\npanic: array too small`},
		{with("knight", "hangs", "-timeout", "20ms"), 1, "1\n4\n0 0\n0 0\n", `^TLE with seed 1: stopped after 20ms\n`},
		{[]string{"maze", "no such program"}, 1, "", `^stress: cannot start "no such program": .*\n$`},
		{[]string{"queens", "x"}, 2, "", `^usage: stress `},
		{with("maze", "none", "-n", "0"), 2, "", `^usage: stress `},
	} {
		var stdout, stderr strings.Builder
		status := run(context.Background(), test.args, &stdout, &stderr)
		if status != test.status || stdout.String() != test.stdout || !regexp.MustCompile(test.stderr).MatchString(stderr.String()) {
			t.Errorf("%q: got %d, %q, %q; want %d, %q, %s", test.args, status, &stdout, &stderr, test.status, test.stdout, test.stderr)
		}
	}
}

func TestLargeMazeShrinks(t *testing.T) {
	ours, err := build(t.TempDir(), "maze")
	if err != nil {
		t.Fatal(err)
	}
	h := hunt{ours, runner.Program{Args: solver("maze", "depth first"), Timeout: time.Minute}, func(string) {}}
	largest := func(rng *rand.Rand, _, n int) input { return newMaze(rng, n-1, n) }
	found, err := h.find(context.Background(), largest, rand.New(rand.NewSource(1)), 50)
	if found == nil || len(found.input.String()) > 7*8 {
		t.Errorf("got %v and %v, want a maze near 5x5", found, err)
	}
}
