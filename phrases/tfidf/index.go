// Package tfidf matches an utterance that the grammar cannot parse (Rayner and others, 2017). It shortlists
// rules by tf-idf, lets the grammar find each one's nearest variation, and scores those against the utterance.
package tfidf

import (
	"cmp"
	"math"
	"slices"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/modelfile"
	"medtolk/phrases/grammar"
	"medtolk/text"
	"medtolk/text/fuzzy"
)

// lightWeight scales a filler, whose rarity in the grammar says nothing of its worth.
const lightWeight = 0.8

// An Index finds sentences of one grammar. Its methods may be called from several goroutines.
type Index struct {
	grammar  *grammar.Grammar
	language catalog.Language
	list     *check.WordList

	stems       text.Vocabulary
	words       []indexedWord    // by word of the grammar
	idf         []float32        // by stem
	topical     []float32        // by stem: the share of its rules that have it in a core sentence
	rulesByStem grammar.Postings // each rule's weights make a vector of length one
	spellings   fuzzy.Index      // the grammar's words without accents
}

type indexedWord struct {
	stem   uint32
	weight float32
}

// Attach gives an index, new or mapped, what it does not store.
func (x *Index) Attach(g *grammar.Grammar, language catalog.Language, list *check.WordList) {
	x.grammar, x.language, x.list = g, language, list
}

// Build indexes the attached grammar.
func (x *Index) Build() {
	var lists [][]grammar.Posting
	var spellings []string
	for id := range uint32(x.grammar.Words.Len()) {
		word := x.grammar.Words.At(id)
		stem := x.stems.Add(x.stem(word))
		if int(stem) == len(lists) {
			lists = append(lists, nil)
		}
		lists[stem] = append(lists[stem], x.grammar.RulesWith(id)...)
		x.words, spellings = append(x.words, indexedWord{stem: stem}), append(spellings, text.StripAccents(word))
	}
	x.spellings = *fuzzy.New(spellings)

	lengths := make([]float64, x.grammar.Rules())
	for stem, list := range lists {
		slices.SortStableFunc(list, func(a, b grammar.Posting) int { return cmp.Compare(a.Rule, b.Rule) })
		merged := list[:0]
		for _, p := range list {
			merged = grammar.AddPosting(merged, p.Rule, p.Weight)
		}
		lists[stem], x.idf = merged, append(x.idf, x.rarity(len(merged)))
		for i, p := range merged {
			merged[i].Weight = x.idf[stem] * float32(math.Sqrt(float64(p.Weight)))
			lengths[p.Rule] += float64(merged[i].Weight * merged[i].Weight)
		}
	}
	for _, list := range lists {
		for i, p := range list {
			list[i].Weight /= float32(math.Sqrt(lengths[p.Rule]))
		}
	}
	x.rulesByStem = grammar.NewPostings(lists)
	x.findTopics()
	for id := range x.words {
		x.words[id].weight = x.weight(x.grammar.Words.At(uint32(id)), x.idf[x.words[id].stem])
	}
}

func (x *Index) findTopics() {
	x.topical = make([]float32, len(x.idf))
	counted := map[[2]uint32]bool{}
	for sentence := range uint32(x.grammar.Sentences.Len()) {
		for _, id := range x.coreWords(sentence) {
			stem := x.words[id].stem
			if key := [2]uint32{stem, x.grammar.RulesOf(sentence)[0].Rule}; !counted[key] {
				counted[key] = true
				x.topical[stem] += 1 / float32(max(1, len(x.rulesByStem.Of(stem))))
			}
		}
	}
}

func (x *Index) rarity(rules int) float32 {
	return 1 + float32(math.Log(float64(x.grammar.Rules()+1)/float64(rules+1)))
}

// isLight marks fillers, and plain negations: the guard deals with those, and "pas de fièvre" must still
// find the question about fever.
func (x *Index) isLight(word string) bool { return x.list.IsFiller(word) || x.list.IsNegation(word) }

func (x *Index) weight(word string, idf float32) float32 {
	if x.isLight(word) {
		return lightWeight * min(idf, 2)
	}
	return idf
}

// Bind stores the index in a model file, or maps it from one.
func (x *Index) Bind(a *modelfile.Archive) {
	x.stems.Bind(a)
	modelfile.Slice(a, &x.words)
	modelfile.Slice(a, &x.idf)
	modelfile.Slice(a, &x.topical)
	x.rulesByStem.Bind(a)
	x.spellings.Bind(a)
}
