package catalog

import "strings"

// Status is a translation's review state.
type Status string

// The review states. Unstated is a row of a file that records none.
const (
	Unstated      Status = ""
	Draft         Status = "draft"
	Translated    Status = "translated" // a person's work that awaits approval
	Approved      Status = "approved"
	SentBack      Status = "sent back"
	AskExpert     Status = "ask an expert"
	NotApplicable Status = "not applicable"
	KeepSource    Status = "keep source" // readers get the source language's term
)

// ParseStatus reads a review state. Whatever it does not know is a draft.
func ParseStatus(s string) Status {
	switch status := Status(strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToLower(strings.TrimSpace(s)))); status {
	case Unstated, Translated, SentBack, AskExpert, NotApplicable, KeepSource:
		return status
	case "keep english":
		return KeepSource
	case "approved", "accepted", "active", "final", "official", "published":
		return Approved
	}
	return Draft
}

// Teaches reports whether a model may learn from a translation in this state.
func (s Status) Teaches() bool { return s == Approved || s == Unstated }

// Declines reports whether the state is a decision not to translate.
func (s Status) Declines() bool { return s == NotApplicable || s == KeepSource }
