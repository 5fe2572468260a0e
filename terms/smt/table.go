package smt

import (
	"cmp"
	"slices"

	"medtolk/loglinear"
	"medtolk/modelfile"
	"medtolk/parallel"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
	"medtolk/terms/ngram"
	"medtolk/trie"
)

// Settings shape the models.
type Settings struct {
	PhraseLength      int // in words
	Order             int // of the language model
	LexicalReordering bool
	Smooth            bool // discount the phrase probabilities
}

// optionLimit is how many translations of one source phrase the decoder may try.
const optionLimit = 20

// An option is a phrase pair with its features weighed.
type option struct {
	words        corpus.Span // empty unless it is in the table
	score        float32
	estimate     float32 // with the language model's score of the words alone
	orientations [2 * orientations]float32
}

// A Model translates. Its methods may be called from several goroutines.
type Model struct {
	corpus   *corpus.Corpus
	sources  trie.Trie
	starts   []uint32 // by source node: where its options start, the best first
	options  []option // the first is blank
	language ngram.Model
	weights  Weights
	endings  endings
	pairs    []uint32 // by option, for tuning
}

// Bind stores the model in a model file, or maps it from one. Its options point into c.
func (m *Model) Bind(a *modelfile.Archive, c *corpus.Corpus) {
	m.corpus = c
	m.sources.Bind(a)
	modelfile.Slice(a, &m.starts)
	modelfile.Slice(a, &m.options)
	m.language.Bind(a)
	m.endings.bind(a)
	a.Value(&m.weights)
}

// Statistics are what a corpus teaches, before any weights.
type Statistics struct {
	*phrases
	general, focused *ngram.Model
	endings          endings
}

// Gather learns the phrase pairs from some rows of a corpus, which the lexicon is of, and the language model from some.
func Gather(c *corpus.Corpus, links []align.Links, l *lexicon.Lexicon, translationRows, languageRows []corpus.Row, settings Settings) *Statistics {
	s := &Statistics{}
	parallel.Do(func() { s.phrases = extract(c, links, l, translationRows, settings) }, func() {
		var all, focus []ngram.Sentence
		for _, row := range languageRows {
			all = append(all, ngram.Sentence{Words: c.Target.Term(row.Index), Times: uint32(row.Weight)})
			if row.Focus {
				focus = append(focus, all[len(all)-1])
			}
		}
		s.endings = learnEndings(&c.Target, all)
		counts := ngram.Count(all, c.Target.Keys.Len(), settings.Order)
		s.general = counts.Estimate(all)
		if s.focused = s.general; len(focus) > 0 {
			s.focused = counts.Estimate(focus)
		}
	})
	return s
}

// Model folds the weights into the statistics. Given some terms, it has only the phrases that those need, and is much quicker to make.
func (s *Statistics) Model(weights Weights, only [][]corpus.Word) *Model {
	if only == nil {
		return s.model(weights, nil)
	}
	needed := make([]bool, len(s.sources))
	for _, words := range only {
		source := s.corpus.Source.IDs(words)
		for start := range source {
			for _, node := range s.sourceTrie.Prefixes(source[start:]) {
				needed[node] = true
			}
		}
	}
	return s.model(weights, needed)
}

func (s *Statistics) model(weights Weights, needed []bool) *Model {
	m := &Model{
		corpus: s.corpus, sources: s.sourceTrie, starts: make([]uint32, len(s.sources)+1), weights: weights,
		language: *ngram.Mix(s.general, weights[languageModel], s.focused, weights[focusLanguageModel]),
		endings:  endings{s.endings.names, s.endings.classes, *ngram.Mix(&s.endings.model, weights[endingModel], &s.endings.model, 0)},
	}
	var nodes []uint32
	m.starts[0] = 1
	for node := range s.sources {
		m.starts[node+1] = m.starts[node]
		if count := s.groupStarts[node+1] - s.groupStarts[node]; count > 0 && (needed == nil || needed[node]) {
			m.starts[node+1] += min(optionLimit, count)
			nodes = append(nodes, uint32(node))
		}
	}
	m.options, m.pairs = make([]option, m.starts[len(s.sources)]), make([]uint32, m.starts[len(s.sources)])
	m.options[blank] = weigh(&weights, s.blankFeatures())
	parallel.For(len(nodes), func(i int) { s.fillOptions(m, &weights, nodes[i]) })
	return m
}

func (s *Statistics) fillOptions(m *Model, weights *Weights, node uint32) {
	type ranked struct {
		option
		pair uint32
	}
	best := make([]ranked, 0, optionLimit+1)
	for _, id := range s.bySource[s.groupStarts[node]:s.groupStarts[node+1]] {
		pair := &s.pairs[id]
		o := weigh(weights, s.features(pair))
		o.words, o.estimate = pair.words, o.score+m.fluencyAlone(s.corpus.Target.KeysAt(pair.words))
		at, _ := slices.BinarySearchFunc(best, o.estimate, func(r ranked, estimate float32) int { return cmp.Compare(estimate, r.estimate) })
		best = slices.Insert(best, at, ranked{o, id})
		best = best[:min(len(best), optionLimit)]
	}
	for i, r := range best {
		m.options[int(m.starts[node])+i], m.pairs[int(m.starts[node])+i] = r.option, r.pair
	}
}

// A history is what the two language models remember of the words so far.
type history struct{ words, endings ngram.State }

// fluency is both language models' score for words.
func (m *Model) fluency(before history, words []uint32) (score float32, after history) {
	var endingScore float32
	score, after.words = m.language.Score(before.words, words...)
	endingScore, after.endings = m.endings.score(before.endings, words)
	return score + endingScore, after
}

// Fluency is the language models' weighted score for a whole term.
func (m *Model) Fluency(term []corpus.Word) (words, endings float32) {
	ids := make([]uint32, len(term))
	for i, w := range term {
		ids[i] = m.endings.id(&m.corpus.Target, w.Key)
	}
	return m.language.Term(ids), m.endings.model.Term(m.endings.appendClasses(nil, ids))
}

func (m *Model) fluencyAlone(words []uint32) float32 {
	score, _ := m.fluency(history{ngram.NoContext, ngram.NoContext}, words)
	return score
}

func weigh(weights *Weights, f Weights) option {
	o := option{score: loglinear.Dot(weights[:toPrevious], f[:])}
	for i := range o.orientations {
		o.orientations[i] = weights[toPrevious+i] * f[toPrevious+i]
	}
	return o
}
