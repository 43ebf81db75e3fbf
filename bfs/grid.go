// Package bfs finds shortest routes on a grid, by breadth-first search.
//
// Describe the cells and the moves in a Grid, then ask it for Distances, a
// Route, or what is Reachable. Every move costs one. For a knight on an empty
// board of any size, Knight gives the same distances in constant time.
//
// No route starts or ends on a wall or off the grid, not even an empty one.
// A search leaves its Grid unchanged, so searches may repeat or run at once.
package bfs

// A Grid is a rectangle of cells and the moves between them. A move must land
// on an open cell, but may jump over walls and need not have an opposite.
// Methods panic unless Open has Rows*Cols entries.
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

// Reachable reports which cells some route leads to, laid out like g.Open.
// It takes O(cells*moves) time and about two bytes a cell.
func (g Grid) Reachable(from Point) []bool {
	s := g.searchFrom(from)
	for len(s.level) > 0 {
		s.advance()
	}
	reached := make([]bool, len(g.Open))
	for i, open := range g.Open {
		reached[i] = open && !s.unseen[s.index(Point{i / g.Cols, i % g.Cols})]
	}
	return reached
}

func (g Grid) isOpen(p Point) bool {
	return p.within(g.Rows, g.Cols) && g.Open[p.Row*g.Cols+p.Col]
}
