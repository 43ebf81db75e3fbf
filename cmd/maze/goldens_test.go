package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A program may stop looking for the letters too soon, or search before it has found them all.
// That shows only if the letters stand in the right places.
func TestGoldensHoldEveryPlaceOfTheLetters(t *testing.T) {
	found := map[string]bool{}
	for _, rows := range goldensWithARoute(t) {
		cells := strings.Join(rows, "")
		letters := strings.NewReplacer("O", "", "X", "").Replace(cells)
		found["the order "+letters] = true
		found[cells[:1]+" in the first cell"] = true
		found[cells[len(cells)-1:]+" in the last cell"] = true
		for _, row := range rows {
			for col := 1; col < len(row); col++ {
				found[row[col-1:col+1]+" side by side"] = true
			}
		}
	}
	for _, want := range []string{
		"the order SLE", "the order SEL", "the order LSE",
		"the order LES", "the order ESL", "the order ELS",
		"SL side by side", "SE side by side", "LE side by side",
		"LS side by side", "ES side by side", "EL side by side",
		"S in the first cell", "L in the first cell", "E in the first cell",
		"S in the last cell", "L in the last cell", "E in the last cell",
	} {
		if !found[want] {
			t.Errorf("no maze with a route has %s", want)
		}
	}
}

// goldensWithARoute leaves out the answer -1, which a wrong program often prints too.
// It also leaves out a maze that is too small for the judge.
func goldensWithARoute(t *testing.T) (mazes [][]string) {
	t.Helper()
	inputs, err := filepath.Glob("../../testdata/maze/*.in")
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range inputs {
		text, err := os.ReadFile(input)
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Fields(string(text))
		if len(rows) >= judgeMinSide && len(rows[0]) >= judgeMinSide && plainSolution(rows) != -1 {
			mazes = append(mazes, rows)
		}
	}
	return mazes
}
