package seq2seq

import (
	"math/rand/v2"
	"slices"

	"medtolk/neural"
	"medtolk/text/bpe"
)

// A Source is one text, or for a network that has kinds several: the text to translate, and hints.
type Source struct {
	tokens, positions, kinds, before, after []int32
}

// Text returns the source of one text.
func Text(tokens []int32) *Source {
	var s Source
	s.Append(0, tokens...)
	return s.End(0)
}

// Reset empties the source, and keeps its memory.
func (s *Source) Reset() {
	s.tokens, s.positions, s.kinds, s.before, s.after = s.tokens[:0], s.positions[:0], s.kinds[:0], s.before[:0], s.after[:0]
}

// Len is the number of tokens.
func (s *Source) Len() int { return len(s.tokens) }

// Append adds tokens to the last text, as far as MaxLength allows.
func (s *Source) Append(kind int32, tokens ...int32) {
	for _, token := range tokens {
		position, before := int32(0), int32(bpe.Start)
		if last := len(s.tokens) - 1; last >= 0 && s.tokens[last] != bpe.End {
			position, before = s.positions[last]+1, s.tokens[last]
		}
		if position < MaxLength || token == bpe.End {
			s.tokens, s.positions, s.kinds, s.before = append(s.tokens, token), append(s.positions, position), append(s.kinds, kind), append(s.before, before)
			if s.after = append(s.after, bpe.End); position > 0 {
				s.after[len(s.after)-2] = token
			}
		}
	}
}

// End closes the last text.
func (s *Source) End(kind int32) *Source {
	s.Append(kind, bpe.End)
	return s
}

// Pairs are a batch of sources and their targets.
type Pairs struct {
	source   Source
	spans    []neural.Span // of the sources
	target   neural.Batch
	drawing  []neural.Span // the rows of the target that draw on each source
	next     []int32       // for each token of the target
	row      []int32
	memories []neural.Memory
}

// Reset empties the batch, and keeps its memory.
func (p *Pairs) Reset() {
	p.source.Reset()
	p.target.Reset()
	p.spans, p.drawing, p.next = p.spans[:0], p.drawing[:0], p.next[:0]
}

// Add appends a pair.
func (p *Pairs) Add(source *Source, target []int32) {
	p.spans = append(p.spans, neural.Span{From: p.source.Len(), To: p.source.Len() + source.Len()})
	for i, token := range source.tokens {
		p.source.Append(source.kinds[i], token)
	}
	p.drawing = append(p.drawing, neural.Span{From: len(p.next)})
	p.addTarget(bpe.Start, target[:min(len(target), MaxLength)])
}

// AddBackward gives the last pair its target once more, from the last token to the first. The two share the encoder's work.
func (p *Pairs) AddBackward() {
	slices.Reverse(p.row[1:])
	p.addTarget(backward, p.row[1:])
}

// backward starts a target that is written from its end.
const backward = bpe.End

func (p *Pairs) addTarget(start int32, target []int32) {
	p.row = append(append(p.row[:0], start), target...)
	p.target.Add(0, p.row...)
	p.next = append(append(p.next, p.row[1:]...), bpe.End)
	p.drawing[len(p.drawing)-1].To = len(p.next)
}

// Blank hides a share of the targets' tokens from the decoder, which must then lean on the source.
func (p *Pairs) Blank(share float64, random *rand.Rand) {
	for i, position := range p.target.Positions {
		if position > 0 && random.Float64() < share {
			p.target.Tokens[i] = bpe.Unknown
		}
	}
}

// Loss is the mean cross-entropy of the targets' tokens, with a share of smoothing.
func (m *Model) Loss(g *neural.Graph, pairs *Pairs, smoothing float32) float32 {
	encoded := m.encode(g, m.embedSource(g, &pairs.source), pairs.spans, nil)
	pairs.memories = pairs.memories[:0]
	for i := range m.decoder.blocks {
		pairs.memories = append(pairs.memories, g.Remember(m.decoder.blocks[i].source, encoded, pairs.spans))
	}
	places := m.places(g, encoded, pairs.spans, pairs.source.tokens)
	return g.Loss(m.predict(g, m.decode(g, &pairs.target, pairs.drawing, pairs.memories, nil), pairs.drawing, places), pairs.next, 1, smoothing)
}
