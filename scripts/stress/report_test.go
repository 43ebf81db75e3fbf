package main

import (
	"context"
	"strings"
	"testing"
)

func TestReportNamesTheSeedAndTheProblem(t *testing.T) {
	var stdout, stderr strings.Builder
	run(context.Background(), argsFor("maze", "E as a wall", "-seed", "7"), &stdout, &stderr)
	rows := strings.Join(strings.Fields(stdout.String()), " ")
	for _, want := range []string{"\nWA with seed 7: ", "\nto see why: echo " + rows + " | maze -path\n"} {
		if !strings.Contains(stderr.String(), want) {
			t.Errorf("said %q, want %q in it", &stderr, want)
		}
	}
}

func TestLongInputIsNotEchoed(t *testing.T) {
	for _, test := range []struct {
		bytes      int
		file, want string
	}{
		{200, "", "to see why: echo SLE"},
		{201, "", "to see why, save the input with -o bug.in, then: maze -path bug.in"},
		{201, "a.in", `to see why: maze -path "a.in"`},
	} {
		row := "SLE" + strings.Repeat("X", test.bytes-len("SLE"))
		if got := howToDraw(maze{row}, "maze", test.file); !strings.HasPrefix(got, test.want) {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
