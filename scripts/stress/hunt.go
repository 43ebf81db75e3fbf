package main

import (
	"context"
	"fmt"
	"math/rand"

	"gridbfs/scripts/internal/runner"
)

// An input is a problem instance that can be made simpler.
type input interface {
	// String gives it in the judge's format.
	String() string
	// simpler lists strictly simpler inputs, legal or not, the boldest cuts first.
	simpler() []input
}

type failure struct {
	runner.Result
	input input
	want  []byte
}

// A hunt compares someone's solver with ours.
type hunt struct {
	ours, theirs runner.Program
	progress     func(string)
}

// find returns the first of n inputs that fails, once shrunk, or nil. If an error
// stops the shrinking, it returns both.
func (h hunt) find(ctx context.Context, generate generator, rng *rand.Rand, n int) (*failure, error) {
	for i := 0; i < n; i++ {
		h.progress(fmt.Sprintf("input %d of %d", i+1, n))
		in := generate(rng, i, n)
		found, legal, err := h.try(ctx, in)
		switch {
		case err != nil:
			return nil, err
		case !legal:
			return nil, fmt.Errorf("generated an input that the judge could not send: %q", in)
		case found != nil:
			return h.shrink(ctx, found)
		}
	}
	return nil, nil
}

// shrink goes round the simpler inputs until none fails. After a success it goes
// on from the same place in the list, since the earlier cuts seldom work now.
func (h hunt) shrink(ctx context.Context, best *failure) (*failure, error) {
	candidates, tried := best.input.simpler(), map[string]bool{}
	for i, misses := 0, 0; misses < len(candidates); {
		h.progress(fmt.Sprintf("shrinking: %d bytes (Ctrl-C keeps this)", len(best.input.String())))
		i %= len(candidates)
		if text := candidates[i].String(); !tried[text] {
			tried[text] = true
			found, _, err := h.try(ctx, candidates[i])
			if err != nil {
				return best, err
			}
			if found != nil {
				best, candidates, misses = found, found.input.simpler(), 0
				continue
			}
		}
		i, misses = i+1, misses+1
	}
	return best, nil
}

// try runs their solver on an input, if it is legal, and returns any failure.
func (h hunt) try(ctx context.Context, in input) (found *failure, legal bool, err error) {
	text := []byte(in.String())
	expected, err := h.ours.Run(ctx, text, 1<<20)
	if err != nil || expected.Verdict != runner.Accepted {
		return nil, false, err
	}
	result, err := h.theirs.Judge(ctx, text, expected.Stdout)
	if err != nil || result.Verdict == runner.Accepted {
		return nil, true, err
	}
	return &failure{result, in, expected.Stdout}, true, nil
}

// cuts lists the ranges to try removing from n things: halves, then quarters, and
// so on down to single ones. Each leaves at least keep.
func cuts(n, keep int) (ranges [][2]int) {
	for size := n - keep; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			if to := from + size; to <= n {
				ranges = append(ranges, [2]int{from, to})
			} else {
				ranges = append(ranges, [2]int{n - size, n})
			}
		}
	}
	return ranges
}

// side picks a size from low to high for input i of n. The first half are at or
// near the smallest, and the last tenth mostly the largest.
func side(rng *rand.Rand, i, n, low, high int) int {
	switch {
	case i < n/10:
		return low + rng.Intn(2)
	case i < n/2:
		return low + rng.Intn(5)
	case i < n*7/10:
		return low + rng.Intn(20)
	case i < n*9/10 || rng.Intn(4) == 0:
		return low + rng.Intn(high-low+1)
	}
	return high
}
