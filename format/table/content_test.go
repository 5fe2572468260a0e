package table

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
	"medtolk/text"
)

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// printed leaves out an origin that is the file, and a source text that is the entry's.
func printed(content *format.Content, err error) string {
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, e := range content.Entries {
		line := e.ID + "=" + e.Text
		for _, t := range e.Translations {
			mark := func(is bool, word string) string { return map[bool]string{true: word}[is] }
			line += " [" + joined(catalog.Target{Language: t.Language, Variant: t.Variant}.String(), t.Text, string(t.Role), string(t.Status), string(t.Case),
				t.Note, mark(!strings.HasPrefix(t.Origin, "t."), t.Origin), mark(t.SourceText != e.Text, "for:"+t.SourceText),
				t.ID, mark(t.Retired, "retired"), mark(t.Acceptability != nil, fmt.Sprint(t.Acceptability))) + "]"
		}
		lines = append(lines, line)
	}
	return strings.Join(append(lines, content.Warnings...), " / ")
}

func tabbed(s string) string { return strings.ReplaceAll(s, "¦", "\t") }

func contentOf(file format.File, languages format.Languages) (*format.Content, error) {
	content, _, err := Read(file, languages)
	return content, err
}

// expectRead compares what is read from each input, in which ¦ is a tab, or the opening of the error.
func expectRead(t *testing.T, from, to catalog.Language, cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		content, _, err := Read(file("t.txt", tabbed(input)), format.Languages{From: from, To: to})
		if got := printed(content, err); got != want && (err == nil || !strings.HasPrefix(got, want)) {
			t.Errorf("%.300q\n got %s\nwant %s", input, got, want)
		}
	}
}

type writer func(io.Writer, string, *format.Content) error

func writtenBy(t rapid.TB, write writer, kind string, content *format.Content) format.File {
	var out bytes.Buffer
	if err := write(&out, kind, content); err != nil {
		t.Fatalf("cannot write %s: %v", kind, err)
	}
	return file("t."+kind, out.String())
}

func TestReadTermTables(t *testing.T) {
	var many strings.Builder
	for i := range maxTranslations + 1 {
		fmt.Fprintf(&many, "Hip¦%d\n", i)
	}
	expectRead(t, "en", "sv", map[string]string{
		"id¦en¦sv\n1¦Hip¦Höft\n1¦Hip¦Höftled\n1¦Hip¦Höft\n1¦Coxa¦Höft\n¦Ear¦Öra\n¦Ear¦Auris\n1E10¦Toe": "1=Hip [sv Höft] [sv Höftled synonym] / =Coxa [sv Höft] / " +
			"=Ear [sv Öra] [sv Auris synonym] / 1E10=Toe / t.txt:5: another source text under an id that is taken gets an entry with no id",
		"id,Swedish\n1,Höft\n2,English":                                      "1= [sv Höft] / 2= [sv English]",
		"id¦fsn\n1¦Hip (body structure)":                                     "1=Hip",
		"Hip, left\n\nSentence\nCode, blue":                                  "=Hip, left / =Sentence / =Code, blue",
		"id¦en¦sv\n1¦Sentence¦Mening":                                        "1=Sentence [sv Mening]",
		"en¦sv¦sv-FI\nHip¦¦Höft":                                             "=Hip",
		"en¦da\nHip¦Hofte":                                                   "=Hip",
		"en¦sv¦status\nHip¦¦not applicable":                                  "=Hip [sv not applicable]",
		"en¦sv¦note\nHip¦¦why?\n¦Öra":                                        "=Hip / t.txt:2: a note beside no translation is left out / t.txt:3: a translation with neither an id nor a source text is left out",
		"en¦da¦da status¦sv-SE¦Status (sv)\nHip¦Hofte¦approved¦Höft¦draft":   "=Hip [sv Höft draft]",
		"en¦sv¦sv synonyms¦sv fsn¦case\nHip¦Höft¦\"a\\|b|c\nd\"¦Höft (x)¦cI": "=Hip [sv Höft cI] [sv a|b synonym cI] [sv c synonym cI] [sv d synonym cI] [sv Höft (x) fsn cI]",
		"id¦en¦sv¦status¦confidence¦origin¦warnings¦alternative 2\n1¦No hip¦Höft¦draft¦0.4¦smt¦negation¦Led": "1=No hip [sv Höft draft negation smt] / " +
			`t.txt:1: columns left out: "confidence", "alternative 2"`,
		"en¦sv-SE¦sv-FI\nHip¦a¦b":        "t.txt: both sv-FI and sv-SE could serve for sv",
		"en¦sv¦Swedish\nHip¦a¦b":         `t.txt:1: both "sv" and "Swedish" could be`,
		"id¦da¦de\n1¦Hofte¦Hüfte":        "t.txt: nothing is in en; the file has da, de",
		"da¦sv\nHofte¦Höft":              `t.txt:1: no column for the language "en"`,
		"en¦sv¦status\nHip¦höft¦Godkänd": `=Hip [sv höft draft] / t.txt:2: a status that is not known, unlike "approved", is read as "draft"`,
		"id¦sv\n9.0004E+17¦Höft":         "t.txt:2: the id 9.0004E+17 was rounded",
		"en¦sv¦case\nHip¦Höft¦CI":        `t.txt:2: "CI" is no case significance`,
		"en¦sv¦role\nHip¦Höft¦boss":      `t.txt:2: "boss" is no role`,
		"en¦sv\n" + many.String():        `t.txt:1002: "Hip" is over the limit of 1000 translations`,
	})
}

