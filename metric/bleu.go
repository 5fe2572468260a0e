package metric

import "math"

// BLEUCounts hold the word n-grams of orders 1 to 4.
type BLEUCounts [4]overlap

// CountBLEU compares a draft with its reference.
func CountBLEU[Word comparable](draft, reference []Word) (c BLEUCounts) {
	for n := range c {
		c[n] = countOverlap(draft, reference, n+1)
	}
	return c
}

// Add adds other's counts to c.
func (c *BLEUCounts) Add(other *BLEUCounts) {
	for n := range c {
		c[n].add(other[n])
	}
}

// Precisions are the n-gram precisions in percent. The k-th order without a match counts 1/2^k of one,
// as in NIST's mteval and sacreBLEU.
func (c *BLEUCounts) Precisions() (precisions [4]float64) {
	credit := 1.0
	for n, o := range c {
		if c[0].shared == 0 || o.draft == 0 {
			break
		}
		if precisions[n] = Percent(o.shared, o.draft); o.shared == 0 {
			credit /= 2
			precisions[n] = 100 * credit / float64(o.draft)
		}
	}
	return precisions
}

// LengthRatio is the drafts' length over the references'.
func (c *BLEUCounts) LengthRatio() float64 { return Percent(c[0].draft, c[0].reference) / 100 }

// BrevityPenalty is below 1 where the drafts are shorter than the references.
func (c *BLEUCounts) BrevityPenalty() float64 {
	if c[0].draft >= c[0].reference {
		return 1
	}
	return math.Exp(1 - 1/c.LengthRatio())
}

// Score is corpus BLEU, from 0 to 100.
func (c *BLEUCounts) Score() float64 {
	p := c.Precisions()
	return c.BrevityPenalty() * math.Pow(p[0]*p[1]*p[2]*p[3], 0.25)
}

// SegmentScore is BLEU+1 (Lin and Och, 2004) from 0 to 1, which still ranks the drafts of one short term.
func (c *BLEUCounts) SegmentScore() float64 {
	product := Percent(c[0].shared, c[0].draft) / 100
	for _, o := range c[1:] {
		product *= float64(o.shared+1) / float64(o.draft+1)
	}
	return c.BrevityPenalty() * math.Sqrt(math.Sqrt(product))
}
