// Maze solves Programmers 159993: the fewest steps from the start to the lever
// and on to the exit. Run it with -h for the input format.
// Its manual is cmd/README.md.
//
// What people paste into a judge is in solution.go and judge.go.
package main

import (
	"fmt"
	"io"
	"os"

	"gridbfs/cmd/internal/cli"
)

const help = `Prints the fewest steps from S to L and then to E, or -1 if there is no route.
Reads one maze from FILE or standard input: S start, L lever, E exit, O open and
X wall. Give one row a line, or paste an array such as ["SOL","XXO","EOO"].

    SOL
    XXO
    EOO

gives 6.
`

const prompt = "maze: type the rows, then Ctrl-D on a new line (on Windows, Ctrl-Z and Enter)\n"

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return cli.Command{Name: "maze", Help: help, Prompt: prompt, Solve: solve}.Run(args, stdin, stdout, stderr)
}

func solve(job *cli.Job, path bool) error {
	m, err := readMaze(job)
	if err != nil {
		return err
	}
	fmt.Fprintln(job.Out, m.fewestSteps())
	if path {
		drawLegs(job.Out, m)
	}
	return nil
}
