package clitest

import (
	"bufio"
	"io"
	"strings"
	"testing"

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
					if err := read(cli.NewJob("", strings.NewReader(input.Text), io.Discard, io.Discard)); err != nil {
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
