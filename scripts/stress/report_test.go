package main

import (
	"strings"
	"testing"
)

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
