// Package web serves the demo: a consultation page, and a page that drafts terms.
package web

import (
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
	Phrases     *phrases.Model
	Notice      string // the core sentence that tells the patient that a translation is unreviewed
	Terms       *terms.Model
	SampleTerms []string
}

// Handler serves the page and its API. With local set, it answers only to a name of this machine's loopback.
func (d *Demo) Handler(local bool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", d.showPage)
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.Handle("POST /api/match", endpoint(d.match))
	mux.Handle("POST /api/approve", endpoint(d.approve))
	mux.Handle("POST /api/draft", endpoint(d.draft))
	return protect(mux, local)
}

func (d *Demo) showPage(w http.ResponseWriter, _ *http.Request) {
	var sentences []string
	for entry := range d.Phrases.Entries() {
		sentences = append(sentences, entry.Text)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Execute(w, map[string]any{ // fails only if the browser has gone
		"Clinician": d.Phrases.Language, "Languages": d.Phrases.Languages(), "Sentences": sentences,
		"From": d.Terms.From, "To": d.Terms.To, "SampleTerms": strings.Join(d.SampleTerms, "\n"),
	})
}

type matchRequest struct{ Utterance string }

func (d *Demo) match(r matchRequest) (phrases.Result, error) {
	return d.Phrases.Match(r.Utterance, phrases.Request{})
}

type approval struct {
	Sentence string
	Language catalog.Language
	Variant  catalog.Variant
}

type patientScreen struct {
	Text        string           `json:"text"`
	Language    catalog.Language `json:"language"`
	RightToLeft bool             `json:"rightToLeft"`
	Notice      string           `json:"notice"`
}

// approve returns the stored translation of the very sentence, and never anything that was typed.
func (d *Demo) approve(a approval) (patientScreen, error) {
	entry, ok := d.Phrases.Entry(a.Sentence)
	if !ok {
		return patientScreen{}, errors.New("the phrasebook has no such sentence")
	}
	translation, ok := entry.Translation(a.Language, a.Variant)
	if !ok {
		return patientScreen{}, errors.New("this sentence has no translation into the patient's language")
	}
	notice, _ := d.Phrases.Entry(d.Notice)
	translatedNotice, _ := notice.Translation(a.Language, a.Variant)
	return patientScreen{translation.Text, a.Language, a.Language.RightToLeft(), translatedNotice.Text}, nil
}

type draftRequest struct{ Terms []string }

type draftedTerm struct {
	Source     string            `json:"source"`
	Candidates []terms.Candidate `json:"candidates"`
}

func (d *Demo) draft(r draftRequest) ([]draftedTerm, error) {
	sources := slices.DeleteFunc(r.Terms, func(term string) bool { return text.Normalize(term) == "" })
	if len(sources) > maxTerms || slices.ContainsFunc(sources, func(term string) bool { return len(term) > table.MaxCellSize }) {
		return nil, fmt.Errorf("the page drafts up to %d terms of up to %d bytes; use medtolk terms translate for more", maxTerms, table.MaxCellSize)
	}
	return parallel.Map(sources, func(term string) draftedTerm {
		return draftedTerm{text.Normalize(term), d.Terms.Draft(term, terms.Request{Candidates: 1})}
	}), nil
}
