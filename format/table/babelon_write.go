package table

import (
	"cmp"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

var babelonOutput = []Column{
	{Name: "source_language"}, {Name: "translation_language"}, {Name: "subject_id", Width: 20}, {Name: "predicate_id", Width: 26},
	{Name: "source_value", Width: 50}, {Name: "translation_value", Width: 50}, {Name: "translation_status", Width: 18},
	{Name: "translator", Width: 16}, {Name: "translator_expertise", Width: 20}, {Name: "comment", Width: 40},
}

// WriteBabelon writes a Babelon table, which the babelon tool reads if kind is "tsv". Every entry needs an id and a source text.
func WriteBabelon(out io.Writer, kind string, content *format.Content) (err error) {
	rowsOf := func(e *catalog.Entry) ([][]string, error) { return babelonRows(content.Languages, e) }
	if err := eachRow(content, rowsOf, func([]string) error { return nil }); err != nil { // refuse before anything is written
		return err
	}
	var w Writer = tsvWriter{out, keepFromPandas}
	if kind == "tsv" {
		err = w.Write(namesOf(babelonOutput))
	} else {
		w, err = NewWriter(out, kind, babelonOutput)
	}
	if err == nil {
		err = eachRow(content, rowsOf, w.Write)
	}
	if err != nil {
		return err
	}
	return w.Close()
}

// The babelon tool reads with pandas, which takes these for no value, in quotes too.
var lostToPandas = regexp.MustCompile(`^(NA|N/A|n/a|None|NULL|null|-?NaN|-?nan|<NA>|#NA|#N/A( N/A)?|-?1\.#(IND|QNAN))$`)

func keepFromPandas(cell string) string {
	if len(cell) < 9 && lostToPandas.MatchString(cell) {
		return cell + " "
	}
	return cell
}

func babelonRows(languages format.Languages, e *catalog.Entry) (rows [][]string, err error) {
	if e.ID == "" || e.Text == "" {
		return nil, refuse(e, "needs both an id and a source text in Babelon")
	}
	var labelled []catalog.Language
	for _, t := range e.Translations {
		if t.Retired || languages.To != "" && t.Language != languages.To {
			continue
		}
		rows = append(rows, babelonRow(languages.From, e, t, babelonStatus[t.Status], slices.Contains(labelled, t.Language)))
		if makesLabel(t.Role, t.Variant) {
			labelled = append(labelled, t.Language)
		}
	}
	if len(labelled) == 0 {
		rows = slices.Insert(rows, 0, babelonRow(languages.From, e, catalog.Translation{Language: languages.To}, notTranslated, false))
	}
	return rows, nil
}

// A draft that names a file as its origin may be a person's.
var fileName = regexp.MustCompile(`\.[A-Za-z][A-Za-z0-9]{1,7}$`)

func babelonRow(from catalog.Language, e *catalog.Entry, t catalog.Translation, state string, hasLabel bool) []string {
	extra := babelonExtra{Variant: t.Variant, Case: t.Case}
	predicate, expertise, source := "oboInOwl:hasExactSynonym", "", cmp.Or(t.SourceText, e.Text)
	isLabel := makesLabel(t.Role, t.Variant)
	if isLabel {
		predicate = "rdfs:label"
	}
	if isLabel && hasLabel || !isLabel && t.Role != catalog.Synonym {
		extra.Role = roleName(t.Role)
	}
	if t.Status == catalog.Draft && !fileName.MatchString(t.Origin) {
		expertise = algorithm
	}
	if t.Status != parseBabelonStatus(state, expertise) {
		extra.Status = t.Status
	}
	if source != e.Text {
		extra.Label = e.Text
	}
	cells := []string{string(from), string(t.Language), e.ID, predicate, source, t.Text, state, t.Origin, expertise, t.Note}
	for i, cell := range cells {
		if cell == noValue || unshield(cell) != cell || i == len(cells)-1 && strings.Contains(cell, extraMark) {
			if extra.Verbatim == nil {
				extra.Verbatim = map[string]string{}
			}
			extra.Verbatim[babelonOutput[i].Name] = cell
		}
	}
	if !reflect.ValueOf(extra).IsZero() {
		var encoded strings.Builder
		_ = format.JSONLines(&encoded).Encode(extra) // strings always encode
		cells[len(cells)-1] = strings.TrimSpace(t.Note + " " + extraMark + encoded.String())
	}
	return cells
}
