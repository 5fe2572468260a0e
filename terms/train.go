package terms

import (
	"cmp"
	"context"
	"slices"

	"medtolk/catalog"
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/terms/phrasal"
	"medtolk/terms/smt"
)

// A Summary says what training did.
type Summary struct {
	Pairs     int
	TunedOn   int      // zero if the weights were not tuned
	HeldOut   bool     // those were training rows
	Strangers []string // the files whose ids are not those of the concepts
}

type trainer struct {
	*material
	Settings
	progress Progress
	model    Model     // what does not depend on the rows
	sources  []*source // the neighbour languages, and last the main one
}

// A source is a language to translate from.
type source struct {
	*phrasal.Material
	term    func(*catalog.Entry) string
	rows    []int // the training row of each of its own
	weights smt.Weights
}

func (s *source) rowsWhere(keep func(row int) bool) []corpus.Row {
	return slices.DeleteFunc(slices.Clone(s.Rows), func(r corpus.Row) bool { return !keep(s.rows[r.Index]) })
}

// Train learns a model. The same data and settings give the same model, whatever the number of cores.
func Train(ctx context.Context, data Data, settings Settings, progress Progress) (*Model, Summary, error) {
	t, err := newTrainer(data, settings, progress)
	if err != nil {
		return nil, Summary{}, err
	}
	var examples []example
	var held map[int]bool
	if settings.Tune {
		examples, held = t.tuningSet(settings.Seed)
	}
	studies := t.study(func(row int) bool { return !held[row] })
	if len(examples) > 0 {
		if err := t.tune(ctx, studies, examples); err != nil {
			return nil, Summary{}, err
		}
	}
	if settings.NMT != nil && len(t.pairs) >= FewestRowsForNMT {
		if t.model.network, err = t.trainNetwork(ctx, held); err != nil {
			return nil, Summary{}, err
		}
	}
	t.model.Rankers = defaultRankers(t.model.network != nil)
	model := t.assemble(studies, examples, len(held) == 0)
	if model.memory = t.memory(held); len(examples) > 0 {
		t.model.Rankers = model.fitRankers(examples, progress.stage("learning to rank"))
	}
	if len(held) > 0 {
		model = t.assemble(t.study(func(int) bool { return true }), nil, true)
		model.memory = t.memory(nil)
	}
	model.Rankers = t.model.Rankers
	return model, Summary{len(t.pairs) + len(t.dictionary), len(examples), len(held) > 0, t.strangers}, cmp.Or(model.SetRules(data.Rules), ctx.Err())
}

func newTrainer(data Data, settings Settings, progress Progress) (*trainer, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	material, err := newMaterial(data)
	if err != nil {
		return nil, err
	}
	t := &trainer{material: material, Settings: settings, progress: progress}
	t.model = Model{From: data.From, To: data.To, Files: t.files, WordLists: data.WordLists, Neighbours: t.neighbourLanguages(), fresh: &freshPairs{}}
	// The rules are tried now, so that a fault in them costs no training; tuning must not see them.
	if err := cmp.Or(t.model.loadWordLists(), t.model.SetRules(data.Rules), t.model.SetRules(Rules{})); err != nil {
		return nil, err
	}
	t.model.concepts = newConcepts(t.concepts, t.model.Neighbours, parallel.Map(t.entries, func(e catalog.Entry) string { return e.ID }))

	all, models := t.phrasalPairs()
	prepare := func(language catalog.Language, term func(*catalog.Entry) string, dictionary []phrasal.Pair, settings phrasal.Settings) {
		s := &source{term: term, weights: t.Weights}
		var pairs []phrasal.Pair
		for row, p := range all {
			if p.Source = term(&t.entries[row]); p.Source != "" {
				pairs, s.rows = append(pairs, p), append(s.rows, row)
			}
		}
		s.Material = phrasal.Prepare(language, pairs, dictionary, models, settings, progress.stage("aligning words: "+string(language)))
		t.sources = append(t.sources, s)
	}
	plain := settings.Settings
	plain.Precedents, plain.Joining = false, phrasal.JoinGiven
	for _, language := range t.model.Neighbours {
		prepare(language, func(e *catalog.Entry) string { return neighbourTerm(e, language) }, nil, plain)
	}
	prepare(data.From, func(e *catalog.Entry) string { return e.Text }, t.dictionary, settings.Settings)
	return t, nil
}

// study learns from the rows that are kept, in each source language.
func (t *trainer) study(keep func(row int) bool) (studies []*phrasal.Study) {
	for _, s := range t.sources {
		studies = append(studies, s.Study(s.rowsWhere(keep)))
	}
	return studies
}

func (t *trainer) memory(held map[int]bool) *memory.Memory {
	pairs := make([]memory.Pair, 0, len(t.pairs))
	for row, p := range t.pairs {
		if !held[row] {
			pairs = append(pairs, p)
		}
	}
	return memory.New(pairs)
}

// assemble returns a model with no memory. Unless it is whole, it can draft only the examples.
func (t *trainer) assemble(studies []*phrasal.Study, examples []example, whole bool) *Model {
	m := t.model
	for i, s := range t.sources {
		var only [][]corpus.Word
		for k := 0; !whole && k < len(examples); k++ {
			only = append(only, corpus.Split(s.term(&examples[k].Entry)))
			for _, synonym := range examples[k].Synonyms {
				only = append(only, corpus.Split(synonym))
			}
		}
		if translator := studies[i].Weigh(s.weights, only); i < len(m.Neighbours) {
			m.neighbours = append(m.neighbours, translator)
		} else {
			m.translator = translator
		}
	}
	return &m
}

// tune learns the weights of each source language's decoder. The main one hears the others, so it comes last.
func (t *trainer) tune(ctx context.Context, studies []*phrasal.Study, examples []example) (err error) {
	for i, s := range t.sources {
		own := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return s.term(&e.Entry) == "" })
		if len(own) < FewestExamples {
			continue
		}
		query := func(e example) phrasal.Query { return phrasal.Query{Words: corpus.Split(s.term(&e.Entry))} }
		if i == len(t.model.Neighbours) {
			trial := t.assemble(studies, examples, false)
			query = func(e example) phrasal.Query { return trial.newDrafting(e.Entry, Request{Engine: Best}).query() }
		}
		references := parallel.Map(own, func(e example) string { return e.target })
		if s.weights, err = studies[i].Tune(ctx, parallel.Map(own, query), references, t.progress.stage("tuning")); err != nil {
			return err
		}
	}
	return nil
}
