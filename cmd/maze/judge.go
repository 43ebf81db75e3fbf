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

// rowEnds are the separators that end a row of single cells.
const rowEnds = "\n\r]})"

// readRows reads one row a line, a pasted array or a table of single cells.
func readRows(in *bufio.Reader) ([]string, error) {
	var text strings.Builder // the words, with a space wherever a row ends
	for {
		word, separator, err := words.ReadWord(in)
		if len(word) > 1 || isDigits(word) {
			word = " " + word + " " // only single cells run together
		}
		text.WriteString(word)
		if strings.ContainsRune(rowEnds, separator) {
			text.WriteString(" ")
		}
		if err == io.EOF {
			return checkRows(strings.Fields(text.String()))
		} else if err != nil {
			return nil, err
		}
	}
}

// checkRows drops any size before the rows and any result after them, and returns
// the rest in capitals, if it is a rectangle of cells.
func checkRows(rows []string) ([]string, error) {
	for i := 0; i < 2 && len(rows) > 0 && isSize(rows[0]); i++ {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil, errors.New("found no rows")
	}
	if last := len(rows) - 1; last > 0 && isResult(rows[last]) {
		rows = rows[:last]
	}
	for i, row := range rows {
		if strings.Trim(row, "SLEOXsleox") != "" || len(row) != len(rows[0]) {
			return nil, fmt.Errorf("found %.20q, expected rows of S, L, E, O and X, all as wide", row)
		}
		rows[i] = strings.ToUpper(row)
	}
	return rows, nil
}

// isSize is false for "0" and "000", which are cells with zeros typed for O.
func isSize(word string) bool { return isDigits(strings.TrimLeft(word, "0")) }

func isResult(word string) bool {
	leadingZero := len(word) > 1 && word[0] == '0'
	return !leadingZero && isDigits(strings.TrimPrefix(word, "-"))
}

func isDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
