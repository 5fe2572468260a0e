package terms_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/table"
	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
	"medtolk/starter"
	"medtolk/terms"
	"medtolk/terms/phrasal"
	"medtolk/text"
)

// pairs makes a file of rows such as "Hip = Höft".
func pairs(to catalog.Language, rows ...string) []terms.File {
	f := terms.File{Name: "pairs"}
	for _, row := range rows {
		source, target, _ := strings.Cut(row, " = ")
		f.Entries = append(f.Entries, catalog.Entry{Text: source, Translations: []catalog.Translation{{Language: to, Text: target}}})
	}
	return []terms.File{f}
}

func train(t *testing.T, data terms.Data, settings terms.Settings) *terms.Model {
	t.Helper()
	data.From = "en"
	m, _, err := terms.Train(t.Context(), data, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func expect(t *testing.T, m *terms.Model, engine terms.Engine, rows ...string) {
	t.Helper()
	for _, row := range rows {
		source, want, _ := strings.Cut(row, " = ")
		c := m.Draft(catalog.Entry{Text: source}, terms.Request{Engine: engine})[0]
		got := c.Text
		if len(c.Unknown) > 0 {
			got += fmt.Sprint(" ?", c.Unknown)
		}
		if len(c.Guessed) > 0 {
			got += fmt.Sprint(" ~", c.Guessed)
		}
		for _, f := range c.Findings {
			got += " !" + string(f.Check)
		}
		if got != want {
			t.Errorf("%s by %s: got %s, want %s", source, engine, got, want)
		}
	}
}

func sampleModel(t *testing.T) *terms.Model {
	m, _, err := starter.TermsModel(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDraftsComeOutAsATranslatorWouldTypeThem(t *testing.T) {
	m := sampleModel(t)
	expect(t, m, terms.Best,
		"Open fracture of left wrist = Fracture ouverte du poignet gauche",
		"Benign tumor of bone = Tumeur bénigne de l'os",
		"Ultrasound of ovary = Échographie de l'ovaire",
		"chronic sinusitis = sinusite chronique",
		"MRI of right knee = IRM du genou droit",
		"Deficiency of vitamin K = Carence en vitamine K ?[K]",
		"Cyst of liver (1,000 ml) = Kyste du foie (1000 ml) ?[ml]",
		"Fracture of scapula = Fracture du scapula ?[scapula]")
	expect(t, m, terms.Dictionary, "Chronic sinusitis = Chronique sinusite")
	expect(t, m, terms.Memory,
		"Chronic kidney disease, stage 4 = Maladie rénale chronique, stade 4",
		"Fracture of right femur = Fracture du fémur gauche ?[right] !side",
		"Wound of thumb with infection = Plaie du pouce sans infection ?[with] !negation",
		"Headache = Headache ?[Headache]")
}

func TestOtherScriptsAndCapitals(t *testing.T) {
	german := train(t, terms.Data{To: "de", Others: pairs("de",
		"Acute pain = Akuter Schmerz", "Chronic pain = Chronischer Schmerz", "Acute cough = Akuter Husten", "Cough = Husten", "Pain = Schmerz",
		"Cough with fever = Husten mit Fieber", "Fever with pain = Fieber mit Schmerz", "Rash = Ausschlag", "Chronic cough = Chronischer Husten")}, terms.FastSettings)
	expect(t, german, terms.Best, "Fever with rash = Fieber mit Ausschlag", "Cough with acute pain = Husten mit akuter Schmerz")

	japanese := train(t, terms.Data{To: "ja", Others: pairs("ja",
		"Acute hepatitis = 急性肝炎", "Chronic hepatitis = 慢性肝炎", "Acute gastritis = 急性胃炎", "Gastritis = 胃炎", "Hepatitis = 肝炎", "Chronic = 慢性")}, terms.FastSettings)
	expect(t, japanese, terms.Best, "Chronic gastritis = 慢性胃炎 !not checked")
}

func TestOnlyAnApprovedMatchWinsOutright(t *testing.T) {
	others := pairs("sv", "Left hip = Höger höft", "Left knee = Vänster knä", "Left foot = Vänster fot", "Left arm = Vänster arm",
		"Hip = Höft", "Right arm = Höger arm", "Gangrene = Kallbrand", "Gangrene = Kallbrand", "Gangrene = Kallbrand", "Dry gangrene = Torr kallbrand")
	m := train(t, terms.Data{To: "sv", Others: others, Approved: pairs("sv", "Gangrene = gangrän", "Dry skin = torr hud")}, terms.FastSettings)
	expect(t, m, terms.Best, "Gangrene = gangrän", "Left hip = vänster höft")
	expect(t, m, terms.Memory, "Left hip = Höger höft !side")
	if c := m.Draft(catalog.Entry{Text: "Gangrene"}, terms.Request{}); c[0].Confidence != 1 || !c[0].Match.Approved || c[1].Text != "kallbrand" {
		t.Errorf("got %+v", c)
	}
}

func TestAnApprovedTranslationComesBackToTheLetter(t *testing.T) {
	m := train(t, terms.Data{To: "fr", Approved: pairs("fr", "Crohn’s ulcer = Ulcère\u00a0: l’iléon")}, terms.FastSettings)
	if c := m.Draft(catalog.Entry{Text: "Crohn's ulcer"}, terms.Request{Candidates: 2}); c[0].Text != "Ulcère\u00a0: l’iléon" || c[0].Confidence != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestOddTrainingData(t *testing.T) {
	var numbered []string
	for i := range 300 {
		numbered = append(numbered, fmt.Sprintf("Stage %d = Stadium %d", i, i))
	}
	for want, data := range map[string]terms.Data{
		"Stage 999 ?[Stage]": {Others: pairs("sv", "- = ?", strings.Repeat("long ", 200)+"= lång")},
		"Stadium 999":        {Others: pairs("sv", numbered...), Dev: pairs("sv", numbered...)[0].Entries},
		"Grad 999":           {Dictionary: pairs("sv", "stage = grad"), Dev: pairs("sv", "Stage = Grad")[0].Entries},
	} {
		data.To = "sv"
		expect(t, train(t, data, terms.FastSettings), terms.Best, "Stage 999 = "+want)
	}
}

func TestADraftIsNotLearnedFrom(t *testing.T) {
	approved := pairs("sv", "Hip = Höft", "Knee = Armbåge")
	approved[0].Entries[1].Translations[0].Status = catalog.Draft
	expect(t, train(t, terms.Data{To: "sv", Approved: approved}, terms.FastSettings), terms.Best, "Knee = Knee ?[Knee]")
}

func TestWhereADictionaryJoins(t *testing.T) {
	data := terms.Data{
		To: "sv", Others: pairs("sv", "Allergy to milk = Allergi mot mjölk", "Allergy to egg = Allergi mot ägg", "Allergy = Allergi", "Egg = Ägg"),
		Dictionary: pairs("sv", "lobster = hummer", "egg = äggcell", "egg = ägg", "grass pollen = gräspollen"),
	}
	settings := terms.FastSettings
	for joining, want := range map[phrasal.Joining]string{phrasal.JoinGiven: "hummer", phrasal.JoinBoth: "hummer", phrasal.JoinNone: "lobster ?[lobster]"} {
		for _, settings.WeighByFrequency = range []bool{false, true} {
			settings.Joining = joining
			m := train(t, data, settings)
			expect(t, m, terms.SMT, "Allergy to lobster = Allergi mot "+want)
			expect(t, m, terms.Dictionary, "Allergy to grass pollen = Allergi mot gräspollen", "Egg = Ägg")
		}
	}
}

func TestAnyTextGetsDistinctDraftsWhoseFirstDoesNotDependOnTheirNumber(t *testing.T) {
	m := sampleModel(t)
	pieces := strings.Fields(`Fracture of left bone , - ( ' 2 1,000 without | [ <b> 語 É ß İ \x01 's A`)
	rapid.Check(t, func(t *rapid.T) {
		term := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "pieces"), rapid.SampledFrom([]string{" ", ""}).Draw(t, "gap"))
		for _, engine := range slices.DeleteFunc(slices.Clone(terms.Engines), func(e terms.Engine) bool { return !m.Has(e) }) {
			all, total := m.Draft(catalog.Entry{Text: term}, terms.Request{Engine: engine}), 0.0
			if (len(all) == 0) != (term == "") || len(all) > 0 && !reflect.DeepEqual(m.Draft(catalog.Entry{Text: term}, terms.Request{Engine: engine, Candidates: 1}), all[:1]) {
				t.Fatalf("%s gives %+v", engine, all)
			}
			for i, c := range all {
				if total += c.Confidence; c.Text == "" || c.Text != text.Normalize(c.Text) || !(total <= 1.005) ||
					slices.ContainsFunc(all[:i], func(other terms.Candidate) bool { return other.Text == c.Text }) {
					t.Fatalf("%s gives %+v", engine, all)
				}
			}
		}
	})
}

func TestTrainingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := terms.Train(ctx, terms.Data{From: "en", To: "sv", Others: pairs("sv", "Hip = Höft")}, terms.FastSettings, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func read(t *testing.T, name string) []catalog.Entry {
	file, err := format.Open(needs.Data(t, "terms/hpo-fr/"+name), "")
	if err != nil {
		t.Fatal(err)
	}
	entries, err := table.ReadTerms(file, "en", "fr")
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

// The dev set stands in for new terms here, so the weights are tuned on held-out training rows.
func TestARealTerminology(t *testing.T) {
	data, unseen := terms.Data{To: "fr", Others: []terms.File{{Entries: read(t, "train/hpo.tsv")}}}, read(t, "dev.tsv")
	var files [2][]byte
	path := filepath.Join(t.TempDir(), "model")
	var trained *terms.Model
	for i, cores := range []int{1, 5} {
		before := runtime.GOMAXPROCS(cores)
		trained = train(t, data, terms.FastSettings)
		runtime.GOMAXPROCS(before)
		if err := trained.Save(path); err != nil {
			t.Fatal(err)
		}
		files[i], _ = os.ReadFile(path)
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the model depends on the number of cores")
	}
	loaded, err := terms.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	var drafts [][]terms.Candidate
	for _, e := range unseen {
		drafts = append(drafts, loaded.Draft(e, terms.Request{}))
	}
	if err := loaded.Close(); err != nil {
		t.Fatal(err)
	}
	confidence := 0.0
	for i, e := range unseen {
		if confidence += 100 * drafts[i][0].Confidence / float64(len(unseen)); !reflect.DeepEqual(drafts[i], trained.Draft(e, terms.Request{})) {
			t.Fatalf("%s is drafted otherwise after saving and loading", e.Text)
		}
	}
	scores := terms.Evaluate(unseen, "fr", []terms.System{trained.System("best", unseen, terms.Request{}, nil)}, nil, nil)[0][0]
	if scores.Exact.Value < 34 || scores.BLEU.Value < 52 || confidence < scores.Exact.Low || confidence > scores.Exact.High {
		t.Errorf("exact is %+v, BLEU %.1f, and the mean confidence %.1f", scores.Exact, scores.BLEU.Value, confidence)
	}
}
