package main

import "math/rand"

// endWith makes extreme the last input of any run of more than one. Random inputs
// seldom have the longest answers, so they miss a solution whose number for
// "unreachable" is too small. The other inputs are a whole run of their own, so
// they still reach the largest size.
func endWith(extreme func() input, random generator) generator {
	return func(rng *rand.Rand, i, n int) input {
		switch {
		case n == 1:
			return random(rng, i, n)
		case i == n-1:
			return extreme()
		}
		return random(rng, i, n-1)
	}
}

// cornerToCorner is the knight's longest trip, of 200 moves.
func cornerToCorner() input {
	return trips{{maxBoard, 0, 0, maxBoard - 1, maxBoard - 1}}
}

// diagonalCorridor is the maze with the longest answer that we know of, 13069.
// A corridor along the rows needs half of the cells for walls, but this one only a third.
// The route goes through all of it to the lever, and then back.
func diagonalCorridor() input {
	m := make(maze, maxSide)
	for row := range m {
		cells := make([]byte, maxSide)
		for col := range cells {
			cells[col] = diagonalCell(row, col)
		}
		m[row] = string(cells)
	}
	return m
}

// diagonalCell makes every third diagonal a wall, with a gap at each end in turn.
func diagonalCell(row, col int) byte {
	const last = maxSide - 1
	diagonal := row + col
	isGap := row == 0 || col == last
	if diagonal%2 == 1 {
		isGap = col == 0 || row == last
	}
	switch {
	case row == 0 && col == 0:
		return 'S'
	case row == 1 && col == 0:
		return 'E'
	case row == last && col == last:
		return 'L'
	case diagonal%3 == 2 && !isGap:
		return 'X'
	}
	return 'O'
}
