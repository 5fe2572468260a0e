package consultation

import (
	"context"
	"slices"
	"time"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// A Turn is a sentence that the patient was shown, and what they made of it. One without a sentence holds what they said unasked.
type Turn struct {
	Number      int              `json:"number"`
	At          int64            `json:"at"`
	Sentence    string           `json:"sentence"`
	Translation string           `json:"translation"`
	Language    catalog.Language `json:"language"`
	ToParent    bool             `json:"toParent,omitempty" doc:"A parent was answering."`
	Answer      catalog.Answer   `json:"answer,omitzero"`
	Replies     []Reply          `json:"replies" doc:"In their order, so a later answer corrects an earlier one."`
	Withdrawn   bool             `json:"withdrawn,omitempty" doc:"The translation lost its approval while it was shown."`
}

// showing is what is behind the turn on the patient's screen.
type showing struct {
	sentence *store.Entry
	wording  store.Term
	clip     func() (Clip, error)
}

// An Approval is the clinician's word that a sentence says what they mean.
type Approval struct {
	Sentence string `json:"sentence" maxLength:"4096"`
	Proposal int    `json:"proposal,omitempty" doc:"The number of the proposal that offered it; absent if it was picked from a list."`
}

// Approve shows the patient the approved translation of the very sentence.
func (c *Consultation) Approve(ctx context.Context, a Approval) error {
	m, err := c.now(ctx)
	if err != nil {
		return err
	}
	sentence := m.book.Sentence(a.Sentence)
	if sentence == nil || sentence.Text != a.Sentence || len(sentence.OptionOf) > 0 {
		return fault.Invalid.Errorf("the phrasebook has no such sentence")
	}
	wordings, err := m.wordings(ctx, sentence)
	wording, ok := wordings[sentence.Code]
	if err != nil {
		return err
	} else if !ok {
		return fault.Invalid.Errorf("this sentence has no approved translation into the patient's language")
	}
	turn := Turn{Sentence: sentence.Text, Translation: wording.Text, Answer: answerOf(sentence, m.book.Language)}
	return c.change(func() error {
		if a.Proposal != 0 && a.Proposal != c.proposal || c.patient != m.patient {
			return fault.Conflict.Errorf("the proposal has changed; read it again")
		}
		if err := c.add(turn); err != nil {
			return err
		}
		c.showing, c.call = &showing{sentence, wording, m.prepare(wording)}, ""
		return nil
	})
}

func (s *state) add(t Turn) error {
	if len(s.turns) == mostTurns {
		return fault.TooMany.Errorf("a consultation has at most %d turns; start a new one", mostTurns)
	}
	t.Number, t.At, t.Language, t.ToParent = len(s.turns)+1, time.Now().Unix(), s.patient.Language, s.patient.Parent
	s.turns = append(s.turns, t)
	return nil
}

// answerOf takes a question that has no question word for one of yes or no, where the phrasebook is silent.
func answerOf(e *store.Entry, language catalog.Language) catalog.Answer {
	answer, _ := catalog.ParseAnswer(e.Answer) // it was checked when it was stored
	list, _ := check.WordLists{}.For(language)
	if answer.Kind == "" && list != nil && e.Text[len(e.Text)-1] == '?' && !list.HasCue(check.Hear(e.Text), check.QuestionWord) {
		answer.Kind = catalog.YesNo
	}
	return answer
}

// SetAnswer changes how the patient answers the sentence that they see.
func (c *Consultation) SetAnswer(turn int, answer catalog.Answer) error {
	return c.change(func() error {
		if c.showing == nil || turn != len(c.turns) {
			return errMovedOn
		}
		c.turns[turn-1].Answer = answer
		return nil
	})
}

var errMovedOn = fault.Conflict.Errorf("the consultation has moved on")

// verified returns the state, after it has taken off the screen a translation that is no longer approved as it stands there.
func (c *Consultation) verified(ctx context.Context) (*moment, error) {
	m, err := c.now(ctx)
	if err != nil || m.showing == nil {
		return m, err
	}
	wordings, err := m.wordings(ctx, m.showing.sentence)
	if t := wordings[m.showing.sentence.Code]; err != nil || t.Text == m.showing.wording.Text && t.Recording == m.showing.wording.Recording {
		return m, err
	}
	c.mutex.Lock()
	if c.showing == m.showing {
		c.showing, c.turns[len(c.turns)-1].Withdrawn = nil, true
		c.announce()
	}
	c.mutex.Unlock()
	return c.verified(ctx)
}

// A Record is the clinician's view.
type Record struct {
	Version  string   `json:"version"`
	Patient  Patient  `json:"patient"`
	Turns    []Turn   `json:"turns"`
	Showing  bool     `json:"showing" doc:"The patient sees the last turn."`
	Call     string   `json:"call" doc:"What the patient has said unasked since the last approval, whichever turn they were at."`
	Missing  []string `json:"missing" doc:"Its answers that have no approved translation."`
	Pairings int      `json:"pairings" doc:"How often a second device has been paired."`
}

// Record returns the clinician's view once it differs from a version, or after some time.
func (c *Consultation) Record(ctx context.Context, known string, patience time.Duration) (Record, error) {
	return c.watch(ctx, known, patience, func(m *moment, version string) (Record, error) {
		record := Record{Version: version, Patient: m.patient, Turns: m.turns, Showing: m.showing != nil, Call: m.call, Pairings: m.pairings}
		words, err := m.words(ctx, m.answer().Lists()...)
		for _, w := range slices.DeleteFunc(words, func(w Word) bool { return w.Text != "" }) {
			record.Missing = append(record.Missing, w.meaning)
		}
		return record, err
	})
}

// answer is how the patient can answer what they see.
func (m *moment) answer() catalog.Answer {
	if m.showing == nil {
		return catalog.Answer{}
	}
	return m.turns[len(m.turns)-1].Answer
}
