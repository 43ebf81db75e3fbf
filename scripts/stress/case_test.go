package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

// The right solver is a plain search, so it shows that the saved answer is right.
func TestEveryVerdictSavesACase(t *testing.T) {
	for _, test := range []struct{ problem, mistake, timeout, verdict string }{
		{"knight", "edge ignored", "1m", "WA"},
		{"maze", "E as a wall", "1m", "WA"},
		{"knight", "crashes from 37", "1m", "RE"},
		{"knight", "hangs", "20ms", "TLE"},
	} {
		dir := t.TempDir()
		in, out := filepath.Join(dir, "bug.in"), filepath.Join(dir, "bug.out")
		args := argsFor(test.problem, test.mistake, "-timeout", test.timeout, "-o", in)
		var stdout, stderr strings.Builder
		status := run(context.Background(), args, &stdout, &stderr)
		want := fmt.Sprintf("\nsaved the input as %q, and the right answer as %q\n", in, out)
		if status != 1 || !strings.Contains(stderr.String(), want) || !strings.Contains(stderr.String(), test.verdict+" with seed") {
			t.Errorf("%+v: got %d and %q, want 1 and %q", test, status, &stderr, want)
		}
		expectText(t, in, stdout.String())

		right := runner.Program{Args: solver(test.problem, "none"), Timeout: time.Minute}
		var report strings.Builder
		if failed, err := right.CheckFolder(context.Background(), dir, &report, &report); failed > 0 || err != nil {
			t.Errorf("%+v: a right solver fails the saved case (%v):\n%s", test, err, &report)
		}
	}
}

func TestOnlyNameInGetsAnAnswer(t *testing.T) {
	const other = "someone's work\n"
	for _, name := range []string{"bug", "bug.txt", "bug.IN", "bug.in.txt", "bug.bin"} {
		dir := gotest.Write(t, map[string]string{"bug.out": other})
		if status, output := saveTo(filepath.Join(dir, name)); status != 1 || strings.Contains(output, "right answer") {
			t.Errorf("%s: got %d and %q, want 1 and no word of an answer", name, status, output)
		}
		expectFolder(t, dir, map[string]string{name: smallestTrip, "bug.out": other})
	}
}

func TestOnlyTheEndOfTheNameChanges(t *testing.T) {
	dir := t.TempDir()
	expectSaved(t, filepath.Join(dir, "a.in.min.in"))
	expectFolder(t, dir, map[string]string{"a.in.min.in": smallestTrip, "a.in.min.out": "0\n"})
}

func TestEmptyCaseIsWritten(t *testing.T) {
	dir := gotest.Write(t, map[string]string{"bug.in": "", "bug.out": ""})
	expectSaved(t, filepath.Join(dir, "bug.in"))
	expectFolder(t, dir, smallestCase)
}

func TestPassLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	args := argsFor("knight", "none", "-n", "1", "-o", filepath.Join(dir, "bug.in"))
	if status := run(context.Background(), args, io.Discard, io.Discard); status != 0 {
		t.Errorf("got status %d, want 0", status)
	}
	expectFolder(t, dir, nil)
}

// This takes the step in CHANGELOG.md. Deleting only one file is not enough.
func TestOldCaseMustBeDeleted(t *testing.T) {
	old := map[string]string{"bug.in": "1\n8\n0 0\n7 0\n", "bug.out": "5\n"}
	for _, order := range [][2]string{{"bug.in", "bug.out"}, {"bug.out", "bug.in"}} {
		dir := gotest.Write(t, old)
		in, out := filepath.Join(dir, "bug.in"), filepath.Join(dir, "bug.out")
		expectRefusal(t, in, in, out)
		expectFolder(t, dir, old)

		first, second := order[0], order[1]
		remove(t, filepath.Join(dir, first))
		expectRefusal(t, in, filepath.Join(dir, second))
		expectFolder(t, dir, map[string]string{second: old[second]})

		remove(t, filepath.Join(dir, second))
		expectSaved(t, in)
		expectFolder(t, dir, smallestCase)
	}
}

// Here the step in CHANGELOG.md is to choose another name.
func TestCompiledProgramIsNotReplaced(t *testing.T) {
	const program = "\x7fELF"
	dir := gotest.Write(t, map[string]string{"a.out": program})
	expectRefusal(t, filepath.Join(dir, "a.in"), filepath.Join(dir, "a.out"))
	expectSaved(t, filepath.Join(dir, "bug.in"))
	expectFolder(t, dir, map[string]string{"a.out": program, "bug.in": smallestTrip, "bug.out": "0\n"})
}

// After the refusal, the step in CHANGELOG.md is to send standard output to neither file, as "log" does.
// It advises against "> bug.in" too, but that is not refused, so it must leave the case whole.
func TestInputIsNotPrintedOverTheAnswer(t *testing.T) {
	for _, test := range []struct {
		stdout string
		status int
		want   map[string]string
	}{
		{"bug.out", 2, map[string]string{"bug.out": ""}},
		{"bug.in", 1, smallestCase},
		{"log", 1, map[string]string{"bug.in": smallestTrip, "bug.out": "0\n", "log": smallestTrip}},
	} {
		dir := gotest.Write(t, map[string]string{"bug.out": ""})
		stdout, err := os.Create(filepath.Join(dir, test.stdout))
		if err != nil {
			t.Fatal(err)
		}
		args := argsFor("knight", "silent", "-o", filepath.Join(dir, "bug.in"))
		var stderr strings.Builder
		status := run(context.Background(), args, stdout, &stderr)
		stdout.Close()
		if status != test.status || !strings.Contains(stderr.String(), "bug.out") {
			t.Errorf("> %s: got %d and %q, want %d and the answer's file", test.stdout, status, &stderr, test.status)
		}
		expectFolder(t, dir, test.want)
	}
}

// An input is of use without its answer, but an answer is of no use alone.
func TestFailedWriteOfEitherFile(t *testing.T) {
	for _, test := range []struct{ folder, other, holds, hint string }{
		{"bug.in", "bug.out", "", "echo "},
		{"bug.out", "bug.in", smallestTrip, "knight -path "},
	} {
		dir := gotest.Write(t, map[string]string{test.folder + "/file": "", test.other: ""})
		want := fmt.Sprintf("\nstress: cannot write %q: ", filepath.Join(dir, test.folder))
		args := argsFor("knight", "start equals target", "-o", filepath.Join(dir, "bug.in"))
		var stderr strings.Builder
		status := run(context.Background(), args, io.Discard, &stderr)
		report := stderr.String()
		if status != 1 || !strings.Contains(report, want) || strings.Contains(report, "right answer") {
			t.Errorf("got %d and %q, want 1, %q and no word of an answer", status, report, want)
		}
		if !strings.Contains(report, "\nto see why: "+test.hint) {
			t.Errorf("got %q, want a hint that starts with %q", report, test.hint)
		}
		expectText(t, filepath.Join(dir, test.other), test.holds)
	}
}
