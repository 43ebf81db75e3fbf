//go:build !unix

package runner

import "os/exec"

// isolate returns a function that kills cmd. With no process groups, its children live on.
func isolate(cmd *exec.Cmd) (kill func() error) {
	return func() error { return cmd.Process.Kill() }
}

func peakMemory(*exec.Cmd) int64 { return 0 }
