package snomed

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	_ "medtolk/internal/seeded"
)

func TestParseID(t *testing.T) {
	for _, c := range []struct {
		id   string
		kind Kind
		want string
	}{
		{"100005", Concept, "100 "},
		{"100014", Description, "100 "},
		{"11000001102", Concept, "1 1000001"},
		{"1290000001117", Description, "129 0000001"},
		{"9940000001126", Relationship, "994 0000001"},
		{"100014", Concept, "100014 does not identify a concept"},
		{"100006", Concept, "100006 has a wrong check digit; look for a typing error"},
		{"0100005", Concept, `"0100005" is no SNOMED CT identifier, which has 6 to 18 digits`},
		{"9.0E+17", Concept, `"9.0E+17" is no SNOMED CT identifier, which has 6 to 18 digits`},
	} {
		id, err := ParseID(c.id, c.kind)
		item, namespace := id.Split()
		got := fmt.Sprintf("%d %s", item, namespace)
		if err != nil {
			got = err.Error()
		} else if made, _ := NewID(c.kind, namespace, item); made != id {
			t.Errorf("made %s for %s", made, id)
		}
		if got != c.want {
			t.Errorf("%s: %s, want %s", c.id, got, c.want)
		}
	}
	for _, id := range []ID{
		Root, IsA, CoreModule, ModelModule, FullNameType, SynonymType, DefinitionType, Preferred, Acceptable, CaseInsensitive,
		InitialInsensitive, CaseSensitive, USEnglish, GBEnglish, ModuleDependencies, DescriptionInactivation, DescriptionFormats,
		Outdated, Primitive, Inferred, Stated, Existential,
	} {
		if !id.Is(Concept) {
			t.Errorf("%s is not valid", id)
		}
	}
	if id, err := NewID(Description, "1000052", 100_000_000); err == nil {
		t.Errorf("made %s, of 19 digits", id)
	}
}

func TestCheckDigitCatchesSlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id, err := NewID(Description, "1000052", rapid.Int64Range(1, 99_999_999).Draw(t, "item"))
		if err != nil || !id.Is(Description) {
			t.Fatal(id, err)
		}
		typed, swapped := []byte(id.String()), []byte(id.String())
		at := rapid.IntRange(1, len(typed)-1).Draw(t, "at")
		typed[at] = rapid.ByteRange('0', '9').Draw(t, "digit")
		swapped[at-1], swapped[at] = swapped[at], swapped[at-1]
		for _, slip := range []string{string(typed), string(swapped)} {
			if _, err := ParseID(slip, Description); err == nil && slip != id.String() {
				t.Fatalf("%s passes for %s", slip, id)
			}
		}
	})
}

const clinical, lay = "46011000052107", "500191000057100"

func swedish() Project {
	return Project{Namespace: "1000052", Module: "45991000052106", Refsets: []Refset{{ID: clinical}, {ID: lay}}, DependsOn: "20250701"}
}

