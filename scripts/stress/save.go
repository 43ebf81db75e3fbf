package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// save writes an input to file, unless that is "". It returns the file if it did.
func save(text, file string) (saved string, err error) {
	if file == "" {
		return "", nil
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		return "", fmt.Errorf("cannot write %q: %w", file, errors.Unwrap(err))
	}
	return file, nil
}

// inputCharacters are all that a saved input holds, with any line ends.
const inputCharacters = "0123456789SLEOX \r\n"

// checkReplaceable refuses a file that may hold someone's work, such as the source
// of the program under test. Only what looks like an earlier input may be replaced.
func checkReplaceable(file string) error {
	info, err := os.Stat(file)
	if err != nil || !holdsData(info.Mode()) {
		return nil // there is nothing to lose, and save reports a file that it cannot write
	}
	start, err := readStart(file)
	if err != nil {
		return fmt.Errorf("-o would replace %q, which cannot be read: %w", file, errors.Unwrap(err))
	}
	if strings.Trim(string(start), inputCharacters) != "" {
		return fmt.Errorf("-o would replace %q, which is not a saved input", file)
	}
	return nil
}

// holdsData tells an ordinary file from a folder, a pipe or a device. On Windows, an
// ordinary file may have ModeIrregular, as one in a cloud folder does.
func holdsData(mode os.FileMode) bool {
	return (mode &^ os.ModeIrregular).IsRegular()
}

// readStart returns enough of a file to tell what it is.
func readStart(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, 64<<10))
}
