package runner

import (
	"strconv"
	"testing"
)

func TestVarietyDoesNotGrow(t *testing.T) {
	var v variety
	for i := 0; i < 100; i++ {
		text := []byte(strconv.Itoa(i))
		v.add(text, text)
	}
	if len(v.outputs) != 2 || len(v.answers) != 3 {
		t.Errorf("kept %d outputs and %d answers, want 2 and 3", len(v.outputs), len(v.answers))
	}
}
