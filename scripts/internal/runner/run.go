// Package runner runs a program on an input and judges what it prints.
package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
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

// A Program is a command line, run without a shell, and how to judge it.
type Program struct {
	Args    []string
	Timeout time.Duration
	Loose   bool // ignore the style of line ends, and trailing white space

	WasWrong bool // set by Judge once a run gets a wrong answer

	slowest    time.Duration
	peakMemory int64 // in bytes
	responded  bool  // whether some run did more than exit with 0, wrongly silent
	timedOut   bool
}

// A Result describes one run.
type Result struct {
	Verdict Verdict
	Detail  string // why it was not accepted
	Stdout  []byte
	Stderr  string // its start and its end, unless the run was accepted
	Time    time.Duration
}

// Reason returns the detail, and under it any standard error.
func (r Result) Reason() string {
	if r.Stderr == "" {
		return r.Detail
	}
	return r.Detail + "\nstandard error:\n" + indent("  ", r.Stderr)
}

// Judge runs p on input and compares its output with want. An error means that
// there is no verdict: p could not be started, or ctx was cancelled.
func (p *Program) Judge(ctx context.Context, input, want []byte) (Result, error) {
	// Judges give a file, not a pipe, and some solutions ask for its size.
	stdin, err := os.CreateTemp("", "gridbfs-input-")
	if err != nil {
		return Result{}, err
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()
	if _, err := stdin.WriteAt(input, 0); err != nil { // leaves the offset at the start
		return Result{}, err
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{limit: 2*len(want) + 1<<20, stop: stop}, new(excerpt)
	cmd := exec.Command(p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	state, took, err := p.run(running, cmd)
	if err != nil {
		return Result{}, err
	}

	r := Result{Stdout: stdout.data, Time: took}
	switch {
	case stdout.overflowed:
		r.Verdict, r.Detail = WrongAnswer, fmt.Sprintf("stopped after printing %d bytes", stdout.limit)
	case took >= p.Timeout:
		r.Verdict, r.Detail = TimeLimit, fmt.Sprintf("stopped after %v", p.Timeout)
	case !state.Success():
		r.Verdict, r.Detail = RuntimeError, state.String()
	default:
		r.Verdict, r.Detail = compare(r.Stdout, want, p.Loose)
	}
	if r.Verdict != Accepted {
		r.Stderr = stderr.String()
	}
	p.record(r, peakMemory(state))
	return r, ctx.Err()
}

// run runs cmd until it exits, its time is up or ctx is cancelled.
func (p *Program) run(ctx context.Context, cmd *exec.Cmd) (*os.ProcessState, time.Duration, error) {
	cmd.WaitDelay = time.Second // for a child that kill cannot reach
	start := time.Now()
	kill, err := startAlone(cmd)
	if err != nil {
		return nil, 0, fmt.Errorf("cannot start %q: %w", p.Args[0], cause(err))
	}
	defer time.AfterFunc(p.Timeout, kill).Stop()
	cancelKill := context.AfterFunc(ctx, kill)
	defer cancelKill()
	// cmd.Wait also waits for the pipes to close, and a leftover child may hold them.
	// So wait for the process alone, and leave only the rest of its output to cmd.Wait.
	state, err := cmd.Process.Wait()
	took := time.Since(start)
	kill()
	cmd.Wait()
	return state, took, err
}

// cause strips the operation and the unquoted name that os and exec put first.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
