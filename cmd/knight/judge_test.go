package main

import (
	"io"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

// FuzzRead holds this to the command, on every input of readTests that has an answer.
var pasted = clitest.Judge(judge)

// The command refuses these, but a real judge's data has such a square.
func TestJudgeAnswersOnePastTheEdge(t *testing.T) {
	for input, stdout := range map[string]string{
		"1 8 8 0 0 0": "4\n",
		"1 8 0 8 0 0": "4\n",
		"1 8 0 0 8 0": "4\n",
		"1 8 0 0 0 8": "4\n",

		// On 4x4, (0,0) to (3,3) takes 2. On 5x5, (4,4) to (0,0) takes 4. The last board stays 3x3.
		"3  3 0 0 3 3  4 4 4 0 0  3 0 0 1 1": "2\n4\n-1\n",
	} {
		pasted.Expect(t, input, stdout, "")
	}
}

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