func TestReadSentences(t *testing.T) {
	const geneva = "sentence_id¦src_lang¦tgt_lang¦gender_variant¦source_text¦target_text¦semantic_gloss\n"
	const corpus = geneva + "7¦fr¦es¦female¦Las ?¦¿Cansada?¦x\n8¦fr¦ti¦default¦Mal ?¦\n7¦fr¦es¦default¦Las ?¦¿Cansado?\n7¦fr¦en-simple¦default¦Las ?¦Tired?\n"
	cases := map[string]string{
		"sentence¦id¦variation¦es¦status\nLas ?¦¦crevé¦¿Cansado?¦approved\nMal ?\nLas ?¦7¦à plat¦¿Cansado?": "7=Las ? [es ¿Cansado? approved] / =Mal ?",
		"sentence\nLas ?":               "=Las ?",
		corpus:                          `7=Las ? [es/female ¿Cansada?] [es ¿Cansado?] [en-simple Tired?] / 8=Mal ? / t.txt:1: columns left out: "semantic_gloss"`,
		"sentence¦es\nLas ?¦a\nLas ?¦b": `t.txt:3: "Las ?" is translated both as "a" and as "b"`,
		"sentence¦answer\nLas ?¦date\nLas ?¦yes/no": `t.txt:3: "Las ?" is answered both by`,
		geneva + "7¦fr¦es¦plural¦Las ?¦a":           `t.txt:2: "plural" is no gender variant`,
	}
	expectRead(t, "fr", "", cases)
	for input := range cases {
		if _, layout, err := Read(file("t.tsv", tabbed(input)), format.Languages{From: "fr"}); err == nil && !layout.HoldsSentences() {
			t.Errorf("%q holds sentences", input)
		}
	}
	if _, layout, err := Read(file("t.tsv", "en\tsv\nSentence\tMening"), format.Languages{From: "en"}); err != nil || layout != TermTable {
		t.Error("a term is taken for a heading")
	}
	for code := range strings.FieldsSeq("sq ar ary aeb arq prs fa ru en-simple es ti uk") {
		language, _ := catalog.ParseLanguage(code)
		expectRead(t, "fr", language, map[string]string{
			geneva + "1¦fr¦ar¦default¦A¦\n1¦fr¦" + code + "¦default¦A¦b\n": "1=A [" + string(language) + " b]",
		})
	}
}

func TestEveryLayoutAsPeopleSaveIt(t *testing.T) {
	languages := format.Languages{From: "en", To: "sv"}
	for _, clean := range []string{
		"id¦en¦sv¦sv status\n1¦Hip¦Höft¦draft\n",
		"id¦sv\n1¦Höft\n",
		"sentence¦variation¦sv\nPain?¦hurts¦Ont?\n",
		"subject_id¦predicate_id¦source_value¦translation_language¦translation_value\nHP:1¦rdfs:label¦Hip¦sv¦Höft\n",
		"sentence_id¦tgt_lang¦source_text¦target_text\n1¦sv¦Pain?¦Ont?\n",
		"Concept ID¦Translated Term¦Language Code\n1¦Höft¦sv\n",
		"context¦target\n1¦Höft\n",
		"Concept Code¦English Term¦Swedish Preferred Term\n1¦Hip¦Höft\n",
	} {
		clean = tabbed(clean)
		header, body, _ := strings.Cut(clean, "\n")
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		rows := [][]any{{"Spring batch"}, {}}
		for line := range strings.Lines(clean) {
			rows = append(rows, nil)
			for cell := range strings.SplitSeq(line, "\t") {
				rows[len(rows)-1] = append(rows[len(rows)-1], cell)
			}
		}
		want := printed(contentOf(file("t.tsv", clean), languages))
		for _, saved := range []string{
			"\ufeff" + strings.ReplaceAll(clean, "\n", "\t\r\n"), utf16, "Spring batch\n\n" + clean + "\t\n", strings.ReplaceAll(clean, "\t", ";"),
			strings.ToUpper(header) + "\n" + body, strings.ReplaceAll(clean, "\t", " , "), clean + header, string(workbook(t, rows).Data),
		} {
			if got := printed(contentOf(file("t.csv", saved), languages)); got != want || !strings.Contains(got, "[sv ") {
				t.Errorf("%.200q\n got %s\nwant %s", saved, got, want)
			}
		}
	}
}

