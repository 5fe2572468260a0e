package seq2seq

import (
	"cmp"
	"slices"

	"medtolk/neural"
	"medtolk/text/bpe"
	"medtolk/top"
)

// A Reading is a source that has been encoded. It lasts until its graph is reset.
type Reading struct {
	*Model
	graph    *neural.Graph
	memories []neural.Memory
	whole    neural.Span
}

// Read encodes a source, for a Graph that is not Learning.
func (m *Model) Read(g *neural.Graph, source []int32) Reading {
	var p Pairs
	p.addSource(source)
	return Reading{m, g, m.encode(g, &p.source, nil), p.source.Spans[0]}
}

// logProbabilities decodes several targets of the one source.
func (r Reading) logProbabilities(targets *neural.Batch, p *past) *neural.Tensor {
	for i := range r.memories {
		r.memories[i].Spans = slices.Repeat([]neural.Span{r.whole}, len(targets.Spans))
	}
	return r.graph.LogSoftmax(r.decode(r.graph, targets, r.memories, p))
}

// Scores returns the logarithm of each target's probability.
func (r Reading) Scores(targets [][]int32) []float32 {
	var p Pairs
	for _, target := range targets {
		p.addTarget(target)
	}
	scores, next := make([]float32, len(targets)), r.logProbabilities(&p.target, nil)
	for i, span := range p.target.Spans {
		for row := span.From; row < span.To; row++ {
			scores[i] += next.Row(row)[p.next[row]]
		}
	}
	return scores
}

// A Hypothesis is a target, without its end mark, and the logarithm of its probability.
type Hypothesis struct {
	Tokens []int32
	Score  float32
}

// A Constraint returns the tokens that may follow a prefix, bpe.End among them if it may end there.
type Constraint func(prefix []int32) []int32

// hopeless is how far a hypothesis may fall below the best before it is given up.
const hopeless = 12

// Search returns up to so many of the likeliest targets, the best first, by beam search. The constraint may be nil.
func (r Reading) Search(width int, constraint Constraint) (ended []Hypothesis) {
	beam, p := []Hypothesis{{}}, &past{kept: make([][2]*neural.Tensor, r.DecoderLayers)}
	var latest neural.Batch
	for ; len(beam) > 0 && p.length < MaxLength; p.length++ {
		latest.Reset()
		p.spans = p.spans[:0]
		for i, h := range beam {
			token := int32(bpe.Start)
			if p.length > 0 {
				token = h.Tokens[p.length-1]
			}
			latest.Add(p.length, token)
			p.spans = append(p.spans, neural.Span{From: i * (p.length + 1), To: (i + 1) * (p.length + 1)})
		}
		steps := bestSteps(beam, r.logProbabilities(&latest, p), width-len(ended), constraint)
		before := beam
		beam, p.continues = nil, p.continues[:0]
		for _, s := range steps {
			switch h := (Hypothesis{before[s.from].Tokens, s.score}); {
			case s.score < steps[0].score-hopeless || len(ended) > 0 && s.score < ended[0].Score-hopeless:
			case s.token == bpe.End:
				ended = append(ended, h)
			default:
				h.Tokens = append(slices.Clip(h.Tokens), s.token)
				beam, p.continues = append(beam, h), append(p.continues, s.from)
			}
		}
	}
	slices.SortStableFunc(ended, func(a, b Hypothesis) int { return cmp.Compare(b.Score, a.Score) })
	return ended
}

type step struct {
	from, token int32
	score       float32
}

func bestSteps(beam []Hypothesis, next *neural.Tensor, most int, constraint Constraint) (best []step) {
	for from, h := range beam {
		row := next.Row(from)
		consider := func(token int32) {
			best = top.Insert(best, step{int32(from), token, h.Score + row[token]}, most, func(s step) float32 { return s.score })
		}
		if constraint != nil {
			for _, token := range constraint(h.Tokens) {
				consider(token)
			}
			continue
		}
		for token := int32(bpe.End); int(token) < len(row); token++ { // those before End are never a target's
			consider(token)
		}
	}
	return best
}
