package corpus

import (
	"math"
	"slices"

	"medtolk/modelfile"
	"medtolk/text"
)

// Unknown is the id of a word that a side does not have.
const Unknown = math.MaxUint32

// A Side is the terms of one language, as one long run of words.
type Side struct {
	Keys, Forms   text.Vocabulary
	KeyIDs        []uint32 // of each word of the run
	FormIDs       []uint32 // the same, with the case that the word has inside a term
	ends          []uint32
	EitherEnglish bool // British and American spellings count as one word
}

// A Span is some consecutive words of a side.
type Span struct{ Start, Length uint32 }

// Append adds a term.
func (s *Side) Append(words []Word) {
	for _, w := range words {
		s.KeyIDs = append(s.KeyIDs, s.Keys.Add(s.key(w)))
		s.FormIDs = append(s.FormIDs, s.Forms.Add(w.Form))
	}
	s.ends = append(s.ends, uint32(len(s.KeyIDs)))
}

func (s *Side) key(w Word) string {
	if s.EitherEnglish {
		return americanKey(w.Key)
	}
	return w.Key
}

// Repeat adds some of the side's words again, as a term of their own.
func (s *Side) Repeat(span Span) {
	s.KeyIDs, s.FormIDs = append(s.KeyIDs, s.KeysAt(span)...), append(s.FormIDs, s.FormsAt(span)...)
	s.ends = append(s.ends, uint32(len(s.KeyIDs)))
}

// Len is the number of terms.
func (s *Side) Len() int { return len(s.ends) }

// Span locates a term.
func (s *Side) Span(term int) Span {
	if term == 0 {
		return Span{0, s.ends[0]}
	}
	return Span{s.ends[term-1], s.ends[term] - s.ends[term-1]}
}

// Term returns the key ids of a term.
func (s *Side) Term(term int) []uint32 { return s.KeysAt(s.Span(term)) }

// KeysAt returns the key ids of a span.
func (s *Side) KeysAt(span Span) []uint32 { return s.KeyIDs[span.Start : span.Start+span.Length] }

// FormsAt returns the form ids of a span.
func (s *Side) FormsAt(span Span) []uint32 { return s.FormIDs[span.Start : span.Start+span.Length] }

// AppendForms appends the forms of a span.
func (s *Side) AppendForms(forms []string, span Span) []string {
	for _, id := range s.FormsAt(span) {
		forms = append(forms, s.Forms.At(id))
	}
	return forms
}

// IDs looks up the keys of words.
func (s *Side) IDs(words []Word) []uint32 {
	ids := make([]uint32, len(words))
	for i, w := range words {
		if id, ok := s.Keys.ID(s.key(w)); ok {
			ids[i] = id
		} else {
			ids[i] = Unknown
		}
	}
	return ids
}

// A Corpus is terms and their translations: term i of one side translates term i of the other.
type Corpus struct{ Source, Target Side }

// Bind stores what drafting needs in a model file, or maps it from one: the source vocabulary, and the
// target words, which phrases and dictionary entries point into.
func (c *Corpus) Bind(a *modelfile.Archive) {
	c.Source.Keys.Bind(a)
	a.Value(&c.Source.EitherEnglish)
	c.Target.Keys.Bind(a)
	c.Target.Forms.Bind(a)
	modelfile.Slice(a, &c.Target.KeyIDs)
	modelfile.Slice(a, &c.Target.FormIDs)
}

// A Piece is part of a draft: words of the target side, or one source word that nothing translates.
type Piece struct {
	Target Span
	Copied int // the source word's position, where Target is empty
}

// A Row is a term pair of the corpus, and how much it counts.
type Row struct {
	Index  int
	Weight float32
	Focus  bool // it comes from the terminology being translated, or from the one most like it
}

// Rows returns the term pairs from start up to end, each counting once.
func Rows(start, end int) []Row {
	rows := slices.Grow([]Row(nil), end-start)
	for i := start; i < end; i++ {
		rows = append(rows, Row{Index: i, Weight: 1})
	}
	return rows
}
