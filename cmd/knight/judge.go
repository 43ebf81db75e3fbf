package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"gridbfs/bfs"
	"gridbfs/cmd/internal/words"
)

// judge answers the cases on stdin and returns the exit status.
func judge(stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	err := answerCases(bufio.NewReader(stdin), out)
	if writeErr := out.Flush(); writeErr != nil {
		err = writeErr
	}
	if err != nil {
		fmt.Fprintln(stderr, "knight:", err)
		return 1
	}
	return 0
}

// answerCases reads the number of cases. Each case is then the size of a board,
// a start and a target, and its answer is the fewest knight moves between them.
func answerCases(in *bufio.Reader, out *bufio.Writer) error {
	cases, err := readNumber(in)
	if err != nil {
		return err
	}
	var knight bfs.Knight
	for ; cases > 0; cases-- {
		var size int
		var from, to bfs.Point
		for _, n := range []*int{&size, &from.Row, &from.Col, &to.Row, &to.Col} { // in input order
			if *n, err = readNumber(in); err != nil {
				return err
			}
		}
		if size == 0 || from.Row > size || from.Col > size || to.Row > size || to.Col > size {
			return fmt.Errorf("%v or %v is off a board of size %d", from, to, size)
		}
		// The Yibentong judge's data for this problem (its 1450) has a square one
		// past the edge, and expects a board that holds it.
		if from.Row == size || from.Col == size || to.Row == size || to.Col == size {
			size++
		}
		fmt.Fprintln(out, knight.Distance(size, from, to)) // Flush reports a failed write
	}
	return nil
}

// readNumber reads the next word as a decimal number, 0 or more.
func readNumber(in *bufio.Reader) (int, error) {
	word, _, err := words.ReadWord(in)
	for word == "" && err == nil {
		word, _, err = words.ReadWord(in)
	}
	if err != nil && err != io.EOF {
		return 0, err
	}
	if word == "" {
		return 0, io.ErrUnexpectedEOF
	}
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("found %.20q, expected a whole number", word)
	}
	return n, nil
}
