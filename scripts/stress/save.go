package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// caseFiles names the files that -o writes. A name is "" if there is no such file.
type caseFiles struct{ input, answer string }

// filesFor gives NAME.in its NAME.out, so that check can run the two as a case.
func filesFor(file string) caseFiles {
	if name, ok := strings.CutSuffix(file, ".in"); ok {
		return caseFiles{input: file, answer: name + ".out"}
	}
	return caseFiles{input: file}
}

// guard reports whether the files are safe to write. If not, it says why on stderr.
func (c caseFiles) guard(stdout, stderr io.Writer) (safe bool) {
	if filled := c.filled(); len(filled) > 0 {
		for _, name := range filled {
			fmt.Fprintf(stderr, "stress: -o would replace %q, which is not empty; delete it, or choose another FILE\n", name)
		}
		return false
	}
	if writesTo(stdout, c.answer) { // the input would be printed over the answer
		fmt.Fprintf(stderr, "stress: -o saves the right answer as %q; send standard output somewhere else\n", c.answer)
		return false
	}
	return true
}

// save writes an input and its right answer, and returns the files that it wrote.
// If either file is filled it writes neither, because the two would not match.
func (c caseFiles) save(input, answer string) (saved caseFiles, err error) {
	if filled := c.filled(); len(filled) > 0 { // none was at the start, but a run can take minutes
		return caseFiles{}, fmt.Errorf("saved nothing, because %q was filled during the run", filled[0])
	}
	if err := write(c.input, input); err != nil {
		return caseFiles{}, err
	}
	if err := write(c.answer, answer); err != nil {
		return caseFiles{input: c.input}, err
	}
	return c, nil
}

// filled lists the files that save must not replace.
func (c caseFiles) filled() (files []string) {
	for _, file := range []string{c.input, c.answer} {
		if isFilled(file) {
			files = append(files, file)
		}
	}
	return files
}

// write puts text in file, unless that is "".
func write(file, text string) error {
	if file == "" {
		return nil
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		return fmt.Errorf("cannot write %q: %w", file, errors.Unwrap(err))
	}
	return nil
}

// isFilled reports whether writing to file would destroy something. A file that
// cannot be looked at is left for save to report.
func isFilled(file string) bool {
	info, err := os.Stat(file)
	return err == nil && holdsData(info.Mode()) && info.Size() > 0
}

// holdsData tells an ordinary file from a folder, a pipe or a device. On Windows, an
// ordinary file may have ModeIrregular, as one in a cloud folder does.
func holdsData(mode os.FileMode) bool {
	return (mode &^ os.ModeIrregular).IsRegular()
}

// writesTo reports whether w is that file, as standard output is after "> file".
func writesTo(w io.Writer, file string) bool {
	stream, ok := w.(*os.File)
	if !ok {
		return false
	}
	streamInfo, streamErr := stream.Stat()
	fileInfo, fileErr := os.Stat(file)
	return streamErr == nil && fileErr == nil && os.SameFile(streamInfo, fileInfo)
}
