//go:build unix

package scripts

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// The tools run outside the clone, and a shell script that they judge signals them.
func TestSignals(t *testing.T) {
	// Were the tests run under nohup, the tools would inherit that. This undoes it.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	root := gotest.Root(t)
	for _, tool := range []struct{ name, arg, says string }{
		{"check", filepath.Join(root, "testdata", "maze"), "check: interrupted after 0 passed and 0 failed\n"},
		{"stress", "maze", "stress: interrupted after 0 inputs passed\n"},
	} {
		program := gotest.Build(t, root, "./scripts/"+tool.name)
		for _, name := range []string{"INT", "TERM", "HUP", "QUIT"} {
			cmd := exec.Command(program, tool.arg, "sh", "-c", `kill -s "$0" $PPID; sleep 20`, name)
			cmd.Dir = t.TempDir()
			cmd.Env = append(os.Environ(), "TMPDIR="+cmd.Dir)
			output, _ := cmd.CombinedOutput()
			left, err := os.ReadDir(cmd.Dir)
			if cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(output), tool.says) || len(left) > 0 || err != nil {
				t.Errorf("%s on SIG%s: %v, said %q and left %v (%v)", tool.name, name, cmd.ProcessState, output, left, err)
			}
		}
	}
}

// The script passes the first case, and interrupts the second.
func TestInterruptedRunIsNoTimeOut(t *testing.T) {
	check := gotest.Build(t, gotest.Root(t), "./scripts/check")
	dir := gotest.Write(t, map[string]string{"a.in": "go", "a.out": "", "b.in": "stop", "b.out": ""})
	const script = `if [ "$(cat)" = stop ]; then kill -s INT $PPID; sleep 20; fi`
	report, _ := exec.Command(check, dir, "sh", "-c", script).CombinedOutput()
	want := regexp.MustCompile(`interrupted after 1 passed and 0 failed\nslowest run \d+ ms, peak memory \d+ MB\n$`)
	if !want.Match(report) {
		t.Errorf("got %q, want %s", report, want)
	}
}

// The script fails on the first input, and interrupts the run on its tidy copy.
// If that run were not stopped, it would pass within its limit, and the report would say so.
func TestInterruptedSecondRunKeepsTheVerdict(t *testing.T) {
	check := gotest.Build(t, gotest.Root(t), "./scripts/check")
	dir := gotest.Write(t, map[string]string{"a.in": " stop", "a.out": "", "b.in": "", "b.out": ""})
	const script = `if [ "$(cat)" = stop ]; then kill -s INT $PPID; sleep 20; else exit 1; fi`
	report, _ := exec.Command(check, "-timeout", "2m", dir, "sh", "-c", script).CombinedOutput()
	want := regexp.MustCompile(`(?s)^RE .* stop\ncheck: interrupted after 0 passed and 1 failed\n`)
	if !want.Match(report) {
		t.Errorf("got %q, want %s", report, want)
	}
}

func TestHangUpIsIgnoredUnderNohup(t *testing.T) {
	check := gotest.Build(t, gotest.Root(t), "./scripts/check")
	dir := gotest.Write(t, map[string]string{"a.in": "", "a.out": "1\n"})
	// The pause gives check the time to act on the signal, if it is going to.
	report := output(t, dir, "", "nohup", check, ".", "sh", "-c", "kill -s HUP $PPID; sleep 1; echo 1")
	if !strings.HasSuffix(report, "1 passed, 0 failed\n") {
		t.Errorf("got %q", report)
	}
}

// The script fails on the first input, and interrupts the shrinking.
func TestInterruptedStressSavesAWholeCase(t *testing.T) {
	root := gotest.Root(t)
	const script = `if [ -e failed ]; then kill -s INT $PPID; sleep 20; fi; touch failed`
	cmd := exec.Command(gotest.Build(t, root, "./scripts/stress"), "-o", "bug.in", "maze", "sh", "-c", script)
	cmd.Dir = t.TempDir()
	report, _ := cmd.CombinedOutput()
	want := regexp.MustCompile(`\nsaved the input as "bug.in", and the right answer as "bug.out"\nstress: interrupted `)
	if !want.Match(report) {
		t.Fatalf("got %q, want %s", report, want)
	}
	answer := output(t, cmd.Dir, "", gotest.Build(t, root, "./cmd/maze"), "bug.in")
	if saved := read(t, filepath.Join(cmd.Dir, "bug.out")); saved != answer {
		t.Errorf("saved the answer %q, but maze gives %q", saved, answer)
	}
}

// Ctrl-C on "stress | tee" ends tee first.
func TestStressOutlivesAClosedPipe(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	r.Close()
	defer w.Close()
	var stderr strings.Builder
	cmd := exec.Command(gotest.Build(t, gotest.Root(t), "./scripts/stress"), "-o", "bug.in", "knight", "echo", "x")
	cmd.Dir, cmd.Stdout, cmd.Stderr = t.TempDir(), w, &stderr
	cmd.Run()
	saved := read(t, filepath.Join(cmd.Dir, "bug.in"))
	_, report, _ := strings.Cut(stderr.String(), "\n") // after the line on shrinking
	if cmd.ProcessState.ExitCode() != 1 || saved != "1\n4\n0 0\n0 0\n" || !strings.HasPrefix(report, "WA with seed") {
		t.Errorf("%v: saved %q and said %q", cmd.ProcessState, saved, &stderr)
	}
}
