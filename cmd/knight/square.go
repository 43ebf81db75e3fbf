package main

import (
	"gridbfs/bfs"
	"gridbfs/cmd/internal/words"
)

// A square is a start or a target as it was read, on the board or not.
type square struct{ row, col words.Number }

func (s square) point() bfs.Point { return bfs.Point{Row: s.row.Value, Col: s.col.Value} }

func (s square) isOn(size int) bool { return below(size, s.row) && below(size, s.col) }

// lineOff returns the line of the first coordinate that is off a board of that size.
func (s square) lineOff(size int) int64 {
	if below(size, s.row) {
		return s.col.Line
	}
	return s.row.Line
}

// below reports whether n counts from 0 to less than limit.
func below(limit int, n words.Number) bool {
	return 0 <= n.Value && n.Value < limit
}
