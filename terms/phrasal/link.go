package phrasal

import (
	"cmp"
	"slices"

	"medtolk/terms/align"
	"medtolk/terms/corpus"
)

// Link joins the words of the input with those of a translation, by what is known of them, and then those that are left over.
func (a *Analysis) Link(target []corpus.Word) (links align.Links) {
	if max(len(a.Words), len(target)) > align.MaxWords {
		return nil
	}
	type candidate struct {
		align.Link
		fit float32
	}
	var candidates []candidate
	for j, w := range target {
		for i, fit := range a.fitsOf(w.Key) {
			if apart := float32(i)/float32(len(a.Words)) - float32(j)/float32(len(target)); fit > 2*Unexplained {
				candidates = append(candidates, candidate{align.Link{Source: uint8(i), Target: uint8(j)}, fit * (1 - apart*apart/2)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(y.fit, x.fit) })
	sourceLinked, targetLinked := make([]bool, len(a.Words)), make([]bool, len(target))
	link := func(l align.Link) {
		links, sourceLinked[l.Source], targetLinked[l.Target] = append(links, l), true, true
	}
	for _, c := range candidates {
		if !sourceLinked[c.Source] && !targetLinked[c.Target] {
			link(c.Link)
		}
	}
	for _, c := range candidates {
		beside := slices.ContainsFunc(links, func(l align.Link) bool {
			i, j := int(l.Source)-int(c.Source), int(l.Target)-int(c.Target)
			return i*i+j*j == 1
		})
		if beside && sourceLinked[c.Source] != targetLinked[c.Target] {
			link(c.Link)
		}
	}
	l, side := a.translator.Lexicon, &a.translator.Corpus.Target
	sourceRuns := runs(len(a.Words), func(i int) bool {
		return !sourceLinked[i] && !isFunctionWord(a.Words[i], l.Source.Share(a.Source[i]))
	})
	targetRuns := runs(len(target), func(j int) bool {
		return !targetLinked[j] && !isFunctionWord(target[j], l.Target.Share(side.ID(target[j].Key)))
	})
	for k := 0; k < len(sourceRuns) && len(sourceRuns) == len(targetRuns); k++ {
		for _, all := range align.AllToAll(sourceRuns[k][1], targetRuns[k][1]) {
			link(align.Link{Source: all.Source + uint8(sourceRuns[k][0]), Target: all.Target + uint8(targetRuns[k][0])})
		}
	}
	links.Sort()
	return links
}
