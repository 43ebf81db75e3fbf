package main

import (
	"bufio"
	"io"
	"strconv"

	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
)

// judge answers the cases on stdin and returns the exit status.
func judge(stdin io.Reader, stdout, stderr io.Writer) int {
	job := cli.NewJob("knight", stdin, stdout, stderr)
	return job.Finish(solve(job, newReader(job), nil))
}

// solve prints each answer, followed by whatever explain adds, unless it is nil.
func solve(job *cli.Job, r *reader, explain func(*bufio.Writer, *bfs.Knight, trip)) error {
	knight := new(bfs.Knight)
	var line []byte
	for r.next() {
		moves := knight.Distance(r.size, r.from, r.to)
		line = append(strconv.AppendInt(line[:0], int64(moves), 10), '\n')
		if _, err := job.Out.Write(line); err != nil {
			return err
		}
		if explain != nil {
			explain(job.Out, knight, r.trip)
		}
		if job.Terminal {
			job.Out.Flush() // a failure is kept for the next Write or Flush
		}
	}
	return r.err
}
