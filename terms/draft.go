package terms

import (
	"cmp"
	"slices"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/terms/memory"
	"medtolk/text"
)

// An Engine is a way to draft.
type Engine string

// The engines.
const (
	Best       Engine = "best"
	Memory     Engine = "memory"
	Dictionary Engine = "dictionary"
	SMT        Engine = "smt"
	NMT        Engine = "nmt"
)

// These are origins of a draft, but no engines to ask for.
const (
	Copy      Engine = "copy" // the memory left the term as it was
	Neighbour Engine = "neighbour"
	Synonym   Engine = "synonym"
	LLM       Engine = "llm"
)

// Engines lists those that can be asked for.
var Engines = []Engine{Best, Memory, Dictionary, SMT, NMT}

// Ranks reports whether an engine's drafts are weighed by all models, and ordered anew.
func (e Engine) Ranks() bool { return e == Best || e == NMT }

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
	// Outside are other systems' drafts of the term, each with its text and origin. Best ranks them with its own.
	Outside []Candidate
}

func (r Request) withDefaults() Request {
	outside := slices.DeleteFunc(slices.Clone(r.Outside), func(c Candidate) bool { return text.Normalize(c.Text) == "" })
	return Request{cmp.Or(r.Engine, Best), cmp.Or(r.Candidates, DefaultCandidates), cmp.Or(r.Threshold, memory.DefaultThreshold), outside}
}

// A Candidate is a draft translation of a term.
type Candidate struct {
	Text       string          `json:"text"`
	Confidence float64         `json:"confidence"` // the estimated chance that a translator writes just this
	Origin     Engine          `json:"origin"`
	Also       []Engine        `json:"also,omitempty"` // the outside systems that gave the same text
	Match      *Match          `json:"match,omitempty"`
	Unknown    []string        `json:"unknown,omitempty"` // source words that the draft does not translate
	Guessed    []string        `json:"guessed,omitempty"` // source words that no training pair has, and that it translates all the same
	Findings   []check.Finding `json:"findings,omitempty"`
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

// Draft proposes translations of a term, the best first. A blank term gets none. It never reads the entry's translation
// into the model's target language.
func (m *Model) Draft(e catalog.Entry, request Request) []Candidate {
	d := m.newDrafting(m.concepts.describe(e, m.Neighbours), request)
	if len(d.words) == 0 {
		return nil
	}
	d.propose()
	d.rank()
	return d.shown()
}

// shown returns the best candidates. Where there is room, each outside system keeps one, so that the reviewer sees what it said.
func (d *drafting) shown() []Candidate {
	keep, room := make([]bool, len(d.proposals)), d.Candidates-1
	for _, outside := range d.Outside {
		at := slices.IndexFunc(d.proposals, func(p *proposal) bool { return p.Origin == outside.Origin || slices.Contains(p.Also, outside.Origin) })
		if at > 0 && !keep[at] && room > 0 {
			keep[at], room = true, room-1
		}
	}
	candidates := make([]Candidate, 0, min(d.Candidates, len(d.proposals)))
	for i, p := range d.proposals {
		if i > 0 && !keep[i] {
			if room--; room < 0 {
				continue
			}
		}
		candidates = append(candidates, p.Candidate)
	}
	return candidates
}
