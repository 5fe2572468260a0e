package workbench

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/text"
)

// An Edit is what a person saves of one translation.
type Edit struct {
	Base     int64          `json:"base" doc:"The version of the translation that the edit started from; zero for none."`
	Source   string         `json:"source" doc:"The entry's text as it was shown."`
	Terms    []store.Term   `json:"terms" maxItems:"100"`
	State    catalog.Status `json:"state,omitempty" enum:"draft,translated,approved,sent back,ask an expert,not applicable,keep source" doc:"Absent for as far as this user may take it."`
	Comment  string         `json:"comment,omitempty" maxLength:"4096"`
	Proposed string         `json:"proposed,omitempty" maxLength:"4096" doc:"The machine's best draft, where that was offered."`
	Origin   string         `json:"origin,omitempty" maxLength:"200" doc:"Where the text came from, if it was picked and not typed."`
}

// Save stores an edit. If the entry has changed meanwhile, the edit goes to the history only, and the error is a conflict.
func (w *Workbench) Save(ctx context.Context, user store.User, p *store.Project, code string, edit Edit) (store.Item, error) {
	if err := w.checkRecordings(ctx, edit.Terms); err != nil {
		return store.Item{}, err
	}
	return w.revise(ctx, user, p, code, edit.Base, func(entry *store.Entry, current *store.Revision) (*store.Revision, error) {
		r := &store.Revision{State: edit.State, Action: store.Saved, Source: edit.Source, Terms: tidyTerms(edit.Terms), Comment: text.Tidy(edit.Comment), Origin: edit.Origin}
		if r.Proposed = current.Proposed; current.IsOpenToDrafts() {
			r.Proposed = cmp.Or(text.Tidy(edit.Proposed), current.Text)
		}
		if entry.Text != edit.Source || hasMovedOn(current, edit.Base) {
			r.State, r.Action = catalog.Draft, store.InConflict
			return r, nil
		}
		return r, advance(user, p, current, r)
	})
}

// hasMovedOn passes over a machine's new draft, which is nobody's work.
func hasMovedOn(current *store.Revision, base int64) bool {
	return current.ID != base && current.Action != store.Drafted
}

func (w *Workbench) revise(ctx context.Context, user store.User, p *store.Project, code string, base int64,
	decide func(*store.Entry, *store.Revision) (*store.Revision, error),
) (item store.Item, err error) {
	var conflict error
	var saved *store.Revision
	err = w.Store.Revise(ctx, p, code, user.Name, func(_ int, entry *store.Entry, current *store.Revision) (_ *store.Revision, err error) {
		if saved, err = decide(entry, current); err == nil && saved.Action == store.InConflict {
			if conflict = fault.Conflict.Errorf("the source text has changed meanwhile; your version is kept in the history"); hasMovedOn(current, base) {
				conflict = fault.Conflict.Errorf("%s has changed this entry meanwhile; your version is kept in the history", current.Author)
			}
		}
		item.Entry = *entry
		return saved, err
	})
	if err != nil {
		return store.Item{}, err
	}
	item.Translation = *saved
	return item, conflict
}

// advance settles a revision's state, and who has translated and approved it. Every way to approval but an admin's import leads through here.
func advance(user store.User, p *store.Project, current, r *store.Revision) error {
	if err := checkTerms(r); err != nil {
		return err
	}
	withdrawStaleRecordings(current, r)
	isUnchanged := r.Source == current.Source && sameTerms(r.Terms, current.Terms)
	if isUnchanged {
		r.Origin, r.Confidence = current.Origin, current.Confidence
	}
	if isUnchanged && current.State != catalog.Draft {
		r.Translator = current.Translator
	}
	if r.State == catalog.Unstated || r.State == catalog.Translated || r.State == catalog.Approved { // the first to stand for the words
		r.Translator = cmp.Or(r.Translator, user.Name)
	}
	isReviewer, wasApproved := user.Role.Covers(store.Reviewer), isUnchanged && current.State == catalog.Approved
	mayApprove := isReviewer && (p.Settings.SelfApproval || r.Translator != user.Name || wasApproved)
	switch {
	case r.State == catalog.Unstated && wasApproved && !isReviewer:
		r.State, r.Approver, r.Bulk = catalog.Approved, current.Approver, current.Bulk
	case r.State == catalog.Unstated && !mayApprove:
		r.State = catalog.Translated
	case (r.State == catalog.Approved || r.State == catalog.SentBack) && !isReviewer:
		return fault.Forbidden.Errorf("only a reviewer can approve a translation or send it back")
	case r.State == catalog.Approved && !mayApprove:
		return fault.Forbidden.Errorf("a second person must approve what you have translated, unless an admin allows otherwise for this project")
	case r.State == catalog.SentBack && r.Comment == "":
		return fault.Invalid.Errorf("say in a comment why it is sent back")
	case r.State == catalog.Unstated || r.State == catalog.Approved:
		r.State, r.Approver = catalog.Approved, user.Name
	case r.State.Declines() && isReviewer:
		r.Approver = user.Name
	}
	return nil
}

