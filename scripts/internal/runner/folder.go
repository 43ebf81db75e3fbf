package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// CheckFolder judges p on each NAME.in in dir against NAME.out, prints a line a
// case and the totals, and returns how many failed. Having no cases is an error.
func (p Program) CheckFolder(ctx context.Context, dir string, w io.Writer) (failed int, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return 0, cannotRead(dir, err)
	}
	passed := 0
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), ".in")
		if !ok {
			continue
		}
		input, want, err := readCase(filepath.Join(dir, name))
		if err != nil {
			fmt.Fprintf(w, "%-14s %s\n    %v\n", "FAIL", name, err)
			failed++
			continue
		}
		result, err := p.Judge(ctx, input, want)
		if err != nil {
			return failed, err
		}
		fmt.Fprintf(w, "%-4s %6d ms %s\n", result.Verdict, result.Time.Milliseconds(), name)
		if result.Verdict == Accepted {
			passed++
		} else {
			fmt.Fprintf(w, "    %s\n", strings.ReplaceAll(result.Detail, "\n", "\n    "))
			failed++
		}
	}
	if passed+failed == 0 {
		return 0, fmt.Errorf("found no NAME.in files in %q", dir)
	}
	_, err = fmt.Fprintf(w, "%d passed, %d failed\n", passed, failed)
	return failed, err
}

func readCase(stem string) (input, want []byte, err error) {
	if input, err = os.ReadFile(stem + ".in"); err != nil {
		return nil, nil, cannotRead(stem+".in", err)
	}
	if want, err = os.ReadFile(stem + ".out"); err != nil {
		return nil, nil, cannotRead(stem+".out", err)
	}
	return input, want, nil
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %q: %w", path, errors.Unwrap(err))
}
