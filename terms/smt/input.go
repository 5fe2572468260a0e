package smt

import "medtolk/terms/corpus"

// An Input is a term to translate, and what is known of it beyond the phrase table.
type Input struct {
	Words  []corpus.Word
	Offers []Offer
	// Fixed are stretches of the source that no phrase may cut. Each needs an offer that Allows lets through.
	Fixed [][2]int
	// Allows, if set, says whether the source words from start up to end may be translated so.
	Allows func(start, end int, forms []string) bool
}

// An Example is a term to tune on, with its reference translation.
type Example struct {
	Input
	Reference string
}

// An Offer is a translation of the source words from Start up to End, for this input alone.
type Offer struct {
	Start, End int
	Forms      []string
	Evidence
}

// Evidence is the features of an offer. Tuning learns what each is worth.
type Evidence [evidenceCount]float32

// The kinds of evidence.
const (
	// These add to a phrase pair of the same words, if the table has one.
	Precedent = iota // the share of similar terms that translate the words so
	Echo             // so do the term's translations into neighbour languages
	Approved         // and terms that were approved since training
	// These make an option of their own.
	Inflected // another form of a known translation
	Analogous // from the translation of a word with another ending
	Respelled
	Joined     // from the parts of the word
	GuessScore // the logarithm of the guess's chance
	Typical    // how much a respelled word is like those that were
	Needless   // the logarithm of how often the source word was seen
	Strange    // the spelling of words that the target side lacks
	// These are set by the search.
	confirmed // another option has the same words
	unlisted  // only a precedent or an echo has it
	evidenceCount
)

func (e *Evidence) isGuess() bool {
	return e[Inflected]+e[Analogous]+e[Respelled]+e[Joined] > 0
}

// part is the input for the words from start up to end.
func (in Input) part(start, end int) Input {
	part := Input{Words: in.Words[start:end]}
	for _, o := range in.Offers {
		if o.Start >= start && o.End <= end {
			part.Offers = append(part.Offers, Offer{o.Start - start, o.End - start, o.Forms, o.Evidence})
		}
	}
	for _, f := range in.Fixed {
		if f[0] >= start && f[1] <= end {
			part.Fixed = append(part.Fixed, [2]int{f[0] - start, f[1] - start})
		}
	}
	if in.Allows != nil {
		part.Allows = func(from, to int, forms []string) bool { return in.Allows(start+from, start+to, forms) }
	}
	return part
}
