package main

import (
	"fmt"
	"math/rand"

	"gridbfs/bfs"
)

const minBoard, maxBoard = 4, 300

// A trip is a case: the board's size, then the start and target coordinates.
type trip [5]int

type trips []trip

func newTrips(rng *rand.Rand, i, n int) input {
	ts := make(trips, 1+rng.Intn(6))
	if n/10 <= i && i < n/2 && rng.Intn(10) == 0 {
		ts = make(trips, 100) // many cases, while the boards are cheap
	}
	for k := range ts {
		size := side(rng, i, n, minBoard, maxBoard)
		anywhere := func() int { return rng.Intn(size) }
		edge := func() int { return []int{0, size - 1}[rng.Intn(2)] }
		near := func(c int) int { return clamp(c-2+rng.Intn(5), size) }
		t := trip{size, anywhere(), anywhere(), anywhere(), anywhere()}
		if rng.Intn(2) == 0 {
			t[1], t[2] = edge(), edge()
		}
		switch rng.Intn(8) {
		case 0:
			t[3], t[4] = t[1], t[2]
		case 1, 2:
			t[3], t[4] = edge(), edge()
		case 3, 4, 5:
			t[3], t[4] = near(t[1]), near(t[2])
		}
		if rng.Intn(2) == 0 {
			t[1], t[2], t[3], t[4] = t[3], t[4], t[1], t[2]
		}
		ts[k] = t
	}
	return ts
}

func clamp(coordinate, size int) int {
	switch {
	case coordinate < 0:
		return 0
	case coordinate >= size:
		return size - 1
	}
	return coordinate
}

func (ts trips) String() string {
	text := fmt.Sprintln(len(ts))
	for _, t := range ts {
		text += fmt.Sprintf("%d\n%d %d\n%d %d\n", t[0], t[1], t[2], t[3], t[4])
	}
	return text
}

func (ts trips) answer() (text string, legal bool) {
	var knight bfs.Knight
	for _, t := range ts {
		text += fmt.Sprintln(knight.Distance(t[0], bfs.Point{Row: t[1], Col: t[2]}, bfs.Point{Row: t[3], Col: t[4]}))
	}
	return text, true
}

func (ts trips) simpler() (all []input) {
	for _, cut := range cuts(len(ts), 1) {
		all = append(all, append(append(trips{}, ts[:cut[0]]...), ts[cut[1]:]...))
	}
	for k, t := range ts {
		for _, simple := range t.simpler() {
			changed := append(trips{}, ts...)
			changed[k] = simple
			all = append(all, changed)
		}
	}
	return all
}

func (t trip) simpler() (all []trip) {
	// Trim the board from either side each way, pushing in any square cut off.
	for by := t[0] - minBoard; by > 0; by /= 2 {
		for _, shift := range [][2]int{{0, 0}, {by, by}, {0, by}, {by, 0}} {
			smaller := trip{t[0] - by}
			for i, c := range t[1:] {
				smaller[1+i] = clamp(c-shift[i%2], smaller[0])
			}
			all = append(all, smaller)
		}
	}
	for i := 1; i < len(t); i++ {
		for by := t[i]; by > 0; by /= 2 {
			lower := t
			lower[i] -= by
			all = append(all, lower)
		}
	}
	return all
}
