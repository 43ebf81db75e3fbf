package runner

import (
	"fmt"
	"io"
)

func (p *Program) record(r Result, want []byte, peakMemory int64) {
	p.runs++
	if r.PrintedWrongAnswer() {
		p.PrintedWrongAnswer = true
	} else if r.Verdict == WrongAnswer && !r.flooded {
		p.silentRuns++
	}
	if r.Verdict == Accepted || r.Verdict == WrongAnswer {
		p.variety.add(r.Stdout, want)
	}
	if r.Time > p.slowest {
		p.slowest = r.Time
	}
	if peakMemory > p.peakMemory {
		p.peakMemory = peakMemory
	}
	p.anyFailed = p.anyFailed || r.Verdict != Accepted
	p.timedOut = p.timedOut || r.Verdict == TimeLimit
}

// Summarize prints the slowest time and the peak memory of the runs so far.
// It prints nothing if there were no runs.
//
// If every run was wrong and printed at most white space, Summarize first suggests why.
// A run that was stopped for printing too much does not count as one of those.
// Set mayBeFunction if the judge may take a function in place of a whole program,
// as Programmers does. It then also suggests that the function needs a driver,
// unless a run is known to have read standard input.
//
// If the output never changed though the answers did, it asks about the input,
// unless a run is known to have read it.
func (p *Program) Summarize(w io.Writer, mayBeFunction bool) {
	if p.runs == 0 {
		return
	}
	if p.silentRuns == p.runs {
		fmt.Fprintln(w, "The program printed no answer. Does it reach its print, and then flush its output?")
		fmt.Fprintln(w, "Does it write to a file, such as output.txt?")
		if mayBeFunction && !p.readInput {
			fmt.Fprintln(w, "Or is it only a function? Then it needs a driver: see scripts/README.md in gridbfs.")
		}
	}
	if p.anyFailed && !p.readInput && p.variety.onlyAnswersVaried() {
		fmt.Fprintln(w, "The output was the same for every input. Does the program read standard input?")
	}
	fmt.Fprintf(w, "slowest run %d ms", p.slowest.Milliseconds())
	if p.peakMemory > 0 && !p.timedOut { // a child killed behind a wrapper is not counted
		fmt.Fprintf(w, ", peak memory %d MB", p.peakMemory>>20)
	}
	fmt.Fprintln(w)
}
