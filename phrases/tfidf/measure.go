package tfidf

import "slices"

// A Measure says how the words of an utterance fit one core sentence, whichever method found it. Its shares are of weight, without fillers.
type Measure struct {
	Hit
	Lines int // of its rules; authors write more for what is said more, and a table has a row for each time
	// Foreign words are in none of its variations. Those that are Topical are in some other core sentence, and Unknown ones nowhere in the phrasebook.
	Foreign, Topical, Unknown float32
	RarestForeign             float32 // from 0 to 1
	// The core sentence's own words that were not said are Carried over from the sentence before, or else Unsaid.
	Carried, Unsaid float32
	Kept            float32 // the share of the sentence before that it has
}

// A watcher notes which stems of the query the grammar asks about.
type watcher struct {
	*query
	seen []bool // by row plus one
}

func (w watcher) Score(word uint32) (cost float32, earnings []float32) {
	w.seen[w.rows[w.Index.words[word].stem]] = true
	return w.query.Score(word)
}

// Measure compares an utterance, said after the words before, with each of the sentences.
func (x *Index) Measure(said, before []string, sentences []uint32) []Measure {
	q, context := x.newQuery(said), x.newQuery(before)
	cosines, coverages := q.ruleScores()
	measures := make([]Measure, len(sentences))
	for i, sentence := range sentences {
		w, m := watcher{q, make([]bool, len(q.earnings)+1)}, &measures[i]
		near, lines := x.grammar.NearestOf(sentence, len(said), w)
		m.Hit, m.Lines = q.compare(near).pooled(cosines[near.Rule], coverages[near.Rule]), lines
		for _, word := range q.words {
			if x.isLight(word.text) || slices.ContainsFunc(word.likes, func(l like) bool { return l.likeness >= sameStem && w.seen[q.rows[l.stem]] }) {
				continue
			}
			m.Foreign, m.RarestForeign = m.Foreign+word.weight/q.total, max(m.RarestForeign, word.weight/x.rarity(0))
			if len(word.likes) == 0 || word.likes[0].likeness < sameStem {
				m.Unknown += word.weight / q.total
			} else {
				m.Topical += x.topical[word.likes[0].stem] * word.weight / q.total
			}
		}
		core := x.coreWords(sentence)
		total := float32(1e-9)
		for _, id := range core {
			word := x.words[id]
			if x.isMinor(x.grammar.Words.At(id)) {
				continue
			}
			switch total += word.weight; {
			case q.rows[word.stem] > 0:
			case context.rows[word.stem] > 0:
				m.Carried += word.weight
			default:
				m.Unsaid += word.weight
			}
		}
		if m.Carried, m.Unsaid = m.Carried/total, m.Unsaid/total; len(before) > 0 {
			m.Kept = context.shareIn(core)
		}
	}
	return measures
}

func (x *Index) coreWords(sentence uint32) (core []uint32) {
	for _, word := range x.list.Words(x.grammar.Sentences.At(sentence), true) {
		if id, ok := x.grammar.Words.ID(word); ok {
			core = append(core, id)
		}
	}
	return core
}
