package terms

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/terms/phrasal"
	"medtolk/terms/rules"
	"medtolk/terms/smt"
	"medtolk/text"
)

// A drafting is the work on one term.
type drafting struct {
	*Model
	catalog.Entry
	Request
	term    string // with its acronyms written out, if the style says so
	words   []corpus.Word
	demands *rules.Demands

	echoes       [][][]corpus.Word // the drafts from each neighbour language
	paraphrases  [][]corpus.Word   // a draft of each synonym
	analysis     *phrasal.Analysis
	translations []smt.Translation
	proposals    []*proposal
	facts        *check.Facts
	juries       juries
}

// A proposal is a candidate, and what each engine thinks of it.
type proposal struct {
	Candidate
	normalized string
	words      []corpus.Word // nil until it is weighed
	features   features
	weighed    bool
	score      float32
	breaches   int // of the glossary
}

// The ranking always sees at least so many drafts, so that the first does not depend on how many are shown.
const (
	fewestStatistical = 25
	fewestMatches     = 3
	mostSynonyms      = 3
)

// newDrafting takes a term with all that is known of its concept.
func (m *Model) newDrafting(e catalog.Entry, request Request) *drafting {
	e.Text = text.Normalize(e.Text)
	d := &drafting{Model: m, Entry: e, Request: request.withDefaults(), term: m.book.Expand(e.Text)}
	d.words, d.demands = corpus.Split(d.term), m.book.For(d.term)
	return d
}

// query gathers what the statistical translator may draw on.
func (d *drafting) query() phrasal.Query {
	q := phrasal.Query{Words: d.words, Fresh: d.fresh.near(&d.translator.Corpus.Source, d.words), Demands: d.demands, Hasty: !d.Engine.Ranks()}
	if q.Hasty {
		return q
	}
	q.Relatives, d.echoes = d.concepts.relatives(&d.Entry), make([][][]corpus.Word, len(d.Neighbours))
	for i, language := range d.Neighbours {
		if term := neighbourTerm(&d.Entry, language); term != "" {
			d.echoes[i] = d.echo(d.neighbours[i], term, 2)
			q.Echoes = append(q.Echoes, d.echoes[i][:min(1, len(d.echoes[i]))]...)
		}
	}
	for _, synonym := range d.otherNames() {
		d.paraphrases = append(d.paraphrases, d.echo(d.translator, synonym, 1)...)
	}
	for _, c := range d.Outside {
		q.Echoes = append(q.Echoes, d.translator.Parts(c.Text, d.term))
	}
	return q
}

func (d *drafting) otherNames() (names []string) {
	for _, synonym := range d.Synonyms {
		same := func(name string) bool { return strings.EqualFold(name, synonym) }
		if synonym = text.Normalize(synonym); synonym != "" && len(names) < mostSynonyms && !same(d.Text) && !slices.ContainsFunc(names, same) {
			names = append(names, synonym)
		}
	}
	return names
}

func (d *drafting) translate(beam smt.Beam, count int) {
	d.analysis = d.translator.Analyse(d.query())
	d.translations = d.analysis.Translate(beam, count)
}

func (d *drafting) propose() {
	switch d.Engine {
	case Memory:
		d.proposeMatches(max(d.Candidates, fewestMatches))
	case Dictionary:
		d.proposeWordByWord()
	default:
		d.proposeStatistical()
	}
	if d.Engine == Best {
		d.proposeMatches(fewestMatches)
		d.proposeEchoes()
	}
	if d.Engine.Ranks() && d.network != nil {
		d.rescore()
	}
	if len(d.proposals) == 0 {
		d.add(Candidate{Text: d.term, Origin: Copy, Unknown: d.wordsNotIn("")})
	}
	if d.weigh(); d.analysis == nil && !slices.ContainsFunc(d.proposals, func(p *proposal) bool { return p.breaches == 0 }) {
		d.translate(smt.NarrowBeam, 1) // only the decoder can build a draft around the glossary
		d.add(d.write(d.translations[0].Pieces, SMT))
		d.weigh()
	}
}

// proposeStatistical spends more search where the best draft, or a long list, is asked for.
func (d *drafting) proposeStatistical() {
	beam, count := smt.WideBeam, max(d.Candidates, fewestStatistical)
	if d.Engine == SMT && d.Candidates <= DefaultCandidates {
		beam, count = smt.NarrowBeam, DefaultCandidates
	} else if count > fewestStatistical {
		beam.Pops, beam.Width = max(beam.Pops, 2*count), 2*beam.Width
	}
	d.translate(beam, count)
	for _, t := range d.translations {
		if p := d.add(d.write(t.Pieces, SMT)); p.features[bySMT] == 0 {
			p.features[bySMT], p.features[smtShortfall] = 1, t.Score-d.translations[0].Score
		}
	}
}

