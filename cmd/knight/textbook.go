package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"gridbfs/bfs"
)

// textbook reads the number of cases, answers each, and returns the exit status.
func textbook(stdin io.Reader, stdout, stderr io.Writer) int {
	in := bufio.NewScanner(stdin)
	in.Split(bufio.ScanWords)
	cases, err := scanInt(in, 0, 1_000_000_000)
	for i := 0; i < cases && err == nil; i++ {
		err = answerCase(in, stdout)
	}
	if err != nil {
		fmt.Fprintln(stderr, "knight:", err)
		return 1
	}
	return 0
}

// scanInt reads the next word as a number from low to high.
func scanInt(in *bufio.Scanner, low, high int) (int, error) {
	if !in.Scan() && in.Err() == nil {
		return 0, io.ErrUnexpectedEOF
	}
	if in.Err() != nil {
		return 0, in.Err()
	}
	n, err := strconv.Atoi(in.Text()) // fmt.Fscan would take 010 for octal
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("found %.20q, expected a number from %d to %d", in.Text(), low, high)
	}
	return n, nil
}

// answerCase reads a board's size and two squares, and prints the fewest moves between them.
func answerCase(in *bufio.Scanner, out io.Writer) error {
	size, err := scanInt(in, 1, judgeMaxSize)
	if err != nil {
		return err
	}
	var from, to bfs.Point
	for _, coordinate := range []*int{&from.Row, &from.Col, &to.Row, &to.Col} {
		if *coordinate, err = scanInt(in, 0, size-1); err != nil {
			return err
		}
	}
	board := bfs.Grid{Rows: size, Cols: size, Open: make([]bool, size*size), Moves: bfs.KnightJumps()}
	for i := range board.Open {
		board.Open[i] = true // a chessboard has no walls
	}
	dist := board.DistanceMap(from)
	_, err = fmt.Fprintln(out, dist[board.Index(to)])
	return err
}
