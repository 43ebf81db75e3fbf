package main

import (
	"bufio"
	"fmt"

	"gridbfs/bfs"
)

// maxPictureSide is the most rows or columns of a maze that is drawn.
const maxPictureSide = 100

// drawLegs shows the way from S to L and then to E, as far as there is one.
func drawLegs(w *bufio.Writer, m maze) {
	for _, leg := range []string{"SL", "LE"} {
		from := m.find(leg[0])
		route := m.Route(from, m.find(leg[1]))
		fmt.Fprintf(w, "%c -> %c: %s\n", leg[0], leg[1], spell(route))
		if m.Rows <= maxPictureSide && m.Cols <= maxPictureSide {
			drawPicture(w, m, from, route)
		}
		if route == nil {
			return
		}
	}
}

func spell(route []bfs.Point) string {
	if route == nil {
		return "no route"
	}
	letters := make([]byte, len(route)-1)
	for i := range letters {
		letters[i], _ = direction(route[i], route[i+1])
	}
	return string(letters)
}

func direction(from, to bfs.Point) (letter, arrow byte) {
	switch {
	case to.Row < from.Row:
		return 'U', '^'
	case to.Row > from.Row:
		return 'D', 'v'
	case to.Col < from.Col:
		return 'L', '<'
	}
	return 'R', '>'
}

// drawPicture draws walls as # and open cells as dots. Arrows follow the route;
// without one, ~ floods the cells that can be reached.
func drawPicture(w *bufio.Writer, m maze, from bfs.Point, route []bfs.Point) {
	var reached []bool
	if route == nil {
		reached = m.Reachable(from)
	}
	cells := make([]byte, len(m.Open))
	for i, open := range m.Open {
		switch {
		case !open:
			cells[i] = '#'
		case reached != nil && reached[i]:
			cells[i] = '~'
		default:
			cells[i] = '.'
		}
	}
	for i := 1; i < len(route); i++ {
		p := route[i-1]
		_, cells[m.Index(p)] = direction(p, route[i])
	}
	for letter, i := range m.marks {
		cells[i] = letter
	}
	// A space before each cell makes it about as wide as it is tall.
	for row := 0; row < m.Rows; row++ {
		fmt.Fprint(w, " ")
		for _, cell := range cells[row*m.Cols:][:m.Cols] {
			fmt.Fprintf(w, " %c", cell)
		}
		fmt.Fprintln(w)
	}
}
