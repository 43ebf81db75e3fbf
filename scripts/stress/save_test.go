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

// saveTo runs stress -o on such a solver, whose command also names the file.
func saveTo(file string) (status int, output string) {
	args := append([]string{"-o", file, "knight"}, solver("knight", "silent")...)
	var both strings.Builder
	status = run(context.Background(), append(args, file), &both, &both)
	return status, both.String()
}

func fileHolding(t *testing.T, text string) string {
	t.Helper()
	return filepath.Join(gotest.Write(t, map[string]string{"file": text}), "file")
}

func TestOtherWorkIsNeverReplaced(t *testing.T) {
	for name, text := range map[string]string{
		"C++":           "int main() {}\n",
		"Python":        "print(16)\n",
		"a program":     "\x7fELF\x02\x01",
		"small letters": "sol\nxxe\n",
		"-1":            "5\n-1\n0\n",
		"a late letter": strings.Repeat("O", 64<<10-1) + "a",
	} {
		file := fileHolding(t, text)
		want := fmt.Sprintf("stress: -o would replace %q, which is not a saved input; choose another FILE, or delete that one\n", file)
		if status, output := saveTo(file); status != 2 || output != want {
			t.Errorf("%s: got %d and %q, want 2 and %q", name, status, output, want)
		}
		if now, err := os.ReadFile(file); string(now) != text {
			t.Errorf("%s: the file now holds %.40q (%v)", name, now, err)
		}

		// The step in CHANGELOG.md.
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
		if err := checkReplaceable(file); err != nil {
			t.Errorf("%s, once deleted: %v", name, err)
		}
	}
}

func TestLinkToOtherWorkIsRefused(t *testing.T) {
	const text = "print(16)\n"
	source := fileHolding(t, text)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(source, link); err != nil {
		t.Skip("cannot make a symbolic link:", err)
	}
	if _, err := os.Lstat(link); err != nil { // Wine reports success, but makes none
		t.Skip("no symbolic link was made:", err)
	}
	if status, output := saveTo(link); status != 2 || !strings.Contains(output, "not a saved input") {
		t.Errorf("got %d and %q, want 2 and a refusal", status, output)
	}
	if now, err := os.ReadFile(source); string(now) != text {
		t.Errorf("the source now holds %q (%v)", now, err)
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

func TestUnreadableFileIsRefused(t *testing.T) {
	file := fileHolding(t, smallestTrip)
	if err := os.Chmod(file, 0o200); err != nil {
		t.Fatal(err)
	}
	if _, err := os.ReadFile(file); err == nil {
		file = "/proc/self/mem" // on Linux, not even root can read the start of this
	}
	if _, err := os.Stat(file); err != nil {
		t.Skip("this system has no file that cannot be read")
	}
	want := fmt.Sprintf("-o would replace %q, which cannot be read: ", file)
	if err := checkReplaceable(file); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %q and the cause", err, want)
	}
}

func TestInputsAndAnswersAreReplaced(t *testing.T) {
	for name, text := range map[string]string{
		"empty":            "",
		"a maze":           "SOL\r\nXXE\r\n",
		"a knight's input": "1\n300\n12 45\n67 89\n",
		"answers":          "5\n28\n0\n",
		"a letter unseen":  strings.Repeat("O", 64<<10) + "a",
	} {
		file := fileHolding(t, text)
		_, output := saveTo(file)
		if now, err := os.ReadFile(file); string(now) != smallestTrip {
			t.Errorf("%s: the file holds %.40q (%v), after %q", name, now, err, output)
		}
	}
}

func TestDeviceIsWritten(t *testing.T) {
	if status, output := saveTo(os.DevNull); status != 1 || strings.Contains(output, "stress: ") {
		t.Errorf("got %d and %q, want 1 and no error", status, output)
	}
}

// A folder has no text to lose. It is save that reports it, as a file it cannot write.
func TestFolderIsNotRead(t *testing.T) {
	if err := checkReplaceable(t.TempDir()); err != nil {
		t.Error(err)
	}
}
