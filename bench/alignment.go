package main

import (
	"fmt"
	"html"
	"os"
	"strings"

	"medtolk/parallel"
	"medtolk/terms"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
	"medtolk/terms/smt"
)

// mosesTerms reads one of Moses' tokenised files, so that both aligners see the very same words.
func (t task) mosesTerms(name string) (all [][]corpus.Word) {
	for _, line := range lines(string(must(os.ReadFile(t.mosesFile(name))))) {
		var words []corpus.Word
		for token := range strings.FieldsSeq(line) {
			words = append(words, corpus.Word{Form: token, Key: token})
		}
		all = append(all, words)
	}
	return all
}

func (t task) gizaLinks() (all []align.Links) {
	for _, line := range lines(string(must(os.ReadFile(t.mosesFile("model/aligned.grow-diag-final"))))) {
		var links align.Links
		for field := range strings.FieldsSeq(line) {
			var l align.Link
			must(fmt.Sscanf(field, "%d-%d", &l.Source, &l.Target))
			links = append(links, l)
		}
		links.Sort()
		all = append(all, links)
	}
	return all
}

// alignmentQuality drafts with one untuned decoder from GIZA++'s links, and from ours.
func alignmentQuality() {
	if !hasMoses() {
		return
	}
	heading("Word alignment", "task", "GIZA++ Model 4: exact / BLEU", "medtolk: exact / BLEU")
	for _, t := range tasks {
		t.needMoses()
		c, targets := &corpus.Corpus{}, t.mosesTerms("train.tgt")
		for i, source := range t.mosesTerms("train.src") {
			c.Source.Append(source)
			c.Target.Append(targets[i])
		}
		score := func(links []align.Links) string {
			rows := corpus.Rows(0, len(links))
			model := smt.Gather(c, links, lexicon.Count(c, links, rows), rows, rows, terms.FastSettings.Settings.Settings).Model(smt.DefaultWeights, nil)
			s := t.score(save("drafts.txt", parallel.Map(t.mosesTerms("test.src"), func(words []corpus.Word) string {
				var forms []string
				for _, piece := range model.Translate(smt.Input{Words: words}, smt.WideBeam, 1)[0].Pieces {
					forms = c.AppendPiece(forms, piece, words[piece.Start].Form)
				}
				return html.UnescapeString(corpus.Join(forms))
			})))
			return fmt.Sprintf("%.1f / %.1f", s.Exact.Value, s.BLEU.Value)
		}
		row("`%s` | %s | %s", t.name, score(t.gizaLinks()), score(align.Align(c, terms.FastSettings.Seed, func(float64) {})))
	}
}
