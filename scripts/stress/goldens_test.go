package main

import (
	"regexp"
	"testing"

	"gridbfs/scripts/internal/gotest"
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
	for _, mistake := range mistakes {
		report, _ := gotest.Goldens(t, mistake.problem, solver(mistake.problem, mistake.name)...)
		failure := regexp.MustCompile(`(?m)^WA +\d+ ms ` + mistake.golden + `$`)
		if !failure.MatchString(report) {
			t.Errorf("%s/%s does not catch %q:\n%s", mistake.problem, mistake.golden, mistake.name, report)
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
