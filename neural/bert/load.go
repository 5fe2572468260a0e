package bert

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"medtolk/neural"
	"medtolk/neural/safetensors"
	"medtolk/neural/tokenizer"
)

// Options say how much of a pretrained model to keep, and to leave free to learn.
type Options struct {
	// Keep, if set, picks the tokens that get a vector; the others count as unknown. A multilingual model is mostly vocabulary.
	Keep          func(piece string) bool
	LearnedLayers int // the last so many
}

// Load reads a folder with the publisher's config.json, tokenizer.json and model.safetensors.
func Load(folder string, options Options) (*Model, error) {
	m := &Model{}
	if err := cmp.Or(m.readShape(folder), tokenizer.ReadFile(filepath.Join(folder, "tokenizer.json"), &m.tokenizer)); err != nil {
		return nil, err
	}
	file, err := safetensors.Open(filepath.Join(folder, "model.safetensors"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	kept, prefix := m.keepTokens(options.Keep), ""
	for _, p := range []string{"bert.", "roberta."} { // a model that was saved with a head
		if file.Has(p + wordsName) {
			prefix = p
		}
	}
	m.fixedLayers = max(0, m.Layers-options.LearnedLayers)
	m.build(func(p *neural.Parameter, _, _ float32) {
		if err == nil {
			p.Data, err = read(file, prefix, p, kept)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if m.fixedLayers == m.Layers {
		m.Fix()
	}
	return m, nil
}

func read(file *safetensors.File, prefix string, p *neural.Parameter, kept []int32) ([]float32, error) {
	data, shape, err := file.Tensor(prefix + p.Name)
	switch {
	case err != nil:
		return nil, err
	case p.Name == wordsName && len(shape) == 2 && shape[1] == p.Cols && shape[0] > int(kept[len(kept)-1]):
		rows := make([]float32, 0, p.Rows*p.Cols)
		for _, token := range kept {
			rows = append(rows, data[int(token)*p.Cols:][:p.Cols]...)
		}
		return rows, nil
	case p.Name == wordsName || len(data) != p.Rows*p.Cols || shape[len(shape)-1] != p.Cols:
		return nil, fmt.Errorf("%s has the shape %v, which does not fit config.json and tokenizer.json", p.Name, shape)
	}
	return slices.Clone(data), nil
}

func (m *Model) readShape(folder string) error {
	for _, name := range []string{"config.json", "1_Pooling/config.json"} {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if name != "config.json" && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err = cmp.Or(err, json.Unmarshal(content, &m.shape)); err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(folder, name), err)
		}
	}
	switch m.Family {
	case "bert":
	case "roberta", "xlm-roberta", "camembert":
		m.FirstPosition = m.Padding + 1
	default:
		return fmt.Errorf("%s is of the type %q; medtolk reads bert, roberta, xlm-roberta and camembert", folder, m.Family)
	}
	const mostLayers = 100
	if m.Activation != "gelu" || cmp.Or(m.Placing, "absolute") != "absolute" || min(m.Width, m.Inner, m.Layers, m.Heads, m.Types) < 1 ||
		m.Layers > mostLayers || m.Width%m.Heads != 0 || m.FirstPosition < 0 || m.Positions < m.FirstPosition+2 {
		return fmt.Errorf("%s: config.json needs the activation gelu, absolute positions, and sizes that fit each other", folder)
	}
	return nil
}

// keepTokens numbers the tokens that stay, and returns them. The special ones always do.
func (m *Model) keepTokens(keep func(piece string) bool) (kept []int32) {
	unknown := m.tokenizer.Unknown()
	special := append(m.tokenizer.Encode(""), unknown)
	m.rows = slices.Repeat([]int32{-1}, m.tokenizer.Len())
	for token := range int32(len(m.rows)) {
		if keep == nil || unknown < 0 || slices.Contains(special, token) || keep(m.tokenizer.Piece(token)) {
			m.rows[token], kept = int32(len(kept)), append(kept, token)
		}
	}
	for token, row := range m.rows {
		if row < 0 {
			m.rows[token] = m.rows[unknown]
		}
	}
	m.Words = len(kept)
	return kept
}
