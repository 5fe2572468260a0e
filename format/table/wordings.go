package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
)

// Term tables and phrase tables give each language these columns: "es", "es/female", "es synonyms", "es status" and so on.
// Those from the status on are true of all the language's wordings in the row, and need not name the language.
const (
	ofText = iota
	ofFemale
	ofSynonyms
	ofFullName
	ofStatus
	ofNote
	ofOrigin
	ofCase
	ofMadeFor
	ofRole
	wordingFields
)

var wordingHeadings = [wordingFields]heading{
	ofSynonyms: synonymsHeading, ofFullName: fsnHeading, ofStatus: statusHeading, ofNote: noteHeading,
	ofOrigin: originHeading, ofCase: caseHeading, ofMadeFor: madeForHeading, ofRole: roleHeading,
}

// wordingColumns says where a sheet has one language's fields; -1 where it has not.
type wordingColumns struct {
	language catalog.Language
	at       [wordingFields]int
}

// wordingColumns finds those of every language but the one of the source column.
func (s *sheet) wordingColumns(source, to catalog.Language) (all []wordingColumns, err error) {
	for _, language := range s.languages(to) {
		if language == source {
			continue
		}
		c := wordingColumns{language: language}
		for field, h := range wordingHeadings {
			switch {
			case field == ofText:
				c.at[field], err = s.column(textHeading(catalog.Target{Language: language}))
			case field == ofFemale:
				c.at[field], err = s.column(textHeading(catalog.Target{Language: language, Variant: catalog.Female}))
			case field == ofStatus:
				c.at[field], err = s.statusColumn(language, source)
			case field < ofStatus:
				c.at[field], err = s.column(s.own(language, h))
			default:
				c.at[field], err = s.firstColumn(s.own(language, h), h)
			}
			if err != nil {
				return nil, err
			}
		}
		all = append(all, c)
	}
	return all, nil
}

// languages lists those that have a column of wordings.
func (s *sheet) languages(to catalog.Language) (languages []catalog.Language) {
	for column := range s.header.width() {
		target, isNamed := targetOf(s.header.cell(column))
		if l := target.Language; l != "" && !slices.Contains(languages, l) && (isNamed || l == to || s.own(l, statusHeading).columns(s.header) != nil) {
			languages = append(languages, l)
		}
	}
	for column := range s.header.width() {
		name := s.header.cell(column)
		if l := cmp.Or(ownerOf(name, synonymsHeading), ownerOf(name, fsnHeading)); l.IsNamed() && !slices.ContainsFunc(languages, l.Serves) {
			languages = append(languages, l)
		}
	}
	return languages
}

func textHeading(target catalog.Target) heading {
	return heading{names: []string{target.String()}, fits: func(cell string) bool {
		found, _ := targetOf(cell)
		return found == target
	}}
}

// own is a heading as one language has it to itself. "sv status" also goes with "sv-SE", unless there is a column "sv".
func (s *sheet) own(language catalog.Language, h heading) heading {
	return heading{names: []string{string(language) + " " + h.names[0]}, fits: func(cell string) bool {
		owner := ownerOf(cell, h)
		return owner != "" && (owner == language || owner.Serves(language) && textHeading(catalog.Target{Language: owner}).columns(s.header) == nil)
	}}
}

var bracketedOwner = regexp.MustCompile(`^([^(]+?) ?\((.+)\)$`)

// ownerOf returns the language of "sv status", "Swedish/status" or "status (sv)".
func ownerOf(cell string, h heading) catalog.Language {
	cell = strings.ToLower(cell)
	for _, name := range h.names {
		if before, ok := strings.CutSuffix(cell, name); ok && strings.TrimRight(before, " /_:") != before {
			return languageOf(strings.TrimRight(before, " /_:"))
		}
	}
	if m := bracketedOwner.FindStringSubmatch(cell); m != nil && slices.Contains(h.names, m[1]) {
		return languageOf(m[2])
	}
	return ""
}

// statusColumn falls back on the source's status, since a draft is still one in a table that is read the other way round.
func (s *sheet) statusColumn(language, source catalog.Language) (int, error) {
	return s.firstColumn(s.own(language, statusHeading), statusHeading, s.own(source, statusHeading))
}

