package bfs

// Why a knight's distance needs no search beyond a 5x5 board.
//
// Let the squares be x apart one way and y the other, with x >= y. A move takes
// at most 2 off x and 3 off x+y, so a route has at least x/2 moves and at least
// (x+y)/3. Each move also changes the square's colour, so the number of moves is
// odd if x+y is odd, and even if not. Call the least such number the bound.
//
// From 5x5 up, the bound is met whenever x >= 3. For pairs that fit on 9x9 this is
// known by trying them all. A pair farther apart is brought that near by strides
// that each lower the bound by just the moves they take: (2,1) in one move while
// x > y > 0, (3,3) in two while x = y, and (4,0) in two while y = 0. No edge is in
// their way, since they stay between the squares, or stray one row to either side.
//
// Squares closer than that need a detour, for which a 5x5 window has room. Only a
// corner makes it longer: its diagonal neighbour is 4 moves away, not 2. So the
// window is placed to have a corner at a square only where the board has one.
const knightWindow = 5

// A Knight answers questions about a knight on an empty square board. The zero
// value is ready to use. It keeps the results of its searches, 55 at most, so it
// must not be shared between goroutines.
type Knight struct {
	searched [knightWindow + 1][knightWindow][knightWindow][]int // by size, start row and start column
}

// Distance returns the fewest moves between two squares of a size x size board.
// It is Unreachable if a square is off the board, and for some pairs on boards
// up to 3x3. It takes constant time, and allocates only for a new search.
func (k *Knight) Distance(size int, from, to Point) int {
	if !from.within(size, size) || !to.within(size, size) {
		return Unreachable
	}
	if size <= knightWindow {
		return k.search(size, from, to)
	}
	rowsApart := larger(to.Row-from.Row, from.Row-to.Row)
	colsApart := larger(to.Col-from.Col, from.Col-to.Col)
	if rowsApart >= 3 || colsApart >= 3 {
		return knightMovesBound(rowsApart, colsApart)
	}
	from.Row, to.Row = intoWindow(size, from.Row, to.Row)
	from.Col, to.Col = intoWindow(size, from.Col, to.Col)
	return k.search(knightWindow, from, to)
}

// knightMovesBound works out the bound that is described above.
func knightMovesBound(rowsApart, colsApart int) int {
	// As uints, these sums cannot overflow even on the largest board.
	x := uint(larger(rowsApart, colsApart))
	xPlusY := uint(rowsApart) + uint(colsApart)
	half := (x + 1) / 2       // rounded up
	third := (xPlusY + 2) / 3 // rounded up
	moves := larger(int(half), int(third))
	if moves%2 != int(xPlusY%2) {
		moves++
	}
	return moves
}

// intoWindow shifts two close rows, or columns, into the window. It leaves one
// to spare on each side, where the board has one.
func intoWindow(size, a, b int) (int, int) {
	last := larger(a, b)
	if last < size-1 {
		last++ // the one to spare
	}
	shift := larger(0, last-(knightWindow-1))
	return a - shift, b - shift
}

// search answers for a board no larger than the window, by breadth-first search.
func (k *Knight) search(size int, from, to Point) int {
	board := Grid{Rows: size, Cols: size}
	dist := k.searched[size][from.Row][from.Col]
	if dist == nil {
		board.Moves = KnightJumps()
		board.Open = make([]bool, size*size)
		for i := range board.Open {
			board.Open[i] = true
		}
		dist = board.DistanceMap(from)
		k.searched[size][from.Row][from.Col] = dist
	}
	return dist[board.Index(to)]
}
