package metric

import "strings"

// chrFCounts hold the character n-grams of orders 1 to 6, spaces left out.
type chrFCounts [6]overlap

func countChrF(draft, reference []string) (c chrFCounts) {
	a, b := []rune(strings.Join(draft, "")), []rune(strings.Join(reference, ""))
	for n := range min(len(c), len(b)) { // an order that the reference is too short for does not count
		c[n] = countOverlap(a, b, n+1)
	}
	return c
}

// ChrF is the character F-score (Popović, 2015) with recall weighted twice, from 0 to 100.
func (c *Counts) ChrF() float64 {
	var precision, recall, orders float64
	for _, o := range c.chrF {
		if o.draft > 0 && o.reference > 0 {
			precision += Percent(o.shared, o.draft)
			recall += Percent(o.shared, o.reference)
			orders++
		}
	}
	if precision+recall == 0 {
		return 0
	}
	return 5 * precision * recall / (4*precision + recall) / orders
}
