package table

import (
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
)

func TestDrafts(t *testing.T) {
	terms := []catalog.Entry{{ID: "1", Text: "Hip"}, {ID: "2", Text: "Baker's cyst"}, {ID: "2", Text: "Knee cyst"}}
	read := func(f format.File) ([][]string, error) { return ReadDrafts(f, "en", "sv", terms) }
	joined := func(drafts []string) string { return "[" + strings.Join(drafts, "|") + "]" }
	expectPrinted(t, "t.txt", read, joined, map[string]string{
		"Höft\tHöftled\r\n\r\nCysta, knä\r\n\r\n":           "[Höft|Höftled] / [] / [Cysta, knä]",
		"id\tsv\n9\tTå\n1\tHöft\n1\tHöftled\n1\tHöft":       "[Höft|Höftled] / [] / []",
		"sv,en\nCysta,Baker’s cyst":                         "[] / [Cysta] / []",
		"id,en,sv\n2,Knee cyst,Cysta\n9,Hip,Lår\n,Hip,Höft": "[Höft] / [] / [Cysta]",
		"id,en,sv\n77,Hip,Höft":                             "[Höft] / [] / []",
		"Höft\nCysta\n":                                     "t.txt: 2 lines for 3 terms",
		"a\nb\n" + strings.Repeat("c", MaxCellSize+1):       "t.txt:3: a cell is over the limit",
		"id,en,sv\n1,Left hip,Vänster höft":                 `t.txt:2: the draft was made for "Left hip", but the term 1 reads "Hip"`,
		"id,sv\n2,Cysta":                                    `t.txt:2: both "Baker's cyst" and "Knee cyst" have the id 2`,
		"id,sv\n9,Tå":                                       "t.txt: no row has the id or the source text",
		"id,sv\n9.0004E+17,Tå":                              "t.txt:2: the id 9.0004E+17 was rounded",
		"id,en,de\n1,Hip,Hüfte\n2,Knee cyst,Zyste":          `t.txt:1: no column for the language "sv"`,
	})
	expectPrinted(t, "t.csv", read, joined, map[string]string{"sv\na\nb\nc": `t.csv:1: no column for "id" or the language "en"`})
}
