package tmx

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

// show prints a line an entry, then the warnings.
func show(file format.File, from, to catalog.Language) (lines []string) {
	content, err := Read(file, format.Languages{From: from, To: to})
	if err != nil {
		return []string{err.Error()}
	}
	for _, e := range content.Entries {
		line := e.ID + "|" + e.Text
		for _, t := range e.Translations {
			line += "|" + strings.Join(strings.Fields(fmt.Sprint(t.Language, " ", t.Role, " ", t.Status)), " ") + ": " + t.Text
		}
		lines = append(lines, line)
	}
	return append(lines, content.Warnings...)
}

// tu writes a unit from its attributes and properties, and from texts such as "en fever".
func tu(opening string, texts ...string) string {
	for _, s := range texts {
		tag, words, _ := strings.Cut(s, " ")
		opening += fmt.Sprintf("<tuv xml:lang='%s'><seg>%s</seg></tuv>", tag, words)
	}
	return "<tu " + opening + "</tu>\n"
}

func TestRead(t *testing.T) {
	for _, c := range []struct {
		to         catalog.Language
		body, want string
	}{
		{"es", tu(">", "EN-us fever", "es_ES fiebre", "de Fieber"), "|fever|es: fiebre"},
		{"", tu(">", "en fever", "ja 発熱", "pt-BR febre", "?? x"), "|fever|ja: 発熱|pt-BR: febre\nf:1: left out texts in no known language (1 in all)"},
		{"pt", tu(">", "en a", "pt-BR b") + tu(">", "en c", "pt d"), "|a\n|c|pt: d\nf:1: left out texts in another dialect (1 in all)"},
		{"pt", tu(">", "en a", "pt-BR b") + tu(">", "en c", "pt-PT d"), "f: both pt-BR and pt-PT could serve for pt; ask for one of them"},
		{"en-GB", tu(">", "en-US edema", "en-GB oedema"), "|edema|en-GB: oedema"},
		{"sv", tu(">", "fr a", "sv b"), "f: nothing is in en; the file has fr, sv"},
		{"sv", tu("tuid='1'>", "en a", "sv b") + tu("tuid='3'>", "en c", "sv "), "|a|sv: b\n|c"},
		{"sv", tu("tuid='C1'>", "sv b") + tu("tuid='C1'>", "en a") + tu("tuid='C2'>", "sv d"), "C1|a|sv: b\nC2||sv: d"},
		{"sv", strings.Repeat(tu("tuid='22298006'>", "en a", "sv b", "sv c"), 2), "22298006|a|sv: b|sv synonym: c"},
		{"sv", tu("tuid='x'>", "en a") + tu("tuid='x'>", "en b") + tu("tuid='x'>", "sv c"),
			"|a\n|b\nf:2: left out ids that different sources share (1 in all)\nf:3: left out translations for ids that different sources share (1 in all)"},
		{"sv", tu("creationid='MT!'>", "en a", "sv b") + tu("><prop type='x-Origin'>MT</prop>", "en c", "sv d"), "|a|sv draft: b\n|c|sv draft: d"},
		{"sv", tu("><prop type='x-ConfirmationLevel'>ApprovedTranslation</prop>", "en a", "sv b"), "|a|sv approved: b"},
		{"sv", "\n" + tu(">", "en a", "sv "+strings.Repeat("b", 8193)), `f:2: the text "` + strings.Repeat("b", 40) + `"… is over the limit of 8192 bytes`},
	} {
		if got := strings.Join(show(format.File{Name: "f", Data: []byte("<tmx><body>" + c.body + "</body></tmx>")}, "en", c.to), "\n"); got != c.want {
			t.Errorf("%.300s got %s\nwant %s", c.body, got, c.want)
		}
	}
}

func TestAnotherToolsChanges(t *testing.T) {
	var out bytes.Buffer
	if err := Write(&out, &format.Content{From: "en", Entries: []catalog.Entry{{ID: "1", Text: "fever", Translations: []catalog.Translation{
		{Language: "sv", Text: "feber", Status: catalog.Approved}, {Language: "de", Text: "Fieber", Status: catalog.AskExpert},
	}}}}); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"", "", "1|fever|sv approved: feber|de ask an expert: Fieber"},
		{">feber<", ">frossa<", "1|fever|sv translated: frossa|de ask an expert: Fieber"},
		{">Draft<", ">ApprovedSignOff<", "1|fever|sv approved: feber|de approved: Fieber"},
		{"x-ConfirmationLevel", "x-other", "1|fever|sv translated: feber|de ask an expert: Fieber"},
	} {
		if got := strings.Join(show(format.File{Data: []byte(strings.ReplaceAll(out.String(), c[0], c[1]))}, "en", ""), "\n"); got != c[2] {
			t.Errorf("%s to %s: got %s", c[0], c[1], got)
		}
	}
}

func TestSamples(t *testing.T) {
	const accents = "|à=agrave, é=eacute, æ=aelig|en-GB: à=agrave, é=eacute, æ=aelig"
	const cat = "|The big black cat sleeps.|fr-CA: Le gros chat noir dors."
	firstLines := map[string]string{
		"ImportTest1B": "|Text of the segment|fr-CA: Texte du segment",
		"ImportTest1D": accents, "ImportTest1E": accents, "ImportTest1F": accents, "ImportTest1G": accents, "ImportTest1H": accents,
		"ImportTest1K": "f: nothing is in en-US; the file has de-DE, en-GB, fr-CA",
		"ImportTest2A": cat, "ImportTest2A-0index": cat, "ImportTest2B": cat, "ExportTest2A": cat,
		"empty":             "f: the file holds no terms",
		"en-US_en-GB_fr_sr": "|XXx|en-GB: XXX|fr: YYY|sr: ZZZ",
		"project_save":      "|Apertium|fr: Apertium",
		"test-SMP":          "|𝐀𝐁𝐂|be: 𝐃𝐄𝐅",
		"test":              "|The Check Spelling Command|de-DE: Der Befehl Rechtschreibung",
	}
	entries := map[string]int{"test": 31, "Master_English_-_German": 111, "Sample_English_-_German": 6, "test-missingSource": 2, "ImportTest1C": 3}
	paths, _ := filepath.Glob(filepath.Join(needs.Data(t, "formats/tmx"), "*", "*.tmx"))
	if len(paths) < 38 {
		t.Errorf("found only %d samples", len(paths))
	}
	for _, path := range paths {
		file, err := format.Open(path, "")
		if err != nil {
			t.Fatal(err)
		}
		name, from := strings.TrimSuffix(filepath.Base(path), ".tmx"), catalog.Language("en")
		if strings.Contains(path, "compliance-kit") || name == "en-US_en-GB_fr_sr" {
			from = "en-US"
		}
		file.Name = "f"
		lines := show(file, from, "")
		count := strings.Count("\n"+strings.Join(lines, "\n"), "\n|")
		if want, known := firstLines[name]; known && lines[0] != want || !known && !strings.Contains(lines[0], "|") || entries[name] > 0 && count != entries[name] {
			t.Errorf("%s: %d entries, the first %s", name, count, lines[0])
		}
	}
}
