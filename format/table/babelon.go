package table

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// Babelon has a row for each translated label, synonym or definition. A file of synonyms has no predicates; it is a ROBOT
// template, whose second row gives the language, as in "AL oboInOwl:hasExactSynonym@de SPLIT=|".
var (
	babelonHeadings  = []heading{named("subject id"), named("translation value")}
	templateLanguage = regexp.MustCompile(`@([A-Za-z0-9-]+)`)
	labelPredicate   = regexp.MustCompile(`(?i)[:#](pref)?label$`)
	synonymPredicate = regexp.MustCompile(`(?i)synonym$|[:#]altlabel$`)
)

const (
	official      = "OFFICIAL"
	underReview   = "UNDER_REVIEW"
	candidate     = "CANDIDATE"
	notTranslated = "NOT_TRANSLATED"
	algorithm     = "ALGORITHM"
	noValue       = "NA"
)

var babelonStatus = map[catalog.Status]string{
	catalog.Approved: official, catalog.Translated: underReview, catalog.AskExpert: underReview, catalog.Draft: candidate,
	catalog.SentBack: candidate, catalog.NotApplicable: notTranslated, catalog.KeepSource: notTranslated,
}

// A babelonExtra closes a comment with what the schema, which allows no other columns, has no place for.
type babelonExtra struct {
	Status   catalog.Status    `json:"status,omitempty"`
	Role     string            `json:"role,omitempty"`
	Variant  catalog.Variant   `json:"variant,omitempty"`
	Case     catalog.Case      `json:"case,omitempty"`
	Label    string            `json:"label,omitempty"`    // the source text, where it has changed since the translation
	Verbatim map[string]string `json:"verbatim,omitempty"` // by column: text that looks like no value, or like a shielded formula
}

const extraMark = "medtolk:"

func cutExtra(comment string) (note string, extra babelonExtra) {
	at := strings.LastIndex(comment, extraMark+`{"`)
	if at < 0 || json.Unmarshal([]byte(comment[at+len(extraMark):]), &extra) != nil {
		return comment, babelonExtra{}
	}
	return strings.TrimSpace(comment[:at]), extra
}

// value returns the text that a column's cell stands for.
func (x babelonExtra) value(column, cell string) string {
	if verbatim, ok := x.Verbatim[column]; ok && unshield(verbatim) == cell {
		return verbatim
	}
	if cell == noValue {
		return ""
	}
	return cell
}

// babelonColumns says where a sheet has what; -1 where it has not.
type babelonColumns struct {
	id, translation, predicate, source, from, to, status, translator, expertise, comment, synonymType int
}

func (g *gathering) readBabelon(s *sheet) error {
	c := babelonColumns{id: s.required[0], translation: s.required[1]}
	if err := s.optional(map[*int]heading{
		&c.predicate: named("predicate id"), &c.source: named("source value"), &c.from: named("source language"), &c.to: named("translation language"),
		&c.status: named("translation status"), &c.translator: named("translator", "contributor"), &c.expertise: named("translator expertise"),
		&c.comment: named("comment"), &c.synonymType: named("synonym type"),
	}); err != nil {
		return err
	}
	template := ""
	for _, r := range s.body {
		if r.cell(c.id) == "ID" {
			template = r.cell(c.translation)
			continue
		}
		e, err := g.babelonEntry(c, r, s.place(r), template)
		if err := g.addRow(s, r, c.id, e, err); err != nil {
			return err
		}
	}
	for i := range g.Entries {
		e := &g.Entries[i]
		e.Synonyms = slices.DeleteFunc(e.Synonyms, func(synonym string) bool { return synonym == e.Text })
	}
	return nil
}

func (g *gathering) babelonEntry(c babelonColumns, r row, place catalog.Place, template string) (e catalog.Entry, err error) {
	note, extra := cutExtra(r.cell(c.comment))
	plain := func(column int) string { return babelonExtra{}.value("", r.cell(column)) }
	isLabel := labelPredicate.MatchString(r.cell(c.predicate))
	if !isLabel && c.predicate >= 0 && !synonymPredicate.MatchString(r.cell(c.predicate)) {
		g.remark(place, "a definition, or another text that is no label or synonym, is left out")
		return e, nil
	}
	e = catalog.Entry{ID: extra.value("subject_id", r.cell(c.id)), Place: place}
	t := catalog.Translation{
		Text: extra.value("translation_value", r.cell(c.translation)), Origin: extra.value("translator", r.cell(c.translator)),
		Note: extra.value("comment", note), Role: catalog.Synonym,
	}
	from, err := catalog.ParseLanguage(cmp.Or(plain(c.from), string(g.From)))
	if err != nil {
		return e, err
	}
	if g.isSource(from) {
		t.SourceText = extra.value("source_value", r.cell(c.source))
		if e.Text = text.Tidy(extra.Label); isLabel {
			e.Text = cmp.Or(e.Text, t.SourceText)
		} else if e.Text == "" && t.SourceText != "" {
			e.Synonyms = []string{t.SourceText}
		}
	}
	state := strings.ToUpper(strings.ReplaceAll(plain(c.status), " ", "_"))
	if c.status < 0 && slices.Contains([]string{official, underReview, candidate, notTranslated}, t.Note) { // as files of synonyms have it
		state, t.Note = t.Note, ""
	}
	if kind := plain(c.synonymType); t.Note == "" {
		t.Note = kind[strings.LastIndexAny(kind, "#/")+1:]
	}
	t.Status = parseBabelonStatus(state, strings.ToUpper(plain(c.expertise)))
	if isLabel {
		t.Role = firstComes
	}
	extra.amend(&t, state, isLabel)
	if (t.Text == "" || state == notTranslated) && !t.Status.Declines() {
		if t.Text != "" {
			g.remark(place, "the text of a row that is marked NOT_TRANSLATED is left out")
		}
		return e, nil
	}
	language := plain(c.to)
	if m := templateLanguage.FindStringSubmatch(template); m != nil && language == "" {
		language = m[1]
	}
	t.Language, err = g.language(language)
	wordings := []string{t.Text}
	if _, separator, _ := strings.Cut(template, "SPLIT="); separator != "" {
		wordings = splitList(t.Text, separator)
	}
	for _, t.Text = range wordings {
		e.Translations = append(e.Translations, t)
	}
	return e, err
}

func parseBabelonStatus(state, expertise string) catalog.Status {
	switch {
	case expertise == algorithm:
	case state == "":
		return catalog.Unstated
	case state == official:
		return catalog.Approved
	case state == underReview, state == candidate && expertise != "":
		return catalog.Translated
	}
	return catalog.Draft
}

// amend applies what still agrees with the row, which another tool may have changed. It never approves.
func (x babelonExtra) amend(t *catalog.Translation, state string, isLabel bool) {
	if native, ok := babelonStatus[x.Status]; ok && native == state && state != official {
		t.Status = x.Status
	}
	if x.Variant == catalog.Female {
		t.Variant = x.Variant
	}
	if role, err := parseRole(x.Role); err == nil && x.Role != "" && isLabel == makesLabel(role, t.Variant) {
		t.Role = role
	}
	t.Case, _ = parseCase(string(x.Case))
}

func makesLabel(role catalog.Role, variant catalog.Variant) bool {
	return role == catalog.PreferredTerm && variant == catalog.DefaultVariant
}
