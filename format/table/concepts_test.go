package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

// expectPrinted reads each input, and compares the items, or the opening of the error.
func expectPrinted[T any](t *testing.T, name string, read func(format.File) ([]T, error), printed func(T) string, cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		items, err := read(file(name, input))
		var got []string
		for _, item := range items {
			got = append(got, printed(item))
		}
		if err == nil && strings.Join(got, " / ") != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.200q\n got %q, %v\nwant %s", input, got, err, want)
		}
	}
}

func TestConcepts(t *testing.T) {
	expectPrinted(t, "t.tsv", ReadConcepts, func(e catalog.Entry) string {
		return fmt.Sprintf("%s %s <%s> %v %v", e.ID, e.Text, e.Tag, e.Parents, e.Synonyms)
	}, map[string]string{
		"id\tFSN\tparents\tsynonyms\n1\tCut (open) (finding)\t7 | 8|\tGash|Slit\n2\tToe\n1\t\t8|9\tGash": "1 Cut (open) <finding> [7 8 9] [Gash Slit] / 2 Toe <> [] []",
		"id;fsn;semantic_tag\n1;Cut (open);finding\n2;Toe (cell);(Cell)":                                 "1 Cut (open) <finding> [] [] / 2 Toe <cell> [] []",
		"id,fsn\n1,喘息（疾患）\n2,Poly(A)":                                                                    "1 喘息 <疾患> [] [] / 2 Poly(A) <> [] []",
		"id\tfsn\n1\tToe\n1\tHip":                                                                        `t.tsv:3: the id 1 is named both "Toe" and "Hip"`,
		"id\ttag\n1\tcell\n1\tevent":                                                                     `t.tsv:3: the id 1 has both the tags`,
		"id\tparent\n1\t7|9.0004E+17":                                                                    "t.tsv:2: the id 9.0004E+17 was rounded",
		"id\tparent\n1\t195967001.0":                                                                     "t.tsv:2: the id 195967001.0 was taken for a number",
		"id\tparent\n9.0004E+17\t7":                                                                      "t.tsv:2: the id 9.0004E+17 was rounded",
		"id\tparent\n1\t7, 8":                                                                            `t.tsv:2: the parent "7, 8" is not one id`,
		"id\tparent\n\t7":                                                                                "t.tsv:2: the row has no id",
		"id\ten\n1\tToe":                                                                                 `t.tsv:1: no column for "fsn", "parents"`,
		workbookOfRoundedParent(t):                                                                       "t.tsv:2: the id 900000000000447000 was rounded",
	})
}

func workbookOfRoundedParent(t *testing.T) string {
	return string(workbook(t, [][]any{{"id", "parent"}, {"1", 900000000000447000}}).Data)
}

func TestARowAParentIsAsGoodAsAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lists := rapid.SliceOfN(rapid.SliceOfNDistinct(rapid.StringMatching(`HP:\d{1,3}`), 1, 4, rapid.ID), 1, 5).Draw(t, "parents")
		for _, between := range []string{"|", "\nID\t"} {
			content := "id\tparents\n"
			for id, parents := range lists {
				content += strings.ReplaceAll("ID\t"+strings.Join(parents, between)+"\n", "ID", fmt.Sprint(id))
			}
			got, err := ReadConcepts(file("t.tsv", content))
			if err != nil || !slices.EqualFunc(got, lists, func(e catalog.Entry, want []string) bool { return slices.Equal(e.Parents, want) }) {
				t.Fatalf("%q: got %v, %v", content, got, err)
			}
		}
	})
}

func TestRealConcepts(t *testing.T) {
	f, err := format.Open(needs.Data(t, "terms/snomed-es/concepts.tsv"), "")
	if err != nil {
		t.Fatal(err)
	}
	concepts, err := ReadConcepts(f)
	lines := strings.Split(strings.TrimSpace(string(f.Data)), "\n")[1:]
	if err != nil || len(concepts) != len(lines) {
		t.Fatalf("%d concepts of %d: %v", len(concepts), len(lines), err)
	}
	for i, e := range concepts {
		if fsn := strings.Split(lines[i], "\t")[1]; strings.HasSuffix(fsn, ")") && (e.Tag == "" || !strings.HasSuffix(fsn, "("+e.Tag+")")) {
			t.Errorf("%q has the tag %q", fsn, e.Tag)
		}
	}
}
