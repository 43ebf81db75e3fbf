package main

import "math/rand"

// cuts lists the ranges to try removing from n things. Each leaves at least keep.
// The first ranges are as long as that allows. The length then halves, down to one.
func cuts(n, keep int) (ranges [][2]int) {
	for size := n - keep; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			start := clamp(from, n-size+1) // the last range overlaps, to be as long as the rest
			ranges = append(ranges, [2]int{start, start + size})
		}
	}
	return ranges
}

// side picks a size from low to high for input i of n. The first half are at or
// near the smallest, and the last tenth mostly the largest.
func side(rng *rand.Rand, i, n, low, high int) int {
	switch {
	case i < n/10:
		return low + rng.Intn(2)
	case i < n/2:
		return low + rng.Intn(5)
	case i < n*7/10:
		return low + rng.Intn(20)
	case i < n*9/10 || rng.Intn(4) == 0:
		return low + rng.Intn(high-low+1)
	}
	return high
}
