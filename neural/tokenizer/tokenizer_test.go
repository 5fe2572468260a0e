package tokenizer

import (
	"encoding/binary"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/internal/needs"
	_ "medtolk/internal/seeded"
	"medtolk/modelfile"
)

const stored = "testdata/tokenizers.json"

var oraclePath = flag.String("oracle", stored, "what bench/oracles/tokenizer_cases.py has printed")

type oracle struct {
	Name      string
	Tokenizer json.RawMessage // absent for a pretrained model
	Cases     []struct {
		Text    string
		IDs     []int32
		Decoded *string
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oracles(t testing.TB, path string) (all []oracle) {
	content, err := os.ReadFile(path)
	must(t, err)
	must(t, json.Unmarshal(content, &all))
	return all
}

func tiny(t testing.TB, name string) oracle {
	all := oracles(t, stored)
	return all[slices.IndexFunc(all, func(o oracle) bool { return o.Name == name })]
}

// mapped returns the oracle's tokenizer by way of a model file.
func (o oracle) mapped(t testing.TB) *Tokenizer {
	if o.Tokenizer == nil {
		var err error
		o.Tokenizer, err = os.ReadFile(filepath.Join(needs.Model(t, o.Name), "tokenizer.json"))
		must(t, err)
	}
	read, err := Read(o.Tokenizer)
	must(t, err)
	path, format, mapped := filepath.Join(t.TempDir(), "model"), modelfile.Format{Kind: "test"}, &Tokenizer{}
	must(t, format.Save(path, read.Bind))
	release, err := format.Load(path, mapped.Bind)
	must(t, err)
	t.Cleanup(func() { must(t, release()) })
	return mapped
}

func TestTheIDsAreTheLibrarys(t *testing.T) {
	for _, o := range oracles(t, *oraclePath) {
		t.Run(o.Name, func(t *testing.T) {
			tokenizer := o.mapped(t)
			for _, c := range o.Cases {
				if got := tokenizer.Encode(c.Text); !slices.Equal(got, c.IDs) {
					t.Errorf("%+q: got %v, want %v", c.Text, got, c.IDs)
				}
				if got := tokenizer.Decode(c.IDs); c.Decoded != nil && got != *c.Decoded {
					t.Errorf("%v: got %+q, want %+q", c.IDs, got, *c.Decoded)
				}
			}
		})
	}
}

func TestPieces(t *testing.T) {
	for name, want := range map[string]string{"uncased": "<unk>|Ca||<s> ab abc </s>", "unigram": "<unk>|Ca||ab abc", "bpe": "|Ca||<s>ab abc</s>"} {
		k := tiny(t, name).mapped(t)
		got := []string{k.Piece(k.Unknown()), k.Piece(int32(k.Len() - 1)), k.Piece(int32(k.Len())), k.Decode(k.Encode("ab abc"))}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for _, c := range []struct{ name, old, new, want string }{
		{"cased", `"model"`, `"other"`, "no vocabulary"},
		{"cased", `"WordPiece"`, `"WordLevel"`, `model "WordLevel" is not supported`},
		{"cased", `"BertNormalizer"`, `"NFKC"`, `normalizer "NFKC" is not supported`},
		{"cased", `"BertPreTokenizer"`, `"Metaspace"`, "not supported with WordPiece"},
		{"cased", `"BertProcessing"`, `"TemplateProcessing"`, "must hold the text once"},
		{"cased", `["<s>", 1]`, `["<s>", 99]`, "99 is no piece"},
		{"cased", `"b": 4`, `"b": 4000000`, "a gap or a repeat"},
		{"cased", `"id": 16`, `"id": -1`, "-1 is not its id"},
		{"cased", `"unk_token": "<unk>"`, `"unk_token": "?"`, "unk_token"},
		{"unigram", `"unk_id": 0`, `"unk_id": 99`, "unk_id is no piece"},
		{"unigram", `"unk_id": 0`, `"byte_fallback": true`, "byte_fallback"},
		{"unigram", `"always"`, `"first"`, "always or never"},
		{"unigram", `"AAgA`, `"AAgB`, "normaliser is damaged"},
		{"unigram", `"xy"`, `"` + strings.Repeat("x", 2000) + `"`, "1024 bytes a piece"},
		{"bpe", `"a b"`, `"b a"`, "the vocabulary lacks"},
		{"bpe", `"type": "BPE"`, `"dropout": 0.1`, "dropout"},
	} {
		if _, err := Read([]byte(strings.Replace(string(tiny(t, c.name).Tokenizer), c.old, c.new, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30s: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestAnyBytesGivePieces(t *testing.T) {
	for _, name := range []string{"uncased", "unigram", "bpe-prefix"} {
		tokenizer := tiny(t, name).mapped(t)
		tokenizer.Encode(strings.Repeat("a", 200_000)) // one word must not take quadratic time
		rapid.Check(t, func(t *rapid.T) {
			s := rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
			if ids := tokenizer.Encode(s); slices.ContainsFunc(ids, func(id int32) bool { return tokenizer.Piece(id) == "" }) {
				t.Fatalf("got %v", ids)
			}
		})
	}
}

func TestADamagedCharMapStaysInBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		units := rapid.SliceOfN(rapid.Uint32Range(0, 1<<13), 1, 9).Draw(t, "units")
		blob := binary.LittleEndian.AppendUint32(nil, uint32(4*len(units)))
		for _, unit := range units {
			blob = binary.LittleEndian.AppendUint32(blob, unit&^0xfc)
		}
		m, err := readCharMap(append(blob, "é"...))
		if err != nil {
			t.Fatal(err)
		}
		m.apply("\x01\x02\x03a")
	})
}

func BenchmarkEncode(b *testing.B) {
	for _, name := range []string{"all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2"} {
		b.Run(name, func(b *testing.B) {
			tokenizer := oracle{Name: name}.mapped(b)
			for b.Loop() {
				tokenizer.Encode("Avez-vous mal à la tête depuis hier ?")
			}
		})
	}
}

func FuzzATokenizerGivesItsOwnPieces(f *testing.F) {
	for _, o := range oracles(f, stored) {
		if o.Tokenizer != nil {
			f.Add([]byte(o.Tokenizer), "Ab xy <s> é語\xff")
		}
	}
	f.Fuzz(func(t *testing.T, description []byte, s string) {
		tokenizer, err := Read(description)
		if err != nil {
			return
		}
		ids := tokenizer.Encode(s)
		if slices.ContainsFunc(ids, func(id int32) bool { return id < 0 || int(id) >= tokenizer.Len() }) {
			t.Errorf("got %v of %d pieces", ids, tokenizer.Len())
		}
		tokenizer.Decode(ids)
	})
}
