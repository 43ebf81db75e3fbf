package main

import (
	"context"
	"fmt"
	"io/fs"
	"math/rand"
	"strings"
	"testing"
	"testing/fstest"

	"gridbfs/scripts/internal/runner"
)

// A screen is a file that keeps what is written to it.
type screen struct {
	fs.File
	strings.Builder
}

func newScreen(t *testing.T, mode fs.FileMode) *screen {
	t.Helper()
	file, err := fstest.MapFS{"screen": {Mode: mode}}.Open("screen")
	if err != nil {
		t.Fatal(err)
	}
	return &screen{File: file}
}

// shrinkOn hunts with a solver that passes two inputs and fails all others. It
// returns the number of runs that shrinking took. Some of the simpler mazes lose a
// letter, so they are not run.
func shrinkOn(stderr *screen) (runs int) {
	h := hunt{stderr: stderr}
	h.judge = func(context.Context, []byte, []byte) (runner.Result, error) {
		if runs++; runs <= 2 {
			return runner.Result{Verdict: ac}, nil
		}
		return runner.Result{Verdict: wa}, nil
	}
	large := func(*rand.Rand, int, int) input { return diagonalCorridor() }
	h.find(context.Background(), large, nil, 5)
	return runs - 3
}

func TestPipeGetsOneLineWhenShrinkingStarts(t *testing.T) {
	pipe := newScreen(t, fs.ModeNamedPipe)
	shrinkOn(pipe)
	if want := "input 3 failed with WA; shrinking starts now, and Ctrl-C ends it\n"; pipe.String() != want {
		t.Errorf("got %q, want %q", pipe.String(), want)
	}
}

// The line is drawn before each run, so it counts the runs that have ended.
func TestProgressCountsTheRuns(t *testing.T) {
	terminal := newScreen(t, fs.ModeCharDevice)
	runs := shrinkOn(terminal)
	shows := func(count int) bool {
		return strings.Contains(terminal.String(), fmt.Sprintf(" bytes, runs so far: %d ", count))
	}
	for count := 0; count < runs; count++ {
		if !shows(count) {
			t.Errorf("the count %d of %d was not shown", count, runs)
		}
	}
	if runs == 0 || shows(runs+1) {
		t.Errorf("%d runs were shown as %q", runs, terminal.String())
	}
}
