// Package bert is a pretrained sentence encoder of the BERT family: it turns a text into a vector of length one, and
// texts that mean the same into vectors that are close.
package bert

import (
	"fmt"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/tokenizer"
)

// MaxTokens is where a text is cut off. Sentence encoders are trained on no longer ones.
const MaxTokens = 128

const dropout = 0.1

// A shape is the publisher's config.json, as far as it matters, and what Load found out.
type shape struct {
	Family     string  `json:"model_type"`
	Activation string  `json:"hidden_act"`
	Placing    string  `json:"position_embedding_type"`
	Width      int     `json:"hidden_size"`
	Inner      int     `json:"intermediate_size"`
	Layers     int     `json:"num_hidden_layers"`
	Heads      int     `json:"num_attention_heads"`
	Positions  int     `json:"max_position_embeddings"`
	Types      int     `json:"type_vocab_size"`
	Padding    int     `json:"pad_token_id"`
	Epsilon    float32 `json:"layer_norm_eps"`
	FirstToken bool    `json:"pooling_mode_cls_token"` // stands for the text, in place of the mean of all

	Words         int // that were kept
	FirstPosition int
	Classes       int
}

// A Model is an encoder with its tokenizer. Once frozen, several goroutines may use it, each with a Graph of its own.
type Model struct {
	*neural.Parameters
	shape
	tokenizer tokenizer.Tokenizer
	rows      []int32 // by token: its row of words

	words, positions, types *neural.Parameter
	norm                    neural.Norm
	layers                  []layer
	fixedLayers             int
	classifier              neural.Linear
}

type layer struct {
	attention         neural.Attention
	expand, contract  neural.Linear
	attended, outcome neural.Norm
}

// build names the parameters as the publishers do.
func (m *Model) build(source neural.Source) {
	s := neural.NewParameters(source)
	m.Parameters, m.layers = s, nil
	m.words = s.Embedding(wordsName, m.Words, m.Width)
	m.positions = s.Embedding("embeddings.position_embeddings.weight", m.Positions, m.Width)
	m.types = s.Embedding("embeddings.token_type_embeddings.weight", m.Types, m.Width)
	m.norm = s.Norm("embeddings.LayerNorm", m.Width, m.Epsilon)
	for i := range m.Layers {
		if i == m.fixedLayers {
			s.Fix()
		}
		in := fmt.Sprintf("encoder.layer.%d.", i)
		self := in + "attention.self."
		m.layers = append(m.layers, layer{
			s.Attention(self+"query", self+"key", self+"value", in+"attention.output.dense", m.Width, m.Heads),
			s.Linear(in+"intermediate.dense", m.Width, m.Inner), s.Linear(in+"output.dense", m.Inner, m.Width),
			s.Norm(in+"attention.output.LayerNorm", m.Width, m.Epsilon), s.Norm(in+"output.LayerNorm", m.Width, m.Epsilon),
		})
	}
}

// AddClasses puts a classifier on top, given a first vector for each class. It learns so many times faster than the rest.
func (m *Model) AddClasses(vectors []float32, pace float32) {
	m.Classes = len(vectors) / m.Width
	m.classifier = neural.Tied(m.Given("classes", m.Classes, m.Width, vectors))
	m.classifier.Weight.Pace = pace
}

// Class returns a class's vector, scaled to length one.
func (m *Model) Class(g *neural.Graph, class int32) *neural.Tensor {
	vector := g.Embed(m.classifier.Weight, []int32{class})
	neural.Normalize(vector.Data)
	return vector
}

// Classify returns the product of each encoded text with each class's vector.
func (m *Model) Classify(g *neural.Graph, encoded *neural.Tensor) *neural.Tensor {
	return g.Linear(m.classifier, encoded)
}

const wordsName = "embeddings.word_embeddings.weight"

// Texts are a batch for Encode.
type Texts struct {
	neural.Batch
	zeros  []int32
	pooled []neural.Span
}

// Set makes the batch of these texts.
func (m *Model) Set(batch *Texts, texts ...string) *Texts {
	batch.Reset()
	batch.pooled = batch.pooled[:0]
	for _, text := range texts {
		tokens := m.tokenizer.Encode(text)
		if most := min(MaxTokens, m.Positions-m.FirstPosition); len(tokens) > most {
			tokens = append(tokens[:most-1], tokens[len(tokens)-1])
		}
		for i, token := range tokens {
			tokens[i] = m.rows[token]
		}
		batch.Add(m.FirstPosition, tokens...)
		if batch.pooled = append(batch.pooled, batch.Spans[len(batch.Spans)-1]); m.FirstToken {
			last := &batch.pooled[len(batch.pooled)-1]
			last.To = last.From + 1
		}
	}
	batch.zeros = append(batch.zeros[:0], make([]int32, len(batch.Tokens))...)
	return batch
}

// Encode returns a row for each text.
func (m *Model) Encode(g *neural.Graph, texts *Texts) *neural.Tensor {
	learning, start := g.Learning, g.Mark()
	g.Learning = false
	x := g.Add(g.Embed(m.words, texts.Tokens), g.Embed(m.positions, texts.Positions), 0)
	x = g.Norm(m.norm, g.Add(x, g.Embed(m.types, texts.zeros), 0))
	for i, l := range m.layers {
		g.KeepOnly(start, x)
		g.Learning = learning && i >= m.fixedLayers
		attended := g.Attend(l.attention, x, texts.Spans, g.Remember(l.attention, x, texts.Spans), false)
		x = g.Norm(l.attended, g.Add(x, attended, dropout))
		x = g.Norm(l.outcome, g.Add(x, g.Linear(l.contract, g.LinearGELU(l.expand, x)), dropout))
	}
	return g.Pool(x, texts.pooled)
}

// batchTexts keeps a batch's tensors in the cache.
const batchTexts = 32

// Vectors encodes any number of texts, and returns their vectors end to end.
func (m *Model) Vectors(texts []string) (vectors []float32) {
	var g neural.Graph
	var batch Texts
	for from := 0; from < len(texts); from += batchTexts {
		g.Reset()
		vectors = append(vectors, m.Encode(&g, m.Set(&batch, texts[from:min(len(texts), from+batchTexts)]...)).Data...)
	}
	return vectors
}

// Bind stores a frozen model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	if a.Value(&m.shape); m.Parameters == nil {
		if m.build(nil); m.Classes > 0 {
			m.classifier = neural.Tied(m.Embedding("classes", m.Classes, m.Width))
		}
	}
	m.tokenizer.Bind(a)
	modelfile.Slice(a, &m.rows)
	m.Parameters.Bind(a)
}
