package morph

import (
	"slices"
	"strings"

	"medtolk/math32"
	"medtolk/modelfile"
	"medtolk/parallel"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
)

// A Guesser translates single words in ways that its corpus does not hold. Its methods may be called from several goroutines.
type Guesser struct {
	Analogies
	Speller
	Orthography
}

// Learn takes some rows of a corpus, and their lexicon.
func Learn(c *corpus.Corpus, links []align.Links, l *lexicon.Lexicon, rows []corpus.Row) *Guesser {
	g := &Guesser{}
	parallel.Do(func() { g.Analogies, g.Orthography = *learnAnalogies(c, l), *learnOrthography(&c.Target, l) }, func() { g.Speller = *learnSpeller(wordPairs(c, links, rows)) })
	return g
}

// wordPairs lists the source words with what they became, where that is written as one word.
func wordPairs(c *corpus.Corpus, links []align.Links, rows []corpus.Row) (pairs [][2]string) {
	const shortest, most = 4, 30_000
	seen := map[[2]string]bool{}
	for _, row := range rows {
		for source, target := range links[row.Index].Groups() {
			word := c.Source.Keys.At(c.Source.Term(row.Index)[source.Start])
			target.Start += c.Target.Span(row.Index).Start
			if source.Length > 1 || len(word) < shortest || !c.Target.IsWhole(target) || len(pairs) == most {
				continue
			}
			pair := [2]string{word, strings.ToLower(corpus.Join(c.Target.AppendForms(nil, target)))}
			if n, m := letters(word), letters(pair[1]); !seen[pair] && IsWord(word) && IsWord(pair[1]) && m < 2*n && n < 4*m {
				seen[pair], pairs = true, append(pairs, pair)
			}
		}
	}
	return pairs
}

// Join translates a word by its parts, of which the last is a known word: "chorio" and "retinal".
func (g *Guesser) Join(word string) (guesses []Guess) {
	const shortestHead, mostCuts = 4, 2
	cuts := 0
	for cut := range word {
		first, last := word[:cut], word[cut:]
		if letters(first) < 2 || letters(last) < shortestHead {
			continue
		}
		heads := slices.DeleteFunc(g.known(g.corpus.Source.ID(last), 3), func(head Guess) bool { return corpus.IsModifier(head.Word) })
		if len(heads) == 0 {
			continue
		}
		for _, form := range g.Forms(last, heads[0].Word) {
			heads = append(heads, Guess{form.Word, form.Score + heads[0].Score})
		}
		openings := g.openings(first)
		for _, opening := range openings {
			for _, head := range heads {
				guesses = addGuess(guesses, Guess{corpus.Bare(opening.Word) + head.Word, opening.Score + head.Score}, mostGuesses)
			}
		}
		if cuts += min(1, len(openings)); cuts == mostCuts {
			break
		}
	}
	return guesses
}

// openings translates the first part of a word: as the word that it is, or respelled if it opens other words too.
func (g *Guesser) openings(part string) (guesses []Guess) {
	known := g.known(g.corpus.Source.ID(part), 2)
	if letters(part) < shortestPart || !g.corpus.Target.Compounding {
		known = known[:0]
	}
	for _, k := range known {
		if corpus.IsModifier(k.Word) {
			guesses = append(guesses, k)
			continue
		}
		for _, form := range g.Forms(part, k.Word) {
			if corpus.IsModifier(form.Word) {
				guesses = append(guesses, Guess{form.Word, form.Score + k.Score})
			}
		}
	}
	others := float32(0)
	for _, other := range g.startingWith(part) {
		if rest := other[len(part):]; len(rest) > 3 && g.lexicon.Source.Seen(g.corpus.Source.ID(rest)) > 0 {
			others++
		}
	}
	if int(others) > 2*(4-letters(part)) {
		spelled, _ := g.Spell(part, true)
		for _, s := range spelled[:min(len(spelled), 2)] {
			guesses = append(guesses, Guess{s.Word, s.Score + math32.Log((others+0.3)/(others+2))})
		}
	}
	return guesses
}

// Bind stores the guesser in a model file, or maps it from one.
func (g *Guesser) Bind(a *modelfile.Archive, c *corpus.Corpus, l *lexicon.Lexicon) {
	g.Analogies.bind(a, c, l)
	g.Speller.bind(a)
	g.Orthography.bind(a)
}
