package fuzzy

// A pattern measures Levenshtein distance from one string by Myers' bit-vector method: a column of the
// edit table is held as two bit sets of its steps up and down, 64 rows a word.
type pattern struct {
	length, words int
	latin         []uint64          // where each rune below 256 occurs: words per rune
	other         map[rune][]uint64 // the same for the rest
	nowhere       []uint64
	up, down      []uint64
}

func (p *pattern) set(s []rune) {
	p.length, p.words = len(s), (len(s)+63)/64
	p.latin = append(p.latin[:0], make([]uint64, 259*p.words)...)
	spare := p.latin[256*p.words:]
	p.nowhere, p.up, p.down = spare[:p.words], spare[p.words:2*p.words], spare[2*p.words:]
	p.other = nil
	for i, r := range s {
		if r >= 256 && p.other[r] == nil {
			if p.other == nil {
				p.other = map[rune][]uint64{}
			}
			p.other[r] = make([]uint64, p.words)
		}
		p.occurrences(r)[i/64] |= 1 << (i % 64)
	}
}

func (p *pattern) occurrences(r rune) []uint64 {
	if r < 256 {
		return p.latin[int(r)*p.words:][:p.words]
	}
	if found, ok := p.other[r]; ok {
		return found
	}
	return p.nowhere
}

func (p *pattern) distance(s string) int {
	for w := range p.words {
		p.up[w], p.down[w] = ^uint64(0), 0
	}
	distance := p.length
	for _, r := range s {
		rises, falls := uint64(1), uint64(0) // the step along the row above this word
		for w, equal := range p.occurrences(r) {
			up, down := p.up[w], p.down[w]
			equal |= falls
			diagonal := ((equal&up + up) ^ up) | equal | down
			right, left := down|^(diagonal|up), diagonal&up
			last := uint(min(63, p.length-1-64*w)) & 63
			shiftedRight, shiftedLeft := right<<1|rises, left<<1|falls
			rises, falls = right>>last&1, left>>last&1
			p.up[w], p.down[w] = shiftedLeft|^(diagonal|shiftedRight), diagonal&shiftedRight
		}
		distance += int(rises) - int(falls)
	}
	return distance
}

// Distance is Levenshtein's, in characters.
func Distance(a, b string) int {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.start(a)
	return s.pattern.distance(b)
}

// Similarity is one minus the distance of a and b over the length of the longer.
func Similarity(a, b string) float64 {
	return similarity(Distance(a, b), max(len([]rune(a)), len([]rune(b))))
}

func similarity(distance, length int) float64 {
	if length == 0 {
		return 1
	}
	return float64(length-distance) / float64(length)
}
