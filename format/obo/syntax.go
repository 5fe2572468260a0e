package obo

import (
	"iter"
	"regexp"
	"strings"

	"medtolk/text"
)

// lines yields each line with its number. A backslash at the end of a line joins the next one to it.
func lines(content string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var begun []string
		number := 0
		for line := range strings.SplitSeq(content+"\n", "\n") {
			number++
			if backslashes := len(line) - len(strings.TrimRight(line, `\`)); backslashes%2 == 1 {
				begun = append(begun, line[:len(line)-1])
				continue
			}
			if !yield(number-len(begun), strings.TrimSpace(strings.Join(begun, "")+line)) {
				return
			}
			begun = nil
		}
	}
}

// Braces hold modifiers only where they close the value and open with "name=": chemical names have braces too.
var beforeModifiers = regexp.MustCompile(`^((?:\\.|[^\\!])*?)\{\s*[^\s={}]+\s*=(?:"(?:\\.|[^"\\])*"|\\.|[^"}\\])*\}\s*(?:!.*)?$`)

// bare reads a value that is not in quotes, without its trailing modifiers and comment.
func bare(value string) string {
	if strings.Contains(value, "{") {
		if m := beforeModifiers.FindStringSubmatch(value); m != nil {
			value = m[1]
		}
	}
	value, _, _ = cutUnescaped(value, '!')
	return value
}

// quoted reads the text in quotes that opens a value, and the words between it and the references.
func quoted(value string) (inside string, words []string, ok bool) {
	value, opened := strings.CutPrefix(value, `"`)
	inside, rest, closed := cutUnescaped(value, '"')
	if end := strings.IndexAny(rest, "[{!"); end >= 0 {
		rest = rest[:end]
	}
	return inside, strings.Fields(rest), opened && closed
}

// cutUnescaped cuts at the first mark that has no backslash, and returns what is before it as tidy text.
func cutUnescaped(s string, mark byte) (before, after string, found bool) {
	var plain strings.Builder
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == mark {
			after, found = s[i+1:], true
			break
		}
		if c == '\\' && i+1 < len(s) {
			i++
			if c = s[i]; c == 'n' || c == 't' || c == 'W' {
				c = ' '
			}
		}
		plain.WriteByte(c)
	}
	return text.Tidy(plain.String()), after, found
}
