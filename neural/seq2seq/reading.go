package seq2seq

import (
	"slices"

	"medtolk/neural"
	"medtolk/text/bpe"
)

// A Reading is a source that has been encoded. It lasts until its graph is reset.
type Reading struct {
	*Model
	Prompt []int32 // what every target starts with; an LSTM takes one token
	End    int32

	graph    *neural.Graph
	memories []neural.Memory
}

// Read encodes a source, for a Graph that is not Learning.
func (m *Model) Read(g *neural.Graph, source []int32) Reading {
	var p Pairs
	p.addSource(source)
	return m.ReadRows(g, m.embed(g, &p.source), nil)
}

// ReadRows encodes a source that is no text, but vectors with their positions added. The bias is as in a neural.Memory.
func (m *Model) ReadRows(g *neural.Graph, x *neural.Tensor, bias []float32) Reading {
	whole, memories := []neural.Span{{To: x.Rows}}, make([]neural.Memory, m.DecoderLayers)
	encoded := m.encode(g, x, whole, bias)
	for i := range memories {
		memories[i] = g.Settle(m.decoder.blocks[i].source, encoded, whole)
		memories[i].Bias = bias
	}
	return Reading{m, []int32{bpe.Start}, bpe.End, g, memories}
}

// longest is the most tokens that a target can have.
func (r Reading) longest() int { return r.positionCount() - len(r.Prompt) }

// logProbabilities returns those of the token after each of some rows of the decoder.
func (r Reading) logProbabilities(decoded *neural.Tensor, rows []int32) *neural.Tensor {
	return r.graph.LogSoftmax(r.predict(r.graph, r.graph.Extend(decoded, 1, rows, nil)))
}

// Next returns the logarithms of the probabilities of the token after the prompt.
func (r Reading) Next() []float32 {
	var prompt neural.Batch
	prompt.Add(0, r.Prompt...)
	return r.logProbabilities(r.decode(r.graph, &prompt, r.memories, nil), []int32{int32(len(r.Prompt) - 1)}).Data
}

// Scores returns the logarithm of each target's probability.
func (r Reading) Scores(targets [][]int32) []float32 {
	defer r.graph.KeepOnly(r.graph.Mark())
	var batch neural.Batch
	var rows, next, owners []int32
	for i, target := range targets {
		target = target[:min(len(target), r.longest())]
		batch.Add(0, slices.Concat(r.Prompt, target)...)
		for row := len(batch.Tokens) - len(target) - 1; row < len(batch.Tokens); row++ {
			rows, owners = append(rows, int32(row)), append(owners, int32(i))
		}
		next = append(append(next, target...), r.End)
	}
	const rowsAtOnce = 48 // each is as wide as the vocabulary
	scores, decoded := make([]float32, len(targets)), r.decode(r.graph, &batch, r.memories, nil)
	for from, mark := 0, r.graph.Mark(); from < len(rows); from += rowsAtOnce {
		logs := r.logProbabilities(decoded, rows[from:min(len(rows), from+rowsAtOnce)])
		for i := range logs.Rows {
			scores[owners[from+i]] += logs.Row(i)[next[from+i]]
		}
		r.graph.KeepOnly(mark)
	}
	return scores
}
