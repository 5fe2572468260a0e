package claml

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
)

func printed(e catalog.Entry) string {
	s := e.ID + " " + e.Text
	for _, part := range []string{"=" + e.FullName, "<" + strings.Join(e.Parents, ","), "#" + e.Tag, "?" + e.Definition, "~" + strings.Join(e.Synonyms, ",")} {
		if len(part) > 1 {
			s += " " + part
		}
	}
	for _, t := range e.Translations {
		s += fmt.Sprintf(" [%s%s %s%s]", t.Language, t.Role, t.Text, t.Status)
	}
	return s
}

var shorthand = regexp.MustCompile(`\{(\w+) ([\w-]+) ([^}]*)\}`)

// outcome prints the entries and then the warnings, or else the error. In the input, {kind language text} is a rubric.
func outcome(input string, to catalog.Language) string {
	input = shorthand.ReplaceAllString(strings.ReplaceAll(input, "{p ", "{preferred "), `<Rubric kind="$1"><Label xml:lang="$2">$3</Label></Rubric>`)
	content, err := Read(format.File{Name: "t", Data: []byte("<ClaML>" + input + "</ClaML>")}, format.Languages{From: "en", To: to})
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, e := range content.Entries {
		parts = append(parts, printed(e))
	}
	return strings.Join(append(parts, content.Warnings...), " / ")
}

func TestRead(t *testing.T) {
	const modifiers = `<ModifierClass modifier="side" code=".1">{p en left}{p ja 左}</ModifierClass><ModifierClass modifier="side" code=".2">{p en right}</ModifierClass>
		<ModifierClass modifier="skin" code="0"><Meta name="excludeOnPrecedingModifier" value="side .2"/>{p en open}</ModifierClass>`
	for _, c := range []struct {
		to          catalog.Language
		input, want string
	}{
		{"", `<Class code="A" kind="category"><SuperClass code="I"/>{p en Lip}{preferredLong en Cut: Lip}{p de Lippe}{preferredLong de Schnitt: Lippe}{inclusion en Mouth}</Class>`,
			"A Lip =Cut: Lip <I #category [de Lippe] [defsn Schnitt: Lippe] / t: left out inclusions, exclusions, notes and other rubrics that do not name their class: 1"},
		{"", `<Class code="A">{p en <Fragment>B<Term class="subscript">12</Term></Fragment><Fragment>under 10<Term class="superscript">9</Term></Fragment><Reference class="in brackets">G01</Reference>}
			{definition en <Para>As in <Reference>B</Reference>.</Para><Para>Rare<Reference class="in brackets">C</Reference></Para>}</Class>`, "A B12 under 10⁹ ?As in B. Rare (C)"},
		{"pt", `<Meta name="lang" value="pt-BR"/><Class code="A"><Rubric kind="preferred"><Label>Lábio</Label></Rubric></Class>`, "A  [pt Lábio]"},
		{"pt", `<Class code="A">{p en Hip}{p pt-BR Quadril}{p pt Anca}</Class>`, "A Hip [pt Anca]"},
		{"pt", `<Class code="A">{p en Hip}{p pt-BR Quadril}{p pt-PT Anca}</Class>`, "t: both pt-BR and pt-PT could serve for pt; ask for one of them"},
		{"ja", modifiers + `<Class code="A"><ModifiedBy code="skin" position="5"/><ModifiedBy code="side" position="4"/>{p en Cut}{p ja 切創}</Class>`,
			"A Cut [ja 切創] / A.1 Cut: left <A [ja 切創：左] / A.10 Cut: left: open <A.1 / A.2 Cut: right <A"},
		{"de", modifiers + `<Class code="I"><ModifiedBy code="side"/>{p en Cuts}</Class><Class code="A"><SuperClass code="I"/>{p en Arm}{preferredLong en Cut arm}</Class>
			<Class code="B"><SuperClass code="I"/><ExcludeModifier code="side"/>{p en Nose}</Class>
			<Class code="C"><SuperClass code="I"/><ModifiedBy code="side" all="false"><ValidModifierClass code=".2"/></ModifiedBy>{p en Liver}</Class>`,
			"I Cuts / A Arm =Cut arm <I / A.1 Cut arm: left <A / A.2 Cut arm: right <A / B Nose <I / C Liver <I / C.2 Liver: right <C"},
		{"de", modifiers + `<Class code="A"><ModifiedBy code="side"/>{p en Cut}</Class><Class code="A.1">{p en Own}</Class>`, "A Cut / A.2 Cut: right <A / A.1 Own"},
		{"de", `<Class code="A">{p fr Hanche}</Class>`, "t: nothing is in en; the file has fr"},
		{"", "", "t: the file holds no terms"},
		{"", "\n<Class/>", "t:2: the class has no code"},
		{"", "<Class code='A'/>\n<Class code='A'/>", "t:2: the code A is also that of the class on line 1"},
		{"", "<Class code='A'><ModifiedBy code='m'/></Class>", `t:1: the modifier "m" has no ModifierClass`},
		{"", "<Class code='A'><SuperClass code='B'/></Class><Class code='B'><SuperClass code='B'/></Class>", "t:1: the superclasses of A form a cycle, or are over the limit of 100"},
		{"", "<Class code='A'>\n{p en <Term>}</Class>", "t:2: not well-formed XML: element <Term> closed by </Label>"},
		{"", "<Class code='A'>{p en " + strings.Repeat("x", 8193) + "}</Class>", "t:1: a text is over the limit of 8192 bytes"},
		{"", modified([]int{101, 101, 101}), "t:1: the modifiers give over the limit of 1000000 codes"},
	} {
		if got := outcome(c.input, c.to); got != c.want {
			t.Errorf("%.300s\n got %.300s\nwant %s", c.input, got, c.want)
		}
	}
	if _, err := Read(format.File{Name: "t", Data: []byte("<tmx/>")}, format.Languages{From: "en"}); fmt.Sprint(err) != "t:1: not ClaML: the file opens with <tmx>" {
		t.Error(err)
	}
}

