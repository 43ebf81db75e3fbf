package main

import "gridbfs/cmd/internal/words"

// A row of single cells has only separators to show its shape. The first of these ends it:
//
//   - A line end, if no bracket is open. This holds even inside a string.
//   - A closing bracket.
//   - The next quote, if the row starts just after a quote and has two or more cells by then.

// A layout is what the separators so far say about the row being read.
type layout struct {
	brackets int64 // how many are open
	inString bool  // the row has a quote before its first cell, and none after
	gap      gap
}

// A gap describes the separators since the last word.
type gap struct {
	hasLineEnd    bool
	hasBlank      bool // a table's empty cell: the same delimiter twice, with no other between
	lastDelimiter rune
}

func (r *reader) addSeparator(separator rune) error {
	switch separator {
	case '[', '{', '(':
		r.brackets++
	case ']', '}', ')':
		if r.brackets > 0 { // a paste may have missed the opening one
			r.brackets--
		}
		return r.endRow()
	case '\n', '\r':
		r.gap.hasLineEnd = true
		if r.brackets == 0 { // programs wrap an array wherever it fits
			return r.endRow()
		}
	case '"', '\'', '`', '“', '”', '‘', '’':
		return r.addQuote()
	case ',', ';', '|', '\t':
		r.gap.addDelimiter(separator)
	}
	return nil
}

// addQuote ends a row that fills a string, such as "S O L". A string of one cell is
// only that cell, so "S","O","L" is one row, and so is S,O,"L",O.
func (r *reader) addQuote() error {
	if r.inString && r.width > 1 {
		if err := r.endRow(); err != nil {
			return err
		}
	}
	r.inString = r.width == 0
	return nil
}

// addDelimiter records a separator that tables put between their cells.
func (g *gap) addDelimiter(delimiter rune) {
	if delimiter == '\t' && g.hasLineEnd {
		return // it is indentation
	}
	if delimiter == g.lastDelimiter {
		g.hasBlank = true
	}
	g.lastDelimiter = delimiter
}

// joinCell adds the one-cell word just read to its row. It refuses a blank between
// two cells, which could be an open cell or no cell at all.
func (r *reader) joinCell() error {
	if r.width > 0 && r.gap.hasBlank {
		return words.Errorf(r.line, "found a blank cell; write O for an open cell, or else remove the blank")
	}
	r.joined = true
	r.width++
	return nil
}
