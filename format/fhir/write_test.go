package fhir

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	_ "medtolk/internal/seeded"
	"medtolk/snomed"
	"medtolk/text"
)

func release() *format.Content {
	approved := func(role catalog.Role, term string) catalog.Translation {
		return catalog.Translation{Language: "pt-BR", Role: role, Text: term, Status: catalog.Approved}
	}
	return &format.Content{
		From: "en", To: "pt-BR", System: "http://example.org/body|2", Title: "Body", Version: "3",
		Entries: []catalog.Entry{{ID: "1", Text: "Hip", Place: catalog.Place{File: "t", Line: 2}, Translations: []catalog.Translation{
			approved(catalog.PreferredTerm, "Quadril"), approved(catalog.Synonym, "Anca"),
			{Language: "pt-BR", Text: "Coxa", Status: catalog.Draft},
			{Language: "pt-BR", Text: "Joelho", Status: catalog.Approved, SourceText: "Knee"},
			{Language: "pt-BR", Text: "Bacia", Status: catalog.Approved, Variant: catalog.Female},
		}}},
	}
}

func TestWrite(t *testing.T) {
	want := `{
  "resourceType": "CodeSystem",
  "language": "en",
  "url": "urn:uuid:2a4621a7-287d-54b4-a63a-140383f799ba",
  "version": "3",
  "name": "Supplement_pt_BR",
  "title": "Body",
  "status": "active",
  "content": "supplement",
  "supplements": "http://example.org/body|2",
  "concept": [
    {"code":"1","display":"Hip","designation":[` +
		`{"language":"pt-BR","use":{"system":"http://terminology.hl7.org/CodeSystem/hl7TermMaintInfra","code":"preferredForLanguage"},"value":"Quadril"},` +
		`{"language":"pt-BR","use":{"system":"http://snomed.info/sct","code":"900000000000013009"},"value":"Anca"}]}
  ]
}
`
	var out strings.Builder
	content := release()
	if err := Write(&out, content); err != nil || out.String() != want {
		t.Errorf("%v\n%s", err, &out)
	}
	if got := strings.ReplaceAll(strings.Join(content.Warnings, ", "), "left out translations that ", ""); got != "are gender variants: 1, are not approved: 1, were approved for another source text: 1" {
		t.Error(got)
	}
}

func TestWriteRefuses(t *testing.T) {
	for want, spoil := range map[string]func(*format.Content){
		"give it with --system URL":            func(c *format.Content) { c.System = "" },
		`"ICD 10" is not the URL`:              func(c *format.Content) { c.System = "ICD 10" },
		"name it with --to":                    func(c *format.Content) { c.To = "" },
		"no translation into sv is approved":   func(c *format.Content) { c.To = "sv" },
		`t:2: "Hip" has no id`:                 func(c *format.Content) { c.Entries[0].ID = "" },
		"t:2: two entries have the id 1":       func(c *format.Content) { c.Entries = append(c.Entries, c.Entries...) },
		"t:2: 1 has two approved preferred te": func(c *format.Content) { c.Entries[0].Translations[2].Status = catalog.Approved },
	} {
		var out strings.Builder
		content := release()
		spoil(content)
		if err := Write(&out, content); !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %s", err, out.Len(), want)
		}
	}
}

func TestJustTheApprovedComeBack(t *testing.T) {
	words := rapid.Map(rapid.StringMatching(`[aßã喘<&"'\\ ’\x{200c}\x{1F9B4}]{0,6}x`), text.Tidy)
	states := rapid.SampledFrom([]catalog.Status{
		catalog.Approved, catalog.Approved, catalog.Approved, catalog.Unstated, catalog.Draft, catalog.Translated,
		catalog.SentBack, catalog.AskExpert, catalog.NotApplicable, catalog.KeepSource,
	})
	rapid.Check(t, func(t *rapid.T) {
		content := &format.Content{System: snomed.System, Title: words.Draw(t, "title"), Version: words.Draw(t, "version")}
		content.From, content.To = "en", rapid.SampledFrom([]catalog.Language{"ja", "pt-BR", "en-GB"}).Draw(t, "to")
		var want []string
		for _, id := range rapid.SliceOfNDistinct(words, 1, 6, rapid.ID).Draw(t, "ids") {
			e := catalog.Entry{ID: id, Text: rapid.OneOf(words, rapid.Just("")).Draw(t, "source")}
			published := e
			for i, term := range rapid.SliceOfNDistinct(words, 4, 4, rapid.ID).Draw(t, "terms") {
				translation := catalog.Translation{
					Language: content.To, Role: []catalog.Role{catalog.PreferredTerm, catalog.Synonym, catalog.Synonym, catalog.FullName}[i],
					Text: term, Status: states.Draw(t, "status"), Retired: rapid.IntRange(0, 5).Draw(t, "retired") == 5,
				}
				if e.Translations = append(e.Translations, translation); translation.Status == catalog.Approved && !translation.Retired {
					published.Translations = append(published.Translations, translation)
				}
			}
			if content.Entries = append(content.Entries, e); published.Translations != nil {
				want = append(want, printed(published))
			}
		}
		for _, write := range []func(io.Writer, *format.Content) error{Write, WriteXML} {
			var out bytes.Buffer
			if err := write(&out, content); (err != nil) != (want == nil) {
				t.Fatalf("%v, with %d entries to publish", err, len(want))
			} else if err != nil {
				continue
			}
			back, err := Read(format.File{Name: "t", Data: out.Bytes()}, content.Languages)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, e := range back.Entries {
				got = append(got, printed(e))
			}
			if !slices.Equal(got, want) || back.System != snomed.System || back.Title != content.Title || back.Version != content.Version || back.Warnings != nil {
				t.Fatalf("got %q %q\nwant %q\n%s", got, back.Warnings, want, &out)
			}
		}
	})
}
