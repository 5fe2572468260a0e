package freedict

// A dictd article is laid out for people, by FreeDict's style sheet:
//
//	headword, another /pronunciation/ (inflection) <grammar>
//	1. [usage] translation <grammar>, another
//	WikDict's definition, in the headword's language
//	      "an example"  - its translation
//	   Synonym: {cross-reference}
//	2. translation
//
// A lone sense has no number. A sense's translations are all on its first line of text.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	pronunciation = regexp.MustCompile(` /[^ ,][^/]*/+`)
	label         = regexp.MustCompile(`<[^<>]*>|\[[^\[\]]*\]`)
	aside         = regexp.MustCompile(`^ +(?:see|See also|Note|Synonyms?|Antonyms?|Inflection of|Derived from):`)
	sentence      = regexp.MustCompile(`, |^\p{Lu}.* .*[.?!…]$`)
	// Ding runs an abbreviation on to its word, and only the pronunciation after it shows that there is one.
	abbreviationEnd = regexp.MustCompile(`, /[^/ ][^/]*/`)
)

// definitionsMark closes a line of translations in WikDict, where their sense has several definitions.
const definitionsMark = " 2."

// These stand for what was taken out of a line, until it has been split.
const labelMark, abbreviationMark = "\ue000", "\ue001"

// parseArticle takes the number of the index's keys for the article, to tell several headwords from one with a comma.
func parseArticle(written string, keys int, isWikDict bool) (headwords, translations []string) {
	lines := strings.Split(strings.Trim(written, "\n"), "\n")
	if headwords = items(pronunciation.ReplaceAllString(lines[0], "")); len(headwords) > keys {
		headwords = []string{strings.Join(headwords, ", ")}
	}
	for _, line := range senseLines(lines[1:], isWikDict) {
		found := items(strings.TrimSuffix(line, definitionsMark))
		if len(found) > 1 && slices.ContainsFunc(headwords, sentence.MatchString) {
			// Only a closing mark tells a comma between two sentences from one inside a sentence.
			found = slices.DeleteFunc(found[:1], func(first string) bool { return strings.TrimRight(first, ".?!") == first })
		}
		translations = append(translations, found...)
	}
	return headwords, translations
}

// senseLines returns the line of translations of each sense, without its number.
func senseLines(lines []string, isWikDict bool) (found []string) {
	next, awaited, lastSense := 1, true, -2
	for i, line := range lines {
		number := strconv.Itoa(next) + ". "
		// WikDict's definitions may open with numbers of their own.
		isDefinition := i > 0 && isWikDict && (strings.HasSuffix(lines[i-1], definitionsMark) || strings.HasPrefix(lines[i-1], " "))
		if strings.HasPrefix(line+" ", number) && !isDefinition && (next > 1 || awaited) {
			// Either this line or the next is then a definition, and nothing tells which.
			isInDoubt := lastSense == i-1 && i+1 < len(lines) && strings.HasPrefix(lines[i+1], number)
			line, next, awaited, lastSense = line[min(len(line), len(number)):], next+1, !isInDoubt, i
			if isInDoubt {
				lastSense++
			}
		}
		if !isWikDict && (bare(line) == "" || aside.MatchString(line)) {
			continue
		}
		if awaited && !strings.HasPrefix(line, `      "`) {
			found = append(found, line)
		}
		awaited = false
	}
	return found
}

// items splits a line at its commas. Each item ends at the first label after its words.
func items(line string) (words []string) {
	line = label.ReplaceAllString(abbreviationEnd.ReplaceAllString(bare(line), abbreviationMark), labelMark)
	for item := range strings.SplitSeq(line+" ", ", ") {
		item, _, _ = strings.Cut(strings.TrimLeft(item, " "+labelMark), labelMark)
		if item = bare(item); item != "" && !strings.Contains(item, abbreviationMark) {
			words = append(words, item)
		}
	}
	return words
}
