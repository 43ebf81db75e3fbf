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

// allowPastEdge refuses a square that is off the board, unless it is just one past
// the edge. Those get one warning in a run. They are allowed because the Yibentong
// judge's data for its problem 1450 has one, and expects a board that holds it.
func (r *reader) allowPastEdge(size int, squares ...square) error {
	for _, s := range squares {
		if !s.isOn(size + 1) {
			return r.offBoard(s.lineOff(size+1), s, size)
		}
		if s.isOn(size) || r.warnedOfEdge {
			continue
		}
		r.warnedOfEdge = true
		if err := r.job.Warn(r.offBoard(s.lineOff(size), s, size), "using a board one larger"); err != nil {
			return err
		}
	}
	return nil
}
