package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

var command = clitest.Command(run)

// Each of these is the maze SOL, XXO, EOO, whose answer is 6.
var spellings = []string{
	"SOL\nXXO\nEOO\n",
	"\ufeffSOL\r\nXXO\r\nEOO",
	"sol\rxXo\reOo\r",
	"  SOL \n\n\tXXO\n\nEOO\n\n",
	"SOL XXO EOO",
	`["SOL","XXO","EOO"]`,
	"[“SOL”,\u00a0‘XXO’,\u200b`EOO`]",
	"{\n\t\"SOL\",\n\t\"XXO\",\n\t\"EOO\",\n};\n",
	"S O L\nX X O\rE O O",
	"[['S','O','L'],{'X','X','O'},('E','O','O')]",
	"(S O L) (X X O) (E O O)",
	"S,O,L],\n[X,X,O],\n[E,O,O]]",
	"[\n[\nS,O,L\n],\n[\nX,X,O\n],\n[\nE,O,O\n]\n]\n",
	"[\n\t'S O L',\n\t'X X O',\n\t'E O O'\n]\n",
	"\"S\",\"O\",\"L\"\n\"X\",\"X\",\"O\"\n\"E\",\"O\",\"O\"\n",
	"\"S O L\"\nX,X,\"O\"\nE O O",
	"\"S O L\nX X O\nE O O\"",
	"[3 3]\nS O L\nX X O\nE O O",
	"[SOL]\nX X O\nE O O",
	"S O L\nX X O]\nEOO",
	"S O L XXO E O O",
	"S, O, L,,\r\nX, X, O,,\r\n,,,,\r\nE, O, O,,\r\n",
	"\t\tS,\tO,\tL\n\t\tX,\tX,\tO\n\t\tE,\tO,\tO\n",
	"SOL,,XXO,,EOO",
	"03 003 SOL XXO EOO 0",
	"S O L\nX X O\nE O O 60",
	"3 3\nSOL\nXXO\nEOO\n",
	"3\n3\nSOL\nXXO\nEOO\n",
	"3 SOL XXO EOO",
	"SOL\nXXO\nEOO\n6\n",
	"S O L\r\nX X O\r\nE O O\r\n\r\n1000",
	"SOL\nXXO\nEOO 100\n",
	"| [\"SOL\",\"XXO\",\"EOO\"] | -1 |\n",
	"S O L\nX X O\n[E O O] 99999999999999999999",
	"[[S,O,\nL],[X,\nX,O],\n[E,O,O]]",
	"{S,O,\r\nL}\r\n{X,X,\r\nO}\r\n{E,O,\r\nO}",
	"(S O\rL) (X X\rO) E O O",
	"S,O,L],\n[X,X,\nO],\n[E,O,O]]",
	"[[S,O,L],X,X,\nO]\nE O O",
	"[[S,\n\t\tO,\n\t\tL],\n\t[X,\r\t\tX,\r\t\tO],\n\t[E,O,O]]",
	`["S O L","X X O","E O O"]`,
	`["S,O,L,", ",X,X,O", " E O O "]`,
	`'["S O L","X X O","E O O"]'`, // cmd.exe's echo keeps the outer quotes
	"['S O L' 'X X O'\n 'E O O']",
	"[\"S O\nL\", \"X X O\", \"E O O\"]",
	`"S O L" X X O "EOO"`,
}

func notARow(line int, word, char string) string {
	const format = "maze: line %d: found %s, where %s is not S, L, E, O or X; " +
		"give only the rows of one maze, with the letter O for an open cell and X for a wall"
	return fmt.Sprintf(format, line, word, char)
}

func missing(line int, letters string) string {
	return fmt.Sprintf("maze: line %d: found %s in the maze, expected one each of S, L and E", line, letters)
}

type readTest struct{ input, stdout, stderr string }

