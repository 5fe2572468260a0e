package smt

import (
	"github.com/cespare/xxhash/v2"

	"medtolk/modelfile"
	"medtolk/terms/corpus"
	"medtolk/terms/ngram"
	"medtolk/text"
)

// endings is a second language model, in which all but the most frequent words are only their last letters.
// It knows that "-a" follows "-a" in word pairs that it has never seen, which is most of agreement.
type endings struct {
	names   text.Vocabulary // of the classes
	classes []uint32        // by target key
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
	e := endings{classes: make([]uint32, len(counts))}
	for key, count := range counts {
		name := target.Keys.At(uint32(key))
		if count < frequentShare*float32(len(target.KeyIDs)) {
			name = classOf(name)
		}
		e.classes[key] = e.names.Add(name)
	}
	reduced := make([]ngram.Sentence, len(sentences))
	for i, s := range sentences {
		reduced[i] = ngram.Sentence{Words: e.appendClasses(nil, s.Words), Times: s.Times}
	}
	e.model = *ngram.Count(reduced, e.names.Len(), endingOrder).Estimate(reduced)
	return e
}

func classOf(key string) string {
	if len(text.LastLetters(key, endingLetters+1)) == len(key) {
		return key
	}
	return " " + text.LastLetters(key, endingLetters)
}

// The id of a word that the target side lacks has this bit, its class in the lowest bits, and a hash to tell it from others.
const newWord, classMask = 1 << 31, 1<<18 - 1

func (e *endings) id(target *corpus.Side, key string) uint32 {
	if id, ok := target.Keys.ID(key); ok {
		return id
	}
	class, _ := e.names.ID(classOf(key)) // past all classes if there is none
	return newWord | uint32(xxhash.Sum64String(key))&^classMask | class&classMask
}

func (e *endings) appendClasses(classes, words []uint32) []uint32 {
	for _, word := range words {
		if int(word) < len(e.classes) {
			word = e.classes[word]
		} else {
			word &= classMask
		}
		classes = append(classes, word)
	}
	return classes
}

func (e *endings) score(state ngram.State, words []uint32) (float32, ngram.State) {
	return e.model.Score(state, e.appendClasses(make([]uint32, 0, 8), words)...)
}

func (e *endings) bind(a *modelfile.Archive) {
	e.names.Bind(a)
	modelfile.Slice(a, &e.classes)
	e.model.Bind(a)
}
