// Package terms drafts the translation of a terminology from the bilingual ones that exist.
// Train makes a Model, Model.Draft proposes translations for a person to review, and Model.Approve learns from the review.
package terms

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/modelfile"
	"medtolk/terms/memory"
	"medtolk/terms/nmt"
	"medtolk/terms/phrasal"
	"medtolk/terms/rules"
)

var fileFormat = modelfile.Format{Kind: "terms", Version: 2}

// A Model drafts terms from one language into another. Its methods may be called from several goroutines, but for SetRules.
type Model struct {
	description
	memory     *memory.Memory
	translator *phrasal.Translator
	neighbours []*phrasal.Translator
	network    *nmt.Model // nil if there is none
	concepts   *concepts

	fresh            *freshPairs
	book             *rules.Book
	fromList, toList *check.WordList
	checksum         uint32
	release          func() error
}

type description struct {
	From, To   catalog.Language
	Neighbours []catalog.Language
	Files      []string // that the memory's pairs came from
	Focused    bool     // the network was told which terms are of the terminology being translated
	Rankers    map[Engine]ranker
	WordLists  check.WordLists
	Rules      Rules
}

// Unchecked returns the model's languages that have no word list, so that drafts cannot be checked.
func (m *Model) Unchecked() (languages []catalog.Language) {
	if m.fromList == nil {
		languages = append(languages, m.From)
	}
	if m.toList == nil {
		languages = append(languages, m.To)
	}
	return languages
}

// Has reports whether the model can draft with an engine.
func (m *Model) Has(engine Engine) bool { return engine != NMT || m.network != nil }

// SetRules replaces the glossary and the style rules.
func (m *Model) SetRules(r Rules) error {
	book, err := rules.New(r.Glossary, r.Style, m.From, m.To)
	if err == nil {
		m.Rules, m.book = r, book
	}
	return err
}

// Fingerprint changes with the model's file, its rules and the pairs approved since.
func (m *Model) Fingerprint() uint64 {
	m.fresh.RLock()
	defer m.fresh.RUnlock()
	return xxhash.Sum64(fmt.Append(nil, m.checksum, m.Rules, m.fresh.files, m.fresh.pairs))
}

func (m *Model) bind(a *modelfile.Archive) {
	a.Value(&m.description)
	m.checksum = cmp.Or(a.Checksum(), m.checksum)
	m.memory.Bind(a)
	m.translator.Bind(a)
	m.concepts.bind(a)
	for i := range m.Neighbours {
		if i == len(m.neighbours) {
			m.neighbours = append(m.neighbours, &phrasal.Translator{})
		}
		m.neighbours[i].Bind(a)
	}
	hasNetwork := m.network != nil
	if a.Value(&hasNetwork); hasNetwork {
		m.network = cmp.Or(m.network, &nmt.Model{})
		m.network.Bind(a)
	}
}

func (m *Model) loadWordLists() error {
	var fromErr, toErr error
	m.fromList, fromErr = m.WordLists.For(m.From)
	m.toList, toErr = m.WordLists.For(m.To)
	return errors.Join(fromErr, toErr)
}

// Save writes the model to a file, whole or not at all.
func (m *Model) Save(path string) error { return fileFormat.Save(path, m.bind) }

// Load maps a model from a file. Close lets go of it.
func Load(path string) (*Model, error) {
	m := &Model{memory: &memory.Memory{}, translator: &phrasal.Translator{}, concepts: &concepts{}, fresh: &freshPairs{}}
	var err error
	if m.release, err = fileFormat.Load(path, m.bind); err != nil {
		return nil, err
	}
	if err := cmp.Or(m.loadWordLists(), m.SetRules(m.Rules)); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// Close lets go of a loaded model's file. Drafts stay valid.
func (m *Model) Close() error {
	if m.release == nil {
		return nil
	}
	return m.release()
}
