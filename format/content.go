package format

import (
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
		return fmt.Errorf("%s: the file holds no terms", name)
	}
	return fmt.Errorf("%s: nothing is in %s; the file has %s", name, wanted, strings.Join(names, ", "))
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
