// Package runner runs a program on an input and judges what it prints.
package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"time"
)

// A Verdict is a judge's short word for how a run went.
type Verdict string

const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
)

const (
	maxExtraOutput = 1 << 20 // bytes beyond twice the expected output
	maxStderr      = 2000    // bytes kept for the report
)

// A Program is a command line, run without a shell, and how to judge it.
type Program struct {
	Args    []string
	Timeout time.Duration
	Loose   bool // ignore the style of line ends, and trailing white space
}

// A Result describes one run.
type Result struct {
	Verdict Verdict
	Detail  string // why it was not accepted
	Stdout  []byte
	Time    time.Duration
}

// Judge runs p on input and compares its output with want. An error means that
// there is no verdict: p could not be started, or ctx was cancelled.
func (p Program) Judge(ctx context.Context, input, want []byte) (Result, error) {
	result, err := p.Run(ctx, input, 2*len(want)+maxExtraOutput)
	if err == nil && result.Verdict == Accepted {
		if result.Detail = diff(result.Stdout, want, p.Loose); result.Detail != "" {
			result.Verdict = WrongAnswer
		}
	}
	return result, err
}

// Run is like Judge, but accepts any output of up to maxOutput bytes.
func (p Program) Run(ctx context.Context, input []byte, maxOutput int) (Result, error) {
	running, stop := context.WithTimeout(ctx, p.Timeout)
	defer stop()
	stdout, stderr := &capped{limit: maxOutput, full: stop}, &capped{limit: maxStderr, full: func() {}}
	cmd := exec.CommandContext(running, p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), stdout, stderr
	cmd.WaitDelay = time.Second // a child of the program may hold its pipes open
	killGroup := ownGroup(cmd)

	start := time.Now()
	if err := cmd.Start(); err != nil && running.Err() == nil {
		return Result{}, fmt.Errorf("cannot start %q: %w", p.Args[0], errors.Unwrap(err))
	}
	err := cmd.Wait()
	result := Result{Verdict: Accepted, Stdout: stdout.data, Time: time.Since(start)}
	killGroup()
	switch {
	case stdout.overflowed:
		result.Verdict, result.Detail = WrongAnswer, fmt.Sprintf("stopped after printing %d bytes", maxOutput)
	case err == nil || err == exec.ErrWaitDelay:
	case running.Err() != nil:
		result.Verdict, result.Detail = TimeLimit, fmt.Sprintf("stopped after %v", p.Timeout)
	default:
		result.Verdict, result.Detail = RuntimeError, strings.TrimSpace(fmt.Sprintf("%v\n%s", err, stderr.data))
	}
	return result, ctx.Err()
}

// ownGroup makes cmd lead a process group and returns a function that kills the
// group, so that a solver behind "go run" or a script does not spin on for ever.
// Windows has no such field, and this module uses no build tags: hence reflect.
func ownGroup(cmd *exec.Cmd) (kill func()) {
	cmd.SysProcAttr = new(syscall.SysProcAttr)
	setpgid := reflect.ValueOf(cmd.SysProcAttr).Elem().FieldByName("Setpgid")
	if !setpgid.IsValid() {
		return func() {}
	}
	setpgid.SetBool(true)
	kill = func() {
		if cmd.Process == nil {
			return
		}
		if group, err := os.FindProcess(-cmd.Process.Pid); err == nil {
			group.Kill() // fails if every member has exited, which is as good
		}
	}
	cmd.Cancel = func() error {
		kill()
		return nil
	}
	return kill
}

// A capped keeps the start of what is written to it, and calls full on more.
type capped struct {
	data       []byte
	limit      int
	full       func()
	overflowed bool
}

func (c *capped) Write(p []byte) (int, error) {
	if c.data = append(c.data, p...); len(c.data) > c.limit {
		c.data, c.overflowed = c.data[:c.limit], true
		c.full()
	}
	return len(p), nil
}
