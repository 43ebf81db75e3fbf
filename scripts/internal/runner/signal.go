package runner

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// UntilSignal returns a context that Ctrl-C, a closed terminal and the like cancel.
// The program being judged is in another process group, so it does not hear them.
func UntilSignal() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	return ctx
}
