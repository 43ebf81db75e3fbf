package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gridbfs/bfs"
)

// Each trip that an edge makes longer is an exception that someone's formula may forget.
// Every board above 4x4 has the same ones, so 8x8 stands for them all.
func TestGoldensHoldEveryException(t *testing.T) {
	var goldens string
	for _, name := range []string{"edge-ignored", "smallest-board"} {
		text, err := os.ReadFile("../../testdata/knight/" + name + ".in")
		if err != nil {
			t.Fatal(err)
		}
		goldens += string(text)
	}
	for size, want := range map[int]int{4: 16, 8: 8} {
		trips := exceptions(size)
		if len(trips) != want {
			t.Errorf("found %d exceptions on %dx%d, want %d", len(trips), size, size, want)
		}
		for _, trip := range trips {
			if !strings.Contains(goldens, "\n"+trip) {
				t.Errorf("neither file holds %q", trip)
			}
		}
	}
}

// exceptions lists the trips that are shorter if the knight may leave the board.
// Each is written as a case of the input.
func exceptions(size int) (trips []string) {
	const margin = 4 // two jumps past the edge
	board, wider := emptyBoard(size), emptyBoard(size+2*margin)
	inWider := func(p bfs.Point) bfs.Point { return bfs.Point{Row: p.Row + margin, Col: p.Col + margin} }
	for i := range board.Open {
		from := bfs.Point{Row: i / size, Col: i % size}
		withEdges, without := board.DistanceMap(from), wider.DistanceMap(inWider(from))
		for j, moves := range withEdges {
			to := bfs.Point{Row: j / size, Col: j % size}
			if without[wider.Index(inWider(to))] < moves {
				trips = append(trips, fmt.Sprintf("%d\n%d %d\n%d %d\n", size, from.Row, from.Col, to.Row, to.Col))
			}
		}
	}
	return trips
}

func emptyBoard(size int) bfs.Grid {
	board := bfs.Grid{Rows: size, Cols: size, Open: make([]bool, size*size), Moves: bfs.KnightJumps()}
	for i := range board.Open {
		board.Open[i] = true
	}
	return board
}
