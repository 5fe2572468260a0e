package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"medtolk/phrases"
	"medtolk/speech/audio"
)

// commandSpeed runs each command on a small input, a usual one and ten times that. All are recombined, so none was tuned to.
func commandSpeed() {
	var g grid
	command := func(name string, args ...string) {
		seconds, megabytes := weighed(scratch("medtolk"), args...)
		g.add(name, "%.2f s, %.0f MB", seconds, megabytes)
	}
	warm := warm.plain()
	warm.train()
	var pairs [][]string
	for _, file := range warm.trainingFiles() {
		pairs = append(pairs, readRows(file)...)
	}
	clips, _ := humanClips("fr")
	for size, rows := range []int{100, 10_000, 100_000} {
		random, table := rand.New(rand.NewPCG(uint64(rows), 0)), []string{"id\ten\tes"}
		for id := range rows {
			a, b := pairs[random.IntN(len(pairs))], pairs[random.IntN(len(pairs))]
			table = append(table, fmt.Sprintf("%d\t%s, %s\t%s, %s", id, a[1], b[1], a[2], b[2]))
		}
		terms, out, folder := save("width.tsv", table), scratch("width.out"), must(os.MkdirTemp(*work, "width"))
		g.add("rows of two terms each", "%d", rows)
		command("`terms train --fast`", "terms", "train", "--fast", "--from", "en", "--to", "es", "-o", out+".model", terms)
		command("`terms dictionary`", "terms", "dictionary", "--model", out+".model", "-o", out+".tsv")
		command("`terms translate`", "terms", "translate", "--model", warm.model(), "-o", out+".txt", terms)
		command("`terms evaluate --drafts`", "terms", "evaluate", "--from", "en", "--to", "es", "--drafts", out+".txt", terms)
		command("`terms check`", "terms", "check", "--model", warm.model(), "-o", out+".tsv", terms)
		command("`terms stats`", "terms", "stats", "--model", warm.model(), terms)
		for _, kind := range []string{"xlsx", "xliff"} {
			command("`convert` to "+kind, "convert", "--from", "en", "--to", "es", terms, out+"."+kind)
			command("`convert` from "+kind, "convert", "--from", "en", "--to", "es", out+"."+kind, out+".tsv")
		}
		command("`import`", "import", "--db", filepath.Join(folder, "db"), "--into", "Terms", "--kind", "terminology", "--from", "en", terms)
		command("`backup`", "backup", "--db", filepath.Join(folder, "db"), filepath.Join(folder, "backup"))
		command("`restore`", "restore", "--db", filepath.Join(folder, "restored"), filepath.Join(folder, "backup"))

		grammar := data("consult", "babeldr-grammar", "medico.rl")
		if size > 0 {
			grammar = recombineGrammar([]int{6, 54}[size-1])
		}
		medtolk("phrases", "build", "--fast", "--lang", "fr", "-o", out+".phrases", grammar)
		model, said := must(phrases.Load(out+".phrases")), []string{"utterance\tsentence"}
		g.add("core sentences", "%d", model.Size().Sentences)
		for example := range model.Generate(3) {
			if said = append(said, spoil(example.Utterance, random)+"\t"+example.Sentence); len(said) > 1000 {
				break
			}
		}
		check(model.Close())
		command("`phrases build --fast`", "phrases", "build", "--fast", "--lang", "fr", "-o", out+".phrases", grammar)
		for _, args := range [][]string{{"list"}, {"check"}, {"generate"}, {"match", save("said.tsv", said)}, {"evaluate", scratch("said.tsv")}} {
			command("`phrases "+args[0]+"`"+strings.Repeat(", 1,000 utterances", len(args)-1), append([]string{"phrases", args[0], "--model", out + ".phrases"}, args[1:]...)...)
		}

		var recordings []string
		var seconds float64
		for _, c := range clips[:[]int{1, 9, 90}[size]] {
			recordings, seconds = append(recordings, c.path), seconds+float64(len(c.samples()))/audio.Rate
		}
		g.add("speech", "%.0f s", seconds)
		command("`transcribe`", append([]string{"transcribe", "--lang", "fr", "--speech-model", *speechModel}, recordings...)...)
	}
	g.print("Every command", "input", "small", "usual", "ten times that")
}
