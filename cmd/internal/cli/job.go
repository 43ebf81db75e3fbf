package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

// A Job is one run of a command.
type Job struct {
	In       io.Reader
	Size     int64 // of In in bytes, if it is a plain file, or else 0
	Out      *bufio.Writer
	Strict   bool // enforce the problem's stated sizes
	Terminal bool // someone is typing the input
	name     string
	stderr   io.Writer
}

// NewJob returns a job for the command of that name.
func NewJob(name string, stdin io.Reader, stdout, stderr io.Writer) *Job {
	return &Job{In: stdin, Out: bufio.NewWriterSize(stdout, 1<<16), name: name, stderr: stderr}
}

// inspectInput sets Size and Terminal. It takes any character device for a
// terminal, which is as close as the standard library gets.
func (j *Job) inspectInput() {
	file, ok := j.In.(*os.File)
	if !ok {
		return
	}
	info, err := file.Stat()
	if err != nil {
		return // reading it will fail too, and say why
	}
	j.Terminal = info.Mode()&os.ModeCharDevice != 0
	if info.Mode().IsRegular() {
		j.Size = info.Size()
	}
}

// Finish writes out the answers, then any error, and returns the exit status.
func (j *Job) Finish(err error) int {
	if flushErr := j.Out.Flush(); flushErr != nil {
		err = flushErr
	}
	if err != nil {
		fmt.Fprintf(j.stderr, "%s: %v\n", j.name, err)
		return 1
	}
	return 0
}
