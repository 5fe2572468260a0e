package rf2

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/rf2/rf2test"
	"medtolk/internal/needs"
	"medtolk/snomed"
)

var (
	fromEnglish = format.Languages{From: "en"}
	shorthand   = strings.NewReplacer("\n", "\r\n", "CORE", snomed.CoreModule.String(), "OWN", module, "MAIN", clinical,
		"FSN", snomed.FullNameType.String(), "SYN", snomed.SynonymType.String(), "DEF", snomed.DefinitionType.String(),
		"|ci", "\t"+snomed.CaseInsensitive.String(), "US", snomed.USEnglish.String(), "GB", snomed.GBEnglish.String(),
		"PREF", snomed.Preferred.String(), "ACC", snomed.Acceptable.String(), "ISA", snomed.IsA.String(),
		"INFERRED", snomed.Inferred.String(), "STATED", snomed.Stated.String(), "|", "\t")
)

// folder makes a source of names, headers and rows in shorthand.
func folder(files ...string) Source {
	tree := fstest.MapFS{}
	for file := range slices.Chunk(files, 3) {
		tree[file[0]] = &fstest.MapFile{Data: []byte(file[1] + "\r\n" + shorthand.Replace(file[2]+"\n"))}
	}
	return Source{"in", tree}
}

func unzip(t interface{ Fatal(...any) }, data []byte) Source {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return Source{"in.zip", archive}
}

