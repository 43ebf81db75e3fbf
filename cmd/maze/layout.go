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

// gaps describes what came between one row of single cells and the next.
type gaps struct {
	brackets       int64 // how many closing brackets came before the row being read
	withBracket    bool  // whether some gap had one
	withoutBracket bool  // whether some gap had none
}

// checkWrap looks at the gap before the word just scanned, which follows one of
// rowEnds. If only some gaps have a closing bracket, the others may be places where
// a printer has wrapped a long row.
func (r *reader) checkWrap() error {
	before := r.gaps.brackets
	r.gaps.brackets = r.in.Count("]})")
	word := r.in.Bytes()
	isOneCell := len(word) == 1 && traits[word[0]]&isCell != 0
	if r.width == 0 || !isOneCell {
		return nil // the gap is not between two rows of single cells
	}
	if r.gaps.brackets > before {
		r.gaps.withBracket = true
	} else {
		r.gaps.withoutBracket = true
	}
	if r.gaps.withBracket && r.gaps.withoutBracket {
		return words.Errorf(r.line, "found a closing bracket after only some rows, as when long rows are wrapped; give one row a line")
	}
	return nil
}
