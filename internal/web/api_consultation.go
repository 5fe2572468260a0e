package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"io"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/consultation"
	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// In a consultation every call is a POST, and has its token in the body, so that nothing of it is in a URL that a proxy might log.
type seated[Request any] struct {
	Token   string  `json:"token" maxLength:"100"`
	Request Request `json:"request"`
}

type phrasebookList struct {
	Phrasebooks []phrasebookName `json:"phrasebooks"`
	Unreviewed  bool             `json:"unreviewed" doc:"This is the demo, which shows drafts."`
	IdleSeconds float64          `json:"idleSeconds" doc:"After so long without an action, a consultation is erased."`
}

type phrasebookName struct {
	ID       int64            `json:"id"`
	Name     string           `json:"name"`
	Language catalog.Language `json:"language"`
}

type download struct {
	Job string `json:"job" enum:"speech,meaning"`
}

type known struct {
	Version string `json:"version,omitempty" maxLength:"100" doc:"The answer comes when there is another, or after 25 seconds."`
}

type utterance struct {
	Number int    `json:"number" minimum:"1" doc:"Higher with each proposal asked for."`
	Text   string `json:"text,omitempty" maxLength:"4096"`
	Audio  string `json:"audio,omitempty" doc:"A WAV file in base64, in place of the text."` // as bytes, it would be checked by a slow pattern
}

type answerChange struct {
	Turn   int            `json:"turn"`
	Answer catalog.Answer `json:"answer"`
}

type languagePick struct {
	Language catalog.Language `json:"language" minLength:"1" maxLength:"50"`
}

// asClinician adds a route for whoever has started a consultation.
func (a *api) asClinician[Request, Answer any](path, summary string, run func(*consultation.Consultation, context.Context, Request) (Answer, error), options ...option) {
	a.send(store.Clinician, "POST /consultation/"+path, summary, func(c *call, s seated[Request]) (none Answer, err error) {
		open, err := a.Consultations.OfClinician(c.user, s.Token)
		if err != nil {
			return none, err
		}
		return run(open, c, s.Request)
	}, options...)
}

// asPatient adds one that needs only a consultation's token.
func (a *api) asPatient[Request, Answer any](path, summary string, run func(*consultation.Consultation, context.Context, Request) (Answer, error)) {
	a.send(anyone, "POST /patient/"+path, summary, func(c *call, s seated[Request]) (none Answer, err error) {
		open, err := a.Consultations.OfPatient(s.Token)
		if err != nil {
			return none, err
		}
		answer, err := run(open, c, s.Request)
		if _, lost := a.Consultations.OfPatient(s.Token); lost != nil { // another device was paired while this one waited
			return none, lost
		}
		return answer, err
	})
}

// silent makes a route's function of one that has no answer.
func silent[Request any](run func(*consultation.Consultation, context.Context, Request) error) func(*consultation.Consultation, context.Context, Request) (nothing, error) {
	return func(c *consultation.Consultation, ctx context.Context, r Request) (nothing, error) {
		return nothing{}, run(c, ctx, r)
	}
}

func (a *api) clinician() {
	type open = consultation.Consultation
	service := a.Consultations
	a.ask(store.Clinician, "GET /phrasebooks", "List the phrasebooks", func(c *call, _ nothing) (phrasebookList, error) {
		list := phrasebookList{Unreviewed: service.Unreviewed, IdleSeconds: service.Idle.Seconds()}
		collections, err := a.store.Collections(c)
		for _, found := range slices.DeleteFunc(collections, func(c store.Collection) bool { return c.Kind != store.Phrasebook || c.Archived }) {
			list.Phrasebooks = append(list.Phrasebooks, phrasebookName{found.ID, found.Name, found.Language})
		}
		return list, err
	})
	a.ask(store.Clinician, "GET /phrasebooks/{collection}", "Describe a phrasebook's languages, domains and models", func(c *call, _ nothing) (consultation.Phrasebook, error) {
		return service.Describe(c, c.collection)
	})
	a.send(store.Admin, "POST /phrasebooks/{collection}/downloads", "Have this server fetch a pretrained model", func(c *call, d download) (nothing, error) {
		service.Fetch(c, c.user, c.collection, d.Job)
		return nothing{}, nil
	})
	a.ask(store.Clinician, "POST /phrasebooks/{collection}/consultations", "Start a consultation", func(c *call, _ nothing) (grant, error) {
		token, err := service.Start(c, c.user, c.collection.ID)
		return grant{token}, err
	})
	a.asClinician("patient", "Say who the patient is", silent((*open).SetPatient))
	a.asClinician("proposal", "Propose sentences for what was typed or said", func(c *open, ctx context.Context, u utterance) (consultation.Proposal, error) {
		if u.Audio == "" {
			return c.Match(ctx, u.Number, u.Text)
		}
		wav, err := base64.StdEncoding.DecodeString(u.Audio)
		if err != nil {
			return consultation.Proposal{}, fault.Invalid.Wrap(err)
		}
		return c.Hear(ctx, u.Number, wav)
	}, largeBody)
	a.asClinician("sentences", "Browse or search the sentences", (*open).Browse)
	a.asClinician("approval", "Show the patient a sentence's approved translation", silent((*open).Approve))
	a.asClinician("answer", "Change how the patient answers", silent(func(c *open, _ context.Context, change answerChange) error {
		return c.SetAnswer(change.Turn, change.Answer)
	}))
	a.asClinician("record", "Follow the consultation", func(c *open, ctx context.Context, k known) (consultation.Record, error) {
		return c.Record(ctx, k.Version, longestWait)
	})
	a.asClinician("submission", "Send the authors a missing sentence", silent(func(c *open, ctx context.Context, s acceptance) error { return c.Submit(ctx, s.Text, s.Sentence) }))
	a.asClinician("pairing", "Make a single-use link for the patient's device", func(c *open, ctx context.Context, _ nothing) (link, error) {
		code, err := c.NewPairing()
		if err != nil {
			return link{}, err
		}
		return a.link(ctx.(*call), "/patient#"+code)
	})
	a.asClinician("end", "Erase the consultation", func(c *open, _ context.Context, _ nothing) (nothing, error) {
		c.End()
		return nothing{}, nil
	})
}

func (a *api) patient() {
	type open = consultation.Consultation
	a.send(anyone, "POST /patient/pairing", "Exchange a pairing code for the patient's token", func(_ *call, code grant) (grant, error) {
		token, err := a.Consultations.Pair(code.Token)
		return grant{token}, err
	})
	a.asPatient("screen", "Follow the patient's screen", func(c *open, ctx context.Context, k known) (consultation.Screen, error) {
		return c.Screen(ctx, k.Version, longestWait)
	})
	a.asPatient("language", "Pick the patient's language", silent(func(c *open, ctx context.Context, p languagePick) error { return c.PickLanguage(ctx, p.Language) }))
	a.asPatient("reply", "Answer", silent((*open).Reply))
	a.serve(anyone, "POST /patient/voice", "Hear something on the screen; empty if the server has no voice for it", func(c *call, in *body[seated[consultation.Cue]]) (string, io.ReadSeeker, error) {
		found, err := a.Consultations.OfPatient(in.Body.Token)
		if err != nil {
			return "", nil, err
		}
		clip, err := found.Voice(c, in.Body.Request)
		return clip.MediaType, bytes.NewReader(clip.Data), err
	})
}
