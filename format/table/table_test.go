package table

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	_ "medtolk/internal/seeded"
	"medtolk/text"
)

func show(entries []catalog.Entry, err error) string {
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, e := range entries {
		t, _ := e.Translation("sv", "")
		rows = append(rows, strings.TrimSuffix(e.ID+"|"+e.Text+"|"+t.Text, "|"))
	}
	return strings.Join(rows, " / ")
}

func file(name, content string) format.File { return format.File{Name: name, Data: []byte(content)} }

func workbook(t *testing.T, sheets ...[][]any) format.File {
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for line, cells := range rows {
			if err := book.SetSheetRow(name, fmt.Sprint("A", line+1), &cells); err != nil {
				t.Fatal(err)
			}
		}
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file("t.xlsx", content.String())
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "id\ten\tsv\n007\tHip, left\tHöft; vänster\n900000000000447004\t5\" nail\tSpik\n"
	const want = `007|Hip, left|Höft; vänster / 900000000000447004|5" nail|Spik`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	legacy := file("t.tsv", strings.NewReplacer("ö", "\xf6", "ä", "\xe4").Replace(clean))
	legacy.Encoding = "windows-1252"
	for name, f := range map[string]format.File{
		"clean":              file("t.tsv", clean),
		"CRLF and BOM":       file("t.tsv", "\ufeff"+strings.ReplaceAll(clean, "\n", "\r\n")),
		"CR, no last one":    file("t.txt", strings.TrimSpace(strings.ReplaceAll(clean, "\n", "\r"))),
		"UTF-16":             file("t.txt", utf16),
		"named encoding":     legacy,
		"title, empty rows":  file("t.tsv", "Terms, \"spring\n\n"+strings.ReplaceAll(clean, "\n", "\n\t\t\n\n")),
		"header twice":       file("t.tsv", strings.Replace(clean, "\n900", "\nid\ten\tsv\n900", 1)),
		"Markdown fence":     file("t.tsv", "```tsv\n"+clean+"```\n"),
		"tabs called CSV":    file("t.csv", clean),
		"names and dialects": file("t.tsv", strings.Replace(clean, "id\ten\tsv", " ID \tEnglish\tsv-SE", 1)),
		"a quoted tab":       file("t.tsv", "id\ten\tsv\n007\t\"Hip,\tleft\"\tHöft; vänster\n900000000000447004\t5\" nail\tSpik\n"),
		"quoted TSV":         file("t.tsv", "\"id\"\ten\tsv\n007\t\"Hip,\nleft\"\tHöft; vänster\n900000000000447004\t\"5\"\" nail\"\tSpik\n"),
		"commas":             file("t.csv", "sv,note,en,id\nHöft; vänster,,\"Hip, left\",007\nSpik,x, \"5\"\" nail\",900000000000447004,\n"),
		"semicolons":         file("t.csv", "sep=;\nid;en;sv\n007;Hip, left;\"Höft; vänster\"\n900000000000447004;\"5\"\" nail\";Spik\n"),
		"several worksheets": workbook(t, [][]any{{"Read me"}}, [][]any{{"Terms"}, {}, {"", "id", "en", "sv"}, {"", "007", "Hip, left", "Höft; vänster"}},
			[][]any{{"id", "en", "sv"}}, [][]any{{"id", "en", "sv"}, {"900000000000447004", `5" nail`, "Spik"}}),
	} {
		if got := show(ReadTerms(f, "en", "sv")); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestBadFilesNameTheCauseAndTheLine(t *testing.T) {
	for want, f := range map[string]format.File{
		"t.tsv: the file is empty":                           file("t.tsv", " \n"),
		"t.tsv: there is a header but no row":                file("t.tsv", "en\tsv\n"),
		`t.tsv:2: no column for the language "sv"`:           file("t.tsv", "Title\nid\ten\tda\n1\tHip\tHofte\n"),
		`t.tsv:1: both "en-US" and "en-GB" could be`:         file("t.tsv", "en-US\ten-GB\tsv\na\tb\tc\n"),
		"t.csv:3: the row has 3 cells and the header 2":      file("t.csv", "en,sv\nHip,Höft\nHip, left,Höft\n"),
		`t.csv:2: a quote (") is out of place`:               file("t.csv", "en,sv\n\"Hip,Höft\nKnee,Knä\n"),
		"t.tsv:3: not UTF-8":                                 file("t.tsv", "en\tsv\nEar\tOra\nHip\tH\xf6ft\n"),
		"t.tsv:2: a cell is over the limit":                  file("t.tsv", "en\tsv\nHip\t"+strings.Repeat("x", MaxCellSize+1)),
		"t.csv:2: the id 9,00000000000447E+17 was rounded":   file("t.csv", "id;en;sv\n9,00000000000447E+17;Hip;Höft\n"),
		"t.xlsx:3: the id 900000000000447000 was rounded":    workbook(t, [][]any{{"id", "en", "sv"}, {24136001, "Hip", "Höft"}, {900000000000447000, "Ear", "Öra"}}),
		"t.tsv:2: the id 195967001.0 was taken for a number": file("t.tsv", "id\ten\tsv\n195967001.0\tHip\tHöft\n"),
		"t.csv:3: the id 195967001,00 was taken for":         file("t.csv", "id;en;sv\n250.0;Ear;Öra\n195967001,00;Hip;Höft\n"),
		"t.tsv: no row has a term in en":                     file("t.tsv", "en\tsv\n\tHöft\n"),
		"t.xlsx: not a readable xlsx":                        file("t.xlsx", "PK\x03\x04 cut short"),
		"t.xls: not an xlsx workbook":                        file("t.xls", "\xd0\xcf"),
	} {
		if got := show(ReadTerms(f, "en", "sv")); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestStrayQuotesInTwoCellsAreText(t *testing.T) {
	entries, err := ReadTerms(file("t.tsv", "en\tsv\n\"Nail\tSpik 5\"\n"), "en", "sv")
	if err != nil || entries[0].Text != `"Nail` || entries[0].Translations[0].Text != `Spik 5"` {
		t.Errorf("got %s", show(entries, err))
	}
}

func TestTheCellsOfAllRowsShareOneLimit(t *testing.T) {
	s, r := sheet{cells: maxCells - 2}, row{cells: []string{"Hip", "Höft"}}
	if first, second := s.add(r), s.add(r); first != nil || second == nil {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestAnotherStyleOfSpaceOutdatesNoTranslation(t *testing.T) {
	content, _, err := Read(file("t.tsv", "id\tfr\tes\n7\tLas\u00a0?\t¿Cansado?\n7\tLas ?\t¿Fatigado?\n"), format.Languages{From: "fr"})
	if err != nil {
		t.Fatal(err)
	}
	if e := content.Entries[0]; e.Translations[1].SourceText != e.Text {
		t.Errorf("%q has a translation of %q", e.Text, e.Translations[1].SourceText)
	}
}

func TestLists(t *testing.T) {
	for content, want := range map[string]string{
		"Hip, left\n\n\"Cone\" sign\n\n": `1|Hip, left / | / 3|"Cone" sign`,
		"English\nHip\n":                 "2|Hip",
		"Hip\nEnglish\nKnee\n":           "1|Hip / 2|English / 3|Knee",
		"id,en\n4,Hip\n":                 "4|Hip",
		"id,sv\n4,Höft\n":                `-:1: no column for the language "en"; the header reads "id, sv"`,
		"4\tHip\n":                       `-:1: no column for the language "en"; the header reads "4, Hip"`,
	} {
		if got := show(ReadSourceTerms(file("-", content), "en")); got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func written(t rapid.TB, kind string, rows ...[]string) format.File {
	var out bytes.Buffer
	w, err := NewWriter(&out, kind, []Column{{Name: "id"}, {Name: "en"}, {Name: "sv"}})
	for i := 0; err == nil && i < len(rows); i++ {
		err = w.Write(rows[i])
	}
	if err != nil || w.Close() != nil {
		t.Fatalf("cannot write: %v", err)
	}
	return file("t."+kind, out.String())
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	cell := rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune("a ,;|\"'=+-@<&ö語’\u00a0")), 1, 6, -1), text.Tidy).Filter(func(s string) bool { return s != "" })
	rapid.Check(t, func(t *rapid.T) {
		row := []string{"0900000000000447004", cell.Draw(t, "source"), cell.Draw(t, "target")}
		for _, kind := range Formats {
			entries, err := ReadTerms(written(t, kind, row), "en", "sv")
			if err != nil || entries[0].ID != row[0] || entries[0].Text != row[1] || entries[0].Translations[0].Text != row[2] {
				t.Fatalf("%s: %q came back as %s", kind, row, show(entries, err))
			}
		}
	})
}

func TestTextNeverBecomesAFormula(t *testing.T) {
	row := []string{"1", "=1+1", "@SUM(A1)"}
	for kind, want := range map[string]string{"tsv": "1\t'=1+1\t'@SUM(A1)\n", "csv": "1,'=1+1,'@SUM(A1)\n"} {
		if got := string(written(t, kind, row).Data); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(written(t, "xlsx", row).Data))
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range []string{"A2", "B2"} {
		if kind, _ := book.GetCellType("Sheet1", cell); kind != excelize.CellTypeInlineString {
			t.Errorf("%s has type %v", cell, kind)
		}
	}
}

func TestPhraseTable(t *testing.T) {
	entries, warnings, err := ReadPhrases(file("p.csv", "Sentence,Variation,Domain,Spanish,es (female),ref\nFatigué ?,crevé,général,¿Cansado?,¿Cansada?,7\n"))
	if err != nil {
		t.Fatal(err)
	}
	female, _ := entries[0].Translation("es", catalog.Female)
	got := fmt.Sprintf("%s %v %s %s %v", entries[0].Text, entries[0].Synonyms, entries[0].Group, female.Text, warnings)
	if want := `Fatigué ? [crevé] général ¿Cansada? [p.csv:1: the column "ref" is no language, and is left out]`; got != want {
		t.Errorf("got %s", got)
	}
}