func TestValidate(t *testing.T) {
	if err := swedish().Validate(); err != nil {
		t.Fatal(err)
	}
	for want, change := range map[string]func(*Project){
		"seven digits":       func(p *Project) { p.Namespace = "52" },
		"module concept":     func(p *Project) { p.Module = "" },
		"check digit":        func(p *Project) { p.Module = "45991000052107" },
		"extension's own":    func(p *Project) { p.Module = CoreModule.String() },
		"two capitals":       func(p *Project) { p.Country = "Sweden" },
		"file name":          func(p *Project) { p.Product = "a/b" },
		"at least one":       func(p *Project) { p.Refsets = nil },
		"listed twice":       func(p *Project) { p.Refsets[1].ID = clinical },
		"both the module":    func(p *Project) { p.Refsets[1].ID = p.Module },
		"translation builds": func(p *Project) { p.DependsOn = "20250231" },
	} {
		p := swedish()
		change(&p)
		if err := p.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestProposeCase(t *testing.T) {
	for line := range strings.Lines(`sv|fraktur på tibia|Fracture of tibia|ci|ci
sv|Fraktur på tibia|Fracture of tibia|ci|ci
sv|Downs syndrom|Down syndrome|CS|CS
sv|Ménières sjukdom|Meniere's disease||CS
sv|Downs syndrom|||CS
sv|engelska som andraspråk|English as a second language|CS|ci
sv|Parkinsondemens|Dementia due to Parkinson disease|cI|CS
sv|pH-mätning|pH measurement|CS|CS
sv|mätning av pH|pH measurement|CS|cI
sv|mm|mm|CS|CS
sv|B-cellslymfom|||CS
sv|5-hydroxitryptamin|||ci
sv|6-TG|||cI
sv|<35 grader C|||cI
sv|paracetamol 500 mg tablett|||cI
sv|glukos 5 g|||cI
sv|antigen c|Antigen c|cI|cI
sv|von Willebrands sjukdom|von Willebrand disease|CS|CS
fr|Syndrome de Down|Down syndrome|CS|cI
fr|fracture de l'humérus|Fracture of humerus|ci|ci
fr|À jeun|Fasting|ci|ci
pt|Escherichia coli|Escherichia coli|CS|CS
pt|Infecção por Escherichia coli|Infection caused by Escherichia coli|cI|cI
pt|Asma|||ci
de|Fraktur der Tibia|Fracture of tibia|ci|CS
de|Akute Bronchitis|Acute bronchitis|ci|cI
de|Diabetes Typ 2|||CS
de|schwanger|Pregnant|ci|ci
ja|喘息|Asthma|ci|ci
ja|ダウン症候群|Down syndrome|CS|ci
ja|A型肝炎|||CS
ja|胸部CT|||cI
ja||||ci`) {
		f := strings.Split(strings.TrimSpace(line), "|")
		var source *catalog.Entry
		if f[2] != "" {
			source = &catalog.Entry{Text: f[2], Case: catalog.Case(f[3])}
		}
		if got := ProposeCase(f[1], catalog.Language(f[0]), source); string(got) != f[4] {
			t.Errorf("%s: %s, want %s", f[1], got, f[4])
		}
	}
}

// concept reads terms: "+" marks a synonym, "!" a fully specified name, "~" the lay set's preferred term, "-" a retired one.
func concept(id, tag string, terms ...string) catalog.Entry {
	entry := catalog.Entry{ID: id, Tag: tag}
	for _, term := range terms {
		t := catalog.Translation{Language: "sv", Text: strings.TrimLeft(term, "+!~-"), Retired: term[0] == '-'}
		t.Role = map[byte]catalog.Role{'+': catalog.Synonym, '~': catalog.Synonym, '!': catalog.FullName}[term[0]]
		if term[0] == '~' {
			t.Acceptability = map[string]catalog.Acceptability{lay: catalog.Preferred}
		}
		entry.Translations = append(entry.Translations, t)
	}
	return entry
}

func TestCheck(t *testing.T) {
	const a, b = "195967001", "233601004"
	one := func(terms ...string) []catalog.Entry { return []catalog.Entry{concept(a, "disorder", terms...)} }
	for _, c := range []struct {
		entries   []catalog.Entry
		fullNames bool
		want      string
	}{
		{one("astma", "+astma (svår)", "!astma (sjukdom)", "~andnöd", "-astma"), true, ""},
		{one("喘息", "!喘息（疾患）"), true, ""},
		{one("astma"), true, "fsn"},
		{one("astma", "+svår  astma", "+ andnöd", "+a\tb"), false, "spaces spaces spaces"},
		{one("astma (svår", "+a [b)]", "+喘息（"), false, "brackets brackets brackets"},
		{one("astma (disorder)", "+astma (sjukdom)", "!x (sjukdom)"), false, "tag tag"},
		{one("astma", "!astma"), false, "tag"},
		{one("astma", "+astma"), false, "repeated repeated"},
		{one("antigen c", "+antigen C"), false, ""},
		{one("astma", "andnöd"), false, "preferred"},
		{one("+astma"), false, "preferred"},
		{one("~astma"), false, "preferred"},
		{one(strings.Repeat("å", 255), "+"+strings.Repeat("å", 256)), false, "length"},
		{[]catalog.Entry{concept("HP:1", "", "astma")}, false, "id"},
		{append(one("astma"), concept(b, "disorder", "astma")), false, "unique unique"},
		{append(one("astma"), concept(b, "", "astma")), false, "unique unique"},
		{append(one("astma"), concept(b, "procedure", "astma")), false, ""},
		{append(one("astma"), concept(b, "disorder", "bronkit", "+astma")), false, ""},
		{append(one("astma", "~hosta"), concept(b, "disorder", "hosta", "~astma")), false, ""},
		{append(one("astma", "~hosta"), concept(b, "disorder", "bronkit", "~hosta")), false, "unique unique"},
	} {
		project := swedish()
		project.TranslateFullNames = c.fullNames
		var rules []string
		breaches := Check(c.entries, project, "sv")
		for _, breach := range breaches {
			rules = append(rules, breach.Rule)
		}
		if strings.Join(rules, " ") != c.want {
			t.Errorf("%v: %v, want %s", c.entries[0].Translations, breaches, c.want)
		}
	}
}
