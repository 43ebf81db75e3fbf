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
	fmt.Println(maze.Distances(start, far, shutIn))
	fmt.Println(maze.Route(start, far))

	// The moves are data: add a diagonal, and the last cell is in reach.
	maze.Moves = append(maze.Moves, bfs.Point{Row: 1, Col: 1})
	fmt.Println(maze.Distances(start, shutIn))
	// Output:
	// [5 -1]
	// [{0 0} {1 0} {1 1} {1 2} {0 2} {0 3}]
	// [3]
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
