package main

import (
	"strings"

	"medtolk/catalog"
	meaning "medtolk/check"
	"medtolk/metric"
)

// plantings turn a translation's negation or side round, or change a number: pairs of old and new text.
var plantings = map[string][]string{
	"sv": {" utan ", " med ", " med ", " utan ", " ej ", " ", " icke ", " ", "vänster", "höger", "höger", "vänster", "1", "2", "2", "3"},
	"fr": {" sans ", " avec ", " avec ", " sans ", " non ", " ", "gauche", "droit", "droit", "gauche", "1", "2", "2", "3"},
	"es": {" sin ", " con ", " con ", " sin ", " no ", " ", "izquierd", "derech", "derech", "izquierd", "1", "2", "2", "3"},
}

// checkAccuracy runs the checks on the test sets' references as they are, and with a planted change.
func checkAccuracy() {
	heading("Checks", "task", "references flagged", "planted changes", "found")
	english := must(meaning.WordLists{}.For("en"))
	for _, t := range tasks {
		if t.approved { // the same test set as the cold task's
			continue
		}
		list, rows := must(meaning.WordLists{}.For(catalog.Language(t.to))), readRows(t.file("test.tsv"))
		var flagged, planted, found int
		for _, r := range rows {
			differs := func(translation string) bool {
				return meaning.Differ(meaning.Compare(english.Facts(r[1]), list.Facts(translation)))
			}
			if differs(r[2]) {
				flagged++
				continue
			}
			for changes := plantings[t.to]; len(changes) > 0; changes = changes[2:] {
				if changed := strings.Replace(r[2], changes[0], changes[1], 1); changed != r[2] {
					planted, found = planted+1, found+one(differs(changed))
				}
			}
		}
		row("`%s` | %.1f | %d | %.1f", t.folder, metric.Percent(flagged, len(rows)), planted, metric.Percent(found, planted))
	}
}
