package main

import (
	"fmt"

	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
)

// A trip is one case of the input.
type trip struct {
	size     int
	from, to bfs.Point
}

// A reader reads one trip at a time. Its first error stops it.
type reader struct {
	trip
	err error

	job              *cli.Job
	in               *words.Scanner
	minSize, maxSize int
	current, total   int // the case being read, from 1, and the number of cases
	warned           bool
}

func newReader(job *cli.Job) *reader {
	const maxWord = 100 // enough to quote the start of any word
	r := &reader{job: job, in: words.NewScanner(job.In, maxWord), minSize: 1, maxSize: words.MaxNumber}
	var total [1]words.Number
	if r.in.Numbers(total[:]) == 0 {
		r.failNumber("the number of cases")
	} else if total[0].Value < 0 {
		r.failf(r.in.Line, "found %d, expected the number of cases, from 0 to %d", total[0].Value, words.MaxNumber)
	}
	r.total = total[0].Value
	r.checkLastLine()
	return r
}

// next reads r.trip, and reports whether there was one to read.
func (r *reader) next() bool {
	if r.err != nil || r.current == r.total {
		r.current = 0 // whatever follows is in no case
		// On a terminal, looking for more would keep the user waiting.
		if !r.job.Terminal && r.refuseMore("", "no more cases") {
			r.err = r.job.Warn(r.err, "ignoring the rest")
		}
		return false
	}
	r.current++
	var in [5]words.Number
	n := r.in.Numbers(in[:])
	size := in[0].Value
	if n > 0 && (size < r.minSize || size > r.maxSize) {
		r.failf(in[0].Line, "found %d, expected a board size from %d to %d", size, r.minSize, r.maxSize)
	} else if n < len(in) {
		r.failNumber([]string{"a board size", "a start row", "a start column", "a target row", "a target column"}[n])
	}
	r.size = size
	r.from, r.to = r.square(size, in[1], in[2]), r.square(size, in[3], in[4])
	r.checkLastLine()
	return r.err == nil
}

// square checks that a square is on the board. Real judge data has squares one
// past the edge, and expects the answer for a board that holds them.
func (r *reader) square(size int, row, col words.Number) bfs.Point {
	worst := row // as a uint, a negative number is past any edge
	if uint(col.Value) > uint(row.Value) {
		worst = col
	}
	const off = "square (%d, %d) is off the %dx%[3]d board; squares count from 0"
	if uint(worst.Value) > uint(size) {
		r.failf(worst.Line, off, row.Value, col.Value, size)
	} else if worst.Value == size && r.err == nil {
		r.size = size + 1
		if !r.warned {
			r.failf(worst.Line, off, row.Value, col.Value, size)
			r.err, r.warned = r.job.Warn(r.err, "using a board one larger"), true
		}
	}
	return bfs.Point{Row: row.Value, Col: col.Value}
}

// checkLastLine refuses more input on the line where the last case ends. It
// means that the numbers are out of step, as after "1,000".
func (r *reader) checkLastLine() {
	if r.current == r.total {
		r.refuseMore("\r\n", "the end of the line after the last case")
	}
}

// refuseMore fails, and reports true, if a word comes before any of stops.
func (r *reader) refuseMore(stops, expected string) bool {
	found := r.err == nil && r.in.Next(stops)
	if found || r.in.Err != nil {
		r.failWord(expected)
	}
	return found
}

func (r *reader) failNumber(what string) {
	r.failWord(fmt.Sprintf("%s, as a whole number up to %d", what, words.MaxNumber))
}

// failWord says what the scanner last found, and what was expected instead.
func (r *reader) failWord(expected string) {
	switch {
	case r.in.Err != nil:
		r.failf(r.in.Line, "%w", r.in.Err)
	case len(r.in.Word) == 0:
		r.failf(r.in.Line, "found the end of the input, expected %s", expected)
	default:
		r.failf(r.in.Line, "found %s, expected %s", words.Quote(r.in.Word), expected)
	}
}

// failf sets r.err, unless it is set.
func (r *reader) failf(line int64, format string, args ...interface{}) {
	if r.current > 0 {
		format = fmt.Sprintf("case %d of %d: ", r.current, r.total) + format
	}
	if r.err == nil {
		r.err = words.Errorf(line, format, args...)
	}
}
