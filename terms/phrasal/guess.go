package phrasal

import (
	"slices"
	"sync"
	"unicode/utf8"

	"medtolk/math32"
	"medtolk/terms/corpus"
	"medtolk/terms/morph"
	"medtolk/terms/smt"
)

// Each kind of guess is made for words that were seen fewer times than this.
const (
	inflectBelow = 200
	analogyBelow = 10
	respellBelow = 4
	joinBelow    = 3
)

// A guessCache spares the work for the words that recur, which most do.
type guessCache struct {
	sync.RWMutex
	offers map[string][]smt.Offer
}

const mostCached = 50_000

func (t *Translator) guess(key string) []smt.Offer {
	t.guesses.RLock()
	offers, ok := t.guesses.offers[key]
	t.guesses.RUnlock()
	if ok {
		return offers
	}
	offers = t.makeGuesses(key)
	t.guesses.Lock()
	defer t.guesses.Unlock()
	if len(t.guesses.offers)%mostCached == 0 {
		t.guesses.offers = map[string][]smt.Offer{}
	}
	t.guesses.offers[key] = offers
	return offers
}

func (t *Translator) makeGuesses(key string) (offers []smt.Offer) {
	seen, letters := t.Lexicon.Source.Seen(t.Corpus.Source.ID(key)), utf8.RuneCountInString(key)
	if seen >= inflectBelow || letters < 3 || !morph.IsWord(key) {
		return nil
	}
	offer := func(guesses []morph.Guess, evidence smt.Evidence, base float32) {
		for _, g := range guesses {
			evidence[smt.GuessScore], evidence[smt.Needless] = base+g.Score, math32.Log(1+seen)
			forms := corpus.Keys(t.Corpus.Target.Parts(corpus.Bare(g.Word)))
			if last := len(forms) - 1; corpus.IsModifier(g.Word) {
				forms[last] = corpus.Modifier(forms[last])
			}
			evidence[smt.Strange] = t.strangeness(forms)
			for i := range forms {
				forms[i] = t.Corpus.Target.FormOf(forms[i])
			}
			offers = append(offers, smt.Offer{Forms: forms, Evidence: evidence})
		}
	}
	byRelatives, forms := t.guesser.Translate(key)
	if offer(forms, smt.Evidence{smt.Inflected: 1}, 0); seen < analogyBelow {
		offer(byRelatives, smt.Evidence{smt.Analogous: 1}, 0)
	}
	if seen < respellBelow && letters > 3 {
		if spelled, typical := t.guesser.Spell(key, false); len(spelled) > 0 {
			const usual = -1.8
			offer(spelled, smt.Evidence{smt.Respelled: 1, smt.Typical: typical - usual}, 0)
			offer(t.guesser.Forms(key, spelled[0].Word), smt.Evidence{smt.Respelled: 1, smt.Inflected: 1, smt.Typical: typical - usual}, spelled[0].Score)
		}
	}
	if seen < joinBelow {
		offer(t.guesser.Join(key), smt.Evidence{smt.Joined: 1}, 0)
	}
	return offers
}

func (t *Translator) strangeness(keys []string) (sum float32) {
	for _, key := range keys {
		if t.Guessing && morph.IsWord(key) && t.IsNew(corpus.Word{Key: key}) {
			sum += t.guesser.Strangeness(key)
		}
	}
	return sum
}

// Strangeness is that of a new word's spelling, unless the source has the very word.
func (t *Translator) Strangeness(w corpus.Word, source []corpus.Word) float32 {
	if slices.ContainsFunc(source, func(s corpus.Word) bool { return s.Key == w.Key }) {
		return 0
	}
	return t.strangeness([]string{w.Key})
}
