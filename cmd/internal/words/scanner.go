// Package words splits input into words, by the rules that both commands share.
package words

import (
	"bufio"
	"bytes"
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
	Word []byte // the last word from Next, valid until more is read
	Line int64  // of the last word; lines end with LF, CRLF or CR
	Err  error  // what stopped the scanner, unless it was the end of the input

	chunks             *bufio.Scanner
	chunk              []byte
	pos, maxWord       int       // how much of chunk is used, and the longest word
	lineEnds           int64     // how many came before pos
	afterCR            bool      // whether a CR comes just before pos
	inWord, separating [256]bool // the ASCII characters of each kind
}

// NewScanner returns a Scanner that cuts a word short at maxWord bytes, so that
// an endless one cannot fill memory. The caller must refuse a word that long.
func NewScanner(r io.Reader, maxWord int) *Scanner {
	s := &Scanner{Line: 1, chunks: bufio.NewScanner(r), maxWord: maxWord}
	for c := rune(1); c < utf8.RuneSelf; c++ {
		s.inWord[c], s.separating[c] = !isSeparator(c), isSeparator(c)
	}
	// A chunk ends with a separator, so no read splits a word or a character.
	searched := 0
	s.chunks.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		if i := bytes.LastIndexFunc(data[searched:], s.separates); i >= 0 {
			_, size := utf8.DecodeRune(data[searched+i:])
			end = searched + i + size
		} else if (!atEOF || end == 0 || s.chunks.Err() != nil) && end < maxWord+utf8.UTFMax {
			if end > utf8.UTFMax {
				searched = end - utf8.UTFMax
			}
			return 0, nil, nil
		}
		searched = 0
		return end, data[:end], nil
	})
	s.chunks.Buffer(make([]byte, 1<<16), maxWord+1<<16)
	return s
}

// Next reads the next word, and reports whether there was one. It gives up at any
// of the separators in stops, without waiting for what is typed after it.
func (s *Scanner) Next(stops string) bool {
	for s.Err == nil {
		if s.pos == len(s.chunk) {
			if !s.chunks.Scan() {
				s.Err = s.chunks.Err()
				break
			}
			s.chunk, s.pos = s.chunks.Bytes(), 0
		}
		r, size := utf8.DecodeRune(s.chunk[s.pos:])
		if !s.separates(r) {
			return s.readWord()
		}
		if s.skip(r, size); stops != "" && strings.ContainsRune(stops, r) {
			break
		}
	}
	return false
}

func (s *Scanner) separates(r rune) bool {
	return r < utf8.RuneSelf && s.separating[r] || r >= utf8.RuneSelf && isSeparator(r)
}

func (s *Scanner) skip(separator rune, size int) {
	if separator == '\r' || separator == '\n' && !s.afterCR {
		s.lineEnds++
	}
	s.pos, s.afterCR = s.pos+size, separator == '\r'
}

func (s *Scanner) readWord() bool {
	s.Line, s.afterCR = s.lineEnds+1, false
	rest, n := s.chunk[s.pos:], 0
	for n < len(rest) && n < s.maxWord && !s.separating[rest[n]] {
		r, size := utf8.DecodeRune(rest[n:])
		// NUL is valid UTF-8, but no text has it, and UTF-16 is full of it.
		if r == 0 || r == utf8.RuneError && size == 1 {
			s.Err = fmt.Errorf("found the byte 0x%02X, expected UTF-8 text", rest[n])
			return false
		}
		if size > 1 && isSeparator(r) {
			break
		}
		for n += size; n < len(rest) && s.inWord[rest[n]]; n++ {
		}
	}
	if n > s.maxWord {
		n = s.maxWord
	}
	s.Word, s.pos = rest[:n], s.pos+n
	return true
}
