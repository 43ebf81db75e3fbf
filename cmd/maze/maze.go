package main

import "gridbfs/bfs"

// A maze is what the command reads.
type maze struct {
	bfs.Grid
	marks map[byte]int // where S, L and E are in Open
}

// find returns where S, L or E is.
func (m maze) find(letter byte) bfs.Point {
	i := m.marks[letter]
	return bfs.Point{Row: i / m.Cols, Col: i % m.Cols}
}

// hasO reports whether any cell is open besides S, L and E.
func (m maze) hasO() bool {
	open := 0
	for _, isOpen := range m.Open {
		if isOpen {
			open++
		}
	}
	return open > len(m.marks)
}

// fewestSteps answers as solution does, but with the search that is tuned for size.
func (m maze) fewestSteps() int {
	// Steps can be retraced, so one search from the lever measures both legs.
	legs := m.Distances(m.find('L'), m.find('S'), m.find('E'))
	toStart, toExit := legs[0], legs[1]
	if toStart == bfs.Unreachable || toExit == bfs.Unreachable {
		return -1
	}
	return toStart + toExit
}
