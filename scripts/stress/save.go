package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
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

// findInCommand returns the word of a command that names file, by any path or link.
// To save an input there would destroy the program under test.
func findInCommand(file string, command []string) (word string, found bool) {
	if program, err := exec.LookPath(command[0]); err == nil && sameFile(file, program) {
		return command[0], true
	}
	for _, arg := range command[1:] {
		if sameFile(file, arg) {
			return arg, true
		}
	}
	return "", false
}

// sameFile reports whether both paths lead to one file that exists.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
