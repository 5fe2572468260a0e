package report

import (
	"fmt"
	"path/filepath"
	"strconv"

	"medtolk/metric"
	"medtolk/terms"
	"medtolk/terms/memory"
)

// TermScores lays out an evaluation: for each system, the scores of each subset, with all terms first.
func TermScores(file string, bySystem [][]terms.Scores) Report {
	var whole []terms.Scores
	for _, system := range bySystem {
		whole = append(whole, system[0])
	}
	system, subset := func(s terms.Scores) string { return s.System }, func(s terms.Scores) string { return s.Subset }
	r := Report{
		Title: "Drafts of " + filepath.Base(file),
		Notes: []string{
			fmt.Sprintf("%d terms. Figures are percentages; brackets hold 95%% bootstrap intervals.", whole[0].Terms),
			"Exact ignores letter case and spacing around punctuation. A copy is a draft that is the source itself.",
			metric.Signature,
		},
		Tables: []Table{overview("Scores", "system", whole, system), effort(whole), bleu("BLEU", "system", whole, system)},
	}
	hasSubsets := len(bySystem[0]) > 1
	counts := func(title string, cell func(terms.Scores) Cell) {
		t := Table{Title: title, Corner: "subset"}
		for _, s := range whole {
			t.Columns = append(t.Columns, s.System)
		}
		for i, first := range bySystem[0] {
			row := Row{Label: fmt.Sprintf("%s (%d)", first.Subset, first.Terms)}
			for _, system := range bySystem {
				row.Cells = append(row.Cells, cell(system[i]))
			}
			t.Rows = append(t.Rows, row)
		}
		r.Tables = append(r.Tables, t)
	}
	counts("Exact terms", func(s terms.Scores) Cell { return share(s.ExactTerms, s.Terms) })
	counts("Exact terms, without copies", func(s terms.Scores) Cell { return share(s.ExactTranslatedTerms, s.Terms) })
	if whole[0].Uncovered > 0 {
		counts("Terms with no word in the dictionary that still got a translation", func(s terms.Scores) Cell {
			return Cell{Text: strconv.Itoa(s.UncoveredTranslated), Note: "of " + strconv.Itoa(s.Uncovered)}
		})
	}
	for i := 0; hasSubsets && i < len(bySystem); i++ {
		for _, t := range []Table{
			overview(whole[i].System+": scores by subset", "subset", bySystem[i], subset),
			bleu(whole[i].System+": BLEU by subset", "subset", bySystem[i], subset),
		} {
			t.Detail = true
			r.Tables = append(r.Tables, t)
		}
	}
	return r
}

func overview(title, corner string, scores []terms.Scores, label func(terms.Scores) string) Table {
	t := Table{
		Title: title, Corner: corner, Columns: []string{"exact", "without copies", "in top 5", "BLEU", "chrF", "TER"},
		Chart: Chart{Columns: []int{0, 2, 3}},
	}
	for _, s := range scores {
		t.Rows = append(t.Rows, Row{label(s), []Cell{
			estimate(s.Exact, 1), estimate(s.ExactTranslated, 1), estimate(s.Top5, 1), estimate(s.BLEU, 2), estimate(s.ChrF, 2), estimate(s.TER, 2),
		}})
	}
	return t
}

func effort(scores []terms.Scores) Table {
	t := Table{
		Title: "Effort and confidence", Corner: "system", Columns: []string{"keystrokes saved", "exact in the surest quarter", "calibration error"},
		Chart: Chart{Columns: firstColumns(2)},
	}
	for _, s := range scores {
		cells := []Cell{estimate(s.KeystrokesSaved, 1), {}, {}}
		if c := s.Calibration; c != nil {
			cells[1], cells[2] = figure(c.SurestQuarter, 1), figure(c.Error, 3)
		}
		t.Rows = append(t.Rows, Row{s.System, cells})
	}
	return t
}

func bleu(title, corner string, scores []terms.Scores, label func(terms.Scores) string) Table {
	t := Table{
		Title: title, Corner: corner, Columns: []string{"BLEU", "1-gram", "2-gram", "3-gram", "4-gram", "brevity penalty", "length ratio"},
		Chart: Chart{Columns: firstColumns(5)},
	}
	for _, s := range scores {
		cells := []Cell{figure(s.BLEU.Value, 2)}
		for _, p := range s.Precisions {
			cells = append(cells, figure(p, 1))
		}
		t.Rows = append(t.Rows, Row{label(s), append(cells, figure(s.BrevityPenalty, 3), figure(s.LengthRatio, 3))})
	}
	return t
}

// TermStats lays out the description of a file's terms.
func TermStats(file string, stats []terms.Stats) Report {
	lengths := Table{Title: "Term lengths", Corner: "subset", Columns: []string{"terms", "tokens", "mean", "median", "numbers and marks (%)"}}
	spread := Table{Title: "Terms by length in tokens (%)", Corner: "subset", Chart: Chart{firstColumns(terms.LongTerm), true}}
	for n := range terms.LongTerm {
		spread.Columns = append(spread.Columns, strconv.Itoa(n+1))
	}
	spread.Columns[terms.LongTerm-1] += "+"
	coverage := Table{
		Title: "Dictionary coverage", Corner: "subset", Chart: Chart{firstColumns(3), true},
		Columns: []string{"every word known", "some known", "none known", "words known (%)"},
	}
	bands := Table{Title: "Memory match bands", Corner: "subset", Chart: Chart{firstColumns(len(memory.Bands)), true}}
	for _, band := range memory.Bands {
		bands.Columns = append(bands.Columns, band.Name)
	}
	for _, s := range stats {
		add := func(t *Table, cells ...Cell) { t.Rows = append(t.Rows, Row{s.Subset, cells}) }
		add(&lengths, count(s.Terms), count(s.Tokens), figure(s.MeanLength, 1), figure(s.MedianLength, 1), figure(s.NonWords, 1))
		var byLength, byBand []Cell
		for _, n := range s.Lengths {
			byLength = append(byLength, figure(metric.Percent(n, s.Terms), 1))
		}
		if add(&spread, byLength...); s.Coverage == nil {
			continue
		}
		for _, n := range s.Bands {
			byBand = append(byBand, share(n, s.Terms))
		}
		add(&bands, byBand...)
		add(&coverage, share(s.Covered, s.Terms), share(s.Terms-s.Covered-s.Uncovered, s.Terms), share(s.Uncovered, s.Terms), figure(s.KnownWords, 1))
	}
	r := Report{Title: "Terms of " + filepath.Base(file), Tables: []Table{lengths, spread}, Notes: []string{"A token is a word, a number or one mark."}}
	if stats[0].Coverage != nil {
		r.Tables = append(r.Tables, coverage, bands)
		r.Notes = append(r.Notes, "A match's percentage is 100 less the edits per 100 characters; 100% is the same text.")
	}
	return r
}
