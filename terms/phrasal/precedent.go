package phrasal

import (
	"math"
	"slices"
	"strings"
	"sync"

	"medtolk/math32"
	"medtolk/modelfile"
	"medtolk/terms/align"
	"medtolk/terms/corpus"
	"medtolk/terms/smt"
	"medtolk/top"
)

// A Precedent is a pair that shares words with the term at hand, and shows how this terminology puts them.
type Precedent struct {
	Row            int // in the corpus; -1 for a fresh one
	Source, Target []corpus.Word
	Links          align.Links
	Likeness       float32 // the share of words that the two sources have in common, the rare ones counting more
	Focus          bool
	Relative       bool // it is of a parent or a sibling
}

// Weight is how much a precedent has to say.
func (p *Precedent) Weight() float32 {
	weight := p.Likeness * p.Likeness
	if !p.Focus {
		weight *= 0.3
	}
	if p.Relative {
		weight = 1.5*weight + 0.05
	}
	if p.Row < 0 { // the phrase table has not heard of it
		weight = 4*weight + 0.05
	}
	return weight
}

// A precedentIndex lists the rows of each source word.
type precedentIndex struct {
	starts   []uint32 // by source key
	postings []uint32
	rows     []indexedRow
	links    []align.Link
}

type indexedRow struct {
	mass      float32 // of its words; zero if it is not in the index
	focus     uint32
	firstLink uint32
}

func indexPrecedents(c *corpus.Corpus, links []align.Links, rows []corpus.Row) (x precedentIndex) {
	x.starts, x.rows = make([]uint32, c.Source.Keys.Len()+1), make([]indexedRow, len(links)+1)
	for i, l := range links {
		x.links = append(x.links, l...)
		x.rows[i+1].firstLink = uint32(len(x.links))
	}
	byKey := make([][]uint32, c.Source.Keys.Len())
	for _, row := range rows {
		for _, key := range c.Source.Term(row.Index) {
			if list := byKey[key]; len(links[row.Index]) > 0 && (len(list) == 0 || list[len(list)-1] != uint32(row.Index)) {
				byKey[key] = append(list, uint32(row.Index))
			}
		}
	}
	for key, list := range byKey {
		x.postings = append(x.postings, list...)
		x.starts[key+1] = uint32(len(x.postings))
	}
	for _, row := range rows {
		if len(links[row.Index]) > 0 {
			x.rows[row.Index].mass = x.mass(c.Source.Term(row.Index))
		}
		if row.Focus {
			x.rows[row.Index].focus = 1
		}
	}
	return x
}

func (x *precedentIndex) bind(a *modelfile.Archive) {
	modelfile.Slice(a, &x.starts)
	modelfile.Slice(a, &x.postings)
	modelfile.Slice(a, &x.rows)
	modelfile.Slice(a, &x.links)
}

func (x *precedentIndex) rowsOf(key uint32) []uint32 {
	if int(key)+1 >= len(x.starts) {
		return nil
	}
	return x.postings[x.starts[key]:x.starts[key+1]]
}

// rarity grows slowly: the frequent words are the frame of a term, and that is what a precedent is for.
func (x *precedentIndex) rarity(key uint32) float32 {
	return 1 + math32.Log(float32(len(x.rows)+30)/float32(len(x.rowsOf(key))+30))
}

func (x *precedentIndex) mass(keys []uint32) (mass float32) {
	for _, key := range keys {
		mass += x.rarity(key)
	}
	return mass
}

type hit struct {
	row   uint32
	score float32
}

var tallies = sync.Pool{New: func() any { return new([]float32) }}

// nearest returns rows that are likely to be the most similar. A word in very many rows leads only to the first of them, which are the approved ones.
func (x *precedentIndex) nearest(source []uint32, most int) (hits []hit) {
	const mostRows = 1500
	tally := tallies.Get().(*[]float32)
	defer tallies.Put(tally)
	if len(*tally) < len(x.rows) {
		*tally = make([]float32, len(x.rows))
	}
	shared, own := *tally, x.mass(source)
	lists := make([][]uint32, len(source))
	for i, key := range source {
		if rows, rarity := x.rowsOf(key), x.rarity(key); !slices.Contains(source[:i], key) {
			lists[i] = rows[:min(len(rows), mostRows)]
			for _, row := range lists[i] {
				shared[row] += rarity
			}
		}
	}
	floor := float32(0)
	for _, list := range lists {
		for _, row := range list {
			r := &x.rows[row]
			if score := shared[row] * (1 + 0.5*float32(r.focus)); score > floor*(own+r.mass) {
				if hits = top.Insert(hits, hit{row, score / (own + r.mass)}, most, func(h hit) float32 { return h.score }); len(hits) == most {
					floor = hits[most-1].score
				}
			}
			shared[row] = 0
		}
	}
	return hits
}

