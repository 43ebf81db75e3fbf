//go:build unix && !aix && !solaris

package main

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestNamedPipeIsWritten(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o666); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0) // so as not to wait for a writer
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	expectSaved(t, pipe)
	if got, err := io.ReadAll(reader); string(got) != smallestTrip {
		t.Errorf("the pipe gave %q (%v), want %q", got, err, smallestTrip)
	}
}
