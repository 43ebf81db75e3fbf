package main

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

// plainSolution is the reference. It follows the problem to the letter, in one
// textbook search over a cell and whether the lever has been pulled.
func plainSolution(rows []string) int {
	type state struct {
		row, col int
		pulled   bool
	}
	var queue []state
	dist := map[state]int{}
	for row := range rows {
		if col := strings.Index(rows[row], "S"); col >= 0 {
			queue = []state{{row, col, false}}
			dist[queue[0]] = 0
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.pulled && rows[at.row][at.col] == 'E' {
			return dist[at]
		}
		for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := at.row+step[0], at.col+step[1]
			if row < 0 || row >= len(rows) || col < 0 || col >= len(rows[0]) || rows[row][col] == 'X' {
				continue
			}
			next := state{row, col, at.pulled || rows[row][col] == 'L'}
			if _, seen := dist[next]; !seen {
				dist[next] = dist[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

func splitRows(cells []byte, cols int) (rows []string) {
	for ; len(cells) > 0; cells = cells[cols:] {
		rows = append(rows, string(cells[:cols]))
	}
	return rows
}

// randomMaze makes each cell a wall with the given chance.
func randomMaze(rng *rand.Rand, rows, cols int, walls float64) []string {
	cells := make([]byte, rows*cols)
	for i := range cells {
		if cells[i] = 'O'; rng.Float64() < walls {
			cells[i] = 'X'
		}
	}
	places := rng.Perm(len(cells))
	cells[places[0]], cells[places[1]], cells[places[2]] = 'S', 'L', 'E'
	return splitRows(cells, cols)
}

// Every maze of up to 8 cells, including those that lack a letter.
func TestEveryTinyMaze(t *testing.T) {
	var grow func(cells []byte)
	grow = func(cells []byte) {
		for cols := 1; cols <= len(cells); cols++ {
			if len(cells)%cols == 0 {
				rows := splitRows(cells, cols)
				if got, want := solution(rows), plainSolution(rows); got != want {
					t.Fatalf("solution(%q) = %d, want %d", rows, got, want)
				}
			}
		}
		for _, c := range "OXSLE" {
			if len(cells) < 8 && (c == 'O' || c == 'X' || !strings.ContainsRune(string(cells), c)) {
				grow(append(cells, byte(c)))
			}
		}
	}
	grow(nil)
	if got := solution(nil); got != -1 {
		t.Errorf("solution(nil) = %d, want -1", got)
	}
}

func TestRandomMazes(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 400; i++ {
		side := []int{8, 8, 20, 110}[i%4]
		rows := randomMaze(rng, 2+rng.Intn(side), 2+rng.Intn(side), rng.Float64()/2)
		input, want := strings.Join(rows, "\n"), plainSolution(rows)
		if got := solution(rows); got != want || strings.Join(rows, "\n") != input {
			t.Fatalf("solution(%q) = %d, want %d and the rows unchanged", input, got, want)
		}
		command.Expect(t, input, fmt.Sprintln(want), "")
	}
}
