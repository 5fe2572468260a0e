package corpus

import (
	"slices"
	"strings"
	"unicode/utf8"

	"medtolk/text"
)

// isCapitalized tells "Crohn" from "crohn", and from "A" and "DNA", whose capitals are no accident of position.
func isCapitalized(form string) bool {
	return text.StartsUpper(form) && !text.HasInnerCapital(form) && utf8.RuneCountInString(form) > 1 &&
		!strings.ContainsAny(form, "0123456789")
}

// Truecase gives each target word the case that it has inside a term, so that a capital that only opened a
// term does not travel with the word. Words keep a capital where they mostly have one: names, German nouns.
func (c *Corpus) Truecase() {
	target := &c.Target
	votes := target.capitalVotes()
	capitalsAreUsual := capitalsAreUsual(votes)
	qualifiers := target.wordsBeforeCapitals()
	sourceVotes := c.Source.capitalVotes()
	for term := range target.Len() {
		span := target.Span(term)
		forms := target.FormsAt(span)
		for i, key := range target.KeysAt(span) {
			form, vote := target.Forms.At(forms[i]), votes[key]
			opensWithLetter := i == 0 && len(form) == 1 && vote < 0 // the "A" of "A kind of"
			if !isCapitalized(form) && !opensWithLetter || vote > 0 {
				continue
			}
			if vote < 0 || i == 0 && (!capitalsAreUsual || qualifiers[key]) && !c.Source.hasNameLike(term, form, sourceVotes) {
				forms[i] = target.Forms.Add(target.Keys.At(key))
			}
		}
	}
}

// capitalVotes counts, for each key, how much more often it has a capital than not where it opens no term.
func (s *Side) capitalVotes() []int32 {
	votes := make([]int32, s.Keys.Len())
	for term := range s.Len() {
		span := s.Span(term)
		keys, forms := s.KeysAt(span), s.FormsAt(span)
		for i := 1; i < len(keys); i++ {
			switch form, before := s.Forms.At(forms[i]), s.Forms.At(forms[i-1]); {
			case before == glue+":" || before == glue+".": // a new start, as in "Malignant neoplasm: Tongue"
			case i == 1 && form != s.Keys.At(keys[1]) && before == s.Keys.At(keys[0]) && len(before) > 6: // or in "obsolete Neoplasm"
			case text.StartsUpper(form):
				votes[keys[i]]++
			case form == glue+"'s" && i == 1:
				votes[keys[0]]++
			default:
				votes[keys[i]]--
			}
		}
	}
	return votes
}

// wordsBeforeCapitals marks the keys that open a term right before a capital. Where nouns have capitals,
// those are the adjectives.
func (s *Side) wordsBeforeCapitals() []bool {
	marked := make([]bool, s.Keys.Len())
	for term := range s.Len() {
		if span := s.Span(term); span.Length > 1 && isCapitalized(s.Forms.At(s.FormsAt(span)[1])) {
			marked[s.KeyIDs[span.Start]] = true
		}
	}
	return marked
}

func capitalsAreUsual(votes []int32) bool {
	balance := 0
	for _, vote := range votes {
		balance += int(max(-2, min(3, vote)))
	}
	return balance > 0
}

// hasNameLike reports whether a source term holds a name that a target form starts with, as in "Crohns sjukdom".
func (s *Side) hasNameLike(term int, form string, votes []int32) bool {
	return slices.ContainsFunc(s.Term(term), func(key uint32) bool {
		return votes[key] > 0 && len(s.Keys.At(key)) > 2 && strings.HasPrefix(strings.ToLower(form), s.Keys.At(key))
	})
}

const capitalEnding = 3 // letters

// LearnForms settles what FormOf answers. It comes after the last change to the side's words.
func (s *Side) LearnForms() {
	counts := make([]uint32, s.Forms.Len())
	s.usual = make([]uint32, s.Keys.Len())
	for i, form := range s.FormIDs {
		counts[form]++
		s.usual[s.KeyIDs[i]] = form
	}
	for i, form := range s.FormIDs {
		if usual := &s.usual[s.KeyIDs[i]]; counts[form] > counts[*usual] {
			*usual = form
		}
	}
	votes, all := map[string]int{}, 0
	for key, form := range s.usual {
		vote := -1
		if isCapitalized(s.Forms.At(form)) {
			vote = 3
		}
		votes[text.LastLetters(s.Keys.At(uint32(key)), capitalEnding)] += min(1, vote)
		all += vote
	}
	for key := range uint32(s.Keys.Len()) {
		// Only where capitals are common are they a matter of grammar, and so of endings.
		if ending := text.LastLetters(s.Keys.At(key), capitalEnding); votes[ending] > 0 && all > 0 {
			s.capitals.Add(ending)
		}
	}
}

// FormOf gives a key its usual capitals, and a new word those of words that end like it.
func (s *Side) FormOf(key string) string {
	if id := s.ID(key); id != Unknown {
		return s.Forms.At(s.usual[id])
	}
	if _, ok := s.capitals.ID(text.LastLetters(key, capitalEnding)); ok {
		return text.Capitalize(key)
	}
	return key
}

// Inside returns a word without a capital that it may have only for opening a term.
func (s *Side) Inside(w Word) string {
	if lower := strings.ToLower(w.Form); isCapitalized(w.Form) {
		if _, known := s.Forms.ID(lower); known {
			return lower
		}
	}
	return w.Form
}
