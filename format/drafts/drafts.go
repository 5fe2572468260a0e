// Package drafts writes what a terms model gives a reviewer: drafts, findings and the learned dictionary.
package drafts

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/table"
	"medtolk/terms"
)

// Formats are those that NewWriter takes.
var Formats = append([]string{"lines", "jsonl"}, table.Formats...)

// A Writer takes each term with its candidates. The output is complete after Close.
type Writer interface {
	Write(term catalog.Entry, candidates []terms.Candidate) error
	Close() error
}

// NewWriter starts an output in one of Formats, with room for so many candidates a term.
func NewWriter(out io.Writer, kind string, from, to catalog.Language, candidates int) (Writer, error) {
	switch kind {
	case "lines":
		return lineWriter{out}, nil
	case "jsonl":
		return jsonWriter{format.JSONLines(out)}, nil
	}
	columns := []table.Column{
		{Name: "id", Width: 20}, {Name: string(from), Width: 50}, {Name: string(to), Width: 50}, {Name: "status"},
		{Name: "confidence", Width: 12, Number: true}, {Name: "origin", Width: 12}, {Name: "unknown words", Width: 22},
		{Name: "guessed words", Width: 22}, {Name: "warnings", Width: 36}, {Name: "memory match", Width: 40},
	}
	for n := 2; n <= candidates; n++ {
		columns = append(columns, table.Column{Name: "alternative " + strconv.Itoa(n), Width: 50})
	}
	w, err := table.NewWriter(out, kind, columns)
	return tableWriter{w, len(columns)}, err
}

type lineWriter struct{ out io.Writer }

func (w lineWriter) Write(_ catalog.Entry, candidates []terms.Candidate) error {
	line := make([]byte, 0, 512)
	for i, c := range candidates {
		if i > 0 {
			line = append(line, '\t')
		}
		line = append(line, c.Text...)
	}
	_, err := w.out.Write(append(line, '\n'))
	return err
}

func (lineWriter) Close() error { return nil }

// isBlank is true of a list's empty line, which only the bare lines keep, to stay in step with their input.
func isBlank(term catalog.Entry) bool { return term.ID == "" && term.Text == "" }

type jsonWriter struct{ encoder *json.Encoder }

func (w jsonWriter) Write(term catalog.Entry, candidates []terms.Candidate) error {
	if isBlank(term) {
		return nil
	}
	return w.encoder.Encode(struct {
		ID         string            `json:"id"`
		Source     string            `json:"source"`
		Status     catalog.Status    `json:"status"`
		Candidates []terms.Candidate `json:"candidates"`
	}{term.ID, term.Text, catalog.Draft, append([]terms.Candidate{}, candidates...)})
}

func (jsonWriter) Close() error { return nil }

type tableWriter struct {
	table.Writer
	width int
}

func (w tableWriter) Write(term catalog.Entry, candidates []terms.Candidate) error {
	if isBlank(term) {
		return nil
	}
	cells := append(make([]string, 0, w.width), term.ID, term.Text)
	if len(candidates) > 0 {
		best, match := candidates[0], ""
		if m := best.Match; m != nil {
			match = fmt.Sprintf("%d%% in %s: %s", m.Percent, m.File, m.Source)
		}
		cells = append(cells, best.Text, string(catalog.Draft), strconv.FormatFloat(best.Confidence, 'f', -1, 64),
			origins(best), strings.Join(best.Unknown, ", "), strings.Join(best.Guessed, ", "), warnings(best), match)
		for _, c := range candidates[1:] {
			cells = append(cells, annotated(c))
		}
	}
	return w.Writer.Write(cells[:w.width])
}

func origins(c terms.Candidate) string {
	var all strings.Builder
	all.WriteString(string(c.Origin))
	for _, origin := range c.Also {
		all.WriteString(", " + string(origin))
	}
	return all.String()
}

func warnings(c terms.Candidate) string {
	all := make([]string, len(c.Findings))
	for i, f := range c.Findings {
		all[i] = f.String()
	}
	return strings.Join(all, "; ")
}

// annotated keeps an alternative's flaws in sight of the reviewer who might paste it over the draft.
func annotated(c terms.Candidate) string {
	var notes []string
	if c.Origin != terms.SMT || c.Also != nil {
		notes = append(notes, origins(c))
	}
	if m := c.Match; m != nil && c.Origin == terms.Memory {
		notes[0] += fmt.Sprintf(" %d%%: %s", m.Percent, m.Source)
	}
	if len(c.Guessed) > 0 {
		notes = append(notes, "guessed: "+strings.Join(c.Guessed, ", "))
	}
	if len(c.Findings) > 0 {
		notes = append(notes, warnings(c))
	}
	if len(notes) == 0 {
		return c.Text
	}
	return c.Text + " [" + strings.Join(notes, "; ") + "]"
}
