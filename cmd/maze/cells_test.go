package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestEveryByteAsACell(t *testing.T) {
	for c := 0; c < 256; c++ {
		is := func(letters string) bool { return strings.IndexByte(letters, byte(c)) >= 0 }
		open := make([]bool, 3)
		shared := storeCells(open, []byte{'O', byte(c), 'X'})
		got := [3]bool{shared&isCell != 0, shared&isUnmarked != 0, open[1]}
		if want := [3]bool{is("SLEOXsleox"), is("OXox"), is("SLEOsleo")}; got != want {
			t.Errorf("%q: cell, unmarked and open are %v, want %v", c, got, want)
		}
	}
}

// A huge file may be mostly white space, and a pipe's room grows in large steps.
func TestRoomStopsAtTheLimit(t *testing.T) {
	var r reader
	if r.reserve(100_000_000); cap(r.Open) != 25_000_000 {
		t.Errorf("reserved %d cells", cap(r.Open))
	}
}

func TestMemoryIsInProportionToTheMaze(t *testing.T) {
	const fixed = 200_000 // the buffers for input and output
	for _, side := range []int{101, 300, 1500} {
		text := square(side, func(int, int) bool { return true })
		file := filepath.Join(t.TempDir(), "maze.in")
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		// The size of a file is known at once, but that of a pipe is not.
		for source, bytesPerCell := range map[string]int{file: 3, "-": 8} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			got := command.Read(strings.NewReader(text), source)
			runtime.ReadMemStats(&after)
			if used := int(after.TotalAlloc - before.TotalAlloc); got.Status != 0 || used > fixed+bytesPerCell*side*side {
				t.Errorf("%dx%[1]d from %q: allocated %d bytes, and gave %+v", side, source, used, got)
			}
		}
	}
}
