package bfs_test

import (
	"fmt"

	"gridbfs/bfs"
)

func ExampleGrid() {
	maze := bfs.Grid{Rows: 3, Cols: 4, Moves: bfs.Steps()}
	for _, cell := range "" +
		".#.." +
		"...#" +
		"###." {
		maze.Open = append(maze.Open, cell != '#')
	}
	start, far, shutIn := bfs.Point{}, bfs.Point{Row: 0, Col: 3}, bfs.Point{Row: 2, Col: 3}
	dist := maze.DistanceMap(start)
	fmt.Println(dist[maze.Index(far)], dist[maze.Index(shutIn)])

	// The moves are data: add a diagonal, and the last cell is in reach.
	maze.Moves = append(maze.Moves, bfs.Point{Row: 1, Col: 1})
	dist = maze.DistanceMap(start)
	fmt.Println(dist[maze.Index(shutIn)])
	// Output:
	// 5 -1
	// 3
}

// The sample of Baekjoon 7562, solved the ordinary way: one search for each case.
func ExampleGrid_DistanceMap_knight() {
	for _, trip := range []struct {
		size     int
		from, to bfs.Point
	}{
		{8, bfs.Point{Row: 0, Col: 0}, bfs.Point{Row: 7, Col: 0}},
		{100, bfs.Point{Row: 0, Col: 0}, bfs.Point{Row: 30, Col: 50}},
		{10, bfs.Point{Row: 1, Col: 1}, bfs.Point{Row: 1, Col: 1}},
	} {
		board := bfs.Grid{Rows: trip.size, Cols: trip.size, Moves: bfs.KnightJumps()}
		board.Open = make([]bool, trip.size*trip.size)
		for i := range board.Open {
			board.Open[i] = true
		}
		dist := board.DistanceMap(trip.from)
		fmt.Println(dist[board.Index(trip.to)])
	}
	// Output:
	// 5
	// 28
	// 0
}

// A fire starts in two corners, and spreads one step a minute. When does it reach
// each cell?
func ExampleGrid_DistanceMap_severalStarts() {
	field := bfs.Grid{Rows: 3, Cols: 5, Moves: bfs.Steps()}
	for _, cell := range "" +
		"..#.." +
		"....." +
		"#...." {
		field.Open = append(field.Open, cell != '#')
	}
	minutes := field.DistanceMap(bfs.Point{Row: 0, Col: 0}, bfs.Point{Row: 2, Col: 4})
	for row := 0; row < field.Rows; row++ {
		fmt.Printf("%2d\n", minutes[row*field.Cols:(row+1)*field.Cols])
	}
	// Output:
	// [ 0  1 -1  3  2]
	// [ 1  2  3  2  1]
	// [-1  3  2  1  0]
}

// For a few targets, Distances and Route stop as soon as they have their answer.
func ExampleGrid_Route() {
	room := bfs.Grid{Rows: 2, Cols: 3, Moves: bfs.Steps()}
	room.Open = []bool{
		true, false, true,
		true, true, true,
	}
	start, far, wall := bfs.Point{}, bfs.Point{Row: 0, Col: 2}, bfs.Point{Row: 0, Col: 1}
	fmt.Println(room.Distances(start, far, wall))
	fmt.Println(room.Route(start, far))
	// Output:
	// [4 -1]
	// [{0 0} {1 0} {1 1} {1 2} {0 2}]
}

func ExampleKnight() {
	var knight bfs.Knight
	corner := bfs.Point{}
	fmt.Println(knight.Distance(8, corner, bfs.Point{Row: 1, Col: 1}))
	fmt.Println(knight.Distance(1000000000, corner, bfs.Point{Row: 999999999, Col: 999999999}))
	fmt.Println(knight.Route(8, corner, bfs.Point{Row: 2, Col: 4}))
	// Output:
	// 4
	// 666666666
	// [{0 0} {1 2} {2 4}]
}
