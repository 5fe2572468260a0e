package phrasal

import (
	"slices"
	"strings"
	"unicode/utf8"

	"medtolk/math32"
	"medtolk/terms/corpus"
	"medtolk/terms/morph"
	"medtolk/terms/smt"
	"medtolk/text/fuzzy"
)

// A Proof is what seems wrong in a person's translation. People paraphrase and know words that the corpus lacks, so it takes far
// more to fault them than to doubt a draft.
type Proof struct {
	Untranslated   []string
	Misspelled     [][2]string // as written, and as it may have been meant
	Dropped, Added []string    // well-known words, of which the second seem to stand for the first
}

// Proofread reads a translation of the input. Uses says how often the translator has written a word elsewhere in the same work.
func (a *Analysis) Proofread(translation string, uses func(key string) int) (p Proof) {
	target := a.translator.Corpus.Target.Parts(translation)
	account := a.Account(target)
	for _, w := range corpus.Split(translation) {
		if at := slices.IndexFunc(a.Words, func(s corpus.Word) bool { return s.Key == w.Key }); at >= 0 {
			if a.isLeftOver(at, target) {
				p.Untranslated = append(p.Untranslated, w.Text())
			}
		} else if meant := a.slipFor(w, uses); meant != "" {
			p.Misspelled = append(p.Misspelled, [2]string{w.Text(), meant})
		}
	}
	const leastDoubt, leastJointDoubt = 2, 6
	l := a.translator.Lexicon
	var sourceDoubt, targetDoubt float32
	for i, w := range a.Words {
		if doubt := wordDoubt(w, account.Source[i], l.Source.Seen(a.Source[i]), l.Novelty(a.Source[i])); doubt > 0 {
			sourceDoubt, p.Dropped = sourceDoubt+doubt, append(p.Dropped, w.Text())
		}
	}
	for j, w := range target {
		key := a.translator.Corpus.Target.ID(w.Key)
		if doubt := wordDoubt(w, account.Target[j], l.Target.Seen(key), l.Target.Spare(key)); doubt > 0 {
			targetDoubt, p.Added = targetDoubt+doubt, append(p.Added, w.Text())
		}
	}
	if min(sourceDoubt, targetDoubt) < leastDoubt || sourceDoubt+targetDoubt < leastJointDoubt {
		p.Dropped, p.Added = nil, nil
	}
	return p
}

// wordDoubt is the surprise that a word has no partner, given how often it was seen and the chance that it takes a new one.
func wordDoubt(w corpus.Word, level, seen, freedom float32) float32 {
	const fewest, explained = 3, 0.004
	if level >= explained+freedom*freedom || seen < fewest || !morph.IsWord(w.Key) || IsSlight(w) {
		return 0
	}
	return -math32.Log(min(1, freedom+1/(seen+1)))
}

// isLeftOver reports whether a source word, which the translation has too, should have been translated.
func (a *Analysis) isLeftOver(at int, target []corpus.Word) bool {
	t, w := a.translator, a.Words[at]
	asTarget := t.Lexicon.Target.Seen(t.Corpus.Target.ID(w.Key))
	if !morph.IsWord(w.Key) || utf8.RuneCountInString(w.Key) < 2 || a.trusted[at] || t.Style.KeepsItsCase(a.Words, at) {
		return false
	}
	// It may be a gloss beside its translation.
	if slices.ContainsFunc(target, func(other corpus.Word) bool { return other.Key != w.Key && a.fitsOf(other.Key)[at] > 0.3 }) {
		return false
	}
	// Several words in a row that stay as they are may be a Latin name.
	fewest, inName := float32(8), slices.ContainsFunc(a.Words[max(0, at-1):min(len(a.Words), at+2)], func(beside corpus.Word) bool {
		return beside != w && slices.ContainsFunc(target, func(other corpus.Word) bool { return other.Key == beside.Key })
	})
	if inName {
		fewest = 40
	}
	if seen := t.Lexicon.Source.Seen(a.Source[at]); seen+asTarget > 0 || inName || w.Form != w.Key {
		return seen >= fewest && asTarget <= seen/200 && !slices.ContainsFunc(a.senses[at], func(s sense) bool { return strings.HasPrefix(s.word, w.Key) })
	}
	spelled := slices.DeleteFunc(slices.Clone(a.Offers), func(o smt.Offer) bool { return o.Start != at || o.Evidence[smt.Respelled] == 0 })
	return len(spelled) > 0 && len(w.Key) > 5 && !slices.ContainsFunc(spelled, func(o smt.Offer) bool { return strings.EqualFold(corpus.Join(o.Forms), w.Key) })
}

// slipFor returns the known translation of a source word that a new word is nearly, but is no form of.
func (a *Analysis) slipFor(w corpus.Word, uses func(key string) int) string {
	const shortest, fewest = 6, 4
	t, length := a.translator, utf8.RuneCountInString(w.Key)
	if length < shortest || !morph.IsWord(w.Key) || uses(w.Key) > 2 || !slices.ContainsFunc(t.Corpus.Target.Parts(w.Key), t.IsNew) {
		return ""
	}
	meant := ""
	for i, key := range a.Source {
		for _, known := range t.Lexicon.Translations(key) {
			word := t.Corpus.Target.Keys.At(known.Key)
			if t.guesser.Inflects(word, w.Key) {
				return ""
			}
			edits := fuzzy.Distance(word, w.Key)
			isNear := edits == 1 || edits == 2 && length > shortest && (morph.Akin(word, w.Key) || sameLetters(word, w.Key))
			if meant == "" && isNear && known.Links >= fewest && !corpus.IsModifier(word) && word != a.Words[i].Key {
				meant = t.Corpus.Target.FormOf(word)
			}
		}
	}
	return strings.Clone(meant)
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}
