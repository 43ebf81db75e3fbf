package main

import (
	"errors"
	"fmt"
)

// A layout finds the rows of a maze. A word of two or more cells is a row. Single cells
// join into a row, which ends at such a word, a closing bracket or a line end outside brackets.
//
// A row is in a string if a quote comes before its first cell, even the quote that closed
// the row before. That quote does not count if one of the three ends above comes after it.
// A row in a string also ends at its own first quote, if it has two or more cells by then.
// No later quote can end it.
type layout struct {
	rows, cols int   // of the rows that have ended
	width      int   // of the row being read
	joined     bool  // whether there was a single cell
	brackets   int64 // how many are open
	inString   bool  // the row is in a string, and has had no quote of its own
	gap        gap
	err        error // the first fault; the caller must stop at it
}

// A gap describes the separators since the last cell.
type gap struct {
	hasLineEnd    bool
	hasBlank      bool // a table's empty cell: the same delimiter twice, with no other between
	lastDelimiter rune
}

// addWord adds a word of so many cells.
func (l *layout) addWord(cells int) {
	switch {
	case cells > 1:
		l.endRow()
		l.width = cells
		l.endRow()
	case l.width > 0 && l.gap.hasBlank: // it could be an open cell, or no cell at all
		l.err = errors.New("found a blank cell; write O for an open cell, or else remove the blank")
	default:
		l.joined = true
		l.width++
	}
	l.gap = gap{}
}

func (l *layout) addSeparator(separator rune) {
	switch separator {
	case '[', '{', '(':
		l.brackets++
	case ']', '}', ')':
		if l.brackets > 0 { // a paste may have missed the opening one
			l.brackets--
		}
		l.endRow()
	case '\n', '\r':
		l.gap.hasLineEnd = true
		if l.brackets == 0 { // programs wrap an array wherever it fits
			l.endRow()
		}
	case '"', '\'', '`', '\u201c', '\u201d', '\u2018', '\u2019': // the last four are curly
		l.addQuote()
	case ',', ';', '|', '\t':
		l.gap.addDelimiter(separator)
	}
}

// addQuote ends a row that fills a string, such as "S O L". A string of one cell is
// only that cell, so "S","O","L" is one row, and so is S,O,"L",O.
func (l *layout) addQuote() {
	if l.inString && l.width > 1 {
		l.endRow()
	}
	l.inString = l.width == 0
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

// endRow ends the row being read, if there is one.
func (l *layout) endRow() {
	l.inString = false
	if l.width == 0 || l.err != nil {
		return
	}
	if l.rows > 0 && l.width != l.cols {
		l.err = fmt.Errorf("found a row of width %d, expected %d as in the first row", l.width, l.cols)
		return
	}
	l.rows++
	l.cols = l.width
	l.width = 0
}

// couldBeCells reports whether a number here may be digits typed for letters, as 0 is for O.
func (l *layout) couldBeCells(number string) bool {
	leadingZero := len(number) > 1 && number[0] == '0'
	inShortRow := 0 < l.width && l.width < l.cols
	likeARow := l.gap.hasLineEnd && len(number) == l.cols && number[0] != '-'
	return leadingZero || inShortRow || likeARow
}
