package align

import (
	"math/rand/v2"
	"slices"

	"medtolk/terms/corpus"
)

// The priors are counts that everything has before any link.
const (
	lexicalPrior   = 0.001 // small, so that a word has few translations
	jumpPrior      = 10
	fertilityPrior = 0.5
	nullPrior      = 0.2 // how a link to no word compares with any other
)

const (
	fertilities = 8
	unlinked    = -1
)

// The models, each of which starts from the links of the one before.
type stage int

const (
	wordsOnly stage = iota // IBM Model 1
	withJumps
	withFertility
	averaging // the same model, with its probabilities added up
)

// A sampler links each word of one side, the generated one, to a word of the given side or to none.
type sampler struct {
	*cells
	given, generated *corpus.Side
	swapped          bool // the given side is the target
	random           *rand.PCG

	links      []int8    // by generated word
	pairCounts []float32 // by pair number, priors included
	wordCounts []float32 // by given key, priors included
	nullCounts []float32 // by generated key
	nullTotal  float32
	jumps      [2*MaxWords + 3]float32
	jumpTotal  float32
	fertile    [][fertilities]float32 // by given key: how often it had so many links
	posteriors []float32              // by cell
	nullShares []float32              // by generated word
}

func newSampler(grid *cells, given, generated *corpus.Side, swapped bool, seed uint64) *sampler {
	return &sampler{
		cells: grid, given: given, generated: generated, swapped: swapped, random: rand.NewPCG(seed, 0),
		links:      make([]int8, len(generated.KeyIDs)),
		fertile:    make([][fertilities]float32, given.Keys.Len()),
		posteriors: make([]float32, len(grid.pairs)),
		nullShares: make([]float32, len(generated.KeyIDs)),
	}
}

func (s *sampler) linkAtRandom() {
	s.nullTotal = lexicalPrior * float32(s.generated.Keys.Len())
	s.pairCounts = slices.Clone(s.priors)
	s.wordCounts = slices.Repeat([]float32{s.nullTotal}, s.given.Keys.Len())
	s.nullCounts = slices.Repeat([]float32{lexicalPrior}, s.generated.Keys.Len())
	s.eachPair(func(p *pair) {
		for j := range p.links {
			p.links[j] = int8(s.random.Uint64() % uint64(len(p.given)))
			s.count(p, j, 1)
		}
	})
}

// A pair is one term pair, seen from the sampler's direction.
type pair struct {
	given, generated         []uint32
	links                    []int8
	first, firstWord         int // where its cells and its generated words start
	givenStep, generatedStep int
}

func (p *pair) cell(i, j int) int { return p.first + i*p.givenStep + j*p.generatedStep }

func (s *sampler) pair(term int) pair {
	span := s.generated.Span(term)
	p := pair{given: s.given.Term(term), generated: s.generated.KeysAt(span), first: s.starts[term], firstWord: int(span.Start)}
	p.links = s.links[span.Start:][:span.Length]
	if p.givenStep, p.generatedStep = len(p.generated), 1; s.swapped {
		p.givenStep, p.generatedStep = 1, len(p.given)
	}
	return p
}

func (s *sampler) eachPair(visit func(*pair)) {
	var p pair
	for term := range s.given.Len() {
		if s.starts[term] < s.starts[term+1] {
			p = s.pair(term)
			visit(&p)
		}
	}
}

func (s *sampler) run(progress func(done float64)) {
	s.linkAtRandom()
	// A small corpus needs more sweeps to mix, and can afford them.
	sweeps := min(40, max(6, 80_000/(1+s.given.Len())))
	for model := wordsOnly; model <= averaging; model++ {
		for sweep := range sweeps {
			if model > wordsOnly {
				s.recount()
			}
			s.eachPair(func(p *pair) { s.sample(p, model) })
			progress((float64(model) + float64(sweep+1)/float64(sweeps)) / float64(averaging+1))
		}
	}
}