// likeness is Dice's measure, where a word counts in full only if a neighbour of it is shared too, or the edge of the term.
func (x *precedentIndex) likeness(a, b []uint32) float32 {
	var shared float32
	var taken [align.MaxWords]bool
	for i, key := range a {
		best, at := float32(0), 0
		for j, other := range b {
			if key != other || taken[j] {
				continue
			}
			fit := float32(0.7)
			if i == 0 && j == 0 || i > 0 && j > 0 && a[i-1] == b[j-1] {
				fit += 0.15
			}
			if i+1 == len(a) && j+1 == len(b) || i+1 < len(a) && j+1 < len(b) && a[i+1] == b[j+1] {
				fit += 0.15
			}
			if fit > best {
				best, at = fit, j
			}
		}
		if best > 0 {
			shared, taken[at] = shared+best*x.rarity(key), true
		}
	}
	return 2 * shared / (x.mass(a) + x.mass(b))
}

const mostPrecedents = 10

func (a *Analysis) findPrecedents(q Query) {
	c, x := a.translator.Corpus, &a.translator.precedents
	add := func(p Precedent, input, source []uint32) {
		if p.Likeness = x.likeness(input, source); p.Likeness > 0 {
			a.Precedents = top.Insert(a.Precedents, p, mostPrecedents, func(p Precedent) float32 { return p.Weight() })
		}
	}
	for _, p := range q.Fresh {
		input, source := a.numbered(p.Source)
		add(p, input, source)
	}
	if q.Hasty || len(x.rows) == 0 {
		return
	}
	rows := slices.Clip(q.Relatives)
	for _, h := range x.nearest(a.Source, 2*mostPrecedents) {
		if !slices.Contains(q.Relatives, h.row) {
			rows = append(rows, h.row)
		}
	}
	for i, row := range rows {
		if r := x.rows[row]; r.mass > 0 {
			add(Precedent{Row: int(row), Focus: r.focus == 1, Relative: i < len(q.Relatives), Links: x.links[r.firstLink:x.rows[row+1].firstLink]}, a.Source, c.Source.Term(int(row)))
		}
	}
	for i := range a.Precedents {
		if p := &a.Precedents[i]; p.Row >= 0 {
			p.Source, p.Target = c.Source.Words(c.Source.Span(p.Row)), c.Target.Words(c.Target.Span(p.Row))
		}
	}
}

// numbered returns the ids of the input and of another source. An unknown word that both have gets an id of its own.
func (a *Analysis) numbered(other []corpus.Word) (input, source []uint32) {
	input, source = slices.Clone(a.Source), a.translator.Corpus.Source.IDs(other)
	for _, side := range []struct {
		ids   []uint32
		words []corpus.Word
	}{{input, a.Words}, {source, other}} {
		for i, w := range side.words {
			if side.ids[i] == corpus.Unknown {
				side.ids[i] -= uint32(1 + slices.IndexFunc(a.Words, func(own corpus.Word) bool { return own.Key == w.Key }))
			}
		}
	}
	return input, source
}

// Shared marks the words of a precedent's target that translate words which the input has too.
func (a *Analysis) Shared(p *Precedent) []bool {
	shared := make([]bool, len(p.Target))
	for _, link := range p.Links {
		key := p.Source[link.Source].Key
		shared[link.Target] = shared[link.Target] || slices.ContainsFunc(a.Words, func(w corpus.Word) bool { return a.translator.Corpus.Source.Key(w) == key })
	}
	return shared
}

// A vote is for one translation of a stretch of the input.
type vote struct {
	start, end int
	target     []corpus.Word
	weight     float32
}

// A poll collects the translations that some pairs give to stretches of the input.
type poll struct {
	votes  []vote
	voters map[[2]int]float32 // by stretch
}

func (p *poll) add(input, source []uint32, target []corpus.Word, links align.Links, weight float32) {
	if p.voters == nil {
		p.voters = map[[2]int]float32{}
	}
	last := [2]int{}
	smt.SharedPhrases(input, source, len(target), links, func(start, end, from, to int) {
		if last != [2]int{start, end} {
			last = [2]int{start, end}
			p.voters[last] += weight
		}
		at := slices.IndexFunc(p.votes, func(v vote) bool {
			return v.start == start && v.end == end && slices.EqualFunc(v.target, target[from:to], func(a, b corpus.Word) bool { return a.Key == b.Key })
		})
		if at < 0 {
			at, p.votes = len(p.votes), append(p.votes, vote{start, end, target[from:to], 0})
		}
		p.votes[at].weight += weight
	})
}

