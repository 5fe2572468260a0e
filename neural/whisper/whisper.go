// Package whisper is OpenAI's speech recogniser: a seq2seq Transformer whose source is a spectrogram, after two convolutions.
//
// It was trained on windows of 30 seconds, filled up with silence, and goes astray on a shorter one. But rows of silence differ
// only in their position. So a Window keeps one of every so many, and attention counts each as that many.
package whisper

import (
	"iter"
	"math"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/neural/tokenizer"
)

// A shape is the publisher's config.json, as far as it matters.
type shape struct {
	Family        string  `json:"model_type"`
	Activation    string  `json:"activation_function"`
	Width         int     `json:"d_model"`
	Inner         int     `json:"encoder_ffn_dim"`
	Heads         int     `json:"encoder_attention_heads"`
	EncoderLayers int     `json:"encoder_layers"`
	DecoderLayers int     `json:"decoder_layers"`
	Mels          int     `json:"num_mel_bins"`
	Rows          int     `json:"max_source_positions"`
	Positions     int     `json:"max_target_positions"`
	Tokens        int     `json:"vocab_size"`
	End           int32   `json:"eos_token_id"`    // the tokens after it are no text
	Suppressed    []int32 `json:"suppress_tokens"` // brackets, notes and other signs of what is not speech
}

// A Model is a recogniser with its tokenizer. Several goroutines may use it, each with a Graph of its own.
type Model struct {
	shape
	Tokenizer tokenizer.Tokenizer
	network   seq2seq.Model

	front        *neural.Parameters
	convolutions [2]neural.Linear
	positions    *neural.Parameter
	filters      []filter
}

const (
	convolutionWindow = 3
	rowStep           = 2 * frameStep // samples
)

func (m *Model) buildFront(source neural.Source) {
	m.front, m.filters = neural.NewParameters(source), melFilters(m.Mels)
	m.convolutions = [2]neural.Linear{
		m.front.Linear("encoder.conv1", convolutionWindow*m.Mels, m.Width), m.front.Linear("encoder.conv2", convolutionWindow*m.Width, m.Width),
	}
	m.positions = m.front.Embedding("encoder.embed_positions.weight", m.Rows, m.Width)
}

// MaxSamples is the longest clip.
func (m *Model) MaxSamples() int { return m.Rows * rowStep }

// A Window says how much of the silence after a clip is computed, in rows of 20 ms.
type Window struct {
	Margin int // right after the clip, all
	Every  int // of the rest, one in so many
}

// The windows: the one that the network was trained on, and one that reads nearly the same in a fifth of the rows.
var (
	Full   = Window{Every: 1}
	Sparse = Window{Margin: 20, Every: 12}
)

// reach is how many rows after the last sample the spectrogram and the convolutions are of silence alone.
const reach = 4

func soundingRows(samples, all int) int { return min(all, samples/rowStep+reach) }

// layout yields the first position of each computed row, and how many rows it stands for.
func (w Window) layout(sounding, all int) iter.Seq2[int, int] {
	return func(yield func(at, count int) bool) {
		for at, count := 0, 1; at < all; at += count {
			if at >= sounding+w.Margin {
				count = min(w.Every, all-at)
			}
			if !yield(at, count) {
				return
			}
		}
	}
}

// Rows is how many the encoder of a published model computes for so many samples.
func (w Window) Rows(samples int) (rows int) {
	const all = 30 * Rate / rowStep
	for range w.layout(soundingRows(samples, all), all) {
		rows++
	}
	return rows
}

// Read encodes a clip of at most MaxSamples. The reading's Prompt is left to the caller.
func (m *Model) Read(g *neural.Graph, samples []float32, w Window) seq2seq.Reading {
	sounding := soundingRows(len(samples), m.Rows)
	x := spectrogram(g, samples, 2*min(m.Rows, sounding+1), m.filters)
	for i, l := range m.convolutions {
		x = g.LinearGELU(l, g.Unfold(x, convolutionWindow, 1+i))
	}
	var rows, positions []int32
	var bias []float32
	for at, count := range w.layout(sounding, m.Rows) {
		rows, positions = append(rows, int32(min(at, sounding-1))), append(positions, int32(at+count/2))
		bias = append(bias, float32(math.Log(float64(count))))
	}
	reading := m.network.ReadRows(g, g.Add(g.Pick(x, rows), g.Embed(m.positions, positions), 0), bias)
	reading.End = m.End
	return reading
}

// Special returns the token of a name such as "transcribe" or "fr", or -1.
func (m *Model) Special(name string) int32 {
	if ids := m.Tokenizer.Append(nil, "<|"+name+"|>"); len(ids) == 1 {
		return ids[0]
	}
	return -1
}

// Bind stores the model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	if a.Value(&m.shape); m.front == nil {
		m.buildFront(nil)
	}
	m.Tokenizer.Bind(a)
	m.front.Bind(a)
	m.network.Bind(a)
}
