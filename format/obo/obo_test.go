package obo

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
	"medtolk/text"
)

func printed(e catalog.Entry) string {
	s := fmt.Sprintf("%d %s %s", e.Place.Line, e.ID, e.Text)
	for _, part := range []string{"=" + strings.Join(e.Synonyms, ","), "<" + strings.Join(e.Parents, ","), "@" + e.Group, "?" + e.Definition} {
		if len(part) > 1 {
			s += " " + part
		}
	}
	if e.Retired {
		s += " retired"
	}
	return s
}

// outcome prints the entries and then the warnings, or else the error.
func outcome(input string) string {
	content, err := Read(format.File{Name: "t", Data: []byte(input)}, format.Languages{From: "en"})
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
	const opening = "[Term]\nid: X:1\n"
	const hip = opening + "name: Hip\n"
	for _, c := range [][2]string{
		{hip + `def: "A \"ball\"\nand socket! [sic]" [X:y "z"] {a="b"} ! c`, `1 X:1 Hip ?A "ball" and socket! [sic]`},
		{hip + "is_a: X:2 {source=\"a ! }\"} ! Joint\nis_a: X:3!Part\nis_a: X:2\nis_obsolete: true ! gone", "1 X:1 Hip <X:2,X:3 retired"},
		{opening + `name: N-{2-oxo}ethyl\W\{a=b\}\! {comment="x"}`, "1 X:1 N-{2-oxo}ethyl {a=b}!"},
		{opening + "name: 5\" {ring} ! {a=b}", `1 X:1 5" {ring}`},
		{opening + "name: 股\\\n関節\n! remark\n[Term] ! next\nid: X:2\nname: Toe", "1 X:1 股関節 / 6 X:2 Toe"},
		{hip + `synonym: "Coxa" EXACT []` + "\n" + `synonym: "Haunch" EXACT layperson [A:b]` + "\n" + `synonym: "Hip" EXACT []` + "\n" + `exact_synonym: "Os" []`, "1 X:1 Hip =Coxa,Haunch,Os"},
		{hip + `synonym: "a" BROAD []` + "\n" + `synonym: "b" [EXACT]` + "\n" + `synonym: "c" EXACT obsolete_synonym []`, "1 X:1 Hip / t: left out synonyms that are obsolete or not EXACT: 3"},
		{"synonymtypedef: uk \"British\" EXACT\n" + hip + `synonym: "Hyp" uk []`, "2 X:1 Hip =Hyp"},
		{"default-namespace: d\n" + hip + "[Term]\nid: X:2\nname: B\nnamespace: n\n[Term]\nid: X:3\nname: C\nsubset: s\nnamespace: n", "2 X:1 Hip @d / 5 X:2 B @n / 9 X:3 C @s"},
		{hip + "[Typedef]\nid: part_of\nname: part of\nis_a: X:9\n[Term]\nid: X:5\n" + opening + "is_a: X:2\nname: Coxa", "1 X:1 Hip <X:2 / t: left out names after a term's first: 1 / t: left out terms with no name: 1"},
		{hip + "id: X:2", "t:4: the term X:1 has a second id; is a line [Term] missing?"},
		{hip + "[Term]\nname: Toe", "t:4: the term has no id"},
		{hip + `def: "Cut sho`, "t:4: the text after def: must be in quotes"},
		{opening + "name: " + strings.Repeat("x", 8193), "t:3: a text is over the limit of 8192 bytes"},
		{"<rdf:RDF>", `t:1: not OBO: "<rdf:RDF>" is neither "tag: value" nor the opening of a stanza`},
		{"format-version: 1.4", "t: the file holds no terms"},
		{"", "t: the file is empty"},
	} {
		for _, saved := range []string{c[0], "\ufeff" + strings.ReplaceAll(c[0], "\n", "\r\n")} {
			if got := outcome(saved); got != c[1] {
				t.Errorf("%.200q\n got %s\nwant %s", saved, got, c[1])
			}
		}
	}
}

func TestAnyEscapedTextComesBack(t *testing.T) {
	escapes := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "!", `\!`, "{", `\{`, "\n", `\n`)
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringMatching(`x[nWü喘\\"!{}=:\[\] \n]{0,12}`).Draw(t, "text")
		tail := rapid.SampledFrom([]string{"", " ! a", ` {a="b"}`, ` {a="!", b=c} ! {d}`}).Draw(t, "tail")
		got := outcome(fmt.Sprintf("[Term]\nid: X:1\nname: %s%s\ndef: \"%[1]s\" []%[2]s", escapes.Replace(s), tail))
		if want := fmt.Sprintf("1 X:1 %s ?%[1]s", text.Tidy(s)); got != want {
			t.Fatalf("got %s\nwant %s", got, want)
		}
	})
}

// The counts are those of the parser fastobo, for hp.obo with its malformed references taken out.
func TestSamples(t *testing.T) {
	for _, c := range []struct{ name, counts, id, want string }{
		{"hp-testsubset.obo", "hp.obo hp/releases/2023-04-05: 5 terms, 2 synonyms, 4 parents, 4 definitions, 0 retired", "HP:0001297", "HP:0001297 Stroke =Cerebral vascular events <HP:0000001 @human_phenotype ?Sudden"},
		{"hp.obo.gz", "hp releases/2016-04-01: 11785 terms, 12161 synonyms, 15459 parents, 8480 definitions, 112 retired", "HP:0000003",
			"HP:0000003 Multicystic kidney dysplasia =Multicystic dysplastic kidney,Multicystic kidneys,Multicystic renal dysplasia <HP:0000107 @human_phenotype ?Multicystic"},
	} {
		var stream io.Reader
		opened, err := os.Open(needs.Data(t, "formats/obo/"+c.name))
		if stream = opened; err == nil && format.Extension(c.name) == "gz" {
			stream, err = gzip.NewReader(opened)
		}
		if err != nil {
			t.Fatal(err)
		}
		file, err := format.Read(c.name, stream, "")
		if opened.Close(); err != nil {
			t.Fatal(err)
		}
		content, err := Read(file, format.Languages{From: "en"})
		if err != nil {
			t.Fatal(err)
		}
		var synonyms, parents, definitions, retired int
		for _, e := range content.Entries {
			synonyms, parents, definitions = synonyms+len(e.Synonyms), parents+len(e.Parents), definitions+min(1, len(e.Definition))
			if e.Retired {
				retired++
			}
		}
		if got := fmt.Sprintf("%s %s: %d terms, %d synonyms, %d parents, %d definitions, %d retired",
			content.Title, content.Version, len(content.Entries), synonyms, parents, definitions, retired); got != c.counts {
			t.Errorf("got %s\nwant %s", got, c.counts)
		}
		if !slices.ContainsFunc(content.Entries, func(e catalog.Entry) bool { return e.ID == c.id && strings.Contains(printed(e), c.want) }) {
			t.Errorf("%s lacks %s", c.name, c.want)
		}
	}
}
