package regulus

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/phrases/grammar"
	"medtolk/text"
)

var (
	phraseID   = regexp.MustCompile(`^\$` + namePattern + `$`)
	variableID = regexp.MustCompile(`^\$\$` + namePattern + `$`)
	attribute  = regexp.MustCompile(`^([^\s="]+) ?= ?"([^"]*)" ?`)
	rewrite    = regexp.MustCompile(`^"([^"]+)" ?-> ?"([^"]*)"$`)
)

// readRule reads an Utterance, a Phrase or a TrPhrase.
func (r *Reader) readRule(opening line, body []line) error {
	kind := opening.keyword
	rule, id, err := r.readRuleLines(opening, body)
	switch {
	case err != nil:
		return err
	case len(rule.Sources) == 0:
		return opening.place.Errorf("this %s has no Source line", opening.written)
	case kind == "utterance":
		r.Source.Rules = append(r.Source.Rules, rule)
	case kind == "phrase" && phraseID.MatchString(id):
		r.Source.Phrases[id] = append(r.Source.Phrases[id], rule.Sources...)
	case kind == "trphrase" && variableID.MatchString(id):
		r.Source.Variables[id] = append(r.Source.Variables[id], rule)
	case kind == "phrase":
		return opening.place.Errorf(`this Phrase needs a line such as "PhraseId $name"`)
	default:
		return opening.place.Errorf(`this TrPhrase needs a line such as "TrPhraseId $$name"`)
	}
	return nil
}

func (r *Reader) readRuleLines(opening line, body []line) (rule grammar.Rule, id string, err error) {
	kind := opening.keyword
	rule = grammar.Rule{Domain: r.domain, Provisional: strings.EqualFold(r.origin, catalog.ModelWritten), Place: opening.place}
	for _, l := range body {
		switch keyword, name, _ := strings.Cut(l.keyword, "/"); {
		case keyword == "source" && kind != "option":
			err = r.addPattern(&rule.Sources, name, l)
		case keyword == "ellipsis" && kind == "utterance":
			err = r.addPattern(&rule.Ellipses, name, l)
		case keyword == "target" && name != "" && kind != "phrase":
			err = r.addTarget(&rule, name, l)
		case slices.Contains([]string{"answer", "urgent", "key"}, l.keyword) && kind == "utterance":
			err = addMark(&rule.Marks, l)
		case l.keyword == kind+"id" && kind != "utterance":
			id = l.rest
		default:
			err = fmt.Errorf("%.40q cannot stand in this %s", l.written, opening.written)
		}
		if err != nil {
			return rule, "", l.place.Errorf("%w", err)
		}
	}
	return rule, id, nil
}

func addMark(marks *catalog.Marks, l line) (err error) {
	mark := catalog.Marks{Urgent: l.keyword == "urgent", Key: l.keyword == "key"}
	if l.keyword == "answer" {
		if mark.Answer, err = catalog.ParseAnswer(l.rest); err != nil {
			return err
		}
	} else if l.rest != "" {
		return fmt.Errorf("%s stands alone on its line; leave it out where it does not hold", l.written)
	}
	if err := marks.Add(mark); err != nil {
		return fmt.Errorf("the rule %w", err)
	}
	return nil
}

func (r *Reader) target(name string) catalog.Target {
	if _, ok := r.targets[name]; !ok {
		r.targets[name] = target(name)
	}
	return r.targets[name]
}

func (r *Reader) addPattern(lines *[]grammar.Line, languageName string, l line) error {
	language := r.target(languageName).Language
	if _, err := catalog.ParseLanguage(string(language)); languageName != "" && err != nil {
		return err // else the line would be passed over in every build
	}
	pattern, err := parsePattern(text.Normalize(l.rest))
	*lines = append(*lines, grammar.Line{Pattern: pattern, Language: language, Place: l.place})
	return err
}

func (r *Reader) addTarget(rule *grammar.Rule, name string, l line) error {
	segments, err := parseTarget(l.rest)
	rule.Targets = append(rule.Targets, grammar.TargetLine{Target: r.target(name), Segments: segments, Origin: r.origin, Place: l.place})
	return err
}

// attributes reads source="…" french="…" as the lines of a rule, and reports whether there was nothing else.
func attributes(rest string, place catalog.Place) (body []line, ok bool) {
	for m := attribute.FindStringSubmatch(rest); m != nil; m = attribute.FindStringSubmatch(rest) {
		keyword := strings.ToLower(m[1])
		if first, _, _ := strings.Cut(keyword, "/"); first != "source" && first != "target" {
			keyword = "target/" + keyword
		}
		body, rest = append(body, line{keyword, m[1], strings.TrimSpace(m[2]), place}), rest[len(m[0]):]
	}
	return body, rest == ""
}

// readLexicalEntry reads a TrLex, which is a TrPhrase on one line.
func (r *Reader) readLexicalEntry(l line) error {
	id, rest, _ := strings.Cut(l.rest, " ")
	body, ok := attributes(rest, l.place)
	if !ok || !variableID.MatchString(id) {
		return l.place.Errorf(`a TrLex line reads: TrLex $$name source="…" french="…"`)
	}
	l.keyword = "trphrase"
	return r.readRule(l, append(body, line{keyword: "trphraseid", rest: id, place: l.place}))
}

// readOption reads one of the patient's words: a rule on one line, with no Source.
func (r *Reader) readOption(l line) error {
	lists, rest, _ := strings.Cut(l.rest, ":")
	body, ok := attributes(strings.TrimSpace(rest), l.place)
	rule, _, err := r.readRuleLines(l, body)
	if rule.OptionOf = catalog.ParseLists(lists); !ok || len(body) == 0 || len(rule.OptionOf) == 0 {
		return l.place.Errorf(`an Option line reads: Option allergies: french="…" spanish="…"`)
	}
	r.Source.Rules = append(r.Source.Rules, rule)
	return err
}

func (r *Reader) readRewrite(l line) error {
	m := rewrite.FindStringSubmatch(l.rest)
	if m == nil {
		return l.place.Errorf(`a rewrite reads: RewriteRobustInput "from" -> "to"`)
	}
	r.Source.Rewrites = append(r.Source.Rewrites, grammar.Rewrite{From: text.Normalize(m[1]), To: m[2]})
	return nil
}
