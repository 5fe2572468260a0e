// Package tokenizer turns text into the ids that a pretrained model expects, as Hugging Face's tokenizers library does.
//
// It reads three families of tokenizer.json: WordPiece (BERT), Unigram (XLM-R) and byte-level BPE (RoBERTa, Whisper).
// In each, the text is cut at added tokens such as [MASK], normalised, cut at the added tokens that are meant for
// normalised text, and split into words. Each word is cut into pieces, and special tokens go around the whole.
package tokenizer

import (
	"strings"

	"medtolk/modelfile"
	"medtolk/text"
)

const (
	wordPiece = "WordPiece"
	unigram   = "Unigram"
	bytePair  = "BPE"

	none = -1 // in place of an id
)

// A Tokenizer is safe for concurrent use.
type Tokenizer struct {
	settings settings
	pieces   text.Strings
	special  []bool // by id

	raw, normalised addedTokens
	charMap         charMap

	lexicon lexicon   // WordPiece and Unigram
	scores  []float64 // Unigram, by id
	merges  merges    // BPE
}

type settings struct {
	Family        string
	Unknown       int32
	Before, After []int32

	Clean, SpaceChinese, StripAccents, Lower bool // BertNormalizer

	Continuation string // WordPiece: what opens a piece inside a word
	MaxWord      int    // WordPiece: a word of more characters is unknown

	SplitAtSpace bool    // Unigram: white space is dropped before Metaspace sees it
	Space        string  // Unigram: what stands for a space
	UnknownScore float64 // Unigram
	Prepend      bool    // Unigram and BPE: text starts with a space
}

// Len is the number of pieces, the added tokens included.
func (t *Tokenizer) Len() int { return t.pieces.Len() }

// Piece returns a view of a piece, spelled as in tokenizer.json, or "" if there is no such id.
func (t *Tokenizer) Piece(id int32) string {
	if id < 0 || int(id) >= t.Len() {
		return ""
	}
	return t.pieces.At(uint32(id))
}

// Unknown is the id of what has no piece, or -1 if there is none, as is usual in byte-level BPE.
func (t *Tokenizer) Unknown() int32 { return t.settings.Unknown }

// Encode returns the ids of s between the model's special tokens. It neither truncates nor pads.
func (t *Tokenizer) Encode(s string) []int32 {
	return append(t.Append(append(make([]int32, 0, 8+len(s)/3), t.settings.Before...), s), t.settings.After...)
}

// Append appends the ids of s alone.
func (t *Tokenizer) Append(ids []int32, s string) []int32 {
	for s = strings.ToValidUTF8(s, "\uFFFD"); s != ""; {
		before, id, after := t.raw.cut(s)
		if ids, s = t.appendNormalised(ids, t.normalise(before)), after; id != none {
			ids = append(ids, id)
		}
	}
	return ids
}

func (t *Tokenizer) normalise(s string) string {
	return t.charMap.apply(t.settings.normaliseBERT(s))
}

func (t *Tokenizer) appendNormalised(ids []int32, s string) []int32 {
	for s != "" {
		before, id, after := t.normalised.cut(s)
		switch {
		case before == "":
		case t.settings.Family == wordPiece:
			ids = t.appendWordPiece(ids, before)
		case t.settings.Family == unigram:
			ids = t.appendUnigram(ids, before)
		default:
			ids = t.appendBytePairs(ids, before)
		}
		if s = after; id != none {
			ids = append(ids, id)
		}
	}
	return ids
}

// Decode returns the text of ids without the special tokens. Only byte-level BPE gives back just what was encoded.
func (t *Tokenizer) Decode(ids []int32) string {
	var pieces []string
	for _, id := range ids {
		if piece := t.Piece(id); piece != "" && !t.special[id] {
			pieces = append(pieces, piece)
		}
	}
	switch t.settings.Family {
	case wordPiece:
		return strings.Clone(strings.ReplaceAll(strings.Join(pieces, " "), " "+t.settings.Continuation, ""))
	case unigram:
		return strings.Clone(strings.TrimPrefix(strings.ReplaceAll(strings.Join(pieces, ""), t.settings.Space, " "), " "))
	}
	return decodeBytes(pieces)
}

// Bind stores the tokenizer in a model file, or maps it from one.
func (t *Tokenizer) Bind(a *modelfile.Archive) {
	a.Value(&t.settings)
	t.pieces.Bind(a)
	modelfile.Slice(a, &t.special)
	t.raw.bind(a)
	t.normalised.bind(a)
	t.charMap.bind(a)
	t.lexicon.bind(a)
	modelfile.Slice(a, &t.scores)
	t.merges.bind(a)
}
