package format

import (
	"cmp"
	"net/url"

	"medtolk/catalog"
	"medtolk/text"
)

// TradosStatus reads a confirmation level, which Trados writes in both TMX and XLIFF.
func TradosStatus(level string) catalog.Status {
	switch level {
	case "ApprovedTranslation", "ApprovedSignOff":
		return catalog.Approved
	case "RejectedTranslation", "RejectedSignOff":
		return catalog.SentBack
	case "Translated":
		return catalog.Translated
	}
	return catalog.Draft
}

// A Unit is a translation unit of TMX or XLIFF, or a concept of TBX, in the languages that the file gives.
type Unit struct {
	Place        catalog.Place
	Name         string
	MayCount     bool // the name may be a mere counter
	Sources      []Source
	Translations []catalog.Translation // with the status that the format's own means give
	State        string                // those means, spelled as for Pair.Record
	Record       url.Values            // nil unless we wrote the unit
}

// A Source is a unit's text in a language that it might be read from.
type Source struct {
	Language catalog.Language
	catalog.Entry
}

// AddContext takes in what Pair.Context gave, and reports whether the kind is one of its own.
func (s *Source) AddContext(kind, value string) bool {
	switch kind {
	case "full-name":
		s.FullName = value
	case "definition":
		s.Definition = value
	case "synonym":
		s.Synonyms = append(s.Synonyms, value)
	default:
		return false
	}
	return true
}

// restore completes a translation from our record, as far as no other tool has overruled that.
func (u *Unit) restore(t *catalog.Translation) {
	if u.Record == nil {
		return
	}
	written, edited := catalog.ParseStatus(u.Record.Get("status")), u.Record.Get("check") != checksum(t.SourceText, t.Text)
	sameState := u.State == u.Record.Get("state")
	if !edited {
		t.Origin, t.Case = text.Tidy(u.Record.Get("origin")), catalog.Case(u.Record.Get("case"))
	}
	if !sameState && t.Status != catalog.Unstated {
		return
	}
	if !edited {
		t.SourceText = cmp.Or(text.Tidy(u.Record.Get("for")), t.SourceText)
	}
	switch {
	case !edited && (sameState || written != catalog.Approved):
		t.Status = written
	case written == catalog.Approved && t.Status.Teaches(): // the approval was of other words, or was taken off
		t.Status = catalog.Translated
	case written != catalog.Unstated:
		t.Status = cmp.Or(t.Status, catalog.Draft)
	}
}
