package workbench

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/parallel"
	"medtolk/phrases"
	"medtolk/text"
)

// A Phrasebook is a collection's sentences as they stood at one moment, ready to be matched. It holds no translation.
type Phrasebook struct {
	store.Collection
	Sentences []store.Entry // those that are not retired

	quick   *phrases.Model // nil if there is no sentence
	learned *learnedModel  // nil if none is trained
	byText  map[string]*store.Entry
	options map[string][]*store.Entry // by list
	// Words has each sentence's words as a search compares them, with a space before each.
	Words func() []string
}

type keptPhrasebook struct {
	latest   atomic.Pointer[Phrasebook]
	building sync.Mutex
}

// Phrasebook returns one with all changes up to now. Unless it must be current, an older one serves while that is built.
func (w *Workbench) Phrasebook(ctx context.Context, collection int64, mustBeCurrent bool) (*Phrasebook, error) {
	c, err := w.Store.Collection(ctx, collection)
	if err != nil {
		return nil, err
	} else if c.Kind != store.Phrasebook || c.Archived {
		return nil, fault.NotFound.Errorf("there is no such phrasebook")
	}
	found, _ := w.phrasebooks.LoadOrStore(collection, &keptPhrasebook{})
	kept := found.(*keptPhrasebook)
	isCurrent := func(b *Phrasebook) bool {
		return b != nil && b.LastEntry >= c.LastEntry && b.Model.File >= c.Model.File
	}
	build := func() (*Phrasebook, error) {
		defer kept.building.Unlock()
		if b := kept.latest.Load(); isCurrent(b) {
			return b, nil
		}
		b, err := w.buildPhrasebook(context.WithoutCancel(ctx), c, false)
		if err == nil {
			b.learned, err = w.learnedModel(context.WithoutCancel(ctx), c.Model, kept.latest.Load())
		}
		if err == nil {
			kept.latest.Store(b)
		}
		return b, err
	}
	b := kept.latest.Load()
	switch {
	case isCurrent(b):
	case b == nil || mustBeCurrent:
		kept.building.Lock()
		return build()
	case kept.building.TryLock():
		go build() //nolint:errcheck // the next call tries again
	}
	return b, nil
}

// buildPhrasebook may give it a model that others share, unless that is to be changed.
func (w *Workbench) buildPhrasebook(ctx context.Context, c store.Collection, toChange bool) (*Phrasebook, error) {
	b := &Phrasebook{Collection: c, byText: map[string]*store.Entry{}, options: map[string][]*store.Entry{}}
	b.Words = sync.OnceValue(func() []string {
		folding := text.FoldingOf(string(c.Language))
		return parallel.Map(b.Sentences, func(e store.Entry) string { return " " + strings.Join(slices.Collect(folding.Words(e.Text)), " ") })
	})
	err := w.Store.Each(ctx, &store.Project{Collection: c.ID}, store.Filter{}, func(item *store.Item) error {
		b.Sentences = append(b.Sentences, item.Entry)
		return nil
	})
	if err != nil {
		return nil, err
	}
	g, err := w.grammars(ctx, &c)
	b.quick, g.source.Rules = g.model, slices.Clip(g.source.Rules)
	var written []catalog.Entry
	for k := range b.Sentences {
		e := &b.Sentences[k]
		inGrammar := false
		if b.byText[text.Normalize(e.Text)] = e; b.quick != nil {
			_, inGrammar = b.quick.Entry(e.Text)
		}
		for _, list := range e.OptionOf {
			b.options[list] = append(b.options[list], e)
		}
		if len(e.OptionOf) == 0 && (!inGrammar || len(e.Synonyms) > 0) {
			written = append(written, catalog.Entry{Text: e.Text, Synonyms: e.Synonyms, Group: e.Subset})
		}
	}
	if err == nil && (len(written) > 0 || toChange && g.model != nil) {
		if err = g.source.AddEntries(written, c.Language); err == nil {
			b.quick, err = phrases.Build(&g.source, c.Language, nil)
		}
	}
	return b, err
}

// Sentence returns the one with this text, or nil.
func (b *Phrasebook) Sentence(wording string) *store.Entry { return b.byText[text.Normalize(wording)] }

// Options returns the patient's words of a list.
func (b *Phrasebook) Options(list string) []*store.Entry { return b.options[list] }
