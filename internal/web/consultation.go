package web

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"medtolk/catalog"
	"medtolk/phrases"
)

func (d *Demo) phrasebook(clinician catalog.Language) (*phrases.Model, error) {
	at := slices.IndexFunc(d.Phrasebooks, func(m *phrases.Model) bool { return clinician == "" || m.Language == clinician })
	if at < 0 {
		return nil, fmt.Errorf("there is no phrasebook for clinicians who speak %.20q", clinician)
	}
	return d.Phrasebooks[at], nil
}

// A topic is a heading of the list that the clinician browses.
type topic struct {
	Name      string
	Sentences []string
}

// topics lists the clinician's sentences: the urgent ones first, and then all by domain.
func topics(model *phrases.Model) []topic {
	all := []topic{{Name: "urgent"}}
	for entry := range model.Entries() {
		if len(entry.OptionOf) > 0 {
			continue
		}
		at := slices.IndexFunc(all, func(t topic) bool { return t.Name == entry.Group })
		if at < 0 {
			at, all = len(all), append(all, topic{Name: entry.Group})
		}
		if all[at].Sentences = append(all[at].Sentences, entry.Text); entry.Urgent {
			all[0].Sentences = append(all[0].Sentences, entry.Text)
		}
	}
	return all
}

type matchRequest struct {
	Clinician catalog.Language
	Utterance string
	Previous  string // the last sentence that was approved; the page keeps it
}

func (d *Demo) match(_ context.Context, r matchRequest) (phrases.Result, error) {
	model, err := d.phrasebook(r.Clinician)
	if err != nil {
		return phrases.Result{}, err
	}
	return model.Match(r.Utterance, phrases.Request{Previous: r.Previous})
}

type approval struct {
	Clinician catalog.Language
	Sentence  string
	Language  catalog.Language
	Variant   catalog.Variant
}

type patientScreen struct {
	Text        string           `json:"text"`
	Language    catalog.Language `json:"language"`
	RightToLeft bool             `json:"rightToLeft"`
	Notice      string           `json:"notice"`
	Answers     []option         `json:"answers"`
	Always      []option         `json:"always"`
}

// An option is something for the patient to point at, with what it means to the clinician.
type option struct {
	Text    string `json:"text"`
	Meaning string `json:"meaning"`
}

// approve returns the stored translation of the very sentence, and never anything that was typed.
func (d *Demo) approve(_ context.Context, a approval) (patientScreen, error) {
	model, err := d.phrasebook(a.Clinician)
	if err != nil {
		return patientScreen{}, err
	}
	entry, ok := model.Entry(a.Sentence)
	if !ok {
		return patientScreen{}, errors.New("the phrasebook has no such sentence")
	}
	translation, ok := entry.Translation(a.Language, a.Variant)
	if !ok {
		return patientScreen{}, errors.New("this sentence has no translation into the patient's language")
	}
	notice, _ := model.Entry(d.Notices[model.Language])
	translatedNotice, _ := notice.Translation(a.Language, a.Variant)
	return patientScreen{
		translation.Text, a.Language, a.Language.RightToLeft(), translatedNotice.Text,
		a.options(model.Options(entry.Answer.Lists()...)), a.options(model.Options(catalog.AlwaysList)),
	}, nil
}

func (a approval) options(entries []catalog.Entry) []option {
	options := []option{}
	for _, entry := range entries {
		if translation, ok := entry.Translation(a.Language, a.Variant); ok {
			options = append(options, option{translation.Text, entry.Text})
		}
	}
	return options
}
