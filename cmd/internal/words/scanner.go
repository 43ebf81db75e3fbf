// Package words splits input into words, by the rules that both commands share.
package words

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSeparator reports whether r is white space or the punctuation that comes
// along when people paste arrays and tables, curly quotes included.
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;|()[]{}\"'`\u201c\u201d\u2018\u2019\ufeff\u200b", r)
}

// A Scanner reads words, the runs between separators, from UTF-8 text.
type Scanner struct {
	Word []byte // from the last call of Next, or empty if that found none
	Line int64  // of the last word; lines end with LF, CRLF or CR
	Err  error  // what stopped the scanner, unless it was the end of the input

	in                 *bufio.Reader
	rest               []byte // the part of in's buffer that is not yet scanned
	atEOF              bool
	maxWord            int
	lineEnds           int64
	afterCR            bool
	inWord, separating [256]bool // the ASCII characters of each kind
}

// NewScanner returns a Scanner that cuts a word short at maxWord bytes, so that
// an endless one cannot fill memory. The caller must refuse a word that long.
func NewScanner(r io.Reader, maxWord int) *Scanner {
	s := &Scanner{Line: 1, in: bufio.NewReaderSize(r, 1<<16), maxWord: maxWord}
	for c := rune(1); c < utf8.RuneSelf; c++ {
		s.separating[c] = isSeparator(c)
		s.inWord[c] = !s.separating[c]
	}
	return s
}

// Next reads the next word, and reports whether there was one. It gives up at any
// of the separators in stops, without waiting for what is typed after it.
func (s *Scanner) Next(stops string) bool {
	for s.Word = s.Word[:0]; len(s.Word) < s.maxWord; {
		if !utf8.FullRune(s.rest) && !s.fill() {
			return false
		}
		switch r, size := utf8.DecodeRune(s.rest); {
		case size == 0:
			return len(s.Word) > 0
		case s.separating[s.rest[0]] || size > 1 && isSeparator(r):
			if len(s.Word) > 0 {
				return true
			}
			s.countLine(r)
			s.rest = s.rest[size:]
			if stops != "" && strings.ContainsRune(stops, r) {
				return false
			}
		case r == 0 || r == utf8.RuneError && size == 1: // NULs are a sign of UTF-16
			s.Line, s.Err = s.lineEnds+1, fmt.Errorf("found the byte 0x%02X, expected UTF-8 text", s.rest[0])
			return false
		default:
			for rest := s.rest; size < len(rest) && s.inWord[rest[size]]; {
				size++
			}
			s.Word, s.rest = append(s.Word, s.rest[:size]...), s.rest[size:]
			s.Line, s.afterCR = s.lineEnds+1, false
		}
	}
	s.Word = s.Word[:s.maxWord]
	return true
}

// fill reads until s.rest holds a whole character, or all that there is.
func (s *Scanner) fill() bool {
	for !utf8.FullRune(s.rest) && !s.atEOF && s.Err == nil {
		s.in.Discard(s.in.Buffered() - len(s.rest))
		if _, s.Err = s.in.Peek(len(s.rest) + 1); s.Err == io.EOF {
			s.Err, s.atEOF = nil, true
		}
		s.rest, _ = s.in.Peek(s.in.Buffered())
	}
	return s.Err == nil
}

func (s *Scanner) countLine(separator rune) {
	if separator == '\r' || separator == '\n' && !s.afterCR {
		s.lineEnds++
	}
	s.afterCR = separator == '\r'
}
