package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"medtolk/catalog"
)

// Languages say what to take from a file. Without To, that is every language but From.
type Languages struct{ From, To catalog.Language }

// Target returns the language that a file's translation is taken as, or false if it is not wanted.
func (l Languages) Target(found catalog.Language) (catalog.Language, bool) {
	if l.To == "" {
		return found, found != "" && !found.Serves(l.From)
	}
	return l.To, found.Serves(l.To)
}

// Missing is the error for a file that has nothing in a language.
func Missing(name string, wanted catalog.Language, found map[catalog.Language]bool) error {
	var names []string
	for _, language := range slices.Sorted(maps.Keys(found)) {
		names = append(names, string(language))
	}
	if len(names) == 0 {
		return Unusable(fmt.Errorf("%s: the file holds no terms", name))
	}
	return Unusable(fmt.Errorf("%s: nothing is in %s; the file has %s", name, wanted, strings.Join(names, ", ")))
}

// Dialect picks the one of the languages found that stands for wanted, or "" if none does. The other side's cannot.
func Dialect[V any](place catalog.Place, found map[catalog.Language]V, wanted, other catalog.Language) (catalog.Language, error) {
	if _, exact := found[wanted]; exact || wanted == "" {
		return wanted, nil
	}
	serving := slices.DeleteFunc(slices.Sorted(maps.Keys(found)), func(l catalog.Language) bool { return l == other || !l.Serves(wanted) })
	if len(serving) > 1 {
		return "", place.Errorf("both %s and %s could serve for %s; ask for one of them", serving[0], serving[1], wanted)
	}
	return cmp.Or(serving...), nil
}

// Content is what a file of terms or core sentences holds, whatever its format.
type Content struct {
	Languages
	Title, Version string
	System         string // the canonical URL of the code system
	// Entries are in the file's order, and no id recurs. One that only brings translations for its id has no text.
	Entries  []catalog.Entry
	Warnings []string // what was left out, and why
}

// Warn notes something that was left out.
func (c *Content) Warn(place catalog.Place, format string, args ...any) {
	c.Warnings = append(c.Warnings, place.String()+": "+fmt.Sprintf(format, args...))
}

// LeftOut counts what a reader or a writer passes over, by what it was.
type LeftOut map[string]int

// Messages has one for each kind.
func (l LeftOut) Messages() (messages []string) {
	for _, what := range slices.Sorted(maps.Keys(l)) {
		messages = append(messages, fmt.Sprintf("left out %s: %d", what, l[what]))
	}
	return messages
}

// WarnOf notes all that was left out of a file.
func (c *Content) WarnOf(file string, leftOut LeftOut) {
	for _, message := range leftOut.Messages() {
		c.Warn(catalog.Place{File: file}, "%s", message)
	}
}
