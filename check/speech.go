package check

import (
	"slices"
	"strings"

	"medtolk/text"
)

// Speech is a turn as words and the pauses after them, so that it can be cut and written out again.
type Speech []spoken

type spoken struct {
	lower   string
	written string // with its space, and with the marks that are no pause: " est-"
	pause   string
}

const pauseMarks, sentenceEnds = ",;:.!?…", ";.!?"

// Hear splits normalised text.
func Hear(said string) (s Speech) {
	tokens, waiting := text.Tokenize(said), ""
	for i, t := range tokens {
		written, last := t.Text, len(s)-1
		if !t.Glued {
			written = " " + written
		}
		withinWord := t.Glued && i+1 < len(tokens) && tokens[i+1].Glued && text.IsDigit(tokens[i+1].Text[0]) // "10:30"
		switch {
		case !t.Mark || text.IsSymbol(t.Text):
			s, waiting = append(s, spoken{lower: t.Lower, written: waiting + written}), ""
		case last >= 0 && strings.Contains(pauseMarks, t.Text) && !withinWord:
			s[last].pause, waiting = s[last].pause+waiting+written, ""
		case last >= 0 && t.Glued && waiting == "" && s[last].pause == "":
			s[last].written += written
		case t.Text != ",":
			waiting += written
		}
	}
	return s
}

func (s Speech) String() string {
	var b strings.Builder
	for _, w := range s {
		b.WriteString(w.written + w.pause)
	}
	return strings.Trim(b.String(), " ,")
}

// PausesAt reports whether a mark, the start or the end comes right before a word.
func (s Speech) PausesAt(at int) bool { return at == 0 || at == len(s) || s[at-1].pause != "" }

// StopsAt reports whether a sentence starts at a word. Dots that trail off end none.
func (s Speech) StopsAt(at int) bool {
	return at == 0 || strings.ContainsAny(strings.ReplaceAll(s[at-1].pause, "...", ""), sentenceEnds)
}

// PartsAt reports whether a word stands apart from the one before, as "vous" does not in "avez-vous".
func (s Speech) PartsAt(at int) bool { return s.PausesAt(at) || s[at].written[0] == ' ' }

// Smooth drops hesitations, stutters ("do you, do you have") and restarts ("are you, do you have").
func (l *WordList) Smooth(s Speech) Speech {
	s = l.drop(s, func(s Speech, at int) int { return l.CueAt(s, at, hesitation) })
	return l.drop(s, func(s Speech, at int) int {
		for n := 1; at+2*n <= len(s) && !s.StopsAt(at+n); n++ {
			repeats := slices.EqualFunc(s[at:at+n], s[at+n:at+2*n], func(a, b spoken) bool { return a.lower == b.lower })
			if repeats && (s.PausesAt(at+n) || l.CueAt(s, at, doubled) == 0) {
				return n
			}
		}
		if n := l.CueAt(s, at, QuestionOpener); s.PausesAt(at) && s.PausesAt(at+n) && !s.StopsAt(at+n) && l.CueAt(s, at+n, QuestionOpener, QuestionWord) > 0 {
			return n
		}
		return 0
	})
}

// Trim drops lead-ins from the start of each sentence, and tags from the end of each clause.
func (l *WordList) Trim(s Speech) Speech { return l.trim(s, []Cue{leadIn}, []Cue{tag}) }

// TrimFollowUp also drops what marks a follow-up: "what about", "as well".
func (l *WordList) TrimFollowUp(s Speech) Speech {
	return l.trim(s, []Cue{leadIn, FollowUp}, []Cue{tag, FollowUp})
}

func (l *WordList) trim(s Speech, first, last []Cue) Speech {
	return l.drop(s, func(s Speech, at int) int {
		if s.StopsAt(at) {
			return l.CueAt(s, at, first...)
		}
		if n := l.CueAt(s, at, last...); s.PausesAt(at + n) {
			return n
		}
		return 0
	})
}

// longestTag is how many words back a drop can uncover another.
const longestTag = 8

// drop removes the runs of words that find gives the length of, but none that would change a negation, side,
// number or unit. Speech that is nothing but such runs stays as it is.
func (l *WordList) drop(whole Speech, find func(s Speech, at int) int) Speech {
	s := whole
	for at := 0; at < len(s); at++ {
		n := find(s, at)
		if n == 0 || !s.PartsAt(at) || !s.PartsAt(at+n) {
			continue
		}
		rest := slices.Concat(s[:at], s[at+n:])
		if len(rest) == 0 {
			return whole
		}
		if !s.StopsAt(at) && (s.StopsAt(at+n) || !s.PausesAt(at)) { // "you smoke, is that right?" still asks
			rest[at-1].pause = s[at+n-1].pause
		}
		if !Differ(Compare(l.Facts(s.String()), l.Facts(rest.String()))) {
			s, at = rest, max(at-longestTag, 0)-1 // what stood before may now be at an end
		}
	}
	return s
}
