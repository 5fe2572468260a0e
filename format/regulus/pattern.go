package regulus

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"medtolk/phrases/grammar"
)

const namePattern = `[\pL\pN_]+`

// A token of a pattern is a bracket, a bar, a name, a question mark that makes the next item optional, or a word.
var patternToken = regexp.MustCompile(`[()|]|\$\$?` + namePattern + `|\?+|[^\s()|$?][^\s()|$]*|\$`)

type patternParser struct {
	line   string
	tokens [][]int
	depth  int
}

// parsePattern reads the text of a Source line.
func parsePattern(line string) (grammar.Pattern, error) {
	p := patternParser{line: line, tokens: patternToken.FindAllStringIndex(line, -1)}
	pattern, err := p.choice()
	if err == nil && len(p.tokens) > 0 {
		err = errors.New(`a ")" has no "("`)
	}
	return pattern, err
}

func (p *patternParser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.line[p.tokens[0][0]:p.tokens[0][1]]
}

func (p *patternParser) choice() (grammar.Pattern, error) {
	choice := grammar.Pattern{Kind: grammar.Choice}
	for {
		sequence, err := p.sequence()
		if choice.Items = append(choice.Items, sequence); err != nil || p.peek() != "|" {
			return choice, err
		}
		p.tokens = p.tokens[1:]
	}
}

func (p *patternParser) sequence() (grammar.Pattern, error) {
	sequence := grammar.Pattern{Kind: grammar.Sequence}
	for next := p.peek(); next != "" && next != "|" && next != ")"; next = p.peek() {
		item, err := p.item()
		if err != nil {
			return sequence, err
		}
		// Words in a row are one text, so that "vingt deux" can be read as one number.
		if last := len(sequence.Items) - 1; last >= 0 && item.Kind == grammar.Text && sequence.Items[last].Kind == grammar.Text {
			sequence.Items[last].Text += " " + item.Text
		} else {
			sequence.Items = append(sequence.Items, item)
		}
	}
	return sequence, nil
}

func (p *patternParser) item() (grammar.Pattern, error) {
	token, end := p.peek(), p.tokens[0][1]
	p.tokens = p.tokens[1:]
	switch {
	case token == "(":
		return p.group()
	case token[0] == '?' && end < len(p.line) && !strings.ContainsAny(p.line[end:end+1], " |)"):
		item, err := p.item()
		return grammar.Pattern{Kind: grammar.Choice, Items: []grammar.Pattern{item, {Kind: grammar.Sequence}}}, err
	case token == "$":
		return grammar.Pattern{}, errors.New(`a "$" needs a name after it`)
	case strings.HasPrefix(token, "$$"):
		return grammar.Pattern{Kind: grammar.Variable, Text: token}, nil
	case token[0] == '$':
		return grammar.Pattern{Kind: grammar.Phrase, Text: token}, nil
	}
	return grammar.Pattern{Kind: grammar.Text, Text: token}, nil
}

func (p *patternParser) group() (grammar.Pattern, error) {
	if p.depth++; p.depth > grammar.MaxDepth {
		return grammar.Pattern{}, fmt.Errorf("brackets are nested over %d deep", grammar.MaxDepth)
	}
	group, err := p.choice()
	if err != nil {
		return group, err
	}
	if p.peek() != ")" {
		return group, errors.New(`a "(" is not closed`)
	}
	p.tokens, p.depth = p.tokens[1:], p.depth-1
	return group, nil
}

var targetName = regexp.MustCompile(`(\??)(\$\$?` + namePattern + `)`)

// parseTarget reads the text of a Target line, in which all but the variables is written as it stands.
func parseTarget(line string) (segments []grammar.Segment, err error) {
	at := 0
	for _, m := range targetName.FindAllStringSubmatchIndex(line, -1) {
		name := line[m[4]:m[5]]
		if !strings.HasPrefix(name, "$$") {
			if strings.ContainsAny(name[1:2], "0123456789") { // a price
				continue
			}
			return nil, fmt.Errorf("%s is a phrase, which only a Source line can use; a target takes $$variables", name)
		}
		if m[0] > at {
			segments = append(segments, grammar.Segment{Text: line[at:m[0]]})
		}
		segments, at = append(segments, grammar.Segment{Variable: name, Optional: m[3] > m[2]}), m[1]
	}
	if at < len(line) {
		segments = append(segments, grammar.Segment{Text: line[at:]})
	}
	return segments, nil
}
