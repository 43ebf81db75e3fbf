package runner

import "testing"

func TestTidy(t *testing.T) {
	for _, test := range []struct{ input, want string }{
		{"1 2\n3\n", "1 2\n3\n"},
		{"1 2\n3", "1 2\n3\n"},
		{"1 2\r\n3\r\n", "1 2\n3\n"},
		{"1 2\r3\r", "1 2\n3\n"},
		{"\n1 2\n \n\n3\n\n", "1 2\n3\n"},
		{"  1  2 \n\t3\t\n", "1 2\n3\n"},
		{"1\u00a02\u3000\n3\n", "1 2\n3\n"},
		{"\ufeff1\r\n", "\ufeff1\n"},
		{"가\t\xb0\xa0", "가 \xb0\xa0\n"},
		{" \r\n", ""},
		{"", ""},
	} {
		if got := tidy([]byte(test.input)); string(got) != test.want {
			t.Errorf("tidy(%q) = %q, want %q", test.input, got, test.want)
		}
	}
}
