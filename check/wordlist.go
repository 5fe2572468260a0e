package check

import (
	"cmp"
	"embed"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

//go:embed lists/*.txt
var builtinLists embed.FS

const maxListSize = 1 << 20

type role uint8

const (
	ignored role = iota + 1
	negation
	negationOpener
	negationPartner
	negativeWord
	possibleNegativeWord
	possibleNegation
	side
	number
	ordinal
	rank
	article
	possibleNumber
	joiner
	rangeWord
	decimalPoint
	bound
	unit
	clauseBreak
	rewrite
)

// roles maps the opening of a word list's line to its role. Those that end in a space take a value.
var roles = map[string]role{
	"ignore": ignored, "negation": negation, "negation opener": negationOpener, "negation partner": negationPartner,
	"negative word": negativeWord, "possible negative word": possibleNegativeWord,
	"possible negation": possibleNegation, "article": article, "joiner": joiner, "decimal point": decimalPoint,
	"clause break": clauseBreak, "range": rangeWord,
	"side ": side, "number ": number, "possible number ": possibleNumber, "ordinal ": ordinal, "rank ": rank, "bound ": bound, "unit ": unit, "read as ": rewrite,
}

// An entry gives a role to a word or a run of words.
type entry struct {
	role        role
	value       string
	amount      float64 // the value, if it is a number
	rest        []string
	opening     bool // only at the start of the text
	closing     bool // only at the end of a sentence
	afterNumber bool // only after a number or a slash
	replacement []text.Token
}

type affix struct {
	letters string
	entries []entry
}

// A WordList holds one language's words for negation, side, number and unit.
// docs/word-lists.md describes the file.
type WordList struct {
	Language         catalog.Language
	decimalComma     bool
	words            map[string][]entry // by first word, the longest first
	prefixes         [256][]affix       // by first byte
	suffixes         [256][]affix       // by last byte
	negativePrefixes []string
	fillers          map[string]bool
	cues             map[string][]cuePhrase // by first word
	sideWords        map[string]string      // a word for each side
	closedCompounds  bool                   // a number is one word, such as "fünfundzwanzig"
	numberParts      [256][]string          // what such words are made of, by first byte, the longest first
}

// WordLists are the texts of users' own lists, by language. They come before the built-in ones.
type WordLists map[catalog.Language]string

// Add checks a user's list and keeps it.
func (own WordLists) Add(fileName, content string) error {
	list, err := Parse(fileName, content)
	if err == nil {
		own[list.Language] = content
	}
	return err
}

// For returns the language's list, or nil if there is none.
func (own WordLists) For(language catalog.Language) (*WordList, error) {
	for _, l := range []catalog.Language{language, language.Base()} {
		if content, ok := own[l]; ok {
			return Parse("the word list for "+string(l), content)
		}
	}
	name := "lists/" + string(language.Base()) + ".txt"
	if content, err := builtinLists.ReadFile(name); err == nil {
		return Parse(name, string(content))
	}
	return nil, nil
}

// Parse reads a word list. Every list also holds the symbols of lists/common.txt.
func Parse(fileName, content string) (*WordList, error) {
	whole := catalog.Place{File: fileName}
	if len(content) > maxListSize {
		return nil, whole.Errorf("the word list is over the limit of %d MiB", maxListSize>>20)
	}
	l := &WordList{words: map[string][]entry{}, fillers: map[string]bool{}, cues: map[string][]cuePhrase{}, sideWords: map[string]string{}}
	if err := l.read(fileName, content); err != nil {
		return nil, err
	}
	if l.Language == "" {
		return nil, whole.Errorf(`the word list needs a line such as "language: it"`)
	}
	// A list without one of the four would pass that kind of difference over in silence.
	for _, kind := range []string{"negation", "side ", "number ", "unit "} {
		if !l.has(roles[kind]) {
			return nil, whole.Errorf("the word list has no %q line", strings.TrimSpace(kind))
		}
	}
	common, err := builtinLists.ReadFile("lists/common.txt")
	if err == nil {
		err = l.read("lists/common.txt", string(common))
	}
	for word, entries := range l.words {
		slices.SortStableFunc(entries, func(a, b entry) int { return len(b.rest) - len(a.rest) })
		if e := l.find(word, number); e != nil && e.amount >= 1 || l.find(word, joiner) != nil || l.find(word, article) != nil {
			l.numberParts[word[0]] = append(l.numberParts[word[0]], word)
		}
	}
	for _, affixes := range l.prefixes { // "unilateral*" before "un*"
		slices.SortStableFunc(affixes, func(a, b affix) int { return len(b.letters) - len(a.letters) })
	}
	for _, parts := range l.numberParts {
		slices.SortFunc(parts, func(a, b string) int { return len(b) - len(a) })
	}
	return l, err
}

func (l *WordList) has(r role) bool {
	for _, entries := range l.words {
		if slices.ContainsFunc(entries, func(e entry) bool { return e.role == r }) {
			return true
		}
	}
	return false
}

// find returns the role's entry for a word that stands alone, or nil.
func (l *WordList) find(word string, r role) *entry {
	entries := l.words[word]
	for i := range entries {
		if entries[i].role == r && len(entries[i].rest) == 0 {
			return &entries[i]
		}
	}
	return nil
}

func (l *WordList) read(fileName, content string) error {
	for i, line := range strings.Split(content, "\n") {
		if line = strings.ToLower(text.Normalize(line)); line == "" || line[0] == '#' {
			continue
		}
		place := catalog.Place{File: fileName, Line: i + 1}
		key, items, ok := strings.Cut(line, ":")
		if !ok {
			return place.Errorf(`a line needs a colon, as in "side left: sinistra | sinistro"`)
		}
		if err := l.readLine(place, strings.TrimSpace(key), strings.TrimSpace(items)); err != nil {
			return err
		}
	}
	return nil
}

func (l *WordList) readLine(place catalog.Place, key, items string) (err error) {
	switch key {
	case "language":
		if l.Language, err = catalog.ParseLanguage(items); err != nil {
			return place.Errorf("%w", err)
		}
		return nil
	case "decimal mark":
		l.decimalComma, err = either(place, items, ",", ".")
		return err
	case "numbers in one word":
		l.closedCompounds, err = either(place, items, "yes", "no")
		return err
	case "negative prefix":
		l.negativePrefixes = append(l.negativePrefixes, singleWords(items)...)
		return nil
	case "filler":
		for _, word := range singleWords(items + "|" + text.StripAccents(items)) {
			l.fillers[word] = true
		}
		return nil
	}
	if slices.Contains(cues, Cue(key)) {
		l.addCues(Cue(key), items)
		return nil
	}
	e := entry{role: roles[key]}
	for opening, r := range roles {
		if value, ok := strings.CutPrefix(key, opening); ok && strings.HasSuffix(opening, " ") {
			e.role, e.value = r, value
		}
	}
	switch e.role {
	case 0:
		return place.Errorf("%q is not a kind of line that a word list has", key)
	case number, ordinal, possibleNumber:
		if e.amount, err = strconv.ParseFloat(e.value, 64); err != nil {
			return place.Errorf("%q is not a number; write it in digits, as in 0.5", e.value)
		}
	case side:
		word, _, _ := strings.Cut(items, "|")
		l.sideWords[e.value] = cmp.Or(l.sideWords[e.value], strings.Trim(word, "* "))
	case rewrite:
		if e.replacement = prepare(text.Tokenize(e.value)); len(e.replacement) == 0 {
			return place.Errorf(`"read as" needs the words to read`)
		}
	}
	for item := range strings.SplitSeq(items, "|") {
		l.add(strings.TrimSpace(item), e)
		if bare := text.StripAccents(item); bare != item {
			l.add(strings.TrimSpace(bare), e)
		}
	}
	return nil
}

// either reports whether a setting has the first of its two values.
func either(place catalog.Place, value, first, second string) (bool, error) {
	if value != first && value != second {
		return false, place.Errorf("%.40q is neither %q nor %q", value, first, second)
	}
	return value == first, nil
}

func singleWords(items string) []string { return strings.Fields(strings.ReplaceAll(items, "|", " ")) }

func (l *WordList) add(item string, e entry) {
	item, e.opening = strings.CutPrefix(item, "^")
	item, e.closing = strings.CutSuffix(item, " $")
	if len(item) > 1 {
		item, e.afterNumber = strings.CutPrefix(item, "+")
	}
	words := dropJoiningMarks(text.Tokenize(item))
	switch {
	case len(words) == 0:
	case len(words) == 2 && words[1].Lower == "*":
		l.prefixes[item[0]] = append(l.prefixes[item[0]], affix{words[0].Lower, []entry{e}})
	case len(words) == 2 && words[0].Text == "*":
		l.suffixes[item[len(item)-1]] = append(l.suffixes[item[len(item)-1]], affix{words[1].Lower, []entry{e}})
	default:
		for _, word := range words[1:] {
			e.rest = append(e.rest, word.Lower)
		}
		l.words[words[0].Lower] = append(l.words[words[0].Lower], e)
	}
}
