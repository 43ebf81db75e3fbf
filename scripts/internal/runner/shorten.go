package runner

import (
	"strconv"
	"unicode/utf8"
)

// Text is shortened by characters, because a cut by bytes would break a Korean
// letter. A byte that is not UTF-8 counts as one character.

// Quote quotes the start of an output. If there is more, "..." follows the quote.
func Quote(output string) string {
	const limit = 200
	if start := firstChars(output, limit); start != output {
		return strconv.Quote(start) + "..."
	}
	return strconv.Quote(output)
}

// firstChars returns the first n characters of text, or all of a shorter one.
func firstChars(text string, n int) string {
	end := 0
	for ; n > 0 && end < len(text); n-- {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	return text[:end]
}

// lastChars returns the last n characters of text, or all of a shorter one.
func lastChars(text string, n int) string {
	start := len(text)
	for ; n > 0 && start > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	return text[start:]
}
