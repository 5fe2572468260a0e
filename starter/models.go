package starter

import (
	"context"
	"strings"
	"sync"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/format/table"
	"medtolk/phrases"
	"medtolk/terms"
)

// PhrasesModel builds the phrasebook for clinicians of a language.
func PhrasesModel(language catalog.Language) (*phrases.Model, error) {
	files, err := Phrasebook(language)
	if err != nil {
		return nil, err
	}
	return build(files, language)
}

// PatientWords returns the words of the patient's screen, in English and with their translations.
var PatientWords = sync.OnceValues(func() (*phrases.Model, error) { return build([]format.File{grammarFile("patient")}, "en") })

func build(files []format.File, language catalog.Language) (*phrases.Model, error) {
	source, _, err := phrasebook.Read(files, language, nil)
	if err != nil {
		return nil, err
	}
	return phrases.Build(source, language, nil)
}

// TermsModel trains on the sample terms, and returns some other terms to try it on.
func TermsModel(ctx context.Context) (model *terms.Model, toDraft []string, err error) {
	sample, _ := SampleTerms()
	entries, err := table.ReadTerms(sample, TermsFrom, TermsTo)
	if err != nil {
		return nil, nil, err
	}
	data := terms.Data{From: TermsFrom, To: TermsTo, Approved: []terms.File{{Name: sample.Name, Entries: entries}}}
	model, _, err = terms.Train(ctx, data, terms.FastSettings, nil)
	return model, strings.Split(strings.TrimSpace(newTerms), "\n"), err
}
