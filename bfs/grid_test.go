package bfs

import (
	"math"
	"math/rand"
	"reflect"
	"testing"
)

// checkGrid puts every kind of question to g, one after another.
func checkGrid(t *testing.T, g Grid, from, to Point) {
	t.Helper()
	want := plainDistances(g, from)
	if got := g.Distances(from, allCells(g)...); !reflect.DeepEqual(got, want) {
		t.Fatalf("%v: distances from %v = %v, want %v", g, from, got, want)
	}
	if got := g.DistanceMap(from); !reflect.DeepEqual(got, want) {
		t.Fatalf("%v: DistanceMap(%v) = %v, want %v", g, from, got, want)
	}
	for i, got := range g.Reachable(from) {
		if got != (want[i] >= 0) {
			t.Fatalf("%v: Reachable(%v)[%d] = %v at distance %d", g, from, i, got, want[i])
		}
	}
	// Few targets are what the tuned search serves, so try it on a spread of 16.
	var spread []Point
	var wantSpread []int
	for i := 0; i < len(want); i += (len(want) + 15) / 16 {
		spread = append(spread, Point{i / g.Cols, i % g.Cols})
		wantSpread = append(wantSpread, want[i])
	}
	if got := g.Distances(from, spread...); !reflect.DeepEqual(got, wantSpread) {
		t.Fatalf("%v: distances from %v to %v = %v, want %v", g, from, spread, got, wantSpread)
	}
	dist := want[to.Row*g.Cols+to.Col]
	if got, want := g.Distances(from, to, Point{}, to), []int{dist, want[0], dist}; !reflect.DeepEqual(got, want) {
		t.Fatalf("%v: distances from %v to %v, the origin and back = %v, want %v", g, from, to, got, want)
	}
	checkRoute(t, g, g.Route(from, to), from, to, dist)
}

func TestEveryTinyGrid(t *testing.T) {
	for _, size := range []Point{{1, 1}, {1, 6}, {6, 1}, {2, 4}, {4, 2}, {3, 3}} {
		for walls := 0; walls < 1<<(size.Row*size.Col); walls++ {
			g := newGrid(size.Row, size.Col, Steps(), func(p Point) bool { return walls>>(p.Row*size.Col+p.Col)&1 == 0 })
			for _, from := range allCells(g) {
				for _, to := range allCells(g) {
					checkGrid(t, g, from, to)
				}
			}
		}
	}
}

// randomGrid has up to side rows and columns. A third of the time its moves are
// random too, and so may be one-way, repeated, zero or longer than the grid.
func randomGrid(rng *rand.Rand, side int) Grid {
	moves := make([]Point, rng.Intn(7))
	for i := range moves {
		moves[i] = Point{rng.Intn(9) - 4, rng.Intn(9) - 4}
	}
	moves = [][]Point{moves, Steps(), KnightJumps()}[rng.Intn(3)]
	walls := rng.Float64() / 2
	return newGrid(1+rng.Intn(side), 1+rng.Intn(side), moves, func(Point) bool { return rng.Float64() >= walls })
}

func TestRandomGridsAndMoves(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 3000; i++ {
		side := 12
		if i%100 == 0 {
			side = 200 // for wide levels
		}
		g := randomGrid(rng, side)
		checkGrid(t, g, Point{rng.Intn(g.Rows), rng.Intn(g.Cols)}, Point{rng.Intn(g.Rows), rng.Intn(g.Cols)})
	}
}

// Levels that grow steadily take the tuned search's other path. Each of these grids
// has long runs of them, with a few walls to end the runs.
func TestRoomsAndCorridors(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	king := append(Steps(), Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1})
	for i := 0; i < 300; i++ {
		const side = 70
		moves := [][]Point{Steps(), king, king[:5]}[i%3]
		g := newGrid(side, side, moves, func(p Point) bool {
			if i%2 == 0 {
				return p.Row%2 == 0 || p.Col == p.Row/2%2*(side-1) || rng.Intn(500) == 0
			}
			return rng.Intn(2000) > 0
		})
		checkGrid(t, g, Point{rng.Intn(side), rng.Intn(side)}, Point{rng.Intn(side), rng.Intn(side)})
	}
}

