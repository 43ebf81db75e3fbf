package cli

import (
	"bufio"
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
}

// NewJob returns a job that reads stdin and buffers what it writes to stdout.
func NewJob(stdin io.Reader, stdout io.Writer) *Job {
	return &Job{In: stdin, Out: bufio.NewWriterSize(stdout, 1<<16)}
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
