package clitest

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridbfs/cmd/internal/cli"
)

// An Input is a named workload.
type Input struct{ Name, Text string }

// BenchmarkRead times a command's reader on each input, beside a floor that only
// splits the same input into lines.
func BenchmarkRead(b *testing.B, inputs []Input, read func(*cli.Job) error) {
	for _, input := range inputs {
		measure := func(name string, read func(*cli.Job) error) {
			b.Run(input.Name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				b.SetBytes(int64(len(input.Text)))
				for i := 0; i < b.N; i++ {
					if err := read(cli.NewJob(strings.NewReader(input.Text), io.Discard)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		measure("reader", read)
		measure("lines", func(job *cli.Job) error {
			lines := bufio.NewScanner(job.In)
			for lines.Scan() {
			}
			return lines.Err()
		})
	}
}

// BenchmarkCommand runs a command and the textbook solution in turn, as whole
// processes with a file for input, and reports the best time of each.
func BenchmarkCommand(b *testing.B, name string, inputs []Input) {
	dir := b.TempDir()
	build := exec.Command("go", "build", "-o", dir, "gridbfs/cmd/"+name, "gridbfs/testdata/textbook")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for _, input := range inputs {
		file := filepath.Join(dir, input.Name)
		if err := os.WriteFile(file, []byte(input.Text), 0o666); err != nil {
			b.Fatal(err)
		}
		b.Run(input.Name, func(b *testing.B) {
			var ours, textbook bestTime
			for i := 0; i < b.N; i++ {
				got := ours.run(b, file, filepath.Join(dir, name))
				want := textbook.run(b, file, filepath.Join(dir, "textbook"), name)
				if !bytes.Equal(got, want) {
					b.Fatalf("got %.100q, but the textbook solution printed %.100q", got, want)
				}
			}
			b.ReportMetric(0, "ns/op") // which hides it: it is the sum of the two
			b.ReportMetric(1000*ours.Seconds(), "ours-ms")
			b.ReportMetric(1000*textbook.Seconds(), "textbook-ms")
		})
	}
}

type bestTime struct{ time.Duration }

// run times a program on the input in file, and returns its output.
func (best *bestTime) run(b *testing.B, file, program string, args ...string) []byte {
	stdin, err := os.Open(file)
	if err != nil {
		b.Fatal(err)
	}
	defer stdin.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdin = stdin
	start := time.Now()
	output, err := cmd.Output()
	if took := time.Since(start); best.Duration == 0 || took < best.Duration {
		best.Duration = took
	}
	if err != nil {
		b.Fatalf("%v: %v", cmd, err)
	}
	return output
}
