package phrasal

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/math32"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/morph"
	"medtolk/terms/smt"
)

// A sense is a target word that a source word may become, and how sure that is.
type sense struct {
	word string
	fit  float32
}

func (a *Analysis) findSenses() {
	const mostSenses = 30
	if a.senses != nil {
		return
	}
	l, target := a.translator.Lexicon, &a.translator.Corpus.Target
	a.senses, a.fits, a.trusted = make([][]sense, len(a.Words)), map[string][]float32{}, make([]bool, len(a.Words))
	for i, key := range a.Source {
		a.spellings = append(a.spellings, align.SpellingOf(a.Words[i].Key))
		translations := l.Translations(key)
		for _, t := range translations[:min(len(translations), mostSenses)] {
			forward, backward := t.Links/(l.Source.Seen(key)+0.5), t.Links/(l.Target.Seen(t.Key)+0.5)
			// Either word may be the rare one; but a rare word is linked by chance to the frequent ones around it.
			fit := max(forward, backward) * float32(math.Pow(float64(min(forward, backward)/max(forward, backward)), 0.3))
			a.senses[i] = append(a.senses[i], sense{corpus.Bare(target.Keys.At(t.Key)), min(1, fit)})
		}
	}
	for _, o := range a.Offers {
		if e := &o.Evidence; e[smt.Analogous]+e[smt.Respelled]+e[smt.Joined] > 0 {
			a.addSenses(o.Start, o.End, o.Forms, 0.5*math32.Exp(e[smt.GuessScore]/2))
		}
	}
}

func (a *Analysis) addSenses(start, end int, forms []string, fit float32) {
	for i := start; i < end; i++ {
		for _, form := range forms {
			a.senses[i] = append(a.senses[i], sense{strings.ToLower(corpus.Bare(form)), fit})
		}
	}
	clear(a.fits)
}

// trust takes a person's word that some source words are translated so.
func (a *Analysis) trust(start, end int, forms []string) {
	a.findSenses()
	a.addSenses(start, end, forms, 0.8)
	for i := start; i < end; i++ {
		a.trusted[i] = true
	}
}

// fitsOf says how well a target word translates each source word, from 0 to 1.
func (a *Analysis) fitsOf(key string) []float32 {
	a.findSenses()
	fits, ok := a.fits[key]
	if ok {
		return fits
	}
	const shortestPart = 4
	word, spelling := corpus.Bare(key), align.SpellingOf(key)
	isRare := a.translator.Lexicon.Target.Seen(a.translator.Corpus.Target.ID(key)) < 2
	fits = make([]float32, len(a.Words))
	for i, senses := range a.senses {
		var sum, part float32
		for _, s := range senses {
			switch {
			case s.word == word:
				sum += s.fit
			case morph.Akin(s.word, word):
				sum += 0.6 * s.fit
			case isRare && len(s.word) >= shortestPart && strings.Contains(word, s.word):
				part = max(part, 0.4*s.fit)
			}
		}
		fits[i] = min(1, max(sum, part, 0.5*spelling.Likeness(a.spellings[i])))
	}
	a.fits[key] = fits
	return fits
}

// An Account says how well each word of a source and of its translation is explained by the other, from 0 to 1.
type Account struct{ Source, Target []float32 }

// Account weighs a translation. A word that often stands for nothing, as articles and marks do, needs little explaining. A word
// that has a far better partner explains little else.
func (a *Analysis) Account(target []corpus.Word) Account {
	l := a.translator.Lexicon
	account := Account{make([]float32, len(a.Words)), make([]float32, len(target))}
	for _, w := range target {
		for i, fit := range a.fitsOf(w.Key) {
			account.Source[i] = max(account.Source[i], fit)
		}
	}
	for j, w := range target {
		key := a.translator.Corpus.Target.ID(w.Key)
		account.Target[j] = spare(w, l.Target.Spare(key), l.Target.Share(key))
		for i, fit := range a.fitsOf(w.Key) {
			if fit > 0 {
				account.Target[j] = max(account.Target[j], fit*min(1, 2*fit/account.Source[i]))
			}
		}
	}
	for i, key := range a.Source {
		account.Source[i] = max(account.Source[i], spare(a.Words[i], l.Source.Spare(key), l.Source.Share(key)))
	}
	return account
}

