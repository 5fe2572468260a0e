package phrases

import "slices"

// A Method is a way to match.
type Method string

// The methods.
const (
	Grammar     Method = "grammar"         // BabelDr's version 1
	TFIDF       Method = "tfidf"           // version 2
	NMT         Method = "nmt"             // version 4
	Constrained Method = "nmt-constrained" // NMT that can put out only core sentences
	Hybrid      Method = "nmt-hybrid"      // version 5: the grammar when it parses the utterance, else NMT
	Encoder     Method = "encoder"
	Best        Method = "best" // all that the model has; with no neural method, version 3
)

// Context marks a candidate that completes an ellipsis. It cannot be asked for.
const Context Method = "context"

// Methods lists those that can be asked for.
var Methods = []Method{Grammar, TFIDF, NMT, Constrained, Hybrid, Encoder, Best}

// Methods lists those that this model was built with.
func (m *Model) Methods() []Method {
	return slices.DeleteFunc(slices.Clone(Methods), func(method Method) bool {
		return method == Encoder && m.encoder == nil || m.nmt == nil && (method == NMT || method == Constrained || method == Hybrid)
	})
}

// parses reports whether the method asks the grammar.
func (method Method) parses() bool {
	return method == "" || method == Best || method == Grammar || method == Hybrid
}
