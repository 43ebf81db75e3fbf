package bfs

// Distances returns the fewest moves from one point to each target, or
// Unreachable. It takes O(cells*moves + targets) time. With up to 16 targets it
// stops at the last, and holds two levels of the search and a byte a cell, plus a
// border as thick as the longest move. With more, it costs one DistanceMap.
func (g Grid) Distances(from Point, targets ...Point) []int {
	dists := make([]int, len(targets))
	for i := range dists {
		dists[i] = Unreachable
	}
	const few = 16 // the tuned search looks at every target after every level
	if len(targets) > few {
		all := g.DistanceMap(from)
		for i, p := range targets {
			if g.isOpen(p) {
				dists[i] = all[g.Index(p)]
			}
		}
		return dists
	}

	for s := g.searchFrom(from); len(s.level) > 0; {
		var sought []int
		for i, p := range targets {
			if !g.isOpen(p) || dists[i] != Unreachable {
				continue
			}
			if cell := s.index(p); s.unseen[cell] {
				sought = append(sought, cell)
			} else {
				dists[i] = s.dist
			}
		}
		if len(sought) == 0 {
			break
		}
		s.advanceTo(sought)
	}
	return dists
}
