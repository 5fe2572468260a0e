package xliff

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

// show prints a line an entry, then the warnings.
func show(data []byte, from, to catalog.Language) string {
	content, err := Read(format.File{Name: "f", Data: data}, format.Languages{From: from, To: to})
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, e := range content.Entries {
		lines = append(lines, e.ID+"|"+e.Text)
		for _, t := range e.Translations {
			about := []string{string(t.Status), string(t.Role), string(t.Variant), t.Note}
			if t.SourceText != e.Text {
				about = append(about, "for", t.SourceText)
			}
			lines[len(lines)-1] += fmt.Sprint("|", t.Text, strings.Fields(strings.Join(about, " ")))
		}
	}
	return strings.Join(append(lines, content.Warnings...), "\n")
}

func version1(body string) []byte {
	return []byte(`<xliff><cmt-def id="c"><Comments><Comment>why?</Comment></Comments></cmt-def><file source-language="en-GB" target-language="es-ES">` + body + "</file></xliff>")
}

func TestStates(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", ""},
		{"", `state="new"`, "draft"},
		{"", `state="needs-review-l10n"`, "draft"},
		{"", `state="x-done"`, "draft"},
		{"", `state="translated"`, "translated"},
		{"", `state="translated" state-qualifier="mt-suggestion"`, "draft"},
		{"", `state-qualifier="leveraged-tm"`, "draft"},
		{"", `state="final" state-qualifier="rejected-inaccurate"`, "sent back"},
		{"", `state="final"`, "approved"},
		{"", `state="signed-off" state-qualifier="leveraged-mt"`, "approved"},
		{`approved="yes"`, "", "approved"},
		{`approved="yes"`, `state="translated"`, "approved"},
		{`approved="yes"`, `state="needs-review-translation"`, "draft"},
		{`approved="yes"`, `state-qualifier="mt-suggestion"`, "draft"},
		{`approved="no"`, `state="final"`, "translated"},
		{`approved="no"`, "", "draft"},
	} {
		unit := fmt.Sprintf("<trans-unit %s><source>a</source><target %s>b</target></trans-unit>", c[0], c[1])
		if got := show(version1(unit), "en", "es"); got != "|a|b["+c[2]+"]" {
			t.Errorf("%s: got %s, want %s", unit, got, c[2])
		}
	}
}

func TestRead(t *testing.T) {
	const segmented = `<trans-unit><source>A. B.</source><seg-source><mrk mtype="seg" mid="1">A.</mrk> <mrk mtype="seg" mid="2">B.</mrk></seg-source><target><mrk mtype="seg" mid="1">C.</mrk> `
	version2 := func(body string) []byte {
		return []byte(`<xliff srcLang="en" trgLang="es"><file><unit id="1">` + body + "</unit></file></xliff>")
	}
	segment := func(state, source, target string) string {
		return fmt.Sprintf("<segment state=%q><source>%s</source><target>%s</target></segment>", state, source, target)
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{version1(`<trans-unit id="1" resname="HP:1"><source>a</source><alt-trans><target>b</target></alt-trans></trans-unit>`), "HP:1|a"},
		{version1(`<trans-unit id="22298006"><source/><target>b</target></trans-unit>`), "22298006||b[]\nf: nothing is in en, so translations go by their ids alone"},
		{version1(`<group translate="no"><trans-unit><source>a</source></trans-unit><trans-unit translate="yes"><source>b</source></trans-unit></group><bin-unit/>`),
			"|b\nf:1: left out units marked translate=\"no\" (1 in all)\nf:1: left out binary units (1 in all)"},
		{version1(segmented + `<mrk mtype="seg" mid="2"/></target></trans-unit>`), "|A. B.\nf:1: left out targets of which only some segments are translated (1 in all)"},
		{version1(segmented + `<mrk mtype="seg" mid="2"><mrk mtype="x-sdl-comment" cid="c">D.</mrk></mrk></target><seg-defs><seg conf="ApprovedSignOff"/><seg conf="Translated"/></seg-defs></trans-unit>`),
			"|A. B.|C. D.[translated why?]"},
		{version2(segment("final", "痛い。", "x。") + segment("final", "熱。", "y。")), "|痛い。熱。|x。y。[approved]"},
		{version2(segment("final", "a", "b") + segment("reviewed", "c", "d")), "|ac|bd[translated]"},
		{version2(segment("final", "a", "b") + segment("", "c", "d")), "|ac|bd[draft]"},
		{version2(segment("initial", "a", "b")), "|a|b[draft]"},
		{[]byte(`<xliff srcLang="es" trgLang="en"><unit id="u">` + segment("", "a", "b") + "</unit></xliff>"), "f: the file translates into en, not from it; swap the languages"},
	} {
		if got := show(c.data, "en", "es"); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.data, got, c.want)
		}
	}
}

