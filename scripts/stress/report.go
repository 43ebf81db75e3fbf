package main

import (
	"fmt"
	"io"
	"strings"

	"gridbfs/scripts/internal/runner"
)

// reportFailure says how the solver failed, what was saved, and what to try next.
func reportFailure(stderr io.Writer, found *trial, problem string, seed int64, saved caseFiles) {
	fmt.Fprintf(stderr, "%s with seed %d: %s\n", found.Verdict, seed, found.Reason())
	fmt.Fprintln(stderr, "expected:", runner.Quote(found.want))
	fmt.Fprintln(stderr, "actual:  ", runner.Quote(string(found.Stdout)))
	if saved.answer != "" {
		fmt.Fprintf(stderr, "saved the input as %q, and the right answer as %q\n", saved.input, saved.answer)
	}
	if found.Verdict == runner.TimeLimit {
		fmt.Fprintln(stderr, "it is too slow on this input, or never ends; -timeout gives it longer")
	} else if found.PrintedWrongAnswer() {
		fmt.Fprintln(stderr, howToDraw(found.input, problem, saved.input))
	}
}

func howToDraw(in input, problem, file string) string {
	// Both readers take their input on one line, which needs no quotes in any shell.
	line := strings.Join(strings.Fields(in.String()), " ")
	switch {
	case file != "":
		return fmt.Sprintf("to see why: %s -path %q", problem, file)
	case len(line) <= 200:
		return fmt.Sprintf("to see why: echo %s | %s -path", line, problem)
	}
	return fmt.Sprintf("to see why, save the input with -o bug.in, then: %s -path bug.in", problem)
}
