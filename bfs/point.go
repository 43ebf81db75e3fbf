package bfs

// A Point is a cell, counted from 0 at the top left, or a move between cells.
type Point struct{ Row, Col int }

func (p Point) within(rows, cols int) bool {
	return 0 <= p.Row && p.Row < rows && 0 <= p.Col && p.Col < cols
}

// span returns a move without its signs.
func (p Point) span() Point {
	return Point{larger(p.Row, -p.Row), larger(p.Col, -p.Col)}
}

func larger(a, b int) int {
	if a > b {
		return a
	}
	return b
}