// offer gives each translation its share of the votes, for each source word. Doubt is the weight of voters who were not asked.
func (a *Analysis) offer(p *poll, evidence int, doubt float32) {
	for _, v := range p.votes {
		o := smt.Offer{Start: v.start, End: v.end, Forms: corpus.Forms(v.target)}
		o.Evidence[evidence] = float32(v.end-v.start) * v.weight / (p.voters[[2]int{v.start, v.end}] + doubt)
		if evidence == smt.Echo {
			o.Evidence[smt.Strange] = a.translator.strangeness(corpus.Keys(v.target))
		}
		a.Offers = append(a.Offers, o)
	}
}

// longestPolled keeps the number of phrases down, which grows with the square of a term's length.
const longestPolled = 24

func (a *Analysis) offerPrecedents() {
	if len(a.Words) > longestPolled {
		return
	}
	var all, fresh poll
	for i := range a.Precedents {
		p := &a.Precedents[i]
		if p.Row >= 0 {
			all.add(a.Source, a.translator.Corpus.Source.Term(p.Row), p.Target, p.Links, p.Weight())
			continue
		}
		input, source := a.numbered(p.Source)
		all.add(input, source, p.Target, p.Links, p.Weight())
		fresh.add(input, source, p.Target, p.Links, p.Weight())
	}
	a.temper(&fresh)
	a.offer(&all, smt.Precedent, 0.2)
	a.offer(&fresh, smt.Approved, 0.2)
	for _, v := range fresh.votes {
		if v.end-v.start <= 2 {
			a.trust(v.start, v.end, corpus.Forms(v.target))
		}
	}
}

// temper keeps a few approvals from overruling what training has shown. How "of" comes out depends on the word after it, so "du poignet"
// must not make "du os". And the more often a word was seen, the more approvals it takes to change it, or one "anormale" would set every gender.
func (a *Analysis) temper(fresh *poll) {
	source := &a.translator.Lexicon.Source
	fresh.votes = slices.DeleteFunc(fresh.votes, func(v vote) bool { return isFunctionWord(a.Words[v.end-1], source.Share(a.Source[v.end-1])) })
	for stretch := range fresh.voters {
		rarest := math.Inf(1)
		for _, key := range a.Source[stretch[0]:stretch[1]] {
			rarest = min(rarest, float64(source.Seen(key)))
		}
		fresh.voters[stretch] += 0.3 * float32(math.Sqrt(rarest))
	}
}

func (a *Analysis) offerEchoes(echoes [][]corpus.Word) {
	if len(echoes) == 0 || len(a.Words) > longestPolled {
		return
	}
	var p poll
	input, _ := a.numbered(nil)
	for _, echo := range echoes {
		p.add(input, input, echo, a.Link(echo), 1)
	}
	a.offer(&p, smt.Echo, 1)
	a.findSenses()
	for _, v := range p.votes {
		if v.end == v.start+1 && a.translator.Lexicon.Source.Seen(a.Source[v.start]) < respellBelow { // little else is known of the word
			a.addSenses(v.start, v.end, corpus.Forms(v.target), 2*Unexplained*v.weight)
		}
	}
}

// Follows counts the source words that a translation renders as newly approved pairs do, each by the share of those pairs that agree.
func (a *Analysis) Follows(target []corpus.Word) (sum float32) {
	var shares [longestPolled]float32
	for _, o := range a.Offers {
		share := o.Evidence[smt.Approved] / float32(o.End-o.Start)
		for from := 0; share > 0 && from+len(o.Forms) <= len(target); from++ {
			if slices.EqualFunc(o.Forms, target[from:from+len(o.Forms)], func(form string, w corpus.Word) bool { return strings.EqualFold(form, w.Key) }) {
				for i := o.Start; i < o.End; i++ {
					shares[i] = max(shares[i], share)
				}
			}
		}
	}
	for _, share := range shares {
		sum += share
	}
	return sum
}

// Fresh prepares a newly approved pair to be a precedent.
func (t *Translator) Fresh(source, target string) Precedent {
	p := Precedent{Row: -1, Source: corpus.Split(source), Target: t.Parts(target, source), Focus: true}
	p.Links = t.read(p.Source).Link(p.Target)
	for i := range p.Source {
		p.Source[i].Key = t.Corpus.Source.Key(p.Source[i])
	}
	return p
}
