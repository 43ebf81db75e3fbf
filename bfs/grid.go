// Package bfs finds shortest routes on a grid, by breadth-first search.
//
// Start with Grid.DistanceMap, in textbook.go. It is the ordinary search, with a
// queue and a distance for each cell, and the one to use in a file that you paste
// into a judge: the others make that file much longer. The examples, in
// example_test.go, solve whole problems with it.
//
// Two shortcuts give the same distances with less time and memory. Grid.Distances
// is tuned for a few targets on a huge grid, and Grid.Route uses the same search.
// Knight takes constant time on an empty board of any size, mostly by a formula.
//
// No route starts or ends on a wall or off the grid. So the distance from a wall
// to itself is Unreachable, not 0.
//
// A search leaves its Grid unchanged, so searches may repeat or run at once.
package bfs

// A Grid is a rectangle of cells and the moves between them. A move must land
// on an open cell, but may jump over walls and need not have an opposite.
// A search panics unless Open has Rows*Cols entries.
type Grid struct {
	Rows, Cols int
	Open       []bool // row after row; false is a wall
	Moves      []Point
}

// Unreachable is the distance to a cell that no route leads to.
const Unreachable = -1

// Steps returns the four moves up, down, left and right.
func Steps() []Point {
	return []Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
}

// KnightJumps returns the eight moves of a chess knight.
func KnightJumps() []Point {
	return []Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
}

// Index returns where p, which must be on the grid, is in Open or a DistanceMap.
func (g Grid) Index(p Point) int {
	return p.Row*g.Cols + p.Col
}

func (g *Grid) isOpen(p Point) bool { // by pointer, so that a search does not keep copying g
	return 0 <= p.Row && p.Row < g.Rows && 0 <= p.Col && p.Col < g.Cols && g.Open[g.Index(p)]
}

func (g Grid) checkShape() {
	if g.Rows < 0 || len(g.Open) != g.Rows*g.Cols {
		panic("bfs: Open must have Rows*Cols entries")
	}
}
