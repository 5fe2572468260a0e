package top

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

func TestInsertAgreesWithAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items, most := rapid.SliceOf(rapid.IntRange(0, 99)).Draw(t, "items"), rapid.IntRange(0, 5).Draw(t, "most")
		var got []int
		for _, item := range items {
			got = Insert(got, item, most, func(item int) float32 { return float32(item / 10) })
		}
		if slices.SortStableFunc(items, func(a, b int) int { return b/10 - a/10 }); !slices.Equal(got, items[:min(most, len(items))]) {
			t.Fatal(got)
		}
	})
}
