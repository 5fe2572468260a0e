package seq2seq

import (
	"cmp"
	"slices"

	"medtolk/neural"
	"medtolk/neural/kernel"
	"medtolk/text/bpe"
	"medtolk/top"
)

// A Hypothesis is a target, without its end mark.
type Hypothesis struct {
	Tokens  []int32
	Score   float32 // the logarithm of its probability, less its penalty
	Penalty float32
}

// An Offer puts a token forward, at a penalty. It returns the logarithm that a further token must exceed to be of any use.
type Offer func(token int32, penalty float32) (floor float32)

// A Guide offers the tokens that may follow a prefix, the end mark among them if it may end there. It gets the logarithms of their probabilities, and the first floor.
type Guide func(prefix Hypothesis, logs []float32, floor float32, offer Offer)

// A Beam says how to search.
type Beam struct {
	Width    int
	Guide    Guide   // if nil, any token may follow
	Longest  int     // a target that has not ended by so many tokens is given up; if zero, as many as there is room for
	Hopeless float32 // so is one that falls this far below the best; if zero, 12
	Floor    float32 // and one that falls below this, if it is not zero
}

type step struct {
	from, token    int32
	score, penalty float32
}

// Search returns the likeliest targets, the best first.
func (r Reading) Search(b Beam) (ended []Hypothesis) {
	start := r.graph.Mark()
	defer r.graph.KeepOnly(start)
	beam, p, made := []Hypothesis{{}}, r.newPast(), int32(0)
	defer pasts.Put(p)
	b.Hopeless, b.Floor = cmp.Or(b.Hopeless, 12), cmp.Or(b.Floor, -1e30)
	var latest neural.Batch
	var older neural.Paths
	for length := 0; len(beam) > 0 && length <= min(cmp.Or(b.Longest, r.longest()), r.longest()); length++ {
		latest.Reset()
		older, p.paths = p.paths, neural.Paths{Rows: older.Rows[:0], Spans: older.Spans[:0]}
		var rows []int32
		for i, h := range beam {
			tokens, start := r.Prompt, len(p.paths.Rows)
			if length > 0 {
				from := older.Spans[p.continues[i]]
				tokens, p.paths.Rows = h.Tokens[length-1:], append(p.paths.Rows, older.Rows[from.From:from.To]...)
			}
			latest.Add(len(p.paths.Rows)-start, tokens...)
			for range tokens {
				p.paths.Rows, made = append(p.paths.Rows, made), made+1
			}
			p.paths.Spans, rows = append(p.paths.Spans, neural.Span{From: start, To: len(p.paths.Rows)}), append(rows, int32(len(latest.Tokens)-1))
		}
		steps := b.bestSteps(beam, r.logProbabilities(r.decode(r.graph, &latest, nil, r.memories, p), rows))
		p.compact(r.graph, start)
		before := beam
		beam, p.continues = nil, p.continues[:0]
		for _, s := range steps {
			if h := (Hypothesis{before[s.from].Tokens, s.score, before[s.from].Penalty + s.penalty}); s.token == r.End {
				ended = top.Insert(ended, h, b.Width, func(h Hypothesis) float32 { return h.Score })
			} else {
				h.Tokens = append(slices.Clip(h.Tokens), s.token)
				beam, p.continues = append(beam, h), append(p.continues, s.from)
			}
		}
		if len(ended) == b.Width {
			b.Floor = max(b.Floor, ended[b.Width-1].Score)
		}
		if len(ended) > 0 {
			b.Floor = max(b.Floor, ended[0].Score-b.Hopeless)
		}
	}
	return ended
}

// compact frees all that a step has made, but for what the next one needs.
func (p *past) compact(g *neural.Graph, since neural.Mark) {
	var kept []*neural.Tensor
	for _, state := range p.states {
		if state.Outputs != nil {
			kept = append(kept, state.Outputs, state.Cells)
		}
	}
	g.KeepOnly(since, kept...)
}

func (b Beam) bestSteps(beam []Hypothesis, next *neural.Tensor) (best []step) {
	floor, guide := b.Floor, b.Guide
	if guide == nil {
		guide = AnyToken
	}
	for from, h := range beam {
		logs := next.Row(from)
		guide(h, logs, floor-h.Score, func(token int32, penalty float32) float32 {
			if score := h.Score + logs[token] - penalty; score > floor {
				best = top.Insert(best, step{int32(from), token, score, penalty}, b.Width, func(s step) float32 { return s.score })
				if floor = max(floor, best[0].score-b.Hopeless); len(best) == b.Width {
					floor = max(floor, best[b.Width-1].score)
				}
			}
			return floor - h.Score
		})
	}
	return slices.DeleteFunc(best, func(s step) bool { return s.score < floor })
}

// AnyToken is the guide that allows all.
func AnyToken(_ Hypothesis, logs []float32, floor float32, offer Offer) {
	const block = 64
	for from := bpe.End; from < len(logs); from += block { // those before End are never a target's
		if part := logs[from:min(len(logs), from+block)]; kernel.Max(part, 1) > floor {
			for i, log := range part {
				if log > floor {
					floor = offer(int32(from+i), 0)
				}
			}
		}
	}
}
