package terms

import (
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/terms/corpus"
	"medtolk/terms/llm"
)

// A LearnedWord is an entry of the dictionary that a model has learned.
type LearnedWord struct {
	Source, Target string
	Count          int
	Others         []string // its next most frequent translations
}

// Learned returns the learned dictionary, the most frequent entries first.
func (m *Model) Learned() (words []LearnedWord) {
	const mostOthers = 3
	c, places := m.translator.Corpus, map[string]int{}
	for _, e := range m.translator.Dictionary.Learned {
		source := c.Source.Words(e.Source)
		if !slices.ContainsFunc(source, needsTranslation) || source[0].Mark || source[len(source)-1].Mark {
			continue
		}
		key, target := corpus.Join(corpus.Keys(source)), corpus.Join(c.Target.AppendForms(nil, e.Target))
		if at, seen := places[key]; !seen {
			for i, w := range source {
				source[i].Form = c.Source.Inside(w)
			}
			places[key], words = len(words), append(words, LearnedWord{Source: corpus.Join(corpus.Forms(source)), Target: target, Count: int(e.Count)})
		} else if len(words[at].Others) < mostOthers {
			words[at].Others = append(words[at].Others, target)
		}
	}
	return words
}

// With lays new decisions over the glossary: they replace all earlier ones on the same source words.
func (r Rules) With(glossary []catalog.GlossaryTerm) Rules {
	if len(glossary) == 0 {
		return r
	}
	decided := map[string]bool{}
	for _, term := range glossary {
		decided[strings.ToLower(term.Source)] = term.Source != ""
	}
	r.Glossary = append(slices.DeleteFunc(slices.Clone(r.Glossary), func(old catalog.GlossaryTerm) bool { return decided[strings.ToLower(old.Source)] }), glossary...)
	return r
}

// Question puts a term to a language model, with the nearest pairs and the rules that apply.
func (m *Model) Question(e catalog.Entry) llm.Question {
	const mostExamples = 8
	d := m.newDrafting(m.concepts.describe(e, m.Neighbours), Request{})
	q := llm.Question{From: m.From, To: m.To, Term: d.term, Tag: d.Tag, Synonyms: d.otherNames(), Rules: d.demands.Instructions()}
	for _, p := range m.translator.Analyse(d.query()).Precedents {
		// An example that breaks the glossary would teach the model to.
		source := corpus.Join(corpus.Forms(p.Source))
		if target := m.translator.Style.Write(corpus.Forms(p.Target), p.Source); len(q.Examples) < mostExamples && len(m.book.For(source).Check(target)) == 0 {
			q.Examples = append(q.Examples, [2]string{source, target})
		}
	}
	return q
}
