// Knight solves Baekjoon 7562: the fewest knight moves between two squares.
// Run it with -h for the input format.
package main

import (
	"io"
	"os"

	"gridbfs/cmd/internal/cli"
)

const help = `Prints the fewest knight moves for each case, or -1 if there is no route.
Reads FILE or standard input: the number of cases, then for each case the board
size, the start square and the target square. Squares count from 0.

    1
    8
    0 0
    7 0

gives 5.
`

// The judge's board sizes, which -strict enforces.
const judgeMinSize, judgeMaxSize = 4, 300

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return cli.Command{Name: "knight", Help: help, Solve: solveWithFlags}.Run(args, stdin, stdout, stderr)
}

func solveWithFlags(job *cli.Job, path bool) error {
	r := newReader(job)
	if job.Strict {
		r.minSize, r.maxSize = judgeMinSize, judgeMaxSize
	} else if path {
		r.maxSize = maxPathSize
	}
	if path {
		return solve(job, r, drawRoute)
	}
	return solve(job, r, nil)
}
