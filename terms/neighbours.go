package terms

import (
	"cmp"
	"maps"
	"slices"

	"medtolk/catalog"
	"medtolk/terms/corpus"
	"medtolk/terms/nmt"
	"medtolk/terms/phrasal"
	"medtolk/terms/smt"
)

// A neighbour language has a translator of its own into the target language, learned from the rows that both have.

// FewestNeighbourRows is how many training rows a neighbour language must share for its translator to be of use.
const FewestNeighbourRows = 100

// MostNeighbours is how many neighbour languages a model learns.
const MostNeighbours = nmt.MostNeighbours

// neighbourLanguages returns those that the most rows have.
func (m *material) neighbourLanguages() []catalog.Language {
	counts := map[catalog.Language]int{}
	for _, e := range m.entries {
		for _, t := range e.Translations {
			counts[t.Language]++
		}
	}
	maps.DeleteFunc(counts, func(_ catalog.Language, count int) bool { return count < FewestNeighbourRows })
	languages := slices.SortedFunc(maps.Keys(counts), func(a, b catalog.Language) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return languages[:min(len(languages), MostNeighbours)]
}

// sharesConcepts reports whether the rows of a file are of the concepts that have their ids. ICPC-2's "R72" is not ICD-10's.
// A row should be spelled more like its own concept than like that of a far row.
func sharesConcepts(pairs []phrasal.Pair, concepts []catalog.Entry) bool {
	var known []int
	for i, c := range concepts {
		if len(c.Translations)+len(c.Synonyms) > 0 {
			known = append(known, i)
		}
	}
	likeness := func(p phrasal.Pair, c *catalog.Entry) (sum float32) {
		names := slices.Clone(c.Synonyms[:min(1, len(c.Synonyms))])
		for _, t := range c.Translations {
			names = append(names, t.Text)
		}
		for _, name := range names {
			sum += max(letterOverlap(name, p.Source), letterOverlap(name, p.Target)) / float32(len(names))
		}
		return sum
	}
	wins, losses := 0, 0
	for k := 0; k < len(known); k += 1 + len(known)/300 {
		own, far := known[k], known[(k+len(known)/2)%len(known)]
		switch cmp.Compare(likeness(pairs[own], &concepts[own]), likeness(pairs[own], &concepts[far])) {
		case 1:
			wins++
		case -1:
			losses++
		}
	}
	return wins >= 4*losses
}

// letterOverlap is the share of letter triples that two texts have in common.
func letterOverlap(a, b string) float32 { return triplesOf(a).overlap(triplesOf(b)) }

// echo translates another name of the concept, with a word's parts as the main translator has them. It gives nothing for a name
// that seems to be of another concept, as when the term's id is from another terminology.
func (d *drafting) echo(neighbour *phrasal.Translator, term string, n int) (drafts [][]corpus.Word) {
	a := neighbour.Analyse(phrasal.Query{Words: corpus.Split(term)})
	for _, t := range a.Translate(smt.NarrowBeam, n) {
		drafts = append(drafts, d.translator.Corpus.Target.Parts(corpus.Join(a.Forms(t.Pieces))))
	}
	if d.translator.IsBeside(d.words, drafts[0]) {
		return nil
	}
	return drafts
}
