package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// CheckFolder judges p on each NAME.in in dir against NAME.out, prints a line a
// case and the totals, and returns how many failed. Having no cases is an error.
// If p is loose, both files lose their byte order marks first. A case that fails
// may be run a second time, on a tidy copy, to learn whether its white space is the cause.
// The first run never gets that copy, because a case may need its spaces,
// and some judges send CRLF.
func (p *Program) CheckFolder(ctx context.Context, dir string, stdout, stderr io.Writer) (failed int, err error) {
	names, err := caseNames(dir, stderr)
	if err != nil {
		return 0, err
	}
	shownFor := map[string]string{}
	for done, name := range names {
		inPath, outPath := filepath.Join(dir, name+".in"), filepath.Join(dir, name+".out")
		input, want, err := readCase(inPath, outPath)
		if err != nil {
			fmt.Fprintf(stdout, "%-14s %s\n    %v\n", "FAIL", name, err)
			failed++
			continue
		}
		if p.Loose {
			input, want = withoutMark(input), withoutMark(want)
		}
		result, err := p.Judge(ctx, input, want)
		if ctx.Err() != nil {
			return failed, fmt.Errorf("interrupted after %d passed and %d failed", done-failed, failed)
		} else if err != nil {
			return failed, err
		}
		fmt.Fprintf(stdout, "%-4s %6d ms %s\n", result.Verdict, result.Time.Milliseconds(), name)
		if result.Verdict != Accepted {
			explain(stdout, result, inPath, input, shownFor)
			explainEncoding(stdout, inPath, input)
			explainEncoding(stdout, outPath, want)
			p.explainWhiteSpace(ctx, stdout, result, inPath, input, want)
			failed++
		}
	}
	_, err = fmt.Fprintf(stdout, "%d passed, %d failed\n", len(names)-failed, failed)
	return failed, err
}

// caseNames lists the NAME of each NAME.in, and warns of files that only look like cases.
func caseNames(dir string, stderr io.Writer) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, cannotRead(dir, err)
	}
	used := map[string]bool{}
	for _, entry := range entries { // sorted, so NAME.in comes before NAME.out
		file := entry.Name()
		if isHelperFile(file) {
			continue
		}
		if name, ok := strings.CutSuffix(file, ".in"); ok {
			names = append(names, name)
			used[name+".out"] = true
		} else if caseLike.MatchString(file) && !used[file] {
			fmt.Fprintf(stderr, "check: warning: skipping %q; a case is plain text in NAME.in and NAME.out, "+
				"with those endings in lower case and no .txt or .rtf after them\n", file)
		}
	}
	if names == nil {
		return nil, fmt.Errorf("found no NAME.in files in %q", dir)
	}
	return names, nil
}

// caseLike matches a file that was probably meant as NAME.in or NAME.out.
// Notepad may add .txt to the name that was typed, and TextEdit .txt or .rtf.
var caseLike = regexp.MustCompile(`(?i)\.(in|out)(\.txt|\.rtf)*$`)

// isHelperFile reports whether another program left this file beside a real one.
// Beside a.in, macOS keeps attributes in ._a.in, and Emacs keeps a lock in .#a.in.
func isHelperFile(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#")
}

func readCase(inPath, outPath string) (input, want []byte, err error) {
	if input, err = os.ReadFile(inPath); err != nil {
		return nil, nil, cannotRead(inPath, err)
	}
	if want, err = os.ReadFile(outPath); err != nil {
		return nil, nil, cannotRead(outPath, err)
	}
	return input, want, nil
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %q: %w", path, cause(err))
}
