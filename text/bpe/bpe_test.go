package bpe

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
	"medtolk/modelfile"
)

func cut(m *Model, word string) string {
	var pieces []string
	for _, id := range m.Append(nil, word) {
		pieces = append(pieces, strings.Replace(m.pieces.At(uint32(id)), opening, "_", 1))
	}
	return strings.Join(pieces, " ")
}

func TestAMappedModelCutsWords(t *testing.T) {
	path, format := filepath.Join(t.TempDir(), "model"), modelfile.Format{Kind: "bpe"}
	if err := format.Save(path, Learn(map[string]int{"low": 5, "lower": 1, "newest": 6, "widest": 3}, 100).Bind); err != nil {
		t.Fatal(err)
	}
	var m Model
	release, err := format.Load(path, m.Bind)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = release() }()
	for word, want := range map[string]string{"low": "_low", "lowest": "_low est", "lower": "_low e r", "zest": "_ \uFFFD est"} {
		if got := cut(&m, word); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
	ids := append(m.Append(m.Append([]int32{Start}, "low"), "zest"), End)
	if got := m.Words(ids); !slices.Equal(got, []string{"low", "\uFFFDest"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheRarestCharactersGiveWay(t *testing.T) {
	if m := Learn(map[string]int{"aab": 2, "c": 1}, 6); m.Len() != 6 || cut(m, "cab") != "_ \uFFFD a b" {
		t.Errorf("got %d pieces and %q", m.Len(), cut(m, "cab"))
	}
}

func TestWordsInvertsAppend(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.MapOf(rapid.StringOfN(rapid.RuneFrom([]rune("aab ÿ骨")), 1, 300, -1), rapid.IntRange(1, 9)).Draw(t, "counts")
		size := rapid.IntRange(9, 80).Draw(t, "size")
		m, words := Learn(counts, size), slices.Sorted(maps.Keys(counts))
		var ids []int32
		for i, word := range words {
			words[i] = strings.Repeat(word, 1+i*i) // new words, and some longer than a run
			ids = m.Append(ids, words[i])
		}
		if got := m.Words(ids); !slices.Equal(got, words) || m.Len() > size {
			t.Fatalf("got %q from %d pieces", got, m.Len())
		}
		if !reflect.DeepEqual(m, Learn(counts, size)) {
			t.Fatal("a second run learned another model")
		}
	})
}

func TestEachMergeIsOfTheMostFrequentPair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.MapOf(rapid.StringMatching(`[ab]{1,9}`), rapid.IntRange(1, 9)).Draw(t, "counts")
		size := rapid.IntRange(6, 20).Draw(t, "size")
		before, after := Learn(counts, size), Learn(counts, size+1)
		pairs, most, chosen := map[[2]int32]int{}, 1, 1
		for word, count := range counts {
			for ids := before.Append(nil, word); len(ids) > 1; ids = ids[1:] {
				pairs[[2]int32(ids)] += count
			}
		}
		for parts, count := range pairs {
			if most = max(most, count); after.piece(uint32(parts[0]), uint32(parts[1])) != Unknown {
				chosen = count
			}
		}
		if chosen != most {
			t.Fatalf("merged a pair of count %d, not %d", chosen, most)
		}
	})
}

func BenchmarkLearn(b *testing.B) {
	random, counts := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for rank := 1; rank <= 100_000; rank++ {
		word := make([]byte, 3+random.IntN(12))
		for i := range word {
			word[i] = 'a' + byte(random.IntN(1+random.IntN(26)))
		}
		counts[string(word)] += 1 + 100_000/rank
	}
	for b.Loop() {
		Learn(counts, 8000)
	}
}
