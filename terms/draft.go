package terms

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"medtolk/check"
	"medtolk/terms/corpus"
	"medtolk/terms/memory"
	"medtolk/terms/smt"
	"medtolk/text"
)

// An Engine is a way to draft.
type Engine string

// The engines. Copy is no engine to ask for: it is the origin of a term that the memory leaves as it was.
const (
	Best       Engine = "best"
	Memory     Engine = "memory"
	Dictionary Engine = "dictionary"
	SMT        Engine = "smt"
	Copy       Engine = "copy"
)

// Engines lists those that can be asked for.
var Engines = []Engine{Best, Memory, Dictionary, SMT}

// How many candidates a term gets by default, and at most.
const (
	DefaultCandidates = 5
	MaxCandidates     = 100
)

// A Request says how to draft. Its zero value asks for five candidates from Best.
type Request struct {
	Engine     Engine
	Candidates int
	Threshold  int // the lowest percentage of a memory match
}

func (r Request) withDefaults() Request {
	return Request{cmp.Or(r.Engine, Best), cmp.Or(r.Candidates, DefaultCandidates), cmp.Or(r.Threshold, memory.DefaultThreshold)}
}

// A Candidate is a draft translation of a term.
type Candidate struct {
	Text       string          `json:"text"`
	Confidence float64         `json:"confidence"` // the estimated chance that a translator writes just this
	Origin     Engine          `json:"origin"`
	Match      *Match          `json:"match,omitempty"`
	Unknown    []string        `json:"unknown,omitempty"`  // source words that the draft does not translate
	Findings   []check.Finding `json:"findings,omitempty"` // changes of negation, side, number or unit
}

// A Match is the stored pair behind a candidate.
type Match struct {
	Percent  int    `json:"percent"`
	Source   string `json:"source"`
	Target   string `json:"target"`
	File     string `json:"file"`
	Approved bool   `json:"approved"`
}

func (m *Match) winsOutright() bool { return m != nil && m.Approved && m.Percent == 100 }

// Draft proposes translations of a term, the best first. A blank term gets none.
func (m *Model) Draft(term string, request Request) []Candidate {
	request = request.withDefaults()
	d := m.propose(text.Normalize(term), request)
	if len(d.proposals) == 0 {
		return nil
	}
	d.rank(request.Engine)
	candidates := make([]Candidate, min(request.Candidates, len(d.proposals)))
	for i := range candidates {
		candidates[i] = d.proposals[i].Candidate
	}
	return candidates
}

// A drafting is the work on one term.
type drafting struct {
	*Model
	term      string
	words     []corpus.Word
	input     smt.Input
	proposals []proposal
}

// A proposal is a candidate, and what each engine thinks of it.
type proposal struct {
	Candidate
	normalized              string
	fromSMT, fromDictionary bool
	smtScore                float32
}

// The ranking always sees at least so many drafts, so that the first does not depend on how many are shown.
var fewestProposals = map[Engine]int{Best: 10, SMT: 5, Memory: 3}

// beamFor spends more search where the best draft, or a long list, is asked for.
func beamFor(request Request) smt.Beam {
	if request.Engine == SMT && request.Candidates <= DefaultCandidates {
		return smt.NarrowBeam
	}
	beam := smt.WideBeam
	if request.Candidates > fewestProposals[Best] {
		beam.Pops, beam.Width = max(beam.Pops, 2*request.Candidates), 2*beam.Width
	}
	return beam
}

func (m *Model) propose(term string, request Request) *drafting {
	d := &drafting{Model: m, term: term, words: corpus.Split(term)}
	if len(d.words) == 0 {
		return d
	}
	count := max(request.Candidates, fewestProposals[request.Engine])
	d.input, d.proposals = smt.NewInput(m.corpus, d.words), make([]proposal, 0, count+2)
	if request.Engine == Best || request.Engine == SMT {
		for _, t := range m.smt.Translate(d.input, beamFor(request), count) {
			if p := d.add(d.write(t.Pieces, SMT)); !p.fromSMT {
				p.fromSMT, p.smtScore = true, t.Score
			}
		}
	}
	if request.Engine == Best || request.Engine == Dictionary {
		d.add(d.write(m.dictionary.Translate(d.input.Source), Dictionary)).fromDictionary = true
	}
	if request.Engine == Best {
		count = fewestProposals[Memory]
	}
	if request.Engine == Best || request.Engine == Memory {
		for _, match := range m.memory.Lookup(term, request.Threshold, count) {
			d.addMatch(match, request.Engine == Best)
		}
	}
	if len(d.proposals) == 0 {
		d.add(Candidate{Text: term, Origin: Copy, Unknown: d.wordsNotIn("")})
	}
	source := m.fromList.Facts(term)
	for i := range d.proposals {
		d.proposals[i].Findings = check.Compare(source, m.toList.Facts(d.proposals[i].Text))
	}
	return d
}

// add returns the proposal with the candidate's text, letter case and typography aside, which is new if the text is.
func (d *drafting) add(c Candidate) *proposal {
	normalized := text.Normalize(c.Text)
	for i := range d.proposals {
		if strings.EqualFold(d.proposals[i].normalized, normalized) {
			return &d.proposals[i]
		}
	}
	d.proposals = append(d.proposals, proposal{Candidate: c, normalized: normalized})
	return &d.proposals[len(d.proposals)-1]
}

func (d *drafting) addMatch(found memory.Match, inStyle bool) {
	match := &Match{found.Percent, found.Source, found.Target, d.Files[found.File], found.Approved}
	c := Candidate{Text: found.Adapted, Origin: Memory, Match: match, Unknown: d.wordsNotIn(found.Source)}
	if inStyle && !match.winsOutright() {
		c.Text = d.Style.Restyle(text.Normalize(c.Text), d.words, &d.corpus.Target)
	}
	if p := d.add(c); p.Match == nil {
		if p.Match = match; found.Percent == 100 {
			p.Candidate = c
		}
	}
}

// write makes a candidate of an engine's pieces.
func (d *drafting) write(pieces []corpus.Piece, origin Engine) Candidate {
	c, forms := Candidate{Origin: origin}, make([]string, 0, 24)
	for _, piece := range pieces {
		if piece.Target.Length > 0 {
			forms = d.corpus.Target.AppendForms(forms, piece.Target)
			continue
		}
		w := d.words[piece.Copied]
		forms = append(forms, d.fromList.Respell(d.Style.Copy(d.words, piece.Copied), d.toList))
		if needsTranslation(w) && !slices.Contains(c.Unknown, w.Text()) {
			c.Unknown = append(c.Unknown, w.Text())
		}
	}
	c.Text = d.Style.Write(forms, d.words)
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
