package bfs

// Route returns the cells of a shortest route, both ends included, or nil if
// there is none. The same question always gets the same route. It stops at its
// target, and costs what Distances does, plus 8 bytes a cell and the route itself.
func (g Grid) Route(from, to Point) []Point {
	s := g.searchFrom(from)
	if !g.isOpen(to) {
		return nil
	}
	s.rank = make([]int, len(g.Open))
	target := s.index(to)
	s.advanceTo([]int{target})
	if s.unseen[target] {
		return nil
	}
	// Walk back from the end, each time to a cell one move nearer the start.
	route := make([]Point, s.dist+1)
	route[s.dist] = to
	for i := s.dist; i > 0; i-- {
		for _, move := range g.Moves {
			before := Point{route[i].Row - move.Row, route[i].Col - move.Col}
			if g.isOpen(before) && s.rank[g.Index(before)] == i { // so its distance is i-1
				route[i-1] = before
				break
			}
		}
	}
	return route
}

// Reachable reports which cells some route leads to, laid out like g.Open.
// It costs a whole DistanceMap and a byte a cell, even if it reaches few cells.
// So do not call it in a loop to count connected areas: on a large grid, that is
// too slow.
func (g Grid) Reachable(from Point) []bool {
	reached := make([]bool, len(g.Open))
	for i, dist := range g.DistanceMap(from) {
		reached[i] = dist != Unreachable
	}
	return reached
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
	route := append(make([]Point, 0, dist+1), from)
	jumps := KnightJumps()
	for at := from; dist > 0; dist-- {
		for _, jump := range jumps {
			next := Point{at.Row + jump.Row, at.Col + jump.Col}
			if k.Distance(size, next, to) == dist-1 {
				at = next
				break
			}
		}
		route = append(route, at)
	}
	return route
}
