package main

import (
	"bytes"
	"fmt"
	"math/rand"
	"strings"

	"gridbfs/bfs"
)

const minSide, maxSide = 5, 100

// A maze is its rows.
type maze []string

func newMaze(rng *rand.Rand, i, n int) input {
	rows, cols := side(rng, i, n, minSide, maxSide), side(rng, i, n, minSide, maxSide)
	corridor, walls := rng.Intn(4) == 0, []float64{0, 0.1, 0.25, 0.4, 0.5}[rng.Intn(5)]
	cells := bytes.Repeat([]byte("O"), rows*cols)
	for k := range cells {
		if corridor && isCorridorWall(k/cols, k%cols, cols) || !corridor && rng.Float64() < walls {
			cells[k] = 'X'
		}
	}
	places := rng.Perm(len(cells))
	if rng.Intn(3) == 0 {
		places = []int{0, cols - 1, len(cells) - cols, len(cells) - 1}
		rng.Shuffle(len(places), func(a, b int) { places[a], places[b] = places[b], places[a] })
	}
	cells[places[0]], cells[places[1]], cells[places[2]] = 'S', 'L', 'E'

	m := make(maze, rows)
	for row := range m {
		m[row] = string(cells[row*cols:][:cols])
	}
	if rng.Intn(2) == 0 {
		return m.transposed()
	}
	return m
}

// isCorridorWall makes every other row a wall, with a gap at each end in turn.
func isCorridorWall(row, col, cols int) bool {
	return row%4 == 1 && col != 0 || row%4 == 3 && col != cols-1
}

func (m maze) transposed() maze {
	t := make(maze, len(m[0]))
	for col := range t {
		cells := make([]byte, len(m))
		for row := range m {
			cells[row] = m[row][col]
		}
		t[col] = string(cells)
	}
	return t
}

func (m maze) String() string { return strings.Join(m, "\n") + "\n" }

func (m maze) answer() (text string, legal bool) {
	cells := strings.Join(m, "")
	start, lever, exit := strings.Index(cells, "S"), strings.Index(cells, "L"), strings.Index(cells, "E")
	if start < 0 || lever < 0 || exit < 0 {
		return "", false
	}
	grid := bfs.Grid{Rows: len(m), Cols: len(m[0]), Moves: bfs.Steps()}
	for _, cell := range cells {
		grid.Open = append(grid.Open, cell != 'X')
	}
	dist := grid.DistanceMap(bfs.Point{Row: lever / grid.Cols, Col: lever % grid.Cols})
	if dist[start] == bfs.Unreachable || dist[exit] == bfs.Unreachable {
		return "-1\n", true
	}
	return fmt.Sprintln(dist[start] + dist[exit]), true
}

func (m maze) simpler() (all []input) {
	for _, shorter := range m.withFewerRows() {
		all = append(all, shorter)
	}
	for _, narrower := range m.transposed().withFewerRows() {
		all = append(all, narrower.transposed())
	}
	// Clear walls by the band of rows, and then, in a maze small enough to study,
	// one by one.
	text := m.String()
	for _, cut := range cuts(len(m), 0) {
		cleared := append(maze{}, m...)
		for row := cut[0]; row < cut[1]; row++ {
			cleared[row] = strings.ReplaceAll(m[row], "X", "O")
		}
		if cleared.String() != text {
			all = append(all, cleared)
		}
	}
	for k := 0; len(text) <= 250 && k < len(text); k++ {
		if text[k] == 'X' {
			all = append(all, maze(strings.Fields(text[:k]+"O"+text[k+1:])))
		}
	}
	return all
}

func (m maze) withFewerRows() (all []maze) {
	for _, cut := range cuts(len(m), minSide) {
		all = append(all, append(append(maze{}, m[:cut[0]]...), m[cut[1]:]...))
	}
	return all
}
