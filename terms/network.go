package terms

import (
	"context"
	"math"
	"slices"

	"medtolk/neural"
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/nmt"
	"medtolk/terms/phrasal"
	"medtolk/terms/smt"
)

// FewestRowsForNMT is where a network starts to learn more than noise.
const FewestRowsForNMT = 1000

// A view deals the rows into folds, in blocks of neighbours. Each row gets its hints from the other folds, so that they are as
// faulty as a new term's will be: in the first view its siblings are known, and in the last much of its chapter is not.
type view struct{ block, folds int }

var views = []view{{1, 6}, {16, 5}, {300, 3}}

// mostNetworkRows is more than the network has the time to learn from.
const mostNetworkRows = 120_000

func (v view) fold(row int) int {
	return int(uint32(row/v.block+1) * 0x9e3779b1 >> 16 % uint32(v.folds))
}

func (t *trainer) trainNetwork(ctx context.Context, held map[int]bool) (*nmt.Model, error) {
	main := t.sources[len(t.sources)-1].Corpus
	var rows []int
	var examples []nmt.Example
	for row, p := range t.pairs {
		// Approved rows come first. Of very many others, an even share is taken.
		if !held[row] && (row < mostNetworkRows/2 && p.Approved || row%(1+len(t.pairs)/mostNetworkRows) == 0) {
			rows = append(rows, row)
			examples = append(examples, nmt.Example{Target: corpus.Keys(main.Target.Words(main.Target.Span(row))), Focus: t.focus(p)})
		}
	}
	count := parallel.Counter(len(views)*len(rows), t.progress.stage("drafting the training terms"))
	for _, v := range views {
		v.block = min(v.block, len(t.pairs)/30)
		for fold := range v.folds {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			var own []int
			var terms []example
			for i, row := range rows {
				if v.fold(row) == fold {
					own, terms = append(own, i), append(terms, t.example(row))
				}
			}
			trial := t.assemble(t.study(func(row int) bool { return !held[row] && v.fold(row) != fold }), terms, false)
			parallel.For(len(own), func(k int) {
				d, e := trial.newDrafting(terms[k].Entry, Request{Engine: Best}), &examples[own[k]]
				d.translate(smt.NarrowBeam, promptDrafts)
				e.Prompts = append(e.Prompts, d.prompt(e.Focus))
				count()
			})
		}
	}
	t.model.Focused = slices.ContainsFunc(examples, func(e nmt.Example) bool { return e.Focus })
	return nmt.Train(ctx, examples, *t.NMT, neural.Course{Checkpoint: t.Checkpoint, Progress: t.progress.stage("training NMT")})
}

// promptDrafts is how many statistical drafts a prompt draws on.
const promptDrafts = 10

// prompt is what the network reads, once the statistical drafts are made.
func (d *drafting) prompt(focus bool) (prompt nmt.Prompt) {
	add := func(words []corpus.Word, kind func(i int) nmt.Kind) {
		text := make([]nmt.Word, len(words))
		for i, w := range words {
			text[i] = nmt.Word{Key: w.Key, Kind: kind(i)}
		}
		if len(text) > 0 {
			prompt = append(prompt, text)
		}
	}
	all := func(kind nmt.Kind) func(int) nmt.Kind { return func(int) nmt.Kind { return kind } }
	source, kind := slices.Clone(d.words), nmt.Source
	for i, w := range source {
		source[i].Key = d.translator.Corpus.Source.Key(w)
	}
	if focus {
		kind = nmt.FocusSource
	}
	add(source, all(kind))
	add(corpus.Split(d.Tag), all(nmt.Tag))
	draft, kinds, rivals := d.statisticalHints()
	add(draft, func(i int) nmt.Kind { return kinds[i] })
	add(rivals, all(nmt.Rival))
	const leastLikeness = 0.3
	if ps := d.analysis.Precedents; len(ps) > 0 && (ps[0].Likeness > leastLikeness || ps[0].Row < 0) {
		shared := d.analysis.Shared(&ps[0])
		add(ps[0].Target, func(i int) nmt.Kind {
			kind := nmt.Unshared
			if shared[i] {
				kind = nmt.Shared
			}
			if ps[0].Focus && focus {
				kind += nmt.FocusShared - nmt.Shared
			}
			return kind
		})
	}
	if len(d.paraphrases) > 0 {
		add(d.paraphrases[0], all(nmt.Paraphrase))
	}
	for i, drafts := range d.echoes {
		if len(drafts) > 0 {
			add(drafts[0], all(nmt.Neighbour+nmt.Kind(i)))
		}
	}
	return prompt
}

// statisticalHints returns the words of the best statistical draft with their kinds, and the likeliest words of the others.
func (d *drafting) statisticalHints() (draft []corpus.Word, kinds []nmt.Kind, rivals []corpus.Word) {
	const sure, likely, rival, mostRivals = 0.95, 0.65, 0.08, 4
	shares, total := map[string]float64{}, 0.0
	for _, t := range d.translations[:min(len(d.translations), promptDrafts)] {
		weight, words := math.Exp(float64(t.Score-d.translations[0].Score)), corpus.WordsOf(d.analysis.Forms(t.Pieces))
		for i, w := range words {
			if !slices.Contains(words[:i], w) {
				if _, seen := shares[w.Key]; !seen && total > 0 {
					rivals = append(rivals, w)
				}
				shares[w.Key] += weight
			}
		}
		total += weight
	}
	for i, piece := range d.translations[0].Pieces {
		for _, w := range corpus.WordsOf(d.analysis.Forms(d.translations[0].Pieces[i : i+1])) {
			kind := nmt.Doubtful
			switch share := shares[w.Key] / total; {
			case piece.IsCopy():
				kind = nmt.Copied
			case piece.Guessed:
				kind = nmt.Guessed
			case share > sure:
				kind = nmt.Sure
			case share > likely:
				kind = nmt.Likely
			}
			draft, kinds = append(draft, w), append(kinds, kind)
		}
	}
	rivals = slices.DeleteFunc(rivals, func(w corpus.Word) bool {
		return shares[w.Key] < rival*total || phrasal.IsSlight(w)
	})
	return draft, kinds, rivals[:min(len(rivals), mostRivals)]
}
