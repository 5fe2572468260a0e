package regulus

import (
	"regexp"
	"strings"
	"unicode"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const (
	maxLineSize  = 1 << 16  // bytes; BabelDr's longest lines have a few hundred
	maxExpansion = 16 << 20 // bytes that the templates of a grammar give in all
)

// A line is a keyword and the rest, without its comment.
type line struct {
	keyword string // in lower case
	written string // the keyword as it stands
	rest    string
	place   catalog.Place
}

func readLines(file format.File) ([]line, error) {
	content, err := file.Text()
	if err != nil {
		return nil, err
	}
	var lines []line
	place := catalog.Place{File: file.Name}
	for raw := range strings.Lines(content) {
		if place.Line++; len(raw) > maxLineSize {
			return nil, place.Errorf("the line is over the limit of %d bytes", maxLineSize)
		}
		tidy := text.Tidy(strings.TrimSpace(withoutComment(raw)))
		if keyword, _, _ := strings.Cut(text.Normalize(tidy), " "); keyword != "" {
			lines = append(lines, line{strings.ToLower(keyword), keyword, text.Tidy(strings.TrimSpace(strings.TrimLeftFunc(tidy, isNoSpace))), place})
		}
	}
	return lines, nil
}

func isNoSpace(r rune) bool { return !unicode.IsSpace(r) }

// withoutComment cuts at a "#" that is not within quotes.
func withoutComment(raw string) string {
	for at := 0; at < len(raw); at++ {
		switch raw[at] {
		case '#':
			return raw[:at]
		case '"':
			at += 1 + strings.IndexByte(raw[at+1:], '"')
		}
	}
	return raw
}

// A template is the lines of a rule, with names that stand for text.
type template struct {
	opening    line // of the rule that it gives
	parameters []string
	body       []line
}

var (
	templateWord     = regexp.MustCompile(`[\pL\pN_]+`)
	templateArgument = regexp.MustCompile(`"([^"]*)"|([^\s"]+)`)
)

// apply returns the template's lines for one ApplyTemplate line, which is where their errors then point. It takes their size from room.
func (t template) apply(arguments string, place catalog.Place, room *int) ([]line, error) {
	found := templateArgument.FindAllStringSubmatch(arguments, -1)
	if len(found) != len(t.parameters) || strings.Count(arguments, `"`)%2 != 0 {
		return nil, place.Errorf("the template takes %d arguments, each in quotes: %s", len(t.parameters), strings.Join(t.parameters, " "))
	}
	values := map[string]string{}
	for i, name := range t.parameters {
		values[name] = found[i][1] + found[i][2]
	}
	lines := make([]line, len(t.body))
	for i, l := range t.body {
		l.place = place
		*room -= len(l.keyword) + len(l.rest)
		l.rest = text.Tidy(templateWord.ReplaceAllStringFunc(l.rest, func(word string) string {
			if value, ok := values[word]; ok && *room >= 0 {
				*room -= len(value)
				return value
			}
			return word
		}))
		if *room < 0 {
			return nil, place.Errorf("the templates give over the limit of %d MiB", maxExpansion>>20)
		}
		if len(l.rest) > maxLineSize {
			return nil, place.Errorf("the template gives a line that is over the limit of %d bytes", maxLineSize)
		}
		lines[i] = l
	}
	return lines, nil
}
