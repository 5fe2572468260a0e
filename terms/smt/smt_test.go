package smt

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
	"medtolk/loglinear"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
)

type oracle struct {
	Rows  [][3]string
	Table map[string][4]float64
}

func gather(t *testing.T, settings Settings) (*Statistics, oracle) {
	var o oracle
	data, _ := os.ReadFile("testdata/moses.json")
	if err := json.Unmarshal(data, &o); err != nil {
		t.Fatal(err)
	}
	c, links := &corpus.Corpus{}, make([]align.Links, len(o.Rows))
	for i, row := range o.Rows {
		c.Source.Append(corpus.Split(row[0]))
		c.Target.Append(corpus.Split(row[1]))
		for field := range strings.FieldsSeq(row[2]) {
			links[i] = append(links[i], align.Link{Source: field[0] - '0', Target: field[2] - '0'})
		}
	}
	rows := corpus.Rows(0, len(links))
	return Gather(c, links, lexicon.Count(c, links, rows), rows, rows, settings), o
}

func (s *Statistics) pairsOf(source []uint32) (pairs []*phrasePair) {
	for length, node := range s.sourceTrie.Prefixes(source) {
		for i := s.groupStarts[node]; length == len(source) && i < s.groupStarts[node+1]; i++ {
			pairs = append(pairs, &s.pairs[s.bySource[i]])
		}
	}
	return pairs
}

func TestPhraseTableEqualsMoses(t *testing.T) {
	s, moses := gather(t, Settings{PhraseLength: 3, Order: 2})
	if len(s.pairs) != len(moses.Table) {
		t.Errorf("got %d phrase pairs, want %d", len(s.pairs), len(moses.Table))
	}
	for key, want := range moses.Table {
		source, target, _ := strings.Cut(key, " → ")
		pairs := s.pairsOf(s.corpus.Source.IDs(corpus.Split(source)))
		at := slices.IndexFunc(pairs, func(p *phrasePair) bool { return corpus.Join(s.corpus.Target.AppendForms(nil, p.words)) == target })
		if at < 0 {
			t.Fatalf("%s is missing", key)
		}
		f := s.features(pairs[at])
		for i, got := range []float32{f[phraseBackward], f[lexicalBackward], f[phraseForward], f[lexicalForward]} {
			if !(math.Abs(float64(got)-math.Log(want[i])) < 1e-3) {
				t.Errorf("%s: score %d is %.5f, want %.5f", key, i, math.Exp(float64(got)), want[i])
			}
		}
	}
}

// everyTranslation scores each order and each segmentation from the features alone, and keeps each wording's best.
func everyTranslation(s *Statistics, weights Weights, input Input) map[string]float32 {
	best, source := map[string]float32{}, s.corpus.Source.IDs(input.Words)
	var extend func(covered uint, end int, words []uint32, score float32)
	extend = func(covered uint, end int, words []uint32, score float32) {
		if covered == 1<<len(source)-1 {
			score += (weights[languageModel]+weights[focusLanguageModel])*s.general.Term(words) +
				weights[endingModel]*s.endings.model.Term(s.endings.appendClasses(nil, words))
			if old, ok := best[fmt.Sprint(words)]; !ok || score > old {
				best[fmt.Sprint(words)] = score
			}
		}
		for start := range source {
			for stop := start + 1; stop <= len(source) && covered>>(stop-1)&1 == 0; stop++ {
				take := func(f Weights, target []uint32) {
					f[distortion] = float32(max(start-end, end-start))
					extend(covered|(1<<stop-1<<start), stop, slices.Concat(words, target), score+loglinear.Dot(weights[:], f[:]))
				}
				pairs := s.pairsOf(source[start:stop])
				for _, pair := range pairs {
					take(s.features(pair), s.corpus.Target.KeysAt(pair.words))
				}
				if len(pairs) == 0 && stop == start+1 {
					f := s.blankFeatures()
					f[wordCount], f[copiedCount] = 1, 1
					take(f, []uint32{s.endings.id(&s.corpus.Target, input.Words[start].Key)})
				}
				for _, o := range input.Offers {
					if o.Start == start && o.End == stop {
						f := s.blankFeatures()
						f[wordCount] = 1
						copy(f[firstEvidence:], o.Evidence[:])
						take(f, []uint32{s.endings.id(&s.corpus.Target, o.Forms[0])})
					}
				}
			}
		}
	}
	extend(0, 0, nil, 0)
	return best
}

