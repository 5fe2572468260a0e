// Package seq2seq translates one sequence of tokens into another, with an encoder, a decoder and attention between them.
//
// Both architectures are stacks of the same residual blocks. A Transformer's block mixes its rows by self-attention and then
// has a feed-forward layer. An LSTM's block mixes them by an LSTM, which in the encoder reads in both directions.
// Source and target share one embedding, which also scores the next token.
package seq2seq

import (
	"cmp"
	"fmt"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/text/bpe"
)

// An Architecture is a kind of network.
type Architecture string

// The architectures.
const (
	LSTM        Architecture = "lstm"
	Transformer Architecture = "transformer"
)

// MaxLength is where a sequence is cut off, in tokens.
const MaxLength = 96

// A Shape is the size of a network.
type Shape struct {
	Architecture
	Tokens, Width, Heads         int
	Inner                        int // of a Transformer's feed-forward layers
	EncoderLayers, DecoderLayers int
	Dropout                      float32
	Positions                    int // of a Transformer; if zero, enough for MaxLength
}

// A Model is a network. Once frozen, several goroutines may use it, each with a Graph of its own.
type Model struct {
	*neural.Parameters
	Shape
	tokens, positions *neural.Parameter
	encoder, decoder  stack
	output            neural.Linear
}

type stack struct {
	blocks []block
	last   neural.Norm
}

type block struct {
	norms            [3]neural.Norm // before mixing, attention and feeding forward
	self, source     neural.Attention
	forward, reverse neural.LSTM
	expand, contract neural.Linear
	merge            [2]neural.Linear // take the two directions, each of half the width, to the whole
}

// New returns a network with random weights.
func New(shape Shape, seed uint64) *Model { return From(shape, neural.Random(seed)) }

// From returns a network with given weights.
func From(shape Shape, source neural.Source) *Model {
	m := &Model{Shape: shape}
	m.build(source)
	return m
}

func (m *Model) build(source neural.Source) {
	s := neural.NewParameters(source)
	m.Parameters, m.tokens = s, s.Embedding("tokens", m.Tokens, m.Width)
	if m.output = neural.Tied(m.tokens); m.Architecture == Transformer {
		m.positions = s.Embedding("positions", m.positionCount(), m.Width)
	}
	m.encoder, m.decoder = m.stack("encoder", m.EncoderLayers, false), m.stack("decoder", m.DecoderLayers, true)
}

func (m *Model) positionCount() int { return cmp.Or(m.Positions, MaxLength+1) }

func (m *Model) stack(name string, layers int, decodes bool) stack {
	const epsilon = 1e-5
	s, blocks := m.Parameters, make([]block, layers)
	for i := range blocks {
		b, in := &blocks[i], fmt.Sprintf("%s.%d.", name, i)
		attention := func(name string) neural.Attention {
			return s.Attention(in+name+".query", in+name+".key", in+name+".value", in+name+".output", m.Width, m.Heads)
		}
		switch b.norms[0] = s.Norm(in+"mix", m.Width, epsilon); {
		case m.Architecture == Transformer:
			b.self, b.norms[2] = attention("self"), s.Norm(in+"feed", m.Width, epsilon)
			b.expand, b.contract = s.Linear(in+"expand", m.Width, m.Inner), s.Linear(in+"contract", m.Inner, m.Width)
		case decodes:
			b.forward = s.LSTM(in+"forward", m.Width, m.Width)
		default:
			b.forward, b.reverse = s.LSTM(in+"forward", m.Width, m.Width/2), s.LSTM(in+"reverse", m.Width, m.Width/2)
			b.merge = [2]neural.Linear{s.Linear(in+"forward.merge", m.Width/2, m.Width), s.Linear(in+"reverse.merge", m.Width/2, m.Width)}
		}
		if decodes {
			b.source, b.norms[1] = attention("source"), s.Norm(in+"attend", m.Width, epsilon)
		}
	}
	return stack{blocks, s.Norm(name+".last", m.Width, epsilon)}
}

func (m *Model) embed(g *neural.Graph, batch *neural.Batch) *neural.Tensor {
	x := g.Embed(m.tokens, batch.Tokens)
	if m.positions != nil {
		x = g.Add(x, g.Embed(m.positions, batch.Positions), 0)
	}
	return x
}

func (m *Model) feed(g *neural.Graph, b *block, x *neural.Tensor) *neural.Tensor {
	if m.Architecture != Transformer {
		return x
	}
	return g.Add(x, g.Linear(b.contract, g.LinearGELU(b.expand, g.Norm(b.norms[2], x))), m.Dropout)
}

