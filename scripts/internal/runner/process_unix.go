//go:build unix

package runner

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// startAlone starts cmd in a process group of its own. Kill stops the whole group,
// so that a solver behind "go run" or a script does not spin on for ever.
func startAlone(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	group := cmd.Process.Pid
	return func() { syscall.Kill(-group, syscall.SIGKILL) }, nil
}

func peakMemory(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak // only macOS counts in bytes
	}
	return peak * 1024
}
