package tbx

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

// show prints a line an entry, then the warnings.
func show(file format.File, to catalog.Language) (lines []string) {
	content, err := Read(format.File{Name: "f", Data: file.Data}, format.Languages{From: "en", To: to})
	if err != nil {
		return []string{err.Error()}
	}
	for _, e := range content.Entries {
		var terms []string
		for _, t := range e.Translations {
			terms = append(terms, strings.Join(strings.Fields(fmt.Sprint(t.Text, " ", t.Role, " ", t.Status)), " "))
		}
		lines = append(lines, fmt.Sprintf("%s %s %q %q %s/%.20s", e.ID, e.Text, e.Synonyms, terms, e.Group, e.Definition))
	}
	return append(lines, content.Warnings...)
}

var termbase = format.File{Name: "f", Data: []byte(`<martif><text><body>
<termEntry id="mi"><descrip type="subjectField">heart</descrip>
 <langSet xml:lang="de-DE">
  <tig><term>Herzschlag</term><termNote type="normativeAuthorization">deprecatedTerm</termNote></tig>
  <tig><term>Herzinfarkt</term><termNote type="administrativeStatus">admittedTerm-admn-sts</termNote></tig>
  <ntig><termGrp><term>Myokard<hi>infarkt</hi></term><termNote type="processStatus">finalized</termNote></termGrp></ntig>
  <tig><term>MI</term><termNote type="processStatus">unprocessed</termNote></tig>
 </langSet>
 <langSet xml:lang="en"><descripGrp><descrip type="definition">Dead muscle</descrip></descripGrp>
  <tig><term>coronary</term><descrip type="Status">Not recommended</descrip></tig><tig><term>heart attack</term></tig>
 </langSet>
</termEntry>
<termEntry id="sv"><langSet xml:lang="sv"><tig><term>feber</term></tig></langSet></termEntry>
</body></text></martif>`)}

func TestRead(t *testing.T) {
	want := `mi heart attack [] ["Myokardinfarkt approved" "MI synonym draft" "Herzinfarkt synonym"] heart/Dead muscle
f:4: left out deprecated and superseded terms (2 in all)
f:13: left out units with no text in en (1 in all)`
	if got := strings.Join(show(termbase, "de"), "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestGlossary(t *testing.T) {
	crowded := func(tag string) string {
		return "<langSec xml:lang='" + tag + "'>" + strings.Repeat("<termSec><term>a</term></termSec>", 101) + "</langSec>"
	}
	for _, c := range []struct {
		data string
		to   catalog.Language
		want string
	}{
		{string(termbase.Data), "de", "[{heart attack Myokardinfarkt required f:2} {heart attack Herzinfarkt required f:2} {heart attack Herzschlag forbidden f:2} " +
			"{coronary Myokardinfarkt required f:2} {coronary Herzinfarkt required f:2} {coronary Herzschlag forbidden f:2}] <nil>"},
		{string(termbase.Data), "sv", "[] f: no concept has terms in both en and sv, other than drafts"},
		{"<tbx><conceptEntry>" + crowded("en") + crowded("de") + "</conceptEntry></tbx>", "de", "[] f:1: the concept gives over 10000 pairs of terms"},
		{"<tmx/>", "de", "[] f:1: the root element is <tmx>, not <tbx> or <martif>"},
	} {
		if got := fmt.Sprint(ReadGlossary(format.File{Name: "f", Data: []byte(c.data)}, "en", c.to)); got != c.want {
			t.Errorf(" got %s\nwant %s", got, c.want)
		}
	}
}

func TestSamples(t *testing.T) {
	astronomy := []string{
		`c1 open cluster [] ["cúmulo abierto"] General/A group of stars for`,
		`c15 binary star [] ["estrella doble" "estrella binaria synonym"]`,
		`c37 PP chain ["proton-proton chain reaction" "proton-proton reaction"] ["cadena protón-protón"]`,
		`["ciclo del carbono-nitrógeno" "ciclo CNO synonym"]`,
		"left out deprecated and superseded terms (4 in all)",
		"left out units with no text in en (6 in all)",
	}
	for _, c := range []struct {
		path  string
		to    catalog.Language
		lines int
		holds []string
	}{
		{"ltac-DCA/Example_Astronomy_DCA_VALID.tbx", "es", 41, astronomy},
		{"ltac-DCT/Example_Astronomy_DCT_VALID.tbx", "es", 41, astronomy},
		{"omegat/sampleTBXfile.tbx", "", 1, []string{`eid-Oracle-67 alpha smoothing factor [] ["hu translation"] manufacturing/A value between 0 an`}},
	} {
		file, err := format.Open(needs.Data(t, "formats/tbx/"+c.path), "")
		lines := show(file, c.to)
		if got := strings.Join(lines, "\n"); err != nil || len(lines) != c.lines || slices.ContainsFunc(c.holds, func(want string) bool { return !strings.Contains(got, want) }) {
			t.Errorf("%s: %v\n%s", c.path, err, got)
		}
	}
}
