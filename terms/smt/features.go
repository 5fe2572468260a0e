// Package smt is phrase-based statistical translation (Koehn, Och and Marcu, 2003).
//
// Training extracts the phrase pairs that agree with the word links (extract.go), scores them
// (features.go) and tunes the weights (tune.go). The weights are then folded into the phrase table and the
// language model (table.go), so that the decoder (search.go, nbest.go) only adds numbers.
package smt

import "medtolk/math32"

// The features of a translation. Probabilities are natural logarithms.
const (
	phraseForward  = iota // p(target phrase | source phrase)
	phraseBackward        // p(source phrase | target phrase)
	lexicalForward
	lexicalBackward
	focusForward // how much likelier the pair is in the focus rows
	focusBackward
	inFocus
	rarity // 1 for a pair seen once, falling with its count
	sourceRarity
	unlinkedSource // words that the pair drops
	unlinkedTarget // words that it adds
	wordCount
	phraseCount
	copiedCount
	languageModel
	focusLanguageModel
	endingModel
	distortion
	toPrevious    // three orientations to the phrase before
	toNext        = toPrevious + orientations
	firstEvidence = toNext + orientations
	featureCount  = firstEvidence + evidenceCount
)

// How a phrase lies in the source, relative to its neighbour in the target.
const (
	monotone = iota
	swapped
	discontinuous
	orientations
)

// Weights weigh the features. Their scale makes a score a log probability.
type Weights [featureCount]float32

// DefaultWeights are where tuning starts, and what serves where there is too little to tune on.
var DefaultWeights = Weights{
	phraseForward: 0.5, phraseBackward: 0.3, lexicalForward: 0.15, lexicalBackward: 0.25,
	focusForward: 0.45, focusBackward: 0.2, inFocus: 0.2, rarity: -0.15, unlinkedSource: -0.4, unlinkedTarget: -0.3,
	wordCount: 0.6, phraseCount: 0.1, copiedCount: -2, languageModel: 0.3, endingModel: 0.2, focusLanguageModel: 0.15, distortion: -0.15,
	toPrevious: 0.3, 0.3, 0.3, 0.3, 0.3, 0.3,
	firstEvidence + Precedent: 0.7, firstEvidence + Echo: 1, firstEvidence + Approved: 4, firstEvidence + Inflected: -0.8, firstEvidence + Analogous: -0.5,
	firstEvidence + Respelled: -0.5, firstEvidence + Joined: -1, firstEvidence + GuessScore: 0.6, firstEvidence + Typical: 0.6,
	firstEvidence + Needless: -0.4, firstEvidence + Strange: -0.5, firstEvidence + confirmed: 0.7, firstEvidence + unlisted: -2.5,
}

// MosesWeights are those of an untuned Moses, which the 2008 study used.
var MosesWeights = Weights{
	phraseForward: 0.2, phraseBackward: 0.2, lexicalForward: 0.2, lexicalBackward: 0.2,
	wordCount: 1, phraseCount: 0.2, copiedCount: -100, languageModel: 0.5, distortion: -0.3,
	toPrevious: 0.3, 0.3, 0.3, 0.3, 0.3, 0.3,
}

// features returns those of a phrase pair, with the probability of every orientation.
func (p *phrases) features(pair *phrasePair) (f Weights) {
	source, target := &p.sources[pair.source], &p.targets[pair.target]
	forward, backward := pair.count/source.count, pair.count/target.count
	if p.settings.Smooth {
		// Kneser-Ney for phrases (Foster, Kuhn and Johnson, 2006): most pairs are seen once, and deserve less.
		all := float32(len(p.pairs))
		kept := pair.count - p.discount*min(1, pair.count)
		shared := p.discount * source.partners * target.partners / all
		forward, backward = (kept+shared)/source.count, (kept+shared)/target.count
	}
	f[phraseForward], f[phraseBackward] = math32.Log(forward), math32.Log(backward)
	f[lexicalForward], f[lexicalBackward] = pair.lexicalForward, pair.lexicalBackward
	if source.focus > 0 {
		f[focusForward] = math32.Log((pair.focus/forward + focusSmoothing) / (source.focus + focusSmoothing))
	}
	if target.focus > 0 {
		f[focusBackward] = math32.Log((pair.focus/backward + focusSmoothing) / (target.focus + focusSmoothing))
	}
	f[inFocus] = min(1, pair.focus)
	f[rarity], f[sourceRarity] = 1/pair.count, 1/source.count
	f[unlinkedSource], f[unlinkedTarget] = float32(pair.unlinkedSource), float32(pair.unlinkedTarget)
	f[wordCount], f[phraseCount] = float32(pair.words.Length), 1
	p.orientationFeatures(&f, pair.orientations)
	return f
}

// focusSmoothing is how many focus rows it takes to count as much as all the others.
const focusSmoothing = 2

// orientationFeatures draws a pair's few observations towards those of all pairs.
func (p *phrases) orientationFeatures(f *Weights, seen [2 * orientations]uint16) {
	if !p.settings.LexicalReordering {
		return
	}
	const pull = 1.5
	total := float32(seen[monotone]) + float32(seen[swapped]) + float32(seen[discontinuous]) + pull
	for o, count := range seen {
		f[toPrevious+o] = math32.Log((float32(count) + pull*p.usualOrientation[o]) / total)
	}
}

// blankFeatures are those of a phrase that is not in the table, its words aside.
func (p *phrases) blankFeatures() Weights {
	f := Weights{phraseCount: 1}
	p.orientationFeatures(&f, [2 * orientations]uint16{})
	return f
}
