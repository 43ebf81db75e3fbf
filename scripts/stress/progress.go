package main

import (
	"fmt"
	"io"
	"io/fs"
)

// progress rewrites a line of w, if w is a terminal.
func progress(w io.Writer, text string) {
	if file, ok := w.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			fmt.Fprintf(w, "%-50s\r", text)
		}
	}
}
