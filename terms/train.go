package terms

import (
	"context"
	"slices"

	"medtolk/parallel"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/dictionary"
	"medtolk/terms/memory"
	"medtolk/terms/smt"
)

// A Summary says what training did.
type Summary struct {
	Pairs   int
	TunedOn int  // zero if the weights were not tuned
	HeldOut bool // those were training rows
}

type trainer struct {
	*material
	settings Settings
	links    []align.Links
}

// Train learns a model. The same data and settings give the same model, whatever the number of cores.
func Train(ctx context.Context, data Data, settings Settings, progress Progress) (*Model, Summary, error) {
	if err := settings.validate(); err != nil {
		return nil, Summary{}, err
	}
	material, err := newMaterial(data)
	if err != nil {
		return nil, Summary{}, err
	}
	model := &Model{corpus: material.corpus, description: description{
		From: data.From, To: data.To, Files: material.files, Style: material.style(), Rankers: defaultRankers(), WordLists: data.WordLists,
	}}
	if err := model.loadWordLists(); err != nil {
		return nil, Summary{}, err
	}
	t := trainer{material, settings, align.Align(material.corpus, settings.Seed, progress.stage("aligning words"))}
	if err := ctx.Err(); err != nil {
		return nil, Summary{}, err
	}

	var examples []memory.Pair
	rest := t.rows
	if settings.Tune {
		examples, rest = t.tuningSet(settings.Seed)
	}
	counted := progress.stage("counting phrases")
	whole := t.plan(t.rows)
	forTuning := whole
	if len(rest) < len(t.rows) {
		forTuning = t.plan(rest)
		parallel.Do(func() { t.build(whole) }, func() { t.build(forTuning) })
	} else {
		t.build(whole)
	}
	counted(1)

	weights := settings.Weights
	if len(examples) > 0 {
		if weights, model.Rankers, err = forTuning.tune(ctx, *model, examples, progress.stage("tuning")); err != nil {
			return nil, Summary{}, err
		}
	}
	model.memory, model.dictionary, model.smt = whole.memory, whole.dictionary, whole.statistics.Model(weights)
	return model, Summary{Pairs: len(t.pairs), TunedOn: len(examples), HeldOut: len(rest) < len(t.rows)}, ctx.Err()
}

// engines are what some of the rows teach.
type engines struct {
	rows, translationRows, languageRows []corpus.Row
	entries                             []dictionary.Entry

	memory     *memory.Memory
	dictionary *dictionary.Dictionary
	statistics *smt.Statistics
}

// plan settles which rows each model learns from. It may add rows to the corpus, so nothing runs beside it.
func (t *trainer) plan(rows []corpus.Row) *engines {
	given := make([]dictionary.Entry, len(t.dictionary))
	for i, row := range t.dictionary {
		given[i] = dictionary.Entry{Source: t.corpus.Source.Span(row.Index), Target: t.corpus.Target.Span(row.Index)}
	}
	dictionary.CountIn(given, t.corpus, rows)
	learned := dictionary.Learn(t.corpus, t.links, rows)

	joining, joiners := t.dictionary, given
	switch {
	case t.settings.Joining == JoinNone && len(rows) > 0:
		joining = nil
	case t.settings.Joining != JoinGiven && len(given) == 0:
		joining, joiners = t.addRows(learned), learned
	}
	if t.settings.WeighByFrequency {
		joining = slices.Clone(joining)
		for i := range joining {
			joining[i].Weight = float32(max(1, joiners[i].Count))
		}
	}
	e := &engines{rows: rows, translationRows: slices.Concat(rows, joining), languageRows: rows}
	if t.settings.Joining == JoinBoth || len(rows) == 0 {
		e.languageRows = e.translationRows
	}
	dictionary.SortByCount(given)
	e.entries = slices.Concat(given, learned)
	return e
}

// addRows makes learned entries term pairs of their own, with every word linked to every other.
func (t *trainer) addRows(entries []dictionary.Entry) []corpus.Row {
	first := len(t.links)
	for _, e := range entries {
		t.corpus.Source.Repeat(e.Source)
		t.corpus.Target.Repeat(e.Target)
		t.links = append(t.links, align.AllToAll(int(e.Source.Length), int(e.Target.Length)))
	}
	return corpus.Rows(first, len(t.links))
}

func (t *trainer) build(e *engines) {
	parallel.Do(func() {
		e.statistics = smt.Gather(t.corpus, t.links, e.translationRows, e.languageRows, t.settings.Settings)
	}, func() {
		pairs := make([]memory.Pair, len(e.rows))
		for i, row := range e.rows {
			pairs[i] = t.pairs[row.Index]
		}
		e.memory, e.dictionary = memory.New(pairs), dictionary.New(t.corpus, e.entries)
	})
}

// tune learns the decoder's weights, and then how to rank the drafts of a trial model that has them.
func (e *engines) tune(ctx context.Context, trial Model, pairs []memory.Pair, progress func(float64)) (smt.Weights, map[Engine]rankWeights, error) {
	examples := parallel.Map(pairs, func(p memory.Pair) smt.Example {
		return smt.NewExample(trial.corpus, corpus.Split(p.Source), corpus.Split(p.Target))
	})
	weights, err := e.statistics.Tune(ctx, examples, progress)
	if err != nil {
		return weights, nil, err
	}
	trial.memory, trial.dictionary, trial.smt = e.memory, e.dictionary, e.statistics.ModelFor(weights, examples)
	return weights, trial.fitRankers(pairs), nil
}
