package runner

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"
)

// byteOrderMark is what Windows PowerShell and some editors put at the start of a
// UTF-8 file. Most programs take it for part of the first word.
const byteOrderMark = "\ufeff"

// withoutMark drops the mark, or several if the file has been given it again.
func withoutMark(text []byte) []byte { return bytes.TrimLeft(text, byteOrderMark) }

// explainEncoding names a file of a failed case, if the way it was saved may be the
// cause. As in knight and maze, a NUL counts as a sign of UTF-16.
func explainEncoding(w io.Writer, path string, text []byte) {
	if bytes.HasPrefix(text, []byte(byteOrderMark)) {
		fmt.Fprintf(w, "    %q starts with a byte order mark; -loose drops it\n", path)
	}
	if !utf8.Valid(text) || bytes.Contains(text, []byte{0}) {
		fmt.Fprintf(w, "    %q is not UTF-8 text; save it as UTF-8\n", path)
	}
}
