package bfs

import "testing"

// plainDistances is the reference: the textbook search, which shares no code
// with the package. It returns every cell's distance, row after row.
func plainDistances(g Grid, from Point) []int {
	dist := make([]int, g.Rows*g.Cols)
	for i := range dist {
		dist[i] = -1
	}
	var queue []Point
	visit := func(row, col, d int) {
		if row < 0 || row >= g.Rows || col < 0 || col >= g.Cols {
			return
		}
		if i := row*g.Cols + col; g.Open[i] && dist[i] < 0 {
			dist[i] = d
			queue = append(queue, Point{row, col})
		}
	}
	for visit(from.Row, from.Col, 0); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, m := range g.Moves {
			visit(p.Row+m.Row, p.Col+m.Col, dist[p.Row*g.Cols+p.Col]+1)
		}
	}
	return dist
}

func newGrid(rows, cols int, moves []Point, open func(Point) bool) Grid {
	g := Grid{Rows: rows, Cols: cols, Moves: moves}
	for _, p := range allCells(g) {
		g.Open = append(g.Open, open(p))
	}
	return g
}

// chessboard works out the jumps for itself, so that KnightJumps is tested too.
func chessboard(size int) Grid {
	var jumps []Point
	for row := -2; row <= 2; row++ {
		for col := -2; col <= 2; col++ {
			if row*row+col*col == 5 {
				jumps = append(jumps, Point{row, col})
			}
		}
	}
	return newGrid(size, size, jumps, func(Point) bool { return true })
}

func allCells(g Grid) []Point {
	cells := make([]Point, g.Rows*g.Cols)
	for i := range cells {
		cells[i] = Point{i / g.Cols, i % g.Cols}
	}
	return cells
}

// checkRoute replays a route, which must have dist moves, or be nil if dist is -1.
func checkRoute(t *testing.T, g Grid, route []Point, from, to Point, dist int) {
	t.Helper()
	if dist < 0 && route == nil {
		return
	}
	if dist < 0 || len(route) != dist+1 || route[0] != from || route[dist] != to {
		t.Fatalf("route %v, want %d moves from %v to %v", route, dist, from, to)
	}
	for i, p := range route[1:] {
		legal := false
		for _, m := range g.Moves {
			legal = legal || p == Point{route[i].Row + m.Row, route[i].Col + m.Col}
		}
		if !legal || p.Row < 0 || p.Row >= g.Rows || p.Col < 0 || p.Col >= g.Cols || !g.Open[p.Row*g.Cols+p.Col] {
			t.Fatalf("route %v: the move to %v is illegal", route, p)
		}
	}
}
