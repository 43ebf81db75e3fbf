package main

import "encoding/binary"

// A converter turns cells into the bools of a grid. One by one, that takes a tenth
// of a large maze's time, so it looks up eight at once: entry n holds which of
// them are open, if the bits of n tell which are walls.
type converter [256][8]bool

func newConverter() *converter {
	var c converter
	for walls := range c {
		for i := range c[walls] {
			c[walls][i] = walls&(1<<i) == 0
		}
	}
	return &c
}

// appendOpen appends, for each cell, whether it is open.
func (c *converter) appendOpen(open []bool, cells []byte) []bool {
	start, end := len(open), len(open)+len(cells)
	if end > cap(open) {
		open = reserve(open, 4*int64(end)) // append's smaller steps leave a trail of copies
	}
	added := open[start:end]
	for len(cells) >= 8 {
		copy(added[:8], c[wallBits(cells)][:])
		added, cells = added[8:], cells[8:]
	}
	for i, cell := range cells {
		added[i] = cellLetter[cell] != 'X'
	}
	return open[:end]
}

// wallBits returns a bit for each of the first eight cells, set for a wall.
func wallBits(cells []byte) uint8 {
	eight := binary.LittleEndian.Uint64(cells)
	// Of all the cell letters, only X and x have both bit 3 and bit 4 set.
	walls := (eight >> 3) & (eight >> 4) & 0x0101010101010101
	// The product gathers the lowest bit of each byte in its top byte.
	return uint8(walls * 0x0102040810204080 >> 56)
}

// reserve returns a copy of open with room for so many cells, or for maxCells.
func reserve(open []bool, cells int64) []bool {
	if cells > maxCells {
		cells = maxCells
	}
	return append(make([]bool, 0, cells), open...)
}
