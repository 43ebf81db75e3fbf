package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"gridbfs/cmd/internal/words"
)

// judge answers the maze on stdin and returns the exit status.
func judge(stdin io.Reader, stdout, stderr io.Writer) int {
	rows, err := readRows(bufio.NewReader(stdin))
	if err == nil {
		_, err = fmt.Fprintln(stdout, solution(rows))
	}
	if err != nil {
		fmt.Fprintln(stderr, "maze:", err)
		return 1
	}
	return 0
}

// A draft is the input so far: an optional size, the cells, and an optional result.
type draft struct {
	layout layout
	size   []string // rows, then columns, without leading zeros
	cells  []byte   // in capitals, row after row
	result string   // the expected answer, which is skipped
}

// readRows reads one row a line, a pasted array or a table of single cells.
func readRows(in *bufio.Reader) ([]string, error) {
	var d draft
	for d.layout.err == nil {
		word, separator, readErr := words.ReadWord(in)
		if readErr != nil && readErr != io.EOF {
			return nil, readErr
		}
		if err := d.addWord(word); err != nil {
			return nil, err
		}
		if readErr == io.EOF {
			break
		}
		d.layout.addSeparator(separator)
	}
	d.layout.endRow()
	return d.finish()
}

func (d *draft) addWord(word string) error {
	digits := strings.TrimPrefix(word, "-")
	isNumber := digits != "" && strings.Trim(digits, "0123456789") == ""
	isZero := strings.Trim(digits, "0") == ""
	switch {
	case word == "": // two separators came together
	case d.result != "":
		return fmt.Errorf("found more input after the number %.20q", d.result)
	case strings.Trim(word, "SLEOXsleox") == "":
		d.cells = append(d.cells, strings.ToUpper(word)...)
		d.layout.addWord(len(word))
	case !isNumber:
		return fmt.Errorf("found %.20q, expected only S, L, E, O and X", word)
	case len(d.cells) == 0 && len(d.size) < 2 && !isZero:
		d.size = append(d.size, strings.TrimLeft(word, "0"))
	case d.layout.couldBeCells(word):
		return fmt.Errorf("found the number %.20q, which could be cells typed as digits", word)
	default:
		d.result = word
	}
	return nil
}

// finish returns the rows, unless the answer could be wrong.
func (d *draft) finish() ([]string, error) {
	cells, height, width := string(d.cells), d.layout.rows, d.layout.cols
	shapeInDoubt := d.layout.joined && len(d.size) < 2 // single cells can lose blanks and row ends
	switch {
	case d.layout.err != nil:
		return nil, d.layout.err
	case height == 0:
		return nil, errors.New("found no rows")
	case shapeInDoubt && !strings.Contains(cells, "O"):
		return nil, errors.New("found single cells and no O")
	case shapeInDoubt && (height == 1 || width == 1):
		return nil, errors.New("found single cells that make only one row or column")
	}
	// The size check. If your judge gives another size first, delete this loop.
	for i, actual := range []int{height, width} {
		if i < len(d.size) && d.size[i] != fmt.Sprint(actual) {
			return nil, errors.New("found a size that disagrees with the rows")
		}
	}
	for _, letter := range []string{"S", "L", "E"} {
		if count := strings.Count(cells, letter); count != 1 {
			return nil, fmt.Errorf("found %s %d times, expected it once", letter, count)
		}
	}
	rows := make([]string, height)
	for i := range rows {
		rows[i] = cells[i*width : (i+1)*width]
	}
	return rows, nil
}
