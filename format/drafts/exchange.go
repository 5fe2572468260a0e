package drafts

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/terms"
)

// ToolFormats are those that NewToolWriter takes: a translator's tools read them, and they hold a review state.
var ToolFormats = []string{string(exchange.XLIFF), string(exchange.TMX), string(exchange.Babelon)}

// NewToolWriter starts an output that has each term's first candidate as a draft, and all else in its note.
func NewToolWriter(ctx context.Context, out io.Writer, kind string, from, to catalog.Language) Writer {
	return &toolWriter{content: format.Content{From: from, To: to}, seen: map[string]bool{}, write: func(content *format.Content) error {
		_, err := exchange.Write(ctx, out, content, exchange.Output{Format: exchange.Format(kind)})
		return err
	}}
}

type toolWriter struct {
	content format.Content
	seen    map[string]bool // ids
	write   func(*format.Content) error
}

func (w *toolWriter) Write(term catalog.Entry, candidates []terms.Candidate) error {
	if term.Text == "" {
		return nil
	}
	if term.ID != "" && w.seen[term.ID] {
		return term.Place.Errorf("the id %.80q is in an earlier row too, and this format needs one term an id; write a table", term.ID)
	}
	w.seen[term.ID], term.Translations = true, nil
	if len(candidates) > 0 {
		term.Translations = []catalog.Translation{{
			Language: w.content.To, Text: candidates[0].Text, Status: catalog.Draft, Origin: string(candidates[0].Origin),
			SourceText: term.Text, Note: note(candidates),
		}}
	}
	w.content.Entries = append(w.content.Entries, term)
	return nil
}

func (w *toolWriter) Close() error { return w.write(&w.content) }

// note puts the warnings first, and as many alternatives as there is room for.
func note(candidates []terms.Candidate) string {
	best := candidates[0]
	labelled := func(label string, words []string) string {
		if len(words) == 0 {
			return ""
		}
		return label + ": " + strings.Join(words, ", ")
	}
	parts := []string{warnings(best), labelled("unknown", best.Unknown), labelled("guessed", best.Guessed), fmt.Sprintf("confidence %.2f", best.Confidence)}
	all := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
	for _, c := range candidates[1:] {
		if longer := all + "; or: " + annotated(c); len(longer) <= format.MaxTextSize/2 {
			all = longer
		}
	}
	return all
}
