package rules

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	_ "medtolk/internal/seeded"
	"medtolk/text"
)

// newBook reads a glossary such as "a=b; a!c; !d; e": required, forbidden, forbidden everywhere and untranslated.
func newBook(languages, glossary, style string) (*Book, error) {
	var terms []catalog.GlossaryTerm
	for i, row := range strings.FieldsFunc(glossary, func(r rune) bool { return r == ';' }) {
		term := catalog.GlossaryTerm{Source: strings.TrimSpace(row), Rule: catalog.DoNotTranslate, Place: catalog.Place{File: "g", Line: i + 1}}
		for mark, rule := range map[string]catalog.GlossaryRule{"=": catalog.Required, "!": catalog.Forbidden} {
			if source, target, ok := strings.Cut(strings.TrimSpace(row), mark); ok {
				term.Source, term.Target, term.Rule = source, target, rule
			}
		}
		terms = append(terms, term)
	}
	s, err := ParseStyle("s", style)
	if err != nil {
		return nil, err
	}
	return New(terms, s, catalog.Language(languages[:2]), catalog.Language(languages[3:]))
}

func book(t *testing.T, languages, glossary, style string) *Book {
	t.Helper()
	b, err := newBook(languages, glossary, style)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestForms(t *testing.T) {
	for _, c := range []struct{ language, term, holds, lacks string }{
		{"en", "fracture", "Fractures", "fractional"},
		{"en", "ileum", "ileum", "ilium,ileus"},
		{"en", "hepatitis", "hepatitis B", "hepatic"},
		{"en", "ureter", "ureters", "urethra"},
		{"en", "tension", "tension-type", "hypertension"},
		{"en", "hemorrhage", "haemorrhages", "hemorrhoid"},
		{"en", "Crohn disease", "Crohn’s disease", "Crohn"},
		{"en", "ALL", "B-ALL", "all"},
		{"en", "vertebra", "vertebrae", "vertebral"},
		{"es", "vía urinaria", "vías urinarias", "vía biliar"},
		{"es", "infección", "infecciones", "infeccioso"},
		{"pt", "lesão renal", "lesões renais", "lesão retal"},
		{"fr", "côte", "côtes", "côté"},
		{"fr", "œil", "des yeux,l'oeil", "oeillet"},
		{"de", "Niere", "Nieren,Nierenversagen,Schrumpfniere", "Niete"},
		{"de", "Arm", "Arme,Oberarm", "Darm,Dickdarm"},
		{"de", "Zahn", "Zähne", "Zehe"},
		{"sv", "fraktur", "frakturen,lårbensfrakturer", "fraktion"},
		{"sv", "höftled", "höftledsimplantat", "höft"},
		{"sv", "njure", "njursvikt,njurarna", "njuta"},
		{"sv", "arm", "armen,överarm,överarmsnivå", "tarm,tjocktarm,tarmblödning"},
		{"sv", "tension", "tensionshuvudvärk", "hypertension"},
		{"sv", "hand", "händer,handled", "behandling,handling"},
		{"sv", "tand", "tänderna,visdomstand", "subkutant,bristande"},
		{"nl", "been", "benen,beenmerg", "buik"},
		{"da", "nyre", "nyrerne,nyresvigt", "nyt"},
		{"fi", "munuainen", "munuaisen,munuaiskivi", "muna"},
		{"ja", "骨折", "大腿骨骨折の治療", "骨の屈折"},
	} {
		b := book(t, c.language+" "+c.language, c.term+"="+c.term, "")
		d := b.For(c.term)
		for phrases, want := range map[string]bool{c.holds: true, c.lacks: false} {
			for phrase := range strings.SplitSeq(phrases, ",") {
				if triggers := b.For(phrase) != nil; triggers != want {
					t.Errorf("%q triggers %q: %v", phrase, c.term, triggers)
				}
				if meets := d.Meets(d.Spans()[0], phrase); meets != want && c.term != "ALL" {
					t.Errorf("%q meets %q: %v", phrase, c.term, meets)
				}
			}
		}
	}
}

func TestSpans(t *testing.T) {
	for _, c := range [][4]string{
		{"en sv", "hip=höft; hip joint=höftled; pain=smärta; pain=värk", "Pain of hip joints", "[{0 1 [smärta värk]} {2 4 [höftled]}]"},
		{"en sv", "situs inversus; HbA1c", "Situs inversus, HbA1c", "[{0 2 [situs inversus]} {3 4 [HbA1c]}]"},
		{"en sv", "bone=ben; bones=skelett", "bones", "[{0 1 [skelett]}]"},
		{"sv en", "njure=kidney", "njursvikt", "[]"},
		{"ja en", "骨折=fracture", "大腿骨骨折", "[{3 5 [fracture]}]"},
		{"en sv", "", "anything", "[]"},
	} {
		if got := fmt.Sprint(book(t, c[0], c[1], "").For(c[2]).Spans()); got != c[3] {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestCheck(t *testing.T) {
	for _, c := range [][6]string{
		{"en sv", "kidney=njure", "", "Kidney failure", "renal svikt", `"kidney" must be translated as "njure"`},
		{"sv en", "njure=kidney", "", "njursvikt", "renal failure", `"njure" must be translated as "kidney"`},
		{"en sv", "stroke=ischemisk stroke; !stroke", "", "Stroke", "ischemisk stroke", ""},
		{"en sv", "kidney=njure; !tumör", "", "Kidney mass", "njurtumör", `"tumör" is forbidden`},
		{"en es", "ulcer=úlcera; ulcer!úlceras; ulcer!llaga", "", "Ulcers", "úlceras y llagas", `"llaga" is forbidden for "ulcer"`},
		{"en es", "HbA1c", "", "High HbA1c", "hba1c alta", `"HbA1c" must keep its letter case`},
		{"en es", "", "acronyms: written out\nkeep: DNA", "DNA in COPD II", "DNA en EPOC II", `the acronym "EPOC" must be written out`},
		{"en ja", "", "acronyms: kept", "CT of head", "頭部断層撮影", `the acronym "CT" must be kept`},
		{"en es", "", "forbidden characters: ; #\nlongest: 3", "x", "a; ñ", `the character ';' is forbidden|the term has 4 characters, and may have 3`},
	} {
		d := book(t, c[0], c[1], c[2]).For(c[3])
		var messages []string
		for _, f := range d.Check(c[4]) {
			messages = append(messages, f.Message)
		}
		if got := strings.Join(messages, "|"); got != c[5] || d.Forbids(c[4]) != strings.Contains(got, `" is forbidden`) {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestApply(t *testing.T) {
	for _, c := range [][5]string{
		{"en fr", "first letter: lower\nfinal full stop: forbidden", "Fracture of femur", "Fracture du fémur.", "fracture du fémur"},
		{"en sv", "first letter: lower", "Down syndrome", "Downs syndrom", "Downs syndrom"},
		{"en sv", "first letter: lower", "Vitamin A deficiency", "A-vitaminbrist", "A-vitaminbrist"},
		{"en de", "first letter: lower", "Kidney", "Niere", "Niere"},
		{"en pt", "first letter: capital", "pH of urine", "pH da urina", "pH da urina"},
		{"en pt", "first letter: capital", "mg", "mg", "mg"},
		{"en pt", "first letter: as source", "Ulcer", "úlcera", "Úlcera"},
		{"en fr", "eponyms: capital", "Patient's history of Crohn disease", "maladie de crohn du patient", "maladie de Crohn du patient"},
		{"en de", "eponyms: capital, no possessive", "Crohn's disease", "Morbus crohn's", "Morbus Crohn"},
		{"en sv", "names: Down\nreplace: {name} syndrom -> {name}s syndrom", "Down syndrome", "Down syndrom", "Downs syndrom"},
		{"en sv", "replace: pga → på grund av", "x", "Pga uppgave pga", "På grund av uppgave på grund av"},
		{"en ja", "replace: 癌 → がん\nfinal full stop: forbidden", "x", "胃癌。", "胃がん"},
		{"en es", "final full stop: forbidden", "x", "Candida spp.", "Candida spp."},
	} {
		d := book(t, c[0], "", c[1]).For(c[2])
		if got := d.Apply(c[3]); got != c[4] || d.Check(got) != nil || (d.Check(c[3]) == nil) != (got == c[3]) {
			t.Errorf("%q: got %q, with %v", c, got, d.Check(got))
		}
	}
}

func TestExpand(t *testing.T) {
	b := book(t, "en sv", "CT=DT", "acronyms: written out\nacronym: UTI = urinary tract infection\nacronym: CT = computed tomography")
	for source, want := range map[string]string{
		"UTI, acute": "Urinary tract infection, acute", "CT in (UTI)": "CT in (urinary tract infection)",
		"UTI - urinary tract infection": "UTI - urinary tract infection", "": "",
	} {
		if got := b.Expand(source); got != want {
			t.Errorf("%q: got %q", source, got)
		}
	}
}

func TestInstructions(t *testing.T) {
	b := book(t, "en sv", "kidney=njure; kidney!ren; liver=lever; Doppler", "acronyms: kept\nnote: Be brief.")
	want := `Keep "Doppler" exactly as it is. Translate "kidney" as "njure", inflected as needed. Do not translate "kidney" as "ren". Keep the acronym "US". Be brief.`
	if got := strings.Join(b.For("Doppler US of kidneys").Instructions(), " "); got != want {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"a=b; A!B", "", `g:1: "b" is required here, but forbidden at g:2`},
		{"!b; a=b", "", `g:2: "b" is required here, but forbidden at g:1`},
		{"a; a=b", "", `g:2: "a" is translated here, but not to be translated at g:1`},
		{"a=b", "replace: b -> c", `g:1: "b" is required here, but the style replaces`},
		{"a=", "", "g:1: the glossary term"},
		{"", "\nfirst letter: big", `s:2: "big" is not "capital" or`},
		{"", "colour: red", `s:1: "colour" is not a style rule`},
		{"", "longest: 5\nlongest: 6", `s:2: "longest" is already set on line 1`},
		{"", "replace: a -> b\nreplace: b -> a", `s:2: "a" would be replaced in its turn`},
		{"", "note: \xe5", "s:1: the text is not UTF-8"},
	} {
		if _, err := newBook("en sv", c[0], c[1]); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestStyleAsSaved(t *testing.T) {
	want := Style{FirstLetter: Lower, Names: []string{"Sjögren"}}
	saved, err := ParseStyle("s", "\ufeff# ours\r\nFirst letter\u00a0:\tLower # always\r\n\r\nnames: Sjo\u0308gren, \r\n")
	encoded, _ := json.Marshal(saved)
	var got Style
	if err != nil || json.Unmarshal(encoded, &got) != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestProperties(t *testing.T) {
	b := book(t, "sv sv", "njure=njure; pH; svikt a=b; !tarm; situs inversus",
		"first letter: capital\neponyms: capital, no possessive\nfinal full stop: forbidden\nreplace: a b -> c\nreplace: & -> och")
	pieces := rapid.SliceOfN(rapid.SampledFrom(strings.Split("njur|njure|svikt|ar|na|a|b|A|ph|pH|Crohn|crohn|'s|s|.|。|&|-|骨|İ|situs inversus| | | ", "|")), 0, 9)
	rapid.Check(t, func(t *rapid.T) {
		source, draft := strings.Join(pieces.Draw(t, "source"), ""), strings.Join(pieces.Draw(t, "draft"), "")
		d, end := b.For(source), 0
		if once := d.Apply(draft); d.Apply(once) != once {
			t.Fatalf("%q, then %q", once, d.Apply(once))
		}
		for _, span := range d.Spans() {
			if span.From < end || !d.Meets(span, span.Targets[0]) {
				t.Fatal(d.Spans())
			}
			end = span.To
		}
		words := b.source.words(source)
		for id, e := range b.entries {
			if b.source.find(e.source, words) != nil && !slices.Contains(b.entryIndex.candidates(b.source, words), id) {
				t.Fatalf("the index misses %q", e.source.text)
			}
		}
	})
}

func FuzzAStyleAppliesOrIsRefused(f *testing.F) {
	f.Add("first letter: capital\nacronyms: written out\nacronym: UTI = urinary tract infection\nkeep: DNA\neponyms: capital, no possessive\n"+
		"names: Crohn\nreplace: {name}s sjukdom -> morbus {name}\nforbidden characters: ;\nfinal full stop: forbidden\nlongest: 9\nnote: a", "UTI in Crohn's disease", "crohns sjukdom.")
	f.Fuzz(func(t *testing.T, style, source, draft string) {
		b, err := newBook("en sv", "", style)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		d := b.For(b.Expand(text.Tidy(source)))
		d.Check(d.Apply(text.Tidy(draft)))
	})
}
