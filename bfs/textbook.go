package bfs

// DistanceMap returns the fewest moves to each cell from the nearest start, or
// Unreachable, laid out like Open. Starts on walls or off the grid are ignored.
// It takes O(cells*moves + starts) time, and 24 bytes a cell.
func (g Grid) DistanceMap(starts ...Point) []int {
	g.checkShape()
	dist := make([]int, len(g.Open))
	for i := range dist {
		dist[i] = Unreachable
	}
	queue := make([]Point, 0, len(g.Open)) // no cell joins it twice
	for _, start := range starts {
		if g.isOpen(start) && dist[g.Index(start)] == Unreachable {
			dist[g.Index(start)] = 0
			queue = append(queue, start)
		}
	}
	// Cells leave the queue nearest first, so the first route to a cell is a shortest one.
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		for _, move := range g.Moves {
			next := Point{at.Row + move.Row, at.Col + move.Col}
			if g.isOpen(next) && dist[g.Index(next)] == Unreachable {
				dist[g.Index(next)] = dist[g.Index(at)] + 1
				queue = append(queue, next)
			}
		}
	}
	return dist
}
