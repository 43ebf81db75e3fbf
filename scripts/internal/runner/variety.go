package runner

import "crypto/sha256"

// enoughAnswers is how many different answers make one unchanging output suspect.
const enoughAnswers = 3

// A variety notes how much the outputs and the right answers differ between runs.
// It keeps a few digests and no texts, because on Linux this tool's own memory
// counts towards a program's peak.
type variety struct {
	outputs, answers []digest
}

type digest = [sha256.Size]byte

func (v *variety) add(output, answer []byte) {
	v.outputs = addDistinct(v.outputs, output, 2) // a second one shows that the output changes
	v.answers = addDistinct(v.answers, answer, enoughAnswers)
}

// onlyAnswersVaried reports whether the program always printed the same text, though
// the right answers differed. An empty output does not count as a text.
func (v *variety) onlyAnswersVaried() bool {
	return len(v.outputs) == 1 && v.outputs[0] != sha256.Sum256(nil) && len(v.answers) >= enoughAnswers
}

// addDistinct adds the digest of text to seen, unless it is there or seen is at its limit.
func addDistinct(seen []digest, text []byte, limit int) []digest {
	if len(seen) == limit {
		return seen
	}
	sum := sha256.Sum256(text)
	for _, old := range seen {
		if old == sum {
			return seen
		}
	}
	return append(seen, sum)
}
