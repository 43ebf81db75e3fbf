package main

import (
	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
)

// A reader builds a maze from words, by this grammar:
//
//	input = [rows [columns]] row {row} [result]
//	row   = a word of two or more cells | one-cell words, joined as layout.go says
//
// The result is the last column of the problem's table of examples. It is skipped,
// unless it could be cells typed in digits.
type reader struct {
	maze
	layout
	job       *cli.Job
	in        *words.Scanner
	size      []number
	result    *number
	width     int            // of the row being read
	line      int64          // of the last cell
	markLines map[byte]int64 // of S, L and E
	joined    bool           // whether there was a one-cell word
}

type number struct {
	value int
	word  []byte
	line  int64
}

func readMaze(job *cli.Job) (maze, error) {
	r := &reader{job: job, in: words.NewScanner(job.In, maxCells+1), markLines: map[byte]int64{}}
	r.maze = maze{bfs.Grid{Moves: bfs.Steps()}, map[byte]int{}}
	r.reserve(job.Size) // a file has no more cells than bytes
	if err := r.readInput(); err != nil {
		return maze{}, err
	}
	if err := r.checkSize(); err != nil {
		return maze{}, err
	}
	return r.maze, r.checkMarks()
}

// readInput reads gaps and words in turn, to the end of the input.
func (r *reader) readInput() error {
	for {
		if err := r.readGap(); err != nil {
			return err
		}
		if !r.in.ScanWord() {
			break
		}
		if err := r.addWord(r.in.Bytes()); err != nil {
			return err
		}
	}
	if err := r.in.Err(); err != nil {
		return words.Errorf(r.in.Line(), "%w", err)
	}
	return r.endRow()
}

// readGap reads the separators before the next word.
func (r *reader) readGap() error {
	r.gap = gap{}
	for {
		separator, ok := r.in.ScanSeparator()
		if !ok {
			return nil
		}
		if err := r.addSeparator(separator); err != nil {
			return err
		}
	}
}

func (r *reader) addWord(word []byte) error {
	if r.result != nil { // so it was not after the last row
		return notCells(r.result.word, r.result.line)
	}
	if value, ok := words.ParseNumber(word); ok {
		return r.addNumber(number{value, append([]byte(nil), word...), r.in.Line()})
	}
	r.line = r.in.Line()
	if err := r.addCells(word); err != nil {
		return err
	}
	if len(word) == 1 {
		return r.joinCell()
	}
	// A longer word ends any row of single cells, and is a row itself.
	if err := r.endRow(); err != nil {
		return err
	}
	r.width = len(word)
	return r.endRow()
}

func (r *reader) addNumber(n number) error {
	switch {
	case r.couldBeSize(n):
		r.size = append(r.size, n)
	case r.couldBeCells(n):
		return notCells(n.word, n.line)
	default:
		r.result = &n
	}
	return nil
}

func (r *reader) couldBeSize(n number) bool {
	return len(r.Open) == 0 && len(r.size) < 2 && n.value != 0
}

// couldBeCells reports whether n may be digits typed for letters, as 0 is for O.
func (r *reader) couldBeCells(n number) bool {
	leadingZero := len(n.word) > 1 && n.word[0] == '0'
	inShortRow := 0 < r.width && r.width < r.Cols
	likeARow := n.line != r.line && len(n.word) == r.Cols && n.word[0] != '-'
	return leadingZero || inShortRow || likeARow
}

// endRow ends the row being read, if there is one.
func (r *reader) endRow() error {
	r.inString = false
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
