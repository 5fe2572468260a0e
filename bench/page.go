package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"time"

	"medtolk/starter"
)

// pageSpeed starts the demo on a loopback port, and times the requests that its page makes, none of them twice.
func pageSpeed() {
	const requests = 500
	demo := exec.Command(scratch("medtolk"), "demo", "--listen", "127.0.0.1:0")
	messages, start, url := bufio.NewScanner(must(demo.StderrPipe())), time.Now(), ""
	check(demo.Start())
	defer func() { check(demo.Process.Kill()) }()
	for url == "" && messages.Scan() {
		url = regexp.MustCompile(`http://\S+`).FindString(messages.Text())
	}
	heading("The demo", "step", "median", "p95")
	row("start | %.0f ms | ", 1000*time.Since(start).Seconds())
	report := func(step, path string, bodies []any) {
		var times []float64
		for _, body := range bodies {
			start := time.Now()
			response, err := http.Post(url+path, "application/json", bytes.NewReader(must(json.Marshal(body))))
			check(err)
			must(io.Copy(io.Discard, response.Body))
			if check(response.Body.Close()); response.StatusCode != http.StatusOK {
				log.Panic(path, ": ", response.Status)
			}
			times = append(times, 1000*time.Since(start).Seconds())
		}
		slices.Sort(times)
		row("%s | %.2f ms | %.2f ms", step, times[len(times)/2], times[len(times)*95/100])
	}
	var matches, approvals, drafts []any
	model, random, seen := must(starter.PhrasesModel("fr")), rand.New(rand.NewPCG(1, 0)), map[string]bool{}
	for example := range model.Generate(1) {
		if utterance := spoil(example.Utterance, random); !seen[utterance] {
			seen[utterance], matches = true, append(matches, map[string]string{"utterance": utterance})
		}
		if len(matches) == requests {
			break
		}
	}
	for entry := range model.Entries() {
		approvals = append(approvals, map[string]string{"sentence": entry.Text, "language": "ar"})
	}
	for batch := range slices.Chunk(recombine(column(warm.file("approved.tsv")), 20*requests), requests) {
		drafts = append(drafts, map[string]any{"terms": batch})
	}
	report("match, outside the grammar", "api/match", matches)
	report("approve", "api/approve", approvals)
	report("draft 500 terms", "api/draft", drafts)
}
