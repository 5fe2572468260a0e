package table

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

func TestReadBabelon(t *testing.T) {
	const header = "subject_id¦source_language¦translation_language¦predicate_id¦source_value¦translation_value¦translation_status¦translator_expertise¦comment\n"
	const hip = header + "X:1¦en¦de¦rdfs:label¦Hip¦"
	expectRead(t, "en", "", map[string]string{
		hip + "Hüfte¦OFFICIAL¦NA¦NA":                              "X:1=Hip [de Hüfte approved]",
		hip + "Hüfte¦OFFICIAL¦ALGORITHM":                          "X:1=Hip [de Hüfte draft]",
		hip + "Hüfte¦CANDIDATE¦LAYPERSON":                         "X:1=Hip [de Hüfte translated]",
		hip + "Hüfte¦FINAL":                                       "X:1=Hip [de Hüfte draft]",
		hip + "\"Hüft\"-Gelenk¦NA":                                `X:1=Hip [de "Hüft"-Gelenk]`,
		hip + "NA¦OFFICIAL":                                       "X:1=Hip",
		hip + "Hip¦NOT_TRANSLATED":                                "X:1=Hip / t.txt:2: the text of a row that is marked NOT_TRANSLATED is left out",
		hip + `Hüfte¦OFFICIAL¦¦no medtolk:{"status":"sent back"}`: "X:1=Hip [de Hüfte approved no]",
		hip + `Hüfte¦CANDIDATE¦¦medtolk:{"status":"approved"}`:    "X:1=Hip [de Hüfte draft]",
		header + "X:1¦en¦de¦oboInOwl:hasExactSynonym¦Coxa¦Koxa\nX:1¦en¦de¦IAO:0000115¦A joint¦Ein Gelenk\nX:1¦en¦de¦rdfs:label¦Hip¦Hüfte": "X:1=Hip " +
			"[de Koxa synonym for:Coxa] [de Hüfte] / t.txt:3: a definition, or another text that is no label or synonym, is left out",
		"subject_id¦translation_value\nID¦AL oboInOwl:hasExactSynonym@de SPLIT=|\nX:1¦a|b": "X:1= [de a synonym] [de b synonym]",
		"subject_id¦translation_value\nX:1¦a":                                              "t.txt:2: the file does not say which language",
		"source_language¦translation_language¦translation_value\nen¦de¦Hüfte":              `t.txt:1: no column for "subject id"`,
		header + "¦en¦de¦rdfs:label¦Hip¦Hüfte":                                             "t.txt:2: the row has no id",
		header + "X:1¦en¦Elvish¦rdfs:label¦Hip¦a":                                          `t.txt:2: "Elvish" is not a language`,
		header + "X:1¦de¦en¦rdfs:label¦Hüfte¦Hip":                                          "t.txt: the file is translated into en, not from it",
	})
}

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{
		"babelon/hp-ar.babelon.tsv":                  "there is a header but no row under it",
		"babelon/hp-es.synonyms.tsv":                 "the file holds no terms",
		"babelon/hp-cs.synonyms.tsv":                 "1 map[cs synonym approved:3]",
		"babelon/hp-de.synonyms.tsv":                 "412 map[de synonym:745]",
		"babelon/hp-de.babelon.tsv":                  "3488 map[de approved:587 de draft:2899 de translated:2]",
		"babelon/hp-es.head300.babelon.tsv":          "300 map[es approved:300]",
		"babelon/hp-fr.head300.babelon.tsv":          "146 map[fr approved:146 fr synonym approved:1]",
		"babelon/hp-zh.babelon.tsv":                  "6 map[zh approved:6]",
		"snomed-spreadsheets/test-translation-1.txt": "3 map[vi:3]",
	} {
		f, _ := format.Open(needs.Data(t, "formats/"+name), "")
		languages := format.Languages{From: "en"}
		if strings.HasPrefix(name, "snomed") {
			languages.To = "vi"
		}
		content, _, err := Read(f, languages)
		got := fmt.Sprint(err)
		if err == nil {
			counts := map[string]int{}
			for _, e := range content.Entries {
				for _, translation := range e.Translations {
					counts[joined(string(translation.Language), string(translation.Role), string(translation.Status))]++
				}
			}
			got = fmt.Sprint(len(content.Entries), counts)
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestTheBabelonToolReadsWhatIsWritten(t *testing.T) {
	python, schema := needs.Python(t, "babelon"), needs.Data(t, "formats/babelon/schema/babelon.schema.json")
	content := &format.Content{From: "en", To: "ja", Entries: []catalog.Entry{
		{ID: "HP:1", Text: `"Cone" sign`, Translations: []catalog.Translation{
			{Language: "ja", Text: `-5" 徴候`, Status: catalog.Approved, Case: "ci"},
			{Language: "ja", Text: "=円錐", Role: catalog.Synonym, Status: catalog.Draft, Origin: "smt"},
		}},
		{ID: "HP:2", Text: "None", Translations: []catalog.Translation{{Language: "ja", Text: "なし", Status: catalog.SentBack, Note: `"why"`}}},
		{ID: "HP:3", Text: "Ear"},
	}}
	path := filepath.Join(t.TempDir(), "t.babelon.tsv")
	if err := os.WriteFile(path, writtenBy(t, WriteBabelon, "tsv", content).Data, 0o600); err != nil {
		t.Fatal(err)
	}
	const script = `
import io, json, sys, jsonschema
from babelon.babelon_io import convert_file
from babelon.utils import parse_babelon
out = io.StringIO()
convert_file(sys.argv[1], out, output_format="json")
# Converting doubles every quote, however the file writes it, so the text is taken from the tool's reader.
rows = [row.dropna().to_dict() for _, row in parse_babelon(sys.argv[1]).df.iterrows()]
assert len(json.loads(out.getvalue())["translations"]) == len(rows)
schema = json.load(open(sys.argv[2]))
for row in rows:
    jsonschema.validate(row, {"$ref": "#/$defs/Translation", "$defs": schema["$defs"]})
    print(*(row.get(k, "").strip() for k in "subject_id source_value translation_value translation_status translator_expertise".split()), sep="|")
`
	cmd := exec.CommandContext(t.Context(), python, "-X", "utf8", "-c", script, path, schema)
	var messages strings.Builder
	cmd.Stderr = &messages
	got, err := cmd.Output()
	want := "HP:1|\"Cone\" sign|-5\" 徴候|OFFICIAL|\nHP:1|\"Cone\" sign|=円錐|CANDIDATE|ALGORITHM\nHP:2|None|なし|CANDIDATE|\nHP:3|Ear||NOT_TRANSLATED|\n"
	if err != nil || string(got) != want {
		t.Errorf("got\n%s%v\n%s", got, err, messages.String())
	}
}

func TestBabelonRefusesAnEntryWithoutAnID(t *testing.T) {
	err := WriteBabelon(io.Discard, "tsv", &format.Content{Entries: []catalog.Entry{{Text: "Hip", Place: catalog.Place{File: "t.tsv", Line: 4}}}})
	if got := fmt.Sprint(err); got != `t.tsv:4: the entry "Hip" needs both an id and a source text in Babelon` {
		t.Errorf("got %s", got)
	}
}
