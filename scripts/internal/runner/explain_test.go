package runner

import (
	"strings"
	"testing"
)

func TestExplain(t *testing.T) {
	const input = "    input: \"a.in\"\n"
	long := strings.Repeat("1", 200)
	korean := strings.Repeat("가", 70)
	for _, test := range []struct{ detail, printed, input, want string }{
		{"line 1: x", "4\n", "SL\nOE\n", input + "      SL\n      OE\n"},
		{"line 1: x", "", "\ufeff[\"S\tL\"]\r\n\x1b[2J\xff가", input + `      \ufeff["S\tL"]\r` + "\n" + `      \x1b[2J\xff가` + "\n"},
		{"line 1: x", "", "0\u00a00 가\u3000나\u2003\u2028\u2029", input + `      0\u00a00 가\u3000나\u2003\u2028\u2029` + "\n"},
		{"line 1: x", "4\n", long + "1", input},
		{"line 1: x", "4\n5\n", "", `    printed: "4\n5\n"` + "\n" + input},
		{"line 2: x", "4\n", "", `    printed: "4\n"` + "\n" + input},
		{"line 1: x", long + "23", "", `    printed: "` + long + `"...` + "\n" + input},
		{"line 1: x", korean, "", `    printed: "` + korean + `"` + "\n" + input},
		{"line 1: x", strings.Repeat("가", 40), "", input},
	} {
		var got strings.Builder
		r := Result{Verdict: WrongAnswer, Detail: test.detail, Stdout: []byte(test.printed)}
		explain(&got, r, "a.in", []byte(test.input), map[string]string{})
		if want := "    " + test.detail + "\n" + test.want; got.String() != want {
			t.Errorf("got\n%swant\n%s", &got, want)
		}
	}
}
