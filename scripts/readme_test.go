// These tests keep the examples in the docs true.
package scripts

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// output runs a command in dir, and fails the test if it fails.
func output(t *testing.T, dir, stdin string, args ...string) string {
	t.Helper()
	stdout, err := try(dir, stdin, args...)
	if err != nil {
		t.Fatalf("%v\n%s", err, stdout)
	}
	return stdout
}

// try is output for a command that may fail. The error holds its standard error.
func try(dir, stdin string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(stdin), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%v: %w\n%s", cmd, err, &stderr)
	}
	return string(stdout), err
}

func TestSampleOutputs(t *testing.T) {
	readme := read(t, "../README.md")
	examples := regexp.MustCompile("(?s)```console\n\\$ echo '(.*?)' \\| (.*?)\n(.*?)```").FindAllStringSubmatch(readme, -1)
	if len(examples) == 0 || len(examples) != strings.Count(readme, "```console") {
		t.Fatal(`want "$ echo 'INPUT' | COMMAND" and its output in each console block`)
	}
	for _, example := range examples {
		input, args, want := example[1], strings.Fields(example[2]), example[3]
		args[0] = gotest.Build(t, gotest.Root(t), "./cmd/"+args[0])
		if got := output(t, "", input+"\n", args...); got != want {
			t.Errorf("the README shows\n%s\nbut the output is\n%s", example[0], got)
		}
	}
}

// By default, an interactive zsh passes "# a comment" to the command as arguments.
func TestShellBlocksHaveNoComments(t *testing.T) {
	shellBlock := regexp.MustCompile("(?s)```sh\n.*?```")
	found := 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		for _, block := range shellBlock.FindAllString(read(t, path), -1) {
			found++
			if strings.Contains(block, "#") {
				t.Errorf("%s: move the comment into the text around this block:\n%s", path, block)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if found == 0 {
		t.Error("found no sh block in any doc")
	}
}
