// Stress looks for a small input on which a solution is wrong.
//
//	go run ./scripts/stress [-seed N] [-n N] [-timeout D] knight|maze COMMAND [ARG...]
//
// It runs COMMAND on inputs that the judge could send, small ones first, and
// compares its output with this module's as a judge would. A maze is given as one
// row a line. The same seed gives the same inputs.
//
// After a wrong answer, a crash or a time-out, it shrinks the input for as long as
// it still fails, or until interrupted. That input is all that goes to standard
// output. The exit status is 0 if every input passed, 2 for bad usage, and
// otherwise 1.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"gridbfs/scripts/internal/runner"
	"gridbfs/scripts/internal/usage"
)

// A generator makes input number i of n. They grow with i.
type generator func(rng *rand.Rand, i, n int) input

var generators = map[string]generator{"knight": newTrips, "maze": newMaze}

func main() {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	h := hunt{theirs: runner.Program{Loose: true}, progress: progressOn(stderr)}
	flags := flag.NewFlagSet("stress [-seed N] [-n N] [-timeout D] knight|maze COMMAND [ARG...]", flag.ContinueOnError)
	seed := flags.Int64("seed", 1, "seed of the inputs")
	n := flags.Int("n", 300, "number of inputs")
	flags.DurationVar(&h.theirs.Timeout, "timeout", 5*time.Second, "time limit for each input")
	valid := func() bool {
		return flags.NArg() >= 2 && generators[flags.Arg(0)] != nil && *n > 0 && h.theirs.Timeout > 0
	}
	if status, ok := usage.Parse(flags, args, stderr, valid); !ok {
		return status
	}
	problem := flags.Arg(0)
	h.theirs.Args = flags.Args()[1:]

	var found *failure
	dir, err := os.MkdirTemp("", "stress")
	if err == nil {
		defer os.RemoveAll(dir)
		h.ours, err = build(dir, problem)
	}
	if err == nil {
		found, err = h.find(ctx, generators[problem], rand.New(rand.NewSource(*seed)), *n)
		h.progress("")
	}
	if found != nil {
		if _, writeErr := io.WriteString(stdout, found.input.String()); writeErr != nil {
			err = writeErr
		}
		report(stderr, found, problem, *seed)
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

// build builds this module's solver. With -strict it gives the expected answer,
// and refuses any input that the judge could not send.
func build(dir, problem string) (runner.Program, error) {
	path := filepath.Join(dir, problem+".exe") // Windows needs the suffix
	if output, err := exec.Command("go", "build", "-o", path, "gridbfs/cmd/"+problem).CombinedOutput(); err != nil {
		return runner.Program{}, fmt.Errorf("cannot build cmd/%s; run this inside the repository: %w\n%s", problem, err, output)
	}
	return runner.Program{Args: []string{path, "-strict"}, Timeout: time.Minute}, nil
}

func report(w io.Writer, f *failure, problem string, seed int64) {
	fmt.Fprintf(w, "%s with seed %d: %s\n", f.Verdict, seed, f.Detail)
	fmt.Fprintf(w, "expected: %.200q\nactual:   %.200q\n", f.want, f.Stdout)
	// Both readers take their input on one line, which needs no quotes in any shell.
	if line := strings.Join(strings.Fields(f.input.String()), " "); len(line) <= 200 {
		fmt.Fprintf(w, "to see why: echo %s | go run ./cmd/%s -path\n", line, problem)
	} else {
		fmt.Fprintf(w, "to see why, save the input as bug.in: go run ./cmd/%s -path bug.in\n", problem)
	}
}

// progressOn returns a function that rewrites a line of w, if w is a terminal.
func progressOn(w io.Writer) func(string) {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return func(text string) { fmt.Fprintf(w, "%-50s\r", text) }
		}
	}
	return func(string) {}
}
