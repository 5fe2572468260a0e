package rf2

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
	"medtolk/text"
)

const (
	maxTermSize = 8192 // bytes, as for a table's cell
	maxRefsets  = 32   // one bit each
)

var (
	caseIDs = map[catalog.Case]snomed.ID{
		catalog.CaseInsensitive: snomed.CaseInsensitive, catalog.InitialInsensitive: snomed.InitialInsensitive, catalog.CaseSensitive: snomed.CaseSensitive,
	}
	cases            = []catalog.Case{"", catalog.CaseInsensitive, catalog.InitialInsensitive, catalog.CaseSensitive}
	acceptabilityIDs = map[catalog.Acceptability]snomed.ID{catalog.Preferred: snomed.Preferred, catalog.Acceptable: snomed.Acceptable}
	types            = []snomed.ID{snomed.SynonymType, snomed.FullNameType, snomed.DefinitionType}
)

// The places in types.
const (
	synonym = iota
	fullName
	definition
)

// caseNumber is a case significance's place in cases.
func caseNumber(id snomed.ID) uint8 {
	return uint8(1 + slices.Index([]snomed.ID{snomed.CaseInsensitive, snomed.InitialInsensitive, snomed.CaseSensitive}, id))
}

// A description is packed, since a release has millions. The small numbers are places in lists.
type description struct {
	id, concept           snomed.ID
	term                  string
	preferred, acceptable uint32 // a bit a reference set
	line                  int32
	file                  int32
	language, module      uint8
	kind, letterCase      uint8
	active, dated         bool
	touched               bool // by the newest source
}

// A language is one that descriptions are in.
type language struct {
	code     catalog.Language
	as       catalog.Language // what its translations are taken as; empty if they are not wanted
	isSource bool
	refsets  []uint8 // those in use, with the main one first
}

// terms are the latest descriptions of some sources, with their acceptability.
type terms struct {
	*table[description]
	wanted       format.Languages
	newest       int  // the order of the newest source
	releasedOnly bool // pass over rows with no effectiveTime
	files        []*file
	codes        numbering[string]
	languages    []language // by code
	modules      numbering[snomed.ID]
	refsets      numbering[snomed.ID]
	otherTypes   int // rows of description types that are unknown
}

func (t *terms) load(ctx context.Context, files []*file) error {
	t.files = having(files, descriptionHeader)
	t.table = newTable[description](t.files, 125)
	for i, f := range t.files {
		if err := f.scan(ctx, func(r *row) { t.add(r, i) }); err != nil {
			return err
		}
	}
	if err := t.chooseDialect(); err != nil {
		return err
	}
	err := eachLatest(ctx, having(files, languageHeader), t.parseMember, func(m member) {
		switch d := &t.rows[m.description]; {
		case m.active && m.preferred:
			d.preferred |= 1 << m.refset
		case m.active:
			d.acceptable |= 1 << m.refset
		}
	})
	t.rankRefsets()
	return err
}

func (t *terms) add(r *row, file int) {
	number := t.languageOf(r)
	if r.err != nil || t.releasedOnly && r.date == undated {
		return
	}
	language, kind := t.languages[number], slices.Index(types, r.id(typeColumn))
	switch {
	case !language.isSource && language.as == "":
		return
	case kind < 0:
		t.otherTypes++
		return
	case kind != definition && len(r.cells[termColumn]) > maxTermSize:
		r.fail("the term is over the limit of %d bytes", maxTermSize)
	}
	id := r.id(0)
	d, wins := t.place(uint64(id), r)
	if wins {
		*d = description{
			id: id, concept: r.id(conceptColumn), line: int32(r.line), file: int32(file), language: number,
			module: t.modules.number(r.module, r, maxKinds, "modules"), kind: uint8(kind), letterCase: caseNumber(r.id(caseColumn)),
			active: r.active, dated: r.date != undated,
		}
		if r.active || !language.isSource {
			d.term = text.Tidy(r.utf8(r.cells[termColumn]))
		}
	}
	d.touched = r.file.order == t.newest
}

