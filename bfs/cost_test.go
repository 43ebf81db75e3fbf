package bfs

import (
	"math/rand"
	"runtime"
	"testing"
)

func openGrid(side int, moves []Point) Grid {
	return newGrid(side, side, moves, func(Point) bool { return true })
}

func rookMoves(side int) (moves []Point) {
	for n := 1; n < side; n++ {
		moves = append(moves, Point{n, 0}, Point{-n, 0}, Point{0, n}, Point{0, -n})
	}
	return moves
}

// demanding returns searches of a square grid with many targets or many moves.
func demanding(side int) map[string]func() {
	room, board := openGrid(side, Steps()), openGrid(side, rookMoves(side))
	everyCell, corner := allCells(room), Point{side - 1, side - 1}
	return map[string]func(){
		"many-targets":         func() { room.Distances(Point{}, everyCell...) },
		"many-moves-Distances": func() { board.Distances(Point{}, corner) },
		"many-moves-Route":     func() { board.Route(Point{}, corner) },
		"many-moves-Reachable": func() { board.Reachable(Point{}) },
	}
}

func bytesAllocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// Distances comes nearest to the bound, with a level of every cell and room for more.
func TestMemoryDependsOnTheCellsAlone(t *testing.T) {
	const side = 150
	for name, search := range demanding(side) {
		if perCell := bytesAllocated(search) / (side * side); perCell > 64 {
			t.Errorf("%s allocated %d bytes a cell", name, perCell)
		}
	}
}

// A rook's second level is nearly the whole board, at 4 or 8 bytes a cell. A search
// that stops at the first level never makes room for it.
func TestSearchesStopAtTheirTargets(t *testing.T) {
	g := openGrid(150, rookMoves(150))
	for name, search := range map[string]func(to Point){
		"Distances": func(to Point) { g.Distances(Point{}, Point{0, 1}, to, Point{-1, 0}) },
		"Route":     func(to Point) { g.Route(Point{}, to) },
	} {
		near := bytesAllocated(func() { search(Point{0, 9}) })
		far := bytesAllocated(func() { search(Point{9, 9}) })
		if far-near < 2*len(g.Open) {
			t.Errorf("%s: %d bytes for one move and %d for two, on %d cells", name, near, far, len(g.Open))
		}
	}
}

// The stated costs are 1 and 9 bytes a cell, against DistanceMap's 24.
func TestMemoryOnAnOpenGrid(t *testing.T) {
	g, corner := openGrid(1000, Steps()), Point{999, 999}
	if n := bytesAllocated(func() { g.Distances(Point{}, corner) }); n > 3*len(g.Open) {
		t.Errorf("Distances allocated %d bytes for %d cells", n, len(g.Open))
	}
	if n := bytesAllocated(func() { g.Route(Point{}, corner) }); n > 12*len(g.Open) {
		t.Errorf("Route allocated %d bytes for %d cells", n, len(g.Open))
	}
}

func TestDistancesDoesNotAllocatePerCell(t *testing.T) {
	g := openGrid(300, Steps())
	if n := testing.AllocsPerRun(3, func() { g.Distances(Point{}, Point{299, 299}) }); n > 50 {
		t.Errorf("%v allocations for 90,000 cells in 599 levels", n)
	}
}

// The benchmarks of cmd/maze cover the shapes of maze.
func BenchmarkDemanding(b *testing.B) {
	for name, search := range demanding(300) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; i < b.N; i++ {
				search()
			}
		})
	}
}

func BenchmarkKnight(b *testing.B) {
	rng := rand.New(rand.NewSource(1))
	var squares [1000]Point
	for i := range squares {
		squares[i] = Point{rng.Intn(300), rng.Intn(300)}
	}
	var k Knight
	for i := 0; i < b.N; i++ {
		k.Distance(300, squares[i%len(squares)], squares[(i+1)%len(squares)])
	}
}
