package runner

import "strings"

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

// A tail keeps the end of standard error, where a traceback follows any debugging.
type tail struct{ text string }

func (t *tail) Write(p []byte) (int, error) {
	const keep = 2000
	if t.text += string(p); len(t.text) > keep {
		t.text = "..." + t.text[len(t.text)-keep:]
	}
	return len(p), nil
}

// section returns the text as indented lines to append to a report, or "".
func (t *tail) section() string {
	text := strings.TrimSpace(strings.ToValidUTF8(t.text, "?"))
	if text == "" {
		return ""
	}
	return "\nstandard error:\n  " + strings.ReplaceAll(text, "\n", "\n  ")
}