// tidyTerms drops the empty and the repeated ones, and puts the preferred term first.
func tidyTerms(terms []store.Term) (tidy []store.Term) {
	for _, t := range terms {
		if t.Text = text.Tidy(t.Text); t.Text != "" && !slices.ContainsFunc(tidy, func(o store.Term) bool { return sameWording(t, o) }) {
			tidy = append(tidy, t)
		}
	}
	slices.SortStableFunc(tidy, func(a, b store.Term) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Variant, b.Variant))
	})
	return tidy
}

func sameWording(a, b store.Term) bool {
	return a.Text == b.Text && a.Role == b.Role && a.Variant == b.Variant
}

func sameTerms(a, b []store.Term) bool {
	return slices.EqualFunc(a, b, func(a, b store.Term) bool {
		return sameWording(a, b) && a.Case == b.Case && a.Recording == b.Recording && maps.Equal(a.Acceptability, b.Acceptability)
	})
}

func checkTerms(r *store.Revision) error {
	for i := 1; i < len(r.Terms); i++ {
		if t, before := r.Terms[i], r.Terms[i-1]; t.Role != catalog.Synonym && t.Role == before.Role && t.Variant == before.Variant {
			return fault.Invalid.Errorf("%q and %q cannot both be the %s; make one a synonym", before.Text, t.Text, cmp.Or(string(t.Role), "preferred term"))
		}
	}
	if store.Preferred(r.Terms) == "" && !r.State.Declines() && r.State != catalog.AskExpert {
		return fault.Invalid.Errorf("the translation is empty")
	}
	return nil
}

// withdrawStaleRecordings leaves a recording only with the very words that it was made of.
func withdrawStaleRecordings(current, r *store.Revision) {
	for i, t := range r.Terms {
		if slices.ContainsFunc(current.Terms, func(old store.Term) bool { return old.Recording == t.Recording && old.Text != t.Text }) {
			r.Terms[i].Recording = 0
		}
	}
}

// Restore makes a version from the history the current one; zero leaves the entry untranslated.
// An approval comes back with it for a reviewer, and for whoever undoes their own last change.
func (w *Workbench) Restore(ctx context.Context, user store.User, p *store.Project, code string, version, base int64) (store.Item, error) {
	history, err := w.Store.History(ctx, p, code)
	if err != nil {
		return store.Item{}, err
	}
	var old store.Revision
	if at := slices.IndexFunc(history, func(r store.Revision) bool { return r.ID == version }); at >= 0 {
		old = history[at]
	} else if version != 0 {
		return store.Item{}, fault.NotFound.Errorf("the entry has no such version")
	}
	return w.revise(ctx, user, p, code, base, func(_ *store.Entry, current *store.Revision) (*store.Revision, error) {
		if hasMovedOn(current, base) {
			return nil, fault.Conflict.Errorf("%s has changed this entry meanwhile; open it again", current.Author)
		}
		isOwnUndo := current.Author == user.Name && current.Previous == version && current.Action != store.Undone
		if old.Approver != "" && (old.Action.IsSetAside() || !isOwnUndo && !user.Role.Covers(store.Reviewer)) {
			if old.Approver, old.Bulk = "", false; old.State == catalog.Approved {
				old.State = catalog.Translated
			}
		}
		if old.Action.IsSetAside() {
			old.Translator = user.Name
		}
		old.Action = store.Undone
		return &old, nil
	})
}
