package words

import "encoding/binary"

// leadingCapitals counts the capital letters at the start of text, in whole
// eights. A large maze is little else, and testing eight bytes as one number
// takes a third of the time of testing each. It is only a shortcut: the scanner
// goes on byte by byte from wherever this stops.
func leadingCapitals(text []byte) int {
	const eachByte = 0x0101010101010101
	const topBits = 0x80 * eachByte
	rest := text
	for len(rest) >= 8 {
		eight := binary.LittleEndian.Uint64(rest)
		// Adding 0x80-c to an ASCII byte sets its top bit if the byte is c or more.
		fromA := eight + (0x80-'A')*eachByte
		pastZ := eight + (0x80-'Z'-1)*eachByte
		if eight&topBits != 0 || fromA&topBits != topBits || pastZ&topBits != 0 {
			break
		}
		rest = rest[8:]
	}
	return len(text) - len(rest)
}
