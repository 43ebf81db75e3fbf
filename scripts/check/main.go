// Check runs a program on each NAME.in in a folder and compares its output with
// NAME.out.
//
//	check [-loose] [-timeout D] DIR COMMAND [ARG...]
//
// Its manual is scripts/README.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"gridbfs/scripts/internal/runner"
	"gridbfs/scripts/internal/usage"
)

func main() {
	os.Exit(run(runner.UntilSignal(), os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var program runner.Program
	flags := flag.NewFlagSet("check [-loose] [-timeout D] DIR COMMAND [ARG...]", flag.ContinueOnError)
	flags.BoolVar(&program.Loose, "loose", false, "ignore the style of line ends, white space at the end of a line, and blank lines at the end;\n"+
		"drop a byte order mark from the start of NAME.in and NAME.out")
	flags.DurationVar(&program.Timeout, "timeout", 10*time.Second, "time limit for each case")
	if status, ok := usage.Parse(flags, args, stderr, func() bool { return flags.NArg() >= 2 && program.Timeout > 0 }); !ok {
		return status
	}
	program.Args = flags.Args()[1:]
	failed, err := program.CheckFolder(ctx, flags.Arg(0), stdout, stderr)
	if err != nil {
		fmt.Fprintln(stderr, "check:", err)
	}
	program.Summarize(stderr, true)
	if program.PrintedWrongAnswer {
		fmt.Fprintln(stderr, "to see why: knight -path or maze -path draws an input's answer, and stress looks for a small input")
	}
	if err != nil || failed > 0 {
		return 1
	}
	return 0
}
