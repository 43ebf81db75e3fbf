// Package runner runs a program on an input and judges what it prints.
package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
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

	// PrintedWrongAnswer is true if any run so far got WA and printed more than
	// white space. Judge sets it.
	PrintedWrongAnswer bool

	runs       int
	silentRuns int // those that got WA and printed at most white space, but no flood of it
	slowest    time.Duration
	peakMemory int64 // in bytes
	timedOut   bool
	anyFailed  bool    // whether a run was not accepted
	readInput  bool    // whether a run is known to have read standard input
	variety    variety // of the runs that got AC or WA
}

// A Result describes one run.
type Result struct {
	Verdict Verdict
	Detail  string // why it was not accepted
	Stdout  []byte
	Stderr  string // its start and its end, unless the run was accepted
	Time    time.Duration

	flooded bool // whether it was stopped for printing too much
}

// Reason returns the detail, and under it any standard error.
func (r Result) Reason() string {
	if r.Stderr == "" {
		return r.Detail
	}
	return r.Detail + "\nstandard error:\n" + indent("  ", r.Stderr)
}

// PrintedWrongAnswer reports whether the run got WA and printed more than white space.
func (r Result) PrintedWrongAnswer() bool {
	return r.Verdict == WrongAnswer && len(lines(r.Stdout, true)) > 0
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

	running, stop := context.WithTimeout(ctx, p.Timeout)
	defer stop()
	stdout, stderr := &head{limit: 2*len(want) + 1<<20, stop: stop}, new(excerpt)
	cmd := exec.CommandContext(running, p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	// A child, such as tee, gets this long to pass on the last output. The wait shows in
	// the run's time, but it makes no TLE, and the program's own exit decides RE.
	cmd.WaitDelay = 300 * time.Millisecond
	kill := isolate(cmd)
	stopped := false // whether it was killed before it could exit
	cmd.Cancel = func() error {
		stopped = true
		return kill()
	}

	var memory int64
	start := time.Now()
	switch err := cmd.Run(); {
	case cmd.ProcessState != nil: // it ran, and may have left children
		kill()
		memory = peakMemory(cmd)
	case errors.Is(err, context.DeadlineExceeded): // its time ran out before it started
		stopped = true
	default:
		return Result{}, fmt.Errorf("cannot start %q: %w", p.Args[0], cause(err))
	}

	r := Result{Stdout: stdout.data, Time: time.Since(start), flooded: stdout.overflowed}
	p.readInput = p.readInput || wasRead(stdin)
	switch {
	case !stopped && !cmd.ProcessState.Success():
		awaitSignal(ctx, cmd.ProcessState)
		r.Verdict, r.Detail = RuntimeError, cmd.ProcessState.String()
	case r.flooded:
		r.Verdict, r.Detail = WrongAnswer, fmt.Sprintf("stopped after printing %d bytes", stdout.limit)
	case stopped:
		r.Verdict, r.Detail = TimeLimit, fmt.Sprintf("stopped after %v", p.Timeout)
	default:
		r.Verdict, r.Detail = compare(r.Stdout, want, p.Loose)
	}
	if r.Verdict != Accepted {
		r.Stderr = stderr.String()
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err // an interrupted run is no time-out or crash, so it is not recorded
	}
	p.record(r, want, memory)
	return r, nil
}

// wasRead reports whether a program moved the offset of its standard input, which it
// shares with this process. False proves nothing: on Linux, a program that opens
// /dev/stdin gets an offset of its own.
func wasRead(stdin *os.File) bool {
	offset, err := stdin.Seek(0, io.SeekCurrent)
	return err == nil && offset > 0
}

// cause strips the operation and the unquoted name that os and exec put first.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
