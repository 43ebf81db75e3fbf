// Check runs a program on each NAME.in in a folder and compares its output with
// NAME.out, byte for byte.
//
//	go run ./scripts/check [-loose] [-timeout D] DIR COMMAND [ARG...]
//
// Each case gets a verdict: AC (accepted), WA (wrong answer), RE (a crash, or a
// status other than 0) or TLE (out of time). The exit status is 0 if all are
// accepted, 2 for bad usage, and otherwise 1.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"gridbfs/scripts/internal/runner"
	"gridbfs/scripts/internal/usage"
)

func main() {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var program runner.Program
	flags := flag.NewFlagSet("check [-loose] [-timeout D] DIR COMMAND [ARG...]", flag.ContinueOnError)
	flags.BoolVar(&program.Loose, "loose", false, "ignore the style of line ends and trailing white space, as judges do")
	flags.DurationVar(&program.Timeout, "timeout", 10*time.Second, "time limit for each case")
	if status, ok := usage.Parse(flags, args, stderr, func() bool { return flags.NArg() >= 2 && program.Timeout > 0 }); !ok {
		return status
	}
	program.Args = flags.Args()[1:]
	failed, err := program.CheckFolder(ctx, flags.Arg(0), stdout)
	if err != nil {
		fmt.Fprintln(stderr, "check:", err)
	}
	if err != nil || failed > 0 {
		return 1
	}
	return 0
}