// encode returns what the decoder draws on. The bias is as in a Memory.
func (m *Model) encode(g *neural.Graph, x *neural.Tensor, spans []neural.Span, bias []float32) *neural.Tensor {
	start := g.Mark()
	for i := range m.encoder.blocks {
		b := &m.encoder.blocks[i]
		if in := g.Norm(b.norms[0], x); m.Architecture == Transformer {
			memory := g.Remember(b.self, in, spans)
			memory.Bias = bias
			x = g.Add(x, g.Attend(b.self, in, spans, memory, false), m.Dropout)
		} else {
			x = g.Add(x, g.Linear(b.merge[0], g.LSTM(b.forward, in, spans, false, neural.State{}).Outputs), m.Dropout)
			x = g.Add(x, g.Linear(b.merge[1], g.LSTM(b.reverse, in, spans, true, neural.State{}).Outputs), m.Dropout)
		}
		x = m.feed(g, b, x)
		g.KeepOnly(start, x)
	}
	return g.Norm(m.encoder.last, x)
}

// A past is what the decoder keeps of the tokens so far, when it goes a token at a time. Its zero value has none.
type past struct {
	kept      [][2]*neural.Tensor // by block: keys and values, or outputs and cells
	length    int
	continues []int32 // for each sequence of the next step, the one of the last that it goes on from
	spans     []neural.Span
}

// decode returns a row for each token of the target, from which predict scores the next. With a past that has tokens, the target has one a sequence.
func (m *Model) decode(g *neural.Graph, target *neural.Batch, memories []neural.Memory, p *past) *neural.Tensor {
	x, drawing := m.embed(g, target), target.Spans
	if len(memories[0].Spans) < len(drawing) { // all have the one source
		drawing = []neural.Span{{To: x.Rows}}
	}
	start := g.Mark()
	for i := range m.decoder.blocks {
		b := &m.decoder.blocks[i]
		x = g.Add(x, m.mix(g, i, g.Norm(b.norms[0], x), target.Spans, p), m.Dropout)
		x = g.Add(x, g.Attend(b.source, g.Norm(b.norms[1], x), drawing, memories[i], false), m.Dropout)
		if x = m.feed(g, b, x); p == nil {
			g.KeepOnly(start, x)
		}
	}
	return x
}

func (m *Model) predict(g *neural.Graph, x *neural.Tensor) *neural.Tensor {
	return g.Linear(m.output, g.Norm(m.decoder.last, x))
}

func (m *Model) mix(g *neural.Graph, i int, x *neural.Tensor, spans []neural.Span, p *past) *neural.Tensor {
	b := &m.decoder.blocks[i]
	if m.Architecture == Transformer {
		memory := g.Remember(b.self, x, spans)
		if p != nil {
			p.kept[i] = [2]*neural.Tensor{g.Extend(p.kept[i][0], p.length, p.continues, memory.Keys), g.Extend(p.kept[i][1], p.length, p.continues, memory.Values)}
			memory = neural.Memory{Keys: p.kept[i][0], Values: p.kept[i][1], Spans: p.spans}
		}
		return g.Attend(b.self, x, spans, memory, true)
	}
	if p == nil {
		return g.LSTM(b.forward, x, spans, false, neural.State{}).Outputs
	}
	state := g.LSTM(b.forward, x, spans, false, neural.State{Outputs: g.Extend(p.kept[i][0], 1, p.continues, nil), Cells: g.Extend(p.kept[i][1], 1, p.continues, nil)})
	p.kept[i] = [2]*neural.Tensor{state.Outputs, state.Cells}
	return state.Outputs
}

// Pairs are a batch of sources and their targets.
type Pairs struct {
	source, target neural.Batch
	next           []int32 // for each token of the target
	row            []int32
	memories       []neural.Memory
}

// Reset empties the batch, and keeps its memory.
func (p *Pairs) Reset() {
	p.source.Reset()
	p.target.Reset()
	p.next = p.next[:0]
}

// Add appends a pair.
func (p *Pairs) Add(source, target []int32) {
	p.addSource(source)
	p.row = append(append(p.row[:0], bpe.Start), target[:min(len(target), MaxLength)]...)
	p.target.Add(0, p.row...)
	p.next = append(append(p.next, p.row[1:]...), bpe.End)
}

func (p *Pairs) addSource(source []int32) {
	p.row = append(append(p.row[:0], source[:min(len(source), MaxLength)]...), bpe.End)
	p.source.Add(0, p.row...)
}

// Loss is the mean cross-entropy of the targets' tokens, with a share of smoothing.
func (m *Model) Loss(g *neural.Graph, pairs *Pairs, smoothing float32) float32 {
	encoded := m.encode(g, m.embed(g, &pairs.source), pairs.source.Spans, nil)
	pairs.memories = pairs.memories[:0]
	for i := range m.decoder.blocks {
		pairs.memories = append(pairs.memories, g.Remember(m.decoder.blocks[i].source, encoded, pairs.source.Spans))
	}
	return g.Loss(m.predict(g, m.decode(g, &pairs.target, pairs.memories, nil)), pairs.next, 1, smoothing)
}

// Embedding returns the vectors that the decoder has learned for tokens.
func (m *Model) Embedding(g *neural.Graph, tokens []int32) *neural.Tensor {
	return g.Embed(m.tokens, tokens)
}

// Bind stores a frozen model in a model file, or maps it from one.
func (m *Model) Bind(a *modelfile.Archive) {
	if a.Value(&m.Shape); m.Parameters == nil {
		m.build(nil)
	}
	m.Parameters.Bind(a)
}
