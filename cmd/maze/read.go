package main

import (
	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
)

const maxCells = 25_000_000

// A reader builds a maze from words, by this grammar:
//
//	input = [rows [columns]] row {row} [result]
//	row   = a word of two or more cells | one-cell words, up to one of rowEnds
//
// The result is the last column of the problem's table of examples. It must be
// on the line of the last row, and is skipped. Any other number is refused as
// cells, since it is often a row with zeros typed for the letter O.
type reader struct {
	maze
	job       *cli.Job
	in        *words.Scanner
	converter *converter
	size      []number
	result    *number
	width     int            // of the row being read
	line      int64          // of the last cell
	markLines map[byte]int64 // of S, L and E
	joined    bool           // whether there was a one-cell word
	sawBlank  bool           // whether there was a blank cell between two of them
}

type number struct {
	value int
	word  []byte
	line  int64
}

func readMaze(job *cli.Job) (maze, error) {
	r := &reader{job: job, in: words.NewScanner(job.In, maxCells+1), converter: newConverter(), markLines: map[byte]int64{}}
	r.maze = maze{bfs.Grid{Moves: bfs.Steps()}, map[byte]bfs.Point{}}
	r.Open = reserve(nil, job.Size) // a file has no more cells than bytes
	for r.in.Scan() {
		err := r.addWord(r.in.Bytes())
		for err == nil && r.in.ScanBefore(rowEnds) {
			err = r.addWord(r.in.Bytes())
		}
		if err == nil && r.in.Err() == nil {
			err = r.endRow()
		}
		if err != nil {
			return maze{}, err
		}
	}
	if err := r.in.Err(); err != nil {
		return maze{}, words.Errorf(r.in.Line(), "%w", err)
	}
	if err := r.checkSize(); err != nil {
		return maze{}, err
	}
	return r.maze, r.checkMarks()
}

func (r *reader) addWord(word []byte) error {
	if r.result != nil { // so it was not after the last row
		return notCells(r.result.word, r.result.line)
	}
	if value, ok := words.ParseNumber(word); ok {
		return r.addNumber(number{value, append([]byte(nil), word...), r.in.Line()})
	}
	r.line = r.in.Line()
	plain := isPlainRow(word)
	if !plain && indexNonCell(word) >= 0 {
		return notCells(word, r.line)
	}
	if len(word) == 1 {
		r.joined = true
		if err := r.checkBlank(); err != nil {
			return err
		}
		return r.addCells(word, plain)
	}
	if err := r.endRow(); err != nil {
		return err
	}
	if err := r.addCells(word, plain); err != nil {
		return err
	}
	return r.endRow()
}

func (r *reader) addNumber(n number) error {
	leadingZero := len(n.word) > 1 && n.word[0] == '0'
	midRow := 0 < r.width && r.width < r.Cols
	switch {
	case len(r.Open) == 0 && len(r.size) < 2 && n.value != 0:
		r.size = append(r.size, n)
	case n.line == r.line && !leadingZero && !midRow:
		r.result = &n
	default:
		return notCells(n.word, n.line)
	}
	return nil
}

// addCells adds to the row being read. A plain word has no marks to look for.
func (r *reader) addCells(word []byte, plain bool) error {
	if len(r.Open)+len(word) > maxCells {
		return words.Errorf(r.line, "found more cells than the limit of %d", maxCells)
	}
	if !plain {
		if err := r.addMarks(word); err != nil {
			return err
		}
	}
	r.Open = r.converter.appendOpen(r.Open, word)
	r.width += len(word)
	return nil
}

func (r *reader) addMarks(word []byte) error {
	for i, c := range word {
		letter := cellLetter[c]
		if letter == 'O' || letter == 'X' {
			continue
		}
		if first, ok := r.markLines[letter]; ok {
			return words.Errorf(r.line, "found a second %c, after the one on line %d; give only one maze", letter, first)
		}
		r.marks[letter] = bfs.Point{Row: r.Rows, Col: r.width + i}
		r.markLines[letter] = r.line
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
	r.Rows++
	r.Cols = r.width
	r.width = 0
	return nil
}
