package main

import (
	"bytes"
	"strings"

	"gridbfs/cmd/internal/words"
)

// The judge's stated sizes, which -strict enforces.
const judgeMinSide, judgeMaxSide = 5, 100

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
	// One number does not confirm the shape, because it may be a count of cases.
	confirmed := agrees && len(r.size) == 2
	if r.layout.joined && !confirmed {
		if err := r.checkSingleCells(); err != nil {
			return err
		}
	}
	switch {
	case !agrees:
		return words.Errorf(r.size[0].line, "found the size %q, but the maze is %dx%d (rows, then columns)", bytes.Join(given, []byte(" ")), r.Rows, r.Cols)
	case r.job.Strict && (r.Rows < judgeMinSide || r.Rows > judgeMaxSide || r.Cols < judgeMinSide || r.Cols > judgeMaxSide):
		return words.Errorf(r.line, "found a %dx%d maze, expected %d to %d rows and columns", r.Rows, r.Cols, judgeMinSide, judgeMaxSide)
	}
	return nil
}

// checkSingleCells refuses single cells whose shape is in doubt.
// The messages show no size, since people would copy it and get a wrong answer.
func (r *reader) checkSingleCells() error {
	switch {
	case !r.hasO(): // open cells that were left blank, or typed as spaces, are lost
		return words.Errorf(r.line, "found single cells and no O; write O for each open cell; "+
			"only if there really is none, put the size (rows, then columns) first and give one row a line")
	case r.Rows == 1 || r.Cols == 1: // the ends of the real rows may be lost
		return words.Errorf(r.line, "found single cells that make only one row or column; give one row a line, without brackets; "+
			"only if that really is the maze, put the size (rows, then columns) first")
	}
	return nil
}

// checkMarks names all the letters that are missing. The problem promises one of
// each, so a row was lost or a letter mistyped, and -1 could be the wrong answer.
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
	return words.Errorf(r.line, "found %s in the maze, expected one each of S, L and E", strings.Join(missing, " and "))
}
