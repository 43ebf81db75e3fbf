package runner

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// dieOfInterruption ends this process as if it had heard a signal meant for the tool.
func dieOfInterruption() {
	if runtime.GOOS == "windows" {
		var statusControlCExit uint32 = 0xC000013A // too large for a constant int on 32 bits
		os.Exit(int(statusControlCExit))
	}
	self, _ := os.FindProcess(os.Getpid())
	self.Signal(syscall.SIGTERM)
	time.Sleep(time.Minute)
}

// A lateSignal stands for the tool's own signal. It comes a moment after the tool
// starts to wait for it, and only if the program has left the note of its death.
type lateSignal struct {
	context.Context
	cancel func()
	note   string
}

func (s *lateSignal) Done() <-chan struct{} {
	if _, err := os.Stat(s.note); err == nil {
		time.AfterFunc(10*time.Millisecond, s.cancel)
	}
	return s.Context.Done()
}

func TestLateSignalIsNoCrash(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	note := filepath.Join(t.TempDir(), "note")
	p := program(note, "interrupted, with a note")
	result, err := p.Judge(&lateSignal{ctx, cancel, note}, nil, nil)
	if !errors.Is(err, context.Canceled) || p.runs != 0 {
		t.Errorf("got %s %s (%v) and %d recorded runs, want a cancellation and none", result.Verdict, result.Reason(), err, p.runs)
	}
}

func TestSignalToTheProgramAloneIsACrash(t *testing.T) {
	if result, err := program("interrupted").Judge(context.Background(), nil, nil); result.Verdict != RuntimeError {
		t.Errorf("got %s %s (%v)", result.Verdict, result.Reason(), err)
	}
}

// A watchedContext notes whether anything waited for it.
type watchedContext struct {
	context.Context
	awaited bool
}

func (c *watchedContext) Done() <-chan struct{} {
	c.awaited = true
	return c.Context.Done()
}

// waitsAfter reports whether awaitSignal waits after a command that has ended.
func waitsAfter(cmd *exec.Cmd) bool {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	ctx := &watchedContext{Context: cancelled}
	awaitSignal(ctx, cmd.ProcessState)
	return ctx.awaited
}

func TestOnlyAnInterruptionWaits(t *testing.T) {
	for role, want := range map[string]bool{
		"interrupted":      true,
		"interrupted java": runtime.GOOS == "windows", // on Unix, a running program does not hear Ctrl-C
		"crash":            false,
	} {
		cmd := exec.Command(os.Args[0], role)
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Fatal(err)
		}
		if got := waitsAfter(cmd); got != want {
			t.Errorf("after %v: waited=%v, want %v", cmd.ProcessState, got, want)
		}
	}
}

func TestOnlyTheToolsSignalsWait(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows ends no program by a signal")
	}
	// Under nohup or in the background, sleep would inherit that these are ignored.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT)
	defer signal.Reset(syscall.SIGHUP, syscall.SIGINT)
	for sent, want := range map[syscall.Signal]bool{
		syscall.SIGINT:  true,
		syscall.SIGTERM: true,
		syscall.SIGHUP:  true,
		syscall.SIGQUIT: true,
		syscall.SIGSEGV: false,
		syscall.SIGABRT: false,
		syscall.SIGKILL: false,
	} {
		cmd := exec.Command("sleep", "20")
		cmd.Dir = t.TempDir() // for a core dump
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		cmd.Process.Signal(sent)
		cmd.Wait()
		if got := waitsAfter(cmd); got != want {
			t.Errorf("after %v: waited=%v, want %v", cmd.ProcessState, got, want)
		}
	}
}