func (t *terms) languageOf(r *row) uint8 {
	for i, code := range t.codes {
		if code == string(r.cells[languageColumn]) {
			return uint8(i)
		}
	}
	code, err := catalog.ParseLanguage(string(r.cells[languageColumn]))
	if err != nil {
		r.fail("%w", err)
	}
	l := language{code: code, isSource: code.Serves(t.wanted.From) && code != t.wanted.To}
	if as, ok := t.wanted.Target(code); ok && !l.isSource {
		l.as = as
	}
	t.languages = append(t.languages, l)
	return t.codes.number(string(r.cells[languageColumn]), r, maxKinds, "languages")
}

// chooseDialect leaves one language code for the target, where a tool has written dialects into the column.
func (t *terms) chooseDialect() error {
	serving := map[catalog.Language]bool{}
	for _, l := range t.languages {
		if l.as != "" && l.as == t.wanted.To {
			serving[l.code] = true
		}
	}
	if len(serving) < 2 {
		return nil
	}
	if codes := slices.Sorted(maps.Keys(serving)); !serving[t.wanted.To] {
		return fmt.Errorf("%s: both %s and %s could stand for %s; name one of them", t.files[0].source.Name, codes[0], codes[1], t.wanted.To)
	}
	for i, l := range t.languages {
		if l.code != t.wanted.To {
			t.languages[i].as = ""
		}
	}
	return nil
}

type member struct {
	description       int32
	refset            uint8
	active, preferred bool
}

func (t *terms) parseMember(r *row) (member, bool) {
	at, known := t.index[uint64(r.id(componentColumn))]
	if !known || t.releasedOnly && r.date == undated {
		return member{}, false
	}
	if r.file.order == t.newest {
		t.rows[at].touched = true
	}
	refset := t.refsets.number(r.id(refsetColumn), r, maxRefsets, "language reference sets")
	return member{at, refset, r.active, r.id(valueColumn) == snomed.Preferred}, true
}

// rankRefsets puts first the reference set that prefers most terms of a language. English has its dialects' own.
func (t *terms) rankRefsets() {
	used, weights := make([]uint32, len(t.languages)), make([][maxRefsets]int, len(t.languages))
	for i := range t.rows {
		if d := &t.rows[i]; d.active {
			used[d.language] |= d.preferred | d.acceptable
			for refset := range t.refsets {
				weights[d.language][refset] += int(d.preferred >> refset & 1)
			}
		}
	}
	for i := range t.languages {
		l, english := &t.languages[i], snomed.USEnglish
		if cmp.Or(l.as, t.wanted.From) == "en-GB" {
			english = snomed.GBEnglish
		}
		for refset, id := range t.refsets {
			if used[i]>>refset&1 == 1 {
				l.refsets = append(l.refsets, uint8(refset))
			}
			if id == english {
				weights[i][refset] = maxRows + 1
			}
		}
		slices.SortStableFunc(l.refsets, func(a, b uint8) int { return weights[i][b] - weights[i][a] })
	}
}

// isMain reports whether a set of bits has that of the main reference set of a description's language.
func (t *terms) isMain(d *description, bits uint32) bool {
	refsets := t.languages[d.language].refsets
	return len(refsets) > 0 && bits>>refsets[0]&1 == 1
}

func (t *terms) translation(d *description) catalog.Translation {
	out := catalog.Translation{
		Language: t.languages[d.language].as, Role: catalog.Synonym, Text: d.term, ID: d.id.String(), Retired: !d.active, Case: cases[d.letterCase],
	}
	if d.dated {
		out.Status = catalog.Approved
	}
	switch {
	case d.kind == fullName:
		out.Role = catalog.FullName
	case d.active && t.isMain(d, d.preferred):
		out.Role = catalog.PreferredTerm
	}
	if d.active && d.preferred|d.acceptable != 0 {
		out.Acceptability = map[string]catalog.Acceptability{}
		for refset, id := range t.refsets {
			if d.preferred>>refset&1 == 1 {
				out.Acceptability[id.String()] = catalog.Preferred
			} else if d.acceptable>>refset&1 == 1 {
				out.Acceptability[id.String()] = catalog.Acceptable
			}
		}
	}
	return out
}
