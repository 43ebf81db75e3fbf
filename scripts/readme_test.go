// These tests keep the README's examples true.
package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// blocks returns the README's fenced blocks in one language.
func blocks(t *testing.T, language string) (all []string) {
	t.Helper()
	readme, err := os.ReadFile(filepath.Join(gotest.Root(t), "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(readme, -1) {
		all = append(all, string(match[1]))
	}
	if all == nil {
		t.Fatalf("the README has no %s block", language)
	}
	return all
}

func TestSampleOutputs(t *testing.T) {
	example := regexp.MustCompile(`(?s)^\$ echo '(.*?)' \| (.*?)\n(.*)`)
	for _, block := range blocks(t, "console") {
		match := example.FindStringSubmatch(block)
		if match == nil {
			t.Fatalf("want \"$ echo 'INPUT' | COMMAND\" and its output, found\n%s", block)
		}
		input, args, want := match[1], strings.Fields(match[2]), match[3]
		cmd := exec.Command(gotest.Build(t, gotest.Root(t), "./cmd/"+args[0]), args[1:]...)
		cmd.Stdin = strings.NewReader(input + "\n")
		if got, _ := cmd.CombinedOutput(); string(got) != want {
			t.Errorf("the README shows\n%s\nbut the output is\n%s", block, got)
		}
	}
}

func TestDriver(t *testing.T) {
	cmd := exec.Command("go", "run", "./scripts/bundle", "-func", "solution", "./cmd/maze")
	cmd.Dir, cmd.Stderr = gotest.Root(t), os.Stderr
	solution, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	dir := gotest.Write(t, map[string]string{
		"driver.go":   blocks(t, "go")[0],
		"solution.go": "package main\n" + string(solution),
	})
	if report, ok := gotest.Goldens(t, "maze", gotest.Build(t, dir, "driver.go", "solution.go")); !ok {
		t.Error(report)
	}
}
