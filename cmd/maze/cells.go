package main

import (
	"bytes"
	"unicode/utf8"

	"gridbfs/cmd/internal/words"
)

// cellLetter maps a cell in either case to its capital, and any other byte to 0.
var cellLetter = [256]byte{
	'S': 'S', 'L': 'L', 'E': 'E', 'O': 'O', 'X': 'X',
	's': 'S', 'l': 'L', 'e': 'E', 'o': 'O', 'x': 'X',
}

// isPlainRow reports whether word is a row of only O and X. Nearly every row is,
// and Count tells so far faster than a loop.
func isPlainRow(word []byte) bool {
	return len(word) > 1 && bytes.Count(word, []byte("O"))+bytes.Count(word, []byte("X")) == len(word)
}

// indexNonCell returns where word first has something other than a cell, or -1.
func indexNonCell(word []byte) int {
	for i, c := range word {
		if cellLetter[c] == 0 {
			return i
		}
	}
	return -1
}

// notCells is the error for a word that has something other than a cell.
func notCells(word []byte, line int64) error {
	bad, _ := utf8.DecodeRune(word[indexNonCell(word):])
	return words.Errorf(line, "found %s, where %#U is not S, L, E, O or X; give only the rows of one maze", words.Quote(word), bad)
}
