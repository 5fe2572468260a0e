package morph

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"medtolk/math32"
	"medtolk/modelfile"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
	"medtolk/text"
	"medtolk/top"
	"medtolk/trie"
)

// Analogies translate a word by way of a known one with another ending: as "fracture" is to "fractures", so "fraktur" is to
// "frakturer". From a word to itself they give the other forms of its translation: "cutané" and "cutanées", "njure" and "njur‿".
//
// A context is a change of the source's ending and the last letters of the known translation. Each context counts
// the changes of the translation's ending that came with it, and longer contexts are interpolated with shorter ones.
type Analogies struct {
	corpus  *corpus.Corpus
	lexicon *lexicon.Lexicon
	sorted  []uint32 // the source words that have a translation, in alphabetical order

	contexts text.Vocabulary
	chances  []float32 // by context: how often it came up
	changes  text.Vocabulary
	starts   []uint32 // by context: where its rules start
	rules    []rule
}

type rule struct {
	change uint32
	count  float32
}

const (
	longestContext = 3
	mostKnown      = 4 // translations of one word to go from
	arrow          = ">"
)

// learnAnalogies compares the translations of all source words that are akin.
func learnAnalogies(c *corpus.Corpus, l *lexicon.Lexicon) *Analogies {
	a := &Analogies{corpus: c, lexicon: l}
	for key := range uint32(c.Source.Keys.Len()) {
		if IsWord(c.Source.Keys.At(key)) && len(a.known(key, 1)) > 0 {
			a.sorted = append(a.sorted, key)
		}
	}
	slices.SortFunc(a.sorted, func(x, y uint32) int { return strings.Compare(c.Source.Keys.At(x), c.Source.Keys.At(y)) })
	var seen trie.Trie
	var found [][]rule // by context
	var places []int   // by node of seen
	for _, key := range a.sorted {
		word, outcomes := c.Source.Keys.At(key), a.known(key, 2*mostKnown)
		for _, relative := range a.relatives(word) {
			if relative == key && l.Source.Seen(key) < 2 { // it has had no chance to show another form
				continue
			}
			for _, known := range a.known(relative, mostKnown) {
				for name := range contextsOf(c.Source.Keys.At(relative), word, known.Word) {
					context := a.contexts.Add(name)
					if int(context) == len(found) {
						found, a.chances = append(found, nil), append(a.chances, 0)
					}
					a.chances[context]++
					for _, outcome := range outcomes {
						if !Akin(known.Word, outcome.Word) || relative == key && known.Word == outcome.Word {
							continue
						}
						change := a.changes.Add(changeOf(known.Word, outcome.Word))
						node, added := seen.Add(context, change)
						if added {
							places, found[context] = append(places, len(found[context])), append(found[context], rule{change: change})
						}
						found[context][places[node-1]].count++
					}
				}
			}
		}
	}
	a.keep(found)
	return a
}

func (a *Analogies) keep(found [][]rule) {
	const mostRules = 12
	a.starts = []uint32{0}
	for _, rules := range found {
		slices.SortStableFunc(rules, func(x, y rule) int { return cmp.Compare(y.count, x.count) })
		a.rules = append(a.rules, rules[:min(len(rules), mostRules)]...)
		a.starts = append(a.starts, uint32(len(a.rules)))
	}
}

// known returns a source word's likeliest translations that are one word.
func (a *Analogies) known(key uint32, most int) (words []Guess) {
	for _, t := range a.lexicon.Translations(key) {
		share := t.Alone / (a.lexicon.Source.Seen(key) + 0.5)
		if word := a.corpus.Target.Keys.At(t.Key); share > 0.02 && IsWord(word) && len(words) < most {
			words = append(words, Guess{word, math32.Log(share)})
		}
	}
	return words
}

// startingWith yields the known source words that start so, with their keys.
func (a *Analogies) startingWith(stem string) iter.Seq2[uint32, string] {
	keys := &a.corpus.Source.Keys
	first, _ := slices.BinarySearchFunc(a.sorted, stem, func(key uint32, stem string) int { return strings.Compare(keys.At(key), stem) })
	return func(yield func(uint32, string) bool) {
		for _, key := range a.sorted[first:] {
			if word := keys.At(key); !strings.HasPrefix(word, stem) || !yield(key, word) {
				return
			}
		}
	}
}