var readTests = []readTest{
	{"2 3\nSLX\nEXX\n", "3\n", ""},
	{"SOLE", "3\n", ""},
	{"SX\nXL\nXE\n-1\n", "-1\n", ""}, // as wide as a row, but no row has a minus sign

	// A size may end in 0, and the result may hold any digit.
	{"1 10 SLEOOOOOOO 1234567890", "2\n", ""},

	// Under a maze that lacks a letter is that maze after the step in CHANGELOG.md.
	{"SOL\nXXO\n", "", missing(2, "no E")},
	{"SOL\nXXO\nEOO\n", "6\n", ""},
	{"SOO\nOOE\n", "", missing(2, "no L")},
	{"SOL\nOOE\n", "3\n", ""},
	{"S O\nX E\n", "", missing(2, "no L")},
	{"LO\n", "", missing(1, "no S and no E")},

	// The same for two mazes, a size that disagrees, and a number that could be cells.
	{"SOL\nOOE\n\nSLX\nEXX\n", "", "maze: line 4: found a second S, after the one on line 1; give only one maze"},
	{"SLX\nEXX\n", "3\n", ""},
	{"4 3\nSOL\nXXO\nEOO\n", "", `maze: line 1: found the size "4 3", but the maze is 3x3 (rows, then columns)`},
	{"4 3\nSOL\nXXO\nOOO\nEOO\n", "7\n", ""},
	{"3 3\nSOL\nXXO\nEOO\n", "6\n", ""},
	{"SXL\nOXE\n111\n", "", notARow(3, `"111"`, "U+0031 '1'")},
	{"SXL\nOXE\nOOO\n", "7\n", ""},
	{"SXL\nOXE\n", "-1\n", ""},

	{" \n[]\n", "", "maze: line 1: found no rows, expected a maze of S, L, E, O and X"},
	{"\n5 5\n", "", "maze: line 2: found no rows, expected a maze of S, L, E, O and X"},
	{"SOL\nEOO\n\nOlO\n", "", "maze: line 4: found a second L, after the one on line 1; give only one maze"},
	{"SOL\r\nEO\r\nOOO", "", wrongWidth(2, 2, 3)},
	{"SOL\nE O O O\n\ntitle", "", wrongWidth(2, 4, 3)},
	{"3 2\nSLX\nEXX\n", "", `maze: line 1: found the size "3 2", but the maze is 2x3 (rows, then columns)`},
	{"2 99999999999\nSLX\nEXX\n", "", `maze: line 1: found the size "2 99999999999", but the maze is 2x3 (rows, then columns)`},
	{"maps = [SLE]", "", notARow(1, `"maps"`, "U+006D 'm'")},
	{"SLE\nxx0", "", notARow(2, `"xx0"`, "U+0030 '0'")},
	{"SLEOXsleox0", "", notARow(1, `"SLEOXsleox0"`, "U+0030 '0'")},
	{"SLE\nS0", "", notARow(2, `"S0"`, "U+0030 '0'")},
	{"SLE\nO\u041eO", "", notARow(2, "\"O\u041eO\"", "U+041E '\u041e'")},
	{"SLE\nO ## O", "", notARow(2, `"##"`, "U+0023 '#'")},
	{strings.Repeat("O", 30) + ".", "", notARow(1, `"OOOOOOOOOOOOOOOOOOOO"...`, "U+002E '.'")},
	{`["SXL","OXE","000"]`, "", notARow(1, `"000"`, "U+0030 '0'")},
	{`["000","SXL","OXE"]`, "", notARow(1, `"000"`, "U+0030 '0'")},
	{"SXL OXE 011", "", notARow(1, `"011"`, "U+0030 '0'")},
	{"S X L\nO E 0", "", notARow(2, `"0"`, "U+0030 '0'")},
	{"1 3 7\nSLE", "", notARow(1, `"7"`, "U+0037 '7'")},
	{"SOL\nOOE\n111\n", "", notARow(3, `"111"`, "U+0031 '1'")},
	{"SOL\nOOE\n1 1 1\n", "", notARow(3, `"1"`, "U+0031 '1'")},
	{"SOL\nOOE\n03\n", "", notARow(3, `"03"`, "U+0030 '0'")},
	{"SOL\n3\nOOE\n", "", notARow(2, `"3"`, "U+0033 '3'")},
	{"0 0 0\nS X L\nE X O", "", notARow(1, `"0"`, "U+0030 '0'")},
	{"SLE 2\nOOO\n", "", notARow(1, `"2"`, "U+0032 '2'")},
	{"SLE 2 3", "", notARow(1, `"2"`, "U+0032 '2'")},
	{"\xff\xfeS\x00", "", "maze: line 1: found the byte 0xFF, expected UTF-8 text; save the file as UTF-8"},
	{"SLE\nO \x93O", "", "maze: line 2: found the byte 0x93, expected UTF-8 text; save the file as UTF-8"},
}

