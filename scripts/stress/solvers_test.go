package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for someone's solution. Run as
// "BINARY solve PROBLEM MISTAKE", it is a textbook solver with that one mistake.
func TestMain(m *testing.M) {
	if len(os.Args) < 4 || os.Args[1] != "solve" {
		os.Exit(m.Run())
	}
	problem, mistake := os.Args[2], os.Args[3]
	const sampleAnswers = "5\n28\n0\n"
	switch mistake {
	case "silent": // reads nothing, and prints nothing
	case "writes to a file": // the one that its next argument names
		os.WriteFile(os.Args[4], []byte(sampleAnswers), 0o666)
	case "sample built in":
		fmt.Print(sampleAnswers)
	case "reads, then prints the sample":
		io.ReadAll(os.Stdin)
		fmt.Print(sampleAnswers)
	case "reads, then prints a line end":
		io.ReadAll(os.Stdin)
		fmt.Println()
	default:
		text, _ := io.ReadAll(os.Stdin)
		map[string]func(string, string){"knight": solveKnight, "maze": solveMaze}[problem](string(text), mistake)
	}
}

type cell struct{ row, col int }

// before reports whether c comes before other, row after row.
func (c cell) before(other cell) bool {
	return c.row < other.row || c.row == other.row && c.col < other.col
}

// search returns the moves from one cell to another, or -1, and marks seen.
func search(from, to cell, moves []cell, seen map[cell]bool, open func(cell) bool, cost func(cell) int, depthFirst bool) int {
	dist := map[cell]int{from: 0}
	seen[from] = true
	for queue := []cell{from}; len(queue) > 0; {
		at := queue[0]
		if depthFirst {
			at, queue = queue[len(queue)-1], queue[:len(queue)-1]
		} else {
			queue = queue[1:]
		}
		if at == to {
			return dist[at]
		}
		for _, m := range moves {
			if next := (cell{at.row + m.row, at.col + m.col}); open(next) && !seen[next] {
				seen[next], dist[next], queue = true, dist[at]+cost(next), append(queue, next)
			}
		}
	}
	return -1
}

// clearMarks readies seen for the next search, but leaves the marks that a mistake misses.
func clearMarks(seen map[cell]bool, missed func(cell) bool) {
	for c := range seen {
		if !missed(c) {
			delete(seen, c)
		}
	}
}

// The "early return" mistakes skip the clean-up after a case whose start is its target.
// That square then stays marked for the next case: as visited, or as a second target.
// With two targets, a program takes the first or the last that it finds on the board.
func solveKnight(text, mistake string) {
	jumps := []cell{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
	if mistake == "move table" {
		jumps[7] = cell{-1, -2}
	}
	in, seen := strings.NewReader(text), map[cell]bool{}
	var cases, size int
	var returnedEarly bool // in the case before this one
	var oldTarget cell
	fmt.Fscan(in, &cases)
	for i := 0; i < cases; i++ {
		var from, to cell
		fmt.Fscan(in, &size, &from.row, &from.col, &to.row, &to.col)
		limit := size
		if mistake == "edge off by one" && i == 0 {
			limit++ // later cases clear only the proper board, and find the extra row taken
		}
		open := func(c cell) bool {
			return mistake == "edge ignored" || 0 <= c.row && c.row < limit && 0 <= c.col && c.col < limit
		}
		clearMarks(seen, func(c cell) bool {
			return mistake == "state left over" ||
				mistake == "early return, still visited" && returnedEarly && c == oldTarget ||
				mistake == "last cell not cleared" && c == cell{maxBoard - 1, maxBoard - 1}
		})
		target := to
		prefersOld := mistake == "early return, first target" && oldTarget.before(to) ||
			mistake == "early return, last target" && to.before(oldTarget)
		if returnedEarly && from != to && prefersOld {
			target = oldTarget
		}
		returnedEarly, oldTarget = from == to, to
		switch {
		case mistake == "start equals target" && from == to:
			fmt.Println(2) // out and back
		case mistake == "crashes from 37" && size >= 37:
			panic("array too small")
		case mistake == "talks":
			fmt.Println(strings.Repeat("가", 201))
		case mistake == "hangs":
			time.Sleep(time.Minute)
		default:
			fmt.Println(search(from, target, jumps, seen, open, func(cell) int { return 1 }, false))
		}
	}
}

func solveMaze(text, mistake string) {
	rows, at := strings.Fields(text), map[rune]cell{}
	for row := range rows {
		for col, letter := range rows[row] {
			at[letter] = cell{row, col}
		}
	}
	height, width := len(rows), len(rows[0])
	if mistake == "rows and columns swapped" {
		height, width = width, height
	}
	seen := map[cell]bool{}
	leg := func(from, to rune) int {
		clearMarks(seen, func(c cell) bool {
			return mistake == "one visited set" ||
				mistake == "clears too few rows" && c.row >= width ||
				mistake == "clears too few columns" && c.col >= height ||
				mistake == "last cell not cleared" && c == cell{maxSide - 1, maxSide - 1}
		})
		open := func(c cell) bool {
			return 0 <= c.row && c.row < height && 0 <= c.col && c.col < width && rows[c.row][c.col] != 'X' &&
				!(mistake == "E as a wall" && to == 'L' && c == at['E']) &&
				!(mistake == "S as a wall" && c == at['S'])
		}
		cost := func(c cell) int {
			if mistake == "only O counted" && rows[c.row][c.col] != 'O' && c != at[to] {
				return 0
			}
			return 1
		}
		return search(at[from], at[to], []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, seen, open, cost, mistake == "depth first")
	}
	first, second := leg('S', 'L'), leg('L', 'E')
	switch {
	case mistake == "S missed after L" && at['L'].row == at['S'].row && at['L'].before(at['S']):
		fmt.Println(-1) // its scan for S and L leaves a row once it has found L
	case mistake == "101*101 for unreachable" && first+second >= 101*101:
		fmt.Println(-1)
	case first >= 0 && second >= 0, mistake == "-1 added" && first >= 0:
		fmt.Println(first + second)
	default:
		fmt.Println(-1)
	}
}
