package morph

import (
	"math"
	"slices"

	"medtolk/text"
	"medtolk/trie"
)

// The letters of word pairs are aligned by expectation maximisation. Each source letter turns into a run of up to three
// target letters. A second explanation, that the two words have nothing to do with each other, takes the pairs that are
// real translations (Sajjad, Fraser and Schmid, 2012). No script is assumed: letters that look alike only have a head start.

const (
	runLengths = 4 // from none to three
	mostRounds = 20
)

// A wordPair has the unit for each source letter, place in the target and length of run; zero where there is none.
type wordPair struct {
	source, target []rune
	units          []uint32
	unrelated      float64 // the probability of the target by its letters alone
}

func (p *wordPair) place(i, j int) int { return i*(len(p.target)+1) + j }

type letterAligner struct {
	pairs   []wordPair
	letter  []uint32  // by unit: the unit of the same source letter and an empty run
	chances []float64 // by unit
	related float64
	forward []float64
}

// alignLetters returns the units of each pair that is a respelling.
func alignLetters(pairs [][2]string) (spelled [][]string) {
	a := newLetterAligner(pairs)
	// Between two scripts no pair looks related at first. So all count a little, until the letters alone explain some.
	for round := range mostRounds {
		before := a.related
		if a.improve(max(0, 0.3-1.5*a.related)); round > 2 && a.related > 0.2 && a.related-before < 0.01 {
			break
		}
	}
	for i := range a.pairs {
		if p := &a.pairs[i]; a.sweep(p, true)*a.related > p.unrelated*(1-a.related) {
			spelled = append(spelled, a.bestUnits(p))
		}
	}
	return spelled
}

func newLetterAligner(pairs [][2]string) *letterAligner {
	const drift = 4 // how far the two words may get out of step
	a := &letterAligner{letter: []uint32{0}, chances: []float64{0}, related: 0.5}
	frequencies, total := map[rune]float64{}, 0.0
	for _, pair := range pairs {
		for _, r := range pair[1] {
			frequencies[r]++
			total++
		}
	}
	plain := func(r rune) string { return text.StripAccents(string(r)) }
	var units trie.Trie
	for _, pair := range pairs {
		p := wordPair{source: []rune(pair[0]), target: []rune(pair[1]), unrelated: 0.1}
		n, m := len(p.source), len(p.target)
		for _, r := range p.target {
			p.unrelated *= 0.9 * frequencies[r] / total
		}
		p.units = make([]uint32, p.place(n, 0)*runLengths)
		for i, s := range p.source {
			letter, added := units.Add(trie.Root, uint32(s))
			if added {
				a.letter, a.chances = append(a.letter, letter), append(a.chances, 0.05)
			}
			for j := max(0, i*m/n-drift); j <= min(m, i*m/n+drift); j++ {
				run, shorter := p.units[p.place(i, j)*runLengths:], letter
				run[0] = letter
				for length, t := range p.target[j:min(m, j+runLengths-1)] {
					unit, added := units.Add(shorter, uint32(t))
					if added {
						chance := a.chances[shorter] * frequencies[t] / total * 0.2
						if length == 0 {
							if chance = 0.5 * frequencies[t] / total; plain(s) == plain(t) {
								chance = 0.5
							}
						}
						a.letter, a.chances = append(a.letter, letter), append(a.chances, chance)
					}
					run[length+1], shorter = unit, unit
				}
			}
		}
		a.pairs = append(a.pairs, p)
	}
	return a
}

// sweep fills in the probability of reaching each place, by all ways or by the best, and returns that of the whole target.
func (a *letterAligner) sweep(p *wordPair, best bool) float64 {
	size, below := p.place(len(p.source)+1, 0), len(p.target)+1
	a.forward = append(a.forward[:0], make([]float64, size)...)
	a.forward[0] = 1
	for at, reached := range a.forward[:size-below] {
		for length := 0; reached > 0 && length < runLengths && p.units[at*runLengths+length] != 0; length++ {
			if next, step := &a.forward[at+below+length], reached*a.chances[p.units[at*runLengths+length]]; best {
				*next = max(*next, step)
			} else {
				*next += step
			}
		}
	}
	return a.forward[size-1]
}

func (a *letterAligner) improve(least float64) {
	counts, related := make([]float64, len(a.chances)), 0.0
	var backward []float64
	for i := range a.pairs {
		p := &a.pairs[i]
		whole := a.sweep(p, false)
		share := whole * a.related / (whole*a.related + p.unrelated*(1-a.related) + math.SmallestNonzeroFloat64)
		if related += share; max(share, least) < 1e-3 || whole < 1e-300 {
			continue
		}
		scale := max(share, least) / whole
		backward = append(backward[:0], make([]float64, len(a.forward))...)
		backward[len(backward)-1] = 1
		for at, below := len(p.units)/runLengths-1, len(p.target)+1; at >= 0; at-- {
			for length := 0; a.forward[at] > 0 && length < runLengths && p.units[at*runLengths+length] != 0; length++ {
				unit := p.units[at*runLengths+length]
				onward := a.chances[unit] * backward[at+below+length]
				backward[at] += onward
				counts[unit] += a.forward[at] * onward * scale
			}
		}
	}
	totals := make([]float64, len(counts))
	for unit, count := range counts {
		totals[a.letter[unit]] += count
	}
	for unit, count := range counts {
		// The discount keeps a long run from explaining the one pair that has it.
		a.chances[unit] = (max(count-0.7, count/20) + a.chances[unit]/100) / (totals[a.letter[unit]] + 1)
	}
	a.related = min(0.9, (related+1)/float64(len(a.pairs)+2))
}

// bestUnits walks back through the last sweep, which was for the best way.
func (a *letterAligner) bestUnits(p *wordPair) (units []string) {
	j := len(p.target)
	for i, letter := range slices.Backward(p.source) {
		run, best := 0, -1.0
		for length := range min(runLengths, j+1) {
			if at := p.place(i, j-length); a.forward[at]*a.chances[p.units[at*runLengths+length]] > best {
				run, best = length, a.forward[at]*a.chances[p.units[at*runLengths+length]]
			}
		}
		units, j = append(units, string(letter)+string(p.target[j-run:j])), j-run
	}
	slices.Reverse(units)
	return units
}
