package main

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"gridbfs/cmd/internal/words"
)

const maxCells = 25_000_000

// What may be true of a byte in a row, a bit for each.
const (
	isCell = 1 << iota
	isOpen
	isUnmarked // it is O or X
)

const (
	mark  = isCell | isOpen
	floor = isCell | isOpen | isUnmarked
	wall  = isCell | isUnmarked
)

var traits = [256]byte{
	'S': mark, 'L': mark, 'E': mark, 'O': floor, 'X': wall,
	's': mark, 'l': mark, 'e': mark, 'o': floor, 'x': wall,
}

// addCells appends the cells of word to the grid.
func (r *reader) addCells(word []byte) error {
	start := len(r.Open)
	if end := start + len(word); end > cap(r.Open) {
		r.reserve(4 * int64(end)) // append's smaller steps leave a trail of copies
	}
	r.Open = append(r.Open, make([]bool, len(word))...)
	shared := storeCells(r.Open[start:], word)
	switch {
	case shared&isCell == 0:
		return notCells(word, r.line)
	case len(r.Open) > maxCells:
		return words.Errorf(r.line, "found more cells than the limit of %d", maxCells)
	case shared&isUnmarked == 0:
		return r.addMarks(word, start)
	}
	return nil
}

// storeCells stores whether each cell of word is open, and returns the traits that
// all of them share. So one pass also tells if there is a bad byte or a mark.
func storeCells(open []bool, word []byte) (shared byte) {
	open = open[:len(word)] // so that the loop needs no bounds check
	shared = isCell | isOpen | isUnmarked
	for i, c := range word {
		trait := traits[c]
		open[i] = trait&isOpen != 0
		shared &= trait
	}
	return shared
}

// addMarks records each S, L and E of a word that begins at Open[start].
func (r *reader) addMarks(word []byte, start int) error {
	for i, c := range word {
		if traits[c] != mark {
			continue
		}
		letter := byte(unicode.ToUpper(rune(c)))
		if first, ok := r.markLines[letter]; ok {
			return words.Errorf(r.line, "found a second %c, after the one on line %d; give only one maze", letter, first)
		}
		r.marks[letter] = start + i
		r.markLines[letter] = r.line
	}
	return nil
}

// reserve gives the grid room for so many cells, or for maxCells.
func (r *reader) reserve(cells int64) {
	if cells > maxCells {
		cells = maxCells
	}
	r.Open = append(make([]bool, 0, cells), r.Open...)
}

// notCells is the error for a word that has something other than a cell.
func notCells(word []byte, line int64) error {
	bad, _ := utf8.DecodeRune(bytes.TrimLeft(word, "SLEOXsleox"))
	return words.Errorf(line, "found %s, where %#U is not S, L, E, O or X; "+
		"give only the rows of one maze, with the letter O for an open cell and X for a wall", words.Quote(word), bad)
}
