package metric

import (
	"math"
	"slices"
)

// TER (Snover and others, 2006) counts the insertions, deletions, substitutions and block shifts that turn a
// draft into its reference. The exact minimum is intractable, so the metric is defined by Tercom's greedy
// search; these are its limits as sacreBLEU sets them.
const (
	maxShiftLength   = 10
	maxShiftDistance = 50
	maxShiftsTried   = 1000
	diagonalBand     = 25
)

// TER is the edits per hundred reference words.
func (c *Counts) TER() float64 {
	if c.BLEU[0].reference == 0 {
		return Percent(min(1, c.Edits), 1)
	}
	return Percent(c.Edits, c.BLEU[0].reference)
}

func edits(draft, reference []string) int {
	if len(reference) == 0 {
		return len(draft)
	}
	for shifts, tried := 0, 0; ; shifts++ {
		table := fillEditTable(draft, reference)
		shifted := table.bestShift(&tried)
		if shifted == nil || tried >= maxShiftsTried {
			return shifts + table.distance()
		}
		draft = shifted
	}
}

// Distance is how many words must be put in, left out or replaced.
func Distance(draft, reference []string) int { return fillEditTable(draft, reference).distance() }

type editTable struct {
	draft, reference []string
	cells            []int
}

func (t *editTable) at(i, j int) *int { return &t.cells[i*(len(t.reference)+1)+j] }
func (t *editTable) distance() int    { return t.cells[len(t.cells)-1] }

func (t *editTable) viaDiagonal(i, j int) int {
	if t.draft[i-1] == t.reference[j-1] {
		return *t.at(i-1, j-1)
	}
	return *t.at(i-1, j-1) + 1
}

func fillEditTable(draft, reference []string) *editTable {
	t := &editTable{draft, reference, slices.Repeat([]int{math.MaxInt / 2}, (len(draft)+1)*(len(reference)+1))}
	for j := range len(reference) + 1 {
		*t.at(0, j) = j
	}
	slope, band := float64(len(reference))/float64(max(1, len(draft))), diagonalBand
	if slope > 2*diagonalBand {
		band += int(math.Ceil(slope / 2))
	}
	for i := 1; i <= len(draft); i++ {
		centre := int(float64(i) * slope)
		for j := max(0, centre-band); j <= len(reference) && (j < centre+band || i == len(draft)); j++ {
			cost := *t.at(i-1, j) + 1
			if j > 0 {
				cost = min(cost, t.viaDiagonal(i, j), *t.at(i, j-1)+1)
			}
			*t.at(i, j) = cost
		}
	}
	return t
}

// align walks the cheapest path back. after[j] is how many draft words come up to and with reference
// word j-1; the other results mark the words that are already in place.
func (t *editTable) align() (after []int, draftRight, referenceRight []bool) {
	i, j := len(t.draft), len(t.reference)
	after, draftRight, referenceRight = make([]int, j+1), make([]bool, i), make([]bool, j)
	for j > 0 {
		switch {
		case i > 0 && *t.at(i, j) == t.viaDiagonal(i, j):
			after[j] = i
			i, j = i-1, j-1
			draftRight[i] = t.draft[i] == t.reference[j]
			referenceRight[j] = draftRight[i]
		case i > 0 && *t.at(i, j) == *t.at(i-1, j)+1:
			i--
		default:
			after[j] = i
			j--
		}
	}
	return after, draftRight, referenceRight
}

// bestShift returns the draft after the shift that saves most, or nil if none saves anything.
// Ties go to the longer block, then the earlier block, then the earlier destination.
func (t *editTable) bestShift(tried *int) (best []string) {
	after, draftRight, referenceRight := t.align()
	bestRank := []int{1}
	for from := range t.draft {
		for like := max(0, from-maxShiftDistance); like < len(t.reference) && like <= from+maxShiftDistance; like++ {
			longest := min(maxShiftLength, len(t.draft)-from, len(t.reference)-like)
			for n := 1; n <= longest && t.draft[from+n-1] == t.reference[like+n-1]; n++ {
				misplaced := slices.Contains(draftRight[from:from+n], false) && slices.Contains(referenceRight[like:like+n], false)
				if !misplaced || after[like+1] > from && after[like+1] <= from+n {
					continue
				}
				for _, to := range slices.Compact(slices.Clone(after[like : like+n+1])) {
					moved := moveBlock(t.draft, from, n, to)
					rank := []int{t.distance() - fillEditTable(moved, t.reference).distance(), n, -from, -to}
					if *tried++; slices.Compare(rank, bestRank) > 0 {
						best, bestRank = moved, rank
					}
				}
				if *tried >= maxShiftsTried {
					return best
				}
			}
		}
	}
	return best
}

func moveBlock(words []string, from, n, to int) []string {
	rest := slices.Concat(words[:from], words[from+n:])
	if to > from+n {
		to -= n
	}
	return slices.Insert(rest, min(to, len(rest)), words[from:from+n]...)
}
