package runner

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// compare gives the verdict on a finished run's output, and the reason for it.
func compare(got, want []byte, loose bool) (Verdict, string) {
	detail := diff(got, want, loose)
	if detail == "" {
		return Accepted, ""
	}
	if !loose && diff(got, want, true) == "" {
		detail += "\nonly white space differs, which -loose accepts"
	}
	if endsWith(lines(got, true), lines(withoutMark(want), true)) {
		detail += "\nit ends as expected; if the other lines are debug prints or test calls, remove them"
	}
	return WrongAnswer, detail
}

// endsWith reports whether got is want with more lines before it.
func endsWith(got, want []string) bool {
	extra := len(got) - len(want)
	return len(want) > 0 && extra > 0 && strings.Join(got[extra:], "\n") == strings.Join(want, "\n")
}

// diff describes the first line on which got and want differ, or returns "".
func diff(got, want []byte, loose bool) string {
	a, b := lines(got, loose), lines(want, loose)
	for i := 0; i < len(a) || i < len(b); i++ {
		if i >= len(a) || i >= len(b) || a[i] != b[i] {
			return fmt.Sprintf("line %d: got %s, want %s", i+1, show(a, b, i), show(b, a, i))
		}
	}
	return ""
}

// lines splits output into lines, which keep their ends unless loose is set.
func lines(output []byte, loose bool) []string {
	var all []string
	if loose {
		all = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(output)), "\n")
		for i := range all {
			all[i] = strings.TrimRightFunc(all[i], unicode.IsSpace)
		}
	} else {
		all = strings.SplitAfter(string(output), "\n")
	}
	for len(all) > 0 && all[len(all)-1] == "" {
		all = all[:len(all)-1]
	}
	return all
}

// nearby is how many characters show keeps on each side of a difference.
const nearby = 40

// show quotes line i, so that white space can be seen. A long line is cut down
// to the part around where it first differs from the other output's.
func show(lines, other []string, i int) string {
	if i >= len(lines) {
		return "the end of the output"
	}
	line, at := lines[i], 0
	if i < len(other) {
		at = firstDifference(line, other[i])
	}
	before, after := lastChars(line[:at], nearby), firstChars(line[at:], nearby)
	shown := strconv.Quote(before + after)
	if before != line[:at] {
		shown = "..." + shown
	}
	if after != line[at:] {
		shown += "..."
	}
	return shown
}

// firstDifference returns the index of the first character of a that b does not share.
func firstDifference(a, b string) int {
	for at := range a {
		if firstChars(a[at:], 1) != firstChars(b[at:], 1) {
			return at
		}
	}
	return len(a)
}
