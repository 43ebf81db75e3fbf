package words

import (
	"fmt"
	"unicode/utf8"
)

// Errorf is like fmt.Errorf, for a fault on a line of the input.
func Errorf(line int64, format string, args ...interface{}) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// Quote returns the first 20 characters of a word, quoted for a message.
func Quote(word []byte) string {
	if utf8.RuneCount(word) > 20 {
		return fmt.Sprintf("%.20q...", word)
	}
	return fmt.Sprintf("%q", word)
}
