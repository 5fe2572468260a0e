// Package freedict reads FreeDict's bilingual dictionaries: the TEI source, the dictd files made from it,
// and the release archives of either.
//
// Both formats come down to articles, which have some headwords and their translations, first sense first.
package freedict

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

const maxPairs = 10_000 // of one article, where they are the product of two lists

type dictionary struct {
	name     string // of the file that the articles' lines are in
	title    string
	articles []article
}

type article struct {
	headwords, translations []string
	line                    int
}

var suffixes = regexp.MustCompile(`(?i)\.(tei|dict|dict\.dz|index|tar\.xz)$`)

// cutSuffix gives a suffix in lower case, and none for a name that is not of a FreeDict file.
func cutSuffix(name string) (stem, suffix string) {
	suffix = suffixes.FindString(name)
	return strings.TrimSuffix(name, suffix), strings.ToLower(suffix)
}

// Recognizes reports whether a file is named as one that Read takes.
func Recognizes(path string) bool { return suffixes.MatchString(path) }

// Read returns an entry for each distinct pair of a headword and a translation, in the file's order. A dictionary
// in the other direction is turned round. A dictd file's name must be its path, since its other half lies beside it.
func Read(file format.File, from, to catalog.Language) ([]catalog.Entry, error) {
	read := readDictdFiles
	switch _, suffix := cutSuffix(file.Name); suffix {
	case ".tei":
		read = readTEI
	case ".tar.xz":
		read = readArchive
	case "":
		return nil, fmt.Errorf("%s: a FreeDict file ends in .tei, .dict.dz, .dict, .index or .tar.xz", file.Name)
	}
	d, err := read(file)
	if err != nil {
		return nil, err
	}
	switch source, target := d.languages(); {
	case source == "":
		return nil, fmt.Errorf("%s: neither the name nor the title gives the languages; put them in the name, as in eng-swe", d.name)
	case source.Serves(from) && target.Serves(to):
		return d.entries(to, false)
	case source.Serves(to) && target.Serves(from):
		return d.entries(to, true)
	default:
		return nil, fmt.Errorf("%s: the dictionary is from %s to %s, not between %s and %s", d.name, source, target, from, to)
	}
}

var (
	pairInName  = regexp.MustCompile(`(?i)(?:^|[^a-z])([a-z]{3})-([a-z]{3})(?:[^a-z]|$)`)
	pairInTitle = regexp.MustCompile(`^(.+?) ?- ?(.+?) (?:Ding/)?FreeDict`)
)

func (d dictionary) languages() (source, target catalog.Language) {
	for _, m := range [][]string{pairInName.FindStringSubmatch(filepath.Base(d.name)), pairInTitle.FindStringSubmatch(bare(d.title))} {
		if m == nil {
			continue
		}
		source, _ = catalog.ParseLanguage(m[1])
		target, _ = catalog.ParseLanguage(m[2])
		if source.IsNamed() && target.IsNamed() {
			return source, target
		}
	}
	return "", ""
}

func (d dictionary) entries(to catalog.Language, turned bool) (entries []catalog.Entry, err error) {
	seen := map[[2]string]bool{}
	for _, a := range d.articles {
		place := catalog.Place{File: d.name, Line: a.line}
		if len(a.headwords)*len(a.translations) > maxPairs {
			return nil, place.Errorf("the article is over the limit of %d pairs of a headword and a translation", maxPairs)
		}
		sources, targets := a.headwords, a.translations
		if turned {
			sources, targets = targets, sources
		}
		for _, source := range sources {
			for _, target := range targets {
				if pair := [2]string{source, target}; source != "" && target != "" && !seen[pair] {
					seen[pair] = true
					entries = append(entries, catalog.Entry{Text: source, Place: place, Translations: []catalog.Translation{
						{Language: to, Text: target, Origin: d.name, SourceText: source},
					}})
				}
			}
		}
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s: no headword has a translation", d.name)
	}
	return entries, nil
}

// Round brackets that touch a word are part of it: "poly(vinyl alcohol)". Japanese ones never are.
var gloss = regexp.MustCompile(`(?:(?:^| +)\((?:[^()]|\([^()]*\))*\))+($|[ ,])|（(?:[^（）]|（[^（）]*）)*）`)

// bare takes out the glosses that authors put in brackets, beside the words themselves.
func bare(s string) string {
	if s = text.Tidy(s); strings.ContainsAny(s, "(（") {
		s = text.Tidy(gloss.ReplaceAllString(s, "$1"))
	}
	if strings.Contains(s, "[[") { // markup that WikDict failed to convert
		return ""
	}
	return s
}
