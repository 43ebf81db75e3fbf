package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// smallestTrip is what stress saves for a knight's solver that prints nothing.
const smallestTrip = "1\n4\n0 0\n0 0\n"

// smallestCase is that trip with its right answer.
var smallestCase = map[string]string{"bug.in": smallestTrip, "bug.out": "0\n"}

// saveTo runs stress -o on such a solver.
func saveTo(file string) (status int, output string) {
	args := argsFor("knight", "silent", "-o", file)
	var both strings.Builder
	status = run(context.Background(), args, &both, &both)
	return status, both.String()
}

func fileHolding(t *testing.T, text string) string {
	t.Helper()
	return filepath.Join(gotest.Write(t, map[string]string{"file": text}), "file")
}

func remove(t *testing.T, file string) {
	t.Helper()
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
}

func expectText(t *testing.T, file, want string) {
	t.Helper()
	if got, err := os.ReadFile(file); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", file, got, err, want)
	}
}

// expectFolder fails the test unless dir holds just these files, with these texts.
func expectFolder(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != len(want) {
		t.Errorf("the folder holds %v (%v), want %q", entries, err, want)
	}
	for name, text := range want {
		expectText(t, filepath.Join(dir, name), text)
	}
}

// expectRefusal expects -o file to be refused, because of the filled files.
// It also shows that nothing was run, since any run adds to the output.
func expectRefusal(t *testing.T, file string, filled ...string) {
	t.Helper()
	want := ""
	for _, name := range filled {
		want += fmt.Sprintf("stress: -o would replace %q, which is not empty; delete it, or choose another FILE\n", name)
	}
	if status, output := saveTo(file); status != 2 || output != want {
		t.Errorf("got %d and %q, want 2 and %q", status, output, want)
	}
}

func expectSaved(t *testing.T, file string) {
	t.Helper()
	if status, output := saveTo(file); status != 1 || strings.Contains(output, "stress: ") {
		t.Errorf("%s: got %d and %q, want 1 and no error", file, status, output)
	}
}

func TestNothingIsReplaced(t *testing.T) {
	for _, text := range []string{"print(16)\n", "SOL\r\nXXE\r\n", smallestTrip, "\n"} {
		file := fileHolding(t, text)
		expectRefusal(t, file, file)
		expectText(t, file, text)

		// The step in CHANGELOG.md.
		remove(t, file)
		expectSaved(t, file)
		expectText(t, file, smallestTrip)
	}
}

func TestFileBehindALinkIsNotReplaced(t *testing.T) {
	const text = "print(16)\n"
	source := fileHolding(t, text)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(source, link); err != nil {
		t.Skip("cannot make a symbolic link:", err)
	}
	if _, err := os.Lstat(link); err != nil { // Wine reports success, but makes none
		t.Skip("no symbolic link was made:", err)
	}
	expectRefusal(t, link, link)
	expectText(t, source, text)
}

func TestFileFilledDuringTheRunIsNotReplaced(t *testing.T) {
	for _, test := range []struct {
		file, filled string
		before       map[string]string
	}{
		{"bug.txt", "bug.txt", nil},
		{"bug.txt", "bug.txt", map[string]string{"bug.txt": ""}},
		{"bug.in", "bug.in", nil},
		{"bug.in", "bug.out", nil},
	} {
		dir := gotest.Write(t, test.before)
		filled := filepath.Join(dir, test.filled)
		args := argsFor("knight", "writes to a file", "-o", filepath.Join(dir, test.file))
		var stdout, stderr strings.Builder
		status := run(context.Background(), append(args, filled), &stdout, &stderr)
		want := fmt.Sprintf("\nactual:   \"\"\nstress: saved nothing, because %q was filled during the run\n", filled)
		if status != 1 || stdout.String() != smallestTrip || !strings.Contains(stderr.String(), want) {
			t.Errorf("got %d, %q and %q; want 1, the input and %q", status, &stdout, &stderr, want)
		}
		expectFolder(t, dir, map[string]string{test.filled: "5\n28\n0\n"})
	}
}

// A test cannot make an irregular file, so this one uses only the modes.
func TestWhichFilesHoldData(t *testing.T) {
	for kind, want := range map[os.FileMode]bool{
		0:                                 true,
		os.ModeIrregular:                  true,
		os.ModeDir:                        false,
		os.ModeDir | os.ModeIrregular:     false,
		os.ModeNamedPipe:                  false,
		os.ModeSocket:                     false,
		os.ModeDevice | os.ModeCharDevice: false,
	} {
		mode := kind | 0o666
		if got := holdsData(mode); got != want {
			t.Errorf("%v: got %t, want %t", mode, got, want)
		}
	}
}

func TestEmptyFileIsWritten(t *testing.T) {
	file := fileHolding(t, "")
	expectSaved(t, file)
	expectText(t, file, smallestTrip)
}

func TestDeviceIsWritten(t *testing.T) {
	expectSaved(t, os.DevNull)
}

func TestFolderCannotBeWritten(t *testing.T) {
	folder := filepath.Dir(fileHolding(t, "")) // with a file, so that it may have a size
	want := fmt.Sprintf("\nstress: cannot write %q: ", folder)
	if status, output := saveTo(folder); status != 1 || !strings.Contains(output, want) {
		t.Errorf("got %d and %q, want 1 and %q", status, output, want)
	}
}
