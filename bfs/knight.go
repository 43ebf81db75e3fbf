package bfs

// Why a knight's distance needs no search beyond a 5x5 board.
//
// Let the squares be x apart one way and y the other, with x >= y. A move takes
// at most 2 off x and 3 off x+y, and changes the square's colour. So a route has
// at least max(x/2, (x+y)/3) moves, rounded up to the parity of x+y.
//
// From 5x5 up, that bound is met whenever x >= 3. The tests try every such pair
// that fits on 9x9. A pair farther apart is brought that near by strides that
// each lower the bound by just the moves they take: (2,1) in one while x > y > 0,
// (3,3) in two while x = y, and (4,0) in two while y = 0. No edge is in their way,
// since they stay between the squares, or stray one row to either side.
//
// Squares closer than that need a detour, for which a 5x5 window has room. Only a
// corner makes it longer: its diagonal neighbour is 4 moves away, not 2. So the
// window is placed to have a corner at a square only where the board has one.
const knightWindow = 5

// A Knight answers questions about a knight on an empty square board. The zero
// value is ready to use. It keeps the results of its searches, 55 at most, so it
// must not be shared between goroutines.
type Knight struct {
	searched [knightWindow + 1][knightWindow][knightWindow][]int // by size and start
}

// Distance returns the fewest moves between two squares of a size x size board.
// It is Unreachable if a square is off the board, and for some pairs on boards
// up to 3x3. It takes constant time, and allocates only for a new search.
func (k *Knight) Distance(size int, from, to Point) int {
	if !from.within(size, size) || !to.within(size, size) {
		return Unreachable
	}
	if size > knightWindow {
		span := Point{to.Row - from.Row, to.Col - from.Col}.span()
		if x := larger(span.Row, span.Col); x >= 3 {
			sum := uint(span.Row) + uint(span.Col) // too large for an int on the largest boards
			moves := larger(x-x/2, int((sum-1)/3+1))
			return moves + (moves^int(sum))&1
		}
		from.Row, to.Row = intoWindow(size, from.Row, to.Row)
		from.Col, to.Col = intoWindow(size, from.Col, to.Col)
		size = knightWindow
	}
	dists := &k.searched[size][from.Row][from.Col]
	if *dists == nil {
		open, squares := make([]bool, size*size), make([]Point, size*size)
		for i := range squares {
			open[i], squares[i] = true, Point{i / size, i % size}
		}
		*dists = Grid{size, size, open, KnightJumps()}.Distances(from, squares...)
	}
	return (*dists)[to.Row*size+to.Col]
}

// intoWindow shifts two close rows, or columns, into the window. It leaves one
// to spare on each side, where the board has one.
func intoWindow(size, a, b int) (int, int) {
	end := larger(knightWindow, larger(a, b)+2)
	if a == size-1 || b == size-1 {
		end = size
	}
	return a - (end - knightWindow), b - (end - knightWindow)
}
