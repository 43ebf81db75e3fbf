package bfs

import (
	"math/rand"
	"testing"
)

func bench(b *testing.B, name string, work func()) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; i < b.N; i++ {
			work()
		}
	})
}

// Each maze is searched from one corner to the opposite one.
func BenchmarkSolveMaze(b *testing.B) {
	rng := rand.New(rand.NewSource(1))
	walls := func(p Point, size int) bool {
		clearing := p.Row+p.Col < 20 || p.Row+p.Col > 2*size-20
		return clearing || rng.Intn(10) >= 3
	}
	corridor := func(p Point, size int) bool {
		return p.Row%2 == 0 || p.Row == size-1 || p.Row%4 == 1 && p.Col == size-1 || p.Row%4 == 3 && p.Col == 0
	}
	for _, shape := range []struct {
		name string
		size int
		open func(p Point, size int) bool
	}{
		{"100-walls", 100, walls},
		{"2000-open", 2000, func(Point, int) bool { return true }},
		{"2000-walls", 2000, walls},
		{"2000-corridor", 2000, corridor},
	} {
		g := newGrid(shape.size, shape.size, Steps(), func(p Point) bool { return shape.open(p, shape.size) })
		from, to := Point{shape.size - 1, shape.size - 1}, Point{}
		if g.Distances(from, to)[0] == Unreachable {
			b.Fatalf("%s is blocked, so it would not all be searched", shape.name)
		}
		bench(b, shape.name+"/bfs", func() { g.Distances(from, to) })
		bench(b, shape.name+"/plain", func() { plainDistances(g, from) })
	}
}

func BenchmarkSolveKnight(b *testing.B) {
	rng := rand.New(rand.NewSource(1))
	for _, work := range []struct {
		name           string
		cases, minSize int
	}{{"300-cases", 300, 4}, {"1000-of-size-300", 1000, 300}, {"million-cases", 1_000_000, 4}} {
		type trip struct {
			size     int
			from, to Point
		}
		trips := make([]trip, work.cases)
		for i := range trips {
			n := work.minSize + rng.Intn(301-work.minSize)
			trips[i] = trip{n, Point{rng.Intn(n), rng.Intn(n)}, Point{rng.Intn(n), rng.Intn(n)}}
		}
		bench(b, work.name+"/bfs", func() {
			var k Knight
			for _, t := range trips {
				k.Distance(t.size, t.from, t.to)
			}
		})
		if work.cases > 1000 {
			continue // the plain search would take many minutes
		}
		board := chessboard(300)
		bench(b, work.name+"/plain", func() {
			for _, t := range trips {
				plainDistances(Grid{t.size, t.size, board.Open[:t.size*t.size], board.Moves}, t.from)
			}
		})
	}
}
