// Package web serves the demo: a consultation page, and a page that drafts terms.
package web

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format/table"
	"medtolk/parallel"
	"medtolk/phrases"
	"medtolk/speech"
	"medtolk/speech/voice"
	"medtolk/starter"
	"medtolk/terms"
	"medtolk/text"
)

//go:embed demo.html static
var files embed.FS

var page = template.Must(template.ParseFS(files, "demo.html"))

// maxTerms is how many one request may draft. The command has no such limit.
const maxTerms = 500

// A Demo is both jobs on given models. It keeps nothing between requests, and logs nothing that is typed.
type Demo struct {
	Phrasebooks []*phrases.Model            // one for each language of clinicians
	Notices     map[catalog.Language]string // the core sentence that tells the patient that a translation is unreviewed
	Recordings  map[table.Wording]table.Recording
	Voices      voice.Voices
	Recognizer  func() (*speech.Recognizer, error) // is asked for each recording
	Terms       *terms.Model
	SampleTerms []string

	hearing chan struct{} // holds a token while a recording is heard
}

// NewDemo builds the embedded phrasebook for each language of clinicians, and trains on the sample terms.
func NewDemo(ctx context.Context) (*Demo, error) {
	d := &Demo{Phrasebooks: make([]*phrases.Model, len(starter.ClinicianLanguages)), Notices: starter.UnreviewedNotice, hearing: make(chan struct{}, 1)}
	errs := make([]error, len(d.Phrasebooks)+1)
	parallel.For(len(d.Phrasebooks), func(i int) { d.Phrasebooks[i], errs[i] = starter.PhrasesModel(starter.ClinicianLanguages[i]) })
	d.Terms, d.SampleTerms, errs[len(d.Phrasebooks)] = starter.TermsModel(ctx)
	return d, errors.Join(errs...)
}

// Use puts a phrasebook first, in place of any for the same clinicians.
func (d *Demo) Use(model *phrases.Model) {
	others := slices.DeleteFunc(d.Phrasebooks, func(m *phrases.Model) bool { return m.Language == model.Language })
	d.Phrasebooks = append([]*phrases.Model{model}, others...)
}

// Handler serves the page and its API. With local set, it answers only to a name of this machine's loopback.
func (d *Demo) Handler(local bool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", d.showPage)
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.Handle("POST /api/match", endpoint(maxBodySize, d.match))
	mux.Handle("POST /api/hear", endpoint(maxAudioBodySize, d.hear))
	mux.Handle("POST /api/approve", endpoint(maxBodySize, d.approve))
	mux.Handle("POST /api/voice", endpoint(maxBodySize, d.say))
	mux.Handle("POST /api/draft", endpoint(maxBodySize, d.draft))
	return protect(mux, local)
}

// showPage is for clinicians of the language in the query's "clinician", or else of the first.
func (d *Demo) showPage(w http.ResponseWriter, r *http.Request) {
	model, err := d.phrasebook(catalog.Language(r.URL.Query().Get("clinician")))
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Execute(w, map[string]any{ // fails only if the browser has gone
		"Phrasebooks": d.Phrasebooks, "Clinician": model.Language, "Languages": model.Languages(), "Topics": topics(model),
		"From": d.Terms.From, "To": d.Terms.To, "SampleTerms": strings.Join(d.SampleTerms, "\n"),
	})
}

type draftRequest struct{ Terms []string }

type draftedTerm struct {
	Source     string            `json:"source"`
	Candidates []terms.Candidate `json:"candidates"`
}

func (d *Demo) draft(_ context.Context, r draftRequest) ([]draftedTerm, error) {
	sources := slices.DeleteFunc(r.Terms, func(term string) bool { return text.Normalize(term) == "" })
	if len(sources) > maxTerms || slices.ContainsFunc(sources, func(term string) bool { return len(term) > table.MaxCellSize }) {
		return nil, fmt.Errorf("the page drafts up to %d terms of up to %d bytes; use medtolk terms translate for more", maxTerms, table.MaxCellSize)
	}
	return parallel.Map(sources, func(term string) draftedTerm {
		return draftedTerm{text.Normalize(term), d.Terms.Draft(catalog.Entry{Text: term}, terms.Request{Candidates: 1})}
	}), nil
}
