package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"
)

func blank(line int) string {
	return fmt.Sprintf("maze: line %d: found a blank cell; write O for an open cell, or else remove the blank", line)
}

func rowOrColumn(line int) string {
	const format = "maze: line %d: found single cells that make only one row or column; give one row a line, without brackets; " +
		"only if that really is the maze, put the size (rows, then columns) first"
	return fmt.Sprintf(format, line)
}

func noO(line int) string {
	const format = "maze: line %d: found single cells and no O; write O for each open cell; " +
		"only if there really is none, put the size (rows, then columns) first and give one row a line"
	return fmt.Sprintf(format, line)
}

func wrongWidth(line, width, first int) string {
	return fmt.Sprintf("maze: line %d: found a row of width %d, expected %d as in the first row", line, width, first)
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

// Under the first refusal of each kind is that input after each step in CHANGELOG.md.
var layoutTests = []readTest{
	{"S,,L\nX,,X\nX,,E\n", "", blank(1)},
	{"S,O,L\nX,O,X\nX,O,E\n", "6\n", ""},
	{"3 2\nS,L\nX,X\nX,E\n", "-1\n", ""},
	{"S,O,,L\nX,X,,E\n", "", blank(1)},
	{"S,O,L\nX,X,E\n", "3\n", ""},
	{"S,,\tL\nX,,\tE\n", "", blank(1)},
	{"S,(,L\nX,E\n", "", blank(1)},
	{"S;L\nX;;E\n", "", blank(2)},
	{"S\t\tL\nX\t\tE\n", "", blank(1)},
	{"S\tO\tL\nX\t\tE\n", "", blank(2)},
	{"S, , L\nX, , E\n", "", blank(1)},
	{`[["S","","L"],["X","","E"]]`, "", blank(1)},
	{"[[S,\n\t\"\",\n\tL]]", "", blank(3)},
	{"S,O,\"\",L,X\nX,X,\"\",O,E\n", "", blank(1)},
	{"| S |   | L |\n| X |   | E |\n", "", blank(1)},
	{"S,,L\nX,X,E\n", "", blank(1)},

	{"S O L X X O E O O\n", "", rowOrColumn(1)},
	{"S O L\nX X O\nE O O\n", "6\n", ""},
	{"1 9 S O L X X O E O O\n", "-1\n", ""},
	{"3 3 S O L X X O E O O\n", "", rowOrColumn(1)},
	{"1 3 S O L X X O E O O\n", "", rowOrColumn(1)},
	{"9 9 S O L X X O E O O\n", "", rowOrColumn(1)},
	{"S\nO\nL\nE\n", "", rowOrColumn(4)},
	{"4 1\nS\nO\nL\nE\n", "3\n", ""},
	{"4\nS\nO\nL\nE\n", "", rowOrColumn(5)},
	{"1\nS O L E\n", "", rowOrColumn(2)},
	{"2 3\nS O L\nX X O\nE O O\n", "", `maze: line 1: found the size "2 3", but the maze is 3x3 (rows, then columns)`},

	// One pair of brackets around several lines.
	{"{S,O,L,\nX,X,E}", "", rowOrColumn(2)},
	{"S,O,L,\nX,X,E", "3\n", ""},
	{"[S O L X X\n O E O O O]\n", "", rowOrColumn(2)},
	{"S O\nL X\nX O\nE O\nO O\n", "-1\n", ""},
	{"2 3 {S,O,L,\nX,X,E}", "", rowOrColumn(2)},
	{"[SOL\nX X O\nE O O]", "", wrongWidth(3, 6, 3)},

	// A string that holds only a part of a row.
	{"\"S O\" \"L\"\n\"X X\" \"E\"\n", "", wrongWidth(1, 1, 2)},
	{"\"S\" \"O\" \"L\"\n\"X\" \"X\" \"E\"\n", "3\n", ""},
	{"S O L\nX X E\n", "3\n", ""},
	{"\"S O L\"\n\"X X E\"\n", "3\n", ""},
	{"\"S O\" \"L X\"\n\"X X\" \"O E\"\n", "-1\n", ""}, // four rows, two on each line
	{"\"S O\",L,X\n\"X X\",O,E\n", "-1\n", ""},
	{"\"S O L X\"\n\"X X O E\"\n", "4\n", ""},

	// Which quote puts a row in a string, and which one ends it.
	{`"S O L" X X O "E O O"`, "6\n", ""}, // the quote that closed the row before
	{`"3 03 S O L" X X O "E O O"`, "6\n", ""},
	{"[\"\nS O L\" X X O \"E O O]", "6\n", ""},
	{`"] S O "L] X X O] E O O`, "6\n", ""},
	{`"SOL X X "O] E O O`, "6\n", ""},
	{"\"\nS O \"L\nX X O\nE O O", "6\n", ""},
	{"\"S\" O \"L\nX X O\nE O O", "6\n", ""}, // only the row's own first quote

	// A semicolon ends no row.
	{"S O L; X X O; E O O", "", rowOrColumn(1)},
	{"S O L;\nX X O;\nE O O", "6\n", ""},

	// A line end inside brackets ends no row. Without the brackets, it does.
	{"[S O\nL X]\n[X X\nO E]", "4\n", ""},
	{"S O\nL X\nX X\nO E", "-1\n", ""},

	{"S,L,\n,X,E\n", "", noO(2)},
	{"S,L,O\nO,X,E\n", "3\n", ""},
	{"2 2\nS,L,\n,X,E\n", "2\n", ""},
	{"2 3\nS,L,\n,X,E\n", "", noO(3)},
	{"2\nS,L,\n,X,E\n", "", noO(3)},
	{`["S  X ", " X  L", "X   E"]`, "", noO(1)},
	{"SL\nX E\n", "", noO(2)},
	{"S L\nXE\n", "", noO(2)},
	{"s l\no e\n", "2\n", ""},
	{"S,,\n,,L\nE,,\n", "", noO(3)}, // it is one column too

	{fromNode, "18\n", ""},
	{"9 3\n" + fromNode, "", `maze: line 1: found the size "9 3", but the maze is 3x9 (rows, then columns)`},
	{"S,O,\"L\",O\nX,X,\"O\",E\n", "4\n", ""},

	// Each thing that ends a row also checks its width.
	{"S O L\nX X\nE O O\n", "", wrongWidth(2, 2, 3)},
	{"[[S,O,L],[X,X],[E,O,O]]", "", wrongWidth(1, 2, 3)},
	{"[\"S O L\", \"X X\",\n\"E O O\"]", "", wrongWidth(1, 2, 3)},
	{"SOL\nX X XXO\nEOO", "", wrongWidth(2, 2, 3)},
	{"S O L\nX X E\nO O", "", wrongWidth(3, 2, 3)},

	// The first fault is the one that is reported.
	{"SOL\nX X EOOO", "", wrongWidth(2, 2, 3)},
	{"SOL\nX X\n\xff", "", wrongWidth(2, 2, 3)},
}

func TestLayout(t *testing.T) {
	for _, test := range layoutTests {
		expectBoth(t, test.input, test.stdout, test.stderr)
	}
}

func TestEveryQuoteEndsARow(t *testing.T) {
	for _, quote := range quotes {
		input := strings.ReplaceAll(`"S O L" "X X O" "E O O"`, `"`, string(quote))
		expectBoth(t, input, "6\n", "")
	}
}

// eachSmallMaze calls try with the cells of many mazes, and with their answers.
func eachSmallMaze(try func(rng *rand.Rand, cells [][]string, answer string)) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 200; i++ {
		rows := randomMaze(rng, 2+rng.Intn(8), 2+rng.Intn(8), 0.25)
		if !strings.Contains(strings.Join(rows, ""), "O") {
			continue // it would need its size
		}
		var cells [][]string
		for _, row := range rows {
			cells = append(cells, strings.Split(row, ""))
		}
		try(rng, cells, fmt.Sprintln(plainSolution(rows)))
	}
}

