// Package starter holds the phrasebook and the sample terms that come with the program.
// All of it is model-written, and no person has reviewed it.
package starter

import (
	"embed"
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
)

// ClinicianLanguages are those that the phrasebook has variations in.
var ClinicianLanguages = []catalog.Language{"fr", "en"}

// ChildrenDomain holds the sentences that ask a parent about a child.
const ChildrenDomain = "children"

// UnreviewedNotice is the core sentence that tells a patient not to rely on a translation, by the clinician's language.
var UnreviewedNotice = map[catalog.Language]string{
	"fr": "Cette traduction n'a pas été vérifiée par un interprète.",
	"en": "This translation has not been checked by an interpreter.",
}

// The languages of the sample terms.
const (
	TermsFrom catalog.Language = "en"
	TermsTo   catalog.Language = "fr"
)

var (
	//go:embed phrasebook
	grammars embed.FS
	//go:embed terms/terms.tsv
	translatedTerms []byte
	//go:embed terms/new-terms.txt
	newTerms string
)

// grammarNames are in the order in which sentences, and a pick-list's options, are listed.
var grammarNames = []string{
	"shared", "patient", "reception", "symptoms", "history", "pain", "abdomen", "chest", "head", "skin", "mood", "injury", "urinary", "children",
	"examination", "treatment", "discharge",
}

// Phrasebook returns the grammar files for clinicians of a language.
func Phrasebook(language catalog.Language) (files []format.File, err error) {
	if !slices.ContainsFunc(ClinicianLanguages, language.Serves) {
		return nil, fmt.Errorf("the starter phrasebook is for clinicians who speak French (fr) or English (en), not %s", language)
	}
	for _, name := range grammarNames {
		files = append(files, grammarFile(name))
	}
	return files, nil
}

func grammarFile(name string) format.File {
	path := "phrasebook/" + name + ".rl"
	content, _ := grammars.ReadFile(path) // it is embedded
	return format.File{Name: "starter/" + path, Data: content}
}

// SampleTerms returns a table of translated terms, and a list of others to draft.
func SampleTerms() (translated, untranslated format.File) {
	return format.File{Name: "sample.tsv", Data: translatedTerms}, format.File{Name: "new-terms.txt", Data: []byte(newTerms)}
}
