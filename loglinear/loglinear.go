// Package loglinear learns weights by which good candidates outscore bad ones. It serves both to tune the
// decoder and to rank the engines' drafts.
//
// A candidate's probability is the softmax of its weighted features. Fit maximises the sum, over the lists, of
// the logarithm of the expected gain. With gains of 0 and 1 that is logistic regression, and the
// probabilities are calibrated.
package loglinear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"medtolk/math32"
	"medtolk/parallel"
)

// A List is the candidates for one input.
type List struct {
	Features []float32 // a row a candidate
	Gains    []float32 // none is negative, and at least one is positive
}

// Add appends a candidate.
func (l *List) Add(features []float32, gain float32) {
	l.Features, l.Gains = append(l.Features, features...), append(l.Gains, gain)
}

// Dot is the score of a candidate.
func Dot(weights, features []float32) (score float32) {
	features = features[:len(weights)]
	for i, w := range weights {
		score += w * features[i]
	}
	return score
}

// Probabilities appends the probability of each row of features.
func Probabilities(probabilities, weights, features []float32) []float32 {
	for row := range slices.Chunk(features, len(weights)) {
		probabilities = append(probabilities, Dot(weights, row))
	}
	best, total := slices.Max(probabilities), float32(0)
	for i, score := range probabilities {
		probabilities[i] = math32.Exp(max(-50, score-best))
		total += probabilities[i]
	}
	for i := range probabilities {
		probabilities[i] /= total
	}
	return probabilities
}

// Fit climbs from start for at most the given steps. Each weight is drawn to its prior by a spring of the
// given stiffness, so that few examples change little.
func Fit(lists []List, start, prior []float32, stiffness float64, steps int) []float32 {
	// The shares are fixed, so that the sums do not depend on the number of cores.
	shares := slices.Collect(slices.Chunk(lists, 1+len(lists)/16))
	var at, gradient []float64
	var loss float64
	evaluate := func(x []float64) {
		if slices.Equal(x, at) {
			return
		}
		at, gradient, loss = slices.Clone(x), make([]float64, len(x)), 0
		for i := range x {
			offset := x[i] - float64(prior[i])
			loss, gradient[i] = loss+stiffness*offset*offset/2, stiffness*offset
		}
		weights := convert[float32](x)
		for _, s := range parallel.Map(shares, func(share []List) slope { return measure(share, weights) }) {
			loss += s.loss
			for i, g := range s.gradient {
				gradient[i] += float64(g)
			}
		}
	}
	problem := optimize.Problem{
		Func: func(x []float64) float64 { evaluate(x); return loss },
		Grad: func(g, x []float64) { evaluate(x); copy(g, gradient) },
	}
	settings := &optimize.Settings{FuncEvaluations: steps, Converger: &optimize.FunctionConverge{Relative: 1e-5, Iterations: 3}}
	// An error is a line search that can get no further, and still comes with the best point found.
	result, _ := optimize.Minimize(problem, convert[float64](start), settings, &optimize.LBFGS{})
	if result == nil || math.IsInf(result.F, 0) {
		return start
	}
	return convert[float32](result.X)
}

type slope struct {
	loss     float64
	gradient []float32
}

func measure(lists []List, weights []float32) slope {
	s := slope{gradient: make([]float32, len(weights))}
	var probabilities []float32
	for _, list := range lists {
		probabilities = Probabilities(probabilities[:0], weights, list.Features)
		expected := Dot(probabilities, list.Gains)
		s.loss -= math.Log(float64(expected))
		for i, p := range probabilities {
			if pull := p * (1 - list.Gains[i]/expected); pull > 1e-5 || pull < -1e-5 {
				for k, feature := range list.Features[i*len(weights):][:len(s.gradient)] {
					s.gradient[k] += pull * feature
				}
			}
		}
	}
	return s
}

func convert[To, From float32 | float64](values []From) []To {
	converted := make([]To, len(values))
	for i, v := range values {
		converted[i] = To(v)
	}
	return converted
}
