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

// A search that goes on needs room for wider levels.
func TestDistancesStopsAtItsLastTarget(t *testing.T) {
	g := openGrid(500, Steps())
	near := bytesAllocated(func() { g.Distances(Point{}, Point{0, 1}, Point{2, 2}, Point{-1, 0}) })
	far := bytesAllocated(func() { g.Distances(Point{}, Point{499, 499}) })
	if near+20_000 > far || far > 2*len(g.Open) {
		t.Errorf("%d bytes for near targets and %d for a far one, on %d cells", near, far, len(g.Open))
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
