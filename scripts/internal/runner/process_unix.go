//go:build unix

package runner

import (
	"os/exec"
	"runtime"
	"syscall"
)

// runAlone runs cmd in a process group of its own and then kills the group, so
// that a solver behind "go run" or a script does not spin on for ever.
func runAlone(cmd *exec.Cmd) (peakMemory int64, err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err = cmd.Run(); cmd.ProcessState == nil {
		return 0, err
	}
	cmd.Cancel() // fails if every member has exited, which is as good
	peakMemory = int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peakMemory *= 1024 // only macOS counts in bytes
	}
	return peakMemory, err
}