func (s *sheet) firstColumn(headings ...heading) (int, error) {
	for _, h := range headings {
		if column, err := s.column(h); column >= 0 || err != nil {
			return column, err
		}
	}
	return -1, nil
}

// readWordings gives an entry the translations of a row.
func readWordings(all []wordingColumns, r row, e *catalog.Entry) error {
	for _, c := range all {
		t := catalog.Translation{
			Language: c.language, Status: catalog.ParseStatus(r.cell(c.at[ofStatus])), Note: r.cell(c.at[ofNote]),
			Origin: r.cell(c.at[ofOrigin]), SourceText: cmp.Or(r.cell(c.at[ofMadeFor]), e.Text),
		}
		roleName, variant := catalog.CutVariant(r.cell(c.at[ofRole]))
		role, err := parseRole(roleName)
		if err == nil {
			t.Case, err = parseCase(r.cell(c.at[ofCase]))
		}
		if err != nil {
			return err
		}
		before := len(e.Translations)
		add := func(wording string, role catalog.Role, variant catalog.Variant) {
			if t.Text, t.Role, t.Variant = wording, role, variant; wording != "" {
				e.Translations = append(e.Translations, t)
			}
		}
		add(r.cell(c.at[ofText]), role, variant)
		add(r.cell(c.at[ofFemale]), role, catalog.Female)
		for _, synonym := range r.list(c.at[ofSynonyms]) {
			add(synonym, catalog.Synonym, catalog.DefaultVariant)
		}
		add(r.cell(c.at[ofFullName]), catalog.FullName, catalog.DefaultVariant)
		if len(e.Translations) == before && t.Status.Declines() {
			t.Role, t.Variant = role, variant
			e.Translations = append(e.Translations, t)
		}
	}
	return nil
}

const preferredName = "preferred"

func roleName(role catalog.Role) string { return cmp.Or(string(role), preferredName) }

func parseRole(cell string) (catalog.Role, error) {
	switch role := catalog.Role(strings.ToLower(cell)); role {
	case "":
		return firstComes, nil
	case preferredName, "preferred term":
		return catalog.PreferredTerm, nil
	case catalog.Synonym, catalog.FullName:
		return role, nil
	}
	return "", fmt.Errorf("%.40q is no role; write preferred, synonym or fsn", cell)
}

// parseCase cannot ignore letter case, which is all that tells "ci" from "cI".
func parseCase(cell string) (catalog.Case, error) {
	switch cell {
	case "":
		return "", nil
	case "ci", "CASE_INSENSITIVE", "900000000000448009":
		return catalog.CaseInsensitive, nil
	case "cI", "INITIAL_CHARACTER_CASE_INSENSITIVE", "900000000000020002":
		return catalog.InitialInsensitive, nil
	case "CS", "Cs", "cs", "ENTIRE_TERM_CASE_SENSITIVE", "900000000000017005":
		return catalog.CaseSensitive, nil
	}
	return "", fmt.Errorf("%.40q is no case significance; write ci, cI or CS", cell)
}

// expect lets a language count though its column is empty, so that no other dialect stands in for it.
func (g *gathering) expect(all []wordingColumns) {
	for _, c := range all {
		g.languages[c.language] = true
	}
}

// warnOfUnread names what readWordings could make no use of.
func (g *gathering) warnOfUnread(all []wordingColumns, r row, e *catalog.Entry) {
	if slices.ContainsFunc(all, func(c wordingColumns) bool {
		status := r.cell(c.at[ofStatus])
		return status != "" && !strings.EqualFold(status, string(catalog.Draft)) && catalog.ParseStatus(status) == catalog.Draft
	}) {
		g.remark(e.Place, `a status that is not known, unlike "approved", is read as "draft"`)
	}
	if slices.ContainsFunc(all, func(c wordingColumns) bool {
		note := r.cell(c.at[ofNote])
		return note != "" && !slices.ContainsFunc(e.Translations, func(t catalog.Translation) bool { return t.Note == note })
	}) {
		g.remark(e.Place, "a note beside no translation is left out")
	}
}
