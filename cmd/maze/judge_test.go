package main

import (
	"io"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

// TestRead holds this to the command on every spelling, and FuzzRead on any input
// that has no opening bracket or quote.
var pasted = clitest.Judge(judge)

func TestJudgeRefuses(t *testing.T) {
	for _, input := range []string{
		"",
		"5 5\n",
		"maps = [SLE]",
		"SOL\nEO",
		"SOL\nE O O O",
		"SOL\nE0O",
		"S 0 L\nX 0 E",
		"SXL OXE 000",
		"000 SXL OXE",
		"SLE 2 3",
		"SXL OXE 011",
		"0 0 0\nS X L\nE X O",
		"0 0\nS L\nE X",
		"1 1 1\nS X L\nE X O",
		"1 2 3",
		"---\nSLE",
		"SLE\n---",
		"SLE\n1-2",
		"SLE\n--1",
		"\u017fLE", // whose capital is S
		"\xff\xfeS\x00L\x00E\x00",
	} {
		t.Run(input, func(t *testing.T) { pasted.ExpectRefusal(t, strings.NewReader(input), "") })
	}
	pasted.ExpectRefusal(t, clitest.Broken("SLE\n"), "")
	if status := judge(strings.NewReader("SLE"), clitest.Full{}, io.Discard); status != 1 {
		t.Errorf("a failed write gave status %d", status)
	}
}
