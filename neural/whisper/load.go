package whisper

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"medtolk/neural"
	"medtolk/neural/safetensors"
	"medtolk/neural/seq2seq"
	"medtolk/neural/tokenizer"
)

// Load reads a folder with the publisher's config.json, tokenizer.json and model.safetensors, and turns the weights into int8.
func Load(folder string) (*Model, error) {
	m := &Model{}
	if err := cmp.Or(m.readShape(filepath.Join(folder, "config.json")), tokenizer.ReadFile(filepath.Join(folder, "tokenizer.json"), &m.Tokenizer)); err != nil {
		return nil, err
	}
	file, err := safetensors.Open(filepath.Join(folder, "model.safetensors"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source := func(p *neural.Parameter, _, _ float32) {
		if err == nil {
			p.Data, err = read(file, p)
		}
	}
	m.buildFront(source)
	m.network = *seq2seq.From(seq2seq.Shape{
		Architecture: seq2seq.Transformer, Tokens: m.Tokens, Width: m.Width, Heads: m.Heads, Inner: m.Inner,
		EncoderLayers: m.EncoderLayers, DecoderLayers: m.DecoderLayers, Positions: m.Positions,
	}, source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	m.front.Freeze()
	m.network.Freeze()
	return m, nil
}

func (m *Model) readShape(path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, &m.shape); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	const mostLayers, mostMels, leastPositions = 100, 256, 16
	switch {
	case m.Family != "whisper":
		return fmt.Errorf("%s: the model is of the type %q, and speech needs a whisper model", path, m.Family)
	case m.Activation != "gelu" || min(m.Width, m.Inner, m.Heads, m.EncoderLayers, m.DecoderLayers, m.Mels, m.Rows, int(m.End)) < 1 || m.Width%m.Heads != 0 ||
		max(m.EncoderLayers, m.DecoderLayers) > mostLayers || m.Mels > mostMels || m.Positions < leastPositions || int(m.End) >= m.Tokens:
		return fmt.Errorf("%s needs the activation gelu, and sizes that fit each other", path)
	}
	return nil
}

// published turns seq2seq's names into the publisher's.
var published = strings.NewReplacer(
	"encoder.conv", "encoder.conv", "encoder.embed_positions", "encoder.embed_positions",
	"tokens", "decoder.embed_tokens.weight", "positions", "decoder.embed_positions.weight", "coder.last", "coder.layer_norm", "coder.", "coder.layers.",
	"mix", "self_attn_layer_norm", "attend", "encoder_attn_layer_norm", "feed", "final_layer_norm", "expand", "fc1", "contract", "fc2",
	"self", "self_attn", "source", "encoder_attn", "query", "q_proj", "key", "k_proj", "value", "v_proj", "output", "out_proj",
)

// read leaves a matrix in the file's mapping, since it is frozen before that closes.
func read(file *safetensors.File, p *neural.Parameter) ([]float32, error) {
	if strings.HasSuffix(p.Name, "key.bias") { // it would change no softmax
		return make([]float32, p.Cols), nil
	}
	name := "model." + published.Replace(p.Name)
	data, shape, err := file.Tensor(name)
	switch {
	case err != nil:
		return nil, err
	case len(data) != p.Rows*p.Cols || len(shape) > 1 && shape[0] != p.Rows:
		return nil, fmt.Errorf("%s has the shape %v, which does not fit config.json", name, shape)
	case len(shape) == 3: // a convolution has each channel's window together, and Unfold each step's channels
		turned, channels := make([]float32, len(data)), shape[1]
		for i, value := range data {
			turned[i-i%p.Cols+i%shape[2]*channels+i%p.Cols/shape[2]] = value
		}
		return turned, nil
	case p.Rows == 1:
		return slices.Clone(data), nil
	}
	return data, nil
}
