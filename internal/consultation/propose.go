package consultation

import (
	"context"
	"slices"
	"strings"

	"medtolk/check"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/phrases"
	"medtolk/starter"
	"medtolk/text"
)

// An Offer is a core sentence that the clinician can approve.
type Offer struct {
	Sentence    string          `json:"sentence"`
	Available   bool            `json:"available" doc:"It has an approved translation into the patient's language."`
	Urgent      bool            `json:"urgent,omitempty"`
	ToParent    bool            `json:"toParent,omitempty" doc:"A parent answers, and this sentence is about the parent, not the child."`
	Differences []check.Finding `json:"differences,omitempty"`
}

// A Question is one part of what the clinician said.
type Question struct {
	Utterance string         `json:"utterance"`
	Status    phrases.Status `json:"status" enum:"matched,unsure,rejected"`
	Offers    []Offer        `json:"offers" doc:"None if it is rejected."`
	Topics    []string       `json:"topics" doc:"The nearest domains, if it is rejected."`
}

// A Proposal answers one turn of the clinician's.
type Proposal struct {
	Number    int        `json:"number"`
	Utterance string     `json:"utterance"`
	Questions []Question `json:"questions"`
}

const mostOffers, candidatesForTopics = 3, 8

// Match proposes sentences for what was typed. The clinician's page numbers its proposals, and only the latest can be approved.
func (c *Consultation) Match(ctx context.Context, number int, utterance string) (Proposal, error) {
	m, err := c.begin(ctx, number)
	if err != nil {
		return Proposal{}, err
	}
	return m.propose(ctx, number, func(r phrases.Request) (phrases.Result, error) { return m.book.Match(utterance, r) })
}

// Hear proposes sentences for what was said, as a WAV file.
func (c *Consultation) Hear(ctx context.Context, number int, wav []byte) (Proposal, error) {
	m, err := c.begin(ctx, number)
	if err != nil {
		return Proposal{}, err
	}
	heard, err := m.Ears.hear(ctx, m.book, wav, m.patient.Domain)
	if err != nil {
		return Proposal{}, err
	}
	return m.propose(ctx, number, func(r phrases.Request) (phrases.Result, error) { return m.book.MatchHeard(heard, r) })
}

func (c *Consultation) begin(ctx context.Context, number int) (*moment, error) {
	c.mutex.Lock()
	if c.proposal = max(c.proposal, number); !c.hasEnded {
		c.idle.Reset(c.service.Idle)
	}
	c.mutex.Unlock()
	return c.now(ctx)
}

func (m *moment) propose(ctx context.Context, number int, match func(phrases.Request) (phrases.Result, error)) (p Proposal, err error) {
	request := phrases.Request{Candidates: candidatesForTopics, Domain: m.patient.Domain}
	if len(m.turns) > 0 {
		request.Previous = m.turns[len(m.turns)-1].Sentence
	}
	result, err := match(request)
	if err != nil {
		return p, err
	}
	if request.Domain = starter.ChildrenDomain; m.patient.Parent && len(result.Also) == 0 {
		if ofChild, err := match(request); err == nil { // not every phrasebook has that domain
			result = withChild(result, ofChild)
		}
	}
	p = Proposal{Number: number, Utterance: result.Utterance}
	for _, r := range append([]phrases.Result{result}, result.Also...) {
		q := Question{Utterance: r.Utterance, Status: r.Status}
		var sentences []*store.Entry
		for _, candidate := range r.Candidates {
			e := m.book.Sentence(candidate.Sentence)
			if r.Status != phrases.Rejected && len(sentences) < mostOffers {
				sentences = append(sentences, e)
			} else if r.Status == phrases.Rejected && e.Subset != "" && len(q.Topics) < mostOffers && !slices.Contains(q.Topics, e.Subset) {
				q.Topics = append(q.Topics, e.Subset)
			}
		}
		if q.Offers, err = m.offers(ctx, sentences); err != nil {
			return p, err
		}
		for i := range q.Offers {
			q.Offers[i].Differences = r.Candidates[i].Differences
		}
		p.Questions = append(p.Questions, q)
	}
	return p, nil
}

// withChild puts a sentence about the child first, since "do you have a fever" may be meant for either.
func withChild(general, ofChild phrases.Result) phrases.Result {
	if ofChild.Status == phrases.Rejected || ofChild.Proposal() == general.Proposal() {
		return general
	} else if general.Status == phrases.Rejected {
		return ofChild
	}
	others := slices.DeleteFunc(general.Candidates, func(c phrases.Candidate) bool { return c.Sentence == ofChild.Proposal() })
	general.Status, general.Candidates = phrases.Unsure, slices.Concat(ofChild.Candidates[:1], others)
	return general
}

func (m *moment) offers(ctx context.Context, sentences []*store.Entry) ([]Offer, error) {
	wordings, err := m.wordings(ctx, sentences...)
	offers := make([]Offer, len(sentences))
	for i, e := range sentences {
		_, available := wordings[e.Code]
		offers[i] = Offer{Sentence: e.Text, Available: available, Urgent: e.Urgent, ToParent: m.patient.Parent && e.Subset != starter.ChildrenDomain}
	}
	return offers, err
}

// A Shelf picks sentences to browse.
type Shelf struct {
	Domain string `json:"domain,omitempty" maxLength:"200"`
	Words  string `json:"words,omitempty" maxLength:"200" doc:"Each begins a word of the sentence."`
	Urgent bool   `json:"urgent,omitempty"`
}

// Browse lists up to 300 sentences.
func (c *Consultation) Browse(ctx context.Context, shelf Shelf) ([]Offer, error) {
	m, err := c.now(ctx)
	if err != nil {
		return nil, err
	}
	folding := text.FoldingOf(string(m.book.Language))
	wanted := slices.Collect(folding.Words(shelf.Words))
	var sentences []*store.Entry
	for i := 0; i < len(m.book.Sentences) && len(sentences) < 300; i++ {
		e := &m.book.Sentences[i]
		isMissing := func(word string) bool { return !strings.Contains(m.book.Words()[i], " "+word) }
		if len(e.OptionOf) == 0 && (shelf.Domain == "" || e.Subset == shelf.Domain) && (e.Urgent || !shelf.Urgent) && !slices.ContainsFunc(wanted, isMissing) {
			sentences = append(sentences, e)
		}
	}
	if shelf.Urgent { // the key ones first, where no scrolling is needed
		isOther := func(e *store.Entry) bool { return !e.Key }
		sentences = slices.Concat(slices.DeleteFunc(slices.Clone(sentences), isOther), slices.DeleteFunc(sentences, func(e *store.Entry) bool { return e.Key }))
	}
	return m.offers(ctx, sentences)
}

// Submit sends the authors a sentence that is missing, or words that should have found one. Nothing else of a consultation is ever stored.
func (c *Consultation) Submit(ctx context.Context, wording, sentence string) error {
	collection, err := c.service.Workbench.Store.Collection(ctx, c.phrasebook)
	if err != nil {
		return err
	} else if !collection.Settings.Submissions {
		return fault.Forbidden.Errorf("this site takes no submissions")
	}
	return c.service.Workbench.Store.AddSubmission(ctx, store.Submission{Collection: c.phrasebook, Text: text.Tidy(wording), Sentence: text.Tidy(sentence)})
}
