package table

import (
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

// An Utterance is something that a clinician said, with the core sentences that would serve where those are known.
type Utterance struct {
	Text      string
	Audio     string   // the path of its recording, if it has one; as the table gives it
	Dialogue  string   // empty without that column
	Sentences []string // empty if the phrasebook has none for it
	Place     catalog.Place
}

var audioHeading = heading{names: []string{"audio", "file"}}

// IsAudio goes by a file's name. It takes in kinds that cannot be read, so that they get their own error.
func IsAudio(path string) bool {
	return slices.Contains([]string{"wav", "wave", "mp3", "ogg", "opus", "flac", "m4a", "webm"}, format.Extension(path))
}

// ReadUtterances reads a table with the column "utterance" or "audio", or a list with an utterance a line.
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
		var audioErr error
		if sheets, audioErr = readSheets(file, false, append([]heading{audioHeading}, required[1:]...)...); audioErr != nil {
			return nil, err
		}
	}
	for _, s := range sheets {
		var dialogue, audio int
		if err := s.optional(map[*int]heading{&dialogue: dialogueHeading, &audio: audioHeading}); err != nil {
			return nil, err
		}
		for _, r := range s.body {
			u := Utterance{Text: r.cell(s.required[0]), Dialogue: r.cell(dialogue), Place: s.place(r)}
			if audio == s.required[0] {
				u.Audio, u.Text = u.Text, ""
			} else if IsAudio(r.cell(audio)) {
				u.Audio = r.cell(audio)
			}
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
