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
	layout    layout
	job       *cli.Job
	in        *words.Scanner
	size      []number
	result    *number
	line      int64          // of the last cell
	markLines map[byte]int64 // of S, L and E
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
	r.Rows, r.Cols = r.layout.rows, r.layout.cols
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
	r.layout.endRow()
	return r.layoutError()
}

// readGap reads the separators before the next word.
func (r *reader) readGap() error {
	for r.layout.err == nil {
		separator, ok := r.in.ScanSeparator()
		if !ok {
			break
		}
		r.layout.addSeparator(separator)
	}
	return r.layoutError()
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
	r.layout.addWord(len(word))
	return r.layoutError()
}

func (r *reader) addNumber(n number) error {
	switch {
	case r.couldBeSize(n):
		r.size = append(r.size, n)
	case r.layout.couldBeCells(string(n.word)):
		return notCells(n.word, n.line)
	default:
		r.result = &n
	}
	return nil
}

func (r *reader) couldBeSize(n number) bool {
	return len(r.Open) == 0 && len(r.size) < 2 && n.value != 0
}

// layoutError returns the layout's fault, if any, with the line of the last cell.
func (r *reader) layoutError() error {
	if r.layout.err == nil {
		return nil
	}
	return words.Errorf(r.line, "%w", r.layout.err)
}
