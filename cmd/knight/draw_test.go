package main

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

func TestPictures(t *testing.T) {
	command.ExpectGoldens(t, "../../testdata/path/knight", "-path")
}

func TestPrintedRoutesReplay(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 300; i++ {
		size := []int{4, 5, 8, maxPictureSize, maxPictureSize + 1, 300}[i%6]
		if i == 0 {
			size = maxPathSize
		}
		row, col, target := rng.Intn(size), rng.Intn(size), [2]int{rng.Intn(size), rng.Intn(size)}
		input := fmt.Sprintln(1, size, row, col, target[0], target[1])
		lines := strings.Split(command.Read(strings.NewReader(input), "-path").Stdout, "\n")
		squares := strings.Split(lines[1], " -> ")
		if answer := command.Read(strings.NewReader(input)).Stdout; lines[0]+"\n" != answer || lines[0] != fmt.Sprint(len(squares)-1) {
			t.Fatalf("%q: %s moves and %d squares, for the answer %s", input, lines[0], len(squares), answer)
		}
		for n, square := range squares {
			var r, c int
			_, err := fmt.Sscanf(square, "(%d,%d)", &r, &c)
			jump := (r-row)*(r-row) + (c-col)*(c-col)
			if err != nil || n == 0 && jump != 0 || n > 0 && jump != 5 || r < 0 || r >= size || c < 0 || c >= size {
				t.Fatalf("%q: square %d, %s, is illegal", input, n, square)
			}
			row, col = r, c
		}
		if drawn := len(lines) > 4; [2]int{row, col} != target || drawn != (size <= 26) {
			t.Fatalf("%q: ended at (%d,%d), in %d lines", input, row, col, len(lines))
		}
	}
}

func TestPathLimit(t *testing.T) {
	command.Expect(t, "1 100001 0 0 1 2", "", "knight: line 1: case 1 of 1: found 100001, expected a board size from 1 to 100000", "-path")
}
