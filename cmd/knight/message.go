package main

import (
	"fmt"

	"gridbfs/cmd/internal/words"
)

func (r *reader) notANumber(what string) error {
	if err := r.readError(); err != nil {
		return err
	}
	return r.unexpected(fmt.Sprintf("%s, as a whole number up to %d", what, words.MaxNumber))
}

// unexpected says what the scanner last found, and what was expected instead.
func (r *reader) unexpected(expected string) error {
	found := "the end of the input"
	if word := r.in.Bytes(); len(word) > 0 {
		found = words.Quote(word)
	}
	return r.errorf(r.in.Line(), "found %s, expected %s", found, expected)
}

// leftOver is the error for a word after the last case.
func (r *reader) leftOver() error {
	const remedies = "check that number, and that no number has a comma or space inside, " +
		"or else remove what follows the last case"
	return r.unexpected(fmt.Sprintf("no more input, since the number of cases is %d; %s", r.total, remedies))
}

func (r *reader) offBoard(s square, size int) error {
	return r.errorf(s.lineOff(size), "square (%d, %d) is off the %dx%[3]d board; squares count from 0", s.row.Value, s.col.Value, size)
}

// readError returns what stopped the scanner, if anything, with its place.
func (r *reader) readError() error {
	if r.in.Err() == nil {
		return nil
	}
	return r.errorf(r.in.Line(), "%w", r.in.Err())
}

// errorf describes a fault on a line, and names the case being read.
func (r *reader) errorf(line int64, format string, args ...interface{}) error {
	if r.current > 0 {
		format = fmt.Sprintf("case %d of %d: ", r.current, r.total) + format
	}
	return words.Errorf(line, format, args...)
}
