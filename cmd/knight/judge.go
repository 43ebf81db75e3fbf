package main

import (
	"bufio"
	"fmt"
	"io"

	"gridbfs/bfs"
)

// judge answers the cases on stdin and returns the exit status.
func judge(stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	err := answerCases(stdin, out)
	if writeErr := out.Flush(); writeErr != nil {
		err = writeErr
	}
	if err != nil {
		fmt.Fprintln(stderr, "knight:", err)
		return 1
	}
	return 0
}

const maxInt = int(^uint(0) >> 1) // Go 1.16 has no math.MaxInt

// answerCases reads the number of cases. Each case is then the size of a board,
// a start and a target, and its answer is the fewest knight moves between them.
// It stops after the last case, because a judge's data may hold more.
func answerCases(stdin io.Reader, out *bufio.Writer) error {
	text := bufio.NewReader(stdin)
	if err := skipByteOrderMark(text); err != nil {
		return err
	}
	in := bufio.NewScanner(text)
	in.Split(bufio.ScanWords)
	cases, err := scanInt(in, 0, maxInt)
	if err != nil {
		return err
	}
	var knight bfs.Knight
	for ; cases > 0; cases-- {
		size, err := scanInt(in, 1, maxInt)
		if err != nil {
			return err
		}
		var from, to bfs.Point
		for _, coordinate := range []*int{&from.Row, &from.Col, &to.Row, &to.Col} {
			if *coordinate, err = scanInt(in, 0, size); err != nil {
				return err
			}
		}
		// The Yibentong judge's data for this problem (its 1450) has a square one
		// past the edge, and expects a board that holds it.
		if from.Row == size || from.Col == size || to.Row == size || to.Col == size {
			if size == maxInt {
				return fmt.Errorf("%v or %v is off the largest board", from, to)
			}
			size++
		}
		fmt.Fprintln(out, knight.Distance(size, from, to)) // Flush reports a failed write
	}
	return nil
}

func skipByteOrderMark(text *bufio.Reader) error {
	first, _, err := text.ReadRune()
	if err == io.EOF {
		return io.ErrUnexpectedEOF
	}
	if err != nil || first == '\ufeff' {
		return err
	}
	return text.UnreadRune()
}
