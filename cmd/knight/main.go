// Knight solves Baekjoon 7562: the fewest knight moves between two squares.
// Run it with -h for the input format. Its manual is cmd/README.md.
//
// Two short programs are for pasting into a judge: textbook.go searches each case,
// and judge.go answers by the formula, as this command does.
package main

import (
	"io"
	"os"
	"strconv"

	"gridbfs/bfs"
	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/words"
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

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return cli.Command{Name: "knight", Help: help, Solve: solve}.Run(args, stdin, stdout, stderr)
}

func solve(job *cli.Job, path bool) error {
	maxSize := words.MaxNumber
	if path {
		maxSize = maxPathSize
	}
	var knight bfs.Knight
	var line []byte
	return newReader(job, maxSize).forEach(func(t trip) error {
		moves := knight.Distance(t.size, t.from, t.to)
		line = strconv.AppendInt(line[:0], int64(moves), 10)
		line = append(line, '\n')
		if _, err := job.Out.Write(line); err != nil {
			return err
		}
		if path {
			drawRoute(job.Out, &knight, t)
		}
		if job.Terminal {
			return job.Out.Flush()
		}
		return nil
	})
}
