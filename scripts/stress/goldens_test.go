package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"gridbfs/scripts/internal/gotest"
	"gridbfs/scripts/internal/runner"
)

// mistakes names wrong solvers of solvers_test.go, each with the golden that is there to catch it.
var mistakes = []struct{ problem, name, golden string }{
	{"knight", "move table", "all-eight-jumps"},
	{"knight", "start equals target", "start-equals-target"},
	{"knight", "edge ignored", "edge-ignored"},
	{"knight", "edge off by one", "far-corner-first"},
	{"knight", "state left over", "state-left-over"},
	{"knight", "early return, still visited", "state-left-over"},
	{"knight", "early return, first target", "state-left-over"},
	{"knight", "early return, last target", "state-left-over"},
	{"knight", "last cell not cleared", "state-left-over"},

	{"maze", "one visited set", "back-across-first-leg"},
	{"maze", "E as a wall", "exit-before-lever"},
	{"maze", "S as a wall", "back-across-start-5x5"},
	{"maze", "only O counted", "back-across-start-5x5"},
	{"maze", "-1 added", "exit-blocked"},
	{"maze", "rows and columns swapped", "taller-than-wide"},
	{"maze", "depth first", "open-room-not-depth-first"},
	{"maze", "S missed after L", "lever-left-of-start"},
	{"maze", "clears too few rows", "state-left-over-tall"},
	{"maze", "clears too few columns", "state-left-over-wide"},
	{"maze", "last cell not cleared", "last-cell-not-cleared"},
}

func TestEachMistakeFailsItsGolden(t *testing.T) {
	testdata := filepath.Join(gotest.Root(t), "testdata")
	for _, mistake := range mistakes {
		golden := filepath.Join(testdata, mistake.problem, mistake.golden)
		input, inErr := os.ReadFile(golden + ".in")
		want, outErr := os.ReadFile(golden + ".out")
		if err := errors.Join(inErr, outErr); err != nil {
			t.Errorf("%+v: %v", mistake, err)
			continue
		}
		result, err := huntFor(mistake.problem, mistake.name).judge(context.Background(), input, want)
		if err != nil || result.Verdict != runner.WrongAnswer {
			t.Errorf("%+v: got %s (%v), want WA", mistake, result.Verdict, err)
		}
	}
}

func TestRightSolversPassTheGoldens(t *testing.T) {
	for problem := range generators {
		if report, ok := gotest.Goldens(t, problem, solver(problem, "none")...); !ok {
			t.Errorf("%s:\n%s", problem, report)
		}
	}
}
