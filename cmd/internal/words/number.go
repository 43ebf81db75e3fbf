package words

// MaxNumber bounds the numbers that are read exactly, of either sign.
const MaxNumber = 1_000_000_000

// ParseNumber reports whether word is an optional minus sign and 1 to 20 digits,
// and returns its value, or MaxNumber+1 if that is out of bounds.
func ParseNumber(word []byte) (int, bool) {
	sign, n := 1, int64(0)
	if len(word) > 0 && word[0] == '-' {
		sign, word = -1, word[1:]
	}
	for _, c := range word {
		if c < '0' || c > '9' {
			return 0, false
		}
		if n = 10*n + int64(c-'0'); n > MaxNumber {
			sign, n = 1, MaxNumber+1
		}
	}
	return sign * int(n), 0 < len(word) && len(word) <= 20
}

// A Number is a value and the line that it is on.
type Number struct {
	Value int
	Line  int64
}

// ScanNumbers fills dst and returns its length. If it returns less, Bytes is what
// it found instead of a number within MaxNumber.
func (s *Scanner) ScanNumbers(dst []Number) int {
	for i := range dst {
		// Nearly every number is a few digits between ASCII separators. Reading
		// those in one pass more than halves the time for a large input.
		rest, start := s.rest, 0
		for ; start < len(rest) && s.separating[rest[start]]; start++ {
			s.countLineEnd(rune(rest[start]))
		}
		n, end := 0, start
		for ; end < len(rest) && '0' <= rest[end] && rest[end] <= '9'; end++ {
			n = 10*n + int(rest[end]-'0')
		}
		const safeDigits = 9 // so few cannot exceed MaxNumber
		wholeWord := end < len(rest) && s.separating[rest[end]]
		if wholeWord && end-start <= safeDigits {
			s.passWord(end)
			dst[i] = Number{n, s.line}
			continue
		}

		// Anything else is read again, as a word.
		s.rest = rest[start:]
		if !s.Scan() {
			return i
		}
		n, isNumber := ParseNumber(s.word)
		if !isNumber || n > MaxNumber {
			return i
		}
		dst[i] = Number{n, s.line}
	}
	return len(dst)
}
