package main

import (
	"context"
	"fmt"
	"io"
	"math/rand"
	"time"

	"gridbfs/scripts/internal/runner"
)

// patience bounds the time that shrinking spends on slow runs. Those are the
// time-outs, and every run while a time-out is being shrunk.
const patience = 30 * time.Second

// An input is a problem instance that can be made simpler.
type input interface {
	// String gives it in the judge's format.
	String() string
	// answer gives the right output, or false if the judge could not send this input.
	answer() (string, bool)
	// simpler lists strictly simpler inputs, legal or not, the boldest cuts first.
	simpler() []input
}

// A trial is one run of the solver.
type trial struct {
	runner.Result
	input input
	want  string
}

// A hunt looks for an input on which someone's solver fails.
type hunt struct {
	judge  func(ctx context.Context, input, want []byte) (runner.Result, error)
	stderr io.Writer
	passed int
	runs   int // of the solver, since the search or the shrinking began
}

// find returns the first of n inputs that fails, once shrunk, or nil. If an error
// stops the shrinking, it returns both.
func (h *hunt) find(ctx context.Context, generate generator, rng *rand.Rand, n int) (*trial, error) {
	for ; h.passed < n; h.passed++ {
		progress(h.stderr, fmt.Sprintf("input %d of %d", h.passed+1, n))
		in := generate(rng, h.passed, n)
		t, err := h.try(ctx, in)
		if err == nil && t.Verdict == runner.TimeLimit {
			fmt.Fprintf(h.stderr, "input %d timed out; running it again, in case the machine stalled\n", h.passed+1)
			first := t
			if t, err = h.try(ctx, in); err != nil {
				return first, err
			}
		}
		if err != nil {
			return nil, err
		}
		if t.Verdict != runner.Accepted {
			fmt.Fprintf(h.stderr, "input %d failed with %s; shrinking starts now, and Ctrl-C ends it\n", h.passed+1, t.Verdict)
			return h.shrink(ctx, t)
		}
	}
	return nil, nil
}

// shrink goes round the simpler inputs until none fails with the same verdict. After
// a success it goes on from the same place, since the earlier cuts seldom work now.
//
// One time-out is enough here, though find asks for two. So the result may be an input
// that only just times out.
func (h *hunt) shrink(ctx context.Context, best *trial) (*trial, error) {
	candidates, tried := best.input.simpler(), map[string]bool{}
	var waited time.Duration
	h.runs = 0
	for i, misses := 0, 0; misses < len(candidates); {
		if waited >= patience {
			fmt.Fprintf(h.stderr, "stopped shrinking after %v of slow runs; a smaller input may fail too\n", patience)
			break
		}
		progress(h.stderr, fmt.Sprintf("shrinking: %d bytes, runs so far: %d", len(best.input.String()), h.runs))
		i %= len(candidates)
		if text := candidates[i].String(); !tried[text] {
			tried[text] = true
			t, err := h.try(ctx, candidates[i])
			if err != nil {
				return best, err
			}
			// Near a time-out, the runs that pass are slow too.
			if t.Verdict == runner.TimeLimit || best.Verdict == runner.TimeLimit {
				waited += t.Time
			}
			if t.Verdict == best.Verdict {
				best, candidates, misses = t, t.input.simpler(), 0
				continue
			}
		}
		i, misses = i+1, misses+1
	}
	return best, nil
}

// try runs the solver on an input. One that the judge could not send passes untried.
func (h *hunt) try(ctx context.Context, in input) (*trial, error) {
	want, legal := in.answer()
	if !legal {
		return &trial{Result: runner.Result{Verdict: runner.Accepted}}, nil
	}
	h.runs++
	result, err := h.judge(ctx, []byte(in.String()), []byte(want))
	return &trial{result, in, want}, err
}
