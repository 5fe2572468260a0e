package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Marks say how a core sentence is used in a consultation.
type Marks struct {
	Answer   Answer
	OptionOf []string // the lists that hold the entry, which makes it one of the patient's words
	Urgent   bool
	Key      bool // a site should review it first
}

// Add takes in the marks that the same sentence has in another place. Two answers are an error.
func (m *Marks) Add(other Marks) error {
	if m.Answer.Kind != "" && other.Answer.Kind != "" && m.Answer != other.Answer {
		return fmt.Errorf("is answered both by %q and by %q", m.Answer, other.Answer)
	}
	m.Answer, m.Urgent, m.Key = cmp.Or(m.Answer, other.Answer), m.Urgent || other.Urgent, m.Key || other.Key
	if len(other.OptionOf) > 0 {
		m.OptionOf = slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.OptionOf, other.OptionOf))))
	}
	return nil
}

// An Answer is how a patient replies without speech. Its zero value is for a sentence that asks nothing.
type Answer struct {
	Kind AnswerKind
	List string // of a pick-list's options, or of a number's units
}

// AnswerKind tells answers apart.
type AnswerKind string

// The kinds of answer.
const (
	YesNo     AnswerKind = "yes/no"
	Number    AnswerKind = "number"
	Date      AnswerKind = "date"
	Duration  AnswerKind = "duration"
	PainScale AnswerKind = "pain scale"
	BodyMap   AnswerKind = "body map"
	PickList  AnswerKind = "pick-list"
)

// The lists of the patient's words that belong to no answer.
const (
	AlwaysList = "always" // beside every sentence: "I don't understand"
	ScreenList = "screen" // the page's own buttons and messages
)

func nameWords(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" \u00a0/-_:", r) })
}

// ParseAnswer reads a kind, and after it the name of a list: "yes/no", "Pain scale", "pick-list: allergies".
func ParseAnswer(s string) (Answer, error) {
	words := nameWords(s)
	if len(words) == 0 {
		return Answer{}, nil
	}
	for _, kind := range []AnswerKind{YesNo, Number, Date, Duration, PainScale, BodyMap, PickList} {
		name := nameWords(string(kind))
		if len(words) < len(name) || !slices.Equal(words[:len(name)], name) {
			continue
		}
		if list := strings.Join(words[len(name):], " "); kind == Number || (list != "") == (kind == PickList) {
			return Answer{kind, list}, nil
		}
	}
	return Answer{}, fmt.Errorf("%.40q is no answer: write yes/no, number, date, duration, pain scale, body map, or pick-list and the list's name", s)
}

// ParseLists reads names of lists, with commas between them. Letter case and joining marks make no difference.
func ParseLists(s string) (lists []string) {
	for name := range strings.SplitSeq(s, ",") {
		if words := nameWords(name); len(words) > 0 {
			lists = append(lists, strings.Join(words, " "))
		}
	}
	return lists
}

func (a Answer) String() string { return strings.TrimSpace(string(a.Kind) + " " + a.List) }

// MarshalText writes an answer as authors do.
func (a Answer) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText is ParseAnswer.
func (a *Answer) UnmarshalText(written []byte) (err error) {
	*a, err = ParseAnswer(string(written))
	return err
}

// Lists names the options that the patient is offered: the answer's own list, and the one named after its kind.
func (a Answer) Lists() []string { return ParseLists(a.List + "," + string(a.Kind)) }
