package bfs

// A gridSearch works on a flat copy of the grid, bordered by walls as thick as
// the longest move. A move is then one addition, with no test for the edge.
type gridSearch struct {
	unseen         []bool // the open cells not yet reached
	origin, stride int    // the index of cell (0, 0), and the step down one row
	steps          []int  // the moves, as differences of index
	level, spare   []int  // the cells last reached, and room for the next ones
	dist           int    // how far away level is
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
	s := &gridSearch{stride: g.Cols + border.Col}
	s.origin = border.Row*s.stride + border.Col
	s.unseen = make([]bool, g.Rows*s.stride+2*s.origin)
	for row := 0; row < g.Rows; row++ {
		copy(s.unseen[s.index(Point{row, 0}):], g.Open[row*g.Cols:][:g.Cols])
	}
	for _, m := range moves {
		s.steps = append(s.steps, m.Row*s.stride+m.Col)
	}
	if g.isOpen(from) {
		s.level, s.unseen[s.index(from)] = []int{s.index(from)}, false
	}
	return s
}

func (s *gridSearch) index(p Point) int { return s.origin + p.Row*s.stride + p.Col }

// advance replaces the level with the unseen cells one move away from it.
func (s *gridSearch) advance() {
	if room := len(s.level) * len(s.steps); cap(s.spare) < room {
		s.spare = make([]int, 2*room)
	}
	const batch = 64 // few enough cells to stay in the cache for all the steps
	next, n := s.spare[:cap(s.spare)], 0
	for start := 0; start < len(s.level); start += batch {
		cells := s.level[start:]
		if len(cells) > batch {
			cells = cells[:batch]
		}
		for _, step := range s.steps {
			n += s.spread(cells, step, next[n:])
		}
	}
	s.level, s.spare, s.dist = next[:n], s.level, s.dist+1
}

// spread takes one step from each cell, puts the unseen results in next, and
// counts them. It writes every result and keeps it by counting it, since among
// walls a branch is hard to predict. Inlined, it would run short of registers.
//
//go:noinline
func (s *gridSearch) spread(cells []int, step int, next []int) (n int) {
	unseen := s.unseen
	for _, cell := range cells {
		keep := oneIf(unseen[cell+step])
		unseen[cell+step], next[n] = false, cell+step
		n += keep
	}
	return n
}

// follow is a cheaper advance for a corridor, where each level is one cell. It
// goes on to the corridor's end, or to a target, and reports if it met a target.
func (s *gridSearch) follow(targets []int) bool {
	for unseen, cell := s.unseen, s.level[0]; ; {
		ways, way := 0, 0
		for _, step := range s.steps {
			k := oneIf(unseen[cell+step])
			ways, way = ways+k, way+k*step
		}
		if ways != 1 {
			return false
		}
		cell += way
		s.level[0], unseen[cell], s.dist = cell, false, s.dist+1
		for _, target := range targets {
			if cell == target {
				return true
			}
		}
	}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
