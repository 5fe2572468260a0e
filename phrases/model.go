// Package phrases matches what a clinician says to a core sentence of a phrasebook, for the clinician
// to approve. Build makes a Model, and Model.Match proposes sentences.
package phrases

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/modelfile"
	"medtolk/parallel"
	"medtolk/phrases/encoder"
	"medtolk/phrases/grammar"
	"medtolk/phrases/nmt"
	"medtolk/phrases/tfidf"
	"medtolk/text"
)

var fileFormat = modelfile.Format{Kind: "phrases", Version: 3}

// A Model is a phrasebook for clinicians of one language. Its methods may be called from several goroutines.
type Model struct {
	description
	grammar *grammar.Grammar
	index   tfidf.Index
	encoder *encoder.Model // each of these is nil until it is learned
	nmt     *nmt.Model
	// A core sentence is a variation of itself, whatever its rule's lines say.
	wordings    text.Vocabulary // the words of the core sentences
	lastWorded  []uint32        // by wording: its last sentence, plus one
	sameWording []uint32        // by sentence: the one before it with the same wording plus one, or zero

	list    *check.WordList
	listing sync.Once
	options map[string][]uint32 // by list
	ears    ears
	release func() error
}

type description struct {
	Language           catalog.Language
	WordLists          check.WordLists
	HasEncoder, HasNMT bool
	Tabular            bool // most variations are written out, and so a sample of what is said and not the whole
	Thresholds         thresholds
}

// Build compiles a phrasebook. A sentence that is translated in two ways is an error.
func Build(source *grammar.Source, language catalog.Language, lists check.WordLists) (*Model, error) {
	m := &Model{Language: language, WordLists: lists}
	var err error
	if m.list, err = lists.For(language); err != nil {
		return nil, err
	}
	if m.grammar, err = grammar.Compile(source, language, m.words); err != nil {
		return nil, err
	}
	m.index.Attach(m.grammar, language, m.list)
	parallel.Do(m.index.Build, m.indexWordings)
	return m, nil
}

func (m *Model) words(s string) []string { return m.list.Words(s, true) }

func (m *Model) indexWordings() {
	for sentence := range uint32(m.grammar.Sentences.Len()) {
		id := m.wordings.Add(strings.Join(m.words(m.grammar.Sentences.At(sentence)), " "))
		if int(id) == len(m.lastWorded) {
			m.lastWorded = append(m.lastWorded, 0)
		}
		m.sameWording, m.lastWorded[id] = append(m.sameWording, m.lastWorded[id]), sentence+1
	}
}

// HasWordList reports whether matches can be checked for negation, side, number and unit.
func (m *Model) HasWordList() bool { return m.list != nil }

// Targets are the languages and variants that any sentence is translated into.
func (m *Model) Targets() []catalog.Target { return m.grammar.Targets }

// Languages are those that any sentence is translated into.
func (m *Model) Languages() []catalog.Language { return m.grammar.Languages() }

// A Size says how much a phrasebook holds.
type Size struct {
	Rules, Sentences int
	Variations       float64
}

// Size counts without expanding.
func (m *Model) Size() Size {
	size, sampler := Size{Rules: m.grammar.Rules(), Sentences: m.grammar.Sentences.Len()}, m.grammar.Sampler()
	for sentence := range uint32(size.Sentences) {
		size.Variations += sampler.Of(sentence).Count
	}
	return size
}

func (m *Model) domain(name string) (uint32, error) {
	at := slices.IndexFunc(m.grammar.Domains, func(d grammar.Domain) bool { return strings.EqualFold(d.Name, name) })
	if at < 0 {
		return 0, fmt.Errorf("the phrasebook has no domain %q", name)
	}
	return uint32(at), nil
}

func (m *Model) bind(a *modelfile.Archive) {
	m.HasEncoder, m.HasNMT = m.encoder != nil, m.nmt != nil // until the description is read
	a.Value(&m.description)
	m.grammar.Bind(a)
	m.index.Bind(a)
	m.wordings.Bind(a)
	modelfile.Slice(a, &m.lastWorded)
	modelfile.Slice(a, &m.sameWording)
	if m.HasEncoder {
		m.encoder = cmp.Or(m.encoder, &encoder.Model{})
		m.encoder.Bind(a)
	}
	if m.HasNMT {
		m.nmt = cmp.Or(m.nmt, &nmt.Model{})
		m.nmt.Bind(a)
	}
}

// Save writes the model to a file, whole or not at all.
func (m *Model) Save(path string) error { return fileFormat.Save(path, m.bind) }

// Load maps a model from a file. Close lets go of it.
func Load(path string) (*Model, error) {
	m := &Model{grammar: &grammar.Grammar{}}
	var err error
	if m.release, err = fileFormat.Load(path, m.bind); err != nil {
		return nil, err
	}
	if m.list, err = m.WordLists.For(m.Language); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	m.index.Attach(m.grammar, m.Language, m.list)
	return m, nil
}

// Close lets go of a loaded model's file. Results and entries stay valid.
func (m *Model) Close() error {
	if m.release == nil {
		return nil
	}
	return m.release()
}
