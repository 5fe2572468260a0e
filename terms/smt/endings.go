package smt

import (
	"medtolk/modelfile"
	"medtolk/terms/corpus"
	"medtolk/terms/ngram"
	"medtolk/text"
)

// endings is a second language model, in which all but the most frequent words are only their last letters.
// It knows that "-a" follows "-a" in word pairs that it has never seen, which is most of agreement.
type endings struct {
	classes []uint32 // by target key
	model   ngram.Model
}

const (
	endingOrder   = 3
	endingLetters = 2
	// A word stays itself if it makes up this share of the text, as articles and prepositions do.
	frequentShare = 0.002
)

func learnEndings(target *corpus.Side, sentences []ngram.Sentence) endings {
	counts := make([]float32, target.Keys.Len())
	for _, key := range target.KeyIDs {
		counts[key]++
	}
	var names text.Vocabulary
	e := endings{classes: make([]uint32, len(counts))}
	for key, count := range counts {
		name := target.Keys.At(uint32(key))
		if letters := []rune(name); count < frequentShare*float32(len(target.KeyIDs)) && len(letters) > endingLetters+1 {
			name = " " + string(letters[len(letters)-endingLetters:])
		}
		e.classes[key] = names.Add(name)
	}
	reduced := make([]ngram.Sentence, len(sentences))
	for i, s := range sentences {
		reduced[i] = ngram.Sentence{Words: e.appendClasses(nil, s.Words), Times: s.Times}
	}
	e.model = *ngram.Count(reduced, names.Len(), endingOrder).Estimate(reduced)
	return e
}

func (e *endings) appendClasses(classes, words []uint32) []uint32 {
	for _, word := range words {
		if int(word) < len(e.classes) {
			word = e.classes[word]
		}
		classes = append(classes, word)
	}
	return classes
}

func (e *endings) score(state ngram.State, words []uint32) (float32, ngram.State) {
	return e.model.Score(state, e.appendClasses(make([]uint32, 0, 8), words)...)
}

func (e *endings) bind(a *modelfile.Archive) {
	modelfile.Slice(a, &e.classes)
	e.model.Bind(a)
}
