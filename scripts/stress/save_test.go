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

// saveTo runs stress -o on such a solver.
func saveTo(file string) (status int, output string) {
	args := append([]string{"-o", file, "knight"}, solver("knight", "silent")...)
	var both strings.Builder
	status = run(context.Background(), args, &both, &both)
	return status, both.String()
}

func fileHolding(t *testing.T, text string) string {
	t.Helper()
	return filepath.Join(gotest.Write(t, map[string]string{"file": text}), "file")
}

func expectText(t *testing.T, file, want string) {
	t.Helper()
	if got, err := os.ReadFile(file); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", file, got, err, want)
	}
}

// expectRefusal also shows that nothing was run, since any run adds to the output.
func expectRefusal(t *testing.T, file string) {
	t.Helper()
	want := fmt.Sprintf("stress: -o would replace %q, which is not empty; delete it, or choose another FILE\n", file)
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
		expectRefusal(t, file)
		expectText(t, file, text)

		// The step in CHANGELOG.md.
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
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
	expectRefusal(t, link)
	expectText(t, source, text)
}

func TestFileFilledDuringTheRunIsNotReplaced(t *testing.T) {
	file := fileHolding(t, "")
	args := append([]string{"-o", file, "knight"}, solver("knight", "writes to a file")...)
	var stdout, stderr strings.Builder
	status := run(context.Background(), append(args, file), &stdout, &stderr)
	want := fmt.Sprintf("\nstress: did not save the input, because %q was filled during the run\n", file)
	if status != 1 || stdout.String() != smallestTrip || !strings.Contains(stderr.String(), want) {
		t.Errorf("got %d, %q and %q; want 1, the input and %q", status, &stdout, &stderr, want)
	}
	expectText(t, file, "5\n28\n0\n")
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
