package phrasal

import (
	"slices"
	"strings"

	"medtolk/modelfile"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/dictionary"
	"medtolk/terms/lexicon"
	"medtolk/terms/morph"
	"medtolk/terms/rules"
	"medtolk/terms/smt"
)

// A Translator drafts terms. Its methods may be called from several goroutines.
type Translator struct {
	Corpus     *corpus.Corpus
	Style      corpus.Style
	Lexicon    *lexicon.Lexicon
	Dictionary *dictionary.Dictionary
	Guessing   bool

	smt        *smt.Model
	guesser    *morph.Guesser
	guesses    *guessCache
	precedents precedentIndex
}

// Bind stores the translator in a model file, or maps it from one.
func (t *Translator) Bind(a *modelfile.Archive) {
	if t.Corpus == nil {
		*t = Translator{
			Corpus: &corpus.Corpus{}, Lexicon: &lexicon.Lexicon{}, Dictionary: &dictionary.Dictionary{},
			smt: &smt.Model{}, guesser: &morph.Guesser{}, guesses: &guessCache{},
		}
	}
	a.Value(&t.Style)
	a.Value(&t.Guessing)
	t.Corpus.Bind(a)
	t.Lexicon.Bind(a)
	t.Dictionary.Bind(a)
	t.smt.Bind(a, t.Corpus)
	t.guesser.Bind(a, t.Corpus, t.Lexicon)
	t.precedents.bind(a)
}

// A Query is a term, and what else is known of it.
type Query struct {
	Words     []corpus.Word
	Relatives []uint32        // the rows of its concept's parents and siblings
	Echoes    [][]corpus.Word // translations that were made from other languages
	Fresh     []Precedent     // pairs that were approved since training
	Demands   *rules.Demands
	Hasty     bool // look for no precedents in the corpus
}

// An Analysis is a query with all that the translator has for it. It is for one goroutine.
type Analysis struct {
	smt.Input
	Source     []uint32
	Precedents []Precedent // the nearest first

	translator *Translator
	senses     [][]sense // by source word
	trusted    []bool
	spellings  []align.Spelling
	fits       map[string][]float32
}

// Analyse gathers what could go into a term's translation.
func (t *Translator) Analyse(q Query) *Analysis {
	a := t.read(q.Words)
	a.findPrecedents(q)
	a.offerPrecedents()
	a.offerEchoes(q.Echoes)
	if q.Demands != nil {
		a.obey(q.Demands)
	}
	return a
}

func (t *Translator) read(words []corpus.Word) *Analysis {
	a := &Analysis{Words: words, Source: t.Corpus.Source.IDs(words), translator: t}
	for i := range words {
		if t.Guessing && !t.Style.KeepsItsCase(words, i) {
			for _, offer := range t.guess(t.Corpus.Source.Key(words[i])) {
				if offer.Start, offer.End = i, i+1; i > 0 && words[i].Form != words[i].Key && offer.Forms[0] == words[i].Key {
					offer.Forms = []string{words[i].Form} // the word stays as it is, and may be a name
				}
				a.Offers = append(a.Offers, offer)
			}
		}
	}
	return a
}

// obey offers what the glossary requires, in all its forms, and bars whatever goes against it.
func (a *Analysis) obey(demands *rules.Demands) {
	t := a.translator
	for _, span := range demands.Spans() {
		a.Fixed = append(a.Fixed, [2]int{span.From, span.To})
		for _, target := range span.Targets {
			forms := corpus.Forms(t.Corpus.Target.Parts(target))
			a.trust(span.From, span.To, forms)
			a.Offers = append(a.Offers, smt.Offer{Start: span.From, End: span.To, Forms: forms, Evidence: smt.Evidence{smt.Precedent: 1}})
			if last := len(forms) - 1; t.Guessing && span.To == span.From+1 && !strings.EqualFold(target, a.Words[span.From].Text()) {
				for _, g := range t.guesser.Forms(a.Words[span.From].Key, strings.ToLower(forms[last])) {
					a.Offers = append(a.Offers, smt.Offer{
						Start: span.From, End: span.To, Forms: append(slices.Clip(forms[:last]), t.Corpus.Target.FormOf(g.Word)),
						Evidence: smt.Evidence{smt.Inflected: 1, smt.GuessScore: g.Score - 2},
					})
				}
			}
		}
	}
	a.Allows = func(start, end int, forms []string) bool {
		phrase := corpus.Join(forms)
		return !demands.Forbids(phrase) && !slices.ContainsFunc(demands.Spans(), func(span rules.Span) bool {
			return span.From >= start && span.To <= end && !demands.Meets(span, phrase)
		})
	}
}

// Translate returns up to n translations that differ in their words, the best first.
func (a *Analysis) Translate(beam smt.Beam, n int) []smt.Translation {
	return a.translator.smt.Translate(a.Input, beam, n)
}

// Forms returns the word forms of a translation.
func (a *Analysis) Forms(pieces []corpus.Piece) []string {
	forms := make([]string, 0, 2*len(pieces)+4)
	for _, piece := range pieces {
		forms = a.translator.Corpus.AppendPiece(forms, piece, a.translator.Style.Copy(a.Words, piece.Start))
	}
	return forms
}

// Parts returns the words of a translation of source, as the corpus would have them.
func (t *Translator) Parts(translation, source string) []corpus.Word {
	return t.Corpus.Target.Parts(t.Style.Inside(translation, source, &t.Corpus.Target))
}

// Fluency is the language models' weighted score for a translation.
func (t *Translator) Fluency(target []corpus.Word) (words, endings float32) {
	return t.smt.Fluency(target)
}
