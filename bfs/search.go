package bfs

// A gridSearch is the tuned search. It goes level by level on a flat copy of the
// grid, bordered by walls as thick as the longest move. A move is then one
// addition, with no test for the edge.
type gridSearch struct {
	unseen         []bool // the open cells not yet reached
	origin, stride int    // the index of cell (0, 0), and the step down one row
	cols           int    // of the grid, without the border
	steps          []int  // the moves, as differences of index
	level          []int  // the cells last reached
	dist           int    // how far away they are

	// If rank is set, it is laid out like Open, and gets the distance plus one of
	// each cell that the search goes on from. The others keep their 0, so a short
	// search leaves most of that memory untouched.
	rank []int
}

func (g Grid) searchFrom(from Point) *gridSearch {
	g.checkShape()
	var moves []Point
	var border Point
	for _, m := range g.Moves {
		if span := m.span(); span.within(g.Rows, g.Cols) { // or it can never land
			moves = append(moves, m)
			border = Point{larger(border.Row, span.Row), larger(border.Col, span.Col)}
		}
	}
	// The walls to the right of one row are also those to the left of the next.
	s := &gridSearch{cols: g.Cols, stride: g.Cols + border.Col}
	s.origin = border.Row*s.stride + border.Col
	s.unseen = make([]bool, g.Rows*s.stride+2*s.origin)
	for row := 0; row < g.Rows; row++ {
		copy(s.unseen[s.index(Point{row, 0}):], g.Open[row*g.Cols:][:g.Cols])
	}
	// Steps are taken four at a time, and zeros fill up the last four. A step of
	// zero is harmless: it lands on the cell that it left, which is already seen.
	s.steps = make([]int, (len(moves)+3)/4*4)
	for i, m := range moves {
		s.steps[i] = m.Row*s.stride + m.Col
	}
	if g.isOpen(from) {
		s.level = []int{s.index(from)}
		s.unseen[s.index(from)] = false
	}
	return s
}

func (s *gridSearch) index(p Point) int { return s.origin + p.Row*s.stride + p.Col }

// After this many steady levels, the search takes it that it is in a corridor or a
// room. The number affects only the speed.
const levelsToTrust = 16

// advanceTo goes on until it reaches one of the targets, or runs out of cells.
func (s *gridSearch) advanceTo(targets []int) {
	unseen, level := s.unseen, s.level
	var next []int
	growth := 0       // how much longer this level is than the one before
	steadyLevels := 0 // how many in a row have grown by just that
	for ; len(level) > 0; s.dist++ {
		for _, target := range targets {
			if !unseen[target] {
				s.level = level
				return
			}
		}
		if s.rank != nil {
			s.rankCells(level)
		}
		// There are two ways to add a cell to next[:n]. In corridors and rooms, where
		// levels grow steadily, the processor predicts a branch well. Elsewhere it is
		// faster to write down every cell, and keep the unseen ones by counting them.
		n := 0
		branch := func(cell int) {
			if unseen[cell] {
				unseen[cell] = false
				next[n] = cell
				n++
			}
		}
		count := func(cell int) {
			next[n] = cell
			n += oneIf(unseen[cell])
			unseen[cell] = false
		}
		for steps := s.steps; len(steps) >= 4; steps = steps[4:] {
			if room := n + 4*len(level); room > cap(next) {
				next = append(make([]int, 0, 2*room), next[:n]...)
			}
			next = next[:cap(next)]
			a, b, c, d := steps[0], steps[1], steps[2], steps[3]
			if steadyLevels > levelsToTrust {
				for _, cell := range level {
					branch(cell + a)
					branch(cell + b)
					branch(cell + c)
					branch(cell + d)
				}
			} else {
				for _, cell := range level {
					count(cell + a)
					count(cell + b)
					count(cell + c)
					count(cell + d)
				}
			}
		}
		steadyLevels++
		if n-len(level) != growth {
			steadyLevels = 0
		}
		growth = n - len(level)
		level, next = next[:n], level
	}
	s.level = nil
}

func (s *gridSearch) rankCells(level []int) {
	for _, cell := range level {
		row := (cell - s.origin) / s.stride
		col := (cell - s.origin) % s.stride
		s.rank[row*s.cols+col] = s.dist + 1
	}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
