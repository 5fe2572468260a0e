package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"medtolk/catalog"
	"medtolk/text"
)

// A document is the words of an entry or a revision in the search index. Before each is its scope, so that a search
// reads no other project's matches, and a letter for its side, since the two sides' accents are folded by different rules.
type document struct {
	id    int64
	words string
}

func sourceSide(scope int64) string { return strconv.FormatInt(scope, 10) + "s" }
func targetSide(scope int64) string { return strconv.FormatInt(scope, 10) + "t" }

func stateWord(scope int64, s catalog.Status) string {
	return strconv.FormatInt(scope, 10) + "x" + strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, string(s))
}

// A document's id is its scope, its source text's length and its row, so that matches come the shortest first.
const lengthBits = 10

func documentID(v *Version, source string) int64 {
	return (v.Scope<<lengthBits|int64(min(len(source), 1<<lengthBits-1)))<<rowBits | v.ID&(1<<rowBits-1)
}

func appendWords(words []string, side string, language catalog.Language, texts ...string) []string {
	folding := text.FoldingOf(string(language))
	for _, s := range texts {
		for w := range folding.Words(s) {
			words = append(words, side+w)
		}
	}
	return words
}

func newDocument(id int64, words []string) document {
	slices.Sort(words)
	return document{id, strings.Join(slices.Compact(words), " ")}
}

func (e *Entry) document(language catalog.Language) document {
	words := appendWords(make([]string, 0, 32), sourceSide(e.Scope), language, e.Text, strings.TrimSuffix(e.FullName, "("+e.Tag+")"))
	return newDocument(documentID(&e.Version, e.Text), appendWords(words, sourceSide(e.Scope), language, e.Synonyms...))
}

// document holds the source and the state too, so that a search among few approved entries need not go through all.
func (r *Revision) document(from, to catalog.Language) document {
	words := appendWords([]string{stateWord(r.Scope, r.State)}, sourceSide(r.Scope), from, r.Source)
	for _, t := range r.Terms {
		words = appendWords(words, targetSide(r.Scope), to, t.Text)
	}
	return newDocument(documentID(&r.Version, r.Source), words)
}

func (s *Store) index(ctx context.Context, tx *sqlx.Tx, documents []document) error {
	// SQLite writes a segment of the index each time that an id is lower than the one before.
	slices.SortFunc(documents, func(a, b document) int { return cmp.Compare(a.id, b.id) })
	values := make([]any, 0, 2*len(documents))
	for _, d := range documents {
		values = append(values, d.id, d.words)
	}
	return s.insert(ctx, tx, "words", "rowid, document", values)
}

// A word of a query holds only letters, marks and digits.
type word struct {
	text     string
	isPrefix bool
}

const shortestPrefix, mostQueryWords = 3, 30

// queryWords takes so many of the last words as the starts of words, as far as they have three letters or more.
func queryWords(query, side string, language catalog.Language, unfinished int) (words []word) {
	folded := slices.Collect(text.FoldingOf(string(language)).Words(query))
	folded = folded[:min(len(folded), mostQueryWords)]
	for i, w := range folded {
		words = append(words, word{side + w, i >= len(folded)-unfinished && utf8.RuneCountInString(w) >= shortestPrefix && !text.IsDigit(w[0])})
	}
	return words
}

func joinWords(alternatives [][]word, and, or, whole, prefix string) string {
	groups := make([]string, len(alternatives))
	for i, words := range alternatives {
		parts := make([]string, len(words))
		for k, w := range words {
			if parts[k] = fmt.Sprintf(whole, w.text); w.isPrefix {
				parts[k] = fmt.Sprintf(prefix, w.text)
			}
		}
		groups[i] = "(" + strings.Join(parts, and) + ")"
	}
	return strings.Join(groups, or)
}

// A Search finds the entries that have all its words, in the source or in the translation.
type Search struct {
	Query      string
	TargetOnly bool // and whole words only
	Limit      int
}

// Search returns the entry whose id is the query, and then the matches with the shortest terms.
// The start of a word takes longer the commoner the word is. So the last word is taken as one only if whole words do not fill the page,
// and the others only if that finds nothing.
func (s *Store) Search(ctx context.Context, p *Project, f Filter, search Search) ([]Item, error) {
	adds := func(fewer, more int) bool {
		return !search.TargetOnly && !slices.Equal(queryWords(search.Query, "", p.From, fewer), queryWords(search.Query, "", p.From, more))
	}
	found, err := s.match(ctx, p, f, search, 0)
	if err == nil && len(found) < search.Limit && adds(0, 1) {
		found, err = s.match(ctx, p, f, search, 1)
	}
	if err == nil && len(found) == 0 && adds(1, mostQueryWords) {
		found, err = s.match(ctx, p, f, search, mostQueryWords)
	}
	if err != nil {
		return nil, err
	}
	byCode, err := s.Items(ctx, p, Filter{Codes: []string{text.Tidy(search.Query)}})
	found = slices.Concat(byCode, slices.DeleteFunc(found, func(i Item) bool { return len(byCode) > 0 && i.Entry.ID == byCode[0].Entry.ID }))
	return found[:min(len(found), search.Limit)], err
}

func (s *Store) match(ctx context.Context, p *Project, f Filter, search Search, unfinished int) ([]Item, error) {
	source := func(scope int64) []word { return queryWords(search.Query, sourceSide(scope), p.From, unfinished) }
	target := queryWords(search.Query, targetSide(p.ID), p.Language, unfinished)
	found := []Item{}
	find := func(table string, complete func(*itemQuery, Filter) *itemQuery, alternatives ...[]word) error {
		alias := table[:1]
		q := s.from(p, s.matches, s.query(alternatives)).with(s.join, table, alias, fmt.Sprintf("%s.id = %d + (words.rowid & %d)", alias, p.Collection<<rowBits, 1<<rowBits-1))
		items, err := complete(q, f).page(ctx, s.reader, s.matchOrder, search.Limit)
		found = append(found, items...)
		return err
	}
	var err error
	switch state := (word{text: stateWord(p.ID, f.State)}); {
	case len(source(p.ID)) == 0 || len(target) == 0:
	case search.TargetOnly:
		err = find("revisions", (*itemQuery).fromRevisions, target)
	case f.State != catalog.Unstated:
		err = find("revisions", (*itemQuery).fromRevisions, append(source(p.ID), state), append(target, state))
	default:
		if err = find("entries", (*itemQuery).fromEntries, source(p.Collection)); err == nil {
			err = find("revisions", (*itemQuery).fromRevisions, target)
		}
	}
	slices.SortFunc(found, func(a, b Item) int {
		return cmp.Or(cmp.Compare(len(a.Entry.Text), len(b.Entry.Text)), cmp.Compare(a.Entry.ID, b.Entry.ID))
	})
	return slices.CompactFunc(found, func(a, b Item) bool { return a.Entry.ID == b.Entry.ID }), err
}