func TestTheBestTranslationsEqualThoseOfAnExhaustiveSearch(t *testing.T) {
	s, _ := gather(t, Settings{PhraseLength: 3, Order: 3, Smooth: true})
	model := s.Model(DefaultWeights, nil)
	rapid.Check(t, func(t *rapid.T) {
		term := strings.Join(rapid.SliceOfN(rapid.StringMatching(`s1?[0-5]`), 1, 4).Draw(t, "words"), " ")
		input := Input{Words: corpus.Split(term)}
		start := rapid.IntRange(0, len(input.Words)-1).Draw(t, "start")
		input.Offers = []Offer{{start, rapid.IntRange(start+1, len(input.Words)).Draw(t, "end"), []string{"guess"}, Evidence{Respelled: 1, GuessScore: -1}}}
		want := slices.SortedFunc(maps.Values(everyTranslation(s, DefaultWeights, input)), func(a, b float32) int { return cmp.Compare(b, a) })
		got := model.Translate(input, Beam{Pops: 1e6, Width: 1e6}, 20)
		if len(got) != min(20, len(want)) {
			t.Fatalf("got %d translations of %d", len(got), len(want))
		}
		for i, translation := range got {
			if !(math.Abs(float64(translation.Score-want[i])) < 1e-3) {
				t.Fatalf("translation %d scores %v, want %v", i, translation.Score, want[i])
			}
		}
	})
}

func TestTuningSeesTheScoreThatTheSearchGave(t *testing.T) {
	s, moses := gather(t, Settings{PhraseLength: 3, Order: 3, Smooth: true, LexicalReordering: true})
	for _, row := range moses.Rows {
		example := Example{Input{Words: corpus.Split(row[0] + " s3 new")}, row[1]}
		example.Offers = []Offer{{0, 1, strings.Fields(row[1])[:1], Evidence{Precedent: 1}}, {1, 2, []string{"two", "guesses"}, Evidence{Joined: 1}}}
		model := s.Model(DefaultWeights, [][]corpus.Word{example.Words})
		list := new(pool).grow(s, model, example)
		if got, want := loglinear.Dot(DefaultWeights[:], list.Features), model.Translate(example.Input, tuningBeam, 1)[0].Score; !(math.Abs(float64(got-want)) < 1e-3) {
			t.Errorf("%s: the features give %v, and the search %v", row[0], got, want)
		}
	}
}

func TestEveryWordOfALongTermIsTranslatedOnce(t *testing.T) {
	s, _ := gather(t, Settings{PhraseLength: 3, Order: 3, LexicalReordering: true})
	rewardsJumps := DefaultWeights
	rewardsJumps[distortion] = 1
	for _, length := range []int{7, 20, maxWords, maxWords + 1, 200} {
		input := Input{Words: corpus.Split(strings.TrimSpace(strings.Repeat("unknown ", length)))}
		for _, weights := range []Weights{DefaultWeights, rewardsJumps} {
			seen := map[int]bool{}
			pieces := s.Model(weights, nil).Translate(input, Beam{Pops: 1, Width: 1}, 1)[0].Pieces
			for _, piece := range pieces {
				seen[piece.Start] = true
			}
			if len(seen) != length || len(pieces) != length {
				t.Errorf("%d pieces cover %d of %d words", len(pieces), len(seen), length)
			}
		}
	}
}
