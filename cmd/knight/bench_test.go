package main

import (
	"fmt"
	"math/rand"
	"strings"
	"testing"

	"gridbfs/cmd/internal/cli"
	"gridbfs/cmd/internal/clitest"
)

func randomCases(n int) string {
	rng := rand.New(rand.NewSource(1))
	var text strings.Builder
	fmt.Fprintln(&text, n)
	for ; n > 0; n-- {
		size := judgeMinSize + rng.Intn(judgeMaxSize-judgeMinSize+1)
		fmt.Fprintf(&text, "%d\n%d %d\n%d %d\n", size, rng.Intn(size), rng.Intn(size), rng.Intn(size), rng.Intn(size))
	}
	return text.String()
}

func BenchmarkRead(b *testing.B) {
	million := randomCases(1_000_000)
	clitest.BenchmarkRead(b, []clitest.Input{
		{Name: "300-cases", Text: randomCases(300)},
		{Name: "million-cases", Text: million},
		{Name: "million-cases-crlf", Text: strings.ReplaceAll(million, "\n", "\r\n")},
	}, func(job *cli.Job) error {
		return newReader(job, judgeMaxSize).forEach(func(trip) error { return nil })
	})
}

func BenchmarkCommand(b *testing.B) {
	clitest.BenchmarkCommand(b, "knight", []clitest.Input{{Name: "300-cases", Text: randomCases(300)}})
}
