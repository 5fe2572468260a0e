package exchange

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"medtolk/format"
)

// samples are a small file of each kind that is only read.
var samples = files{
	"f.txt": descriptions + "100014" + hip,
	"f.rl":  rule,
	"f.csv": "id;en;sv;status;synonyms;parents\n1;\"Hip; left\";höft;approved;a|b;2",
	"f.tsv": geneva + "7¦en¦sv¦female¦Tired?¦Trött?",
	"s.tsv": "sentence¦variation¦sv¦answer¦option of\nTired?¦sleepy¦Trött?¦yes/no",
	"d.tsv": "Concept ID¦Translated Term¦Language Code¦Case significance¦Type¦Language reference set¦Acceptability\n100005¦höft¦sv¦ci¦SYNONYM¦Swedish¦PREFERRED",
	"f.obo": "[Term]\nid: X:1\nname: Hip\\, left\ndef: \"A joint.\" []\nsynonym: \"Coxa\" EXACT []\nis_a: X:2 {a=\"b\"} ! Joint",
	"f.tbx": `<tbx><conceptEntry id="1"><langSec xml:lang="en"><termSec><term>hip</term></termSec></langSec>` +
		`<langSec xml:lang="sv"><termSec><term>höft</term><termNote type="usageStatus">preferred</termNote></termSec></langSec></conceptEntry></tbx>`,
	"2.xlf": `<xliff version="2.0" srcLang="en" trgLang="sv"><file><unit id="a"><segment state="final">` +
		`<source>Hip<ph id="1"/></source><target>h<cp hex="F6"/>ft</target></segment></unit></file></xliff>`,
	"c.xml": `<ClaML><Modifier code="M"><SubClass code=".0"/></Modifier>` +
		`<ModifierClass modifier="M" code=".0"><Rubric kind="preferred"><Label xml:lang="en">Left</Label></Rubric></ModifierClass>` +
		`<Class code="A"><ModifiedBy code="M"/><Rubric kind="preferred"><Label xml:lang="en">Hip</Label></Rubric></Class></ClaML>`,
	"f.gz":  gzipped(memory),
	"f.zip": files{"a.tmx": memory, "b.tsv": "en¦sv\nKnee¦knä"}.zipped(),
}

var confined = Options{From: "en", Confined: true}

// readsOrIsRefusedByName also writes what was read, since a writer trusts its entries.
func readsOrIsRefusedByName(t *testing.T, file format.File) {
	d, err := ReadFile(t.Context(), file, confined)
	if stem, _, _ := strings.Cut(file.Name, "."); err != nil && !strings.HasPrefix(err.Error(), stem) {
		t.Errorf("the error does not name the file: %v", err)
	}
	_, _ = ReadGlossary(file, "en", "sv")
	for _, kind := range []Format{TSV, Babelon, TMX, XLIFF} {
		if err == nil {
			_, _ = Write(t.Context(), io.Discard, &d.Content, Output{Format: kind, Sentences: d.Sentences})
		}
	}
}

func FuzzReadFile(f *testing.F) {
	add := func(name string, content []byte) {
		if _, err := ReadFile(f.Context(), format.File{Name: name, Data: content}, confined); err != nil {
			f.Fatal(err)
		}
		f.Add(format.Extension(name), content)
	}
	for name, content := range samples {
		add(name, []byte(strings.ReplaceAll(content, "¦", "\t")))
	}
	for _, kind := range []Format{Babelon, TMX, XLIFF, FHIR, FHIRXML} {
		var out bytes.Buffer
		d := must(ReadFile(f.Context(), format.File{Name: "f", Data: []byte(samples["f.csv"])}, confined))
		d.System, d.To = "http://snomed.info/sct", "sv"
		must(Write(f.Context(), &out, &d.Content, Output{Format: kind}))
		add("f."+kind.Extension(), out.Bytes())
	}
	f.Fuzz(func(t *testing.T, extension string, content []byte) {
		if !strings.ContainsAny(extension, `/\`) {
			readsOrIsRefusedByName(t, format.File{Name: "f." + extension, Data: content})
		}
	})
}

// A change to a workbook's bytes would only break its checksums, so this one changes its parts.
func FuzzWorkbook(f *testing.F) {
	const rows = `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>en</t></is></c></row>`
	f.Add(rows+`<row r="2"><c r="A2" t="s"><v>1</v></c><c r="B2" t="s"><v>1</v></c></row>`, `<si><t>id</t></si><si><r><t>Hip</t></r></si>`)
	f.Add(rows+`<row r="3"><c r="A3" s="1"><v>900000000000447000</v></c><c r="B3" t="s"><v>-1</v></c></row>`, `<si><t>id</t></si>`)
	f.Add(rows+`<row r="2"><c r="A2"><v>900000000000447000</v></c></row><row r="-4"><c/></row>`, `<si><t>id</t></si>`)
	f.Fuzz(func(t *testing.T, rows, texts string) {
		readsOrIsRefusedByName(t, format.File{Name: "f.xlsx", Data: []byte(files{
			"[Content_Types].xml": `<Types/>`,
			"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r" Target="xl/workbook.xml" ` +
				`Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>`,
			"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
				`<Relationship Id="s" Target="worksheets/sheet1.xml"/></Relationships>`,
			"xl/workbook.xml": `<workbook ` + spreadsheetML + ` xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">` +
				`<sheets><sheet name="a" sheetId="1" r:id="s"/></sheets></workbook>`,
			"xl/worksheets/sheet1.xml": `<worksheet ` + spreadsheetML + `><sheetData>` + rows + `</sheetData></worksheet>`,
			"xl/sharedStrings.xml":     `<sst ` + spreadsheetML + `>` + texts + `</sst>`,
		}.zipped())})
	})
}

const spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
