package regulus

import (
	"regexp"
	"strings"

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
	kind, id := opening.keyword, ""
	rule := grammar.Rule{Place: opening.place}
	for _, l := range body {
		name, isTarget := strings.CutPrefix(l.keyword, "target/")
		var err error
		switch {
		case l.keyword == "source":
			err = addSource(&rule, l)
		case isTarget && name != "" && kind != "phrase":
			err = r.addTarget(&rule, name, l)
		case l.keyword == kind+"id" && kind != "utterance":
			id = l.rest
		default:
			err = l.place.Errorf("%.40q cannot stand in this %s", l.written, opening.written)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case len(rule.Sources) == 0:
		return opening.place.Errorf("this %s has no Source line", opening.written)
	case kind == "utterance":
		rule.Domain = r.domain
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

func addSource(rule *grammar.Rule, l line) error {
	pattern, err := parsePattern(text.Normalize(l.rest))
	if err != nil {
		return l.place.Errorf("%w", err)
	}
	rule.Sources = append(rule.Sources, grammar.Line{Pattern: pattern, Place: l.place})
	return nil
}

func (r *Reader) addTarget(rule *grammar.Rule, name string, l line) error {
	segments, err := parseTarget(l.rest)
	if err != nil {
		return l.place.Errorf("%w", err)
	}
	if _, ok := r.targets[name]; !ok {
		r.targets[name] = target(name)
	}
	rule.Targets = append(rule.Targets, grammar.TargetLine{Target: r.targets[name], Segments: segments, Place: l.place})
	return nil
}

// readLexicalEntry reads a TrLex, which is a TrPhrase on one line.
func (r *Reader) readLexicalEntry(l line) error {
	id, rest, _ := strings.Cut(l.rest, " ")
	body := []line{{keyword: "trphraseid", rest: id, place: l.place}}
	for m := attribute.FindStringSubmatch(rest); m != nil; m = attribute.FindStringSubmatch(rest) {
		keyword := strings.ToLower(m[1])
		if keyword != "source" {
			keyword = "target/" + strings.TrimPrefix(keyword, "target/")
		}
		body, rest = append(body, line{keyword, m[1], strings.TrimSpace(m[2]), l.place}), rest[len(m[0]):]
	}
	if rest != "" || !variableID.MatchString(id) {
		return l.place.Errorf(`a TrLex line reads: TrLex $$name source="…" french="…"`)
	}
	l.keyword = "trphrase"
	return r.readRule(l, body)
}

func (r *Reader) readRewrite(l line) error {
	m := rewrite.FindStringSubmatch(l.rest)
	if m == nil {
		return l.place.Errorf(`a rewrite reads: RewriteRobustInput "from" -> "to"`)
	}
	r.Source.Rewrites = append(r.Source.Rewrites, grammar.Rewrite{From: text.Normalize(m[1]), To: m[2]})
	return nil
}
