package terms

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/terms/phrasal"
	"medtolk/terms/rules"
	"medtolk/text"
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
	sourceAccount // the sum of the logarithms of how well each word is accounted for
	targetAccount
	droppedWords
	addedWords
	malformed     // a repeated word, a bracket left open
	consensus     // its overlap with the statistical drafts, by their probability
	precedentFit  // the share of its words and word pairs that similar terms' translations have
	neighbourFit  // its overlap in letters with the drafts from neighbour languages
	paraphraseFit // and with those of synonyms
	featureCount
)

type features [featureCount]float32

func log(x float32) float32 { return float32(math.Log(float64(x))) }

func (d *drafting) parts(p *proposal) []corpus.Word {
	if p.words == nil {
		p.words = d.translator.Corpus.Target.Parts(p.normalized)
	}
	return p.words
}

// mostScored is how many statistical drafts the network looks at, which takes most of the time.
const mostScored = 16

// weighNeurally adds the network's own drafts, and its score to every proposal.
func (d *drafting) weighNeurally() {
	const hopeless = 7
	if d.network == nil {
		return
	}
	reading := d.network.Read(d.prompt(d.Focused))
	if reading == nil {
		return
	}
	defer reading.Close()
	rank, most := 0, max(mostScored, d.Candidates)
	d.proposals = slices.DeleteFunc(d.proposals, func(p *proposal) bool {
		rank++
		return p.Origin == SMT && p.Match == nil && p.Also == nil && (rank > most || rank > d.Candidates && rank > DefaultCandidates && p.features[smtShortfall] < -hopeless)
	})
	var own []*proposal
	for _, t := range reading.Translate(max(NeuralBeam, min(d.Candidates, 20))) {
		c := d.writeKeys(t.Keys)
		if c.Text = text.Normalize(c.Text); !strings.ContainsFunc(c.Text, unicode.IsLetter) || strings.ContainsRune(c.Text, unicode.ReplacementChar) {
			continue // it has a character that the network never learned, or no word
		}
		if p := d.add(c); !slices.Contains(own, p) {
			p.features[neuralScore], own = t.Score, append(own, p)
		}
	}
	if d.Engine == NMT && len(own) > 0 {
		// The decoder's draft stays in case that the glossary rules out the network's.
		if first := d.proposals[0]; d.demands != nil && !slices.Contains(own, first) {
			d.proposals = append(slices.Clip(own), first)
		} else {
			d.proposals = own
		}
		for _, p := range own {
			p.Origin = NMT
		}
	}
	var others []*proposal
	var keys [][]string
	for _, p := range d.proposals {
		if !slices.Contains(own, p) {
			others, keys = append(others, p), append(keys, corpus.Keys(d.parts(p)))
		}
	}
	for i, score := range reading.Scores(keys) {
		others[i].features[neuralScore] = score
	}
	for _, p := range own {
		others, keys = append(others, p), append(keys, corpus.Keys(d.parts(p)))
	}
	for i, score := range reading.BackwardScores(keys) {
		others[i].features[backwardScore] = score
	}
}

// writeKeys makes a candidate of the network's words, which have no capitals.
func (d *drafting) writeKeys(keys []string) Candidate {
	hinted, forms := d.analysis.Forms(d.translations[0].Pieces), make([]string, len(keys))
	for i, key := range keys {
		forms[i] = d.translator.Corpus.Target.FormOf(key)
		if at := slices.IndexFunc(hinted, func(form string) bool { return strings.EqualFold(form, key) }); at >= 0 {
			forms[i] = hinted[at]
			hinted = slices.Delete(hinted, at, at+1)
		}
	}
	return Candidate{Text: d.translator.Style.Write(forms, d.words), Origin: NMT}
}

// check gives each new proposal its findings, and the features that need no other proposal.
func (d *drafting) check() {
	var source *check.Facts
	for _, p := range d.proposals {
		if p.checked {
			continue
		}
		if source == nil {
			source = d.fromList.Facts(d.term)
		}
		f := &p.features
		if p.checked, p.Findings = true, check.Compare(source, d.toList.Facts(p.Text)); check.Differ(p.Findings) {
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
		if d.Engine.ranks() {
			d.weighWords(p)
		}
		f[unknownWords], f[guessedWords] = float32(min(2, len(p.Unknown))), float32(min(2, len(p.Guessed)))
	}
}

func (d *drafting) weighMatch(p *proposal) {
	switch f := &p.features; {
	case strings.EqualFold(p.Match.Source, d.Entry.Text):
		if f[sameSource] = 1; p.Match.Approved {
			f[approvedSource] = 1
		}
	case memory.SameButForNumbers(p.Match.Source, d.Entry.Text) && f[changesMeaning] == 0:
		f[adaptedSource] = 1
	default:
		f[similarSource] = closeness(p.Match)
	}
}

func closeness(m *Match) float32 {
	return float32(m.Percent-memory.DefaultThreshold) / (100 - memory.DefaultThreshold)
}

func (d *drafting) weighWords(p *proposal) {
	f, words := &p.features, d.parts(p)
	f[wordFluency], f[endingFluency] = d.translator.Fluency(words)
	f[wordCount] = float32(len(words))
	account := d.analysis.Account(words)
	for _, level := range account.Source {
		f[sourceAccount] += log(level + phrasal.Unexplained/2)
	}
	open := 0
	for j, w := range words {
		if f[targetAccount] += log(account.Target[j] + phrasal.Unexplained/2); needsTranslation(w) && d.translator.IsNew(w) {
			f[newWords]++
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

// weighTogether gives the proposals the features that compare them with other texts.
func (d *drafting) weighTogether() {
	floor := float32(0)
	for _, p := range d.proposals {
		floor = min(floor, p.features[smtShortfall])
	}
	for _, p := range d.proposals {
		if p.features[bySMT] == 0 {
			p.features[smtShortfall] = floor
		}
	}
	if !d.Engine.ranks() {
		return
	}
	var statistical, precedents, neighbours, paraphrases jury
	for _, t := range d.translations[:min(len(d.translations), promptDrafts)] {
		statistical.add(pairsOf(corpus.WordsOf(d.analysis.Forms(t.Pieces))), float32(math.Exp(float64(t.Score-d.translations[0].Score)/2)))
	}
	for _, p := range d.analysis.Precedents {
		precedents.add(pairsOf(p.Target), p.Weight())
	}
	for _, drafts := range d.echoes {
		if len(drafts) > 0 {
			neighbours.add(triplesOf(corpus.Join(corpus.Forms(drafts[0]))), 1)
		}
	}
	for _, words := range d.paraphrases {
		paraphrases.add(triplesOf(corpus.Join(corpus.Forms(words))), 1)
	}
	for _, p := range d.proposals {
		f, pairs := &p.features, pairsOf(p.words)
		f[consensus], f[precedentFit] = statistical.verdict(pairs, 0), precedents.verdict(pairs, 0.5)
		if neighbours != nil || paraphrases != nil {
			triples := triplesOf(p.normalized)
			f[neighbourFit], f[paraphraseFit] = neighbours.verdict(triples, 0.5), paraphrases.verdict(triples, 0.5)
		}
	}
}
