// Package seq2seq translates one sequence of tokens into another, with an encoder, a decoder and attention between them.
//
// Both architectures are stacks of the same residual blocks. A Transformer's block mixes its rows by self-attention and then
// has a feed-forward layer. An LSTM's block mixes them by an LSTM, which in the encoder reads in both directions.
// Source and target share one embedding, which also scores the next token.
package seq2seq

import (
	"cmp"
	"fmt"
	"sync"

	"medtolk/modelfile"
	"medtolk/neural"
	"medtolk/neural/kernel"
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

const epsilon = 1e-5

// A Shape is the size of a network.
type Shape struct {
	Architecture
	Tokens, Width, Heads         int
	Inner                        int // of a Transformer's feed-forward layers
	EncoderLayers, DecoderLayers int
	Dropout                      float32
	Positions                    int // of a Transformer; if zero, enough for MaxLength
	// Kinds is how many kinds of source token there are. A Transformer that has any can also point at a token, to copy it.
	Kinds int `json:",omitempty"`
}

// A Model is a network. Once frozen, several goroutines may use it, each with a Graph of its own.
type Model struct {
	*neural.Parameters
	Shape
	tokens, positions *neural.Parameter
	encoder, decoder  stack
	output            neural.Linear

	kinds                     *neural.Parameter
	before, after, query, key neural.Linear
	entries                   [2]neural.Norm // keep the first blocks from drowning the embeddings of source and target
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
	if m.Kinds > 0 {
		m.kinds, m.before, m.after = s.Embedding("kinds", m.Kinds, m.Width), s.Linear("before", m.Width, m.Width), s.Linear("after", m.Width, m.Width)
		m.entries = [2]neural.Norm{s.Norm("encoder.entry", m.Width, epsilon), s.Norm("decoder.entry", m.Width, epsilon)}
		m.query, m.key = s.Linear("point.query", m.Width, m.Width), s.Linear("point.key", m.Width, m.Width)
	}
}

func (m *Model) positionCount() int { return cmp.Or(m.Positions, MaxLength+1) }

func (m *Model) stack(name string, layers int, decodes bool) stack {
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

// embedSource tells each token which ones stand beside it. To go on copying, the decoder then has only to look for the token that it wrote last.
func (m *Model) embedSource(g *neural.Graph, s *Source) *neural.Tensor {
	x := m.embed(g, &neural.Batch{Tokens: s.tokens, Positions: s.positions})
	if m.Kinds == 0 {
		return x
	}
	around := g.Add(g.Linear(m.before, g.Embed(m.tokens, s.before)), g.Linear(m.after, g.Embed(m.tokens, s.after)), 0)
	return g.Norm(m.entries[0], g.Add(g.Add(x, g.Embed(m.kinds, s.kinds), 0), around, m.Dropout))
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

// A past is what the decoder keeps of the tokens so far, when it does not read each target whole and by itself.
type past struct {
	// A Transformer's.
	trails []neural.Trail // by block
	paths  neural.Paths

	// An LSTM's.
	states    []neural.State // by block
	continues []int32        // for each sequence of the next step, the one of the last that it goes on from
}

var pasts = sync.Pool{New: func() any { return new(past) }}

// newPast returns an empty one, which should go back to the pool.
func (m *Model) newPast() *past {
	p := pasts.Get().(*past)
	p.trails, p.states = kernel.Sized(&p.trails, m.DecoderLayers), make([]neural.State, m.DecoderLayers)
	for i := range p.trails {
		p.trails[i].Reset()
	}
	p.paths, p.continues = neural.Paths{Rows: p.paths.Rows[:0], Spans: p.paths.Spans[:0]}, p.continues[:0]
	return p
}

// decode returns a row for each token of the target, from which predict scores the next. Drawing is the rows that each source has.
func (m *Model) decode(g *neural.Graph, target *neural.Batch, drawing []neural.Span, memories []neural.Memory, p *past) *neural.Tensor {
	x := m.embed(g, target)
	if m.Kinds > 0 {
		x = g.Norm(m.entries[1], x)
	}
	if drawing == nil { // all have the one source
		drawing = []neural.Span{{To: x.Rows}}
	}
	start := g.Mark()
	for i := range m.decoder.blocks {
		b := &m.decoder.blocks[i]
		x = g.Add(x, m.mix(g, i, g.Norm(b.norms[0], x), target.Spans, p), m.Dropout)
		x = g.Add(x, g.Attend(b.source, g.Norm(b.norms[1], x), drawing, memories[i], false), m.Dropout)
		if x = m.feed(g, b, x); p == nil || m.Architecture == Transformer {
			g.KeepOnly(start, x)
		}
	}
	return x
}

func (m *Model) places(g *neural.Graph, encoded *neural.Tensor, spans []neural.Span, tokens []int32) neural.Places {
	if m.Kinds == 0 {
		return neural.Places{}
	}
	return g.Places(g.Linear(m.key, encoded), spans, tokens)
}

func (m *Model) predict(g *neural.Graph, x *neural.Tensor, spans []neural.Span, p neural.Places) *neural.Tensor {
	x = g.Norm(m.decoder.last, x)
	if m.Kinds == 0 {
		return g.Linear(m.output, x)
	}
	return g.Point(g.Linear(m.output, x), g.Linear(m.query, x), spans, p)
}

func (m *Model) mix(g *neural.Graph, i int, x *neural.Tensor, spans []neural.Span, p *past) *neural.Tensor {
	switch b := &m.decoder.blocks[i]; {
	case m.Architecture == Transformer && p == nil:
		return g.Attend(b.self, x, spans, g.Remember(b.self, x, spans), true)
	case m.Architecture == Transformer:
		return g.Recall(b.self, x, spans, &p.trails[i], p.paths)
	case p == nil:
		return g.LSTM(b.forward, x, spans, false, neural.State{}).Outputs
	default:
		last := p.states[i]
		p.states[i] = g.LSTM(b.forward, x, spans, false, neural.State{Outputs: g.Pick(last.Outputs, p.continues), Cells: g.Pick(last.Cells, p.continues)})
		return p.states[i].Outputs
	}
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
