package main

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"medtolk/neural"
	"medtolk/neural/kernel"
	"medtolk/neural/seq2seq"
	"medtolk/parallel"
	"medtolk/terms"
	"medtolk/terms/nmt"
	"medtolk/text/bpe"
)

// decodingSpeed searches with a network of the terms' shape. Its weights are random, so both engines are made to write targets
// of one length with a full beam. Only medtolk's network also points at its source.
func decodingSpeed() {
	const count, width, length = 1000, terms.NeuralBeam, 14
	shape, random := nmt.DefaultSettings.Shape, rand.New(rand.NewPCG(1, 0))
	shape.Kinds = 1
	model, sources := seq2seq.New(shape, 1), make([][]int32, count)
	model.Freeze()
	for i := range sources {
		for range 20 + random.IntN(50) {
			sources[i] = append(sources[i], 4+random.Int32N(int32(shape.Tokens-4)))
		}
	}
	beam := seq2seq.Beam{Width: width, Hopeless: 1e6, Guide: func(prefix seq2seq.Hypothesis, logs []float32, floor float32, offer seq2seq.Offer) {
		if len(prefix.Tokens) == length-1 {
			offer(bpe.End, 0)
			return
		}
		logs[bpe.End] = -1e9
		seq2seq.AnyToken(prefix, logs, floor, offer)
	}}
	graphs := make(chan *neural.Graph, 256)
	timed := func(sources [][]int32, each func(int, func(int))) float64 {
		return float64(len(sources)) / median(func() float64 {
			start := time.Now()
			each(len(sources), func(i int) {
				var g *neural.Graph
				select {
				case g = <-graphs:
					g.Reset()
				default:
					g = &neural.Graph{Alone: true}
				}
				model.Read(g, seq2seq.Text(sources[i])).Search(beam)
				graphs <- g
			})
			return time.Since(start).Seconds()
		})
	}
	inTurn := func(n int, work func(int)) {
		for i := range n {
			work(i)
		}
	}
	heading("NMT decoding, int8, "+kernel.InstructionSet(), "system", "terms a second", "one at a time")
	row("medtolk | %.0f | %.0f", timed(sources, parallel.For), timed(sources[:count/5], inTurn))
	task := must(json.Marshal(map[string]any{"Shape": shape, "Sources": sources, "Width": width, "Length": length}))
	for _, r := range neuralPeers("ctranslate2", "decode", save("decoding.json", []string{string(task)}), *work) {
		row("%s | %.0f | %.0f", r[0], number(r[1]), number(r[2]))
	}
}
