package web

import (
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/phrases"
)

type trial struct {
	Utterance string `json:"utterance" maxLength:"4096"`
}

type acceptance struct {
	Text     string `json:"text" minLength:"1" maxLength:"1000"`
	Sentence string `json:"sentence,omitempty" maxLength:"1000" doc:"The core sentence that it is a variation of; absent for a new one."`
}

func (a *api) phrasebooks() {
	putSentence := func(c *call, s workbench.Sentence) (store.Entry, error) {
		return a.Workbench.PutSentence(c, c.user, c.collection.ID, c.code(), s)
	}
	a.send(store.Translator, "POST /collections/{collection}/sentences", "Add a core sentence", putSentence)
	a.send(store.Translator, "PUT /collections/{collection}/sentences/{id}", "Change a core sentence or its variations", putSentence)
	a.send(store.Translator, "POST /collections/{collection}/trials", "Try an utterance on the phrasebook as it is now", func(c *call, t trial) (phrases.Result, error) {
		book, err := a.Workbench.Phrasebook(c, c.collection.ID, true)
		if err != nil {
			return phrases.Result{}, err
		}
		return book.Match(t.Utterance, phrases.Request{})
	})
	a.ask(store.Admin, "POST /collections/{collection}/training", "Train a phrasebook's matching by meaning", func(c *call, _ nothing) (store.Task, error) {
		return a.Workbench.Learn(c, c.user, c.collection.ID)
	})
	a.ask(store.Translator, "GET /collections/{collection}/submissions", "List what clinicians have submitted", func(c *call, _ nothing) ([]store.Submission, error) {
		return a.store.Submissions(c, c.collection.ID)
	})
	a.send(store.Translator, "POST /collections/{collection}/submissions/{submission}/acceptance", "Make a submission a sentence or a variation", func(c *call, s acceptance) (nothing, error) {
		return nothing{}, a.Workbench.AcceptSubmission(c, c.user, c.collection.ID, c.number("submission"), s.Text, s.Sentence)
	})
	a.ask(store.Translator, "DELETE /collections/{collection}/submissions/{submission}", "Erase a submission", func(c *call, _ nothing) (nothing, error) {
		return nothing{}, a.store.RemoveSubmission(c, c.collection.ID, c.number("submission"))
	})
}