// recount counts the jumps and the fertilities of the present links. Jumps are few and their counts
// large, so they stay fixed during a sweep.
func (s *sampler) recount() {
	clear(s.fertile)
	s.jumpTotal = 0
	for i := range s.jumps {
		// Falling with the distance from one step forward, the prior does not drown a small corpus's counts.
		offBy := float32(1 + max(i-MaxWords-2, MaxWords+2-i))
		s.jumps[i] = jumpPrior / (offBy * offBy)
		s.jumpTotal += s.jumps[i]
	}
	s.eachPair(func(p *pair) {
		previous := -1
		for _, link := range p.links {
			if link != unlinked {
				*s.jump(previous, int(link))++
				s.jumpTotal++
				previous = int(link)
			}
		}
		*s.jump(previous, len(p.given))++
		s.jumpTotal++
		var fertility [MaxWords]uint8
		p.countLinks(&fertility)
		for i, word := range p.given {
			s.fertile[word][min(fertility[i], fertilities-1)]++
		}
	})
}

func (p *pair) countLinks(fertility *[MaxWords]uint8) {
	for _, link := range p.links {
		if link != unlinked {
			fertility[link]++
		}
	}
}

func (s *sampler) jump(from, to int) *float32 { return &s.jumps[to-from+MaxWords+1] }

// count adds the link of generated word j to the word counts, or takes it away.
func (s *sampler) count(p *pair, j int, change float32) {
	if i := int(p.links[j]); i != unlinked {
		number := s.pairs[p.cell(i, j)]
		// Rounding must not eat the small prior of a large count.
		s.pairCounts[number] = max(lexicalPrior, s.pairCounts[number]+change)
		s.wordCounts[p.given[i]] += change
	} else {
		s.nullCounts[p.generated[j]] = max(lexicalPrior, s.nullCounts[p.generated[j]]+change)
		s.nullTotal += change
	}
}

// refertilize changes how many links given word i has.
func (s *sampler) refertilize(p *pair, fertility *[MaxWords]uint8, i int8, change int) {
	if i != unlinked {
		counts := &s.fertile[p.given[i]]
		counts[min(fertility[i], fertilities-1)]--
		fertility[i] = uint8(int(fertility[i]) + change)
		counts[min(fertility[i], fertilities-1)]++
	}
}

// sample draws each link of a pair again, given all the others.
func (s *sampler) sample(p *pair, model stage) {
	var fertility [MaxWords]uint8
	var buffer [MaxWords]float32
	weights := buffer[:len(p.given)]
	if model >= withFertility {
		p.countLinks(&fertility)
	}
	previous := -1
	for j := range p.links {
		s.count(p, j, -1)
		null := nullPrior * s.nullCounts[p.generated[j]] / s.nullTotal
		for i, word := range p.given {
			weights[i] = s.pairCounts[s.pairs[p.cell(i, j)]] / s.wordCounts[word]
		}
		if model >= withJumps {
			next := len(p.given)
			for _, link := range p.links[j+1:] {
				if link != unlinked {
					next = int(link)
					break
				}
			}
			null *= *s.jump(previous, next) * s.jumpTotal
			for i := range weights {
				weights[i] *= *s.jump(previous, i) * *s.jump(i, next)
			}
		}
		if model >= withFertility {
			s.refertilize(p, &fertility, p.links[j], -1)
			for i, word := range p.given {
				counts, n := &s.fertile[word], min(fertility[i], fertilities-2)
				weights[i] *= (counts[n+1] + fertilityPrior) / (max(0, counts[n]-1) + fertilityPrior)
			}
		}
		total := null
		for _, w := range weights {
			total += w
		}
		if model == averaging {
			s.nullShares[p.firstWord+j] += null / total
			for i, w := range weights {
				s.posteriors[p.cell(i, j)] += w / total
			}
		}
		p.links[j] = s.draw(weights, total)
		s.count(p, j, 1)
		if model >= withFertility {
			s.refertilize(p, &fertility, p.links[j], 1)
		}
		if p.links[j] != unlinked {
			previous = int(p.links[j])
		}
	}
}

func (s *sampler) draw(weights []float32, total float32) int8 {
	rest := total * float32(s.random.Uint64()>>40) / (1 << 24)
	for i, w := range weights {
		if rest -= w; rest < 0 {
			return int8(i)
		}
	}
	return unlinked
}

// choose returns the likeliest link of each generated word. The other direction's belief in a link adds to it.
func (s *sampler) choose(term int, other *sampler) []int8 {
	p := s.pair(term)
	chosen := make([]int8, len(p.links))
	for j := range chosen {
		best := s.nullShares[p.firstWord+j]
		chosen[j] = unlinked
		for i := range p.given {
			if belief := s.posteriors[p.cell(i, j)] + other.posteriors[p.cell(i, j)]; belief > best {
				best, chosen[j] = belief, int8(i)
			}
		}
	}
	return chosen
}
