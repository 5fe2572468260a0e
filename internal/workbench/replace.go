package workbench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/catalog"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
	"medtolk/text"
)

const mostReplacements = 5000

// A Replacement changes some text in translations.
type Replacement struct {
	Find      string `json:"find" minLength:"1" maxLength:"500"`
	With      string `json:"with" maxLength:"500"`
	MatchCase bool   `json:"matchCase,omitempty" doc:"Without it, a capital that opens the found text stays one."`
	InWords   bool   `json:"inWords,omitempty" doc:"Also inside words, as in compounds."`
}

// replacer returns a function that gives terms after the replacement, or nil if it changes none.
func (r Replacement) replacer() func([]store.Term) []store.Term {
	pattern := regexp.MustCompile(map[bool]string{false: "(?i)"}[r.MatchCase] + regexp.QuoteMeta(strings.ToValidUTF8(r.Find, "")))
	inWord := func(r rune, size int) bool { return size > 0 && unicode.In(r, unicode.L, unicode.M, unicode.N) }
	return func(terms []store.Term) (replaced []store.Term) {
		for k, t := range terms {
			for _, at := range slices.Backward(pattern.FindAllStringIndex(t.Text, -1)) {
				if !r.InWords && (inWord(utf8.DecodeLastRuneInString(t.Text[:at[0]])) || inWord(utf8.DecodeRuneInString(t.Text[at[1]:]))) {
					continue
				}
				with := r.With
				if with != "" && !r.MatchCase && text.StartsUpper(t.Text[at[0]:]) && !text.StartsUpper(r.Find) {
					with = text.Capitalize(with)
				}
				if replaced == nil {
					replaced = slices.Clone(terms)
				}
				replaced[k].Text = replaced[k].Text[:at[0]] + with + replaced[k].Text[at[1]:]
			}
		}
		if replaced = tidyTerms(replaced); sameTerms(replaced, terms) {
			return nil
		}
		return replaced
	}
}

// A Change is what a replacement would do to one entry.
type Change struct {
	store.Item
	After []store.Term `json:"after"`
}

// A Preview lists the changes of a replacement.
type Preview struct {
	Changes []Change `json:"changes"`
	More    bool     `json:"more" doc:"There are more than one replacement takes."`
}

// PreviewReplacement changes nothing. It passes over outdated translations, which need a look of their own.
func (w *Workbench) PreviewReplacement(ctx context.Context, p *store.Project, f store.Filter, r Replacement) (preview Preview, err error) {
	replace, enough, codes := r.replacer(), errors.New("enough"), []string{}
	err = w.Store.EachWording(ctx, p, f, func(t *store.Wording) error {
		if replace(t.Terms) == nil {
			return nil
		} else if preview.More = len(codes) == mostReplacements; preview.More {
			return enough
		}
		codes = append(codes, t.Code)
		return nil
	})
	if err != nil && !preview.More {
		return preview, err
	}
	items, err := w.Store.Items(ctx, p, store.Filter{Codes: codes})
	for _, item := range items {
		if after := replace(item.Translation.Terms); after != nil {
			preview.Changes = append(preview.Changes, Change{item, after})
		}
	}
	return preview, err
}

type replacementArgs struct {
	Replacement
	Versions map[string]int64
	Role     store.Role
}

// Replace starts to make previewed changes, given as each entry's id and its translation's version. One that has changed since is left.
// An approved translation needs approval again, as after any edit.
func (w *Workbench) Replace(ctx context.Context, user store.User, p *store.Project, r Replacement, versions map[string]int64) (store.Task, error) {
	return w.start(ctx, user, replacing, p, replacementArgs{r, versions, user.Role})
}

func (w *Workbench) runReplacement(ctx context.Context, a *jobs.Attempt, args replacementArgs) (result jobs.Result, err error) {
	p, load, err := w.beginOn(ctx, a)
	if err != nil {
		return result, err
	}
	replace, count := args.replacer(), 0
	err = load.Revise(ctx, p, slices.Sorted(maps.Keys(args.Versions)), func(_ int, e *store.Entry, current *store.Revision) (*store.Revision, error) {
		r := &store.Revision{
			State: current.State, Action: store.Replaced, Source: current.Source, Terms: replace(current.Terms), Comment: current.Comment, Proposed: current.Proposed,
		}
		switch r.State {
		case catalog.Approved:
			r.State = catalog.Unstated
		case catalog.SentBack:
			r.State = catalog.Translated
		}
		if current.ID != args.Versions[e.Code] || r.Terms == nil || advance(store.User{Name: a.Author, Role: args.Role}, p, current, r) != nil {
			result.Warnings = append(result.Warnings, fmt.Sprintf("%s (%s) is left: it has changed since the preview, or would be empty", e.Text, e.Code))
			return nil, nil //nolint:nilerr // it is reported
		}
		r.Bulk = current.Bulk && r.State == catalog.Approved
		count++
		return r, nil
	})
	result.Message = fmt.Sprintf("Replaced %q with %q in %d translations into %s.", args.Find, args.With, count, p.Language)
	result.Then = func(ctx context.Context) error { return w.retrain(ctx, p) }
	return result, err
}
