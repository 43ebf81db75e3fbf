package main

import (
	"fmt"
	"testing"
)

func blank(line int) string {
	return fmt.Sprintf("maze: line %d: found a blank cell; write O for an open cell, or else remove the blank", line)
}

func rowOrColumn(line, rows, cols int) string {
	const format = `maze: line %d: found single cells that make a %dx%d maze; give one row a line, or else put the size "%d %d" first`
	return fmt.Sprintf(format, line, rows, cols, rows, cols)
}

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
}

func TestLayout(t *testing.T) {
	for _, test := range layoutTests {
		command.Expect(t, test.input, test.stdout, test.stderr)
	}
}
