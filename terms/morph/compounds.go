package morph

import (
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/lexicon"
)

const (
	shortestPart = 3
	// A language that writes fewer of its words as compounds than this is left alone.
	compoundingShare = 0.06
)

// A splitter cuts a target word where its parts translate different words of the source. The first part keeps its
// linking letters: "höftledsimplantat" becomes "höftleds‿" and "implantat".
type splitter struct {
	*corpus.Corpus
	lexicon *lexicon.Lexicon
	source  []uint32 // of the term at hand
	whole   uint32   // the target word at hand
}

// SplitCompounds replaces the compounds of the corpus's target side by their parts, and reports whether it did.
// The links then no longer hold.
func SplitCompounds(c *corpus.Corpus, links []align.Links, rows []corpus.Row) bool {
	s := splitter{Corpus: c, lexicon: lexicon.Count(c, links, corpus.Rows(0, len(links)))}
	type choice struct {
		cuts  []int
		score float32
	}
	choices, tries := make([]choice, c.Target.Keys.Len()), make([]uint8, c.Target.Keys.Len())
	for term := range links {
		_, linked := links[term].Counts()
		for j, key := range c.Target.Term(term) {
			if word := c.Target.Keys.At(key); len(links[term]) > 0 && tries[key] < 4 && len(word) > 2*shortestPart && word == corpus.Bare(word) && IsWord(word) {
				s.source, s.whole = c.Source.Term(term), key
				tries[key]++
				if cuts, score := s.split(word, 0, linked[j] > 1); score > choices[key].score {
					choices[key] = choice{cuts, score}
				}
			}
		}
	}
	var words, compounds float32
	counted := make([]bool, len(choices))
	for _, row := range rows {
		for _, key := range c.Target.Term(row.Index) {
			if !counted[key] {
				counted[key], words, compounds = true, words+1, compounds+float32(min(1, len(choices[key].cuts)))
			}
		}
	}
	if compounds <= compoundingShare*words {
		return false
	}
	c.Target.Cut(func(key uint32) []int { return choices[key].cuts })
	return true
}

// split returns where to cut a word, and how sure that is. The source words in used have their parts already.
// With room, the word is linked to several, so that one recognised part is enough.
func (s *splitter) split(word string, used uint64, room bool) (cuts []int, best float32) {
	var at int
	var taken uint64
	for cut := range word {
		first, last := word[:cut], word[cut:]
		if letters(first) < shortestPart || letters(last) < shortestPart {
			continue
		}
		head, headBit := s.evidence(last, used, 0)
		modifier, _ := s.evidence(first, used|headBit, 2)
		known := s.lexicon.Target.Seen(s.Target.ID(last)) > 0
		score := head + modifier
		switch {
		case head > 0 && modifier > 0:
			score++
		case !room || letters(first) <= shortestPart || letters(last) <= shortestPart || !known:
			continue
		}
		if known {
			score *= 1.5
		}
		if score > best {
			at, taken, best = cut, headBit, score
		}
	}
	if best == 0 {
		return nil, 0
	}
	cuts, _ = s.split(word[:at], used|taken, false)
	cuts = append(cuts, at)
	after, _ := s.split(word[at:], used, false)
	for _, cut := range after {
		cuts = append(cuts, at+cut)
	}
	return cuts, best
}

// evidence says how well a part translates one of the source words not yet used, and which. So many linking letters cost it little.
func (s *splitter) evidence(part string, used uint64, linking int) (best float32, bit uint64) {
	const mostTranslations = 24
	for i, key := range s.source[:min(len(s.source), 64)] {
		translations := s.lexicon.Translations(key)
		for _, t := range translations[:min(len(translations), mostTranslations)] {
			word := s.Target.Keys.At(t.Key)
			if used>>i&1 != 0 || t.Key == s.whole || !Akin(word, part) {
				continue
			}
			stem := stemOf(word, part)
			added, dropped := letters(part[len(stem):]), letters(word[len(stem):])
			if added > 3-linking/2 {
				continue
			}
			share := t.Links / s.lexicon.Source.Links(key)
			if fit := (1 + share) * float32(letters(stem)) / float32(letters(stem)+2) / float32(1+max(0, added-linking/2)+dropped/2); fit > best && share > 0.01 {
				best, bit = fit, 1<<i
			}
		}
	}
	return best, bit
}
