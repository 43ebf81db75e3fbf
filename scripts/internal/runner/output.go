package runner

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A head keeps the start of what is written to it, and calls stop on more.
type head struct {
	data       []byte
	limit      int
	stop       func()
	overflowed bool
}

func (h *head) Write(p []byte) (int, error) {
	if h.data = append(h.data, p...); len(h.data) > h.limit {
		h.data, h.overflowed = h.data[:h.limit], true
		h.stop()
	}
	return len(p), nil
}

// An excerpt keeps both ends of standard error. Java names the cause of a crash
// before its frames, and Python after them.
type excerpt struct{ text string }

const (
	endChars = 1000                   // how much of each end is shown
	endBytes = endChars * utf8.UTFMax // enough to hold that, in any language
)

func (e *excerpt) Write(p []byte) (int, error) {
	// Blank lines at the start are dropped, or they could be all that String keeps of it.
	e.text = strings.TrimLeftFunc(e.text+string(p), unicode.IsSpace)
	if len(e.text) > 3*endBytes {
		e.text = e.text[:2*endBytes] + e.text[len(e.text)-endBytes:]
	}
	return len(p), nil
}

// String returns the text, safe to print. A long one loses its middle, and also the
// part of a line on either side of the gap, unless nothing else is left on that side.
func (e *excerpt) String() string {
	text := e.text
	// A middle that is only a line end is kept, or "..." would stand for no text.
	if utf8.RuneCountInString(text) > 2*endChars+len("\r\n") {
		start, end := firstChars(text, endChars), strings.TrimSpace(lastChars(text, endChars))
		if i := strings.LastIndex(start, "\n"); i > 0 {
			start = start[:i]
		}
		text = start + "\n...\n" + end[strings.Index(end, "\n")+1:]
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return escape(strings.TrimSpace(text))
}
