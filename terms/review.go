package terms

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/terms/corpus"
	"medtolk/terms/phrasal"
	"medtolk/text"
)

// A Remark is a finding in one row.
type Remark struct {
	ID, Source, Target string
	catalog.Place
	check.Finding
}

// A review checks rows that have a translation, drafts included.
type review struct {
	rows     []example
	uses     map[string]int // in how many rows' translations a word occurs
	findings [][]check.Finding
}

func newReview(entries []catalog.Entry, to catalog.Language) *review {
	r := &review{uses: map[string]int{}}
	for _, e := range entries {
		if t, _ := e.Translation(to, catalog.DefaultVariant); text.Normalize(e.Text) != "" && text.Normalize(t.Text) != "" {
			e.Text, e.Translations = text.Normalize(e.Text), nil
			r.rows = append(r.rows, example{e, text.Tidy(t.Text)})
			for _, w := range corpus.Split(t.Text) {
				r.uses[w.Key]++
			}
		}
	}
	r.findings = make([][]check.Finding, len(r.rows))
	return r
}

// Review checks translations: against their sources, the rules, each other, and what the model has learned.
func (m *Model) Review(entries []catalog.Entry, progress Progress) []Remark {
	r := newReview(entries, m.To)
	count := parallel.Counter(len(r.rows), progress.stage("checking"))
	parallel.For(len(r.rows), func(i int) {
		r.check(m, i)
		count()
	})
	return r.remarks()
}

// Review checks translations with no model: each row is judged by what the data and the other rows teach.
func Review(ctx context.Context, data Data, entries []catalog.Entry, progress Progress) ([]Remark, error) {
	r, own := newReview(entries, data.To), File{}
	for _, row := range r.rows {
		own.Entries = append(own.Entries, catalog.Entry{Text: row.Text, Translations: []catalog.Translation{{Language: data.To, Text: row.target}}})
	}
	if len(r.rows) == 0 {
		return nil, nil
	}
	data.Others, data.Dev, data.Concepts = append(slices.Clip(data.Others), own), nil, nil
	t, err := newTrainer(data, FastSettings, progress)
	if err == nil {
		err = t.model.SetRules(data.Rules)
	}
	if err != nil {
		return nil, err
	}
	first, v := len(t.pairs)-len(r.rows), views[0]
	count := parallel.Counter(len(r.rows), progress.stage("checking"))
	for fold := 0; fold < v.folds && ctx.Err() == nil; fold++ {
		m, main := t.model, t.sources[0]
		m.translator = main.Words(main.rowsWhere(func(row int) bool { return row < first || v.fold(row) != fold }))
		parallel.For(len(r.rows), func(i int) {
			if v.fold(first+i) == fold {
				r.check(&m, i)
				count()
			}
		})
	}
	return r.remarks(), ctx.Err()
}

// Suspects checks the terminologies that a model would learn from. That two of them word a term differently is no fault.
func Suspects(ctx context.Context, data Data, progress Progress) ([]Remark, error) {
	var entries []catalog.Entry
	for _, f := range slices.Concat(data.Approved, data.Others) {
		entries = append(entries, f.Entries...)
	}
	data.Approved, data.Others, data.Rules = nil, nil, Rules{}
	return Review(ctx, data, entries, progress)
}

func (r *review) check(m *Model, i int) {
	row := &r.rows[i]
	d := m.newDrafting(m.concepts.describe(row.Entry, m.Neighbours), Request{Engine: SMT})
	findings := append(check.Compare(m.fromList.Facts(d.term), m.toList.Facts(row.target)), d.demands.Check(row.target)...)
	if i > 0 { // that a language has no word list is said once
		findings = slices.DeleteFunc(findings, func(f check.Finding) bool { return f.Check == check.NotChecked })
	}
	d.analysis = m.translator.Analyse(d.query())
	proof := d.analysis.Proofread(row.target, func(key string) int { return r.uses[key] })
	r.findings[i] = slices.Concat(findings, d.strayNegation(m.translator.Corpus.Target.Parts(row.target)), proofFindings(proof))
}

func proofFindings(p phrasal.Proof) (findings []check.Finding) {
	add := func(kind check.Kind, format string, args ...any) {
		findings = append(findings, check.Finding{Check: kind, Message: fmt.Sprintf(format, args...)})
	}
	if len(p.Untranslated) > 0 {
		add(Untranslated, "%q is left as it was", strings.Join(p.Untranslated, ", "))
	}
	for _, pair := range p.Misspelled {
		add(Spelling, "%q may be a slip for %q", pair[0], pair[1])
	}
	if len(p.Dropped) > 0 {
		add(Improbable, "nothing seems to translate %q, and the source does not account for %q", strings.Join(p.Dropped, ", "), strings.Join(p.Added, ", "))
	}
	return findings
}

// remarks adds the findings that take two rows, and returns all in the order of the rows.
func (r *review) remarks() (remarks []Remark) {
	type key struct{ file, group, words string }
	bySource, byTarget := map[key]int{}, map[key]int{}
	plain := func(term string) string { return strings.Join(metric.Words(term), " ") }
	for i, row := range r.rows {
		// A term need be unique only within its hierarchy.
		source, target := key{row.Place.File, row.Group, plain(row.Text)}, key{row.Place.File, row.Group, plain(row.target)}
		first := func(rows map[key]int, k key) example {
			if _, seen := rows[k]; !seen {
				rows[k] = i
			}
			return r.rows[rows[k]]
		}
		findings := r.findings[i]
		if other := first(bySource, source); plain(other.target) != target.words {
			findings = append(findings, check.Finding{Check: Inconsistent, Message: fmt.Sprintf("%s translates the same term as %q", other.Place, other.target)})
		}
		if other := first(byTarget, target); plain(other.Text) != source.words && (other.ID != row.ID || row.ID == "") {
			findings = append(findings, check.Finding{Check: Duplicate, Message: fmt.Sprintf("%s has the same translation for %q", other.Place, other.Text)})
		}
		for _, f := range findings {
			remarks = append(remarks, Remark{row.ID, row.Text, row.target, row.Place, f})
		}
	}
	return remarks
}
