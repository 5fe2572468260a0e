package consultation

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/internal/fault"
)

// A Touch is a patient's answer, as their page sends it.
type Touch struct {
	Turn   int      `json:"turn" doc:"The one that was on the screen."`
	Words  []string `json:"words,omitempty" maxItems:"100" doc:"Their keys."`
	Number string   `json:"number,omitempty" pattern:"^[0-9]{1,6}([.][0-9]{1,3})?$" doc:"A number, the count of a duration, or a point of the pain scale."`
	Date   string   `json:"date,omitempty" pattern:"^[0-9]{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12][0-9]|3[01]))?)?$" doc:"As far as it is known: 2024, 2024-03 or 2024-03-15."`
}

// A Reply is an answer in both languages.
type Reply struct {
	Meaning string `json:"meaning"`
	Text    string `json:"text" doc:"As the patient saw it; empty if they went by a picture."`
	IsCall  bool   `json:"call,omitempty" doc:"It is one of the things that the patient can always say, and no answer."`
}

// Reply takes a patient's answer. One to a sentence that is no longer shown is refused, so that it cannot be taken for an answer to the next.
// What they can always say is never refused.
func (c *Consultation) Reply(ctx context.Context, touch Touch) error {
	m, err := c.verified(ctx)
	if err != nil {
		return err
	}
	offered, err := m.offered(ctx)
	if err != nil {
		return err
	}
	var picked []Word
	for _, w := range offered {
		if w.List != catalog.ScreenList && slices.Contains(touch.Words, w.Key) && !slices.ContainsFunc(picked, func(o Word) bool { return o.Key == w.Key }) {
			picked = append(picked, w)
		}
	}
	isCall := len(picked) == 1 && picked[0].List == catalog.AlwaysList
	if !isCall && (m.showing == nil || touch.Turn != len(m.turns)) {
		return errMovedOn
	}
	figure, fits := figureOf(touch, m.answer(), picked)
	if len(picked) != len(touch.Words) || !fits && !isCall {
		return fault.Invalid.Errorf("that is no answer to this sentence")
	}
	var meanings, texts []string
	for _, w := range picked {
		if meanings = append(meanings, w.meaning); w.Text != "" {
			texts = append(texts, w.Text)
		}
	}
	if isCall {
		figure = ""
	}
	reply := Reply{strings.TrimSpace(figure + " " + strings.Join(meanings, ", ")), strings.TrimSpace(figure + " " + strings.Join(texts, ", ")), isCall}
	return c.change(func() error {
		turn := touch.Turn
		if !isCall && (c.showing != m.showing || c.turns[turn-1].Answer != m.answer()) {
			return errMovedOn
		} else if turn < 1 || turn > len(c.turns) {
			if err := c.add(Turn{}); err != nil {
				return err
			}
			c.showing, turn = nil, len(c.turns)
		}
		if isCall {
			c.call = reply.Meaning
		}
		const mostReplies = 50
		replies := c.turns[turn-1].Replies
		c.turns[turn-1].Replies = append(slices.Clip(replies[max(0, len(replies)+1-mostReplies):]), reply)
		return nil
	})
}

// figureOf returns the number or the date of an answer as it is written down, and whether the answer is whole.
func figureOf(touch Touch, answer catalog.Answer, picked []Word) (figure string, fits bool) {
	switch answer.Kind {
	case catalog.YesNo:
		return "", len(picked) == 1
	case catalog.PickList, catalog.BodyMap:
		return "", len(picked) > 0
	case catalog.Date:
		return touch.Date, touch.Date != "" && len(picked) == 0
	case catalog.PainScale:
		point, err := strconv.Atoi(touch.Number)
		return touch.Number + "/10", err == nil && point <= 10 && len(picked) == 0
	case catalog.Duration, catalog.Number: // a count means nothing without its unit
		needsUnit := answer.Kind == catalog.Duration || answer.List != ""
		return touch.Number, touch.Number != "" && (len(picked) == 1 || len(picked) == 0 && !needsUnit)
	}
	return "", false
}
