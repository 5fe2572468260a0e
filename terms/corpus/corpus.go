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
	usual         []uint32        // by key: its most frequent form
	capitals      text.Vocabulary // the endings of words that mostly have a capital
	EitherEnglish bool            // British and American spellings count as one word
	Compounding   bool            // its compounds are cut into their parts
}

// A Span is some consecutive words of a side.
type Span struct{ Start, Length uint32 }

// Append adds a term.
func (s *Side) Append(words []Word) {
	for _, w := range words {
		s.KeyIDs = append(s.KeyIDs, s.Keys.Add(s.Key(w)))
		s.FormIDs = append(s.FormIDs, s.Forms.Add(w.Form))
	}
	s.ends = append(s.ends, uint32(len(s.KeyIDs)))
}

// Key is what the side files a word under.
func (s *Side) Key(w Word) string {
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
		ids[i] = s.ID(s.Key(w))
	}
	return ids
}

// ID looks up one key.
func (s *Side) ID(key string) uint32 {
	if id, ok := s.Keys.ID(key); ok {
		return id
	}
	return Unknown
}

// Words returns those of a span. They are views, like the strings of a vocabulary.
func (s *Side) Words(span Span) []Word {
	words := make([]Word, span.Length)
	for i, form := range s.FormsAt(span) {
		words[i] = Word{s.Forms.At(form), s.Keys.At(s.KeysAt(span)[i]), isMark(s.Forms.At(form))}
	}
	return words
}

func (s *Side) bind(a *modelfile.Archive) {
	s.Keys.Bind(a)
	s.Forms.Bind(a)
	s.capitals.Bind(a)
	for _, ids := range []*[]uint32{&s.KeyIDs, &s.FormIDs, &s.ends, &s.usual} {
		modelfile.Slice(a, ids)
	}
	a.Value(&s.EitherEnglish)
	a.Value(&s.Compounding)
}

// A Corpus is terms and their translations: term i of one side translates term i of the other.
type Corpus struct{ Source, Target Side }

// Bind stores the corpus in a model file, or maps it from one.
func (c *Corpus) Bind(a *modelfile.Archive) {
	c.Source.bind(a)
	c.Target.bind(a)
}

// A Piece is the part of a draft that translates the source words from Start up to End. It is words of the target side,
// or the forms of words that the side may lack, or with neither a word that nothing translates.
type Piece struct {
	Start, End int
	Target     Span
	Forms      []string
	Guessed    bool // from the source word's spelling or meaning, with no translation of it to go by
}

// IsCopy reports whether nothing translates the piece's word.
func (p *Piece) IsCopy() bool { return p.Target.Length == 0 && p.Forms == nil }

// AppendPiece appends the forms of a piece, or the given one if it is a copy.
func (c *Corpus) AppendPiece(forms []string, p Piece, copied string) []string {
	if p.IsCopy() {
		return append(forms, copied)
	}
	return append(c.Target.AppendForms(forms, p.Target), p.Forms...)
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
