package main

import (
	"bufio"
	"fmt"
	"io"

	"gridbfs/cmd/internal/cli"
)

// judge answers the maze on stdin and returns the exit status.
func judge(stdin io.Reader, stdout, stderr io.Writer) int {
	job := cli.NewJob("maze", stdin, stdout, stderr)
	return job.Finish(solve(job, nil))
}

// solve prints the answer, followed by whatever explain adds, unless it is nil.
func solve(job *cli.Job, explain func(*bufio.Writer, maze)) error {
	m, err := readMaze(job)
	if err != nil {
		return err
	}
	fmt.Fprintln(job.Out, m.fewestSteps())
	if explain != nil {
		explain(job.Out, m)
	}
	return nil
}
