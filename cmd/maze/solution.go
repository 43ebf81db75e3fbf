package main

import "gridbfs/bfs"

// solution returns the fewest steps from S to L and then to E, or -1. X is a wall.
func solution(maps []string) int {
	grid := bfs.Grid{Rows: len(maps), Moves: bfs.Steps()}
	marks := map[rune]bfs.Point{} // where S, L and E are
	for row, cells := range maps {
		grid.Cols = len(cells)
		for col, cell := range cells {
			grid.Open = append(grid.Open, cell != 'X')
			if cell != 'X' && cell != 'O' {
				marks[cell] = bfs.Point{Row: row, Col: col}
			}
		}
	}
	if len(marks) < 3 {
		return -1 // a letter is missing
	}
	// Steps can be retraced, so one search from the lever measures both legs.
	dist := grid.DistanceMap(marks['L'])
	toStart := dist[grid.Index(marks['S'])]
	toExit := dist[grid.Index(marks['E'])]
	if toStart == bfs.Unreachable || toExit == bfs.Unreachable {
		return -1
	}
	return toStart + toExit
}
