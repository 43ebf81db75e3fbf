package bfs

import (
	"math"
	"math/rand"
	"testing"
)

// checkKnight compares the distance to every square with the plain search's.
func checkKnight(t *testing.T, k *Knight, board Grid, from Point) []int {
	t.Helper()
	want := plainDistances(board, from)
	for i, to := range allCells(board) {
		if got := k.Distance(board.Rows, from, to); got != want[i] {
			t.Fatalf("Distance(%d, %v, %v) = %d, want %d", board.Rows, from, to, got, want[i])
		}
	}
	return want
}

// This is the exhaustive step of the argument in knight.go.
func TestKnightEveryPairOnSmallBoards(t *testing.T) {
	var k Knight
	for size := 1; size <= 12; size++ {
		board := chessboard(size)
		for _, from := range allCells(board) {
			want := checkKnight(t, &k, board, from)
			for i, to := range allCells(board) {
				checkRoute(t, board, k.Route(size, from, to), from, to, want[i])
			}
		}
	}
}

func TestKnightOnLargerBoards(t *testing.T) {
	var k Knight
	rng := rand.New(rand.NewSource(1))
	sizes := []int{300, 301, 700}
	for size := 13; size < 300; size += 1 + size/40*9 {
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		board := chessboard(size)
		anywhere := func() Point { return Point{rng.Intn(size), rng.Intn(size)} }
		for _, from := range []Point{{0, size - 1}, {size - 2, 1}, {size - 1, rng.Intn(size)}, anywhere()} {
			want, to := checkKnight(t, &k, board, from), anywhere()
			checkRoute(t, board, k.Route(size, from, to), from, to, want[to.Row*size+to.Col])
		}
	}
}

// No search covers these boards, but distances are right if the target is at 0
// and every other square is one farther than its nearest neighbour.
func TestKnightOnHugeBoards(t *testing.T) {
	var k Knight
	rng := rand.New(rand.NewSource(1))
	jumps := chessboard(0).Moves
	for _, size := range []int{1_000_000_000, math.MaxInt} {
		line := func() int { return []int{rng.Intn(6), size - 1 - rng.Intn(6), rng.Intn(size)}[rng.Intn(3)] }
		for i := 0; i < 20000; i++ {
			from, to, want := Point{line(), line()}, Point{line(), line()}, math.MaxInt
			for _, j := range jumps {
				if d := k.Distance(size, Point{from.Row + j.Row, from.Col + j.Col}, to); d >= 0 && d < want {
					want = d + 1
				}
			}
			if from == to {
				want = 0
			}
			if got := k.Distance(size, from, to); got != want {
				t.Fatalf("Distance(%d, %v, %v) = %d, but its neighbours say %d", size, from, to, got, want)
			}
		}
	}
}

func TestKnightOffTheBoard(t *testing.T) {
	var k Knight
	for _, size := range []int{-1, 0, 4, 8} {
		for _, off := range []Point{{-1, 0}, {0, -1}, {size, 0}, {0, size}} {
			if k.Distance(size, off, Point{}) != Unreachable || k.Distance(size, Point{}, off) != Unreachable || k.Route(size, off, off) != nil {
				t.Errorf("%v is reachable on a board of size %d", off, size)
			}
		}
	}
}

func TestKnightAllocatesOnlyOnce(t *testing.T) {
	var k Knight
	n := testing.AllocsPerRun(10, func() {
		for size := 2; size <= 300; size++ {
			k.Distance(size, Point{}, Point{1, 1})
			k.Distance(size, Point{}, Point{size - 1, size / 2})
		}
	})
	if n != 0 {
		t.Errorf("%v allocations after the first run, want 0", n)
	}
}
