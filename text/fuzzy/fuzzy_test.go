package fuzzy

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func tableSimilarity(a, b string) float64 {
	x, y := []rune(a), []rune(b)
	row := make([]int, len(y)+1)
	for j := range row {
		row[j] = j
	}
	for i := range x {
		diagonal := row[0]
		row[0]++
		for j := range y {
			if x[i] != y[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return similarity(row[len(y)], max(len(x), len(y)))
}

func words(most int) *rapid.Generator[string] {
	return rapid.StringOfN(rapid.RuneFrom([]rune("abcö 語")), 0, most, -1)
}

func TestSimilarityEqualsTheEditTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := strings.Repeat(words(40).Draw(t, "a"), rapid.IntRange(1, 12).Draw(t, "times"))
		b := words(9).Draw(t, "head") + a[strings.Index(a, " ")+1:] + words(90).Draw(t, "tail")
		if got, want := Similarity(a, b), tableSimilarity(a, b); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSearchEqualsAFullScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stem := strings.Repeat("fracture of ", rapid.SampledFrom([]int{0, 0, 0, 1, 25}).Draw(t, "stem"))
		all := rapid.SliceOfN(words(14), 0, 200).Draw(t, "strings")
		for i := range all {
			all[i] = stem + all[i]
		}
		query := stem + words(14).Draw(t, "query")
		threshold := float64(rapid.IntRange(1, 20).Draw(t, "threshold")) / 20
		limit := rapid.IntRange(1, 6).Draw(t, "limit")
		var want []Hit
		for id, s := range all {
			if found := tableSimilarity(query, s); found >= threshold {
				want = append(want, Hit{uint32(id), found})
			}
		}
		slices.SortStableFunc(want, func(a, b Hit) int { return cmp.Compare(b.Similarity, a.Similarity) })
		if New(all).Has(query, threshold) != (len(want) > 0) {
			t.Fatalf("Has disagrees with %v", want)
		}
		if got := New(all).Search(query, threshold, limit); !slices.Equal(got, want[:min(limit, len(want))]) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
