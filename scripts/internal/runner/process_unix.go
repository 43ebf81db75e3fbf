//go:build unix

package runner

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// isolate makes cmd start in a process group of its own. Kill stops the whole group,
// so that a solver behind "go run" or a script does not spin on for ever.
func isolate(cmd *exec.Cmd) (kill func() error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// wasInterrupted reports whether a program died of a signal that UntilSignal listens for.
func wasInterrupted(state *os.ProcessState) bool {
	switch state.Sys().(syscall.WaitStatus).Signal() {
	case syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP:
		return true
	}
	return false
}

func peakMemory(cmd *exec.Cmd) int64 {
	peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak // only macOS counts in bytes
	}
	return peak * 1024
}
