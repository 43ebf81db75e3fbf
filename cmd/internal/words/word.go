// Package words splits input into words, by the rules that both commands share.
// ReadWord is the short way, for the maze that people paste. Scanner is the
// fast one, which also counts lines and refuses what is not UTF-8.
package words

import (
	"bufio"
	"strings"
	"unicode"
)

// ReadWord reads up to the next separator. The word is empty between two
// separators. At the end of the input, it comes with io.EOF.
func ReadWord(in *bufio.Reader) (word string, separator rune, err error) {
	var text strings.Builder
	for {
		r, _, err := in.ReadRune()
		if err != nil || isSeparator(r) {
			return text.String(), r, err
		}
		text.WriteRune(r)
	}
}

// isSeparator reports whether r is white space or the punctuation that comes
// along when people paste arrays and tables, curly quotes included.
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;|()[]{}\"'`\u201c\u201d\u2018\u2019\ufeff\u200b", r)
}