// There may be no starts, and they may be repeated, on walls or off the grid.
func TestDistanceMapGivesTheNearestStart(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 2000; i++ {
		g := randomGrid(rng, 8)
		starts := make([]Point, i%5)
		for j := range starts {
			starts[j] = Point{rng.Intn(g.Rows+2) - 1, rng.Intn(g.Cols+2) - 1}
		}
		if i%2 == 0 {
			starts = append(starts, starts...)
		}
		got := g.DistanceMap(starts...)
		for _, p := range allCells(g) {
			plain, tuned := Unreachable, Unreachable
			for _, start := range starts {
				plain = nearer(plain, plainDistances(g, start)[p.Row*g.Cols+p.Col])
				tuned = nearer(tuned, g.Distances(start, p)[0])
			}
			if got := got[g.Index(p)]; got != plain || got != tuned {
				t.Fatalf("%v: from %v to %v is %d, but the reference says %d and Distances %d", g, starts, p, got, plain, tuned)
			}
		}
	}
}

func nearer(a, b int) int {
	if a == Unreachable || b != Unreachable && b < a {
		return b
	}
	return a
}

// People store what -path prints, so the choice among equal routes must not change:
// each move, from the last back, is the first of Moves that fits.
func TestChoiceOfRoute(t *testing.T) {
	g := openGrid(3, Steps())
	for _, want := range [][]Point{
		{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}},
		{{2, 2}, {2, 1}, {2, 0}, {1, 0}, {0, 0}},
	} {
		if got := g.Route(want[0], want[4]); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestNoRouteTouchesAWallOrTheOutside(t *testing.T) {
	g := Grid{Rows: 2, Cols: 2, Open: []bool{true, true, true, false}, Moves: Steps()}
	for _, bad := range []Point{{1, 1}, {-1, 0}, {0, -1}, {2, 0}, {0, 2}, {0, 3}, {math.MaxInt, math.MinInt}} {
		for _, ends := range [][2]Point{{{0, 0}, bad}, {bad, {0, 0}}, {bad, bad}} {
			if dist, route := g.Distances(ends[0], ends[1])[0], g.Route(ends[0], ends[1]); dist != Unreachable || route != nil {
				t.Errorf("%v: distance %d and route %v, want neither", ends, dist, route)
			}
		}
		many := append(make([]Point, 100), bad)
		if got := g.Distances(Point{}, many...); got[0] != 0 || got[100] != Unreachable {
			t.Errorf("%v among many targets: distances %v", bad, got)
		}
		if got := g.Reachable(bad); !reflect.DeepEqual(got, make([]bool, 4)) {
			t.Errorf("Reachable(%v) = %v, want nothing", bad, got)
		}
	}
	if got := (Grid{Moves: Steps()}).Distances(Point{}, Point{})[0]; got != Unreachable {
		t.Errorf("distance on a grid with no cells = %d", got)
	}
}

func TestHugeMovesNeedNoBorder(t *testing.T) {
	moves := []Point{{math.MaxInt, 0}, {0, math.MinInt}, {math.MinInt, 1}, {0, 1}}
	g := Grid{Rows: 1, Cols: 3, Open: []bool{true, true, true}, Moves: moves}
	if got := g.Distances(Point{0, 0}, Point{0, 2})[0]; got != 2 {
		t.Errorf("distance = %d, want 2", got)
	}
}

func TestMisshapenGridPanics(t *testing.T) {
	recovered := func(search func()) (value interface{}) {
		defer func() { value = recover() }()
		search()
		return nil
	}
	for _, g := range []Grid{
		{Rows: 2, Cols: 2, Open: make([]bool, 5)},
		{Rows: -2, Cols: -2, Open: make([]bool, 4)},
		{Rows: -1},
	} {
		for name, search := range map[string]func(){
			"DistanceMap": func() { g.DistanceMap() },
			"Distances":   func() { g.Distances(Point{}) },
			"Route":       func() { g.Route(Point{}, Point{}) },
			"Reachable":   func() { g.Reachable(Point{}) },
		} {
			if got := recovered(search); got != "bfs: Open must have Rows*Cols entries" {
				t.Errorf("%s on %v: panic = %v", name, g, got)
			}
		}
	}
}
