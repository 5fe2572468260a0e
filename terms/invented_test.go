package terms_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/neural/seq2seq"
	"medtolk/terms"
	"medtolk/terms/nmt"
	"medtolk/text"
)

// An invented language pair has rules that are known, so the right draft of any new term is too.
type invented struct {
	*rand.Rand
	roots []string
}

func invent(roots int) invented {
	v := invented{Rand: rand.New(rand.NewPCG(7, 0))}
	for len(v.roots) < roots {
		if root := v.root(); !slices.Contains(v.roots, root) {
			v.roots = append(v.roots, root)
		}
	}
	return v
}

func (v invented) root() (root string) {
	syllables := strings.Fields("pha the ly ro mi ca no de su chi po ta le ri go ba phy tho ne")
	for range 3 {
		root += syllables[v.IntN(len(syllables))]
	}
	return root
}

func (v invented) known() string { return v.roots[v.IntN(len(v.roots))] }

var (
	respelled = strings.NewReplacer("ph", "f", "th", "t", "ch", "k", "c", "k", "y", "i", "sis", "s")
	katakana  = strings.NewReplacer("pha", "ファ", "the", "テ", "ly", "リ", "ro", "ロ", "mi", "ミ", "ca", "カ", "no", "ノ", "de", "デ", "su", "ス", "chi", "キ",
		"po", "ポ", "ta", "タ", "le", "レ", "ri", "リ", "go", "ゴ", "ba", "バ", "phy", "フィ", "tho", "ト", "ne", "ネ", "sis", "シス")
)

// native has nothing of the root's spelling.
func native(root string) string {
	return strings.Map(func(r rune) rune { return 'a' + (r-'a'+13)%26 }, root)
}

// share counts the rows whose first draft is right.
func share(t *testing.T, m *terms.Model, engine terms.Engine, rows []string, least float64) {
	t.Helper()
	var wrong []string
	for i, e := range pairs(m.To, rows...)[0].Entries {
		if e.ID = fmt.Sprint("new", i); m.Draft(e, terms.Request{Engine: engine})[0].Text != e.Translations[0].Text {
			wrong = append(wrong, rows[i]+", not "+m.Draft(e, terms.Request{Engine: engine})[0].Text)
		}
	}
	if float64(len(wrong)) > (1-least)*float64(len(rows)) {
		t.Errorf("%s: %d of %d are wrong: %q", engine, len(wrong), len(rows), wrong[:min(5, len(wrong))])
	}
}

func rowsOf(n int, row func() string) (rows []string) {
	for range n {
		rows = append(rows, row())
	}
	return rows
}

func TestASpellingChangeIsLearnedInAnyScript(t *testing.T) {
	for to, row := range map[catalog.Language]func(word string) string{
		"sv": func(word string) string { return "Acute " + word + " = Akut " + respelled.Replace(word) },
		"de": func(word string) string {
			return "Acute " + word + " = Akute " + text.Capitalize(respelled.Replace(word))
		},
		"ja": func(word string) string { return "Acute " + word + " = 急性" + katakana.Replace(word) },
	} {
		v := invent(500)
		rows := rowsOf(1200, func() string { return row(v.known() + "sis") })
		for _, root := range v.roots { // a word alone shows the aligner where it starts
			source, target, _ := strings.Cut(row(root+"sis"), " = ")
			rows = append(rows, source[len("Acute "):]+" = "+strings.TrimPrefix(target[strings.Index(target, " ")+1:], "急性"))
		}
		m := train(t, terms.Data{To: to, Others: pairs(to, rows...)}, terms.FastSettings)
		share(t, m, terms.Best, rowsOf(50, func() string { return row(v.root() + "sis") }), 0.85)
		if c := m.Draft(catalog.Entry{Text: "Acute phaphathethesis"}, terms.Request{})[0]; fmt.Sprint(c.Guessed) != "[phaphathethesis]" {
			t.Errorf("%s: a guess must say that it is one: %+v", to, c)
		}
	}
}

func TestCompoundsAreJoinedWithTheirLinkingLetter(t *testing.T) {
	for to, noun := range map[catalog.Language]func(string) string{"sv": strings.ToLower, "de": text.Capitalize} {
		v := invent(200)
		compound := func(first string) string {
			head := v.known()
			return "pain in " + first + " " + head + " = ont i " + noun(native(first)+"s"+native(head))
		}
		rows := rowsOf(900, func() string { return compound(v.roots[v.IntN(150)]) })
		for _, root := range slices.Repeat(v.roots, 2) {
			rows = append(rows, "pain in "+root+" = ont i "+noun(native(root)))
		}
		m := train(t, terms.Data{To: to, Others: pairs(to, rows...)}, terms.FastSettings)
		share(t, m, terms.Best, rowsOf(50, func() string { return compound(v.roots[v.IntN(150)]) }), 0.9)
		share(t, m, terms.Best, rowsOf(50, func() string { return compound(v.roots[150+v.IntN(50)]) }), 0.7) // these never opened one
	}
}

