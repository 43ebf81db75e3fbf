package cli

import (
	"fmt"
	"io"
)

// maxTerminalLine is how many bytes of one line a Linux terminal keeps. It drops
// the rest in silence, so a line this long has probably been cut.
const maxTerminalLine = 4095

// A terminalReader fails at such a line. A terminal hands over a whole line in
// one read, so nothing on that line gets an answer.
type terminalReader struct {
	in     io.Reader
	length int // of the line so far
}

func (t *terminalReader) Read(p []byte) (int, error) {
	n, err := t.in.Read(p)
	lineStart := 0
	for i, c := range p[:n] {
		t.length++
		if c == '\n' {
			t.length = 0
			lineStart = i + 1
		}
		if t.length >= maxTerminalLine {
			return lineStart, fmt.Errorf("found a line of %d bytes or more, which a terminal cuts short; use FILE or a pipe", maxTerminalLine)
		}
	}
	return n, err
}
