package main

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"gridbfs/bfs"
)

const (
	maxPathSize    = 100_000 // the largest board whose route is listed
	maxPictureSize = 26      // the largest that is drawn
)

// drawRoute shows a shortest route for t, and ends with a blank line.
func drawRoute(w *bufio.Writer, knight *bfs.Knight, t trip) {
	route := knight.Route(t.size, t.from, t.to)
	if route == nil {
		fmt.Fprintf(w, "%s -> %s: no route\n\n", squareName(t.from), squareName(t.to))
		return
	}
	names := make([]string, len(route))
	for i, p := range route {
		names[i] = squareName(p)
	}
	fmt.Fprintln(w, strings.Join(names, " -> "))
	if t.size <= maxPictureSize {
		drawBoard(w, t.size, route)
	}
	fmt.Fprintln(w)
}

func squareName(p bfs.Point) string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

// drawBoard numbers the squares of the route from 0. A frame keeps those
// numbers apart from the ones that name the rows and columns.
func drawBoard(w *bufio.Writer, size int, route []bfs.Point) {
	marks := make(map[bfs.Point]string)
	for i, p := range route {
		marks[p] = strconv.Itoa(i)
	}
	fmt.Fprint(w, "    ")
	for col := 0; col < size; col++ {
		fmt.Fprintf(w, "%3d", col)
	}
	fmt.Fprintf(w, "\n   +%s\n", strings.Repeat("---", size))
	for row := 0; row < size; row++ {
		fmt.Fprintf(w, "%2d |", row)
		for col := 0; col < size; col++ {
			mark, ok := marks[bfs.Point{Row: row, Col: col}]
			if !ok {
				mark = "."
			}
			fmt.Fprintf(w, "%3s", mark)
		}
		fmt.Fprintln(w)
	}
}
