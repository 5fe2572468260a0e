package consultation

import (
	"cmp"
	"context"
	"slices"
	"time"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/starter"
)

// A Screen is all that a patient's device is told.
type Screen struct {
	Version    string           `json:"version"`
	Language   catalog.Language `json:"language"`
	Languages  []Language       `json:"languages" doc:"To pick from, while there is none."`
	Unreviewed bool             `json:"unreviewed,omitempty"`
	Notice     string           `json:"notice,omitempty" doc:"In the demo, the sentence which says that."`

	Turn    int                `json:"turn" doc:"Zero while there is no sentence."`
	Text    string             `json:"text"`
	Answer  catalog.AnswerKind `json:"answer"`
	Options []Word             `json:"options"`
	Always  []Word             `json:"always"`
	Labels  []Word             `json:"labels" doc:"The page's own words."`
}

// A Word is something that the patient can say, or that their page says.
type Word struct {
	Key  string `json:"key" doc:"The starter's words go by their English text, which the page has pictures for, and others by their ids."`
	Text string `json:"text" doc:"Empty without an approved translation."`
	List string `json:"list"`

	meaning string // to the clinician
	entry   *store.Entry
	wording store.Term
}

// words returns those of some lists. The starter's are there even if the phrasebook lacks them, since a picture needs no translation.
func (m *moment) words(ctx context.Context, lists ...string) (words []Word, err error) {
	builtIn, err := starter.PatientWords()
	if err != nil {
		return nil, err
	}
	var entries []*store.Entry
	for _, list := range lists {
		var standard, own []Word
		for _, option := range builtIn.Options(list) {
			inClinicians, _ := option.Translation(m.book.Language.Base(), catalog.DefaultVariant)
			meaning := cmp.Or(inClinicians.Text, option.Text)
			standard = append(standard, Word{Key: option.Text, List: list, meaning: meaning, entry: m.book.Sentence(meaning)})
		}
		for _, e := range m.book.Options(list) {
			if !slices.ContainsFunc(standard, func(w Word) bool { return w.entry == e }) {
				own = append(own, Word{Key: e.Code, List: list, meaning: e.Text, entry: e})
			}
		}
		if len(own) == len(m.book.Options(list)) && len(own) > 0 && list != catalog.AlwaysList { // the phrasebook has a set of its own
			standard = nil
		}
		for _, w := range slices.Concat(standard, own) {
			words, entries = append(words, w), append(entries, w.entry)
		}
	}
	wordings, err := m.wordings(ctx, entries...)
	for i, w := range words {
		if w.entry != nil {
			words[i].wording, words[i].Text = wordings[w.entry.Code], wordings[w.entry.Code].Text
		}
	}
	return words, err
}

// offered returns all the words on the screen.
func (m *moment) offered(ctx context.Context) ([]Word, error) {
	return m.words(ctx, append(m.answer().Lists(), catalog.AlwaysList, catalog.ScreenList)...)
}

// Screen returns the patient's view once it differs from a version, or after some time.
func (c *Consultation) Screen(ctx context.Context, known string, patience time.Duration) (Screen, error) {
	return c.watch(ctx, known, patience, func(m *moment, version string) (Screen, error) {
		s := Screen{Version: version, Language: m.patient.Language, Unreviewed: m.Unreviewed}
		if m.project == nil {
			languages, err := m.languages(ctx, m.book)
			s.Languages = slices.DeleteFunc(languages, func(l Language) bool { return !l.IsLive })
			return s, err
		}
		if m.showing != nil {
			s.Turn, s.Text, s.Answer = len(m.turns), m.showing.wording.Text, m.answer().Kind
		}
		words, err := m.offered(ctx)
		for _, w := range words {
			list := cmp.Or(map[string]*[]Word{catalog.AlwaysList: &s.Always, catalog.ScreenList: &s.Labels}[w.List], &s.Options)
			*list = append(*list, w)
		}
		if notice := m.book.Sentence(starter.UnreviewedNotice[m.book.Language]); err == nil && m.Unreviewed && notice != nil {
			var wordings map[string]store.Term
			wordings, err = m.wordings(ctx, notice)
			s.Notice = wordings[notice.Code].Text
		}
		return s, err
	})
}