func TestArraysMayBeWrappedAnywhere(t *testing.T) {
	breaks := []string{"", "", " ", "\n", "\n    ", "\r\n\t\t"}
	eachSmallMaze(func(rng *rand.Rand, cells [][]string, answer string) {
		var spacedRows []string
		for _, row := range cells {
			spacedRows = append(spacedRows, strings.Join(row, " "))
		}
		for _, array := range []interface{}{cells, spacedRows} {
			indented, err := json.MarshalIndent(array, "", "\t")
			if err != nil {
				t.Fatal(err)
			}
			expectBoth(t, string(indented), answer, "")

			var wrapped strings.Builder
			for _, piece := range strings.Split(string(indented), "\n") {
				wrapped.WriteString(strings.TrimSpace(piece))
				wrapped.WriteString(breaks[rng.Intn(len(breaks))])
			}
			expectBoth(t, wrapped.String(), answer, "")
		}
	})
}

func TestAnyCellsMayBeQuoted(t *testing.T) {
	eachSmallMaze(func(rng *rand.Rand, cells [][]string, answer string) {
		var table strings.Builder
		for _, row := range cells {
			for i := range row {
				if rng.Intn(2) == 0 {
					row[i] = `"` + row[i] + `"`
				}
			}
			fmt.Fprintln(&table, strings.Join(row, ","))
		}
		expectBoth(t, table.String(), answer, "")
	})
}

// Someone who is typing hears of a short row as soon as it ends.
func TestBadRowIsReportedAtOnce(t *testing.T) {
	const nextLine = "E O O\n"
	next := strings.NewReader(nextLine)
	got := command.Read(io.MultiReader(strings.NewReader("S O L\nX X\n"), next))
	if got.Stderr != wrongWidth(2, 2, 3)+"\n" || next.Len() != len(nextLine) {
		t.Errorf("got %+v, with %d bytes unread", got, next.Len())
	}
}
