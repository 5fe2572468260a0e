package rules

import (
	"fmt"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/text"
)

// The kinds of finding.
const (
	GlossaryCheck check.Kind = "glossary"
	StyleCheck    check.Kind = "style"
)

// Demands are the rules for one source. They are safe for concurrent use, and nil demands nothing.
type Demands struct {
	book     *Book
	source   []corpus.Word
	needs    []need
	spans    []Span
	refusals []*entry
	names    []string
}

// A Span says that the source's words From up to To, as corpus.Split counts them, must come out as one of Targets.
type Span struct {
	From, To int
	Targets  []string
}

// A need is a glossary term of the source, and what may translate it.
type need struct {
	hit
	source       string
	targets      []pattern
	untranslated bool
}

func (d *Demands) need(h hit, e *entry) need {
	if !e.untranslated {
		return need{h, e.source.text, e.required, false}
	}
	var forms []string
	for _, w := range d.source[h.from:h.to] {
		forms = append(forms, w.Form)
	}
	written := corpus.Join(forms)
	// The capital that opens a source is not the term's own.
	if h.partial || h.from == 0 && written == text.Capitalize(e.source.text) {
		written = e.source.text
	}
	return need{h, written, []pattern{d.book.target.pattern(written, false)}, true}
}

// Spans are in order and do not overlap. A term that is only part of a source compound has none, since its
// translation cannot stand for the whole word; Check and Instructions still ask for it.
func (d *Demands) Spans() []Span {
	if d == nil {
		return nil
	}
	return d.spans
}

// Meets reports whether a phrase holds one of the span's targets, in any form.
func (d *Demands) Meets(span Span, phrase string) bool {
	if d == nil {
		return true
	}
	at := slices.IndexFunc(d.needs, func(n need) bool { return n.from == span.From && n.to == span.To })
	return at >= 0 && d.hits(d.needs[at], d.book.target.words(phrase)) != nil
}

func (d *Demands) hits(n need, words []word) (hits []hit) {
	for _, target := range n.targets {
		hits = append(hits, d.book.target.find(target, words)...)
	}
	return hits
}

func (d *Demands) unmet(translation string) []need {
	words := d.book.target.words(translation)
	return slices.DeleteFunc(slices.Clone(d.needs), func(n need) bool { return d.hits(n, words) != nil })
}

// Forbids reports whether a phrase holds a term that the glossary forbids for this source.
func (d *Demands) Forbids(phrase string) bool { return d != nil && d.breaches(phrase) != nil }

func (d *Demands) breaches(phrase string) (messages []string) {
	b := d.book
	if len(d.refusals)+len(b.banned) == 0 {
		return nil
	}
	words := b.target.words(phrase)
	holds := func(p pattern) bool {
		return slices.ContainsFunc(b.target.find(p, words), func(h hit) bool { return !d.isRequired(h, words) })
	}
	for _, e := range d.refusals {
		for _, p := range e.forbidden {
			if holds(p) {
				messages = append(messages, fmt.Sprintf("%q is forbidden for %q", p.text, e.source.text))
			}
		}
	}
	for _, id := range b.bannedIndex.candidates(b.target, words) {
		if holds(b.banned[id]) {
			messages = append(messages, fmt.Sprintf("%q is forbidden", b.banned[id].text))
		}
	}
	return messages
}

// isRequired reports whether a hit lies within a translation that the glossary asks for.
func (d *Demands) isRequired(h hit, words []word) bool {
	return slices.ContainsFunc(d.needs, func(n need) bool {
		return slices.ContainsFunc(d.hits(n, words), func(required hit) bool { return required.covers(h) })
	})
}

// Check returns the rules that a translation breaks.
func (d *Demands) Check(translation string) (findings []check.Finding) {
	if d == nil {
		return nil
	}
	report := func(kind check.Kind, messages ...string) {
		for _, message := range messages {
			if f := (check.Finding{Check: kind, Message: message}); !slices.Contains(findings, f) {
				findings = append(findings, f)
			}
		}
	}
	translation = text.Tidy(translation)
	for _, n := range d.unmet(translation) {
		if n.untranslated {
			report(GlossaryCheck, fmt.Sprintf("%q must stay untranslated", n.source))
		} else {
			report(GlossaryCheck, fmt.Sprintf("%q must be translated as %s", n.source, anyOf(texts(n.targets))))
		}
	}
	report(GlossaryCheck, d.breaches(translation)...)
	d.repair(translation, report)
	report(StyleCheck, d.styleFaults(translation)...)
	return findings
}

// mostBannedInPrompt keeps a long list of forbidden terms from crowding the term out of a prompt.
const mostBannedInPrompt = 30

// Instructions are the demands as English sentences, for a prompt.
func (d *Demands) Instructions() (sentences []string) {
	if d == nil {
		return nil
	}
	say := func(applies bool, format string, args ...any) {
		if s := fmt.Sprintf(format, args...); applies && !slices.Contains(sentences, s) {
			sentences = append(sentences, s)
		}
	}
	for _, n := range d.needs {
		say(n.untranslated, "Keep %q exactly as it is.", n.source)
		say(!n.untranslated, "Translate %q as %s, inflected as needed.", n.source, anyOf(texts(n.targets)))
	}
	for _, e := range d.refusals {
		say(true, "Do not translate %q as %s.", e.source.text, anyOf(texts(e.forbidden)))
	}
	banned, s := d.book.banned, d.book.style
	say(len(banned) > 0, "Never write %s.", anyOf(texts(banned[:min(len(banned), mostBannedInPrompt)])))
	say(d.firstLetter() == Capital, "Start with a capital letter.")
	say(d.firstLetter() == Lower, "Start with a lower-case letter, unless the first word always has a capital.")
	for _, acronym := range acronyms(d.source) {
		stays := s.Acronyms == Kept && !d.isRuledOn(acronym) || slices.Contains(s.Keep, acronym)
		say(stays, "Keep the acronym %q.", acronym)
		say(s.Acronyms == WrittenOut && !stays && !d.isRuledOn(acronym), "Write out the acronym %q.", acronym)
	}
	for _, name := range d.names {
		say(s.CapitalEponyms, "Write the name %q with a capital.", name)
	}
	for _, r := range d.replacements() {
		say(true, "Write %q, not %q.", r.New, r.Old)
	}
	say(s.ForbiddenCharacters != "", "Use none of these characters: %s", s.ForbiddenCharacters)
	say(s.NoFinalStop, "Do not end with a full stop.")
	say(s.Longest > 0, "Use at most %d characters.", s.Longest)
	return append(sentences, s.Notes...)
}

func anyOf(texts []string) string { return `"` + strings.Join(texts, `" or "`) + `"` }
