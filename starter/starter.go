// Package starter holds the phrasebook and the sample terms that come with the program.
// All of it is model-written, and no person has reviewed it.
package starter

import (
	_ "embed"
	"fmt"

	"medtolk/catalog"
	"medtolk/format"
)

// The languages of the phrasebook's clinicians, and of the sample terms.
const (
	ClinicianLanguage catalog.Language = "fr"
	termsFrom         catalog.Language = "en"
	termsTo           catalog.Language = "fr"
)

// UnreviewedNotice is the core sentence that tells a patient not to rely on a translation.
const UnreviewedNotice = "Cette traduction n'a pas été vérifiée par un interprète."

var (
	//go:embed data/consultation.rl
	consultation []byte
	//go:embed data/terms.tsv
	translatedTerms []byte
	//go:embed data/new-terms.txt
	newTerms string
)

// Phrasebook returns the grammar files for clinicians of a language.
func Phrasebook(language catalog.Language) ([]format.File, error) {
	if !language.Serves(ClinicianLanguage) {
		return nil, fmt.Errorf("the starter phrasebook is for clinicians who speak %s, not %s", ClinicianLanguage, language)
	}
	return []format.File{{Name: "starter/consultation.rl", Data: consultation}}, nil
}
