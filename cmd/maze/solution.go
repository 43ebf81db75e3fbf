package main

import "gridbfs/bfs"

// solution returns the fewest steps from S to L and then to E, or -1.
func solution(maps []string) int {
	m := newMaze()
	for row, cells := range maps {
		m.Rows, m.Cols = row+1, len(cells)
		for col, cell := range []byte(cells) {
			m.Open = append(m.Open, cell != 'X')
			if cell != 'X' && cell != 'O' {
				m.marks[cell] = bfs.Point{Row: row, Col: col}
			}
		}
	}
	return m.fewestSteps()
}

type maze struct {
	bfs.Grid
	marks map[byte]bfs.Point // where S, L and E are
}

func newMaze() maze {
	return maze{bfs.Grid{Moves: bfs.Steps()}, map[byte]bfs.Point{}}
}

func (m maze) fewestSteps() int {
	if len(m.marks) < len("SLE") {
		return -1
	}
	// Steps can be retraced, so one search from the lever measures both legs.
	legs := m.Distances(m.marks['L'], m.marks['S'], m.marks['E'])
	if legs[0] == bfs.Unreachable || legs[1] == bfs.Unreachable {
		return -1
	}
	return legs[0] + legs[1]
}
