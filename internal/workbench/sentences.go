package workbench

import (
	"context"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/parallel"
	"medtolk/text"
)

// A Sentence is what an author writes of a core sentence.
type Sentence struct {
	Base       int64    `json:"base,omitempty" doc:"The version of the entry that the edit started from."`
	Text       string   `json:"text" minLength:"1" maxLength:"1000"`
	Variations []string `json:"variations,omitempty" maxItems:"5000"`
	Domain     string   `json:"domain,omitempty" maxLength:"200"`
	Answer     string   `json:"answer,omitempty" maxLength:"200" doc:"As in: yes/no, number, date, duration, pain scale, body map, pick-list allergies."`
	OptionOf   []string `json:"optionOf,omitempty" maxItems:"100" doc:"The lists that hold it, which makes it one of the patient's words."`
	Urgent     bool     `json:"urgent,omitempty"`
	Key        bool     `json:"key,omitempty"`
	Retired    bool     `json:"retired,omitempty"`
}

// PutSentence changes a core sentence, or adds one if it has no id. New words leave its translations outdated, and so not approved.
func (w *Workbench) PutSentence(ctx context.Context, user store.User, collection int64, code string, s Sentence) (store.Entry, error) {
	answer, err := catalog.ParseAnswer(s.Answer)
	if err != nil {
		return store.Entry{}, fault.Invalid.Wrap(err)
	}
	e := storedEntry(&catalog.Entry{
		Text: s.Text, Group: text.Tidy(s.Domain), Answer: answer, OptionOf: catalog.ParseLists(strings.Join(s.OptionOf, ",")), Urgent: s.Urgent, Key: s.Key, Retired: s.Retired,
		Synonyms: union(nil, slices.DeleteFunc(parallel.Map(s.Variations, text.Tidy), func(v string) bool { return v == "" })),
	})
	book, err := w.Phrasebook(ctx, collection, true)
	if err != nil {
		return *e, err
	}
	switch other := book.Sentence(e.Text); {
	case e.Text == "" || slices.ContainsFunc(e.Synonyms, func(v string) bool { return len(v) > 4096 }):
		return *e, fault.Invalid.Errorf("the sentence is empty, or a variation is over 4096 bytes")
	case other != nil && other.Code != code:
		return *e, fault.Invalid.Errorf("the phrasebook has this sentence already")
	case answer.List != "" && !slices.ContainsFunc(book.Sentences, func(o store.Entry) bool { return slices.Contains(o.OptionOf, answer.List) }):
		return *e, fault.Invalid.Errorf("the answer names the list %q, but nothing is an option of it", answer.List)
	}
	isNew := code == ""
	for taken := isNew; taken; { // a reworded sentence keeps the id of its first words
		code = codeOf(code + e.Text)
		taken = slices.ContainsFunc(book.Sentences, func(o store.Entry) bool { return o.Code == code })
	}
	err = w.Store.ChangeEntry(ctx, collection, code, user.Name, func(old *store.Entry) (*store.Entry, error) {
		if !isNew && old.ID == 0 {
			return nil, fault.NotFound.Errorf("the phrasebook has no such sentence")
		} else if !isNew && old.ID != s.Base {
			return nil, fault.Conflict.Errorf("%s has changed this sentence meanwhile", old.Author)
		}
		return e, nil
	})
	if err != nil {
		return *e, err
	}
	return *e, w.relearn(ctx, &book.Collection)
}

// AcceptSubmission makes what a clinician submitted, as the author has worded it, a variation of a core sentence. Without one, it is a new sentence.
func (w *Workbench) AcceptSubmission(ctx context.Context, user store.User, collection, id int64, wording, sentence string) error {
	book, err := w.Phrasebook(ctx, collection, true)
	if err != nil {
		return err
	}
	code, s := "", Sentence{Text: wording}
	if e := book.Sentence(sentence); e != nil {
		code, s = e.Code, Sentence{e.ID, e.Text, append(slices.Clip(e.Synonyms), wording), e.Subset, e.Answer, e.OptionOf, e.Urgent, e.Key, false}
	} else if sentence != "" {
		return fault.NotFound.Errorf("the phrasebook has no such sentence")
	}
	if _, err := w.PutSentence(ctx, user, collection, code, s); err != nil {
		return err
	}
	return w.Store.RemoveSubmission(ctx, collection, id)
}
