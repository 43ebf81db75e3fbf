package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the programs that are judged.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "echo":
		io.Copy(os.Stdout, os.Stdin)
	case "crash":
		fmt.Fprintln(os.Stderr, "oops")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "flood":
		for {
			fmt.Print(strings.Repeat("5\n", 1000))
		}
	case "chatter":
		fmt.Fprint(os.Stderr, strings.Repeat("debug\n", 100000))
		fmt.Println(5)
	case "parent":
		child := exec.Command(os.Args[0], os.Args[1], "child")
		child.Stdout = os.Stdout
		child.Run()
	case "child":
		// Holding the pipe open tells the test that this process is alive.
		pipe, _ := os.OpenFile(os.Args[1], os.O_WRONLY, 0)
		time.Sleep(20 * time.Second)
		pipe.WriteString("survived")
	default:
		os.Exit(m.Run())
	}
	os.Exit(0)
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		role, input string
		timeout     time.Duration
		want        string
	}{
		{"echo", "5\n", time.Minute, "AC "},
		{"chatter", "", time.Minute, "AC "},
		{"echo", "5 \n", time.Minute, `WA line 1: got "5 \n", want "5\n"`},
		{"flood", "", time.Minute, "WA stopped after printing 1048580 bytes"},
		{"crash", "", time.Minute, "RE exit status 3\noops"},
		{"hang", strings.Repeat("unread", 100000), 50 * time.Millisecond, "TLE stopped after 50ms"},
		{"hang", "", time.Nanosecond, "TLE stopped after 1ns"},
	} {
		p := Program{Args: []string{os.Args[0], test.role}, Timeout: test.timeout}
		result, err := p.Judge(context.Background(), []byte(test.input), []byte("5\n"))
		if got := fmt.Sprint(result.Verdict, " ", result.Detail); got != test.want || err != nil {
			t.Errorf("%s: got %q and %v, want %q", test.role, got, err, test.want)
		}
	}
}

func TestCancelStopsChildrenToo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no process groups")
	}
	path := filepath.Join(t.TempDir(), "pipe")
	if err := exec.Command("mkfifo", path).Run(); err != nil {
		t.Skip("cannot make a named pipe:", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	heard := make(chan string)
	go func() {
		pipe, _ := os.Open(path) // returns once the child is running
		defer pipe.Close()
		cancel()
		text, err := io.ReadAll(pipe)
		heard <- fmt.Sprintf("%q %v", text, err)
	}()
	_, err := Program{Args: []string{os.Args[0], path, "parent"}, Timeout: time.Minute}.Judge(ctx, nil, nil)
	if err != context.Canceled {
		t.Fatalf("got %v, want %v", err, context.Canceled)
	}
	if got := <-heard; got != `"" <nil>` {
		t.Errorf("the child said %s", got)
	}
}

func TestDiff(t *testing.T) {
	long := strings.Repeat("a", 40)
	for _, test := range []struct{ got, want, exact, loose string }{
		{"", "", "", ""},
		{"1\n2\n", "1\n2\n", "", ""},
		{"1\n2", "1\n2\n", `line 2: got "2", want "2\n"`, ""},
		{"1\t\r2\n", "1\r\n2\r\n", `line 1: got "1\t\r2\n", want "1\r\n"`, ""},
		{"1\n\n", "1\n", `line 2: got "\n", want the end of the output`, ""},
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
