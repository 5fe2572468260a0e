package report

import (
	"fmt"
	"path/filepath"

	"medtolk/metric"
	"medtolk/phrases"
)

// PhraseScores lays out an evaluation of matching.
func PhraseScores(file string, e phrases.Evaluation) Report {
	errors := Table{
		Title: "Sentence error", Corner: "method", Columns: []string{"in coverage", "out of coverage", "all"}, Chart: Chart{Columns: firstColumns(3)},
	}
	statuses := Table{Title: "Statuses", Corner: "method", Columns: []string{"matched and right", "matched and wrong", "rejected, of those with no sentence"}}
	over := func(n int, c Cell) Cell {
		if n == 0 {
			return Cell{Text: "–"}
		}
		return c
	}
	rate := func(n int, value metric.Estimate) Cell { return over(n, estimate(value, 1)) }
	for _, m := range e.Methods {
		errors.Rows = append(errors.Rows, Row{string(m.Method), []Cell{
			rate(e.InCoverage, m.InCoverageError), rate(e.OutOfCoverage, m.OutOfCoverageError), rate(e.InCoverage+e.OutOfCoverage, m.Error),
		}})
		statuses.Rows = append(statuses.Rows, Row{string(m.Method), []Cell{
			figure(m.MatchedRight, 1), figure(m.MatchedWrong, 1), over(e.NoSentence, figure(m.NoSentenceRejected, 1)),
		}})
	}
	return Report{Title: "Matching " + filepath.Base(file), Tables: []Table{errors, statuses}, Notes: []string{
		fmt.Sprintf("%d utterances in the grammar's coverage, %d out of it, and %d with no sentence, which sentence error leaves out.",
			e.InCoverage, e.OutOfCoverage, e.NoSentence),
		"Figures are percentages; brackets hold 95% bootstrap intervals.",
	}}
}
