//go:build !unix

package runner

import (
	"os"
	"os/exec"
)

// startAlone starts cmd. This system has no process groups, so kill spares its children.
func startAlone(cmd *exec.Cmd) (kill func(), err error) {
	return func() { cmd.Process.Kill() }, cmd.Start()
}

func peakMemory(*os.ProcessState) int64 { return 0 }
