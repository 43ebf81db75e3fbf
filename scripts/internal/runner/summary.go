package runner

import (
	"fmt"
	"io"
)

func (p *Program) record(r Result, peakMemory int64) {
	p.runs++
	if r.Verdict == WrongAnswer && len(r.Stdout) == 0 {
		p.silentRuns++
	}
	if r.Time > p.slowest {
		p.slowest = r.Time
	}
	if peakMemory > p.peakMemory {
		p.peakMemory = peakMemory
	}
	p.timedOut = p.timedOut || r.Verdict == TimeLimit
	p.PrintedWrongAnswer = p.PrintedWrongAnswer || r.PrintedWrongAnswer()
}

// Summarize prints the slowest time and the peak memory of the runs so far.
// It prints nothing if there were no runs.
//
// If every run was wrong because it printed nothing, Summarize first suggests why.
// Set mayBeFunction if the judge may take a function in place of a whole program,
// as Programmers does. It then also suggests that the function needs a driver.
func (p *Program) Summarize(w io.Writer, mayBeFunction bool) {
	if p.runs == 0 {
		return
	}
	if p.silentRuns == p.runs {
		fmt.Fprintln(w, "The program printed nothing. Does it write to a file, such as output.txt?")
		if mayBeFunction {
			fmt.Fprintln(w, "Or is it only a function? Then it needs a driver: see scripts/README.md in gridbfs.")
		}
	}
	fmt.Fprintf(w, "slowest run %d ms", p.slowest.Milliseconds())
	if p.peakMemory > 0 && !p.timedOut { // a child killed behind a wrapper is not counted
		fmt.Fprintf(w, ", peak memory %d MB", p.peakMemory>>20)
	}
	fmt.Fprintln(w)
}
