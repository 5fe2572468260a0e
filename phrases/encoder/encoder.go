// Package encoder matches by meaning, with a pretrained sentence encoder that is fine-tuned on the phrasebook.
//
// Each core sentence gets a vector, at first the mean of its examples' own. The encoder's last layers and these vectors are then
// trained as a classifier. Some examples are kept too, since the nearest one tells better how far an utterance is from all that is known.
package encoder

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/bert"
	"medtolk/neural/kernel"
	"medtolk/phrases/corpus"
)

// Settings say how long and how fast to train. Tuned on the dev turns, and on the validation split of clinc150.
type Settings struct {
	LearnedLayers int
	Rounds        int // through the corpus, as far as MostExamples allows
	LeastExamples int
	MostExamples  int
	Batch         int
	Rate, Pace    float32
	Sharpness     float32
	Roughness     float64
}

// DefaultSettings take up to about five minutes on two cores.
var DefaultSettings = Settings{LearnedLayers: 6, Rounds: 3, LeastExamples: 6000, MostExamples: 44_000, Batch: 32, Rate: 1e-4, Pace: 10, Sharpness: 20, Roughness: 0.1}

const (
	firstExamples = 2      // of a sentence, that make its first vector
	keptExamples  = 12_000 // in all, unless there are more sentences
)

// A Model is a fine-tuned encoder. Its methods may be called from several goroutines.
type Model struct {
	network   bert.Model
	sharpness float32
	examples  kernel.Packed // a column for each
	starts    []uint32      // by sentence: its first column
}

var marks = regexp.MustCompile(`[?!¿¡;:…"]+|[.,]+( |$)`)

// plain drops what speech and most variations lack.
func plain(text string) string {
	return strings.Join(strings.Fields(marks.ReplaceAllString(strings.ToLower(text), " ")), " ")
}

// Train fine-tunes the pretrained model in a folder. The course gives the checkpoint and takes the progress.
func Train(ctx context.Context, folder string, c *corpus.Corpus, s Settings, course neural.Course) (*Model, error) {
	network, err := bert.Load(folder, bert.Options{Keep: inScriptsOf(c), LearnedLayers: s.LearnedLayers})
	if err != nil {
		return nil, err
	}
	m, groups := &Model{network: *network, sharpness: s.Sharpness}, c.BySentence()
	m.network.AddClasses(m.means(groups), s.Pace)

	dealer := corpus.Dealer{Corpus: c.Balanced(), Size: s.Batch}
	var batch bert.Texts
	var texts []string
	var sentences []int32
	course.Steps = min(max(s.Rounds*len(c.Examples), min(s.LeastExamples, 20*len(c.Examples))), max(s.MostExamples, 2*len(groups)))/s.Batch + 1
	course.Rate, course.WeightDecay, course.Checks, course.Fingerprint = s.Rate, 0.01, 1+course.Steps/200, c.Fingerprint(folder, s)
	course.Step = func(g *neural.Graph, step int) {
		texts, sentences = texts[:0], sentences[:0]
		dealer.Batch(step, func(e corpus.Example, random *rand.Rand) {
			texts, sentences = append(texts, c.Roughen(plain(e.Text), s.Roughness, random)), append(sentences, int32(e.Sentence))
		})
		g.Loss(m.network.Classify(g, m.network.Encode(g, m.network.Set(&batch, texts...))), sentences, s.Sharpness, 0)
	}
	if _, err := m.network.Train(ctx, course); err != nil {
		return nil, err
	}
	m.network.Freeze()

	most := 1 // the most examples a sentence that keptExamples has room for
	for most < keptExamples && len(pick(groups, most+1)) <= keptExamples && len(pick(groups, most)) < len(c.Examples) {
		most += 1 + most/8
	}
	vectors := m.network.Vectors(pick(groups, most))
	m.examples, m.starts = kernel.Pack(kernel.Int8, kernel.Dense(len(vectors)/m.network.Width, m.network.Width, vectors).T()), starts(groups, most)
	return m, ctx.Err()
}

// pick returns up to so many texts of each sentence.
func pick(groups [][]corpus.Example, most int) (texts []string) {
	for _, group := range groups {
		for _, e := range group[:min(most, len(group))] {
			texts = append(texts, plain(e.Text))
		}
	}
	return texts
}

func starts(groups [][]corpus.Example, most int) []uint32 {
	all := []uint32{0}
	for i, group := range groups {
		all = append(all, all[i]+uint32(min(most, len(group))))
	}
	return all
}

func (m *Model) means(groups [][]corpus.Example) []float32 {
	width, first := m.network.Width, starts(groups, firstExamples)
	vectors, means := m.network.Vectors(pick(groups, firstExamples)), make([]float32, len(groups)*width)
	for i := range groups {
		mean := means[i*width:][:width]
		for vector := range slices.Chunk(vectors[int(first[i])*width:int(first[i+1])*width], width) {
			kernel.Add(mean, vector)
		}
		neural.Normalize(mean)
	}
	return means
}

// inScriptsOf keeps the pieces that are written in Latin letters, or in a script that the corpus has.
func inScriptsOf(c *corpus.Corpus) func(piece string) bool {
	scripts := []*unicode.RangeTable{unicode.Latin, unicode.Common, unicode.Inherited}
	for _, e := range c.Examples {
		for _, r := range e.Text {
			for _, script := range unicode.Scripts {
				if unicode.In(r, scripts...) {
					break
				} else if unicode.Is(script, r) {
					scripts = append(scripts, script)
				}
			}
		}
	}
	return func(piece string) bool {
		return !strings.ContainsFunc(piece, func(r rune) bool { return !unicode.In(r, scripts...) })
	}
}

// A Reading says, for each sentence, how well an utterance fits it.
type Reading struct {
	LogProbabilities []float32
	Scores           []float32 // its product with the sentence's vector
	Nearest          []float32 // the cosine with its nearest example; -1 if it has none
}

// noneScore is that of "none of these", without which the best of a few sentences would be likely however far off.
const noneScore = 0.35

// Read encodes an utterance.
func (m *Model) Read(g *neural.Graph, utterance string) Reading {
	vector := m.network.Encode(g, m.network.Set(&bert.Texts{}, plain(utterance)))
	scores, cosines := m.network.Classify(g, vector), g.Multiply(vector, &m.examples)
	withNone := g.New(1, scores.Cols+1)
	withNone.Data[copy(withNone.Data, scores.Data)] = noneScore
	kernel.Scale(withNone.Data, withNone.Data, m.sharpness, 0)
	r := Reading{g.LogSoftmax(withNone).Data[:scores.Cols], scores.Data, g.New(1, scores.Cols).Data}
	for i := range r.Nearest {
		r.Nearest[i] = max(-1, kernel.Max(cosines.Data[m.starts[i]:m.starts[i+1]], 1))
	}
	return r
}

// Likeness returns the product of one sentence's vector with that of each.
func (m *Model) Likeness(g *neural.Graph, sentence uint32) []float32 {
	return m.network.Classify(g, m.network.Class(g, int32(sentence))).Data
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	m.network.Bind(a)
	a.Value(&m.sharpness)
	m.examples.Bind(a)
	modelfile.Slice(a, &m.starts)
}
