package bert

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"medtolk/internal/needs"
	"medtolk/neural/kernel"
)

func TestVectorsAgreeWithThePublishers(t *testing.T) {
	var cases map[string]map[string][]float32
	content, err := os.ReadFile("testdata/vectors.json")
	if err != nil || json.Unmarshal(content, &cases) != nil {
		t.Fatal(err)
	}
	for name, want := range cases {
		m, err := Load(needs.Model(t, name), Options{})
		if err != nil {
			t.Fatal(err)
		}
		texts := append(slices.Sorted(maps.Keys(want)), "", strings.Repeat("long ", 1000))
		got := slices.Collect(slices.Chunk(m.Vectors(texts), m.Width))
		for i, text := range texts[:len(want)] {
			if cosine := kernel.Dot(got[i], want[text]); !(cosine >= 0.99) || !slices.Equal(got[i], m.Vectors(texts[i:i+1])) {
				t.Errorf("%s, %q: cosine %g, or another vector alone than in a batch", name, text, cosine)
			}
		}
	}
}

func TestAModelThatDoesNotFitIsRefused(t *testing.T) {
	folder := needs.Model(t, "all-MiniLM-L6-v2")
	config, _ := os.ReadFile(filepath.Join(folder, "config.json"))
	for change, want := range map[[2]string]string{
		{`"bert"`, `"mpnet"`}: `of the type "mpnet"`, {`"gelu"`, `"relu"`}: "needs the activation gelu", {"1536", "1024"}: "does not fit config.json",
		{`"num_hidden_layers": 6`, `"num_hidden_layers": 7`}: "encoder.layer.6",
	} {
		changed := t.TempDir()
		for _, name := range []string{"tokenizer.json", "model.safetensors"} {
			if err := os.Symlink(filepath.Join(folder, name), filepath.Join(changed, name)); err != nil {
				t.Skip("needs symbolic links")
			}
		}
		_ = os.WriteFile(filepath.Join(changed, "config.json"), []byte(strings.Replace(string(config), change[0], change[1], 1)), 0o600)
		if _, err := Load(changed, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", change, err)
		}
	}
}
