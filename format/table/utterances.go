package table

import (
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

// An Utterance is something that a clinician said, with the core sentences that would serve where those are known.
type Utterance struct {
	Text      string
	Dialogue  string   // empty without that column
	Sentences []string // empty if the phrasebook has none for it
	Place     catalog.Place
}

// ReadUtterances reads a table with the column "utterance", or a list with an utterance a line.
func ReadUtterances(file format.File) ([]Utterance, error) {
	return readUtterances(file, true, utteranceHeading)
}

// ReadLabelledUtterances reads a table that gives each utterance its "sentence" or "label", with bars between several.
func ReadLabelledUtterances(file format.File) ([]Utterance, error) {
	return readUtterances(file, false, utteranceHeading, labelHeading)
}

func readUtterances(file format.File, listAllowed bool, required ...heading) (utterances []Utterance, err error) {
	sheets, err := readSheets(file, listAllowed, required...)
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		dialogue, err := s.column(dialogueHeading)
		if err != nil {
			return nil, err
		}
		for _, r := range s.body {
			u := Utterance{Text: r.cell(s.required[0]), Dialogue: r.cell(dialogue), Place: s.place(r)}
			if len(required) > 1 {
				for sentence := range strings.SplitSeq(r.cell(s.required[1]), "|") {
					if sentence = strings.TrimSpace(sentence); sentence != "" {
						u.Sentences = append(u.Sentences, sentence)
					}
				}
			}
			utterances = append(utterances, u)
		}
	}
	return utterances, nil
}
