package main

import (
	"context"
	"math/rand"
	"strings"
	"testing"
	"time"

	"gridbfs/scripts/internal/runner"
)

// scripted hunts with a make-believe solver. Its runs get the verdicts in turn and
// then the last one for ever, and each takes 5 s on paper. The verdict "" is Ctrl-C,
// which stops a run only if that run was given the hunt's context.
func scripted(verdicts ...runner.Verdict) (found *trial, inputs []string, stderr string, err error) {
	var messages strings.Builder
	h := hunt{stderr: &messages}
	interruptible, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	h.judge = func(ctx context.Context, input, _ []byte) (runner.Result, error) {
		inputs = append(inputs, string(input))
		verdict := verdicts[0]
		if len(verdicts) > 1 {
			verdicts = verdicts[1:]
		}
		if verdict == "" {
			interrupt()
			return runner.Result{}, ctx.Err()
		}
		return runner.Result{Verdict: verdict, Time: 5 * time.Second}, nil
	}
	large := func(*rand.Rand, int, int) input { return trips{{300, 200, 100, 50, 250}} }
	found, err = h.find(interruptible, large, nil, 3)
	return found, inputs, messages.String(), err
}

const ac, wa, re, tle = runner.Accepted, runner.WrongAnswer, runner.RuntimeError, runner.TimeLimit

func TestAStallIsNoFailure(t *testing.T) {
	if found, inputs, stderr, _ := scripted(tle, ac); found != nil || len(inputs) != 4 || !strings.HasPrefix(stderr, "input 1 timed out") {
		t.Errorf("found %v in %d runs, and said %q", found, len(inputs), stderr)
	}
}

func TestSlowRunsEndTheShrinking(t *testing.T) {
	for _, verdicts := range [][]runner.Verdict{{tle}, {tle, tle, ac}, {wa, tle}} {
		found, inputs, _, _ := scripted(verdicts...)
		if afterFirst := 5 * (len(inputs) - 1); found == nil || found.Verdict != verdicts[0] || afterFirst > 40 {
			t.Errorf("%v: found %v, %d s after the first failure", verdicts, found, afterFirst)
		}
	}
}

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	found, inputs, _, _ := scripted(wa, re, wa, re)
	if found.Verdict != wa || found.input.String() != inputs[2] {
		t.Errorf("found %v, want the third input, %q", found, inputs[2])
	}
}

func TestInterruptionKeepsTheInput(t *testing.T) {
	for _, verdicts := range [][]runner.Verdict{{wa, wa, ""}, {tle, ""}} {
		found, inputs, _, err := scripted(verdicts...)
		if len(inputs) != len(verdicts) {
			t.Errorf("%v: made %d runs, want none after the interruption", verdicts, len(inputs))
		}
		if last := inputs[len(inputs)-2]; err == nil || found == nil || found.input.String() != last {
			t.Errorf("%v: found %v and %v, want %q and an error", verdicts, found, err, last)
		}
	}
}
