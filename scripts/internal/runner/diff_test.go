package runner

import (
	"strings"
	"testing"
)

func TestDiff(t *testing.T) {
	long := strings.Repeat("a", 40)
	for _, test := range []struct{ got, want, exact, loose string }{
		{"", "", "", ""},
		{"1\n2\n", "1\n2\n", "", ""},
		{"1\n2", "1\n2\n", `line 2: got "2", want "2\n"`, ""},
		{"1\t\r2\n", "1\r\n2\r\n", `line 1: got "1\t\r2\n", want "1\r\n"`, ""},
		{"1\n\n", "1\n", `line 2: got "\n", want the end of the output`, ""},
		{"1\n", "\ufeff1\n", `line 1: got "1\n", want "\ufeff1\n"`, `line 1: got "1", want "\ufeff1"`},
		{" 1\n", "1\n", `line 1: got " 1\n", want "1\n"`, `line 1: got " 1", want "1"`},
		{"\n1\n", "1\n", `line 1: got "\n", want "1\n"`, `line 1: got "", want "1"`},
		{"", "1\n", `line 1: got the end of the output, want "1\n"`, `line 1: got the end of the output, want "1"`},
		{"x" + long + long + "x", "x" + long,
			`line 1: got ..."` + long + long + `"..., want ..."` + long + `"`,
			`line 1: got ..."` + long + long + `"..., want ..."` + long + `"`},
	} {
		for loose, want := range map[bool]string{false: test.exact, true: test.loose} {
			if got := diff([]byte(test.got), []byte(test.want), loose); got != want {
				t.Errorf("diff(%q, %q, %v) = %s, want %s", test.got, test.want, loose, got, want)
			}
		}
	}
}

// The letters 가 and 각 differ only in their last byte.
func TestShowCutsBetweenCharacters(t *testing.T) {
	forty := strings.Repeat("가", 40)
	for _, test := range []struct{ line, other, want string }{
		{forty, "1", `"` + forty + `"`},
		{forty + "나", "1", `"` + forty + `"...`},
		{forty + forty, forty + "각", `"` + forty + forty + `"`},
		{"가" + forty + forty + "나", "가" + forty + "각", `..."` + forty + forty + `"...`},
		{"나" + forty, "나" + forty + "다", `..."` + forty + `"`},
		{"가나", "가\xeb", `"가나"`},
		{"가\xeb", "가나", `"가\xeb"`},
		{strings.Repeat("\xb0", 41), strings.Repeat("\xb1", 41), `"` + strings.Repeat(`\xb0`, 40) + `"...`},
	} {
		if got := show([]string{test.line}, []string{test.other}, 0); got != test.want {
			t.Errorf("%q beside %q: got %s, want %s", test.line, test.other, got, test.want)
		}
	}
}

func TestExtraPrintsAreNamed(t *testing.T) {
	const extra = "it ends as expected; if the other lines are debug prints or test calls, remove them"
	for _, test := range []struct{ got, want, advice string }{
		{"16\n3\n", "3\n", extra},
		{"3\n3\n", "3\n", extra},
		{"[0, 1]\r\n3\r\n\r\n", "\ufeff3\n", extra},
		{"debug\n1\n2\n", "1\n2\n", extra},
		{"debug\n13\n", "3\n", ""},
		{"debug\n0\n2\n", "1\n2\n", ""},
		{"3\ndebug\n", "3\n", ""},
		{"3 \n", "3\n", ""},
		{"2\n", "1\n2\n", ""},
		{"debug\n", "", ""},
	} {
		verdict, detail := compare([]byte(test.got), []byte(test.want), false)
		advice := ""
		if i := strings.Index(detail, "it ends"); i >= 0 {
			advice = detail[i:]
		}
		if verdict != WrongAnswer || advice != test.advice {
			t.Errorf("%q for %q: got %s and %q, want WA and %q", test.got, test.want, verdict, detail, test.advice)
		}
	}
}
