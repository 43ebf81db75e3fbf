package words

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// arrivals gives the same text in one read, a byte at a time, and with EOF early.
func arrivals(text string) []io.Reader {
	return []io.Reader{
		strings.NewReader(text),
		iotest.OneByteReader(strings.NewReader(text)),
		iotest.DataErrReader(strings.NewReader(text)),
	}
}

// list shows each word after its line, and then any error.
func list(s *Scanner) string {
	var found []string
	for s.Scan() {
		found = append(found, fmt.Sprintf("%d:%s", s.Line(), s.Bytes()))
	}
	if s.Err() != nil {
		found = append(found, Errorf(s.Line(), "%w", s.Err()).Error())
	}
	return strings.Join(found, " ")
}

func TestWordsAndLines(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "",
		" \n,":                  "",
		"a\nb\r\nc\rd\n\re":     "1:a 2:b 3:c 4:d 6:e",
		"a\r \nb\r\r\nc":        "1:a 3:b 5:c",
		"a\vb\fc\u0085d\u2028e": "1:a 1:b 1:c 1:d 1:e",
		"-1.5 /*é*/ 미로\ufffd":   "1:-1.5 1:/*é*/ 1:미로\ufffd",
		"a\n\xff\xfe":           "1:a line 2: found the byte 0xFF, expected UTF-8 text; save the file as UTF-8",
		"a\x00b\x00":            "line 1: found the byte 0x00, expected UTF-8 text; save the file as UTF-8",
		"a \xe2\x80":            "1:a line 1: found the byte 0xE2, expected UTF-8 text; save the file as UTF-8",
	} {
		for _, r := range arrivals(text) {
			if got := list(NewScanner(r, 100)); got != want {
				t.Errorf("%q gave %q, want %q", text, got, want)
			}
		}
	}
}

func TestEverySeparator(t *testing.T) {
	for _, c := range " \t\u00a0\u2003\u3000\ufeff\u200b,;|()[]{}\"'`“”‘’" {
		for _, r := range arrivals(fmt.Sprintf("%cab%[1]cé%[1]c", c)) {
			if got := list(NewScanner(r, 100)); got != "1:ab 1:é" {
				t.Errorf("%#U gave %q", c, got)
			}
		}
	}
}

func TestWordsAcrossTheBuffer(t *testing.T) {
	long := strings.Repeat("é", 100_000)
	for _, r := range arrivals("a\u00a0" + long + "\u00a0b") {
		if list(NewScanner(r, 1<<20)) != "1:a 1:"+long+" 1:b" {
			t.Error("a word longer than the buffer was not read whole")
		}
	}
	for _, r := range arrivals(strings.Repeat("a", 100_000) + "\xff ") {
		if s := NewScanner(r, 4); !s.Scan() || string(s.Bytes()) != "aaaa" {
			t.Errorf("got %.20q and %v, want the word cut at 4 bytes", s.Bytes(), s.Err())
		}
	}
}

// Runs of capitals are scanned eight at a time, so try every character in every place.
func TestAnyCharacterAmongCapitals(t *testing.T) {
	const capitals = "AZOXAZOXAZOXAZOXAZ"
	for c := rune(1); c < 0x250; c++ {
		for i := 1; i < len(capitals); i++ {
			text := capitals[:i] + string(c) + capitals[i:]
			want := text
			if isSeparator(c) {
				want = capitals[:i]
			}
			if s := NewScanner(strings.NewReader(text), 100); !s.Scan() || string(s.Bytes()) != want {
				t.Fatalf("%q began with the word %q, want %q", text, s.Bytes(), want)
			}
		}
	}
}

func TestFailedReadGivesNoHalfWord(t *testing.T) {
	for _, text := range []string{"1 23", "1 2\xc2"} {
		r := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("broken")))
		if got, want := list(NewScanner(r, 100)), "1:1 line 1: broken"; got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestScanBeforeReadsNothingPastAStop(t *testing.T) {
	r := io.MultiReader(strings.NewReader("a ,\r"), iotest.ErrReader(errors.New("read too far")))
	if s := NewScanner(r, 100); !s.ScanBefore("\r\n") || s.ScanBefore("\r\n") || s.Err() != nil {
		t.Errorf("want one word and no error; the last was %q, with %v", s.Bytes(), s.Err())
	}
}

func TestScanSeparatorStopsAtAWord(t *testing.T) {
	for _, r := range arrivals("[\r\n“a,") {
		s := NewScanner(r, 100)
		var passed []rune
		for separator, ok := s.ScanSeparator(); ok; separator, ok = s.ScanSeparator() {
			passed = append(passed, separator)
		}
		if rest := list(s); string(passed) != "[\r\n“" || rest != "2:a" {
			t.Errorf("passed %q, and then found %q", string(passed), rest)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"1\r\n(22,\u00a0333)\r":       `[{1 1} {22 2} {333 2}] then ""`,
		"1\r2\n3":                     `[{1 1} {2 2} {3 3}] then ""`,
		"-7 -0 00000000000000000009 ": `[{-7 1} {0 1} {9 1}] then ""`,
		"1000000000 1000000001 ":      `[{1000000000 1}] then "1000000001"`,
		"-1000000000 -1000000001 ":    `[{-1000000000 1}] then "-1000000001"`,
		"4294967297 ":                 `[] then "4294967297"`,
		"18446744073709551617 ":       `[] then "18446744073709551617"`,
		"000000000000000000001 ":      `[] then "000000000000000000001"`,
		"1 2x 3 ":                     `[{1 1}] then "2x"`,
		"+1 ":                         `[] then "+1"`,
		"- 1 ":                        `[] then "-"`,
		"１ ":                          `[] then "１"`,
	} {
		for _, r := range arrivals(text) {
			s, dst := NewScanner(r, 100), make([]Number, 4)
			n := s.ScanNumbers(dst)
			if got := fmt.Sprintf("%v then %q", dst[:n], s.Bytes()); got != want {
				t.Errorf("%q gave %s, want %s", text, got, want)
			}
		}
	}
}

func TestQuote(t *testing.T) {
	twenty := strings.Repeat("é", 20)
	for word, want := range map[string]string{"a\x1b": `"a\x1b"`, twenty: `"` + twenty + `"`, twenty + "x": `"` + twenty + `"...`} {
		if got := Quote([]byte(word)); got != want {
			t.Errorf("Quote(%q) = %s, want %s", word, got, want)
		}
	}
}
