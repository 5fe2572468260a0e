package terms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/terms"
	"medtolk/terms/rules"
)

func TestAnApprovalChangesTheNextDraft(t *testing.T) {
	m := sampleModel(t)
	m.Approve(pairs("fr", "Fracture of scapula = Fracture de l'omoplate", "Cyst of liver = Kyste hépatique", "Fracture of femur = Fracture fémorale")[0])
	expect(t, m, terms.Best, "Cyst of liver = Kyste hépatique", "Fracture of femur = Fracture fémorale", "Benign tumor of scapula = Tumeur bénigne de l'omoplate")
	expect(t, m, terms.SMT, "Open fracture of scapula = Fracture ouverte de l'omoplate")
	m.Approve(pairs("fr", "Fracture of scapula = Fracture de la scapula")[0])
	expect(t, m, terms.Best, "Benign tumor of scapula = Tumeur bénigne de la scapula")
	if c := m.Draft(catalog.Entry{Text: "Fracture of femur"}, terms.Request{Engine: terms.Memory}); c[0].Confidence != 1 || c[1].Match.Approved {
		t.Errorf("the older approval must give way: %+v", c)
	}
}

func TestAnApprovalLeavesTheGrammarOfOtherDrafts(t *testing.T) {
	m := sampleModel(t)
	m.Approve(pairs("fr", "Open fracture of left wrist = Fracture ouverte du poignet gauche")[0])
	expect(t, m, terms.Best, "Benign tumour of bone = Tumeur bénigne de l'os", "Ultrasound of ovary = Échographie de l'ovaire", "Burn of ear without infection = Brûlure de l'oreille sans infection")
}

func TestTheGlossaryHoldsInEveryEngine(t *testing.T) {
	m := sampleModel(t)
	if err := m.SetRules(terms.Rules{Style: rules.Style{FirstLetter: rules.Lower}, Glossary: []catalog.GlossaryTerm{
		{Source: "tumor", Target: "néoplasie", Rule: catalog.Required}, {Source: "left wrist", Target: "carpe gauche", Rule: catalog.Required},
		{Source: "Ultrasound", Rule: catalog.DoNotTranslate}, {Target: "foie", Rule: catalog.Forbidden},
	}}); err != nil {
		t.Fatal(err)
	}
	for _, engine := range []terms.Engine{terms.Best, terms.SMT, terms.Dictionary, terms.Memory} {
		for term, want := range map[string]string{
			"Benign tumors of bone": "néoplasie", "Open fracture of left wrist": "carpe gauche", "Ultrasound of ovary": "Ultrasound", "Cyst of liver": "st",
			strings.Repeat("of ", 62) + "left wrist": "carpe gauche",
		} {
			if c := m.Draft(catalog.Entry{Text: term}, terms.Request{Engine: engine})[0]; !strings.Contains(c.Text, want) || strings.Contains(c.Text, "foie") {
				t.Errorf("%.40s by %s: got %.200s", term, engine, c.Text)
			}
		}
	}
}

func TestOutsideDraftsAreRankedAndChecked(t *testing.T) {
	m := sampleModel(t)
	for row, want := range map[string]string{
		"Fracture of scapula = Fracture de l'omoplate":                    "0 []",
		"Open fracture of left wrist = Fracture ouverte du poignet droit": "2 [side",
		"Cyst of liver = Kyste du poumon":                                 "2 [dropped",
		"Cyst of liver = kyste du foie":                                   "0 []",
	} {
		source, draft, _ := strings.Cut(row, " = ")
		all := m.Draft(catalog.Entry{Text: source}, terms.Request{Candidates: 3, Outside: []terms.Candidate{{Text: draft, Origin: "other"}}})
		at := slices.IndexFunc(all, func(c terms.Candidate) bool { return c.Origin == "other" || slices.Contains(c.Also, "other") })
		if got := fmt.Sprint(2*min(1, at), all[max(0, at)].Findings); len(all) != 3 || !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s in %+v", row, got, all)
		}
	}
}

func TestReview(t *testing.T) {
	data := terms.Data{From: "en", To: "sv"}
	for _, part := range []string{"foot = foten", "hand = handen", "liver = levern", "kidney = njuren", "lung = lungan", "bone = benet", "skin = huden"} {
		for _, head := range []string{"Gangrene = Gangrän", "Cyst = Cysta", "Injury = Skada", "Abscess = Böld", "Tumor = Tumör", "Pain = Smärta"} {
			for _, kind := range []string{" = ", ", acute = , akut", ", chronic = , kronisk", ", other = , annan"} {
				h, p, k := strings.Split(head, " = "), strings.Split(part, " = "), strings.Split(kind, " = ")
				data.Others = append(data.Others, pairs("sv", h[0]+" of "+p[0]+k[0]+" = "+h[1]+" i "+p[1]+k[1])...)
			}
		}
	}
	rows := []string{
		"Gangrene of left foot = Gangrän i vänster fot", "Gangrene of left hand = Gangrän i höger hand", "Gangrene of toe = Gangräda i tån",
		"Cyst of liver, grade 2 = Cysta i levern, grad 3", "Injury of kidney = Skada i kidney", "Abscess of lung = Böld i njuren",
		"Gangrene of left foot = Kallbrand i vänster fot", "Gangrene in left foot = Gangrän i vänster fot", "Untranslated row = ",
		"Injury of skin, not acute = Akut skada, ej i huden", "Injury of skin, not chronic = Skada i huden, ej kronisk",
	}
	want := "2 side, 3 spelling, 4 number, 5 untranslated, 6 improbable, 7 inconsistent, 8 duplicate, 10 negation, "
	entries := pairs("sv", rows...)[0].Entries
	for i := range entries {
		entries[i].Place.Line, entries[i].Translations[0].Status = i+1, catalog.Draft
	}
	alone, err := terms.Review(t.Context(), data, entries, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, remarks := range [][]terms.Remark{train(t, data, terms.FastSettings).Review(entries, nil), alone} {
		got := ""
		for _, r := range remarks {
			got += fmt.Sprintf("%d %s, ", r.Line, r.Check)
		}
		if got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}
