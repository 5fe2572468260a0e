package rf2test

import (
	"math/rand/v2"
	"strings"

	"github.com/cespare/xxhash/v2"

	"medtolk/text"
)

const vocabularySize = 60_000

// words make terms from a vocabulary in which a few are common and most are rare.
type words struct {
	*rand.Rand
	list []string
	zipf *rand.Zipf
	used map[uint64]bool // hashes of terms
}

func newWords(random *rand.Rand) *words {
	list := strings.Fields("of left right with and structure fracture acute chronic due to in pain artery bone without skin infection lower upper")
	syllables := strings.Fields("ba ce di fo gu ha ki lo mu ne pa re si to vu xa zo bra cle dri fla gro ple stu tri an el in or ul")
	endings := []string{"al", "itis", "oma", "ic", "ine"}
	for n := len(syllables); len(list) < vocabularySize; n++ {
		var word strings.Builder
		for rest := n; rest > 0; rest /= len(syllables) {
			word.WriteString(syllables[rest%len(syllables)])
		}
		list = append(list, word.String()+endings[random.IntN(len(endings))])
	}
	return &words{random, list, rand.NewZipf(random, 1.05, 2, vocabularySize-1), map[uint64]bool{}}
}

// term returns two to nine words that no term has had.
func (w *words) term() string {
	for {
		parts := make([]string, 2+min(w.IntN(8), w.IntN(8)))
		for i := range parts {
			parts[i] = w.list[w.zipf.Uint64()]
		}
		term := text.Capitalize(strings.Join(parts, " "))
		if hash := xxhash.Sum64String(term); !w.used[hash] {
			w.used[hash] = true
			return term
		}
	}
}
