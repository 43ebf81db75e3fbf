package main

import "gridbfs/cmd/internal/words"

// A row of single cells has only separators to show its shape. These checks refuse
// the layouts that could mean two different mazes.

// checkBlank refuses a blank cell before the one-cell word just read, unless that
// began a row. The blank could be an open cell, or no cell at all.
func (r *reader) checkBlank() error {
	if r.width > 1 && r.in.AfterBlank() {
		return words.Errorf(r.line, "found a blank cell; write O for an open cell, or else remove the blank")
	}
	return nil
}

// checkRowOrColumn refuses single cells that make one row or one column, since the ends
// of the real rows may have been lost. Both numbers of the size remove that doubt.
// One number does not, because it may be a count of cases.
func (r *reader) checkRowOrColumn() error {
	rowOrColumn := r.Rows == 1 || r.Cols == 1
	if r.joined && rowOrColumn && len(r.size) < 2 {
		const remedies = `give one row a line, or else put the size "%[1]d %[2]d" first`
		return words.Errorf(r.line, "found single cells that make a %dx%d maze; "+remedies, r.Rows, r.Cols)
	}
	return nil
}
