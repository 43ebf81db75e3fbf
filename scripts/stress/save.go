package main

import (
	"errors"
	"fmt"
	"os"
)

// save writes an input to file, unless that is "". It returns the file if it did.
func save(text, file string) (saved string, err error) {
	if file == "" {
		return "", nil
	}
	if isFilled(file) { // it was not at the start, but a run can take minutes
		return "", fmt.Errorf("did not save the input, because %q was filled during the run", file)
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		return "", fmt.Errorf("cannot write %q: %w", file, errors.Unwrap(err))
	}
	return file, nil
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
