package main

import (
	"io"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

// FuzzRead holds this to the command, on every input of readTests that has an answer.
var pasted = clitest.Judge(judge)

func TestJudgeRefuses(t *testing.T) {
	for input, stdout := range map[string]string{
		"":                        "",
		"Input:\n" + sample:       "",
		"-1":                      "",
		"1 8 0 0 7":               "",
		"1 8.0 0 0 7 0":           "",
		"1 0 0 0 0 0":             "",
		"1 8 -1 0 0 0":            "",
		"1 8 9 0 0 0":             "",
		"1 8 0 9 0 0":             "",
		"1 8 8 0 9 0":             "",
		"2 8 0 0 7 0   8 0 0 0 9": "5\n",
	} {
		t.Run(input, func(t *testing.T) { pasted.ExpectRefusal(t, strings.NewReader(input), stdout) })
	}
	pasted.ExpectRefusal(t, clitest.Broken("1 80 0 0 7 1"), "")
	if status := judge(strings.NewReader(sample), clitest.Full{}, io.Discard); status != 1 {
		t.Errorf("a failed write gave status %d", status)
	}
}