func TestTrainingFilesLoseNoPair(t *testing.T) {
	for name, to := range map[string]catalog.Language{"snomed-sv/train/ncspfi.tsv": "sv", "snomed-es/train/hpo.tsv": "es"} {
		f, _ := format.Open(needs.Data(t, "terms/"+name), "")
		rows, rowsErr := ReadTerms(f, "en", to)
		content, _, err := Read(f, format.Languages{From: "en", To: to})
		if err = cmp.Or(err, rowsErr); err != nil {
			t.Fatal(err)
		}
		pairs, ids := map[string]bool{}, map[string]bool{}
		for _, e := range content.Entries {
			if e.ID != "" && ids[e.ID] {
				t.Errorf("%s: the id %s recurs", name, e.ID)
			}
			ids[e.ID] = true
			for _, translation := range e.Translations {
				pairs[text.Normalize(e.Text+" = "+translation.Text)] = true
			}
		}
		for _, r := range rows {
			if !pairs[text.Normalize(r.Text+" = "+r.Translations[0].Text)] {
				t.Errorf("%s is lost", r.Place)
			}
		}
	}
}

func TestABatchHasARowAnEntry(t *testing.T) {
	content := &format.Content{From: "en", To: "sv", Entries: []catalog.Entry{
		{ID: "1", Text: "Hip", Synonyms: []string{"Coxa", "Hip region"}, Translations: []catalog.Translation{
			{Language: "sv", Text: "Höft", Status: catalog.Draft}, {Language: "sv", Text: "Höftled", Role: catalog.Synonym, Status: catalog.Draft},
			{Language: "sv", Text: "Länd", Retired: true}, {Language: "da", Text: "Hofte", Status: catalog.Approved},
		}},
		{ID: "2", Text: "Ear"}, {ID: "3", Text: "Gill", Retired: true},
	}}
	want := "id¦en¦synonyms¦sv¦sv synonyms¦status¦note\n1¦Hip¦Coxa | Hip region¦Höft¦Höftled¦draft¦\n2¦Ear¦¦¦¦¦\n"
	if got := string(writtenBy(t, WriteTerms, "tsv", content).Data); got != tabbed(want) {
		t.Errorf("got\n%s", got)
	}

	content.To = "" // each language now has its own status, which the other readers must see too
	terms, sentences := writtenBy(t, WriteTerms, "tsv", content), writtenBy(t, WriteSentences, "tsv", content)
	pairs, pairsErr := ReadTerms(terms, "en", "sv")
	reversed, reversedErr := ReadTerms(terms, "sv", "en")
	neighbours, neighboursErr := ReadNeighbours(terms, "en", "nb")
	phrases, warnings, err := ReadPhrases(sentences)
	if err = cmp.Or(err, pairsErr, reversedErr, neighboursErr); err != nil {
		t.Fatal(err)
	}
	got := printed(&format.Content{Entries: []catalog.Entry{pairs[0], reversed[0], neighbours[0], phrases[0]}, Warnings: warnings}, nil)
	if got != "1=Hip [sv Höft draft] / 1=Höft [en Hip draft] / 1= [da Hofte approved] / 1=Hip [da Hofte approved] [sv Höft draft]" {
		t.Errorf("got %s", got)
	}
}

func TestLongListsSpillIntoFurtherRows(t *testing.T) {
	e := catalog.Entry{ID: "1", Text: "Hip"}
	for i := range 30 {
		long := fmt.Sprint(i, strings.Repeat("股", 300))
		e.Synonyms, e.Translations = append(e.Synonyms, long), append(e.Translations, catalog.Translation{Language: "ja", Role: catalog.Synonym, Text: long})
	}
	content := &format.Content{From: "en", Entries: []catalog.Entry{e}}
	got, _, err := Read(writtenBy(t, WriteTerms, "csv", content), content.Languages)
	if err != nil || !slices.Equal(got.Entries[0].Synonyms, e.Synonyms) || len(got.Entries[0].Translations) != 30 {
		t.Errorf("got %.200s", printed(got, err))
	}
	content.Entries[0].Definition = strings.Repeat("x", MaxCellSize+1)
	if err := WriteTerms(io.Discard, "csv", content); err == nil || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("got %v", err)
	}
}

