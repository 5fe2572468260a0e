package main

import (
	"fmt"
	"html"
	"math"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"medtolk/parallel"
	"medtolk/terms/memory"
)

func column(paths ...string) (sources []string) {
	for _, path := range paths {
		for _, r := range readRows(path) {
			sources = append(sources, r[1])
		}
	}
	return sources
}

// recombine makes distinct terms that none of the given ones is, each from the head of one and the tail of another.
func recombine(sources []string, n int) (made []string) {
	var heads, tails []string
	seen := map[string]bool{}
	for _, source := range sources {
		seen[strings.ToLower(source)] = true
		if words := strings.Fields(source); len(words) > 1 {
			heads, tails = append(heads, strings.Join(words[:len(words)/2], " ")), append(tails, strings.Join(words[len(words)/2:], " "))
		}
	}
	random := rand.New(rand.NewPCG(uint64(n), 0))
	for len(made) < n {
		term := heads[random.IntN(len(heads))] + " " + tails[random.IntN(len(tails))]
		if !seen[strings.ToLower(term)] {
			seen[strings.ToLower(term)], made = true, append(made, term)
		}
	}
	return made
}

func termSpeed() {
	warm := warm.plain()
	warm.train()
	sources := column(warm.trainingFiles()...)
	heading("Terms: drafting speed", "decoder", "terms", "time", "terms a second", "peak memory", "exact on the test set")
	report := func(name string, n int, exact float64, program string, args ...string) {
		var megabytes float64
		measure := func() (seconds float64) {
			seconds, megabytes = weighed(program, args...)
			return seconds
		}
		seconds := measure()
		if seconds < 5 { // a longer run evens itself out
			seconds = median(measure)
		}
		row("%s | %d | %.3f s | %.0f | %.0f MB | %.1f", name, n, seconds, float64(n)/seconds, megabytes, exact)
	}
	for _, c := range []struct {
		engine, output string
		n              int
	}{{"smt", "txt", 20_000}, {"best", "tsv", 10}, {"best", "tsv", 37_000}, {"best", "tsv", 370_000}, {"best", "xlsx", 37_000}} {
		drafts, _ := warm.draftTest(c.engine)
		unseen := recombine(sources, c.n)
		report(fmt.Sprintf("`--engine %s` to %s", c.engine, c.output), c.n, warm.score(drafts).Exact.Value, scratch("medtolk"),
			"terms", "translate", "--model", warm.model(), "--engine", c.engine, "-o", scratch("out."+c.output), save("unseen.txt", unseen))
		if c.engine == "smt" && hasMoses() {
			program, args := mosesProgram("moses2"), warm.moses2()
			drafts := html.UnescapeString(run(program, append(args, mosesInput(column(warm.file("test.tsv"))))...).output)
			report("`moses2`, pop limit 50", c.n, warm.score(save("moses2.txt", lines(drafts))).Exact.Value, program, append(args, mosesInput(unseen))...)
		}
	}
}

// memorySpeed compares the index with a full scan by RapidFuzz, on the warm task's sources.
func memorySpeed() {
	sources := column(warm.trainingFiles()...)
	queries := append(column(warm.file("test.tsv")), recombine(sources, 18_046)...)
	pairs := make([]memory.Pair, len(sources))
	for i, source := range sources {
		pairs[i] = memory.Pair{Source: source, Target: source}
	}
	m := memory.New(pairs)
	var best []int
	seconds := median(func() float64 {
		start := time.Now()
		best = parallel.Map(queries, func(query string) int {
			for _, match := range m.Lookup(query, memory.DefaultThreshold, 1) {
				return match.Percent
			}
			return 0
		})
		return time.Since(start).Seconds()
	})
	heading("Fuzzy memory", "system", "look-ups a second", "best scores that differ from the full scan")
	warm := warm.plain()
	warm.train()
	command := median(func() float64 {
		return medtolk("terms", "translate", "--model", warm.model(), "--engine", "memory", "-o", scratch("out.txt"), save("queries.txt", queries)).seconds
	})
	differing := "not compared"
	if exec.Command("python3", "-c", "import rapidfuzz, numpy").Run() == nil {
		scan := lines(run("python3", "bench/full_scan.py", save("sources.txt", sources), scratch("queries.txt")).output)
		count := 0
		for i, line := range scan[1:] {
			// Only the very same text is 100%, and the scan cannot see letter case.
			if min(99, best[i]) != min(99, int(math.Floor(100*must(strconv.ParseFloat(line, 64))+1e-4))) {
				count++
			}
		}
		differing = fmt.Sprintf("%d of %d", count, len(queries))
		row("RapidFuzz `cdist` | %.0f | ", float64(len(queries))/must(strconv.ParseFloat(scan[0], 64)))
	}
	row("medtolk's index | %.0f | %s", float64(len(queries))/seconds, differing)
	row("`--engine memory`, with loading, checks and writing | %.0f | ", float64(len(queries))/command)
}
