package main

import (
	"io"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

var pasted = clitest.Judge(judge)

// expectPastedAgrees fails the test unless judge gives the command's output and status.
// Its message may differ, but must be one line.
func expectPastedAgrees(t *testing.T, input string, want clitest.Result) {
	t.Helper()
	got := pasted.Run(t, input)
	sameLines := strings.Count(got.Stderr, "\n") == strings.Count(want.Stderr, "\n")
	if got.Status != want.Status || got.Stdout != want.Stdout || !sameLines {
		t.Errorf("on %.200q, judge gave %+v, but the command %+v", input, got, want)
	}
}

// expectBoth is command.Expect, and holds judge to the same result.
func expectBoth(t *testing.T, input, stdout, stderr string) {
	t.Helper()
	got := command.Expect(t, input, stdout, stderr)
	expectPastedAgrees(t, input, got)
}

var refusals = []struct{ input, found string }{
	{"", "no rows"},
	{"5 5\n", "no rows"},
	{"1 2 3", "no rows"},
	{"maps = [SLE]", `"maps", expected only S, L, E, O and X`},
	{"SOL\nE0O", `"E0O", expected only S, L, E, O and X`},
	{"SLE\n-", `"-", expected only S, L, E, O and X`},
	{"---\nSLE", `"---", expected only S, L, E, O and X`},
	{"SLE\n---", `"---", expected only S, L, E, O and X`},
	{"SLE\n1-2", `"1-2", expected only S, L, E, O and X`},
	{"SLE\n--1", `"--1", expected only S, L, E, O and X`},
	{"\u017fLE", "\"\u017fLE\", expected only S, L, E, O and X"}, // whose capital is S
	{"S\x00L\x00E\x00", `"S\x00L\x00E\x00", expected only S, L, E, O and X`},
	{"\xff\xfeS\x00L\x00E\x00", "\"\ufffd\ufffd" + `S\x00L\x00E\x00", expected only S, L, E, O and X`},
	{strings.Repeat("O", 30) + ".", `"OOOOOOOOOOOOOOOOOOOO", expected only S, L, E, O and X`},
	{"SOL\nEO", "a row of width 2, expected 3 as in the first row"},
	{"SOL\nE O O O\ntitle", "a row of width 4, expected 3 as in the first row"},
	{"S,,L\nX,,O\nE,,O", "a blank cell; write O for an open cell, or else remove the blank"},
	{"SXL OXE 011", `the number "011", which could be cells typed as digits`},
	{"SXL OXE 000", `the number "000", which could be cells typed as digits`},
	{"000 SXL OXE", `the number "000", which could be cells typed as digits`},
	{"SOL\nOOE\n111", `the number "111", which could be cells typed as digits`},
	{"S X L\nO E 0", `the number "0", which could be cells typed as digits`},
	{"SOL\nXXE\nO 0", `the number "0", which could be cells typed as digits`},
	{"S O 2 L\nX X E", `more input after the number "2"`},
	{"S 0 L\nX 0 E", `more input after the number "0"`},
	{"SLE 2 3", `more input after the number "2"`},
	{"0 0\nS L\nE X", `more input after the number "0"`},
	{"1 1 1\nS X L\nE X O", `more input after the number "1"`},
	{"S L\nE X", "single cells and no O"},
	{"S O L; X X O; E O O", "single cells that make only one row or column"},
	{"4\nS\nO\nL\nE", "single cells that make only one row or column"},
	{"4 3\nSOL\nXXO\nEOO", "a size that disagrees with the rows"},
	{"3 4\nSOL\nXXO\nEOO", "a size that disagrees with the rows"},
	{"-1 SLE", "a size that disagrees with the rows"},
	{"SOL\nXXO", "E 0 times, expected it once"},
	{"SOL\nOlE", "L 2 times, expected it once"},
	{"SOL\nOOE\n\nSLX\nEXX", "S 2 times, expected it once"},
}

func TestJudgeNamesTheCause(t *testing.T) {
	for _, test := range refusals {
		pasted.Expect(t, test.input, "", "maze: found "+test.found)
	}
}

func TestJudgeReportsFailedReadsAndWrites(t *testing.T) {
	pasted.ExpectRefusal(t, clitest.Broken("SLE\n"), "")
	if status := judge(strings.NewReader("SLE"), clitest.Full{}, io.Discard); status != 1 {
		t.Errorf("a failed write gave status %d", status)
	}
}
