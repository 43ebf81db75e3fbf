//go:build !unix

package runner

import "os/exec"

// runAlone runs cmd. This system has no process groups, and reports no memory.
func runAlone(cmd *exec.Cmd) (peakMemory int64, err error) {
	return 0, cmd.Run()
}
