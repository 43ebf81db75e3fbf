package main

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

func blank(line int) string {
	return fmt.Sprintf("maze: line %d: found a blank cell; write O for an open cell, or else remove the blank", line)
}

func rowOrColumn(line, rows, cols int) string {
	const format = `maze: line %d: found single cells that make a %dx%d maze; give one row a line, or else put the size "%d %d" first`
	return fmt.Sprintf(format, line, rows, cols, rows, cols)
}

func wrapped(line int) string {
	return fmt.Sprintf("maze: line %d: found a closing bracket after only some rows, as when long rows are wrapped; give one row a line", line)
}

// fromNode is how Node prints the cells of SOOOOOOOL, XXXXXXXXO and EOOOOOOOO.
const fromNode = `[
  [
    'S', 'O', 'O',
    'O', 'O', 'O',
    'O', 'O', 'L'
  ],
  [
    'X', 'X', 'X',
    'X', 'X', 'X',
    'X', 'X', 'O'
  ],
  [
    'E', 'O', 'O',
    'O', 'O', 'O',
    'O', 'O', 'O'
  ]
]
`

// Under the first refusal of each kind are the steps that mend it, as in CHANGELOG.md.
var layoutTests = []readTest{
	{"S,,L\nX,,X\nX,,E\n", "", blank(1)},
	{"S,O,L\nX,O,X\nX,O,E\n", "6\n", ""},
	{"S,L\nX,X\nX,E\n", "-1\n", ""},
	{"S,,\tL\nX,,\tE\n", "", blank(1)},
	{"S,(,L\nX,E\n", "", blank(1)},
	{"S;L\nX;;E\n", "", blank(2)},
	{"S\t\tL\nX\t\tE\n", "", blank(1)},
	{"S, , L\nX, , E\n", "", blank(1)},
	{`[["S","","L"],["X","","E"]]`, "", blank(1)},
	{"| S |   | L |\n| X |   | E |\n", "", blank(1)},
	{"S,,L\nX,X,E\n", "", blank(1)},

	{`["S O L","X X O","E O O"]`, "", rowOrColumn(1, 1, 9)},
	{"S O L\nX X O\nE O O\n", "6\n", ""},
	{`1 9 ["S O L","X X O","E O O"]`, "-1\n", ""},
	{"S\nO\nL\nE\n", "", rowOrColumn(4, 4, 1)},
	{"4 1\nS\nO\nL\nE\n", "3\n", ""},
	{"4\nS\nO\nL\nE\n", "", rowOrColumn(5, 4, 1)},
	{"1\nS O L E\n", "", rowOrColumn(2, 1, 4)},
	{`3 ["S O L","X X O","E O O"]`, "", rowOrColumn(1, 1, 9)},
	{`3 3 ["S O L","X X O","E O O"]`, "", `maze: line 1: found the size "3 3", but the maze is 1x9 (rows, then columns)`},
	{"S,,\n,,L\nE,,\n", "", rowOrColumn(3, 3, 1)}, // a spreadsheet with no walls

	{fromNode, "", wrapped(5)},
	{"[S,O,O,O,O,O,O,O,L],\n[X,X,X,X,X,X,X,X,O],\n[E,O,O,O,O,O,O,O,O]\n", "18\n", ""},
	{strings.NewReplacer("[", "", "]", "").Replace(fromNode), "-1\n", ""},
	{"9 3\n" + fromNode, "", wrapped(6)},
	{"{{S,O,\nO,L},\n{X,X,\nX,O},\n{E,O,\nO,O}}", "", wrapped(2)},
	{"(S O L)\nX X O\nE O O", "", wrapped(2)},
	{"[[S,O,O,\nO,L\n],[X,X,X,\nX,E\n]]", "", wrapped(2)}, // the wrap is also why the widths differ
	// These brackets come between all the rows of single cells, or between none.
	{"[\n[\nS,O,L\n],\n[\nX,X,O\n],\n[\nE,O,O\n]\n]\n", "6\n", ""},
	{"[S,O,L,\nX,X,O,\nE,O,O] 6", "6\n", ""},
	{"[3 3]\nS O L\nX X O\nE O O", "6\n", ""},
	{"[SOL]\nX X O\nE O O", "6\n", ""},
	{"S O L\nX X O]\nEOO", "6\n", ""},
}

func TestLayout(t *testing.T) {
	for _, test := range layoutTests {
		command.Expect(t, test.input, test.stdout, test.stderr)
	}
}

// A JSON tool that indents an array of arrays puts one cell on each line.
func TestIndentedJSONIsRefused(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 200; i++ {
		rows := randomMaze(rng, 2+rng.Intn(8), 2+rng.Intn(8), 0.25)
		var cells [][]string
		for _, row := range rows {
			cells = append(cells, strings.Split(row, ""))
		}
		indented, err := json.MarshalIndent(cells, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		lastCellOfFirstRow := 2 + len(rows[0]) // after two lines of opening brackets
		command.Expect(t, string(indented), "", wrapped(lastCellOfFirstRow))

		oneRowALine := strings.ReplaceAll(string(indented), "\n    ", "")
		command.Expect(t, oneRowALine, fmt.Sprintln(plainSolution(rows)), "")
	}
}
