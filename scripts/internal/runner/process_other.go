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

// wasInterrupted reports whether a program ended with a status that Ctrl-C gives on Windows.
func wasInterrupted(state *os.ProcessState) bool {
	const statusControlCExit = 0xC000013A
	const javaInterrupted = 130 // Java catches Ctrl-C, and exits with 128 plus the signal's number
	status := uint32(state.ExitCode())
	return status == statusControlCExit || status == javaInterrupted
}

func peakMemory(*exec.Cmd) int64 { return 0 }
