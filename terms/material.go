package terms

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/terms/memory"
	"medtolk/terms/phrasal"
	"medtolk/text"
)

// Tuning needs so many examples to beat the default weights, and gains little from more than the most.
const (
	FewestExamples      = 50
	mostExamples        = 2000
	FewestRowsToHoldOut = 5 * FewestExamples
	heldOutRows         = 600
)

// material is the training data as the engines take it. Entry i and pair i are row i.
type material struct {
	files      []string
	entries    []catalog.Entry // the source side of the terminologies' rows, with what is known of their concepts
	pairs      []memory.Pair
	focus      func(memory.Pair) bool
	dictionary []phrasal.Pair
	dev        []example
	concepts   []catalog.Entry // one for each id
	strangers  []string        // the files whose ids are not those of the concepts
}

// An example is a term whose translation is known.
type example struct {
	catalog.Entry
	target string
}

func usable(entries []catalog.Entry, to catalog.Language) (examples []example) {
	for i := range entries {
		if target, ok := Usable(&entries[i], to); ok {
			examples = append(examples, example{catalog.Entry{ID: entries[i].ID, Text: text.Normalize(entries[i].Text), Place: entries[i].Place}, text.Tidy(target)})
		}
	}
	return examples
}

func (e example) pair() phrasal.Pair { return phrasal.Pair{Source: e.Text, Target: e.target} }

func pairsOfExamples(examples []example) []phrasal.Pair {
	pairs := make([]phrasal.Pair, len(examples))
	for i, e := range examples {
		pairs[i] = e.pair()
	}
	return pairs
}

func newMaterial(data Data) (*material, error) {
	m := &material{dev: usable(data.Dev, data.To), concepts: merged(data.Concepts)}
	byID := indexed(m.concepts)
	for i, f := range slices.Concat(data.Approved, data.Others) {
		m.add(f.Name, usable(f.Entries, data.To), i < len(data.Approved), byID)
	}
	for i := range m.dev {
		m.dev[i].Entry = enriched(m.dev[i].Entry, byID[m.dev[i].ID])
	}
	for _, f := range data.Dictionary {
		m.dictionary = append(m.dictionary, pairsOfExamples(usable(f.Entries, data.To))...)
	}
	if len(m.pairs)+len(m.dictionary) == 0 {
		return nil, errors.New("there is no term with a translation to learn from")
	}
	nearest, hasNearest := m.nearestFile()
	m.focus = func(p memory.Pair) bool { return p.Approved || hasNearest && p.File == nearest }
	return m, nil
}

func (m *material) add(name string, examples []example, approved bool, byID map[string]catalog.Entry) {
	concepts := make([]catalog.Entry, len(examples))
	for i, e := range examples {
		concepts[i] = byID[e.ID]
	}
	shares := len(byID) == 0 || sharesConcepts(pairsOfExamples(examples), concepts)
	if !shares {
		m.strangers = append(m.strangers, name)
	}
	for i, e := range examples {
		if shares {
			e.Entry = enriched(e.Entry, concepts[i])
		} else {
			e.ID = ""
		}
		m.entries = append(m.entries, e.Entry)
		m.pairs = append(m.pairs, memory.Pair{Source: e.Text, Target: e.target, File: uint32(len(m.files)), Approved: approved})
	}
	m.files = append(m.files, name)
}

func (m *material) example(row int) example { return example{m.entries[row], m.pairs[row].Target} }

// nearestFile stands in for approved terms where there are none: it is the one of several files
// whose words predict the translations of the tuning terms best.
func (m *material) nearestFile() (nearest uint32, ok bool) {
	if len(m.dev) < FewestExamples || len(m.pairs) == 0 || m.pairs[0].Approved || m.pairs[0].File == m.pairs[len(m.pairs)-1].File {
		return 0, false
	}
	counts, totals := map[string][]float64{}, make([]float64, len(m.files))
	for _, p := range m.pairs {
		for _, word := range metric.Words(p.Target) {
			if counts[word] == nil {
				counts[word] = make([]float64, len(m.files))
			}
			counts[word][p.File]++
			totals[p.File]++
		}
	}
	likelihoods := make([]float64, len(m.files))
	for _, e := range m.dev {
		for _, word := range metric.Words(e.target) {
			for file, count := range counts[word] {
				likelihoods[file] += math.Log(count/max(1, totals[file]) + 1/float64(len(counts)))
			}
		}
	}
	return uint32(slices.Index(likelihoods, slices.Max(likelihoods))), true
}

// phrasalPairs returns all rows, and those that show the style of the terminology being translated, if any of it is at hand.
func (m *material) phrasalPairs() (all, models []phrasal.Pair) {
	models = pairsOfExamples(m.dev)
	for _, p := range m.pairs {
		if all = append(all, phrasal.Pair{Source: p.Source, Target: p.Target, Focus: m.focus(p)}); p.Approved {
			models = append(models, all[len(all)-1])
		}
	}
	if len(models) == 0 {
		return all, all
	}
	return all, models
}

// tuningSet returns the examples to tune on, if there are enough, and the rows that are held out meanwhile.
func (m *material) tuningSet(seed uint64) (examples []example, held map[int]bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	if len(m.dev) >= FewestExamples {
		examples = slices.Clone(m.dev)
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		examples = examples[:min(len(examples), mostExamples)]
		// The few rows that other terminologies share with a dev file stay: new terms will have those too.
		if len(m.rowsOf(examples)) < len(examples)/4 {
			return examples, nil
		}
		// The dev file is itself among the rows, of which most must be left to learn from.
		examples = examples[:min(len(examples), len(m.pairs)/5)]
		if len(examples) < FewestExamples {
			return nil, nil
		}
		return examples, m.rowsOf(examples)
	}
	// Approved terms come first, and are the most like those to be drafted.
	pool := len(m.pairs)
	if approved := slices.IndexFunc(m.pairs, func(p memory.Pair) bool { return !p.Approved }); approved >= FewestRowsToHoldOut {
		pool = approved
	}
	if pool < FewestRowsToHoldOut {
		return nil, nil
	}
	for _, row := range random.Perm(pool)[:min(heldOutRows, pool/5)] {
		examples = append(examples, m.example(row))
	}
	return examples, m.rowsOf(examples)
}

// rowsOf finds the examples' own rows, from which tuning would learn to trust the longest phrase blindly.
func (m *material) rowsOf(examples []example) map[int]bool {
	own, rows := map[phrasal.Pair]bool{}, map[int]bool{}
	for _, e := range examples {
		own[e.pair()] = true
	}
	for row := range m.pairs {
		if own[m.example(row).pair()] {
			rows[row] = true
		}
	}
	return rows
}
