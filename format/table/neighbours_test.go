package table

import (
	"fmt"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
)

func TestNeighbours(t *testing.T) {
	read := func(f format.File) ([]catalog.Entry, error) { return ReadNeighbours(f, "en", "sv") }
	expectPrinted(t, "t.tsv", read, func(e catalog.Entry) string {
		printed := e.ID + e.Text
		for _, t := range e.Translations {
			printed += fmt.Sprintf(" %s=%s", t.Language, t.Text)
		}
		return printed
	}, map[string]string{
		"id\tnb\ten-GB\tSwedish\tDanish\tref\n1\tHofte\tHip\tHöft\tHofte\tx\n2\t\tToe\tTå\n3\t\t\t\tKnæ": "1 da=Hofte nb=Hofte / 3 da=Knæ",
		"id\tda\tja\tstatus\n1\tKnæ\n1\tKnæ\t膝\tfinal\n1\tLed\t\tdraft":                                  "1 da=Knæ ja=膝",
		"id\tda\n1\tKnæ\n1\tLed":        `t.tsv:3: the id 1 has both "Knæ" and "Led" in da`,
		"id\tda\tdansk\n1\tKnæ\tLed":    `t.tsv:1: both "da" and "dansk" could be`,
		"id\ten\tsv\n1\tKnee\tKnä":      "t.tsv:1: no column for a language other than en and sv",
		"id\tda\tstatus\n1\tKnæ\tdraft": "t.tsv: the terms in other languages are all empty or marked as drafts",
		"id\tda\n9,0004E+17\tKnæ":       "t.tsv:2: the id 9,0004E+17 was rounded",
	})
}
