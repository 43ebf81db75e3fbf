// Textbook is the usual answer to both problems, for the benchmarks to time beside
// the commands: one search for each case or leg, which stops at its target. Run it
// as "textbook knight" or "textbook maze", on clean input.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"
)

type cell struct{ row, col int }

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	if os.Args[1] == "knight" {
		knight(in, out)
	} else {
		fmt.Fprintln(out, maze(in))
	}
}

func knight(in *bufio.Reader, out *bufio.Writer) {
	jumps := []cell{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
	var cases, size int
	if _, err := fmt.Fscan(in, &cases); err != nil {
		log.Fatal(err)
	}
	for ; cases > 0; cases-- {
		var from, to cell
		if _, err := fmt.Fscan(in, &size, &from.row, &from.col, &to.row, &to.col); err != nil {
			log.Fatal(err)
		}
		board := strings.Fields(strings.Repeat(strings.Repeat("O", size)+"\n", size))
		fmt.Fprintln(out, search(board, jumps, from, to))
	}
}

func maze(in *bufio.Reader) int {
	var rows []string
	for lines := bufio.NewScanner(in); lines.Scan(); {
		rows = append(rows, lines.Text())
	}
	find := func(letter byte) (at cell) {
		for row := range rows {
			if col := strings.IndexByte(rows[row], letter); col >= 0 {
				at = cell{row, col}
			}
		}
		return at
	}
	steps := []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	first := search(rows, steps, find('S'), find('L'))
	second := search(rows, steps, find('L'), find('E'))
	if first < 0 || second < 0 {
		return -1
	}
	return first + second
}

func search(rows []string, moves []cell, from, to cell) int {
	type visit struct {
		cell
		dist int
	}
	height, width := len(rows), len(rows[0])
	seen := make([]bool, height*width)
	seen[from.row*width+from.col] = true
	for queue := []visit{{from, 0}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.cell == to {
			return at.dist
		}
		for _, move := range moves {
			row, col := at.row+move.row, at.col+move.col
			if row < 0 || row >= height || col < 0 || col >= width {
				continue
			}
			if rows[row][col] != 'X' && !seen[row*width+col] {
				seen[row*width+col] = true
				queue = append(queue, visit{cell{row, col}, at.dist + 1})
			}
		}
	}
	return -1
}