// modified returns a class with a modifier of each size.
func modified(sizes []int) string {
	var modifiers, uses strings.Builder
	for m, size := range sizes {
		fmt.Fprintf(&uses, `<ModifiedBy code="m%d"/>`, m)
		for code := range size {
			fmt.Fprintf(&modifiers, `<ModifierClass modifier="m%d" code="%d">{p en %[2]d}</ModifierClass>`, m, code)
		}
	}
	return modifiers.String() + `<Class code="A">` + uses.String() + "{p en A}</Class>"
}

func TestEveryCombinationIsNamedAfterItsCode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := rapid.SliceOfN(rapid.IntRange(1, 4), 0, 3).Draw(t, "sizes")
		want := 1
		for i := range sizes {
			want = 1 + want*sizes[len(sizes)-1-i]
		}
		entries := strings.Split(outcome(modified(sizes), ""), " / ")
		if len(entries) != want {
			t.Fatalf("%q are not %d", entries, want)
		}
		for _, entry := range entries[1:] {
			code, _, _ := strings.Cut(entry, " ")
			if want := code + " " + strings.Join(strings.Split(code, ""), ": ") + " <" + code[:len(code)-1]; entry != want {
				t.Fatalf("got %s, want %s", entry, want)
			}
		}
	})
}

// The counts are those of a walk down the SubClass links with Python's ElementTree.
func TestSamples(t *testing.T) {
	archive, err := zip.OpenReader(needs.Data(t, "formats/claml/icd102019en.xml.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for _, c := range []struct {
		folder        fs.FS
		name, summary string
		entries       []string
	}{
		{os.DirFS(needs.Data(t, "formats/claml")), "test.xml", "Test data 2019 9", []string{"HEIGHT Body height <BODY #concept"}},
		{archive, "icd102019en.xml", "International Statistical Classification of Diseases and Related Health Problems 10th Revision 2019-covid-expanded 16751", []string{
			"A17.0 Tuberculous meningitis <A17 #category",
			"C00.0 External upper lip =Malignant neoplasm: External upper lip <C00 #category",
			"D51 Vitamin B12 deficiency anaemia <D50-D53 #category",
			"E10.0 Type 1 diabetes mellitus: With coma <E10 #category",
			"S72.01 Fracture of neck of femur: open <S72.0 #category",
		}},
	} {
		data, err := fs.ReadFile(c.folder, c.name)
		if err != nil {
			t.Fatal(err)
		}
		content, err := Read(format.File{Name: c.name, Data: data}, format.Languages{From: "en"})
		if err != nil {
			t.Fatal(err)
		}
		byID := map[string]string{}
		for _, e := range content.Entries {
			byID[e.ID] = printed(e)
		}
		if got := fmt.Sprint(content.Title, " ", content.Version, " ", len(byID)); got != c.summary || len(byID) != len(content.Entries) {
			t.Errorf("got %s, want %s", got, c.summary)
		}
		for _, want := range c.entries {
			if id, _, _ := strings.Cut(want, " "); byID[id] != want {
				t.Errorf("got %s, want %s", byID[id], want)
			}
		}
	}
}
