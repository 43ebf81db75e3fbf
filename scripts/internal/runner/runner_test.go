package runner

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the programs that are judged.
func TestMain(m *testing.M) {
	switch role := os.Args[len(os.Args)-1]; role {
	case "echo": // reads as many bytes as its input's size, which a pipe does not have
		info, _ := os.Stdin.Stat()
		io.CopyN(os.Stdout, os.Stdin, info.Size())
	case "five": // reads nothing
		fmt.Println(5)
	case "nibble": // reads one byte, and crashes
		os.Stdin.Read(make([]byte, 1))
		os.Exit(3)
	case "crash":
		fmt.Fprint(os.Stderr, strings.Repeat("debug ", 1000), "\noops\n")
		os.Exit(3)
	case "interrupted":
		dieOfInterruption()
	case "interrupted, with a note":
		os.WriteFile(os.Args[1], nil, 0o666)
		dieOfInterruption()
	case "interrupted java":
		os.Exit(130)
	case "hang":
		fmt.Fprintln(os.Stderr, "waiting")
		time.Sleep(time.Minute)
	case "flood":
		for {
			fmt.Print(strings.Repeat("5\n", 1000))
		}
	case "chatter":
		fmt.Fprint(os.Stderr, strings.Repeat("debug\n", 100000))
		io.Copy(os.Stdout, os.Stdin)
	case "hog":
		fmt.Println(len(bytes.Repeat([]byte{1}, 200<<20)))
	case "parent", "deserter":
		child := exec.Command(os.Args[0], "child")
		child.Stdout = os.Stdout
		child.Stderr, _ = os.OpenFile(os.Args[1], os.O_WRONLY, 0)
		child.Start()
		if role == "parent" {
			child.Wait()
		}
	case "child":
		fmt.Fprintln(os.Stderr, "started")
		time.Sleep(20 * time.Second)
		fmt.Fprintln(os.Stderr, "survived")
	case "launcher": // answers, and leaves a child outside its group, as setsid does
		fmt.Println(5)
		child := exec.Command(os.Args[0], "holder")
		child.Stdout = os.Stdout
		isolate(child)
		if err := child.Start(); err != nil {
			panic(err)
		}
	case "holder": // nothing can kill it, so it prints blank lines to learn when its pipe closes
		for i := 0; i < 1000; i++ {
			if _, err := fmt.Println(); err != nil {
				break
			}
			time.Sleep(20 * time.Millisecond)
		}
		fmt.Println("late")
	default:
		os.Exit(m.Run())
	}
	os.Exit(0)
}

func program(args ...string) *Program {
	return &Program{Args: append([]string{os.Args[0]}, args...), Timeout: time.Minute}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		role, input string
		timeout     time.Duration
		want        string // a pattern
	}{
		{"echo", "5\n", time.Minute, `AC `},
		{"chatter", "5\n", time.Minute, `AC `},
		{"chatter", "6\n", time.Minute, `WA line 1: got "6\\n", want "5\\n"\nstandard error:(\n  debug){166}\n  \.\.\.(\n  debug){166}`},
		{"echo", "5 \n", time.Minute, `WA line 1: .*\nonly white space differs, which -loose accepts`},
		{"flood", "", time.Minute, `WA stopped after printing 1048580 bytes`},
		{"crash", "", time.Minute, `RE exit status 3\nstandard error:\n  (debug ){166}debu\n  \.\.\.\n  oops`},
		{"hang", "", 5 * time.Second, `TLE stopped after 5s\nstandard error:\n  waiting`}, // time to start, on a busy machine
		{"hang", "", time.Nanosecond, `TLE stopped after 1ns`},
	} {
		p := program(test.role)
		p.Timeout = test.timeout
		result, err := p.Judge(context.Background(), []byte(test.input), []byte("5\n"))
		if got := fmt.Sprint(result.Verdict, " ", result.Reason()); !regexp.MustCompile("^"+test.want+"$").MatchString(got) || err != nil {
			t.Errorf("%s: got %q and %v, want %s", test.role, got, err, test.want)
		}
	}
}

func TestSummaryGivesTheWorstRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows reports no memory")
	}
	p := program("hog")
	hog, _ := p.Judge(context.Background(), nil, nil)
	p.Args[1] = "echo"
	echo, _ := p.Judge(context.Background(), nil, nil)
	var summary strings.Builder
	p.Summarize(&summary, false)
	var ms, mb int64
	fmt.Sscanf(summary.String(), "slowest run %d ms, peak memory %d MB\n", &ms, &mb)
	if ms < hog.Time.Milliseconds() || ms < echo.Time.Milliseconds() || mb < 200 || mb > 1000 {
		t.Errorf("got %q after runs of %v with 200 MB, and %v", &summary, hog.Time, echo.Time)
	}
}

func TestSummaryGivesNoMemoryAfterATimeOut(t *testing.T) {
	var p Program
	p.record(Result{Verdict: TimeLimit, Time: time.Second}, nil, 2<<20)
	p.record(Result{Verdict: Accepted, Time: time.Millisecond}, nil, 2<<20)
	var summary strings.Builder
	if p.Summarize(&summary, true); summary.String() != "slowest run 1000 ms\n" {
		t.Errorf("got %q", &summary)
	}
}

// The first run crashes, and the next three print 5 whatever the answer is.
func TestOneReadEndsTheQuestionAboutInput(t *testing.T) {
	for first, wantAsked := range map[string]bool{"crash": true, "nibble": false} {
		p := program(first)
		for _, answer := range []string{"0\n", "1\n", "2\n", "3\n"} {
			if _, err := p.Judge(context.Background(), []byte("input\n"), []byte(answer)); err != nil {
				t.Fatal(err)
			}
			p.Args[1] = "five"
		}
		var summary strings.Builder
		p.Summarize(&summary, false)
		if asked := strings.Contains(summary.String(), "read standard input?"); asked != wantAsked {
			t.Errorf("after %s: got %q, want asked=%v", first, &summary, wantAsked)
		}
	}
}
