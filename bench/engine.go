package main

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"medtolk/neural"
	"medtolk/neural/bert"
	"medtolk/neural/hub"
	"medtolk/neural/kernel"
	"medtolk/neural/seq2seq"
	"medtolk/text/bpe"
)

// neuralPeers runs neural_peers.py if python3 has these modules, and returns its rows.
func neuralPeers(modules string, args ...string) (rows [][]string) {
	if exec.Command("python3", "-c", "import "+modules).Run() != nil {
		return nil
	}
	for _, line := range lines(run("python3", append([]string{"bench/neural_peers.py"}, args...)...).output) {
		if cells := strings.Split(line, "\t"); len(cells) > 1 {
			rows = append(rows, cells)
		}
	}
	return rows
}

func number(s string) float64 { return must(strconv.ParseFloat(s, 64)) }

func engineSpeed() {
	encoderSpeed()
	trainingSpeed()
}

func encoderSpeed() {
	var texts []string
	for _, r := range readRows(data("consult", "osu", "turns.tsv")) {
		if !slices.Contains(texts, r[2]) {
			texts = append(texts, r[2])
		}
	}
	folder := must(hub.Fetch(context.Background(), "paraphrase-multilingual-MiniLM-L12-v2", nil))
	model := must(bert.Load(folder, bert.Options{}))
	var g neural.Graph
	var batch bert.Texts
	var times []float64
	for _, text := range texts[:300] {
		start := time.Now()
		g.Reset()
		model.Encode(&g, model.Set(&batch, text))
		times = append(times, 1000*time.Since(start).Seconds())
	}
	slices.Sort(times)
	start := time.Now()
	model.Vectors(texts)
	heading("The encoder, int8, "+kernel.InstructionSet(), "system", "one utterance", "utterances a second, in batches")
	row("medtolk | %.1f ms | %.0f", times[len(times)/2], float64(len(texts))/time.Since(start).Seconds())
	for _, r := range neuralPeers("ctranslate2, onnx, onnxruntime, transformers", "encode", folder, save("texts.txt", texts), *work) {
		row("%s | %.1f ms | %.0f", r[0], number(r[1]), number(r[2]))
	}
}

// trainingSpeed trains a small Transformer on hpo-fr's terms. A batch has terms of about one length, which spares PyTorch padding.
func trainingSpeed() {
	const batchSize, steps, warmUp = 64, 50, 5
	rows, counts := readRows(data("terms", "hpo-fr", "train", "hpo.tsv")), map[string]int{}
	for _, r := range rows {
		for word := range strings.FieldsSeq(r[1] + " " + r[2]) {
			counts[word]++
		}
	}
	pieces := bpe.Learn(counts, 1500)
	pairs := make([][2][]int32, len(rows))
	for i, r := range rows {
		for side := range 2 {
			for word := range strings.FieldsSeq(r[1+side]) {
				pairs[i][side] = pieces.Append(pairs[i][side], word)
			}
		}
	}
	pairs = slices.DeleteFunc(pairs, func(p [2][]int32) bool { return max(len(p[0]), len(p[1])) >= seq2seq.MaxLength })
	slices.SortStableFunc(pairs, func(a, b [2][]int32) int { return len(a[1]) - len(b[1]) })
	batches := slices.Collect(slices.Chunk(pairs, batchSize))
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
	shape := seq2seq.Shape{Architecture: seq2seq.Transformer, Tokens: pieces.Len(), Width: 256, Heads: 4, Inner: 512, EncoderLayers: 3, DecoderLayers: 2, Dropout: 0.1}

	model, start, tokens := seq2seq.New(shape, 1), time.Now(), 0
	var batch seq2seq.Pairs
	must(model.Train(context.Background(), neural.Course{Steps: steps, Rate: 1e-3, Step: func(g *neural.Graph, step int) {
		if batch.Reset(); step == warmUp {
			start, tokens = time.Now(), 0
		}
		for _, p := range batches[step] {
			batch.Add(seq2seq.Text(p[0]), p[1])
			tokens += len(p[1]) + 1
		}
		model.Loss(g, &batch, 0.1)
	}}))
	heading("Training, "+kernel.InstructionSet(), "system", "target tokens a second")
	row("medtolk | %.0f", float64(tokens)/time.Since(start).Seconds())
	task := must(json.Marshal(map[string]any{"Shape": shape, "Batches": batches[:steps], "WarmUp": warmUp}))
	for _, r := range neuralPeers("torch", "train", save("batches.json", []string{string(task)})) {
		row("%s | %.0f", r[0], number(r[1]))
	}
}
