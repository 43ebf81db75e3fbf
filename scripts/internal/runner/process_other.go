//go:build !unix

package runner

import (
	"os"
	"os/exec"
)

// isolate returns a function that kills cmd. With no process groups, its children live on.
func isolate(cmd *exec.Cmd) (kill func() error) {
	return func() error { return cmd.Process.Kill() }
}

// wasInterrupted reports whether a program ended with the status that Windows gives after Ctrl-C.
func wasInterrupted(state *os.ProcessState) bool {
	const statusControlCExit = 0xC000013A
	return uint32(state.ExitCode()) == statusControlCExit
}

func peakMemory(*exec.Cmd) int64 { return 0 }