// TestBatchComesBack changes a batch as translators' tools do.
func TestBatchComesBack(t *testing.T) {
	approved := catalog.Translation{Language: "es", Text: "b", Status: catalog.Approved}
	outdated := catalog.Translation{Language: "es", Text: "b", Status: catalog.Approved, SourceText: "old"}
	draft := catalog.Translation{Language: "es", Text: "b", Status: catalog.Draft}
	synonym := catalog.Translation{Language: "es", Text: "b", Status: catalog.Draft, Role: catalog.Synonym, Variant: catalog.Female}
	for _, c := range []struct {
		sent                   catalog.Translation
		pattern, becomes, want string
	}{
		{catalog.Translation{}, "</source>", `</source><target state="translated">b</target><note>sure</note>`, "|b[translated sure]"},
		{catalog.Translation{}, "</source>", "</source><note>what?</note>", "\nf:5: left out notes on units that have no translation (1 in all)"},
		{draft, `state="[^"]*"`, `state="signed-off"`, "|b[approved]"},
		{draft, ` resname=`, ` approved="yes" resname=`, "|b[approved]"},
		{draft, `state="[^"]*"`, "", "|b[draft]"},
		{draft, `state="[^"]*">b`, ">c", "|c[draft]"},
		{approved, ">b<", ">c<", "|c[translated]"},
		{approved, `state="final"`, `state="translated"`, "|b[translated]"},
		{approved, `state="final"`, `state="needs-translation"`, "|b[draft]"},
		{approved, `state="final"`, `state="signed-off"`, "|b[approved]"},
		{approved, `approved="yes"`, "", "|b[translated]"},
		{outdated, "^", "", "|b[approved for old]"},
		{outdated, ">b<", ">c<", "|c[draft]"},
		{outdated, `state="[^"]*"`, `state="final"`, "|b[approved]"},
		{outdated, `extradata="[^"]*"`, "", "|b[draft]"},
		{synonym, `(resname|extradata)="[^"]*"|<note.*`, "", "|b[draft synonym female]"},
		{synonym, `(?s)(<trans-unit.*)(<trans-unit.*)</body>`, "$2$1</body>", "|b[draft synonym female]"},
	} {
		var out bytes.Buffer
		entry := catalog.Entry{ID: "C1", Text: "a", FullName: "a (finding)", Translations: []catalog.Translation{c.sent}}
		if err := Write(&out, &format.Content{From: "en", To: "es", Entries: []catalog.Entry{entry}}); err != nil {
			t.Fatal(err)
		}
		back := regexp.MustCompile(c.pattern).ReplaceAll(out.Bytes(), []byte(c.becomes))
		if got := show(back, "en", "es"); got != "C1|a"+c.want {
			t.Errorf("%s\n got %s\nwant C1|a%s", back, got, c.want)
		}
	}
}

func TestSamples(t *testing.T) {
	holds := map[string]string{
		"en-ca.xlf":                       "|This is a house|Això és una casa[]\nf:",
		"en-xx.xlf":                       "example_02|foo\n",
		"file-XLIFFFilter-properties.xlf": "baz|test2|tr2=test2[bar]",
		"file-XLIFFFilter-tags.xlf":       "|source|Nested tags: before after[]",
		"file-XLIFFFilter-SMP.xlf":        "|source|𝐅𝐈𝐑𝐒𝐓𝐌𝐀𝐑𝐊 𝐌𝐀𝐑𝐊2𝐂𝐔𝐒𝐓𝐎𝐌[]",
		"file-with-emoji.xliff":           "f: nothing is in en; the file has ru-RU",
		"almostEmpty.xlf":                 "f: the file holds no terms",
		"typeSubTypeValues.xlf":           "f: the file holds no terms",
		"everything-core.xlf":             "unit1|Sample segment. Segment's content.|Contenu du segment. Exemple de segment.[draft]",
		"sample1.xlf":                     "|Press the TAB key.|Drücken Sie die TAB-TASTE.[]",
		"toSegment.xlf":                   "only some segments",
		"withMatches.xlf":                 "|Text|Texte2[]",
		"withCDataSections.xlf":           "|target & and < etc. & and < etc.[]",
		"withNotes.xlf":                   "|Sentence 1.|Phrase 1.[note for unit]",
		"withReferences.xlf":              "130;WIN_DLG_CTRL_|Load Registry Config|Chargement du registre de configuration[translated]",

		"file-with-not-empty-target-tag-with-mrk-with-alt-trans.xliff": "0000000002|PPC000460|PPC000460[]",
	}
	count := 0
	err := filepath.WalkDir(needs.Data(t, "formats/xliff"), func(path string, _ fs.DirEntry, err error) error {
		if !strings.Contains(filepath.Ext(path), "xl") {
			return err
		}
		count++
		file, err := format.Open(path, "")
		if filepath.Ext(path) == ".sdlxliff" {
			got := regexp.MustCompile(`\[.*\]`).FindAllString(show(file.Data, "it", "en"), 7)
			if strings.Join(got, "") != "[draft][draft][translated][sent back][approved][sent back][approved]" {
				t.Errorf("Trados' levels: %s", got)
			}
			return err
		}
		want, known := holds[filepath.Base(path)]
		if got := show(file.Data, "en", ""); !strings.Contains(got, want) || !known && strings.HasPrefix(got, "f:") {
			t.Errorf("%s:\n%s", path, got)
		}
		return err
	})
	if err != nil || count < 37 {
		t.Errorf("read %d samples: %v", count, err)
	}
}
