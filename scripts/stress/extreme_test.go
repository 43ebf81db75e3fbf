package main

import (
	"context"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

// inputsOf lists what a run of n inputs gives to a right solver.
func inputsOf(generate generator, seed int64, n int) (inputs []string) {
	h := hunt{stderr: io.Discard}
	h.judge = func(_ context.Context, input, _ []byte) (runner.Result, error) {
		inputs = append(inputs, string(input))
		return runner.Result{Verdict: runner.Accepted}, nil
	}
	h.find(context.Background(), generate, rand.New(rand.NewSource(seed)), n)
	return inputs
}

func TestOnlyTheLastInputIsTheExtreme(t *testing.T) {
	corridor, err := os.ReadFile(filepath.Join(gotest.Root(t), "testdata", "maze", "largest-diagonal-corridor.in"))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		problem string
		random  generator
		extreme string
	}{
		{"knight", newTrips, "1\n300\n0 0\n299 299\n"},
		{"maze", newMaze, string(corridor)},
	} {
		for seed := int64(1); seed <= 3; seed++ {
			for _, n := range []int{1, 2, 30} {
				want := inputsOf(test.random, seed, 1)
				if n > 1 {
					want = append(inputsOf(test.random, seed, n-1), test.extreme)
				}
				if got := inputsOf(generators[test.problem], seed, n); !reflect.DeepEqual(got, want) {
					t.Errorf("%s, seed %d, %d inputs:\n got %.40q\nwant %.40q", test.problem, seed, n, got, want)
				}
			}
		}
	}
}

// A late maze has both sides at their largest about 9 times in 16, so a quarter of
// the seeds is a safe bound.
func TestShortRunsStillTryTheLargestRandomMaze(t *testing.T) {
	const seeds, n = 40, 10
	const largest = 100 * (100 + len("\n"))
	tried := 0
	for seed := int64(1); seed <= seeds; seed++ {
		if lastRandom := inputsOf(generators["maze"], seed, n)[n-2]; len(lastRandom) == largest {
			tried++
		}
	}
	if tried < seeds/4 {
		t.Errorf("only %d seeds of %d tried a random 100x100 maze", tried, seeds)
	}
}

// This mistake shows only on a large maze. Shrinking that takes hundreds of runs,
// so the test judges the last input alone.
func TestSmallNumberForUnreachableIsCaught(t *testing.T) {
	const mistake = "101*101 for unreachable"
	if report, _ := gotest.Goldens(t, "maze", solver("maze", mistake)...); !strings.Contains(report, `got "-1\n", want "13069\n"`) {
		t.Errorf("the goldens gave\n%s", report)
	}
	last := generators["maze"](rand.New(rand.NewSource(1)), 299, 300)
	found, err := huntFor("maze", mistake).try(context.Background(), last)
	if err != nil || found.Verdict != runner.WrongAnswer || found.want != "13069\n" {
		t.Errorf("got %s for the answer %q (%v), want WA for 13069", found.Verdict, found.want, err)
	}
}