// relatives returns the known source words that are akin to a word, itself included.
func (a *Analogies) relatives(word string) (keys []uint32) {
	stem := strings.TrimSuffix(word, text.LastLetters(word, min(4, letters(word)/2)))
	for key, other := range a.startingWith(stem) {
		if Akin(other, word) {
			keys = append(keys, key)
		}
	}
	return keys
}

func changeOf(from, to string) string {
	stem := len(stemOf(from, to))
	return from[stem:] + arrow + to[stem:]
}

// contextsOf yields the contexts for going from one source word to another, the shortest first.
func contextsOf(from, to, translation string) iter.Seq[string] {
	change := changeOf(from, to)
	if from == to { // its own ending tells an adjective from a noun
		change = text.LastLetters(from, 2)
	}
	return func(yield func(string) bool) {
		for length := range longestContext + 1 {
			if from == to && length == 0 {
				if !yield(" " + text.LastLetters(translation, 1)) {
					return
				}
			} else if !yield(change + " " + text.LastLetters(translation, length)) {
				return
			}
		}
	}
}

const (
	mostGuesses = 6
	leastChance = 0.02
)

func guessScore(g Guess) float32 { return g.Score }

// addGuess keeps the likeliest guesses, each word once.
func addGuess(guesses []Guess, g Guess, most int) []Guess {
	if at := slices.IndexFunc(guesses, func(other Guess) bool { return other.Word == g.Word }); at >= 0 {
		g.Score = max(g.Score, guesses[at].Score)
		guesses = slices.Delete(guesses, at, at+1)
	}
	return top.Insert(guesses, g, most, guessScore)
}

// Translate guesses a source word's translations from those of its relatives, and apart from them the further forms of its own.
func (a *Analogies) Translate(word string) (byRelatives, forms []Guess) {
	for _, relative := range a.relatives(word) {
		from, into := a.corpus.Source.Keys.At(relative), &byRelatives
		if from == word {
			into = &forms
		}
		for _, known := range a.known(relative, mostKnown) {
			for _, g := range a.apply(from, word, known.Word) {
				*into = addGuess(*into, Guess{g.Word, g.Score + known.Score}, mostGuesses)
			}
		}
	}
	return byRelatives, forms
}

// Forms guesses the other forms of a source word's translation.
func (a *Analogies) Forms(word, translation string) []Guess { return a.apply(word, word, translation) }

// Inflects reports whether two target words differ by a change of ending that other words have shown.
func (a *Analogies) Inflects(from, to string) bool {
	_, known := a.changes.ID(changeOf(from, to))
	return known && Akin(from, to)
}

func (a *Analogies) apply(from, to, translation string) (guesses []Guess) {
	const pull = 3 // how many cases it takes to outweigh the shorter context
	var chances []rule
	for name := range contextsOf(from, to, translation) {
		context, ok := a.contexts.ID(name)
		if !ok {
			break
		}
		total := a.chances[context] + pull
		for i := range chances {
			chances[i].count *= pull / total
		}
		for _, r := range a.rules[a.starts[context]:a.starts[context+1]] {
			at := slices.IndexFunc(chances, func(c rule) bool { return c.change == r.change })
			if at < 0 {
				at, chances = len(chances), append(chances, rule{change: r.change})
			}
			chances[at].count += (r.count - 0.5) / total
		}
	}
	for _, c := range chances {
		dropped, added, _ := strings.Cut(a.changes.At(c.change), arrow)
		if stem, ok := strings.CutSuffix(translation, dropped); ok && c.count >= leastChance && letters(stem) >= shortestPart && stem == corpus.Bare(stem) {
			guesses = addGuess(guesses, Guess{stem + added, math32.Log(c.count)}, mostGuesses)
		}
	}
	if from == to && a.corpus.Target.Compounding && !slices.ContainsFunc(guesses, func(g Guess) bool { return corpus.IsModifier(g.Word) }) && !corpus.IsModifier(translation) {
		guesses = append(guesses, Guess{corpus.Modifier(translation), math32.Log(leastChance)}) // any word may open a compound
	}
	return guesses
}

func (a *Analogies) bind(archive *modelfile.Archive, c *corpus.Corpus, l *lexicon.Lexicon) {
	a.corpus, a.lexicon = c, l
	modelfile.Slice(archive, &a.sorted)
	a.contexts.Bind(archive)
	modelfile.Slice(archive, &a.chances)
	a.changes.Bind(archive)
	modelfile.Slice(archive, &a.starts)
	modelfile.Slice(archive, &a.rules)
}
