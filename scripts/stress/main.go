// Stress looks for a small input on which a solution is wrong.
//
//	stress [-seed N] [-n N] [-timeout D] [-o FILE] knight|maze COMMAND [ARG...]
//
// Its manual is scripts/README.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"os/signal"
	"syscall"
	"time"

	"gridbfs/scripts/internal/runner"
	"gridbfs/scripts/internal/usage"
)

// A generator makes input number i of n. They grow with i.
type generator func(rng *rand.Rand, i, n int) input

var generators = map[string]generator{
	"knight": endWith(cornerToCorner, newTrips),
	"maze":   endWith(diagonalCorridor, newMaze),
}

func main() {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // so that the report outlives a closed pipe
	os.Exit(run(runner.UntilSignal(), os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	program := &runner.Program{Loose: true}
	flags := flag.NewFlagSet("stress [-seed N] [-n N] [-timeout D] [-o FILE] knight|maze COMMAND [ARG...]", flag.ContinueOnError)
	seed := flags.Int64("seed", 1, "seed of the inputs")
	n := flags.Int("n", 300, "number of inputs")
	flags.DurationVar(&program.Timeout, "timeout", 5*time.Second, "time limit for each input")
	file := flags.String("o", "", "also save the input that fails as `FILE`; for NAME.in, save the right answer as NAME.out too;\n"+
		"each file must be new or empty")
	valid := func() bool {
		return flags.NArg() >= 2 && generators[flags.Arg(0)] != nil && *n > 0 && program.Timeout > 0
	}
	if status, ok := usage.Parse(flags, args, stderr, valid); !ok {
		return status
	}
	problem := flags.Arg(0)
	program.Args = flags.Args()[1:]
	files := filesFor(*file)
	if !files.guard(stdout, stderr) {
		return 2
	}
	defer program.Summarize(stderr, problem == "maze")

	h := hunt{judge: program.Judge, stderr: stderr}
	found, err := h.find(ctx, generators[problem], rand.New(rand.NewSource(*seed)), *n)
	progress(stderr, "")
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted after %d inputs passed", h.passed)
	}
	if found != nil {
		// The files come first: after Ctrl-C, standard output may be a closed pipe.
		saved, saveErr := files.save(found.input.String(), found.want)
		_, printErr := fmt.Fprint(stdout, found.input)
		err = errors.Join(err, saveErr, printErr)
		reportFailure(stderr, found, problem, *seed, saved)
	}
	if err != nil {
		fmt.Fprintln(stderr, "stress:", err)
	}
	if found != nil || err != nil {
		return 1
	}
	fmt.Fprintf(stderr, "%d inputs passed (seed %d)\n", *n, *seed)
	return 0
}
