package runner

import (
	"fmt"
	"io"
)

func (p *Program) record(r Result, peakMemory int64) {
	if r.Time > p.slowest {
		p.slowest = r.Time
	}
	if peakMemory > p.peakMemory {
		p.peakMemory = peakMemory
	}
	if len(r.Stdout) > 0 || r.Verdict == Accepted || r.Verdict == TimeLimit {
		p.responded = true
	}
}

// Summarize prints what the runs so far have in common, if there were any.
func (p *Program) Summarize(w io.Writer) {
	if p.slowest == 0 {
		return
	}
	if !p.responded {
		fmt.Fprintln(w, "The program printed nothing. A function needs a driver: see scripts/README.md in gridbfs.")
	}
	fmt.Fprintf(w, "slowest run %d ms", p.slowest.Milliseconds())
	if p.peakMemory > 0 {
		fmt.Fprintf(w, ", peak memory %d MB", p.peakMemory>>20)
	}
	fmt.Fprintln(w)
}
