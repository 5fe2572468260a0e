package morph

import (
	"medtolk/modelfile"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
	"medtolk/terms/ngram"
	"medtolk/trie"
)

// An Orthography tells a word that the target language could have from a garbled or a foreign one. It is a model of the letters of the known words.
type Orthography struct {
	letters trie.Trie
	model   ngram.Model
}

func learnOrthography(target *corpus.Side, l *lexicon.Lexicon) *Orthography {
	const order = 5
	o := &Orthography{}
	var words []ngram.Sentence
	for key := range uint32(target.Keys.Len()) {
		if word := corpus.Bare(target.Keys.At(key)); l.Target.Seen(key) > 0 && IsWord(word) {
			words = append(words, ngram.Sentence{Times: 1})
			for _, r := range word {
				words[len(words)-1].Words = append(words[len(words)-1].Words, o.letters.Insert(trie.Root, uint32(r)))
			}
		}
	}
	o.model = *ngram.Count(words, o.letters.Len(), order).Estimate(words)
	return o
}

// Strangeness is about zero for a new word that looks like the known ones, and grows with each run of letters that does not.
func (o *Orthography) Strangeness(word string) (sum float32) {
	const usual = 2.5 // the surprise at a letter that is not yet strange
	state := o.model.Begin()
	for _, r := range corpus.Bare(word) {
		var score float32
		score, state = o.model.Score(state, o.letters.Child(trie.Root, uint32(r)))
		sum += max(0, -score-usual)
	}
	if !corpus.IsModifier(word) {
		sum += max(0, -o.model.End(state)-usual)
	}
	return min(4, sum/5)
}

func (o *Orthography) bind(a *modelfile.Archive) {
	o.letters.Bind(a)
	o.model.Bind(a)
}
