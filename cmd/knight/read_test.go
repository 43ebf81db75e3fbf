package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/clitest"
)

var command = clitest.Command(run)

// The judge's sample.
const sample, answers = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", "5\n28\n0\n"

const wholeNumber = ", as a whole number up to 1000000000"

// leftOver is the error for a word after the last of so many cases.
func leftOver(place, word string, cases int) string {
	const format = "knight: %s: found %q, expected no more input, since the number of cases is %d; " +
		"check that number, and that no number has a comma or space inside, or else remove what follows the last case"
	return fmt.Sprintf(format, place, word, cases)
}

func offBoard(line int, square string) string {
	return fmt.Sprintf("knight: line %d: case 1 of 1: square %s is off the 8x8 board; squares count from 0", line, square)
}

var readTests = []struct{ input, stdout, stderr string }{
	{sample, answers, ""},
	{"\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), answers, ""},
	{strings.ReplaceAll(sample, "\n", "\r"), answers, ""},
	{strings.ReplaceAll(sample, "\n", "\u00a0"), answers, ""},
	{strings.ReplaceAll(sample, "\n", "\t\n\n"), answers, ""},
	{"1; 008; (0, -0), [7, 0]", "5\n", ""},
	{"2\n8 0 0 7 0\n8 0,0 1,2\n", "5\n1\n", ""},
	{"1 8 0 0 7 0 ]", "5\n", ""},
	{"1 010 0 0 09 0", "5\n", ""}, // not octal
	{"0\n", "", ""},
	{"2\n1\n0 0\n0 0\n3\n0 0\n1 1\n", "0\n-1\n", ""},
	{"1\n1000000000\n0 0\n999999999 999999999\n", "666666666\n", ""},

	{"", "", "knight: line 1: found the end of the input, expected the number of cases" + wholeNumber},
	{"Input:\n" + sample, "", `knight: line 1: found "Input:", expected the number of cases` + wholeNumber},
	{"-1\n", "", "knight: line 1: found -1, expected the number of cases, from 0 to 1000000000"},
	{"1000000001\n", "", `knight: line 1: found "1000000001", expected the number of cases` + wholeNumber},
	{"2\n8\n0 0\n7 0\n8\n0 0\n\n", "5\n", "knight: line 6: case 2 of 2: found the end of the input, expected a target row" + wholeNumber},
	{"1\n8.0\n", "", `knight: line 2: case 1 of 1: found "8.0", expected a board size` + wholeNumber},
	{"1\n0\n0 0\nx\n", "", "knight: line 2: case 1 of 1: found 0, expected a board size from 1 to 1000000000"},
	{"1\r8\r0 a1\r", "", `knight: line 3: case 1 of 1: found "a1", expected a start column` + wholeNumber},
	{"1\n8\n" + strings.Repeat("9", 500), "", `knight: line 3: case 1 of 1: found "99999999999999999999"..., expected a start row` + wholeNumber},
	{"\xff\xfe1\x00", "", "knight: line 1: found the byte 0xFF, expected UTF-8 text; save the file as UTF-8"},
	{"1\n8\n0\xa00\n", "", "knight: line 3: case 1 of 1: found the byte 0xA0, expected UTF-8 text; save the file as UTF-8"},
	{sample + "\xff", answers, "knight: line 11: found the byte 0xFF, expected UTF-8 text; save the file as UTF-8"},

	// The message gives the line of the first coordinate that is off the board.
	{"1\n8\n8\n0\n0\n0\n", "", offBoard(3, "(8, 0)")},
	{"1\n8\n0\n8\n0\n0\n", "", offBoard(4, "(0, 8)")},
	{"1\n8\n0\n0\n8\n0\n", "", offBoard(5, "(8, 0)")},
	{"1\n8\n0\n0\n0\n8\n", "", offBoard(6, "(0, 8)")},
	{"1\n8\n9\n0\n0 0\n", "", offBoard(3, "(9, 0)")},
	{"1\n8\n0 0\n0\n-1\n", "", offBoard(5, "(0, -1)")},
	{"1\n8\n0 0\n8\n-1\n", "", offBoard(4, "(8, -1)")},
	{"1\n8\n8 0\n9 0\n", "", offBoard(3, "(8, 0)")},

	// A square one past the edge, and then each way to mend it.
	{"1 4 1 1 1 4", "", "knight: line 1: case 1 of 1: square (1, 4) is off the 4x4 board; squares count from 0"},
	{"1 4 0 0 0 3", "5\n", ""},
	{"1 5 1 1 1 4", "3\n", ""},
	{"1 8 0 0 8 0", "", offBoard(1, "(8, 0)")},
	{"1 9 0 0 8 0", "4\n", ""},

	// Input after the last case. Under each kind is that input after the step in CHANGELOG.md.
	{"1\n1 000 000\n0 0\n5 5\n", "0\n", leftOver("line 4", "5", 1)},
	{"1\n1,000,000\n0 0\n5 5\n", "0\n", leftOver("line 4", "5", 1)},
	{"1\n1'000'000\n0 0\n5 5\n", "0\n", leftOver("line 4", "5", 1)},
	{"1\n1000000\n0 0\n5 5\n", "4\n", ""},
	{"1\r8 0 0 7 0\r8 0 0 1 2\r", "5\n", leftOver("line 3", "8", 1)},
	{"2\r8 0 0 7 0\r8 0 0 1 2\r", "5\n1\n", ""},
	{"1\n8\n0 0\n0 0\n7 0\n", "0\n", leftOver("line 5", "7", 1)},
	{"1\n8\n0 0\n7 0\n", "5\n", ""},
	{sample + "\n" + answers, answers, leftOver("line 12", "5", 3)},
	{sample + "\n", answers, ""},

	// On the last case's own line, it also keeps that case from being answered.
	{"1\n2000\n0 0\n1,000 5\n", "", leftOver("line 4: case 1 of 1", "5", 1)},
	{"2\n8 0 0 7 0\n8 0 0 1 2 end\n", "5\n", leftOver("line 3: case 2 of 2", "end", 2)},
	{"0 8\n", "", leftOver("line 1", "8", 0)},
}

func TestGoldens(t *testing.T) {
	command.ExpectGoldens(t, "../../testdata/knight")
	pasted.ExpectGoldens(t, "../../testdata/knight")
	plain.ExpectGoldens(t, "../../testdata/knight")
}

func TestRead(t *testing.T) {
	for _, test := range readTests {
		command.Expect(t, test.input, test.stdout, test.stderr)
	}
}

func TestStrict(t *testing.T) {
	for _, test := range []struct{ input, stdout, stderr string }{
		{"2 4 (0,0) (1,2) 300 (0,0) (2,1)", "1\n1\n", ""},
		{"1\n3\n0 0\n1 2\n", "", "knight: line 2: case 1 of 1: found 3, expected a board size from 4 to 300"},
		{"1\n301\n0 0\n1 2\n", "", "knight: line 2: case 1 of 1: found 301, expected a board size from 4 to 300"},
		{"1\n8\n0 0\n1 8\n", "", offBoard(4, "(1, 8)")},
		{sample + "8\n", answers, leftOver("line 11", "8", 3)},
	} {
		command.Expect(t, test.input, test.stdout, test.stderr, "-strict")
	}
}

func TestHelpExample(t *testing.T) {
	parts := strings.Split(help, "\n\n")
	command.Expect(t, parts[1], strings.Trim(parts[2], "gives .\n")+"\n", "")
}

func TestEndlessInputIsCutShort(t *testing.T) {
	if got := command.Read(clitest.Endless("1")); got.Status != 1 {
		t.Errorf("one endless word gave %+v", got)
	}
}

func TestFailedWriteStopsTheRun(t *testing.T) {
	input := strings.NewReader("200000\n" + strings.Repeat("8 0 0 1 2\n", 200_000))
	if status := run(nil, input, clitest.Full{}, io.Discard); status != 1 || input.Len() == 0 {
		t.Errorf("got status %d with %d bytes unread, want 1 before the end", status, input.Len())
	}
}

// typist gives a line a read, and records what was on the screen before each.
type typist struct {
	lines, saw []string
	screen     strings.Builder
}

func (t *typist) Read(p []byte) (int, error) {
	t.saw = append(t.saw, t.screen.String())
	if len(t.saw) > len(t.lines) {
		return 0, errors.New("kept the user waiting")
	}
	return copy(p, t.lines[len(t.saw)-1]), nil
}

func TestTerminal(t *testing.T) {
	user := &typist{lines: []string{"2\n", "8 0 0 7 0\n", "8 0 0\n", "1 2\n"}}
	job := cli.NewJob(user, &user.screen)
	job.Terminal = true
	err := solve(job, false)
	if got, want := fmt.Sprintf("%q %q", user.saw, &user.screen), `["" "" "5\n" "5\n"] "5\n1\n"`; got != want || err != nil {
		t.Errorf("the user saw %s and %v, want %s", got, err, want)
	}
}

func TestOpenPipeShowsTheAnswers(t *testing.T) {
	user := &typist{lines: []string{"2\n", "8 0 0 7 0\n", "8 0 0 1 2\n", "8\n"}}
	var stderr strings.Builder
	status := run(nil, user, &user.screen, &stderr)
	if got, want := fmt.Sprintf("%q", user.saw), `["" "" "" "5\n1\n"]`; got != want {
		t.Errorf("the user saw %s, want %s", got, want)
	}
	if want := leftOver("line 4", "8", 2) + "\n"; status != 1 || stderr.String() != want {
		t.Errorf("got %d and %q, want 1 and %q", status, &stderr, want)
	}
}

func TestFailedWriteDoesNotWaitForThePipe(t *testing.T) {
	user := &typist{lines: []string{"1 8 0 0 7 0\n"}}
	if status := run(nil, user, clitest.Full{}, io.Discard); status != 1 || len(user.saw) != 1 {
		t.Errorf("got status %d after %d reads, want 1 after one", status, len(user.saw))
	}
}

func TestFailedRead(t *testing.T) {
	got := command.Read(clitest.Broken("1\n80\n0 0\n7 1"))
	if want := (clitest.Result{Status: 1, Stderr: "knight: line 4: case 1 of 1: broken\n"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNoAllocationPerCase(t *testing.T) {
	input := randomCases(20000)
	// A few dozen searches, each made once, account for all of them.
	if n := testing.AllocsPerRun(1, func() { run(nil, strings.NewReader(input), io.Discard, io.Discard) }); n > 2000 {
		t.Errorf("%v allocations for 20,000 cases", n)
	}
}

// FuzzRead checks that accepted input means what its numbers alone do, and that
// judge gives the same answers, up to the first word that is not just a number.
func FuzzRead(f *testing.F) {
	for _, test := range readTests {
		f.Add(test.input)
	}
	digits := regexp.MustCompile(`-?[0-9]+`)
	f.Fuzz(func(t *testing.T, input string) {
		got := command.Run(t, input)
		if got.Status != 0 {
			return
		}
		expectPastedAgrees(t, input, got.Stdout)
		var clean strings.Builder
		for _, word := range digits.FindAllString(input, -1) {
			n, err := strconv.Atoi(word)
			if err != nil {
				t.Fatalf("%q was accepted: %v", input, err)
			}
			fmt.Fprintln(&clean, n)
		}
		if want := command.Run(t, clean.String()); want.Status != 0 || got.Stdout != want.Stdout {
			t.Errorf("%q gave %+v, but %q gave %+v", input, got, &clean, want)
		}
	})
}
