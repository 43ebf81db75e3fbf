package words

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// A Scanner reads words, the runs between separators, from UTF-8 text.
type Scanner struct {
	word []byte
	line int64
	err  error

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
	s := &Scanner{line: 1, in: bufio.NewReaderSize(r, 1<<16), maxWord: maxWord}
	for c := rune(1); c < utf8.RuneSelf; c++ {
		s.separating[c] = isSeparator(c)
		s.inWord[c] = !s.separating[c]
	}
	return s
}

// Bytes returns the word that the last scan found, if any. The next scan overwrites it.
func (s *Scanner) Bytes() []byte { return s.word }

// Line returns the line of the last word or of Err. Lines end with LF, CRLF or CR.
func (s *Scanner) Line() int64 { return s.line }

// Err returns what stopped the scanner, unless it was the end of the input.
func (s *Scanner) Err() error { return s.err }

// Scan reads the next word, and reports whether there was one.
func (s *Scanner) Scan() bool { return s.ScanBefore("") }

// ScanBefore is like Scan, but gives up at any of the separators in stops, without
// waiting for what is typed after it.
func (s *Scanner) ScanBefore(stops string) bool {
	s.word = s.word[:0]
	for {
		separator, ok := s.ScanSeparator()
		if !ok {
			return s.ScanWord()
		}
		if strings.ContainsRune(stops, separator) {
			return false
		}
	}
}

// ScanSeparator reads the next character, but only if it is a separator.
func (s *Scanner) ScanSeparator() (separator rune, ok bool) {
	r, size := s.peek()
	if size == 0 || !s.separates(r) {
		return 0, false
	}
	s.countLineEnd(r)
	s.rest = s.rest[size:]
	return r, true
}

// ScanWord is like Scan, but skips no separators before the word.
func (s *Scanner) ScanWord() bool {
	s.word = s.word[:0]
	for len(s.word) < s.maxWord {
		r, size := s.peek()
		if size == 0 || s.separates(r) {
			return len(s.word) > 0 && s.err == nil
		}
		size += s.wordBytes(s.rest[size:])
		s.word = append(s.word, s.rest[:size]...)
		s.passWord(size)
	}
	s.word = s.word[:s.maxWord]
	return true
}

// peek returns the next character. Its size is 0 at the end, or on an error.
func (s *Scanner) peek() (r rune, size int) {
	if !utf8.FullRune(s.rest) && !s.fill() {
		return 0, 0
	}
	r, size = utf8.DecodeRune(s.rest)
	if r == 0 || r == utf8.RuneError && size == 1 { // NULs are a sign of UTF-16
		s.fail(fmt.Errorf("found the byte 0x%02X, expected UTF-8 text; save the file as UTF-8", s.rest[0]))
		return 0, 0
	}
	return r, size
}

// separates is isSeparator, made quick for ASCII.
func (s *Scanner) separates(r rune) bool {
	if r < utf8.RuneSelf {
		return s.separating[r]
	}
	return isSeparator(r)
}

// wordBytes counts the ASCII characters of a word at the start of text.
func (s *Scanner) wordBytes(text []byte) int {
	n := leadingCapitals(text)
	for n < len(text) && s.inWord[text[n]] {
		n++
	}
	return n
}

// passWord moves on by size bytes, the last of which belongs to a word.
func (s *Scanner) passWord(size int) {
	s.rest = s.rest[size:]
	s.line = s.lineEnds + 1
	s.afterCR = false
}

// countLineEnd counts a separator if it ends a line. CRLF counts once.
func (s *Scanner) countLineEnd(separator rune) {
	if separator == '\r' || separator == '\n' && !s.afterCR {
		s.lineEnds++
	}
	s.afterCR = separator == '\r'
}

// fill reads until s.rest holds a whole character, or all that there is.
func (s *Scanner) fill() bool {
	for !utf8.FullRune(s.rest) && !s.atEOF && s.err == nil {
		s.in.Discard(s.in.Buffered() - len(s.rest))
		if _, err := s.in.Peek(len(s.rest) + 1); err == io.EOF {
			s.atEOF = true
		} else if err != nil {
			s.fail(err)
		}
		s.rest, _ = s.in.Peek(s.in.Buffered())
	}
	return s.err == nil
}

func (s *Scanner) fail(err error) {
	s.line = s.lineEnds + 1
	s.err = err
}
