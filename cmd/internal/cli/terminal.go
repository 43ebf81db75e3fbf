package cli

import (
	"fmt"
	"io"
)

// cutLine is how many bytes of one line a Linux terminal keeps in its line mode. It
// drops the rest in silence, so a line of just this length has probably been cut.
// A longer one shows that line mode is off.
const cutLine = 4095

// A terminalReader fails at the end of such a line. A terminal hands over a whole
// line in one read, so nothing on that line gets an answer.
type terminalReader struct {
	in     io.Reader
	length int // of the line so far
}

func (t *terminalReader) Read(p []byte) (int, error) {
	n, err := t.in.Read(p)
	lineStart := 0
	for i, c := range p[:n] {
		if c != '\n' {
			t.length++
			continue
		}
		if t.length == cutLine {
			return lineStart, cutLineError()
		}
		t.length = 0
		lineStart = i + 1
	}
	if err == io.EOF && t.length == cutLine { // Ctrl-D ends a line too
		return lineStart, cutLineError()
	}
	return n, err
}

func cutLineError() error {
	return fmt.Errorf("found a line of %d bytes, which is where a terminal cuts one short; use FILE or a pipe", cutLine)
}
