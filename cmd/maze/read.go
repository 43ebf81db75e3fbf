package main

import (
	"bytes"
	"unicode/utf8"

	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
)

const maxCells = 25_000_000

// cellLetter maps a cell in either case to its capital, and any other byte to 0.
var cellLetter = [256]byte{
	'S': 'S', 'L': 'L', 'E': 'E', 'O': 'O', 'X': 'X',
	's': 'S', 'l': 'L', 'e': 'E', 'o': 'O', 'x': 'X',
}

const lowerCase = 'x' - 'X' // the bit that makes a letter small

// A reader builds a maze from words, by this grammar:
//
//	input = [rows [columns]] row {row} [result]
//	row   = a word of two or more cells | one-cell words, up to one of rowEnds
//
// The result is the last column of the problem's table of examples. It must be
// on the line of the last row, and is skipped.
type reader struct {
	maze
	in        *words.Scanner
	size      []number
	result    *number
	width     int            // of the row being read
	line      int64          // of the last cell
	markLines map[byte]int64 // of S, L and E
	joined    bool           // whether there was a one-cell word
}

const rowEnds = "\n\r]})"

type number struct {
	value int
	word  []byte
	line  int64
}

func readMaze(job *cli.Job) (maze, error) {
	r := &reader{maze: newMaze(), in: words.NewScanner(job.In, maxCells+1), markLines: map[byte]int64{}}
	r.Open = make([]bool, 0, judgeMaxSide*judgeMaxSide)
	for r.in.Next("") {
		err := r.addWord(r.in.Word)
		for err == nil && r.in.Next(rowEnds) {
			err = r.addWord(r.in.Word)
		}
		if err == nil && r.in.Err == nil {
			err = r.endRow()
		}
		if err != nil {
			return maze{}, err
		}
	}
	if r.in.Err != nil {
		return maze{}, words.Errorf(r.in.Line, "%w", r.in.Err)
	}
	if err := r.checkSize(job); err != nil {
		return maze{}, err
	}
	return r.maze, r.checkMarks(job)
}

func (r *reader) addWord(word []byte) error {
	if r.result != nil { // so it was not after the last row
		return checkCells(r.result.word, r.result.line)
	}
	value, ok := words.ParseNumber(word)
	if !ok {
		return r.addCells(word)
	}
	switch n := (number{value, append([]byte(nil), word...), r.in.Line}); {
	case len(r.Open) == 0 && len(r.size) < 2:
		r.size = append(r.size, n)
	case n.line == r.line:
		r.result = &n
	default:
		return checkCells(n.word, n.line)
	}
	return nil
}

func (r *reader) addCells(word []byte) error {
	r.line = r.in.Line
	// Nearly every row is only O and X, which Count checks far faster than a loop.
	plain := len(word) > 1 && bytes.Count(word, []byte("O"))+bytes.Count(word, []byte("X")) == len(word)
	if !plain {
		if err := checkCells(word, r.line); err != nil {
			return err
		}
	}
	if len(word) == 1 {
		r.joined = true
	} else if err := r.endRow(); err != nil {
		return err
	}

	start, end := len(r.Open), len(r.Open)+len(word)
	if end > maxCells {
		return words.Errorf(r.line, "found more cells than the limit of %d", maxCells)
	}
	if end > cap(r.Open) {
		// Memory costs nothing until it is written, while growing by steps would
		// leave a trail of copies.
		r.Open = append(make([]bool, 0, maxCells), r.Open...)
	}
	r.Open = r.Open[:end]
	open := r.Open[start:][:len(word)]
	for i, c := range word {
		open[i] = c|lowerCase != 'x'
	}
	if !plain {
		if err := r.addMarks(word); err != nil {
			return err
		}
	}
	r.width += len(word)
	if len(word) > 1 {
		return r.endRow()
	}
	return nil
}

func (r *reader) addMarks(word []byte) error {
	for i, c := range word {
		if c = cellLetter[c]; c != 'O' && c != 'X' {
			if first, ok := r.markLines[c]; ok {
				return words.Errorf(r.line, "found a second %c, after the one on line %d; give only one maze", c, first)
			}
			r.marks[c], r.markLines[c] = bfs.Point{Row: r.Rows, Col: r.width + i}, r.line
		}
	}
	return nil
}

// endRow ends the row being read, if there is one.
func (r *reader) endRow() error {
	if r.width == 0 {
		return nil
	}
	if r.Rows > 0 && r.width != r.Cols {
		return words.Errorf(r.line, "found a row of width %d, expected %d as in the first row", r.width, r.Cols)
	}
	r.Rows, r.Cols, r.width = r.Rows+1, r.width, 0
	return nil
}

// checkCells refuses a word with anything but cells in it.
func checkCells(word []byte, line int64) error {
	for i, c := range word {
		if cellLetter[c] == 0 {
			bad, _ := utf8.DecodeRune(word[i:])
			return words.Errorf(line, "found %s, where %#U is not S, L, E, O or X; give only the rows of one maze", words.Quote(word), bad)
		}
	}
	return nil
}
