package exchange

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/rf2"
	"medtolk/format/table"
	"medtolk/snomed"
)

func TestForName(t *testing.T) {
	cases := map[string]Format{"a/HP-SV.Babelon.TSV": Babelon, "additions.tsv": Additions, "readditions.tsv": TSV, "a.xliff": XLIFF, "tsv": "", "a.obo": ""}
	for _, f := range Writable {
		cases["a."+f.Extension()] = f
	}
	for name, want := range cases {
		if got, ok := ForName(name); got != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func id(item int64) string { return must(snomed.NewID(snomed.Concept, "1000052", item)).String() }

func swedish(rows string) *format.Content {
	rows = strings.NewReplacer("¦", "\t", "#1", id(1), "#2", id(2), "#3", id(3), "#4", id(4)).Replace("id¦en¦sv¦status¦role¦translated from\n" + rows)
	content, _, err := table.Read(format.File{Name: "f.tsv", Data: []byte(rows)}, format.Languages{From: "en", To: "sv"})
	must(0, err)
	content.System = snomed.System
	return content
}

func output(f Format, earlier ...string) Output {
	return Output{
		Format: f, Earlier: earlier, Date: time.Date(2025, time.Month(8+len(earlier)), 1, 0, 0, 0, 0, time.UTC),
		Snomed:  snomed.Project{Namespace: "1000052", Module: id(90), Refsets: []snomed.Refset{{ID: id(91), Name: "Swedish"}}, DependsOn: "20250701"},
		Reserve: func(_ int, above int64) (int64, error) { return above + 1, nil },
	}
}

// save writes content to a file, and reads it again.
func save(t *testing.T, content *format.Content, o Output) (path string, written Written, back *Document) {
	t.Helper()
	var out bytes.Buffer
	written, err := Write(t.Context(), &out, content, o)
	if err != nil {
		t.Fatal(o.Format, err)
	}
	path = filepath.Join(t.TempDir(), "f."+o.Format.Extension())
	must(0, os.WriteFile(path, out.Bytes(), 0o600))
	return path, written, must(Read(t.Context(), path, Options{Languages: content.Languages}))
}

func wordings(entries []catalog.Entry) (all []string) {
	for _, e := range entries {
		for _, t := range e.Translations {
			if !t.Retired {
				all = append(all, t.Text)
			}
		}
	}
	slices.Sort(all)
	return all
}

func TestReviewStateSurvivesAnyTwoFormats(t *testing.T) {
	content := swedish("#1¦Hip¦höft¦approved\n#1¦Hip¦länd¦draft¦synonym\n#2¦Knee¦knä¦translated\n#3¦Toe¦tå¦sent back\n#4¦Ear¦öra¦ask an expert\n" +
		"e¦Eye¦¦keep source\nf¦Foot¦¦not applicable\ng¦Gum¦tandkött\nh¦Hand")
	want := printed(&Document{Content: *content}, nil)
	holding := slices.DeleteFunc(slices.Clone(Writable), Format.IsRelease)
	for _, first := range holding {
		_, _, between := save(t, content, Output{Format: first})
		for _, second := range holding {
			_, _, back := save(t, &between.Content, Output{Format: second})
			if got := printed(back, nil); got != string(second)+want {
				t.Errorf("through %s:\n got %s\nwant %s", first, got, want)
			}
		}
	}
}

func TestAReleaseHasOnlyWhatIsApprovedForItsText(t *testing.T) {
	const rows = "#1¦Hip¦höft¦approved\n#1¦Hip¦länd¦draft¦synonym\n#2¦Left knee¦höger knä¦approved¦¦Right knee\n#3¦Toe¦tå\n#4¦Ear¦öra¦translated"
	for _, f := range []Format{RF2, FHIR, FHIRXML, Additions, Descriptions} {
		content := swedish(rows)
		_, _, back := save(t, content, output(f))
		warnings := []string{"left out translations that are not approved: 3", "left out translations that were approved for another source text: 1"}
		if got := wordings(back.Entries); !slices.Equal(got, []string{"höft"}) || !slices.Equal(content.Warnings, warnings) {
			t.Errorf("%s: got %q, with %q", f, got, content.Warnings)
		}
		if f.IsSnomed() && back.Entries[0].Translations[0].Case != catalog.CaseInsensitive {
			t.Errorf("%s: no case significance was proposed", f)
		}
		if first := content.Entries[0].Translations; len(first) != 2 || first[0].Case != "" || first[0].ID != "" {
			t.Errorf("%s: the content was changed to %v", f, first)
		}
		var out bytes.Buffer
		if _, err := Write(t.Context(), &out, swedish("#3¦Toe¦tå"), output(f)); !errors.Is(err, ErrNothingApproved) || out.Len() > 0 {
			t.Errorf("%s: drafts alone gave %v", f, err)
		}
		_, err := Write(t.Context(), &out, swedish("#3¦Toe¦tå (stor¦approved"), output(f))
		if _, broken := errors.AsType[*rf2.RuleError](err); broken != f.IsSnomed() || broken && out.Len() > 0 {
			t.Errorf("%s: an open bracket gave %v", f, err)
		}
	}
}

func TestAReleaseFollowsOnTheEarlierOne(t *testing.T) {
	const published = "#1¦Hip¦höft¦approved\n#2¦Knee¦knä¦approved\n#3¦Toe¦tå¦approved"
	earlier, _, _ := save(t, swedish(published), output(RF2))
	// The toe's new synonym must not take the place of its published term, whose successor is still a draft.
	const next = "#1¦Hip¦höft¦approved\n#2¦Knee¦knäled¦approved\n#3¦Toe¦tån¦draft\n#3¦Toe¦digitus¦approved¦synonym\n#4¦Ear¦öra¦approved"
	for f, want := range map[Format][]string{
		RF2: {"höft", "knäled", "tå", "öra"}, Descriptions: {"knäled", "öra"}, Additions: {"öra"}, Replacements: {"knäled"},
	} {
		_, written, back := save(t, swedish(next), output(f, earlier))
		if got := wordings(back.Entries); !slices.Equal(got, want) || written.Counts["added"] != 2 || written.Counts["inactivated"] != 1 {
			t.Errorf("%s: got %q and %v", f, got, written.Counts)
		}
	}
	if _, err := Write(t.Context(), &bytes.Buffer{}, swedish(published), output(Additions, earlier)); err == nil {
		t.Error("what is published was added again")
	}
	project := must(Settings(t.Context(), []string{earlier}, format.Languages{From: "en", To: "sv"}))
	if project.Namespace != "1000052" || project.Module != id(90) || project.Refsets[0].ID != id(91) || project.DependsOn != "20250701" {
		t.Errorf("got the settings %+v", project)
	}
}

func TestASheetBecomesARelease(t *testing.T) {
	_, _, sheet := save(t, swedish("#1¦Hip¦höft¦approved"), output(Additions))
	sheet.Entries[0].Translations[0].Status = catalog.Approved
	_, _, release := save(t, &sheet.Content, output(RF2))
	if got := release.Entries[0].Translations[0].Acceptability; !maps.Equal(got, map[string]catalog.Acceptability{id(91): catalog.Preferred}) {
		t.Errorf("got %v", got)
	}
}
