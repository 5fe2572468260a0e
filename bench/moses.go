package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"medtolk/metric"
)

func hasMoses() bool { return os.Getenv("MOSES") != "" && os.Getenv("GIZA") != "" }

func mosesProgram(name string) string { return filepath.Join(os.Getenv("MOSES"), "bin", name) }

func (t task) mosesFile(name string) string {
	return scratch(filepath.Join("moses-"+strings.ReplaceAll(t.name, " ", "-"), name))
}

func (t task) runMoses() (drafts string, seconds float64) {
	dev := "-"
	if t.hasDev {
		dev = t.file("dev.tsv")
	}
	check(os.RemoveAll(t.mosesFile("")))
	script := []string{filepath.Join(*shared, "bench", "moses_terms.sh"), "tuned", t.mosesFile(""), dev, t.file("test.tsv")}
	return t.mosesFile("drafts.txt"), run("bash", slices.Concat(script, t.trainingFiles())...).seconds
}

// needMoses runs Moses unless an earlier part has.
func (t task) needMoses() {
	if _, err := os.Stat(t.mosesFile("drafts.txt")); err != nil {
		t.runMoses()
	}
}

// moses2 gives the tuned model its quickest form, with the reordering scores inside a probing phrase table and a
// binary language model, and returns the decoder's arguments up to the input file.
func (t task) moses2() []string {
	t.needMoses()
	pairs := lines(run("gzip", "-dc", t.mosesFile("model/phrase-table.gz")).output)
	for i, line := range lines(run("gzip", "-dc", t.mosesFile("model/reordering-table.wbe-msd-bidirectional-fe.gz")).output) {
		pairs[i] += " {{LexRO " + strings.TrimSpace(strings.Split(line, "|||")[2]) + "}}"
	}
	check(os.RemoveAll(scratch("probing")))
	run(mosesProgram("CreateProbingPT2"), "--num-scores", "4", "--num-lex-scores", "6", "--log-prob",
		"--input-pt", save("pairs.txt", pairs), "--output-dir", scratch("probing"))
	run(mosesProgram("build_binary"), t.mosesFile("lm.arpa"), scratch("lm.binary"))
	ini := string(must(os.ReadFile(t.mosesFile("mert-work/moses.ini"))))
	for pattern, replacement := range map[string]string{
		`PhraseDictionaryMemory(.*) path=\S+`: "ProbingPT$1 path=" + scratch("probing"),
		`(LexicalReordering name.*) path=\S+`: "$1 property-index=0",
		`(KENLM.*) path=\S+`:                  "$1 path=" + scratch("lm.binary"),
		`\[v\]\n0`:                            "",
	} {
		ini = regexp.MustCompile(pattern).ReplaceAllString(ini, replacement)
	}
	return []string{"-f", save("moses2.ini", []string{ini}), "-threads", "2", "-search-algorithm", "1", "-cube-pruning-pop-limit", "50", "-input-file"}
}

var mosesEscapes = []string{"&", "&amp;", "|", "&#124;", "<", "&lt;", ">", "&gt;", "'", "&apos;", `"`, "&quot;", "[", "&#91;", "]", "&#93;"}

func mosesInput(sources []string) string {
	escape, prepared := strings.NewReplacer(mosesEscapes...), make([]string, len(sources))
	for i, source := range sources {
		prepared[i] = escape.Replace(strings.Join(metric.Words(source), " "))
	}
	return save("moses.src", prepared)
}
