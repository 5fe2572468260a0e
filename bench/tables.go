package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"medtolk/metric"
	"medtolk/phrases"
	"medtolk/phrases/nmt"
)

type tally struct {
	all, right, matchedRight, matchedWrong, unseen, unseenRight, outsideRejected int
	inside, outside                                                              []float64 // first scores
}

// A trial is a set's tallies, by method.
type trial map[phrases.Method]*tally

// add builds a phrase table of the training rows, and matches the test rows. A row is an utterance and its sentence.
func (t trial) add(name string, training, test [][2]string) {
	model, _ := learn(name, tableModel("en", training), true, new(nmt.Presets[nmt.DefaultPreset]))
	defer model.Close()
	seen := map[string]bool{}
	for _, r := range training {
		seen[strings.ToLower(r[0])], seen[strings.ToLower(r[1])] = true, true
	}
	turns := make([]phrases.Turn, len(test))
	for i, r := range test {
		turns[i].Utterance = r[0]
	}
	for _, method := range model.Methods() {
		if t[method] == nil {
			t[method] = &tally{}
		}
		check(model.MatchTurns(turns, phrases.Request{Method: method}, func(i int, result phrases.Result, err error) error {
			t[method].add(result, strings.Join(strings.Fields(test[i][1]), " "), seen[strings.ToLower(test[i][0])])
			return err
		}))
	}
}

func (t *tally) add(result phrases.Result, sentence string, seen bool) {
	right, score := false, 0.0
	if len(result.Candidates) > 0 {
		right, score = result.Candidates[0].Sentence == sentence, result.Candidates[0].Score
	}
	t.matchedRight += one(result.Status == phrases.Matched && right)
	t.matchedWrong += one(result.Status == phrases.Matched && !right)
	if sentence == "" {
		t.outside, t.outsideRejected = append(t.outside, score), t.outsideRejected+one(result.Status == phrases.Rejected)
		return
	}
	t.all, t.right, t.inside = t.all+1, t.right+one(right), append(t.inside, score)
	t.unseen, t.unseenRight = t.unseen+one(!seen), t.unseenRight+one(!seen && right)
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t trial) report(set string) {
	for _, method := range phrases.Methods {
		t, rejected := t[method], " | "
		if len(t.outside) > 0 && method != phrases.Grammar {
			slices.Sort(t.inside)
			below := slices.DeleteFunc(slices.Clone(t.outside), func(score float64) bool { return score >= t.inside[len(t.inside)/20] })
			rejected = fmt.Sprintf("%.1f | %.1f", metric.Percent(t.outsideRejected, len(t.outside)), metric.Percent(len(below), len(t.outside)))
		}
		row("%s | %s | %.1f | %.1f | %.1f | %.1f | %s", set, method, metric.Percent(t.right, t.all), metric.Percent(t.unseenRight, t.unseen),
			metric.Percent(t.matchedRight, t.all), metric.Percent(t.matchedWrong, t.all+len(t.outside)), rejected)
	}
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
	heading("Phrase tables", "set", "method", "first proposal right", "of unseen turns", "`matched` and right", "`matched` and wrong",
		"out of scope `rejected`", "or, at 5% of the rest")
	var labels, all [][2]string
	for _, r := range readRows(data("consult", "osu", "labels.tsv")) {
		labels = append(labels, [2]string{"", r[1]})
	}
	turns := readRows(data("consult", "osu", "turns.tsv"))
	for _, r := range turns {
		all = append(all, [2]string{r[2], r[3]})
	}
	for _, set := range []struct {
		title, name    string
		training, test [][2]string
	}{
		{"`osu`, from the labels alone", "osu-labels", labels, all},
		{"`clinc150`, 5 examples", "clinc-5", clinc("train_5.tsv", false), clinc("test.tsv", true)},
		{"`clinc150`, full", "clinc-full", clinc("train.tsv", false), clinc("test.tsv", true)},
	} {
		t := trial{}
		t.add(set.name, set.training, set.test)
		t.report(set.title)
	}
	t := trial{}
	for fold := range *folds {
		training, test := slices.Clone(labels), [][2]string{}
		for i, r := range turns {
			if r[5] == strconv.Itoa(fold) {
				test = append(test, all[i])
			} else {
				training = append(training, all[i])
			}
		}
		t.add(fmt.Sprint("osu-", fold), training, test)
	}
	t.report(fmt.Sprintf("`osu`, %d of 10 folds", *folds))
}
