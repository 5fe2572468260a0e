package xliff

import (
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

// A state is all that XLIFF 1 says of a unit's review.
type state struct {
	name, qualifier, approved string
	locked                    bool     // translate="no"
	levels                    []string // Trados' confirmation level of each segment
}

var approvedState = state{name: "final", approved: "yes"}

// stateOf never gives approved="no" or a qualifier: a tool that moves only the state on would leave them standing.
func stateOf(pair format.Pair) state {
	switch status := pair.Translation.Status; {
	case status.Declines() && pair.Translation.Text == "":
		return state{locked: true}
	case status.Declines():
		return state{name: "needs-review-translation", locked: true}
	case status == catalog.SentBack:
		return state{name: "needs-translation"}
	case pair.Outdated():
	case status == catalog.Unstated:
		return state{}
	case status == catalog.Translated:
		return state{name: "translated"}
	case status == catalog.Approved:
		return approvedState
	}
	return state{name: "needs-review-translation"}
}

func (s state) String() string {
	words := []string{s.name, s.qualifier, s.approved}
	if s.locked {
		words = append(words, "locked")
	}
	if len(s.levels) > 0 {
		words = append(words, "trados")
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// status reads the state. Attributes that disagree approve nothing, unless the state that we wrote
// shows which of them a tool has changed since.
func (s state) status(written string) catalog.Status {
	if len(s.levels) > 0 {
		var statuses []catalog.Status
		for _, level := range s.levels {
			statuses = append(statuses, format.TradosStatus(level))
		}
		return least(statuses)
	}
	final := s.name == "final" || s.name == "signed-off"
	done := s.name == "" || s.name == "translated" || s.name == written
	suggested := slices.Contains([]string{"mt-suggestion", "leveraged-mt", "tm-suggestion", "fuzzy-match"}, s.qualifier)
	revoked := s.approved == "no" || written == approvedState.String() && s.name != "signed-off" && s.String() != written
	switch {
	case strings.HasPrefix(s.qualifier, "rejected-"):
		return catalog.SentBack
	case !revoked && (final || s.approved == "yes" && done && !suggested):
		return catalog.Approved
	case suggested:
		return catalog.Draft
	case final || s.name == "translated":
		return catalog.Translated
	case s.name == "" && s.qualifier == "" && s.approved != "no":
		return catalog.Unstated
	}
	return catalog.Draft
}

// segmentStatus reads a state of XLIFF 2.
func segmentStatus(name string) catalog.Status {
	switch name {
	case "":
		return catalog.Unstated
	case "translated", "reviewed":
		return catalog.Translated
	case "final":
		return catalog.Approved
	}
	return catalog.Draft
}

// least gives a unit the status of its segment that is furthest from approval.
func least(statuses []catalog.Status) catalog.Status {
	for _, status := range []catalog.Status{catalog.SentBack, catalog.Draft, catalog.Unstated, catalog.Translated} {
		if !slices.Contains(statuses, status) {
			continue
		}
		if status == catalog.Unstated && slices.Max(statuses) != catalog.Unstated {
			return catalog.Draft // the file does record reviews, and this segment had none
		}
		return status
	}
	return catalog.Approved
}
