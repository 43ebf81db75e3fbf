package bfs

// Distances returns the fewest moves from one point to each target, or
// Unreachable. It takes O(cells*moves + targets*distance) time, and a byte a
// cell besides the search's current and next level.
func (g Grid) Distances(from Point, targets ...Point) []int {
	s := g.searchFrom(from)
	dists := make([]int, len(targets))
	var cells, owners []int // the targets still sought, and their places in dists
	for i, p := range targets {
		dists[i] = Unreachable
		if g.isOpen(p) {
			cells, owners = append(cells, s.index(p)), append(owners, i)
		}
	}
	for len(s.level) > 0 {
		for i := len(cells) - 1; i >= 0; i-- {
			if last := len(cells) - 1; !s.unseen[cells[i]] {
				dists[owners[i]] = s.dist
				cells[i], owners[i] = cells[last], owners[last]
				cells, owners = cells[:last], owners[:last]
			}
		}
		if len(cells) == 0 {
			break
		}
		if len(s.level) > 1 || !s.follow(cells) {
			s.advance()
		}
	}
	return dists
}