func TestGoldens(t *testing.T) {
	command.ExpectGoldens(t, "../../testdata/maze")
	pasted.ExpectGoldens(t, "../../testdata/maze")
}

func TestRead(t *testing.T) {
	for _, input := range spellings {
		expectBoth(t, input, "6\n", "")
	}
	for _, test := range readTests {
		expectBoth(t, test.input, test.stdout, test.stderr)
	}
}

func TestStrict(t *testing.T) {
	open := func(rows, cols int) string {
		return "SLE" + strings.Repeat(strings.Repeat("O", cols)+"\n", rows)[3:]
	}
	command.Expect(t, open(5, 100), "2\n", "", "-strict")
	command.Expect(t, open(100, 5), "2\n", "", "-strict")
	command.Expect(t, strings.Replace(open(5, 5), "L", "O", 1), "", missing(5, "no L"), "-strict")
	command.Expect(t, "S,,L", "", blank(1), "-strict")
	command.Expect(t, "2 2\nS L\nO E\n", "", "maze: line 3: found a 2x2 maze, expected 5 to 100 rows and columns", "-strict")
	for _, size := range [][2]int{{4, 5}, {5, 4}, {101, 5}, {5, 101}} {
		want := fmt.Sprintf("maze: line %d: found a %[1]dx%d maze, expected 5 to 100 rows and columns", size[0], size[1])
		command.Expect(t, open(size[0], size[1]), "", want, "-strict")
	}
}

// The null device is a character device, and so passes for a terminal.
func TestPromptSaysHowToEndTheInput(t *testing.T) {
	if got := command.Read(nil, os.DevNull); !strings.HasPrefix(got.Stderr, "maze: type the rows, then Ctrl-D") {
		t.Errorf("got %+v", got)
	}
}

func TestHelpExample(t *testing.T) {
	parts := strings.Split(help, "\n\n")
	command.Expect(t, parts[1], strings.Trim(parts[2], "gives .\n")+"\n", "")
}

func TestLimitAndFailedRead(t *testing.T) {
	row := strings.Repeat("O", 5000) + "\n"
	largest := "SE" + strings.Repeat(row, 5000)[2:5000*len(row)-2] + "L"
	const tooMany = "found more cells than the limit of 25000000\n"
	for _, test := range []struct {
		input io.Reader
		want  clitest.Result
	}{
		{strings.NewReader(largest), clitest.Result{Stdout: fmt.Sprintln(9998 + 9997)}},
		{strings.NewReader(largest + "\nO"), clitest.Result{Status: 1, Stderr: "maze: line 5001: " + tooMany}},
		{strings.NewReader(largest + "\nO."), clitest.Result{Status: 1, Stderr: notARow(5001, `"O."`, "U+002E '.'") + "\n"}},
		{clitest.Endless("X"), clitest.Result{Status: 1, Stderr: "maze: line 1: " + tooMany}},
		{clitest.Broken("SLE\n"), clitest.Result{Status: 1, Stderr: "maze: line 2: broken\n"}},
	} {
		if got := command.Read(test.input); got != test.want {
			t.Errorf("got %+v, want %+v", got, test.want)
		}
	}
}