func show(entries ...catalog.Entry) string {
	var lines []string
	for _, e := range entries {
		line := fmt.Sprintf("%s %q %s %q %s %v", e.ID, e.Text, e.Case, e.Synonyms, e.Tag, e.Parents)
		if e.Retired {
			line += " retired"
		}
		for _, t := range e.Translations {
			line += fmt.Sprintf("; %s %s %q %s %s", t.ID, cmp.Or(t.Role, "preferred"), t.Text, t.Case, cmp.Or(t.Status, "unstated"))
			if t.Retired {
				line += " retired"
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func international() Source {
	return folder(
		"top/Snapshot/sct2_Concept_Snapshot_INT_20250101.txt", conceptHeader, "101|20200101|1|CORE|0\n102|20200101|1|CORE|0\n103|20200101|1|CORE|0",
		"top/Snapshot/sct2_Description_Snapshot-en_INT_20250101.txt", descriptionHeader, `1|20200101|1|CORE|101|en|SYN|Oedema|ci
2|20200101|1|CORE|101|en|SYN|Edema|ci
3|20200101|1|CORE|101|en|FSN|Edema (finding)|ci
4|20200101|0|CORE|101|en|SYN|Dropsy|ci
5|20200101|1|CORE|102|en|FSN|"Wet" lung (disorder)|ci
6|20200101|1|CORE|103|en|SYN|Finding|ci`,
		"top/Full/sct2_Description_Full-en_INT_20250101.txt", descriptionHeader, "never read",
		"top/Delta/sct2_Description_Delta-en_INT_20250101.txt", descriptionHeader, "never read",
		"top/Snapshot/sct2_TextDefinition_Snapshot-en_INT_20250101.txt", descriptionHeader, "7|20200101|1|CORE|101|en|DEF|Swelling.|ci",
		"top/Snapshot/der2_cRefset_LanguageSnapshot-en_INT_20250101.txt", languageHeader, "a|20200101|1|CORE|GB|1|PREF\nb|20200101|1|CORE|US|2|PREF",
		"top/Snapshot/sct2_Relationship_Snapshot_INT_20250101.txt", relationshipHeader, `1|20200101|1|CORE|101|103|0|ISA|INFERRED|0
2|20200101|0|CORE|101|102|0|ISA|INFERRED|0
3|20200101|1|CORE|101|102|0|363698007|INFERRED|0`,
		"top/Snapshot/sct2_StatedRelationship_Snapshot_INT_20250101.txt", relationshipHeader, "4|20200101|1|CORE|101|102|0|ISA|STATED|0\n5|20200101|1|CORE|102|101|0|ISA|STATED|0",
		"__MACOSX/top/._sct2_Concept_Snapshot_INT_20250101.txt", "\x00\x05", "",
	)
}

func TestRead(t *testing.T) {
	extension := folder(
		"sct2_Description_Full-sv_SE1000052_20250501.txt", descriptionHeader, `11|20250501|0|OWN|101|sv|SYN|vattusot|ci
11|20240501|1|OWN|101|sv|SYN|vattusot|ci
12|20250501|1|OWN|101|sv|SYN|ödem|ci
13|20250501|1|OWN|101|sv|SYN|svullnad|ci`,
		"odd name.txt", languageHeader, "c|20250501|1|OWN|MAIN|12|PREF\nd|20250501|1|OWN|MAIN|13|ACC")
	const edema = `101 "Edema" ci ["Oedema"] finding [103]`
	for name, c := range map[string]struct {
		sources []Source
		from    catalog.Language
		want    string
	}{
		"a release": {[]Source{international()}, "en", edema + "\n" + `102 "\"Wet\" lung" ci [] disorder [101]` + "\n" + `103 "Finding" ci []  []`},
		"an extension": {[]Source{international(), extension}, "en-GB", `101 "Oedema" ci ["Edema"] finding [103]; ` +
			`11 synonym "vattusot" ci approved retired; 12 preferred "ödem" ci approved; 13 synonym "svullnad" ci approved`},
		"a retirement leaves translations out": {
			[]Source{international(), extension, folder("sct2_Concept_Delta_INT_20260101.txt", conceptHeader, "101|20260101|0|CORE|0")}, "en", edema + " retired"},
		"a new preferred term": {
			[]Source{extension, folder("der2_cRefset_LanguageDelta-sv_1_20260101.txt", languageHeader, "c||0|0|MAIN|12|PREF\nd||1|0|MAIN|13|PREF")}, "en",
			`101 ""  []  []; 11 synonym "vattusot" ci approved retired; 12 synonym "ödem" ci unstated; 13 preferred "svullnad" ci approved`},
		"an older row loses": {
			[]Source{international(), folder("sct2_Concept_Delta_INT_20100101.txt", conceptHeader, "101|20100101|0|CORE|0")}, "en", edema},
	} {
		last := len(c.sources) - 1
		release, err := Read(t.Context(), c.sources[:last], c.sources[last], format.Languages{From: c.from, To: "sv"})
		if err != nil {
			t.Fatal(name, err)
		}
		if got := show(release.Entries...); got != c.want {
			t.Errorf("%s:\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestReadAsSaved(t *testing.T) {
	clean := descriptionHeader + "\r\n" + shorthand.Replace("1|20200101|1|OWN|101|ja|SYN|浮腫|ci\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		clean, wide, "\ufeff" + clean, strings.TrimSpace(clean), strings.ToLower(clean),
		strings.ReplaceAll(clean, "\r", ""), strings.ReplaceAll(clean, "\n", ""), strings.ReplaceAll(clean, "\r\n", "\t\t\r\n\r\n"),
	} {
		release, err := Read(t.Context(), nil, Source{"in", fstest.MapFS{"a.TXT": {Data: []byte(saved)}}}, fromEnglish)
		if err != nil || show(release.Entries...) != `101 ""  []  []; 1 preferred "浮腫" ci approved` {
			t.Errorf("%q: %v, %v", saved, release, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	const name = "sct2_Description_Snapshot-en_INT_20250101.txt"
	for _, c := range [][3]string{
		{descriptionHeader, "1|20200101|1|CORE|9.1E+17|en|SYN|a|ci", ":2: conceptId must be up to 18 digits"},
		{descriptionHeader, "1|2020-01-01|1|CORE|101|en|SYN|a|ci", `:2: "2020-01-01" is not a date`},
		{descriptionHeader, "1|20200101|yes|CORE|101|en|SYN|a|ci", ":2: active must be 1 or 0"},
		{descriptionHeader, "\n1|20200101|1|CORE|101|en|SYN|a|b|ci", ":3: the row has 10 columns, and the header has 9"},
		{descriptionHeader, "1|20200101|1|CORE|101|en|SYN|\xe5|ci", ":2: not UTF-8"},
		{descriptionHeader, "1|20200101|1|CORE|101|?|SYN|a|ci", `:2: "?" is not a language`},
		{descriptionHeader, "1|20200101|1|CORE|101|en|SYN|" + strings.Repeat("a", 8193) + "|ci", ":2: the term is over the limit"},
		{descriptionHeader, strings.Repeat("a", maxLineSize), ":2: the line is over the limit"},
		{descriptionHeader, "1|20200101|1|CORE|101|da|SYN|a|ci", "in: nothing is in en; the file has da"},
		{descriptionHeader, "1|20200101|1|CORE|101|pt-BR|SYN|a|ci\n2|20200101|1|CORE|101|pt-PT|SYN|a|ci", "both pt-BR and pt-PT"},
		{"id,effectiveTime", "", ":1: the first line is not"},
	} {
		_, err := Read(t.Context(), nil, folder(name, c[0], c[1]), format.Languages{From: "en", To: "pt"})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v, want %s", err, c[2])
		}
	}
	if notes := folder("notes.txt", "hello", ""); Recognizes(notes.Files) {
		t.Error("notes pass for RF2")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, nil, international(), fromEnglish); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	rows := descriptionHeader + "\n" + strings.Repeat("\n", 100_000)
	w, _ := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: MaxSize + 1, CompressedSize64: uint64(len(rows))})
	fmt.Fprint(w, rows)
	archive.Close()
	if _, err := Read(t.Context(), nil, unzip(t, huge.Bytes()), fromEnglish); err == nil || !strings.Contains(err.Error(), "16 GiB") {
		t.Errorf("too large: %v", err)
	}
}

func sample(t *testing.T, name string) Source {
	source, closer, err := Open(filepath.Join(needs.Data(t, "formats/rf2"), name))
	if err != nil || !Recognizes(source.Files) {
		t.Fatal(name, err)
	}
	t.Cleanup(func() { closer.Close() })
	return source
}

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{
		"refset-tool-da":                                "20150131 false: 999 concepts, 999 preferred, 0 synonyms, 0 warnings",
		"refset-tool-en":                                "20140731 false: 104 concepts, 0 preferred, 0 synonyms, 0 warnings",
		"refset-tool-sv-with-deltas":                    "20160731 false: 18 concepts, 16 preferred, 3 synonyms, 1 warnings",
		"snowstorm-RF2Release":                          "20180831 true: 102 concepts, 0 preferred, 0 synonyms, 1 warnings",
		"snowstorm-SnomedCT_MiniRF2":                    "20210131 true: 12 concepts, 0 preferred, 0 synonyms, 1 warnings",
		"snowstorm-SnomedCT_MiniRF2_Extension_snapshot": "20180931 true: 1 concepts, 0 preferred, 0 synonyms, 1 warnings",
		"snowstorm-blank-effective-time":                "20180131 false: 5 concepts, 0 preferred, 0 synonyms, 0 warnings",
		"translation-tool-export-sv":                    "20230703 false: 3 concepts, 3 preferred, 0 synonyms, 0 warnings",
		"snowstorm-zip/SnomedCT_InternationalRF2_PRODUCTION_20250701T120000Z.zip":         "the file holds no terms",
		"refset-tool-sv-with-deltas/sct2_Description_Snapshot_INT_20150131.txt":           "20150131 false: 18 concepts, 18 preferred, 0 synonyms, 0 warnings",
		"snowstorm-RF2Release/Full/Terminology/sct2_Description_Full-en_INT_20180731.txt": "20180731 true: 102 concepts, 0 preferred, 0 synonyms, 0 warnings",
		"translation-tool-export-sv/sct2_Description_Snapshot-sv1000003_20230703.txt":     "20230703 false: 3 concepts, 3 preferred, 0 synonyms, 0 warnings",
	} {
		release, err := Read(t.Context(), nil, sample(t, name), fromEnglish)
		var got string
		if err != nil {
			got = err.Error()[strings.LastIndex(err.Error(), ": ")+2:]
		} else {
			roles := map[catalog.Role]int{}
			for _, e := range release.Entries {
				for _, t := range e.Translations {
					roles[t.Role]++
				}
			}
			got = fmt.Sprintf("%s %t: %d concepts, %d preferred, %d synonyms, %d warnings", release.Version, release.Complete,
				len(release.Entries), roles[catalog.PreferredTerm], roles[catalog.Synonym], len(release.Warnings))
		}
		if got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestOpenListsOnlySiblings(t *testing.T) {
	source := sample(t, "refset-tool-sv-with-deltas/sct2_Description_Snapshot_INT_20150131.txt")
	got, _ := fs.Glob(source.Files, "*")
	if want := []string{"der2_cRefset_LanguageSnapshot_INT_20150131.txt", "sct2_Description_Snapshot_INT_20150131.txt"}; !reflect.DeepEqual(got, want) {
		t.Error(got)
	}
}

func TestSyntheticRelease(t *testing.T) {
	var data bytes.Buffer
	if err := rf2test.Write(&data, rf2test.Size{Concepts: 500, Descriptions: 2150}, 1); err != nil {
		t.Fatal(err)
	}
	source := unzip(t, data.Bytes())
	if rows := rowsOf(t, source, "Description_Snapshot"); len(rows) != 2150 {
		t.Errorf("%d descriptions", len(rows))
	}
	release, err := Read(t.Context(), nil, source, fromEnglish)
	if err != nil || len(release.Entries) != 500 || release.Version != rf2test.Date || !release.Complete {
		t.Fatal(err)
	}
	tags := map[string]string{}
	for i, e := range release.Entries {
		if e.FullName != e.Text+" ("+e.Tag+")" || (len(e.Parents) == 0) != (e.Retired || i == 0) {
			t.Errorf("%+v", e)
		}
		for _, parent := range e.Parents {
			if tags[parent] != e.Tag && tags[parent] != "root" {
				t.Errorf("%s has the parent %s", e.ID, parent)
			}
		}
		if !e.Retired {
			tags[e.ID] = e.Tag
		}
	}
	// Taken as a translation, the release must keep every rule.
	if release, err = Read(t.Context(), nil, source, format.Languages{From: "sv", To: "en"}); err != nil {
		t.Fatal(err)
	}
	if breaches := snomed.Check(release.Entries, release.Projects["en"], "en"); len(breaches) > 0 || !release.Projects["en"].TranslateFullNames {
		t.Error(breaches, release.Projects)
	}
}
