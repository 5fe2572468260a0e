package terms

import (
	"slices"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/parallel"
	"medtolk/terms/corpus"
)

// AllTerms names the subset that holds every term.
const AllTerms = "all"

// A Subset is some of a list of terms, by their indexes.
type Subset struct {
	Name    string
	Members []int
}

// Subsets returns all the terms, and then each group of them if they have groups, the largest first.
func Subsets(entries []catalog.Entry) []Subset {
	subsets, places := []Subset{{Name: AllTerms}}, map[string]int{}
	for i, e := range entries {
		subsets[0].Members = append(subsets[0].Members, i)
		if e.Group == "" {
			continue
		}
		if places[e.Group] == 0 {
			places[e.Group], subsets = len(subsets), append(subsets, Subset{Name: e.Group})
		}
		subsets[places[e.Group]].Members = append(subsets[places[e.Group]].Members, i)
	}
	slices.SortStableFunc(subsets, func(a, b Subset) int { return len(b.Members) - len(a.Members) })
	return subsets
}

// A System is something that drafted a test set: for each term, its drafts, the best first.
type System struct {
	Name        string
	Drafts      [][]string
	Confidences []float64 // of the first drafts; nil if it gives none
}

// System drafts the entries.
func (m *Model) System(name string, entries []catalog.Entry, request Request, progress Progress) System {
	count := parallel.Counter(len(entries), progress.stage("drafting: "+name))
	s := System{name, make([][]string, len(entries)), make([]float64, len(entries))}
	parallel.For(len(entries), func(i int) {
		for _, c := range m.Draft(entries[i], request) {
			if s.Drafts[i] = append(s.Drafts[i], c.Text); len(s.Drafts[i]) == 1 {
				s.Confidences[i] = c.Confidence
			}
		}
		count()
	})
	return s
}

// Scores are those of one system on one subset. Shares are in percent.
type Scores struct {
	System          string              `json:"system"`
	Subset          string              `json:"subset"`
	Terms           int                 `json:"terms"`
	Exact           metric.Estimate     `json:"exact"`
	ExactTranslated metric.Estimate     `json:"exact_without_copies"`
	Top5            metric.Estimate     `json:"top5"`
	BLEU            metric.Estimate     `json:"bleu"`
	ChrF            metric.Estimate     `json:"chrf"`
	TER             metric.Estimate     `json:"ter"`
	KeystrokesSaved metric.Estimate     `json:"keystrokes_saved"`
	Calibration     *metric.Calibration `json:"calibration,omitempty"`
	Precisions      [4]float64          `json:"precisions"`
	BrevityPenalty  float64             `json:"brevity_penalty"`
	LengthRatio     float64             `json:"length_ratio"`

	ExactTerms           int `json:"exact_terms"`
	ExactTranslatedTerms int `json:"exact_terms_without_copies"`
	// Uncovered terms have no word in the dictionary. Of those, some still got a draft that is no copy.
	Uncovered           int `json:"uncovered_terms"`
	UncoveredTranslated int `json:"uncovered_terms_translated"`
}

// Evaluate scores each system on each subset of entries, which all have a translation into the language.
// The dictionary of the reference model, which may be nil, says which terms are uncovered.
func Evaluate(entries []catalog.Entry, to catalog.Language, systems []System, reference *Model, progress Progress) [][]Scores {
	subsets := Subsets(entries)
	uncovered := parallel.Map(entries, func(e catalog.Entry) bool {
		return reference != nil && reference.coverage(corpus.Split(e.Text)).none()
	})
	var all [][]Scores
	for _, system := range systems {
		counts := make([]metric.Counts, len(entries))
		count := parallel.Counter(len(entries)+1, progress.stage("scoring: "+system.Name)) // the intervals come last
		parallel.For(len(entries), func(i int) {
			t, _ := entries[i].Translation(to, catalog.DefaultVariant)
			counts[i] = metric.Measure(entries[i].Text, t.Text, system.Drafts[i])
			count()
		})
		all = append(all, parallel.Map(subsets, func(subset Subset) Scores {
			scores := score(counts, subset.Members)
			scores.System, scores.Subset = system.Name, subset.Name
			if system.Confidences != nil {
				calibration := metric.Calibrate(parallel.Map(subset.Members, func(i int) metric.Bet {
					return metric.Bet{Confidence: system.Confidences[i], Won: counts[i].Exact == 1}
				}))
				scores.Calibration = &calibration
			}
			for _, i := range subset.Members {
				if !uncovered[i] {
					continue
				}
				scores.Uncovered++
				if drafts := system.Drafts[i]; len(drafts) > 0 && !slices.Equal(metric.Words(drafts[0]), metric.Words(entries[i].Text)) {
					scores.UncoveredTranslated++
				}
			}
			return scores
		}))
		count()
	}
	return all
}

func score(counts []metric.Counts, members []int) Scores {
	segments := make([]metric.Counts, len(members))
	for i, member := range members {
		segments[i] = counts[member]
	}
	b := metric.Resample(segments, (*metric.Counts).Add)
	return Scores{
		Terms:           b.Total.Terms,
		Exact:           b.Estimate(func(c *metric.Counts) float64 { return metric.Percent(c.Exact, c.Terms) }),
		ExactTranslated: b.Estimate(func(c *metric.Counts) float64 { return metric.Percent(c.ExactTranslated, c.Terms) }),
		Top5:            b.Estimate(func(c *metric.Counts) float64 { return metric.Percent(c.InTop5, c.Terms) }),
		BLEU:            b.Estimate(func(c *metric.Counts) float64 { return c.BLEU.Score() }),
		ChrF:            b.Estimate((*metric.Counts).ChrF),
		TER:             b.Estimate((*metric.Counts).TER),
		KeystrokesSaved: b.Estimate(func(c *metric.Counts) float64 { return metric.Percent(c.Characters-c.Keystrokes, c.Characters) }),
		Precisions:      b.Total.BLEU.Precisions(), BrevityPenalty: b.Total.BLEU.BrevityPenalty(), LengthRatio: b.Total.BLEU.LengthRatio(),
		ExactTerms: b.Total.Exact, ExactTranslatedTerms: b.Total.ExactTranslated,
	}
}
