package grammar

import (
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// A sentence gathers what the rules that give one core sentence say about it. They must agree, except that
// a provisional rule gives way to one that is not.
type sentence struct {
	text         string
	translations []claim // by target
	answer       claim
	marks        catalog.Marks
	rules        []Posting
}

// A claim is a text, and the rule that stands for it.
type claim struct {
	text      string
	rule      *Rule
	corrected bool // a provisional rule had other words
}

// settle takes in what another rule says, and reports whether that can be done.
func (c *claim) settle(wording string, rule *Rule) bool {
	switch {
	case wording == "":
	case c.text == "":
		c.text, c.rule = wording, rule
	case text.Normalize(c.text) == text.Normalize(wording):
		if c.rule.Provisional && !rule.Provisional {
			c.rule = rule
		}
	case c.rule.Provisional == rule.Provisional:
		return false
	case c.rule.Provisional:
		*c = claim{wording, rule, true}
	default:
		c.corrected = true
	}
	return true
}

func (s *sentence) add(rule *Rule, translations []string, targets []catalog.Target) error {
	for t, translation := range translations {
		if kept := &s.translations[t]; !kept.settle(translation, rule) {
			return rule.Place.Errorf("%q is translated into %s both as %q and as %q", s.text, targets[t], kept.text, translation)
		}
	}
	marks := rule.Marks
	if s.answer.settle(rule.Answer.String(), rule) && s.answer.rule != nil {
		s.marks.Answer, marks.Answer = s.answer.rule.Answer, s.answer.rule.Answer
	}
	if err := s.marks.Add(marks); err != nil {
		return rule.Place.Errorf("%q %w", s.text, err)
	}
	return nil
}

// translation leaves out a variant that adds nothing, or that still has the words which its default lost to a correction.
func (s *sentence) translation(t int, targets []catalog.Target) claim {
	own := s.translations[t]
	if t > 0 && targets[t-1].Language == targets[t].Language && own.text != "" {
		if plain := s.translations[t-1]; own.text == plain.text || plain.corrected && own.rule.Provisional {
			return claim{}
		}
	}
	return own
}

// storeSentences packs what was gathered, once all rules are in.
func (c *compiler) storeSentences() error {
	type marksKey struct {
		answer      catalog.Answer
		lists       string
		urgent, key bool
	}
	known, lists := map[marksKey]uint32{}, map[string]bool{}
	postings := make([][]Posting, len(c.sentences))
	for id, s := range c.sentences {
		for t := range c.Targets {
			translation, origin := s.translation(t, c.Targets), ""
			if translation.text != "" {
				origin = translation.rule.originOf(c.Targets[t])
			}
			c.translations.Append(translation.text)
			c.originOf = append(c.originOf, c.origins.Add(origin))
		}
		for _, list := range s.marks.OptionOf {
			lists[list] = true
		}
		key := marksKey{s.marks.Answer, strings.Join(s.marks.OptionOf, ","), s.marks.Urgent, s.marks.Key}
		if _, ok := known[key]; !ok {
			known[key], c.Marks = uint32(len(c.Marks)), append(c.Marks, s.marks)
		}
		c.marksOf, postings[id] = append(c.marksOf, known[key]), s.rules
	}
	c.rulesBySentence = NewPostings(postings)
	for _, s := range c.sentences {
		if list := s.marks.Answer.List; list != "" && !lists[list] {
			return s.answer.rule.Place.Errorf("the answer names the list %q, but nothing is an option of it", list)
		}
	}
	return nil
}
