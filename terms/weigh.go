package terms

import (
	"math"
	"strings"

	"medtolk/check"
	"medtolk/math32"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/terms/phrasal"
	"medtolk/terms/rules"
)

// The features of a proposal.
const (
	bySMT        = iota
	smtShortfall // the decoder's score, less that of its best; that of its worst for any other proposal
	neuralScore  // the logarithm of the network's probability
	backwardScore
	byNeighbour
	bySynonym
	byOutside
	sameSource     // a memory match of the same words
	approvedSource // the same, from approved terms, in other capitals
	adaptedSource  // a memory match that differs only in numbers, which were carried over
	similarSource  // the percentage of any other match, from 0 at the default threshold to 1
	changesMeaning // the number of changes in negation, side, number and unit
	breaksStyle
	unknownWords
	guessedWords
	// These are only for the engines that rank.
	wordFluency
	endingFluency
	wordCount
	newWords
	strangeness   // of their spelling
	sourceAccount // the sum of the logarithms of how well each word is accounted for
	targetAccount
	droppedWords
	addedWords
	malformed     // a repeated word, a bracket left open
	consensus     // its overlap with the statistical drafts, by their probability
	precedentFit  // the share of its words and word pairs that similar terms' translations have
	neighbourFit  // its overlap in letters with the drafts from neighbour languages
	paraphraseFit // and with those of synonyms
	followsFresh  // how far it follows the pairs that were approved since training
	featureCount
)

type features [featureCount]float32

// weigh gives each new proposal its findings and features.
func (d *drafting) weigh() {
	for _, p := range d.proposals {
		if p.weighed {
			continue
		}
		if d.facts == nil {
			d.facts = d.fromList.Facts(d.term)
		}
		f := &p.features
		if p.weighed, p.Findings = true, check.Compare(d.facts, d.toList.Facts(p.Text)); d.Engine.Ranks() {
			p.words = d.translator.Corpus.Target.Parts(p.normalized)
			p.Findings = append(p.Findings, d.strayNegation(p.words)...)
		}
		if check.Differ(p.Findings) {
			f[changesMeaning] = float32(len(p.Findings))
		}
		for _, finding := range d.demands.Check(p.Text) {
			if p.Findings = append(p.Findings, finding); finding.Check == rules.GlossaryCheck {
				p.breaches++
			} else {
				f[breaksStyle]++
			}
		}
		if p.Match != nil {
			d.weighMatch(p)
		}
		if d.Engine.Ranks() {
			d.weighWords(p)
			d.weighAgreement(p)
		}
		if f[bySMT] == 0 && len(d.translations) > 0 {
			f[smtShortfall] = d.translations[len(d.translations)-1].Score - d.translations[0].Score
		}
		f[unknownWords], f[guessedWords] = float32(min(2, len(p.Unknown))), float32(min(2, len(p.Guessed)))
	}
}

func (d *drafting) weighMatch(p *proposal) {
	switch f := &p.features; {
	case strings.EqualFold(p.Match.Source, d.Text):
		if f[sameSource] = 1; p.Match.Approved {
			f[approvedSource] = 1
		}
	case memory.SameButForNumbers(p.Match.Source, d.Text) && f[changesMeaning] == 0:
		f[adaptedSource] = 1
	default:
		f[similarSource] = closeness(p.Match)
	}
}

func closeness(m *Match) float32 {
	return float32(m.Percent-memory.DefaultThreshold) / (100 - memory.DefaultThreshold)
}

func (d *drafting) weighWords(p *proposal) {
	f, words := &p.features, p.words
	f[wordFluency], f[endingFluency] = d.translator.Fluency(words)
	f[wordCount], f[followsFresh] = float32(len(words)), d.analysis.Follows(words)
	account := d.analysis.Account(words)
	for _, level := range account.Source {
		f[sourceAccount] += math32.Log(level + phrasal.Unexplained/2)
	}
	open := 0
	for j, w := range words {
		if f[targetAccount] += math32.Log(account.Target[j] + phrasal.Unexplained/2); needsTranslation(w) && d.translator.IsNew(w) {
			f[newWords]++
			f[strangeness] += d.translator.Strangeness(w, d.words)
		}
		if open += strings.Count(w.Key, "(") + strings.Count(w.Key, "[") - strings.Count(w.Key, ")") - strings.Count(w.Key, "]"); j > 0 && w == words[j-1] {
			f[malformed]++
		}
	}
	if open != 0 || corpus.IsModifier(words[len(words)-1].Key) {
		f[malformed]++
	}
	if p.Origin != SMT && p.Origin != Memory {
		p.Unknown, p.Guessed = d.analysis.Unseen(words)
	}
	dropped, added := d.analysis.Unaccounted(words, account)
	if f[droppedWords], f[addedWords] = float32(len(dropped)), float32(len(added)); !p.Match.winsOutright() {
		p.Findings = append(p.Findings, unaccountedFindings(dropped, added)...)
	}
}

// juries are the texts that a proposal should be like.
type juries struct{ statistical, precedents, neighbours, paraphrases jury }

func (d *drafting) weighAgreement(p *proposal) {
	if d.juries.statistical == nil {
		d.seatJuries()
	}
	f, pairs := &p.features, pairsOf(p.words)
	f[consensus], f[precedentFit] = d.juries.statistical.verdict(pairs, 0), d.juries.precedents.verdict(pairs, 0.5)
	if d.juries.neighbours != nil || d.juries.paraphrases != nil {
		triples := triplesOf(p.normalized)
		f[neighbourFit], f[paraphraseFit] = d.juries.neighbours.verdict(triples, 0.5), d.juries.paraphrases.verdict(triples, 0.5)
	}
}

func (d *drafting) seatJuries() {
	j := &d.juries
	for _, t := range d.translations[:min(len(d.translations), promptDrafts)] {
		j.statistical.add(pairsOf(corpus.WordsOf(d.analysis.Forms(t.Pieces))), float32(math.Exp(float64(t.Score-d.translations[0].Score)/2)))
	}
	for _, p := range d.analysis.Precedents {
		j.precedents.add(pairsOf(p.Target), p.Weight())
	}
	for _, drafts := range d.echoes {
		if len(drafts) > 0 {
			j.neighbours.add(triplesOf(corpus.Join(corpus.Forms(drafts[0]))), 1)
		}
	}
	for _, words := range d.paraphrases {
		j.paraphrases.add(triplesOf(corpus.Join(corpus.Forms(words))), 1)
	}
}