var anyText = rapid.OneOf(
	rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune("a ,;|\\\"'=-@<ö語\u200c")), 1, 5, -1), text.Tidy).Filter(func(s string) bool { return s != "" }),
	rapid.SampledFrom([]string{"NA", "None", "'=a", "en", "Sentence", "OFFICIAL", `medtolk:{"status":"approved"}`}),
)

func anyEntry(t *rapid.T, id int, languages []catalog.Language) catalog.Entry {
	optional, cases := rapid.OneOf(rapid.Just(""), rapid.Just(""), anyText), rapid.SampledFrom([]catalog.Case{"", "", "ci", "cI", "CS"})
	e := catalog.Entry{
		ID: fmt.Sprint("90000000000044700", id), Text: anyText.Draw(t, "source"), Group: optional.Draw(t, "group"), Definition: optional.Draw(t, "definition"),
		Synonyms: distinct(rapid.SliceOfN(anyText, 0, 3).Draw(t, "synonyms")), Case: cases.Draw(t, "case"),
		FullName: "A (b)", Tag: "b", Parents: []string{"7", "8"}, Answer: catalog.Answer{Kind: catalog.YesNo}, OptionOf: []string{"a", "b"}, Key: true,
	}
	usual := catalog.Translation{Origin: "smt", SourceText: e.Text}
	for range rapid.IntRange(0, 6).Draw(t, "translations") {
		if rapid.Bool().Draw(t, "differs") {
			usual.Status = rapid.SampledFrom([]catalog.Status{
				catalog.Unstated, catalog.Draft, catalog.Translated, catalog.Approved, catalog.SentBack, catalog.AskExpert, catalog.NotApplicable, catalog.KeepSource,
			}).Draw(t, "status")
			usual.Note, usual.Origin, usual.Case = optional.Draw(t, "note"), anyText.Draw(t, "origin"), cases.Draw(t, "case")
			usual.SourceText = cmp.Or(optional.Draw(t, "made for"), e.Text)
		}
		next := usual
		next.Language = rapid.SampledFrom(languages).Draw(t, "language")
		next.Role = rapid.SampledFrom([]catalog.Role{catalog.PreferredTerm, catalog.Synonym, catalog.FullName}).Draw(t, "role")
		next.Variant = rapid.SampledFrom([]catalog.Variant{"", "", catalog.Female}).Draw(t, "variant")
		if next.Text = anyText.Draw(t, "text"); next.Status.Declines() && rapid.Bool().Draw(t, "empty") {
			next.Text = ""
		}
		e.Translations = append(e.Translations, next)
	}
	return e
}

func TestRoundTrips(t *testing.T) {
	layouts := []struct {
		write writer
		holds func(catalog.Entry) []any // beside the id, the source text and the translations
	}{
		{WriteTerms, func(e catalog.Entry) []any {
			return []any{e.Group, e.Synonyms, e.Definition, e.Case, e.FullName, e.Tag, e.Parents}
		}},
		{WriteSentences, func(e catalog.Entry) []any { return []any{e.Group, e.Synonyms, fmt.Sprint(e.Marks)} }},
		{WriteBabelon, func(catalog.Entry) []any { return nil }},
	}
	rapid.Check(t, func(t *rapid.T) {
		languages := rapid.SampledFrom([][]catalog.Language{{"sv"}, {"id"}, {"apc"}, {"pt", "pt-BR", "ja"}}).Draw(t, "languages")
		content := &format.Content{From: "en"}
		if len(languages) == 1 && rapid.Bool().Draw(t, "with To") {
			content.To = languages[0]
		}
		for id := range rapid.IntRange(1, 3).Draw(t, "entries") {
			content.Entries = append(content.Entries, anyEntry(t, id, languages))
		}
		kind := rapid.SampledFrom(Formats).Draw(t, "kind")
		for _, l := range layouts {
			summary := func(c *format.Content) (lines []string) {
				for _, e := range c.Entries {
					var translations []string
					for _, translation := range e.Translations {
						translations = append(translations, fmt.Sprintf("%#v", translation))
					}
					slices.Sort(translations)
					first, _ := e.Translation(languages[0], "")
					lines = append(lines, fmt.Sprintf("%q %q %q %q", e.ID, e.Text, first.Text, l.holds(e)))
					lines = append(lines, slices.Compact(translations)...)
				}
				return append(lines, c.Warnings...)
			}
			f := writtenBy(t, l.write, kind, content)
			got, _, err := Read(f, content.Languages)
			if err != nil {
				t.Fatalf("%v in\n%s", err, f.Data)
			}
			if !slices.Equal(summary(got), summary(content)) {
				t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s", strings.Join(summary(got), "\n"), strings.Join(summary(content), "\n"), writtenBy(t, l.write, "tsv", content).Data)
			}
		}
	})
}
