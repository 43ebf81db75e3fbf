package main

import (
	"fmt"
	"math/rand"
	"regexp"
	"strings"
	"testing"
)

func TestPictures(t *testing.T) {
	command.ExpectGoldens(t, "../../testdata/path/maze", "-path")
}

func TestPrintedRoutesReplay(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	legs := regexp.MustCompile(`(?m)^(.) -> (.): (.*)$`)
	steps := map[rune][2]int{'U': {-1, 0}, 'D': {1, 0}, 'L': {0, -1}, 'R': {0, 1}}
	for i := 0; i < 300; i++ {
		rows := randomMaze(rng, 2+rng.Intn(12), []int{2, 5, 12, 100, 101}[i%5], 0.25)
		printed := command.Read(strings.NewReader(strings.Join(rows, "\n")), "-path").Stdout
		start := strings.Index(strings.Join(rows, ""), "S")
		row, col, total, visited := start/len(rows[0]), start%len(rows[0]), 0, "S"
		for _, leg := range legs.FindAllStringSubmatch(printed, -1) {
			if total < 0 {
				t.Fatalf("a leg follows one with no route:\n%s", printed)
			}
			if leg[3] == "no route" {
				total = -1
				continue
			}
			for _, move := range leg[3] {
				row, col, total = row+steps[move][0], col+steps[move][1], total+1
				if row < 0 || row >= len(rows) || col < 0 || col >= len(rows[0]) || rows[row][col] == 'X' {
					t.Fatalf("%q: %s leaves the open cells", rows, leg[0])
				}
			}
			visited += rows[row][col : col+1]
		}
		want := plainSolution(rows)
		if total != want || want >= 0 && visited != "SLE" || !strings.HasPrefix(printed, fmt.Sprintln(want)) {
			t.Fatalf("%q: %d steps by way of %s, want %d:\n%s", rows, total, visited, want, printed)
		}
		if drawn := strings.Count(printed, "\n") > 3; drawn != (len(rows[0]) <= 100) {
			t.Fatalf("a maze of %d columns gave:\n%s", len(rows[0]), printed)
		}
	}
}

func TestTallMazeIsNotDrawn(t *testing.T) {
	for rows, want := range map[int]int{100: 3 + 2*100, 101: 3} {
		printed := command.Run(t, "SLE\n"+strings.Repeat("OOO\n", rows-1), "-path").Stdout
		if lines := strings.Count(printed, "\n"); lines != want {
			t.Errorf("%d rows gave %d lines, want %d", rows, lines, want)
		}
	}
}
