// Package terms drafts the translation of a terminology from the bilingual ones that exist.
// Train makes a Model, and Model.Draft proposes translations for a person to review.
package terms

import (
	"errors"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/modelfile"
	"medtolk/terms/corpus"
	"medtolk/terms/dictionary"
	"medtolk/terms/memory"
	"medtolk/terms/smt"
)

var fileFormat = modelfile.Format{Kind: "terms", Version: 1}

// A Model drafts terms from one language into another. Its methods may be called from several goroutines.
type Model struct {
	description
	corpus     *corpus.Corpus
	memory     *memory.Memory
	dictionary *dictionary.Dictionary
	smt        *smt.Model

	fromList, toList *check.WordList
	release          func() error
}

type description struct {
	From, To  catalog.Language
	Files     []string // that the memory's pairs came from
	Style     corpus.Style
	Rankers   map[Engine]rankWeights
	WordLists check.WordLists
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

func (m *Model) bind(a *modelfile.Archive) {
	a.Value(&m.description)
	m.corpus.Bind(a)
	m.memory.Bind(a)
	m.dictionary.Bind(a)
	m.smt.Bind(a, m.corpus)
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
	m := &Model{corpus: &corpus.Corpus{}, memory: &memory.Memory{}, dictionary: &dictionary.Dictionary{}, smt: &smt.Model{}}
	var err error
	if m.release, err = fileFormat.Load(path, m.bind); err != nil {
		return nil, err
	}
	if err := m.loadWordLists(); err != nil {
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
