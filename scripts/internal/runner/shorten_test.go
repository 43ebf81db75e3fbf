package runner

import (
	"strings"
	"testing"
)

func TestQuoteMarksOnlyACut(t *testing.T) {
	for char, quoted := range map[string]string{"a": "a", "가": "가", "😀": "😀", "\xb0": `\xb0`} {
		whole := `"` + strings.Repeat(quoted, 200) + `"`
		for n, want := range map[int]string{0: `""`, 200: whole, 201: whole + "..."} {
			if got := Quote(strings.Repeat(char, n)); got != want {
				t.Errorf("%d of %q: got %s, want %s", n, char, got, want)
			}
		}
	}
}
