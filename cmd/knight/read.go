package main

import (
	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
)

const judgeMinSize = 4   // the smallest board that the problem allows
const judgeMaxSize = 300 // the largest board that the problem allows

// A trip is one case of the input.
type trip struct {
	size     int
	from, to bfs.Point
}

// A reader reads the cases one at a time, and says what is wrong with them.
type reader struct {
	job              *cli.Job
	in               *words.Scanner
	minSize, maxSize int
	current, total   int // the case being read, from 1, and the number of cases
}

// newReader accepts boards up to maxSize, or only the judge's if job is strict.
func newReader(job *cli.Job, maxSize int) *reader {
	const maxWord = 100 // enough to quote the start of any word
	r := &reader{job: job, in: words.NewScanner(job.In, maxWord), minSize: 1, maxSize: maxSize}
	if job.Strict {
		r.minSize, r.maxSize = judgeMinSize, judgeMaxSize
	}
	return r
}

// forEach calls answer with each case as soon as it is read, until either fails.
func (r *reader) forEach(answer func(trip) error) error {
	if err := r.readTotal(); err != nil {
		return err
	}
	for r.current = 1; r.current <= r.total; r.current++ {
		var t trip
		if err := r.readTrip(&t); err != nil {
			return err
		}
		if err := answer(t); err != nil {
			return err
		}
	}
	r.current = 0 // whatever follows is in no case
	return r.checkRest()
}

func (r *reader) readTotal() error {
	var total [1]words.Number
	if r.in.ScanNumbers(total[:]) == 0 {
		return r.notANumber("the number of cases")
	}
	r.total = total[0].Value
	if r.total < 0 {
		return r.errorf(r.in.Line(), "found %d, expected the number of cases, from 0 to %d", r.total, words.MaxNumber)
	}
	return r.checkLastLine()
}

func (r *reader) readTrip(t *trip) error {
	var in [5]words.Number
	n := r.in.ScanNumbers(in[:])
	size := in[0].Value
	if n > 0 && (size < r.minSize || size > r.maxSize) {
		return r.errorf(in[0].Line, "found %d, expected a board size from %d to %d", size, r.minSize, r.maxSize)
	}
	if n < len(in) {
		names := []string{"a board size", "a start row", "a start column", "a target row", "a target column"}
		return r.notANumber(names[n])
	}
	from, to := square{in[1], in[2]}, square{in[3], in[4]}
	if !from.isOn(size) {
		return r.offBoard(from, size)
	}
	if !to.isOn(size) {
		return r.offBoard(to, size)
	}
	*t = trip{size, from.point(), to.point()}
	return r.checkLastLine()
}

// checkLastLine refuses more input on the line where the last case ends, before that
// case is answered. It means that the numbers are out of step, as after "1,000".
func (r *reader) checkLastLine() error {
	if r.current < r.total {
		return nil
	}
	if r.in.ScanBefore("\r\n") {
		return r.leftOver()
	}
	return r.readError()
}

// checkRest refuses input on the lines after the last case. A split number or a
// doubled line leaves some there, and then the answers may be wrong.
func (r *reader) checkRest() error {
	// A pipe may stay open, as in an editor's console, so the answers go out before the wait.
	if err := r.job.Out.Flush(); err != nil {
		return err
	}
	// On a terminal, looking for more would keep the user waiting.
	if !r.job.Terminal && r.in.Scan() {
		return r.leftOver()
	}
	return r.readError()
}
