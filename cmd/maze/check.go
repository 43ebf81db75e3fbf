package main

import (
	"bytes"
	"strings"

	"gridbfs/cmd/internal/words"
)

// The judge's stated sizes, which -strict enforces.
const judgeMinSide, judgeMaxSide = 5, 100

// checkBlank warns, once, of a blank cell before the one-cell word just read, unless
// that began a row. A spreadsheet with its open cells left blank would be read as a
// narrower maze.
func (r *reader) checkBlank() error {
	if r.width == 1 || !r.in.AfterBlank() || r.sawBlank {
		return nil
	}
	r.sawBlank = true
	return r.job.Warn(words.Errorf(r.line, "found a blank cell; write O for an open cell"), "skipping the blanks")
}

// checkSize checks the shape of the maze once all its rows are read.
func (r *reader) checkSize() error {
	if r.Rows == 0 {
		return words.Errorf(r.in.Line(), "found no rows, expected a maze of S, L, E, O and X")
	}
	var given [][]byte
	agrees := true
	actual := []int{r.Rows, r.Cols}
	for i, n := range r.size {
		given = append(given, n.word)
		agrees = agrees && n.value == actual[i]
	}
	switch {
	case !agrees:
		return words.Errorf(r.size[0].line, "found the size %q, but the maze is %dx%d (rows, then columns)", bytes.Join(given, []byte(" ")), r.Rows, r.Cols)
	case r.job.Strict && (r.Rows < judgeMinSide || r.Rows > judgeMaxSide || r.Cols < judgeMinSide || r.Cols > judgeMaxSide):
		return words.Errorf(r.line, "found a %dx%d maze, expected %d to %d rows and columns", r.Rows, r.Cols, judgeMinSide, judgeMaxSide)
	case r.joined && (r.Rows == 1 || r.Cols == 1):
		return r.job.Warn(words.Errorf(r.line, "found single cells that make a %dx%d maze", r.Rows, r.Cols), "if the layout was lost, give one row a line")
	}
	return nil
}

// checkMarks gives one warning for all the letters that are missing.
func (r *reader) checkMarks() error {
	var missing []string
	for _, c := range []byte("SLE") {
		if _, ok := r.marks[c]; !ok {
			missing = append(missing, "no "+string(c))
		}
	}
	if missing == nil {
		return nil
	}
	return r.job.Warn(words.Errorf(r.line, "found %s in the maze", strings.Join(missing, " and ")), "the answer is -1")
}
