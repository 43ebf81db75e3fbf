package main

import (
	"math/rand"
	"testing"
)

// An array that is one too small fails only at the largest size.
func TestSidesGrowToTheLargest(t *testing.T) {
	const n, low, high = 1000, 5, 100
	rng := rand.New(rand.NewSource(1))
	largest := 0
	for i := 0; i < n; i++ {
		size := side(rng, i, n, low, high)
		if size < low || size > high || i < n/2 && size >= 10 {
			t.Fatalf("input %d has the size %d", i, size)
		}
		if i >= n*9/10 && size == high {
			largest++
		}
	}
	if largest <= 50 {
		t.Errorf("only %d of the last 100 inputs are the largest", largest)
	}
}
