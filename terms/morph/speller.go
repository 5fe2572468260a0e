package morph

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"medtolk/math32"
	"medtolk/modelfile"
	"medtolk/terms/ngram"
	"medtolk/text"
	"medtolk/top"
)

// A Speller writes a Latin or Greek word as the target language does: "parakeratosis" becomes "parakératose".
// It is an n-gram model of units, each a source letter and what it turns into (Bisani and Ney, 2008).
type Speller struct {
	units  text.Vocabulary // sorted; the source letter, then the target's
	starts []uint32        // by letter in sources: its first unit
	source text.Vocabulary
	model  ngram.Model
}

const (
	spellingOrder = 7
	// With fewer pairs than this, a speller would only garble.
	fewestCognates = 200
)

// learnSpeller takes pairs of a word and its translation, and finds out by itself which are the same word respelled.
func learnSpeller(pairs [][2]string) *Speller {
	s, spelled := &Speller{}, withoutOddities(alignLetters(pairs))
	if len(spelled) < fewestCognates {
		return s
	}
	var all text.Vocabulary
	for _, units := range spelled {
		for _, unit := range units {
			all.Add(unit)
		}
	}
	sorted := make([]string, all.Len())
	for id := range sorted {
		sorted[id] = all.At(uint32(id))
	}
	slices.Sort(sorted)
	for _, unit := range sorted {
		if id := s.units.Add(unit); int(s.source.Add(string([]rune(unit)[0]))) == len(s.starts) {
			s.starts = append(s.starts, id)
		}
	}
	s.starts = append(s.starts, uint32(len(sorted)))
	sentences := make([]ngram.Sentence, len(spelled))
	for i, units := range spelled {
		sentences[i].Times = 1
		for _, unit := range units {
			sentences[i].Words = append(sentences[i].Words, s.units.Add(unit))
		}
	}
	s.model = *ngram.Count(sentences, len(sorted), spellingOrder).Estimate(sentences)
	return s
}

// withoutOddities drops the pairs that need a unit which hardly any other has: such a pair is no respelling, or is misaligned.
func withoutOddities(spelled [][]string) [][]string {
	counts := map[string]int{}
	for _, units := range spelled {
		for _, unit := range units {
			counts[unit]++
		}
	}
	return slices.DeleteFunc(spelled, func(units []string) bool {
		return slices.ContainsFunc(units, func(unit string) bool { return counts[unit] < 3 })
	})
}

type spelling struct {
	score    float32
	state    ngram.State
	previous int32 // in the trail
	unit     uint32
}

func spellingScore(s spelling) float32 { return s.score }

// Spell returns a word's likeliest spellings with their shares, and how much the word looks like one that is respelled at all:
// the logarithm of its probability, for each letter. An open word is the start of a longer one.
func (s *Speller) Spell(word string, open bool) (guesses []Guess, typical float32) {
	const width, reach = 10, 7
	trail, first := []spelling{{state: s.model.Begin()}}, 0
	beam := make([]spelling, 0, width)
	for _, r := range word {
		letter, ok := s.source.ID(string(r))
		if !ok {
			return nil, 0
		}
		beam = beam[:0]
		for from := first; from < len(trail) && trail[from].score > trail[first].score-reach; from++ {
			for unit := s.starts[letter]; unit < s.starts[letter+1]; unit++ {
				score, state := s.model.Score(trail[from].state, unit)
				if score += trail[from].score; len(beam) == 0 || score > beam[0].score-reach {
					beam = top.Insert(beam, spelling{score, state, int32(from), unit}, width, spellingScore)
				}
			}
		}
		first, trail = len(trail), append(trail, beam...)
	}
	for _, end := range trail[first:] {
		if !open {
			end.score += s.model.End(end.state)
		}
		if spelled := s.write(trail, end); spelled != "" {
			guesses = addGuess(guesses, Guess{spelled, end.score}, width)
		}
	}
	if len(guesses) == 0 {
		return nil, 0
	}
	best, total := guesses[0].Score, 0.0
	for _, g := range guesses {
		total += math.Exp(float64(g.Score - best))
	}
	for i := range guesses {
		guesses[i].Score -= best + math32.Log(float32(total))
	}
	unlikely, _ := slices.BinarySearchFunc(guesses, -7, func(g Guess, floor float32) int { return cmp.Compare(floor, g.Score) })
	return guesses[:min(unlikely, mostGuesses)], best / float32(letters(word)+1)
}

func (s *Speller) write(trail []spelling, end spelling) string {
	var parts []string
	for at := end; at != trail[0]; at = trail[at.previous] {
		unit := s.units.At(at.unit)
		parts = append(parts, unit[len(string([]rune(unit)[0])):])
	}
	slices.Reverse(parts)
	return strings.Join(parts, "")
}

func (s *Speller) bind(a *modelfile.Archive) {
	s.units.Bind(a)
	modelfile.Slice(a, &s.starts)
	s.source.Bind(a)
	s.model.Bind(a)
}