func TestANewPluralFollowsTheOthers(t *testing.T) {
	v := invent(300)
	var rows, plurals []string
	for _, root := range v.roots {
		rows, plurals = append(rows, "cyst of "+root+" = quisto de "+native(root)), append(plurals, "cyst of "+root+"s = quisto de "+native(root)+"ões")
	}
	share(t, train(t, terms.Data{To: "pt", Others: pairs("pt", append(rows, plurals[50:]...)...)}, terms.FastSettings), terms.Best, plurals[:50], 0.9)
}

func TestANeighbourLanguageGivesTheWordsThatEnglishCannot(t *testing.T) {
	v := invent(700)
	data := terms.Data{To: "sv", Others: slices.Concat(pairs("sv"), pairs("sv"))}
	var unseen []string
	for i, root := range v.roots {
		row, id := "wound of "+native(root)+" = sår på "+respelled.Replace(root), fmt.Sprint(i)
		if e := pairs("sv", row)[0].Entries[0]; i < 40 {
			unseen, id = append(unseen, row), fmt.Sprint("new", i)
		} else {
			e.ID = id
			data.Others[0].Entries = append(data.Others[0].Entries, e)
			e = pairs("sv", "ache of "+v.root()+" = värk i "+v.root())[0].Entries[0]
			e.ID, data.Others[1].Name = id, "other codes"
			data.Others[1].Entries = append(data.Others[1].Entries, e)
		}
		data.Concepts = append(data.Concepts, catalog.Entry{ID: id, Translations: []catalog.Translation{{Language: "da", Text: "sår på " + root}}})
	}
	data.From = "en"
	m, summary, err := terms.Train(t.Context(), data, terms.FastSettings, nil)
	if err != nil || fmt.Sprint(summary.Strangers) != "[other codes]" {
		t.Fatal(summary, err)
	}
	share(t, reloaded(t, m), terms.Best, unseen, 0.8)
	if c := m.Draft(catalog.Entry{ID: "new1", Text: "ache of xyzzy"}, terms.Request{})[0]; strings.Contains(c.Text, respelled.Replace(v.roots[1])) {
		t.Errorf("a term took the words of another concept with its id: %+v", c)
	}
}

func reloaded(t *testing.T, m *terms.Model) *terms.Model {
	path := filepath.Join(t.TempDir(), "model")
	if err := m.Save(path); err != nil {
		t.Fatal(err)
	}
	loaded, err := terms.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = loaded.Close() })
	return loaded
}

// The adjective agrees with a noun that is out of the language models' sight, and whose gender its ending does not show.
func TestTheNetworkLearnsAgreementAtADistance(t *testing.T) {
	v := invent(12)
	row := func() string {
		head, part, size := v.IntN(6), v.roots[6+v.IntN(6)], fmt.Sprint(10+v.IntN(80))
		return fmt.Sprintf("acute %s in the zone %s of %s = %s en la zona %s de %s agud%c", v.roots[head], size, part, native(v.roots[head]), size, native(part), "ao"[head%2])
	}
	settings, network := terms.FastSettings, nmt.DefaultSettings
	network.Shape = seq2seq.Shape{Architecture: seq2seq.Transformer, Tokens: 300, Width: 32, Heads: 2, Inner: 64, EncoderLayers: 1, DecoderLayers: 1}
	network.Rounds, network.Batch, network.Rate, settings.NMT = 6, 16, 0.01, &network
	trained := train(t, terms.Data{To: "es", Others: pairs("es", rowsOf(1300, row)...)}, settings)
	m, unseen := reloaded(t, trained), rowsOf(40, row)
	share(t, m, terms.NMT, unseen, 0.85)
	share(t, m, terms.Best, unseen, 0.9)
	for _, term := range []string{"acute " + v.roots[0], "-", "語 ß İ", strings.Repeat("long ", 300)} {
		e := catalog.Entry{Text: term}
		if got := m.Draft(e, terms.Request{Engine: terms.NMT}); len(got) == 0 || !reflect.DeepEqual(got, trained.Draft(e, terms.Request{Engine: terms.NMT})) {
			t.Errorf("%.20s: got %+v", term, got)
		}
	}
	if err := m.SetRules(terms.Rules{Glossary: []catalog.GlossaryTerm{{Source: "zone", Target: "región", Rule: catalog.Required}}}); err != nil {
		t.Fatal(err)
	}
	if c := m.Draft(pairs("es", unseen[0])[0].Entries[0], terms.Request{Engine: terms.NMT})[0]; !strings.Contains(c.Text, "región") {
		t.Errorf("the glossary does not hold: %+v", c)
	}
}
