package runner

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// UntilSignal returns a context that Ctrl-C, a closed terminal and the like cancel.
//
// The program being judged may hear the same signal. On Unix it does so only while
// it starts, before it has a process group of its own. On Windows it shares the
// console, so it always does. That is wanted there: nothing else stops a child
// behind a wrapper.
func UntilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	return ctx
}

// signalWait is how long a signal that ended the program may take to reach this tool.
const signalWait = time.Second

// awaitSignal gives ctx the time to be cancelled, if the program may have died of a
// signal that was meant for this tool. After any other crash it returns at once,
// because shrinking makes thousands of runs. If no signal comes, the run is RE.
func awaitSignal(ctx context.Context, state *os.ProcessState) {
	if !wasInterrupted(state) {
		return
	}
	select {
	case <-ctx.Done():
	case <-time.After(signalWait):
	}
}
