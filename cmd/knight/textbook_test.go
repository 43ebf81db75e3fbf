package main

import (
	"io"
	"strings"
	"testing"

	"gridbfs/cmd/internal/clitest"
)

var plain = clitest.Judge(textbook)

func TestTextbook(t *testing.T) {
	const found = "knight: found "
	for _, test := range []struct{ input, stdout, stderr string }{
		{strings.ReplaceAll(sample, "\n", " \r\n"), answers, ""},
		{"1 010 0 0 09 0", "5\n", ""}, // not octal
		{"0", "", ""},
		{"2  1 0 0 0 0  3 0 0 1 1", "0\n-1\n", ""},

		{"", "", "knight: unexpected EOF"},
		{"2  8 0 0 7 0  8 0 0 7", "5\n", "knight: unexpected EOF"},
		{"\ufeff" + sample, "", found + `"\ufeff3", expected a number from 0 to 1000000000`},
		{"-1", "", found + `"-1", expected a number from 0 to 1000000000`},
		{"1 0 0 0 0 0", "", found + `"0", expected a number from 1 to 300`},
		{"1 301 0 0 0 0", "", found + `"301", expected a number from 1 to 300`},
		{"1 8 a1 0 0 0", "", found + `"a1", expected a number from 0 to 7`},
		{"1 8 0 -1 0 0", "", found + `"-1", expected a number from 0 to 7`},
		{"2  8 0 0 0 8  8 0 0 7 0", "", found + `"8", expected a number from 0 to 7`},
	} {
		plain.Expect(t, test.input, test.stdout, test.stderr)
	}
}

func TestTextbookReportsFailedReadsAndWrites(t *testing.T) {
	for _, input := range []string{"1 80 0 0 7 ", "1 80 0 0 7 1"} {
		if got := plain.Read(clitest.Broken(input)); got != (clitest.Result{Status: 1, Stderr: "knight: broken\n"}) {
			t.Errorf("a failed read after %q gave %+v", input, got)
		}
	}
	if status := textbook(strings.NewReader(sample), clitest.Full{}, io.Discard); status != 1 {
		t.Errorf("a failed write gave status %d", status)
	}
}
