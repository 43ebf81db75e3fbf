package runner

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// A parent is cancelled while it waits for its child. A deserter exits, and leaves
// its child holding standard output. Either child must then be killed.
func TestChildrenAreStopped(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no process groups")
	}
	for _, role := range []string{"parent", "deserter"} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := exec.Command("mkfifo", path).Run(); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		heard := make(chan string)
		go func(role string) {
			pipe, _ := os.Open(path)
			defer pipe.Close()
			child := bufio.NewReader(pipe)
			child.ReadString('\n') // it has started
			if role == "parent" {
				cancel()
			}
			rest, _ := io.ReadAll(child) // until it ends
			heard <- string(rest)
		}(role)
		result, err := program(path, role).Judge(ctx, nil, nil)
		if role == "parent" && err != context.Canceled || role == "deserter" && result.Verdict != Accepted {
			t.Errorf("%s: got %+v and %v", role, result, err)
		}
		if got := <-heard; got != "" {
			t.Errorf("%s: the child said %q", role, got)
		}
	}
}

// A run that waited for this child to end would get its last line, which is wrong.
func TestChildOutsideTheGroupIsNotAwaited(t *testing.T) {
	p := program("launcher")
	p.Loose = true
	if result, err := p.Judge(context.Background(), nil, []byte("5\n")); result.Verdict != Accepted {
		t.Errorf("got %s %s (%v)", result.Verdict, result.Reason(), err)
	}
}

// The time limit is shorter than the wait for output, so it runs out during that wait.
// A stalled machine may spoil a run, so each script gets several.
func TestVerdictsWithChildren(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the programs are shell scripts")
	}
	for script, want := range map[string]Verdict{
		"(sleep 0.1; echo 5) & exit 0":           Accepted,
		"(sleep 0.1; echo 5; sleep 40) & exit 0": Accepted,
		"(sleep 0.5; echo late) & echo 5":        Accepted,
		"sleep 40 & exit 3":                      RuntimeError,
		"(sleep 0.1; yes) & exit 3":              RuntimeError,
		"echo 5; sleep 40 & wait":                TimeLimit,
	} {
		p := Program{Args: []string{"sh", "-c", script}, Timeout: 200 * time.Millisecond}
		var result Result
		for try := 0; try < 5 && result.Verdict != want; try++ {
			result, _ = p.Judge(context.Background(), nil, []byte("5\n"))
		}
		if result.Verdict != want {
			t.Errorf("%q: got %s %s, want %s", script, result.Verdict, result.Reason(), want)
		}
	}
}
