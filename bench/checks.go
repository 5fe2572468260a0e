package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"medtolk/metric"
)

// plantings turn a translation's negation or side round, or change a number: pairs of old and new text.
var plantings = map[string][]string{
	"sv": {" utan ", " med ", " med ", " utan ", " ej ", " ", " icke ", " ", "vänster", "höger", "höger", "vänster", "1", "2", "2", "3"},
	"fr": {" sans ", " avec ", " avec ", " sans ", " non ", " ", "gauche", "droit", "droit", "gauche", "1", "2", "2", "3"},
	"es": {" sin ", " con ", " con ", " sin ", " no ", " ", "izquierd", "derech", "derech", "izquierd", "1", "2", "2", "3"},
}

// flagged runs terms check, and returns the kinds of finding in each row that has any. Rows with the same id in subset are compared with each other.
func (t task) flagged(rows [][]string, subset func(i int) int) map[string][]string {
	table := []string{"id\ten\t" + t.to + "\tsubset"}
	for i, r := range rows {
		table = append(table, fmt.Sprintf("%d\t%s\t%s\t%d", i, r[1], r[2], subset(i)))
	}
	found := map[string][]string{}
	for line := range strings.Lines(medtolk("terms", "check", "--model", t.model(), "--format", "jsonl", save("checked.tsv", table)).output) {
		var f struct{ ID, Check string }
		check(json.Unmarshal([]byte(line), &f))
		found[f.ID] = append(found[f.ID], f.Check)
	}
	return found
}

// checkAccuracy runs terms check on the references as they are, and on those that pass with something planted in them.
func checkAccuracy() {
	heading("Checks", "task", "references flagged", "for negation, side, number or unit", "such a change found", "another word found", "another term found", "a slip found")
	for _, t := range tasks {
		if t.name == "snomed-es cold" || *split == "dev" && !t.hasDev { // the former has the warm task's terms
			continue
		}
		t = t.plain()
		t.train()
		rows, random := readRows(t.file(*split+".tsv")), rand.New(rand.NewPCG(1, 0))
		alarms, ofMeaning := t.flagged(rows, func(int) int { return 0 }), 0
		var changed, words, others, slips [][]string
		for i, r := range rows {
			if kinds := alarms[strconv.Itoa(i)]; kinds != nil {
				ofMeaning += one(slices.Contains([]string{"negation", "side", "number", "unit"}, kinds[0]))
				continue
			}
			plant := func(into *[][]string, translation string) {
				if translation != r[2] {
					*into = append(*into, []string{r[0], r[1], translation})
				}
			}
			for changes := plantings[t.to]; len(changes) > 0; changes = changes[2:] {
				plant(&changed, strings.Replace(r[2], changes[0], changes[1], 1))
			}
			other := rows[random.IntN(len(rows))][2]
			plant(&others, other)
			if word, stranger := longWord(r[2], random), longWord(other, random); word != "" && stranger != "" {
				plant(&words, strings.Replace(r[2], word, stranger, 1))
				letters := []rune(word)
				at := 1 + random.IntN(len(letters)-2)
				plant(&slips, strings.Replace(r[2], word, string(slices.Delete(letters, at, at+1)), 1))
			}
		}
		found := func(rows [][]string) string {
			return fmt.Sprintf("%.1f of %d", metric.Percent(len(t.flagged(rows, func(i int) int { return i })), len(rows)), len(rows))
		}
		row("`%s` | %.1f | %.1f | %s | %s | %s | %s", t.folder, metric.Percent(len(alarms), len(rows)), metric.Percent(ofMeaning, len(rows)),
			found(changed), found(words), found(others), found(slips))
	}
}

// longWord picks a word of seven letters or more, which is seldom a mere function word.
func longWord(term string, random *rand.Rand) string {
	words := slices.DeleteFunc(strings.Fields(term), func(word string) bool { return len([]rune(word)) < 7 || len(metric.Words(word)) > 1 })
	if len(words) == 0 {
		return ""
	}
	return words[random.IntN(len(words))]
}