// Unexplained is the level of an Account below which a word is not accounted for.
const Unexplained = 0.04

// IsSlight reports whether a word is as short as articles and particles are. A Chinese character has a meaning of its own.
func IsSlight(w corpus.Word) bool {
	return utf8.RuneCountInString(w.Text()) <= 3 && !strings.ContainsFunc(w.Key, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Katakana) })
}

// isFunctionWord takes the word's share of all words. A mark counts as one.
func isFunctionWord(w corpus.Word, share float32) bool {
	const frequent = 0.002
	return w.Mark || share > frequent && IsSlight(w)
}

func spare(w corpus.Word, unlinked, share float32) float32 {
	if isFunctionWord(w, share) {
		return max(unlinked, 2*Unexplained)
	}
	return unlinked * unlinked
}

// runs returns the start and the length of each run of places that are wanted.
func runs(n int, wanted func(int) bool) (found [][2]int) {
	for i := range n {
		if last := len(found) - 1; wanted(i) && last >= 0 && found[last][0]+found[last][1] == i {
			found[last][1]++
		} else if wanted(i) {
			found = append(found, [2]int{i, 1})
		}
	}
	return found
}

// Unaccounted returns the words of the source that a translation seems to drop, and those that it seems to add.
func (a *Analysis) Unaccounted(target []corpus.Word, account Account) (dropped, added []string) {
	list := func(words []corpus.Word, levels []float32) (found []string) {
		for _, run := range runs(len(words), func(i int) bool { return levels[i] < Unexplained && morph.IsWord(words[i].Key) }) {
			found = append(found, corpus.Join(corpus.Forms(words[run[0]:run[0]+run[1]])))
		}
		return found
	}
	return list(a.Words, account.Source), list(target, account.Target)
}

// Unseen returns the source words that no training pair has: those that a translation leaves as they are, and the others.
func (a *Analysis) Unseen(target []corpus.Word) (copied, others []string) {
	a.findSenses()
	for i, w := range a.Words {
		switch {
		case a.translator.Knows(w) || !morph.IsWord(w.Key) || a.trusted[i] || slices.Contains(copied, w.Text()) || slices.Contains(others, w.Text()):
		case slices.ContainsFunc(target, func(t corpus.Word) bool { return t.Key == w.Key }):
			copied = append(copied, w.Text())
		default:
			others = append(others, w.Text())
		}
	}
	return copied, others
}

// IsNew reports whether no training pair has a target word.
func (t *Translator) IsNew(w corpus.Word) bool {
	return t.Lexicon.Target.Seen(t.Corpus.Target.ID(w.Key)) == 0
}

// Knows reports whether a training pair has a source word.
func (t *Translator) Knows(w corpus.Word) bool {
	return t.Lexicon.Source.Seen(t.Corpus.Source.ID(t.Corpus.Source.Key(w))) > 0
}

// IsBeside reports whether a translation is of something else: the source has well-known words, and it has none of them.
func (t *Translator) IsBeside(source, target []corpus.Word) bool {
	const wellKnown = 3
	a, known := t.read(source), 0
	for i, level := range a.Account(target).Source {
		if w := source[i]; !w.Mark && !IsSlight(w) && level >= Unexplained {
			return false
		} else if !IsSlight(w) && t.Lexicon.Source.Seen(a.Source[i]) >= wellKnown {
			known++
		}
	}
	return known > 0
}

// Precedes reports whether a source word is translated before a place in the target, and not from there on.
func (a *Analysis) Precedes(word int, target []corpus.Word, place int) bool {
	const sure = 0.2
	fits := func(least float32) func(corpus.Word) bool {
		return func(w corpus.Word) bool { return a.fitsOf(w.Key)[word] >= least }
	}
	return slices.ContainsFunc(target[:place], fits(sure)) && !slices.ContainsFunc(target[place:], fits(Unexplained))
}
