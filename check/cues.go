package check

import (
	"slices"
	"strings"

	"medtolk/text"
)

// A Cue is a kind of phrase that shapes a spoken turn. It is named like its line of a word list.
type Cue string

// The cues. docs/word-lists.md describes them.
const (
	hesitation     Cue = "hesitation"
	leadIn         Cue = "lead-in"
	tag            Cue = "tag"
	doubled        Cue = "doubled"
	preposition    Cue = "preposition"
	QuestionOpener Cue = "question opener"
	QuestionWord   Cue = "question word"
	Subject        Cue = "subject"
	Coordinator    Cue = "coordinator"
	FollowUp       Cue = "follow-up"
	Pronoun        Cue = "pronoun"
	OtherSide      Cue = "other side"
	qualifier      Cue = "qualifier"
)

var cues = []Cue{hesitation, leadIn, tag, doubled, preposition, QuestionOpener, QuestionWord, Subject, Coordinator, FollowUp, Pronoun, OtherSide, qualifier}

type cuePhrase struct {
	cue                     Cue
	words                   []string
	afterPause, beforePause bool
}

func (l *WordList) addCues(cue Cue, items string) {
	for item := range strings.SplitSeq(items+"|"+text.StripAccents(items), "|") {
		p := cuePhrase{cue: cue}
		item, p.afterPause = strings.CutPrefix(strings.TrimSpace(item), ", ")
		item, p.beforePause = strings.CutSuffix(item, " $")
		for _, w := range Hear(item) {
			p.words = append(p.words, w.lower)
		}
		if len(p.words) > 0 {
			l.cues[p.words[0]] = append(l.cues[p.words[0]], p)
		}
	}
}

// CueAt returns the length of the longest phrase of the given kinds that starts at a word, or zero.
func (l *WordList) CueAt(s Speech, at int, kinds ...Cue) (length int) {
	if l == nil || at >= len(s) {
		return 0
	}
	for _, p := range l.cues[s[at].lower] {
		end := at + len(p.words)
		if slices.Contains(kinds, p.cue) && end <= len(s) && slices.EqualFunc(s[at:end], p.words, func(w spoken, word string) bool { return w.lower == word }) &&
			(!p.afterPause || s.PausesAt(at)) && (!p.beforePause || s.PausesAt(end) || l.CueAt(s, end, QuestionOpener) > 0) {
			length = max(length, len(p.words))
		}
	}
	return length
}

// HasCue reports whether a phrase of the given kinds is anywhere in the speech.
func (l *WordList) HasCue(s Speech, kinds ...Cue) bool {
	for at := range s {
		if l.CueAt(s, at, kinds...) > 0 {
			return true
		}
	}
	return false
}

// IsPreposition reports whether a word only ties a place or a time to its sentence, as "in" and "at" do.
func (l *WordList) IsPreposition(word string) bool {
	return l.CueAt(Speech{{lower: word}}, 0, preposition) > 0
}

// Qualifies reports whether a word can change a side, an amount or a time without naming one, as "both" and "double" do.
func (l *WordList) Qualifies(word string) bool {
	return l.CueAt(Speech{{lower: word}}, 0, qualifier) > 0
}

// Opposite returns a word for the side that a text does not name. It is empty unless the text names just left or just right.
func (l *WordList) Opposite(s string) string {
	if l == nil {
		return ""
	}
	sides := strings.Join(sideValues(l.Facts(s).sides), " ")
	return l.sideWords[map[string]string{"left": "right", "right": "left"}[sides]]
}
