package rf2

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"uuid"

	"pgregory.net/rapid"

	"medtolk/catalog"
	_ "medtolk/internal/seeded"
	"medtolk/snomed"
)

const (
	module, clinical, lay     = "45991000052106", "46011000052107", "500191000057100"
	asthma, bronchitis, cough = "195967001", "233601004", "49727002"
)

type tester interface {
	Fatal(...any)
	Fatalf(string, ...any)
}

// approved reads terms: "+" marks a synonym, "?" a draft, and "-" a decision not to translate.
func approved(id string, terms ...string) catalog.Entry {
	entry := catalog.Entry{ID: id, Tag: "disorder"}
	for _, term := range terms {
		t := catalog.Translation{Language: "sv", Text: strings.TrimLeft(term, "+?-"), Status: catalog.Approved}
		switch term[0] {
		case '+':
			t.Role = catalog.Synonym
		case '?':
			t.Status = catalog.Draft
		case '-':
			t.Status = catalog.KeepSource
		}
		entry.Translations = append(entry.Translations, t)
	}
	return entry
}

func publication(day int, earlier []Source, entries ...catalog.Entry) Publication {
	return Publication{
		Project: snomed.Project{
			Namespace: "1000052", Module: module, Country: "SE", Product: "SwedishExtension", DependsOn: "20250701",
			Refsets: []snomed.Refset{{ID: clinical}, {ID: lay}},
		},
		Language: "sv", Date: time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC), Earlier: earlier, Entries: entries,
		Reserve: func(_ int, above int64) (int64, error) { return above + 1, nil },
	}
}

func publish(t tester, p Publication) (Source, *Published) {
	var out bytes.Buffer
	published, err := Publish(context.Background(), &out, p)
	if err != nil {
		t.Fatal(err)
	}
	return unzip(t, out.Bytes()), published
}

var loadable = regexp.MustCompile(`^x?(sct2_\w+_\w*|der2_[cis]*Refset_\w+)(Snapshot|Full|Delta)(-[a-z]{2})?_([A-Z]{2}\d{7}|INT)_\d{8}\.txt$`)

