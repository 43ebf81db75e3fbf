// Package cli holds what the commands share around their solving loops: flags,
// the FILE argument and exit statuses.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
)

// A Command is a solver and what it says about itself.
type Command struct {
	Name   string
	Help   string // the input format, with an example
	Prompt string // printed first when the input is a terminal
	Solve  func(job *Job, path bool) error
}

// Run runs c with the arguments that follow its name. It returns the exit
// status: 0 answered, 1 bad input or a failed read or write, 2 bad usage.
func (c Command) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	job := NewJob(stdin, stdout)
	usage := "usage: " + c.Name + " [-path] [-strict] [FILE]"
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	path := flags.Bool("path", false, "after each answer, show a shortest route")
	flags.BoolVar(&job.Strict, "strict", false, "enforce the problem's stated sizes")
	switch err := flags.Parse(args); {
	case err == flag.ErrHelp:
		fmt.Fprintf(stderr, "%s\n\n%s\n", usage, c.Help)
		flags.SetOutput(stderr)
		flags.PrintDefaults()
		return 0
	case err != nil:
		fmt.Fprintf(stderr, "%s: found a bad flag in %q; %s\n", c.Name, args, usage)
		return 2
	case flags.NArg() > 1:
		fmt.Fprintf(stderr, "%s: found %q after FILE; %s\n", c.Name, flags.Arg(1), usage)
		return 2
	}

	if flags.NArg() == 1 && flags.Arg(0) != "-" {
		file, err := os.Open(flags.Arg(0))
		if err != nil {
			return c.finish(job, quotePath(err), stderr)
		}
		defer file.Close()
		job.In = file
	}
	job.inspectInput()
	if job.Terminal {
		fmt.Fprint(stderr, c.Prompt)
		if runtime.GOOS == "linux" {
			job.In = &terminalReader{in: job.In}
		}
	}
	return c.finish(job, quotePath(c.Solve(job, *path)), stderr)
}

// finish writes out the answers, then any error, and returns the exit status.
func (c Command) finish(job *Job, err error, stderr io.Writer) int {
	if flushErr := job.Out.Flush(); flushErr != nil {
		err = flushErr
	}
	if err != nil {
		fmt.Fprintf(stderr, "%s: %v\n", c.Name, err)
		return 1
	}
	return 0
}

// quotePath rewords a failure to open or read FILE so that its name is quoted.
// A failed write keeps its wording, since finish meets it again and reports that.
func quotePath(err error) error {
	var failed *os.PathError
	if errors.As(err, &failed) {
		return fmt.Errorf("%s %q: %w", failed.Op, failed.Path, failed.Err)
	}
	return err
}
