package runner

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
)

func TestExcerptKeepsBothEnds(t *testing.T) {
	const frame = "\tat Main.dfs(Main.java:9)\n"
	const frames = `(\tat Main.dfs\(Main.java:9\)\n){30,40}`
	for text, want := range map[string]string{ // patterns
		"oops\n":                  `oops`,
		strings.Repeat(frame, 70): `at .*(\n\tat .*9\)){69}`,
		"StackOverflowError\n" + strings.Repeat(frame, 1024) + "last\n": `StackOverflowError\n` + frames + `\.\.\.\n` + frames + `last`,
		"first\n" + strings.Repeat("x", 5000) + "\nlast":                `first\n\.\.\.\nlast`,
	} {
		// A pipe may deliver it in pieces of any size.
		for _, pieces := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			var e excerpt
			io.Copy(&e, pieces)
			if !regexp.MustCompile("^" + want + "$").MatchString(e.String()) {
				t.Errorf("%.30q: got %q, want %s", text, &e, want)
			}
		}
	}
}

func TestExcerptKeepsTheCauseAfterBlankLines(t *testing.T) {
	line := "Unhandled: the cause " + strings.Repeat("0", 3000)
	want := line[:1000] + "\n...\n" + line[len(line)-1000:]
	for _, blank := range []string{"\n", "\r\n", "\n\n", " \t\n", "\u3000\n", strings.Repeat("\r\n", 10000)} {
		var e excerpt
		io.Copy(&e, iotest.OneByteReader(strings.NewReader(blank+line)))
		if got := e.String(); got != want {
			t.Errorf("after %.5q: got %.40q, want %.40q", blank, got, want)
		}
	}
}

func TestExcerptCutsBetweenCharacters(t *testing.T) {
	for char, shown := range map[string]string{"a": "a", "가": "가", "😀": "😀", "\xb0": `\xb0`} {
		line, end := strings.Repeat(char, 1000), strings.Repeat(shown, 1000)
		for _, test := range []struct{ middle, want string }{
			{"", ""},
			{"\r\n", "\n"},
			{"xyz", "\n...\n"},
			{"x" + strings.Repeat(char, 20000), "\n...\n"},
		} {
			var e excerpt
			io.Copy(&e, iotest.OneByteReader(strings.NewReader(line+test.middle+line)))
			if got := e.String(); got != end+test.want+end {
				t.Errorf("%q around %.5q: got %q, want %q between the ends", char, test.middle, got, test.want)
			}
		}
	}
}

func TestExcerptIsSafeToPrint(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[8m":                    `\x1b[8m`,
		"a\rb\b\u009b\u202e\xff가":    `a\rb\b\u009b\u202e\xff가`,
		"Error\r\n\tat Main\r\n":     "Error\n\tat Main",
		"not a number: 0\u00a00":     `not a number: 0\u00a00`,
		`File "C:\new\a.py", line 1`: `File "C:\new\a.py", line 1`,
	} {
		if got := (&excerpt{text}).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