// rowsOf returns the rows of the files with a part in their name, and fails unless they are well-formed.
func rowsOf(t tester, source Source, part string) (rows [][]string) {
	err := fs.WalkDir(source.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(entry.Name(), part) {
			return err
		}
		data, err := fs.ReadFile(source.Files, path)
		lines := strings.Split(string(data), "\r\n")
		if !loadable.MatchString(entry.Name()) || lines[len(lines)-1] != "" {
			t.Fatalf("%s is misnamed or lacks its last line end", path)
		}
		for _, line := range lines[1 : len(lines)-1] {
			row := strings.Split(line, "\t")
			_, idErr := snomed.ParseID(row[0], snomed.Description)
			if len(row) != strings.Count(lines[0], "\t")+1 || strings.Contains(path, "_Description_") && idErr != nil ||
				strings.Contains(path, "_Language") && !isUUID(row[0]) {
				t.Fatalf("%s: %q", path, line)
			}
			rows = append(rows, row)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// columns prints some columns of the rows.
func columns(rows [][]string, wanted ...int) string {
	var lines []string
	for _, row := range rows {
		var cells []string
		for _, column := range wanted {
			cells = append(cells, row[column])
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return strings.Join(lines, "; ")
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%v\nwant %s", got, want)
	}
}

func TestPublish(t *testing.T) {
	first, published := publish(t, publication(1, nil, approved(asthma, "astma", "+andnöd", "?utkast"), approved(bronchitis, "bronkit"), approved(cough, "?hosta")))
	expect(t, *published, "{SnomedCT_SwedishExtensionRF2_PRODUCTION_20260101T120000Z.zip 3 0 0 0}")
	names, _ := fs.Glob(first.Files, "*/Snapshot/*/sct2_*")
	expect(t, len(names), "3")
	expect(t, columns(rowsOf(t, first, "DependencySnapshot"), 5, 6, 7), "900000000000012004 20260101 20250701; 900000000000207008 20260101 20250701")
	release, err := Read(t.Context(), nil, first, fromEnglish)
	if err != nil {
		t.Fatal(err)
	}
	want := publication(1, nil).Project
	if want.Refsets = want.Refsets[:1]; !reflect.DeepEqual(release.Projects["sv"], want) || !release.Complete {
		t.Errorf("%+v", release)
	}
	expect(t, release.Modules, "["+module+"]")

	p := publication(2, []Source{first}, approved(asthma, "andnöd", "+kvävning"), approved(bronchitis, "?luftrörskatarr"))
	p.Stage = "BETA"
	second, published := publish(t, p)
	expect(t, *published, "{SnomedCT_SwedishExtensionRF2_BETA_20260102T120000Z.zip 1 1 1 1}")
	expect(t, columns(rowsOf(t, second, "xsct2_Description_Snapshot"), 1, 2, 7), "20260102 0 astma; 20260101 1 andnöd; 20260101 1 bronkit; 20260102 1 kvävning")
	expect(t, columns(rowsOf(t, second, "AttributeValueDelta"), 2, 4, 6), "1 900000000000490003 900000000000483008")

	third, published := publish(t, publication(3, []Source{second}, approved(asthma, "astma"), approved(bronchitis, "-")))
	expect(t, *published, "{SnomedCT_SwedishExtensionRF2_PRODUCTION_20260103T120000Z.zip 1 0 3 0}")
	expect(t, columns(rowsOf(t, third, "AttributeValueSnapshot"), 2), "0; 1; 1; 1")
	expect(t, columns(rowsOf(t, third, "Description_Snapshot")[:1], 0, 2), rowsOf(t, first, "Description_Snapshot")[0][0]+" 1")
}

func descriptionID(item int64) string {
	id, _ := snomed.NewID(snomed.Description, "1000052", item)
	return id.String()
}

// extension has rows that medtolk does not author, two concepts with one term, and a term of another module.
func extension() Source {
	var descriptions, members []string
	for i, row := range []string{"OWN|" + module + "|en|SYN|Swedish module", "OWN|" + asthma + "|sv|SYN|astma", "OWN|" + bronchitis + "|sv|SYN|astma", "11000241103|" + cough + "|sv|SYN|hosta"} {
		descriptions = append(descriptions, descriptionID(int64(i+10))+"|20250531|1|"+row+"|ci")
		if i == 1 || i == 2 {
			members = append(members, uuid.New().String()+"|20250531|1|OWN|MAIN|"+descriptionID(int64(i+10))+"|PREF")
		}
	}
	return folder(
		"sct2_Description_Snapshot_SE1000052_20250531.txt", descriptionHeader,
		strings.Join(descriptions, "\n")+"\n"+descriptionID(50)+"||1|OWN|"+asthma+"|sv|SYN|utkast|ci",
		"der2_cRefset_LanguageSnapshot_SE1000052_20250531.txt", languageHeader, strings.Join(members, "\n"),
		"sct2_Concept_Snapshot_SE1000052_20250531.txt", conceptHeader, "OWN|20240531|1|OWN|900000000000074008\n100005|20200101|1|CORE|900000000000074008",
		"der2_sRefset_SimpleMapSnapshot_SE1000052_20250531.txt", memberColumns+"mapTarget", "m|20240531|1|OWN|100005|100005|",
		"sct2_Identifier_Snapshot_SE1000052_20250531.txt", "identifierSchemeId\talternateIdentifier"+versionColumns+"referencedComponentId",
		"100005|A|20240531|1|OWN|100005\n100005|B|20240531|1|OWN|100005",
	)
}

func TestPublishCarriesOver(t *testing.T) {
	entry := approved(asthma, "astma", "+andnöd", "+kvävning", "+pip")
	entry.Translations[1].ID, entry.Translations[2].ID, entry.Translations[3].ID = descriptionID(20), descriptionID(10), descriptionID(20)
	out, _ := publish(t, publication(1, []Source{extension()}, entry, approved(cough, "hosta")))
	expect(t, columns(rowsOf(t, out, "Concept_Snapshot"), 0, 1), module+" 20240531")
	expect(t, columns(rowsOf(t, out, "SimpleMapFull"), 0, 1), "m 20240531")
	expect(t, columns(rowsOf(t, out, "Identifier_Snapshot"), 1, 2), "A 20240531; B 20240531")
	expect(t, columns(rowsOf(t, out, "Description_Snapshot-en"), 7), "Swedish module")
	expect(t, columns(rowsOf(t, out, "Description_Snapshot-sv"), 0, 7), fmt.Sprintf("%s astma; %s astma; %s andnöd; %s kvävning; %s pip",
		descriptionID(11), descriptionID(12), descriptionID(20), descriptionID(51), descriptionID(52)))
	expect(t, columns(rowsOf(t, out, "LanguageDelta")[:1], 5), descriptionID(13))
	expect(t, columns(rowsOf(t, out, "DependencySnapshot")[:1], 5, 7), "11000241103 20250531")
}

func TestPublishRefuses(t *testing.T) {
	later, _ := publish(t, publication(9, nil, approved(asthma, "astma")))
	for want, change := range map[string]func(*Publication){
		"has the same preferred term": func(p *Publication) { p.Entries[0] = approved(cough, "astma") },
		"needs one preferred term":    func(p *Publication) { p.Entries[0] = approved(asthma, "?astma", "+andnöd") },
		"a tab":                       func(p *Publication) { p.Entries[0] = approved(asthma, "a\tb") },
		"more than once":              func(p *Publication) { p.Entries[0] = approved(asthma, "astma", "+astma") },
		"no female variants":          func(p *Publication) { p.Entries[0].Translations[0].Variant = catalog.Female },
		"not one of the project's": func(p *Publication) {
			p.Entries[0].Translations[0].Acceptability = map[string]catalog.Acceptability{"1": catalog.Preferred}
		},
		"must be ci, cI or CS":             func(p *Publication) { p.Entries[0].Translations[0].Case = "upper" },
		"listed twice":                     func(p *Publication) { p.Entries = append(p.Entries, p.Entries[0]) },
		"before that of the earlier":       func(p *Publication) { p.Earlier = []Source{later} },
		"before that of the International": func(p *Publication) { p.Project.DependsOn = "20260201" },
		"ALPHA, BETA or PRODUCTION":        func(p *Publication) { p.Stage = "GAMMA" },
		"must be above 50":                 func(p *Publication) { p.Reserve = func(int, int64) (int64, error) { return 50, nil } },
	} {
		p := publication(1, []Source{extension()}, approved(cough, "rethosta"))
		p.Reserve = func(int, int64) (int64, error) { return 0, errors.New("too early") }
		change(&p)
		var out bytes.Buffer
		if _, err := Publish(t.Context(), &out, p); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestCompare(t *testing.T) {
	first, _ := publish(t, publication(1, nil, approved(asthma, "astma", "+andnöd"), approved(bronchitis, "bronkit"), approved(cough, "hosta")))
	entries := []catalog.Entry{approved(asthma, "astma", "+pip"), approved(bronchitis, "?katarr"), approved(cough, "-")}
	entries[0].Translations[1].ID = descriptionID(2) // its text has been edited
	for range 2 {
		if err := Compare(t.Context(), []Source{first}, entries, "sv"); err != nil {
			t.Fatal(err)
		}
		expect(t, show(entries...), fmt.Sprintf(`195967001 ""  [] disorder []; %s preferred "astma"  approved;  synonym "pip"  approved; %s synonym "andnöd" ci approved retired
233601004 ""  [] disorder [];  preferred "katarr"  draft
49727002 ""  [] disorder [];  preferred ""  keep source; %s preferred "hosta" ci approved retired`, descriptionID(1), descriptionID(2), descriptionID(4)))
	}
}

func TestRepublishingASampleChangesNothing(t *testing.T) {
	source := sample(t, "refset-tool-da")
	release, err := Read(t.Context(), nil, source, fromEnglish)
	if err != nil {
		t.Fatal(err)
	}
	p := publication(1, []Source{source}, release.Entries...)
	p.Project, p.Language = release.Projects["da"], "da"
	p.Project.DependsOn, p.Project.Country = "20150131", "DK"
	out, published := publish(t, p)
	expect(t, published.Added+published.Changed+published.Inactivated, "0")
	expect(t, len(rowsOf(t, out, "Description_Snapshot")), "999")
}

func drawEntry(t *rapid.T, concept string) catalog.Entry {
	entry := approved(concept)
	for i, word := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"ödem", `"a"`, "浮腫", "ß"}), 0, 3, rapid.ID).Draw(t, "words") {
		term := catalog.Translation{
			Language: "sv", Text: word + concept, Status: catalog.Approved, Case: rapid.SampledFrom(cases[1:3]).Draw(t, "case"),
			Acceptability: map[string]catalog.Acceptability{clinical: catalog.Preferred},
		}
		if i > 0 {
			term.Role, term.Acceptability[clinical] = catalog.Synonym, catalog.Acceptable
		}
		if i == 1 && rapid.Bool().Draw(t, "lay") {
			term.Acceptability[lay] = catalog.Preferred
		}
		entry.Translations = append(entry.Translations, term)
	}
	if len(entry.Translations) == 0 {
		return approved(concept, rapid.SampledFrom([]string{"-", "?utkast"}).Draw(t, "state"))
	}
	return entry
}

func wordings(translations []catalog.Translation) (list []string) {
	for _, t := range translations {
		if !t.Retired && t.Status == catalog.Approved {
			list = append(list, fmt.Sprint(t.Text, t.Role, t.Case, t.Acceptability))
		}
	}
	slices.Sort(list)
	return list
}

// checkViews fails unless Snapshot and Delta follow from Full, every version is a change, and no id is had twice.
func checkViews(t *rapid.T, out Source, today string) {
	latest, owners := map[string][]string{}, map[string]string{}
	var changes [][]string
	for _, row := range rowsOf(t, out, "Full") {
		before := latest[row[0]]
		if before == nil && row[2] == "0" || before != nil && (before[1] >= row[1] || slices.Equal(before[2:], row[2:])) {
			t.Fatalf("%v follows %v", row, before)
		}
		meaning := row[4] + row[5] + row[len(row)-2]
		if len(row) == 9 && owners[meaning] != "" && owners[meaning] != row[0] {
			t.Fatalf("%v had the id %s", row, owners[meaning])
		}
		latest[row[0]], owners[meaning] = row, row[0]
		if row[1] == today {
			changes = append(changes, row)
		}
	}
	state := rowsOf(t, out, "Snapshot")
	if len(state) != len(latest) || !reflect.DeepEqual(rowsOf(t, out, "Delta"), changes) ||
		slices.ContainsFunc(state, func(row []string) bool { return !slices.Equal(latest[row[0]], row) }) {
		t.Fatal("the views disagree")
	}
	for _, member := range rowsOf(t, out, "LanguageSnapshot") {
		if d := latest[member[5]]; d == nil || member[2] == "1" && d[2] != "1" {
			t.Fatalf("%v refers to %v", member, d)
		}
	}
}

func TestEditsAndExports(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var exports []Source
		want, day := map[string][]string{}, 1
		for range rapid.IntRange(1, 6).Draw(t, "exports") {
			day += rapid.IntRange(0, 1).Draw(t, "days")
			earlier := exports
			if len(exports) > 0 && rapid.Bool().Draw(t, "only the last") {
				earlier = exports[len(exports)-1:]
			}
			p := publication(day, earlier, approved(cough, "hosta"))
			p.Entries[0].Translations[0].Case, want[cough] = catalog.CaseInsensitive, []string{"hostacimap[" + clinical + ":preferred]"}
			for _, concept := range []string{asthma, bronchitis} {
				entry := drawEntry(t, concept)
				if p.Entries = append(p.Entries, entry); entry.Translations[0].Status != catalog.Draft {
					want[concept] = wordings(entry.Translations)
				}
			}
			out, _ := publish(t, p)
			today := p.Date.Format(snomed.DateLayout)
			checkViews(t, out, today)
			if len(exports) > 0 {
				past := func(s Source) [][]string {
					return slices.DeleteFunc(rowsOf(t, s, "Full"), func(row []string) bool { return row[1] == today })
				}
				if columns(past(out), 0, 1, 2, 4, 5, 6) != columns(past(exports[len(exports)-1]), 0, 1, 2, 4, 5, 6) {
					t.Fatal("history has changed")
				}
			}
			release, err := Read(context.Background(), earlier, out, fromEnglish)
			if err != nil {
				t.Fatal(err)
			}
			got := map[string][]string{}
			for _, entry := range release.Entries {
				got[entry.ID] = wordings(entry.Translations)
			}
			for concept := range want {
				if !slices.Equal(got[concept], want[concept]) {
					t.Fatalf("%s: %v, want %v", concept, got[concept], want[concept])
				}
			}
			exports = append(exports, out)
		}
	})
}

func isUUID(s string) bool {
	id, err := uuid.Parse(s)
	return err == nil && id.String() == s
}
