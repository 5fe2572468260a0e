package table

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
)

func TestReadSNOMEDSheets(t *testing.T) {
	const additions = "Concept Id¦GB/US FSN Term (For reference only)¦Translated Term¦Language Code¦Case significance¦Type¦" +
		"Language reference set¦Acceptability¦Language reference set¦Acceptability\n1¦Hip (body structure)¦"
	const set = "Concept Code¦English Term¦Finland Swedish Preferred Term¦Other Finland Swedish Terms¦Status¦URL\n"
	expectRead(t, "en", "sv", map[string]string{
		additions + "led¦sv¦cI¦SYNONYM¦Swedish¦ACCEPTABLE¦Lay¦PREFERRED¦\n1¦¦höft¦sv¦ci¦SYNONYM¦Swedish¦PREFERRED\n1¦¦en led¦sv¦ci¦DEF": "1=Hip " +
			"[sv led synonym cI map[Lay:preferred Swedish:acceptable]] [sv höft ci for: map[Swedish:preferred]] / t.txt:4: a definition is left out",
		additions + "höft¦sv¦ci¦SYNONYM¦Swedish¦PREF":                      `t.txt:2: "PREF" is no acceptability`,
		additions + "höft¦sv¦ci¦Swedish":                                   "t.txt:2: the type is none of",
		"Concept ID¦Description ID¦New Translated Term\n1¦9.0004E+17¦höft": "t.txt:2: the id 9.0004E+17 was rounded",
		"context;target\n880 529 761 000 119 000;höft":                     `t.txt:2: "880 529 761 000 119 000" is no concept id`,
		"context,target\n1,höft\n1,led":                                    "1= [sv höft] [sv led synonym]",
		"source,target,fuzzy,context\nHip,höft,True,1":                     "1=Hip [sv höft draft]",
		set + "1¦Hip¦höft¦\"led\ncoxa\"¦Ready for review¦x\n2¦Ear¦öra¦¦Pushed\n3¦Toe¦¦¦Not started": "1=Hip [sv höft translated] " +
			"[sv led synonym translated] [sv coxa synonym translated] / 2=Ear [sv öra] / 3=Toe",
	})
}

func descriptions(sheets Sheets) writer {
	return func(out io.Writer, kind string, content *format.Content) error {
		return WriteDescriptions(out, kind, content, sheets)
	}
}

func swedish(translations ...catalog.Translation) *format.Content {
	for i := range translations {
		translations[i].Language, translations[i].Case = "sv", "ci"
	}
	return &format.Content{From: "en", To: "sv", Entries: []catalog.Entry{
		{ID: "900000000000447004", Text: "Hip", FullName: "Hip (body structure)", Translations: translations},
	}}
}

func TestWhatAReleaseGets(t *testing.T) {
	type translation = catalog.Translation
	const approved, synonym = catalog.Approved, catalog.Synonym
	fresh, published := translation{Text: "höft", Status: approved}, translation{Text: "led", Role: synonym, Status: approved, ID: "21"}
	retired, draft := translation{Text: "länd", ID: "11", Retired: true}, translation{Text: "höft", Status: catalog.Draft}
	lay := translation{Text: "sida", Role: synonym, Status: approved, Acceptability: map[string]catalog.Acceptability{"47": catalog.Preferred}}
	additions, replacements := Sheets{Additions: true}, Sheets{Replacements: true}
	for _, c := range []struct {
		sheets  Sheets
		content *format.Content
		want    string
	}{
		{additions, swedish(fresh, published, draft), "Hip (body structure)¦Hip¦höft¦sv¦ci¦SYNONYM¦Swedish¦PREFERRED"},
		{additions, swedish(published), "Hip (body structure)¦Hip¦led¦sv¦ci¦SYNONYM¦Swedish¦ACCEPTABLE"},
		{replacements, swedish(fresh, retired), "11¦Hip¦länd¦Outdated¦¦¦¦¦¦¦höft¦sv¦ci¦SYNONYM¦Swedish¦PREFERRED"},
		{replacements, swedish(retired, published), "11¦Hip¦länd¦Outdated¦¦¦¦¦¦¦¦sv¦ci¦SYNONYM¦Swedish¦PREFERRED"},
		{Sheets{Additions: true, Refsets: []snomed.Refset{{ID: "46", Name: "Clinical"}, {ID: "47", Name: "Lay"}}}, swedish(lay), "Hip (body structure)¦Hip¦sida¦sv¦ci¦SYNONYM¦Lay¦PREFERRED"},
		{Sheets{Additions: true, Refsets: []snomed.Refset{{ID: "46", Name: "Clinical"}}}, swedish(lay), `the entry "900000000000447004" has "sida" only in the reference set 47; give that a name`},
		{additions, swedish(fresh, retired), `no approved change in sv is left for the sheet "Description Additions"`},
		{additions, swedish(draft, translation{Text: "led"}), `no approved change in sv is left for the sheet "Description Additions"`},
		{replacements, swedish(draft, retired), `no approved change in sv is left for the sheet "Description Replacements"`},
		{Sheets{Additions: true, Replacements: true}, swedish(fresh), "tsv holds either additions or replacements; write xlsx for both"},
	} {
		var out strings.Builder
		err := WriteDescriptions(&out, "tsv", c.content, c.sheets)
		_, got, _ := strings.Cut(strings.TrimSpace(out.String()), "\n900000000000447004\t")
		if err != nil {
			got = out.String() + err.Error()
		}
		if got != tabbed(c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestBothSheetsInOneWorkbook(t *testing.T) {
	content := swedish(
		catalog.Translation{Text: "länd", ID: "900000000000447011", Retired: true}, catalog.Translation{Text: "höft", Status: catalog.Approved},
		catalog.Translation{Text: "höft (x)", Role: catalog.FullName, Status: catalog.Approved},
	)
	f := writtenBy(t, descriptions(Sheets{Additions: true, Replacements: true}), "xlsx", content)
	want := "900000000000447004=Hip [sv höft (x) fsn ci map[Swedish:preferred]] [sv länd for: 900000000000447011 retired] " +
		`[sv höft ci for: map[Swedish:preferred]] / t.xlsx[Description Replacements]:1: columns left out: "Inactivation Reason"`
	if got := printed(contentOf(f, content.Languages)); got != want {
		t.Errorf("got %s", got)
	}
	book, err := excelize.OpenReader(bytes.NewReader(f.Data))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, name := range book.GetSheetList() {
		rows, _ := book.GetRows(name)
		kind, _ := book.GetCellType(name, "A2")
		got = append(got, fmt.Sprint(name, " ", len(rows[0]), kind == excelize.CellTypeInlineString))
	}
	if fmt.Sprint(got) != "[Description Additions 18 true Description Replacements 26 true]" {
		t.Errorf("got %v", got)
	}
}
