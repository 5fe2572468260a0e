package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"medtolk/catalog"
	"medtolk/terms/corpus"
	"medtolk/text"
)

// A Style is a project's rules on how terms are written. The zero Style has none.
type Style struct {
	FirstLetter         string            `json:",omitempty"` // Capital, Lower or AsSource
	Acronyms            string            `json:",omitempty"` // WrittenOut or Kept
	LongForms           map[string]string `json:",omitempty"` // by acronym, in the source language
	Keep                []string          `json:",omitempty"` // acronyms that are never written out
	CapitalEponyms      bool              `json:",omitempty"`
	NoPossessive        bool              `json:",omitempty"`
	Names               []string          `json:",omitempty"`
	Replacements        []Replacement     `json:",omitempty"`
	ForbiddenCharacters string            `json:",omitempty"`
	NoFinalStop         bool              `json:",omitempty"`
	Longest             int               `json:",omitempty"` // in characters
	Notes               []string          `json:",omitempty"`
}

// A Replacement changes whole words. In both texts, "{name}" stands for each name of the source.
type Replacement struct{ Old, New string }

// The values of Style.FirstLetter and Style.Acronyms.
const (
	Capital    = "capital"
	Lower      = "lower"
	AsSource   = "as source"
	WrittenOut = "written out"
	Kept       = "kept"
)

const (
	anyName          = "{name}"
	mostReplacements = 1000
	maxStyleSize     = 1 << 20
)

// ParseStyle reads a style file.
func ParseStyle(fileName, content string) (Style, error) {
	if len(content) > maxStyleSize {
		return Style{}, fmt.Errorf("%s: the style file is over the limit of %d MiB", fileName, maxStyleSize>>20)
	}
	var s Style
	given := map[string]int{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content), "\n") {
		place := catalog.Place{File: fileName, Line: i + 1}
		if !utf8.ValidString(line) {
			return Style{}, place.Errorf("the text is not UTF-8")
		}
		if line = text.Tidy(line); line == "" || line[0] == '#' {
			continue
		}
		name, value, _ := strings.Cut(line, ":")
		name, value = strings.ToLower(text.Normalize(name)), strings.TrimSpace(value)
		if name != "note" && name != "forbidden characters" {
			value, _, _ = strings.Cut(value, " # ")
		}
		if value == "" {
			return Style{}, place.Errorf(`a line needs a name, a colon and a value, as in "first letter: lower"`)
		}
		if first := given[name]; first > 0 && slices.Contains([]string{"first letter", "acronyms", "final full stop", "longest"}, name) {
			return Style{}, place.Errorf("%q is already set on line %d", name, first)
		}
		given[name] = place.Line
		if err := s.set(name, value); err != nil {
			return Style{}, place.Errorf("%w", err)
		}
	}
	return s, nil
}

func (s *Style) set(name, value string) (err error) {
	var choice string
	switch name {
	case "first letter":
		s.FirstLetter, err = oneOf(value, Capital, Lower, AsSource)
	case "acronyms":
		s.Acronyms, err = oneOf(value, WrittenOut, Kept)
	case "acronym":
		return s.addLongForm(value)
	case "keep":
		s.Keep = append(s.Keep, items(value)...)
	case "eponyms":
		for _, item := range items(value) {
			if choice, err = oneOf(item, Capital, "no possessive"); err != nil {
				return err
			}
			s.CapitalEponyms, s.NoPossessive = s.CapitalEponyms || choice == Capital, s.NoPossessive || choice != Capital
		}
	case "names":
		s.Names = append(s.Names, items(value)...)
	case "replace":
		return s.addReplacement(value)
	case "forbidden characters":
		s.ForbiddenCharacters += strings.ReplaceAll(value, " ", "")
	case "final full stop":
		choice, err = oneOf(value, "forbidden", "allowed")
		s.NoFinalStop = choice == "forbidden"
	case "longest":
		if s.Longest, err = strconv.Atoi(value); err != nil || s.Longest < 1 {
			return fmt.Errorf("%q is not a number of characters, such as 255", value)
		}
	case "note":
		s.Notes = append(s.Notes, value)
	default:
		return fmt.Errorf("%q is not a style rule: use first letter, acronyms, acronym, keep, eponyms, names, replace, "+
			"forbidden characters, final full stop, longest or note", name)
	}
	return err
}

func oneOf(value string, choices ...string) (string, error) {
	if choice := strings.ToLower(text.Normalize(value)); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", fmt.Errorf("%q is not %s", value, anyOf(choices))
}

func items(value string) (all []string) {
	for item := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(",|、", r) }) {
		if item = text.Normalize(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

var arrows = strings.NewReplacer("->", "→", "=>", "→")

func (s *Style) addLongForm(value string) error {
	short, long, _ := strings.Cut(strings.Replace(arrows.Replace(value), "→", "=", 1), "=")
	short, long = text.Normalize(short), text.Normalize(long)
	if len(corpus.Split(short)) != 1 || long == "" {
		return errors.New(`give one word and its long form, as in "acronym: UTI = urinary tract infection"`)
	}
	if other, known := s.LongForms[short]; known && other != long {
		return fmt.Errorf("%s already stands for %q", short, other)
	}
	if s.LongForms == nil {
		s.LongForms = map[string]string{}
	}
	s.LongForms[short] = long
	return nil
}

func (s *Style) addReplacement(value string) error {
	before, after, _ := strings.Cut(arrows.Replace(value), "→")
	added := Replacement{strings.TrimSpace(before), strings.TrimSpace(after)}
	switch {
	case added.Old == "" || added.New == "" || strings.Contains(after, "→"):
		return errors.New(`give two texts and an arrow, as in "replace: p.g.a. -> på grund av"`)
	case strings.Contains(added.Old, anyName) != strings.Contains(added.New, anyName):
		return errors.New(anyName + " must stand on both sides of the arrow")
	case len(s.Replacements) == mostReplacements:
		return fmt.Errorf("a style has at most %d replacements: put terms in the glossary", mostReplacements)
	}
	s.Replacements = append(s.Replacements, added)
	for _, other := range s.Replacements {
		if other.Old == added.Old && other.New != added.New {
			return fmt.Errorf("%q is already replaced with %q", other.Old, other.New)
		}
		for _, pair := range [][2]Replacement{{added, other}, {other, added}} {
			if occurrences(pair[0].withName("Name").New, pair[1].withName("Name").Old, equal) != nil {
				return fmt.Errorf("%q would be replaced in its turn, since it holds %q", pair[0].New, pair[1].Old)
			}
		}
	}
	return nil
}

func (r Replacement) withName(name string) Replacement {
	return Replacement{strings.ReplaceAll(r.Old, anyName, name), strings.ReplaceAll(r.New, anyName, name)}
}
