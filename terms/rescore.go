package terms

import (
	"slices"
	"strings"
	"unicode"

	"medtolk/terms/corpus"
	"medtolk/terms/nmt"
	"medtolk/text"
)

// The network takes most of the time, so it reads only the proposals that look best so far: so many forwards, and then so many backwards.
const readForwards, readBackwards = 10, 9

// NeuralBeam is the width of the network's search: as many rows as the kernels multiply at once.
const NeuralBeam = 6

// rescore adds the network's own drafts, and gives every proposal that stays the network's scores.
func (d *drafting) rescore() {
	reading := d.network.Read(d.prompt(d.Focused))
	if reading == nil {
		return
	}
	defer reading.Close()
	d.shortlist(&fastWeights, readForwards)
	others, own := slices.Clone(d.proposals), d.proposeNeural(reading)
	if d.Engine == NMT && len(own) > 0 {
		// Only the decoder's draft is sure to follow the glossary.
		others = others[:min(1, len(d.demands.Spans()))]
		d.proposals = slices.Clone(own)
		for _, p := range own {
			p.Origin = NMT
		}
	}
	others = slices.DeleteFunc(others, func(p *proposal) bool { return slices.Contains(own, p) })
	for i, score := range reading.Scores(d.keysOf(others)) {
		if others[i].features[neuralScore] = score; !slices.Contains(d.proposals, others[i]) {
			d.proposals = append(d.proposals, others[i])
		}
	}
	d.shortlist(&neuralWeights, readBackwards)
	for i, score := range reading.BackwardScores(d.keysOf(d.proposals)) {
		d.proposals[i].features[backwardScore] = score
	}
}

// shortlist keeps the best proposals by some weights, and those of outside systems.
func (d *drafting) shortlist(weights *features, most int) {
	d.weigh()
	d.sort(weights)
	room := max(most, d.Candidates+1)
	d.proposals = slices.DeleteFunc(d.proposals, func(p *proposal) bool {
		room--
		return room < 0 && p.features[byOutside] == 0
	})
}

func (d *drafting) keysOf(proposals []*proposal) (keys [][]string) {
	for _, p := range proposals {
		keys = append(keys, corpus.Keys(p.words))
	}
	return keys
}

func (d *drafting) proposeNeural(reading *nmt.Reading) (own []*proposal) {
	const widest = 20
	for _, t := range reading.Translate(max(NeuralBeam, min(d.Candidates, widest))) {
		c := d.writeKeys(t.Keys)
		if c.Text = text.Normalize(c.Text); !strings.ContainsFunc(c.Text, unicode.IsLetter) || strings.ContainsRune(c.Text, unicode.ReplacementChar) {
			continue // it has no word, or a character that the network never learned
		}
		if p := d.add(c); !slices.Contains(own, p) {
			p.features[neuralScore], own = t.Score, append(own, p)
		}
	}
	return own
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
