package runner

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
)

// maxTidyBytes is the size of the largest input that is tidied. Tidying takes memory,
// and on Linux this tool's own memory counts towards the peak of every later run.
const maxTidyBytes = 64 << 10

// explainWhiteSpace names the input of a failed case, if p passes on a tidy copy of it.
// That run changes no verdict.
func (p *Program) explainWhiteSpace(ctx context.Context, w io.Writer, first Result, path string, input, want []byte) {
	if len(input) > maxTidyBytes {
		return
	}
	if first.Verdict == WrongAnswer && diff(first.Stdout, want, true) == "" {
		return // the loose comparison below would pass, whatever the input's white space
	}
	tidied := tidy(input)
	if bytes.Equal(tidied, input) {
		return
	}
	// This is a new Program, so that its run stays out of p's summary.
	again := Program{
		Args:    p.Args,
		Timeout: p.Timeout / 2, // or a program that is only just too slow could pass by luck
		Loose:   true,          // one editor usually saved both files
	}
	if second, err := again.Judge(ctx, tidied, want); err == nil && second.Verdict == Accepted {
		fmt.Fprintf(w, "    the program passed on a tidy copy of %q\n", path)
		fmt.Fprintln(w, `    look in that file for CRLF, blank lines, extra white space, odd spaces such as \u00a0, or no final line end`)
		fmt.Fprintln(w, "    or else the program's result varies from run to run")
	}
}

// tidy returns each line that has words, with one space between them and "\n" after.
// A byte order mark is not white space, so it stays.
func tidy(input []byte) []byte {
	var tidied []byte
	for _, line := range lines(input, true) {
		if words := strings.Fields(line); len(words) > 0 {
			tidied = append(tidied, strings.Join(words, " ")+"\n"...)
		}
	}
	return tidied
}
