package main

import (
	"encoding/json"
	"strconv"
	"strings"

	"medtolk/metric"
	"medtolk/phrases"
)

type tally struct{ all, right, matchedRight, matchedWrong, outside, outsideRejected int }

// add builds a phrase table of the training rows, and matches the test rows. A row is an utterance and its sentence.
func (t *tally) add(method string, training, test [][2]string) {
	table, utterances := []string{"variation\tsentence"}, []string{"utterance"}
	for _, r := range training {
		table = append(table, r[0]+"\t"+r[1])
	}
	for _, r := range test {
		utterances = append(utterances, r[0])
	}
	medtolk("phrases", "build", "--fast", "--lang", "en", "-o", scratch("table.model"), save("table.tsv", table))
	for i, line := range lines(medtolk("phrases", "match", "--model", scratch("table.model"), "--method", method, save("turns.txt", utterances)).output) {
		var result phrases.Result
		check(json.Unmarshal([]byte(line), &result))
		right := len(result.Candidates) > 0 && result.Candidates[0].Sentence == strings.Join(strings.Fields(test[i][1]), " ")
		if test[i][1] == "" {
			t.outside++
			t.outsideRejected += one(result.Status == phrases.Rejected)
		} else {
			t.all++
			t.right += one(right)
		}
		t.matchedRight += one(result.Status == phrases.Matched && right)
		t.matchedWrong += one(result.Status == phrases.Matched && !right)
	}
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t *tally) report(set, method string) {
	rejected := ""
	if t.outside > 0 {
		rejected = strconv.FormatFloat(metric.Percent(t.outsideRejected, t.outside), 'f', 1, 64)
	}
	row("%s | %s | %.1f | %.1f | %.1f | %s", set, method, metric.Percent(t.right, t.all),
		metric.Percent(t.matchedRight, t.all), metric.Percent(t.matchedWrong, t.all+t.outside), rejected)
}

func clinc(name string, keepOutside bool) (rows [][2]string) {
	for _, r := range readRows(data("consult", "clinc150", name)) {
		if r[1] != "oos" {
			rows = append(rows, [2]string{r[0], strings.ReplaceAll(r[1], "_", " ")})
		} else if keepOutside {
			rows = append(rows, [2]string{r[0], ""})
		}
	}
	return rows
}

func tableAccuracy() {
	heading("Phrase tables", "set", "method", "first proposal right", "`matched` and right", "`matched` and wrong", "out of scope `rejected`")
	var labels, all [][2]string
	for _, r := range readRows(data("consult", "osu", "labels.tsv")) {
		labels = append(labels, [2]string{"", r[1]})
	}
	turns := readRows(data("consult", "osu", "turns.tsv"))
	for _, method := range []string{"tfidf", "best"} {
		var t tally
		for fold := range 10 {
			training, test := append([][2]string{}, labels...), [][2]string{}
			for _, r := range turns {
				if r[5] == strconv.Itoa(fold) {
					test = append(test, [2]string{r[2], r[3]})
				} else {
					training = append(training, [2]string{r[2], r[3]})
				}
			}
			t.add(method, training, test)
			all = append(all, test...)
		}
		t.report("`osu`, 10 folds", method)
	}
	for _, set := range []struct {
		name           string
		training, test [][2]string
	}{
		{"`osu`, from the labels alone", labels, all[:len(turns)]},
		{"`clinc150`, 5 examples", clinc("train_5.tsv", false), clinc("test.tsv", true)},
		{"`clinc150`, full", clinc("train.tsv", false), clinc("test.tsv", true)},
	} {
		var t tally
		t.add("best", set.training, set.test)
		t.report(set.name, "best")
	}
}
