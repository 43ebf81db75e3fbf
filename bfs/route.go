package bfs

// Route returns the cells of a shortest route, both ends included, or nil if
// there is none. The same question always gets the same route. It takes
// O(cells*moves) time and about nine bytes a cell.
func (g Grid) Route(from, to Point) []Point {
	s := g.searchFrom(from)
	if !g.isOpen(to) {
		return nil
	}
	// place[cell] is the cell's distance plus one, or 0 if it was not reached.
	place, cell := make([]int, len(s.unseen)), s.index(to)
	for place[cell] == 0 {
		if len(s.level) == 0 {
			return nil
		}
		for _, reached := range s.level {
			place[reached] = s.dist + 1
		}
		s.advance()
	}

	// Walk back from the end, each time to a cell of the level before.
	route := make([]Point, place[cell])
	for dist := len(route) - 1; dist > 0; dist-- {
		route[dist] = Point{(cell - s.origin) / s.stride, (cell - s.origin) % s.stride}
		for _, step := range s.steps {
			if place[cell-step] == dist {
				cell -= step
				break
			}
		}
	}
	route[0] = from
	return route
}

// Route returns the squares of a shortest route on a size x size board, both
// ends included, or nil where Distance is Unreachable. The same question always
// gets the same route. Time and memory are proportional to its length.
func (k *Knight) Route(size int, from, to Point) []Point {
	dist := k.Distance(size, from, to)
	if dist == Unreachable {
		return nil
	}
	// With distances this cheap, just take any jump that lands one move closer.
	route, jumps := append(make([]Point, 0, dist+1), from), KnightJumps()
	for at := from; dist > 0; dist-- {
		for _, jump := range jumps {
			if next := (Point{at.Row + jump.Row, at.Col + jump.Col}); k.Distance(size, next, to) == dist-1 {
				at = next
				break
			}
		}
		route = append(route, at)
	}
	return route
}
