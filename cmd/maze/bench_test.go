package main

import (
	"bytes"
	"io"
	"math/rand"
	"strings"
	"testing"

	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/clitest"
)

// shapes returns square mazes in which most cells must be searched.
func shapes() []clitest.Input {
	const side = 2001
	rng := rand.New(rand.NewSource(1))
	corridor := func(row, col int) bool {
		return row%2 == 0 || row%4 == 1 && col == side-1 || row%4 == 3 && col == 0
	}
	return []clitest.Input{
		{Name: "100-walls", Text: square(100, scattered(rng, 100))},
		{Name: "2001-open", Text: square(side, func(int, int) bool { return true })},
		{Name: "2001-walls", Text: square(side, scattered(rng, side))},
		{Name: "2001-corridor-in-rows", Text: square(side, corridor)},
		{Name: "2001-corridor-in-columns", Text: square(side, func(row, col int) bool { return corridor(col, row) })},
		{Name: "2001-twisting", Text: square(side, carved(rng, side, func(rooms int) int { return rooms - 1 }))},
		{Name: "2001-bushy", Text: square(side, carved(rng, side, rng.Intn))},
	}
}

// square spells a maze that has S and E in opposite corners, and L in the middle.
func square(side int, open func(row, col int) bool) string {
	rows := make([][]byte, side)
	for row := range rows {
		rows[row] = bytes.Repeat([]byte("X"), side)
		for col := range rows[row] {
			if open(row, col) {
				rows[row][col] = 'O'
			}
		}
	}
	rows[0][0], rows[side/2][side/2], rows[side-1][side-1] = 'S', 'L', 'E'
	return string(bytes.Join(rows, []byte("\n")))
}

// scattered makes 30% of the cells walls, but none in a clearing round each letter.
func scattered(rng *rand.Rand, side int) func(row, col int) bool {
	return func(row, col int) bool {
		for _, at := range []int{0, side / 2, side - 1} {
			if (row-at)*(row-at)+(col-at)*(col-at) < 100 {
				return true
			}
		}
		return rng.Intn(10) >= 3
	}
}

// carved digs a maze with no loops, between rooms on the even rows and columns.
// Each time, pick chooses among the rooms dug so far the one to dig on from.
func carved(rng *rand.Rand, side int, pick func(rooms int) int) func(row, col int) bool {
	type room struct{ row, col int }
	open := make([]bool, side*side)
	open[0] = true
	for rooms := []room{{0, 0}}; len(rooms) > 0; {
		i := pick(len(rooms))
		at := rooms[i]
		var ways []room
		for _, r := range []room{{at.row - 2, at.col}, {at.row + 2, at.col}, {at.row, at.col - 2}, {at.row, at.col + 2}} {
			if 0 <= r.row && r.row < side && 0 <= r.col && r.col < side && !open[r.row*side+r.col] {
				ways = append(ways, r)
			}
		}
		if ways == nil {
			rooms[i] = rooms[len(rooms)-1]
			rooms = rooms[:len(rooms)-1]
			continue
		}
		next := ways[rng.Intn(len(ways))]
		door := room{(at.row + next.row) / 2, (at.col + next.col) / 2}
		open[door.row*side+door.col] = true
		open[next.row*side+next.col] = true
		rooms = append(rooms, next)
	}
	return func(row, col int) bool { return open[row*side+col] }
}

func BenchmarkCommand(b *testing.B) {
	clitest.BenchmarkCommand(b, "maze", shapes())
}

// The shape of the walls makes no difference to the reader, so a few will do.
func BenchmarkRead(b *testing.B) {
	clitest.BenchmarkRead(b, shapes()[:3], func(job *cli.Job) error {
		_, err := readMaze(job)
		return err
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, shape := range shapes() {
		m, err := readMaze(cli.NewJob(strings.NewReader(shape.Text), io.Discard))
		if err != nil || m.fewestSteps() < 0 {
			b.Fatalf("%s has no route (%v), so little of it would be searched", shape.Name, err)
		}
		b.Run(shape.Name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; i++ {
				m.fewestSteps()
			}
		})
	}
}
