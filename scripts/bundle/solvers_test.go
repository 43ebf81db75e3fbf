package main

import (
	"context"
	"go/format"
	"regexp"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

// mustBundle also checks what holds for every file.
func mustBundle(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var file, again, stderr strings.Builder
	if run(dir, args, &file, &stderr) != 0 || run(dir, args, &again, &stderr) != 0 {
		t.Fatalf("%q: %s", args, &stderr)
	}
	if formatted, err := format.Source([]byte(file.String())); string(formatted) != file.String() {
		t.Errorf("%q: not gofmt-clean (%v):\n%s", args, err, &file)
	}
	if file.String() != again.String() {
		t.Errorf("%q: two runs gave different files", args)
	}
	return file.String()
}

// buildAlone builds one file in an empty folder, with no module around it.
func buildAlone(t *testing.T, file string) string {
	t.Helper()
	return gotest.Build(t, gotest.Write(t, map[string]string{"main.go": file}), "main.go")
}

func expectOutput(t *testing.T, program, input, want string) {
	t.Helper()
	p := runner.Program{Args: []string{program}, Timeout: time.Minute}
	result, err := p.Judge(context.Background(), []byte(input), []byte(want))
	if err != nil || result.Verdict != runner.Accepted {
		t.Errorf("%s %s (%v)", result.Verdict, result.Detail, err)
	}
}

// unwanted matches what a paste-ready file does without, in code or in comments:
// flags, files, drawing, the fast paths, and anything that is not ASCII, which
// clip on Windows would garble.
var unwanted = regexp.MustCompile(`"flag"|os\.Open|func draw|\b(Route|Reachable|Distances|Scanner|ScanNumbers|ScanBefore|tests)\b|[^\x00-\x7f]`)

// pasteReady bundles one of the four files, and checks that it is fit to read.
func pasteReady(t *testing.T, maxLines int, args ...string) string {
	t.Helper()
	file := mustBundle(t, gotest.Root(t), args...)
	if found := unwanted.FindString(strings.ReplaceAll(file, "bufio.Scanner", "")); found != "" {
		t.Errorf("%q holds %q", args, found)
	}
	if lines := strings.Count(file, "\n"); lines > maxLines {
		t.Errorf("%q has %d lines, want at most %d", args, lines, maxLines)
	}
	return file
}

func TestWholePrograms(t *testing.T) {
	for problem, maxLines := range map[string]int{"knight": 275, "maze": 330} {
		program := buildAlone(t, pasteReady(t, maxLines, "./cmd/"+problem))
		if report, ok := gotest.Goldens(t, problem, program); !ok {
			t.Errorf("%s:\n%s", problem, report)
		}
		if problem == "knight" {
			expectOutput(t, program, "1\r\n4\r\n0 0\r\n4 2\r\n", "2\n") // one past the edge
		}
	}
}

// This is the step in cmd/CHANGELOG.md for a judge that gives another size first.
func TestSizeCheckCanBeDeleted(t *testing.T) {
	file := mustBundle(t, gotest.Root(t), "./cmd/maze")
	sizeCheck := regexp.MustCompile(`(?s)\t// The size check\..*?\n\t}\n`)
	program := buildAlone(t, sizeCheck.ReplaceAllString(file, ""))
	expectOutput(t, program, "3 2\nSOL\nXXE\n", "3\n")     // columns, then rows
	expectOutput(t, program, "3 2\nS L X\nE X X\n", "3\n") // the same, with single cells and no O
	expectOutput(t, program, "1\nSOL\nXXE\n", "3\n")       // a count of cases
}

func TestTextbookProgram(t *testing.T) {
	file := pasteReady(t, 135, "-main", "textbook", "./cmd/knight")
	if !regexp.MustCompile(`(?s)func main.*func textbook.*func scanInt.*func answerCase.*\) DistanceMap`).MatchString(file) {
		t.Errorf("want the input, one case and then the search:\n%s", file)
	}
	if found := regexp.MustCompile(`type Knight|isSeparator`).FindString(file); found != "" {
		t.Errorf("the file holds %q", found)
	}
	if report, ok := gotest.Goldens(t, "knight", buildAlone(t, file)); !ok {
		t.Error(report)
	}
}

func TestMainWithFuncIsBadUsage(t *testing.T) {
	var output strings.Builder
	args := []string{"-main", "judge", "-func", "solution", "./cmd/maze"}
	if status := run(gotest.Root(t), args, &output, &output); status != 2 || !strings.HasPrefix(output.String(), "usage: ") {
		t.Errorf("got status %d and %.100q", status, &output)
	}
}

// driver calls solution many times, with another maze in between.
const driver = `package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

func main() {
	input, _ := io.ReadAll(os.Stdin)
	maps := strings.Fields(string(input))
	answer := solution(maps)
	for i := 0; i < 50; i++ {
		if solution([]string{"SLX", "EXX"}) != 3 || solution(maps) != answer {
			panic("one call changed the next")
		}
	}
	fmt.Println(answer)
}
`

func TestFunction(t *testing.T) {
	file := pasteReady(t, 110, "-func", "solution", "./cmd/maze")
	if found := regexp.MustCompile(`(?m)^package |^func main|Knight|reader|bufio`).FindString(file); found != "" {
		t.Errorf("the file holds %q", found)
	}
	dir := gotest.Write(t, map[string]string{"solution.go": "package main\n" + file, "driver.go": driver})
	if report, ok := gotest.Goldens(t, "maze", gotest.Build(t, dir, "solution.go", "driver.go")); !ok {
		t.Error(report)
	}
}
