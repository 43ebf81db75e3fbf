//go:build unix && !aix && !solaris

package main

import (
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// Reading a named pipe waits until a program writes to it, and none does here.
func TestNamedPipeIsNotRead(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o666); err != nil {
		t.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- checkReplaceable(pipe) }()
	select {
	case err := <-done:
		if err != nil {
			t.Errorf("got %v, want no error", err)
		}
	case <-time.After(10 * time.Second):
		t.Error("checkReplaceable is still waiting on the pipe")
	}
}