func (d *drafting) proposeWordByWord() {
	d.add(d.write(d.translator.Dictionary.Translate(d.translator.Corpus.Source.IDs(d.words)), Dictionary))
}

func (d *drafting) proposeMatches(count int) {
	for _, found := range d.matches(d.Text, d.Threshold, count) {
		match := found.shown()
		c := Candidate{Text: found.Adapted, Origin: Memory, Match: match, Unknown: d.wordsNotIn(found.Source)}
		if d.Engine == Best && !match.winsOutright() {
			c.Text = d.translator.Style.Restyle(text.Normalize(c.Text), d.words, &d.translator.Corpus.Target)
		}
		if p := d.add(c); p.Match == nil {
			if p.Match = match; found.Percent == 100 {
				p.Candidate = d.styled(c)
			}
		}
	}
}

// proposeEchoes adds what other languages, synonyms and outside systems gave.
func (d *drafting) proposeEchoes() {
	for _, words := range slices.Concat(d.echoes...) {
		d.add(Candidate{Text: d.translator.Style.Write(corpus.Forms(words), d.words), Origin: Neighbour}).features[byNeighbour] = 1
	}
	for _, words := range d.paraphrases {
		d.add(Candidate{Text: d.translator.Style.Write(corpus.Forms(words), d.words), Origin: Synonym}).features[bySynonym] = 1
	}
	for _, c := range d.Outside {
		p := d.add(Candidate{Text: d.translator.Style.Restyle(text.Normalize(c.Text), d.words, &d.translator.Corpus.Target), Origin: c.Origin})
		if p.Guessed != nil && p.features[byOutside] == 0 { // the decoder has those words from this very draft, and is no second opinion
			p.Origin = c.Origin
		}
		if p.features[byOutside]++; p.Origin != c.Origin && !slices.Contains(p.Also, c.Origin) {
			p.Also = append(p.Also, c.Origin)
		}
	}
}

// styled applies the project's style to all but an approved translation of the very term.
func (d *drafting) styled(c Candidate) Candidate {
	if !c.Match.winsOutright() {
		c.Text = cmp.Or(text.Tidy(d.demands.Apply(c.Text)), c.Text)
	}
	return c
}

// add returns the proposal with the candidate's text, letter case and typography aside, which is new if the text is.
func (d *drafting) add(c Candidate) *proposal {
	c = d.styled(c)
	normalized := text.Normalize(c.Text)
	for _, p := range d.proposals {
		if strings.EqualFold(p.normalized, normalized) {
			return p
		}
	}
	d.proposals = append(d.proposals, &proposal{Candidate: c, normalized: normalized})
	return d.proposals[len(d.proposals)-1]
}

// write makes a candidate of an engine's pieces.
func (d *drafting) write(pieces []corpus.Piece, origin Engine) Candidate {
	c, forms, style := Candidate{Origin: origin}, make([]string, 0, 24), &d.translator.Style
	note := func(list *[]string, w corpus.Word) {
		if needsTranslation(w) && !slices.Contains(*list, w.Text()) {
			*list = append(*list, w.Text())
		}
	}
	for _, piece := range pieces {
		copied := ""
		if w := d.words[piece.Start]; piece.IsCopy() {
			copied = d.fromList.Respell(style.Copy(d.words, piece.Start), d.toList)
			note(&c.Unknown, w)
		}
		for i := piece.Start; piece.Guessed && i < piece.End; i++ {
			if i == piece.Start && i+1 == piece.End || !d.translator.Knows(d.words[i]) {
				note(&c.Guessed, d.words[i])
			}
		}
		forms = d.translator.Corpus.AppendPiece(forms, piece, copied)
	}
	c.Text = style.Write(forms, d.words)
	return c
}

func needsTranslation(w corpus.Word) bool { return strings.IndexFunc(w.Key, unicode.IsLetter) >= 0 }

func (d *drafting) wordsNotIn(other string) (missing []string) {
	others := corpus.Split(other)
	for _, w := range d.words {
		if needsTranslation(w) && !slices.ContainsFunc(others, func(o corpus.Word) bool { return o.Key == w.Key }) {
			missing = append(missing, w.Text())
		}
	}
	return missing
}
