package format_test

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/tmx"
	"medtolk/format/xliff"
	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
	"medtolk/text"
)

func xmlText(file format.File) (found string) {
	if err := file.Records([]string{"a"}, []string{"a"}, func(e *format.Element) { found = e.Text() }); err != nil {
		return err.Error()
	}
	return found
}

func TestXMLEncodings(t *testing.T) {
	for _, c := range []struct {
		declared, word string
		actual         encoding.Encoding
	}{
		{"ISO-8859-1", "Übelkeit", charmap.ISO8859_1},
		{"windows-1252", "cœur", charmap.Windows1252},
		{"Shift_JIS", "頭痛", japanese.ShiftJIS},
		{"ISO-2022-JP", "頭痛", japanese.ISO2022JP},
		{"UTF-16", "coração", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-8", "coração", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16", "coração", unicode.UTF8},
		{"ISO-8859-1", "Übelkeit", unicode.UTF8},
		{"ISO-8859-1", "Übelkeit", unicode.UTF8BOM},
	} {
		data, err := c.actual.NewEncoder().Bytes(fmt.Appendf(nil, "<?xml version='1.0' encoding='%s'?>\r\n<!-- %[2]s --><n:a xmlns:n='n'>%[2]s</n:a>", c.declared, c.word))
		file := format.File{Name: "f", Data: data}
		if got, root := xmlText(file), file.XMLRoot(); err != nil || got != c.word || root != "a" {
			t.Errorf("%v declared as %s: got %q in <%s>, %v", c.actual, c.declared, got, root, err)
		}
	}
}

