package memory

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyTheSameTextIsAHundredPercent(t *testing.T) {
	long := strings.Repeat("very ", 60) + "long"
	m := New([]Pair{{Source: "Gangrene", Target: "Kallbrand"}, {Source: "Gangrene", Target: "Gangrän", Approved: true}, {Source: long, Target: "Lång"}})
	for term, want := range map[string]string{
		"Gangrene": "100 Gangrän, 100 Kallbrand, 100%", "gangrene": "99 Gangrän, 99 Kallbrand, 95–99%", long + "!": "99 Lång, 95–99%",
		"Gangrenous": "30–74%", "Gangren": "87 Gangrän, 87 Kallbrand, 85–94%", "Gangre": "75 Gangrän, 75 Kallbrand, 75–84%", "Hip": "no match",
	} {
		got := ""
		for _, match := range m.Lookup(term, DefaultThreshold, 3) {
			got += fmt.Sprintf("%d %s, ", match.Percent, match.Target)
		}
		if got += Bands[m.BandOf(term)].Name; got != want {
			t.Errorf("%.20s: got %s, want %s", term, got, want)
		}
	}
}

func TestNumbersAreCarriedOverOnlyWhereItIsClearHow(t *testing.T) {
	for _, c := range [][4]string{ // the term, the stored source and target, and the result
		{"Stage 4", "Stage 3", "Stadium 3", "Stadium 4"},
		{"2 of 1", "1 of 2", "av 2, 1", "av 1, 2"},
		{"7.5mg dose", "2.5mg dose", "dos 2,5 mg", "dos 7,5 mg"},
		{"Vitamin B6", "Vitamin B12", "Vitamin B12", "Vitamin B6"},
		{"Type 1, grade 1", "Type 1, grade 12", "Typ 1, grad 12", "Typ 1, grad 1"},
		{"2nd toe", "1st toe", "1er orteil", "1er orteil"},
		{"Type 2", "Type 1", "Typ I", "Typ I"},
		{"Type 2, grade 3", "Type 1, grade 1", "Typ 1, grad 1", "Typ 1, grad 1"},
		{"Type 2", "Type 1", "Typ 1 (grupp 1)", "Typ 1 (grupp 1)"},
	} {
		if got := carryNumbers(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q: got %s", c, got)
		}
	}
}
