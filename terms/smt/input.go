package smt

import (
	"slices"

	"medtolk/terms/corpus"
)

// An Input is a term to translate.
type Input struct {
	Source []uint32 // its words in the source vocabulary
	Copied []uint32 // the same words in the target vocabulary, for those that pass through
}

// An Example is a term to tune on, with its reference translation.
type Example struct {
	Input
	Reference []uint32 // in the target vocabulary
}

// NewInput looks a term's words up.
func NewInput(c *corpus.Corpus, words []corpus.Word) Input {
	input := Input{c.Source.IDs(words), c.Target.IDs(words)}
	numberUnknowns(input.Copied, words, words)
	return input
}

// NewExample looks up a term and its reference translation.
func NewExample(c *corpus.Corpus, source, reference []corpus.Word) Example {
	example := Example{NewInput(c, source), c.Target.IDs(reference)}
	numberUnknowns(example.Reference, reference, source)
	return example
}

// numberUnknowns gives an unknown word that stands in the source an id of its own, counting down from
// corpus.Unknown, so that a copied name can equal the reference's and differ from another name.
func numberUnknowns(ids []uint32, words, source []corpus.Word) {
	for i, w := range words {
		if ids[i] == corpus.Unknown {
			ids[i] -= uint32(1 + slices.IndexFunc(source, func(s corpus.Word) bool { return s.Key == w.Key }))
		}
	}
}
