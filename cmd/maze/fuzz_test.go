package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const (
	openers = "[{("
	closers = "]})"
	quotes  = "\"'`“”‘’"
)

// unwrap turns each line end inside brackets into a space.
func unwrap(text string) string {
	depth := 0
	return strings.Map(func(c rune) rune {
		switch {
		case strings.ContainsRune(openers, c):
			depth++
		case strings.ContainsRune(closers, c) && depth > 0:
			depth--
		case strings.ContainsRune("\r\n", c) && depth > 0:
			return ' '
		}
		return c
	}, text)
}

// firstRowPattern finds the first row of an unwrapped maze in capitals.
func firstRowPattern() *regexp.Regexp {
	const (
		cell      = `[A-Z]\b`
		gap       = `[^A-Z\r\n\]})]`
		bareGap   = `[^A-Z\r\n\]})` + quotes + `]`
		word      = `[A-Z]{2,}`
		oneString = `[` + quotes + `]` + bareGap + `*` + cell + `(?:` + bareGap + `+` + cell + `)+`
		cells     = cell + `(?:` + gap + `+` + cell + `)*`
	)
	return regexp.MustCompile(word + "|" + oneString + "|" + cells)
}

// FuzzRead checks that judge answers and refuses as the command does. It also checks
// that accepted input means what its letters alone do, in rows as wide as its first.
func FuzzRead(f *testing.F) {
	for _, input := range spellings {
		f.Add(input)
	}
	for _, test := range append(readTests, layoutTests...) {
		f.Add(test.input)
	}
	for _, test := range refusals {
		f.Add(test.input)
	}
	firstRow := firstRowPattern()
	notLetters := regexp.MustCompile(`[^A-Z]`)
	tooManyDigits := regexp.MustCompile(`[0-9]{21}`) // a limit that only the command has
	f.Fuzz(func(t *testing.T, input string) {
		got := command.Run(t, input)
		if !tooManyDigits.MatchString(input) {
			expectPastedAgrees(t, input, got)
		}
		if got.Status != 0 {
			return
		}
		upper := strings.ToUpper(unwrap(input))
		cols := len(notLetters.ReplaceAllString(firstRow.FindString(upper), ""))
		rows := splitRows([]byte(notLetters.ReplaceAllString(upper, "")), cols)
		clean := command.Run(t, fmt.Sprintln(len(rows), cols)+strings.Join(rows, "\n"))
		want := fmt.Sprintln(plainSolution(rows))
		if got.Stdout != want || clean.Stdout != want {
			t.Errorf("%q gave %+v and its clean form %+v, want %s", input, got, clean, want)
		}
	})
}
