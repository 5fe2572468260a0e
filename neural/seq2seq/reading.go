package seq2seq

import (
	"slices"

	"medtolk/neural"
	"medtolk/text/bpe"
	"medtolk/trie"
)

// A Reading is a source that has been encoded. It lasts until its graph is reset.
type Reading struct {
	*Model
	Prompt []int32 // what every target starts with; an LSTM takes one token
	End    int32

	graph    *neural.Graph
	memories []neural.Memory
	places   neural.Places
}

// Read encodes a source, for a Graph that is not Learning.
func (m *Model) Read(g *neural.Graph, source *Source) Reading {
	return m.read(g, m.embedSource(g, source), nil, source.tokens)
}

// ReadRows encodes a source that is no text, but vectors with their positions added. The bias is as in a neural.Memory.
func (m *Model) ReadRows(g *neural.Graph, x *neural.Tensor, bias []float32) Reading {
	return m.read(g, x, bias, nil)
}

func (m *Model) read(g *neural.Graph, x *neural.Tensor, bias []float32, tokens []int32) Reading {
	whole, memories := []neural.Span{{To: x.Rows}}, make([]neural.Memory, m.DecoderLayers)
	encoded := m.encode(g, x, whole, bias)
	for i := range memories {
		memories[i] = g.Settle(m.decoder.blocks[i].source, encoded, whole)
		memories[i].Bias = bias
	}
	return Reading{m, []int32{bpe.Start}, bpe.End, g, memories, m.places(g, encoded, whole, tokens).Settled()}
}

// Backward returns the reading for targets whose tokens are in reverse, which the network must have learned too.
func (r Reading) Backward() Reading {
	r.Prompt = []int32{backward}
	return r
}

// longest is the most tokens that a target can have.
func (r Reading) longest() int { return r.positionCount() - len(r.Prompt) }

// logProbabilities returns those of the token after each of some rows of the decoder.
func (r Reading) logProbabilities(decoded *neural.Tensor, rows []int32) *neural.Tensor {
	return r.graph.LogSoftmax(r.predict(r.graph, r.graph.Pick(decoded, rows), []neural.Span{{To: len(rows)}}, r.places))
}

// Next returns the logarithms of the probabilities of the token after the prompt.
func (r Reading) Next() []float32 {
	var prompt neural.Batch
	prompt.Add(0, r.Prompt...)
	return r.logProbabilities(r.decode(r.graph, &prompt, nil, r.memories, nil), []int32{int32(len(r.Prompt) - 1)}).Data
}

// Scores returns the logarithm of each target's probability. A Transformer reads a beginning that several share only once.
func (r Reading) Scores(targets [][]int32) []float32 {
	defer r.graph.KeepOnly(r.graph.Mark())
	type question struct{ row, token, target int32 }
	var batch neural.Batch
	var questions []question
	var seen trie.Trie // a node is its row plus one
	shared := r.newPast()
	defer pasts.Put(shared)
	paths := &shared.paths
	for i, target := range targets {
		tokens, node, known := slices.Concat(r.Prompt, target[:min(len(target), r.longest())], []int32{r.End}), uint32(trie.Root), 0
		for at, token := range tokens[:len(tokens)-1] {
			key := uint32(token)
			if at == 0 && r.Architecture != Transformer {
				key = uint32(i)
			}
			next, added := seen.Add(node, key)
			if node = next; !added {
				known++
			}
			if paths.Rows = append(paths.Rows, int32(node-1)); at+1 >= len(r.Prompt) {
				questions = append(questions, question{int32(node - 1), tokens[at+1], int32(i)})
			}
		}
		if length := len(tokens) - 1; known < length {
			batch.Add(known, tokens[known:length]...)
			paths.Spans = append(paths.Spans, neural.Span{From: len(paths.Rows) - length, To: len(paths.Rows)})
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int { return int(a.row - b.row) })
	const rowsAtOnce = 48 // each is as wide as the vocabulary
	scores, decoded := make([]float32, len(targets)), r.decode(r.graph, &batch, nil, r.memories, shared)
	for mark := r.graph.Mark(); len(questions) > 0; r.graph.KeepOnly(mark) {
		var rows []int32
		for _, q := range questions {
			if len(rows) < rowsAtOnce && (rows == nil || rows[len(rows)-1] != q.row) {
				rows = append(rows, q.row)
			}
		}
		logs := r.logProbabilities(decoded, rows)
		for i, row := range rows {
			for ; len(questions) > 0 && questions[0].row == row; questions = questions[1:] {
				scores[questions[0].target] += logs.Row(i)[questions[0].token]
			}
		}
	}
	return scores
}
