package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/freedict"
	"medtolk/format/table"
	"medtolk/terms"
)

func open(path string) format.File { return must(format.Open(path, "")) }

func (t task) terms(path string) terms.File {
	return terms.File{Name: filepath.Base(path), Entries: must(table.ReadTerms(open(path), "en", catalog.Language(t.to)))}
}

// A setUp is the state of one task as parts are added to it.
type setUp struct {
	task
	data     terms.Data
	settings terms.Settings
	engine   terms.Engine
}

func (t task) bare() *setUp {
	s := &setUp{t, terms.Data{From: "en", To: catalog.Language(t.to)}, terms.FastSettings, terms.SMT}
	s.settings.Compounds, s.settings.Guesses, s.settings.Precedents = false, false, false
	for _, path := range t.others() {
		s.data.Others = append(s.data.Others, t.terms(path))
	}
	if t.hasDev {
		s.data.Dev = t.terms(t.file("dev.tsv")).Entries
	}
	if t.approved {
		s.data.Approved = []terms.File{t.terms(t.file("approved.tsv"))}
	}
	return s
}

func (s *setUp) addConcepts() {
	if s.concepts != "" {
		s.data.Concepts = must(table.ReadConcepts(open(s.file(s.concepts))))
	} else if s.neighbours != "" {
		s.data.Concepts = must(table.ReadNeighbours(open(s.file(s.neighbours)), "en", s.data.To))
	}
}

func (s *setUp) addDictionary() {
	name := "freedict-eng-" + map[string]string{"sv": "swe", "es": "spa", "fr": "fra"}[s.to] + ".dict.dz"
	s.data.Dictionary = []terms.File{{Entries: must(freedict.Read(open(filepath.Join(os.Getenv("FREEDICT"), name)), "en", s.data.To))}}
}

func (s *setUp) measure() string {
	model, _, err := terms.Train(context.Background(), s.data, s.settings, nil)
	check(err)
	entries := s.terms(s.file(*split + ".tsv")).Entries
	scores := terms.Evaluate(entries, s.data.To, []terms.System{model.System("", entries, terms.Request{Engine: s.engine}, nil)}, nil, nil)[0][0]
	return fmt.Sprintf("%.1f / %.1f", scores.Exact.Value, scores.Top5.Value)
}

// termParts adds the parts of a fast model one after another.
func termParts() {
	type part struct {
		name string
		add  func(*setUp)
	}
	parts := []part{
		{"the phrase table alone", func(*setUp) {}},
		{"+ compounds", func(s *setUp) { s.settings.Compounds = true }},
		{"+ guessed words", func(s *setUp) { s.settings.Guesses = true }},
		{"+ the memory and the ranker", func(s *setUp) { s.engine = terms.Best }},
		{"+ precedents", func(s *setUp) { s.settings.Precedents = true }},
		{"+ concepts or neighbours (`--fast`)", (*setUp).addConcepts},
	}
	if os.Getenv("FREEDICT") != "" {
		parts = append(parts, part{"`--fast` + FreeDict", (*setUp).addDictionary})
	}
	var setUps []*setUp
	columns := []string{"exact / in top 5"}
	for _, t := range slices.DeleteFunc(slices.Clone(tasks), func(t task) bool { return *split == "dev" && !t.hasDev }) {
		setUps, columns = append(setUps, t.bare()), append(columns, "`"+t.name+"`")
	}
	heading("What each part adds", columns...)
	for _, p := range parts {
		cells := []string{p.name}
		for _, s := range setUps {
			p.add(s)
			cells = append(cells, s.measure())
		}
		row("%s", strings.Join(cells, " | "))
	}
}
