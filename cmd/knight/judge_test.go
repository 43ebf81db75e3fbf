package main

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

// FuzzRead holds this to the command, on every input that the command accepts.
var pasted = clitest.Judge(judge)

// expectPastedAgrees takes an input that the command accepts, and its answers. If any
// other separator than white space is among the numbers, judge must refuse it there.
func expectPastedAgrees(t *testing.T, input, stdout string) {
	t.Helper()
	numbers := 0
	for _, word := range strings.Fields(strings.TrimPrefix(input, "\ufeff")) {
		if _, err := strconv.Atoi(word); err != nil {
			break
		}
		numbers++
	}
	if cases := strings.Count(stdout, "\n"); numbers == 1+5*cases {
		pasted.Expect(t, input, stdout, "")
		return
	}
	wholeCases := (numbers - 1) / 5
	before := strings.SplitAfter(stdout, "\n")[:wholeCases]
	pasted.ExpectRefusal(t, strings.NewReader(input), strings.Join(before, ""))
}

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

// The step in CHANGELOG.md: join any split number, and then put spaces for the other marks.
func TestJudgeTakesOnlyWhiteSpaceBetweenNumbers(t *testing.T) {
	for _, test := range []struct{ input, mended, stdout string }{
		{"1\n1,000,000\n0 0\n30 50\n", "1\n1000000\n0 0\n30 50\n", "28\n"},
		{"1\n1'000\n(0, 0)\n(30, 50)\n", "1\n1000\n 0  0 \n 30  50 \n", "28\n"},
		{`1; "8"; [0|0] {7,0}`, "1   8    0 0   7 0 ", "5\n"},
		{"1 8 0\u200b0 7 0", "1 8 0 0 7 0", "5\n"},
		{"\u200b1 8 0 0 7 0", " 1 8 0 0 7 0", "5\n"},
		{"1\n\ufeff8 0 0 7 0", "1\n 8 0 0 7 0", "5\n"},
	} {
		pasted.ExpectRefusal(t, strings.NewReader(test.input), "")
		pasted.Expect(t, test.mended, test.stdout, "")
	}
}

func TestJudgeTakesTheLargestInt(t *testing.T) {
	const last = math.MaxInt - 1 // a multiple of 3, and (3,3) takes two moves
	answer := fmt.Sprintln(last / 3 * 2)
	corners := func(size, corner int) string { return fmt.Sprintln(1, size, 0, 0, corner, corner) }
	pasted.Expect(t, corners(math.MaxInt, last), answer, "")
	pasted.Expect(t, corners(last, last), answer, "") // one past the edge

	// No int holds a board that is one larger than this.
	pasted.ExpectRefusal(t, strings.NewReader(corners(math.MaxInt, math.MaxInt)), "")
}

// A judge's data may hold more, or its input may stay open.
func TestBothFilesStopAfterTheLastCase(t *testing.T) {
	for name, program := range map[string]clitest.Command{"judge": pasted, "textbook": plain} {
		for _, rest := range []string{"", "8\n0 0\n1 2\n", "the end, (really)\xff"} {
			if got := program.Read(clitest.Broken(sample + rest)); got != (clitest.Result{Stdout: answers}) {
				t.Errorf("%s gave %+v, with %q after the last case", name, got, rest)
			}
		}
	}
}

// writeCounter is a writer that only counts its calls.
type writeCounter int

func (c *writeCounter) Write(p []byte) (int, error) {
	*c++
	return len(p), nil
}

func TestJudgeBuffersItsOutput(t *testing.T) {
	var writes writeCounter
	if status := judge(strings.NewReader(sample), &writes, io.Discard); status != 0 || writes != 1 {
		t.Errorf("got status %d after %d writes, want 0 after one", status, writes)
	}
}

func TestJudgeRefuses(t *testing.T) {
	for input, stdout := range map[string]string{
		"":                        "",
		"\ufeff":                  "",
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
	pasted.Expect(t, "", "", "knight: unexpected EOF")
	if got := pasted.Read(clitest.Broken("")); got != (clitest.Result{Status: 1, Stderr: "knight: broken\n"}) {
		t.Errorf("a failed first read gave %+v", got)
	}
	if status := judge(strings.NewReader(sample), clitest.Full{}, io.Discard); status != 1 {
		t.Errorf("a failed write gave status %d", status)
	}
}
