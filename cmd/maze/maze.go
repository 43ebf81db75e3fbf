package main

import "gridbfs/bfs"

// A maze is what the command reads.
type maze struct {
	bfs.Grid
	marks map[byte]bfs.Point // where S, L and E are
}

// find returns where a letter is, or a point off the grid if it is missing.
func (m maze) find(letter byte) bfs.Point {
	if p, ok := m.marks[letter]; ok {
		return p
	}
	return bfs.Point{Row: -1}
}

// fewestSteps answers as solution does, but with the search that is tuned for size.
func (m maze) fewestSteps() int {
	legs := m.Distances(m.find('L'), m.find('S'), m.find('E'))
	if legs[0] == bfs.Unreachable || legs[1] == bfs.Unreachable {
		return -1
	}
	return legs[0] + legs[1]
}