func TestXMLRoot(t *testing.T) {
	for input, want := range map[string]string{
		"": "", "en\tsv\n<b>": "", `{"a": "<b>"}`: "", "PK\x03\x04<a>": "", "<!DOCTYPE tmx [<!ENTITY a 'b'>]>\n<tmx>\xff": "tmx",
	} {
		if got := (format.File{Data: []byte(input)}).XMLRoot(); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestXMLText(t *testing.T) {
	nested := func(depth int, inner string) string {
		return strings.Repeat("<a b='/>'>", depth) + inner + strings.Repeat("</a>", depth)
	}
	for _, c := range [][2]string{
		{"<a>one\x01&#x1F;&#0;&#8; two&#11;three&#10;four 2&#x1e;3 &#x20;&#33;</a>", "one two three four 2\u20113 !"},
		{"<a><bpt>&lt;b></bpt>5<ept>}</ept> <ph>&amp;micro;</ph><hi>g</hi><ph>&lt;br/></ph>a<x ctype='lb'/>day<ph>{<sub>x</sub>}</ph></a>", "5 µg a day"},
		{"<a><g>no</g><cp hex='000B'/><pc>pain</pc><ph equiv='!'/><mrk mtype='x-sdl-deleted'>left</mrk></a>", "no pain!"},
		{nested(100, "deep<!-- <a> --><![CDATA[<a>]]>"), "deep<a>"},
		{"<a>" + strings.Repeat("<b c='>'/>", 200) + "wide</a>", "wide"},
		{"\n" + nested(101, ""), "f:2: elements are nested over 100 deep"},
		{"<a>\n<b></a>", "f:2: not well-formed XML: element <b> closed by </a>"},
		{"<a>\n<b c='", "f:2: not well-formed XML: unexpected EOF"},
		{"<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "f:1: not well-formed XML: invalid character entity &e;"},
		{"<html/>", "f:1: the root element is <html>, not <a>"},
		{"en,sv", "f: not XML; the file has no <a>"},
		{"<?xml version='1.0' encoding='UTF-8'?>\n<a>\xe5</a>", "f:2: not UTF-8 text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252"},
	} {
		if got := xmlText(format.File{Name: "f", Data: []byte(c[0])}); got != c[1] {
			t.Errorf("%.80q:\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

var pairFormats = []struct {
	name, schema string
	read         func(format.File, format.Languages) (*format.Content, error)
	write        func(io.Writer, *format.Content) error
}{
	{"tmx", "tmx/schema/tmx14.xsd", tmx.Read, tmx.Write},
	{"xliff", "xliff/schema/1.2/xliff-core-1.2-strict.xsd", xliff.Read, xliff.Write},
}

var everyStatus = []catalog.Status{
	catalog.Unstated, catalog.Draft, catalog.Translated, catalog.Approved, catalog.SentBack, catalog.AskExpert, catalog.NotApplicable, catalog.KeepSource,
}

func oneOf[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "choice") }

func randomContent(t *rapid.T) *format.Content {
	word := func() string {
		return text.Tidy("w" + rapid.StringOfN(rapid.RuneFrom([]rune("aÖ頭 <>&\"';=%#]\u200c\ufffd😀")), 0, 6, -1).Draw(t, "word"))
	}
	content := &format.Content{From: "en", To: "pt-BR", Title: oneOf(t, "", word()), Version: word(), System: word()}
	for i := range rapid.IntRange(1, 4).Draw(t, "entries") {
		e := catalog.Entry{
			ID: oneOf(t, "", fmt.Sprint(i+1), fmt.Sprint(word(), "é", i)), Text: word(), FullName: oneOf(t, "", word()), Definition: oneOf(t, "", word()),
			Synonyms: oneOf(t, nil, []string{word(), word()}), Parents: oneOf(t, nil, []string{word(), word()}),
			Group: oneOf(t, "", word()), Tag: oneOf(t, "", word()), Case: oneOf(t, "", catalog.CaseSensitive),
		}
		count := rapid.IntRange(0, 4).Draw(t, "translations")
		if count > 0 && e.ID != "" && oneOf(t, false, false, true) {
			e = catalog.Entry{ID: e.ID}
		}
		for j := range count {
			translation := catalog.Translation{
				Language: "pt-BR", Text: fmt.Sprint(j, word()), Status: oneOf(t, everyStatus...), Origin: word(), Note: oneOf(t, "", word()),
				Role: oneOf(t, catalog.PreferredTerm, catalog.Synonym, catalog.FullName), Variant: oneOf(t, catalog.DefaultVariant, catalog.Female),
				SourceText: oneOf(t, e.Text, cmp.Or(e.FullName, word()), word()), Case: oneOf(t, "", catalog.InitialInsensitive),
			}
			if j == 0 && translation.Status.Declines() {
				translation.Text = oneOf(t, "", translation.Text)
			}
			e.Translations = append(e.Translations, translation)
		}
		content.Entries = append(content.Entries, e)
	}
	return content
}

func TestPairsRoundTrip(t *testing.T) {
	for _, f := range pairFormats {
		t.Run(f.name, rapid.MakeCheck(func(t *rapid.T) {
			want := randomContent(t)
			var out bytes.Buffer
			if err := f.write(&out, want); err != nil {
				t.Fatal(err)
			}
			got, err := f.read(format.File{Name: "f", Data: out.Bytes()}, want.Languages)
			if err != nil {
				t.Fatal(err)
			}
			for i := range got.Entries {
				got.Entries[i].Place = catalog.Place{}
				slices.SortFunc(got.Entries[i].Translations, func(a, b catalog.Translation) int { return cmp.Compare(a.Text, b.Text) })
			}
			if !slices.ContainsFunc(want.Entries, func(e catalog.Entry) bool { return e.Text != "" }) {
				got.Warnings = nil
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\n got %+v\nwant %+v", &out, got, want)
			}
		}))
	}
}

// everyState has an entry for each status, then an outdated approval, an untranslated entry and retired ones.
func everyState() *format.Content {
	content := &format.Content{From: "en", To: "sv"}
	for i, status := range everyStatus {
		content.Entries = append(content.Entries, catalog.Entry{ID: fmt.Sprint("C", i), Text: "a\x00 <\x1b 5\uffff", Translations: []catalog.Translation{
			{Language: "sv", Text: "b &\x0b\xff", Status: status, Note: "\x02", Origin: "\x03"},
		}})
	}
	content.Entries = append(content.Entries,
		catalog.Entry{ID: "old", Text: "left", Translations: []catalog.Translation{{Language: "sv", Text: "höger", SourceText: "right", Status: catalog.Approved}}},
		catalog.Entry{ID: "new", Text: "fever", Translations: []catalog.Translation{{Language: "sv", Text: "x", Retired: true}, {Language: "de", Text: "Fieber"}}},
		catalog.Entry{ID: "gone", Text: "gone", Retired: true})
	return content
}

func writeTemporary(t *testing.T, write func(io.Writer, *format.Content) error, content *format.Content) string {
	var out bytes.Buffer
	path := filepath.Join(t.TempDir(), "out")
	if err := cmp.Or(write(&out, content), os.WriteFile(path, out.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPairsAreValid(t *testing.T) {
	needs.Program(t, "xmllint")
	formats := needs.Data(t, "formats")
	xmlCatalog := writeTemporary(t, func(out io.Writer, _ *format.Content) error {
		_, err := fmt.Fprintf(out, `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog"><systemSuffix systemIdSuffix="/xml.xsd" uri="%[1]s"/>
			<system systemId="http://www.w3.org/2001/xml.xsd" uri="%[1]s"/></catalog>`, filepath.Join(formats, "xliff/schema/1.2/xml.xsd"))
		return err
	}, nil)
	for _, f := range pairFormats {
		paths := []string{writeTemporary(t, f.write, everyState()), writeTemporary(t, f.write, &format.Content{Languages: everyState().Languages})}
		for seed := range 30 {
			paths = append(paths, writeTemporary(t, f.write, rapid.Custom(randomContent).Example(seed)))
		}
		checks := []string{"--noout", "--nonet", "--schema", filepath.Join(formats, f.schema)}
		if f.name == "tmx" {
			checks = append(checks, "--dtdvalid", filepath.Join(formats, "tmx/schema/tmx14.dtd"))
		}
		command := exec.CommandContext(t.Context(), "xmllint", append(checks, paths...)...)
		command.Env = append(os.Environ(), "XML_CATALOG_FILES="+xmlCatalog)
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", f.name, err, output)
		}
	}
}

func TestTranslateToolkitReadsPairs(t *testing.T) {
	const script = `
import sys
from translate.storage import tmx, xliff
memory, batch = tmx.tmxfile.parsefile(sys.argv[1]), xliff.xlifffile.parsefile(sys.argv[2])
for u in memory.units[-5:]: print(u.getid(), u.source, u.target or "", sep="|")
for u in batch.units: print(u.xmlelement.get("id"), u.source, u.target or "", u.isapproved(), u.istranslatable(), sep="|")
batch.units[1].markfuzzy(False)
batch.units[3].markfuzzy(True)
batch.units[9].target = "feber"
batch.save()
`
	batch := writeTemporary(t, xliff.Write, everyState())
	command := exec.CommandContext(t.Context(), needs.Python(t, "translate"), "-X", "utf8", "-c", script, writeTemporary(t, tmx.Write, everyState()), batch)
	output, err := command.CombinedOutput()
	want := strings.ReplaceAll(`C6|…
C7|…
old|left|
old#term-1|right|höger
new|fever|
C0|…|False|True
C1|…|False|True
C2|…|False|True
C3|…|True|True
C4|…|False|True
C5|…|False|True
C6|…|False|False
C7|…|False|False
old|left|höger|False|True
new|fever||False|True
`, "…", "a < 5|b & \ufffd")
	if err != nil || string(output) != want {
		t.Fatalf("%v\n%s", err, output)
	}
	// The toolkit writes U+FFFD as it is, which medtolk takes for a sign of a wrong encoding.
	data, _ := os.ReadFile(batch)
	back, err := xliff.Read(format.File{Name: "f", Data: bytes.ReplaceAll(data, []byte("\ufffd"), []byte("&#xFFFD;"))}, everyState().Languages)
	if err != nil {
		t.Fatal(err)
	}
	var statuses []catalog.Status
	for _, e := range back.Entries {
		statuses = append(statuses, e.Translations[0].Status)
	}
	if got := fmt.Sprintf("%q", statuses); got != `["" "approved" "translated" "draft" "sent back" "ask an expert" "not applicable" "keep source" "approved" "approved"]` {
		t.Errorf("after the toolkit's edits: %s", got)
	}
}

func TestPairsRefuse(t *testing.T) {
	for want, e := range map[string]catalog.Entry{
		"over the limit of 8192 bytes": {Text: strings.Repeat("a", 8193)},
		"part of another entry":        {ID: "a#fsn-1", Text: "a"},
	} {
		for _, f := range pairFormats {
			if err := f.write(io.Discard, &format.Content{Languages: everyState().Languages, Entries: []catalog.Entry{e}}); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: got %v, want %q", f.name, err, want)
			}
		}
	}
}
