package main

import (
	"math/rand"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAppendOpen(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	converter := newConverter()
	var all []byte
	var open []bool
	for i := 0; i < 500; i++ {
		cells := make([]byte, i%30)
		for j := range cells {
			cells[j] = "SLEOXsleox"[rng.Intn(10)]
		}
		all = append(all, cells...)
		open = converter.appendOpen(open, cells)
	}
	for i, cell := range all {
		if want := cell != 'X' && cell != 'x'; open[i] != want {
			t.Fatalf("cell %d, %c: open is %v", i, cell, open[i])
		}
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
