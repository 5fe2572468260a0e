package tokenizer

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// unknownPenalty puts an unknown character below the rarest piece, as in SentencePiece.
const unknownPenalty = 10

func (t *Tokenizer) appendUnigram(ids []int32, s string) []int32 {
	if !t.settings.SplitAtSpace {
		return t.appendMetaspace(ids, strings.ReplaceAll(s, " ", t.settings.Space))
	}
	for field := range strings.FieldsSeq(s) {
		ids = t.appendMetaspace(ids, field)
	}
	return ids
}

// appendMetaspace starts a word at each stand-in for a space.
func (t *Tokenizer) appendMetaspace(ids []int32, s string) []int32 {
	space := t.settings.Space
	word, rest, more := strings.Cut(s, space)
	if word != "" && t.settings.Prepend {
		word = space + word
	}
	for ids = t.appendLikeliest(ids, word); more; {
		word, rest, more = strings.Cut(rest, space)
		ids = t.appendLikeliest(ids, space+word)
	}
	return ids
}

// A path is the best way to cut a word up to some byte. Its last piece is id, which is length bytes long.
type path struct {
	score      float64
	length, id int32
}

func (p *path) improve(other path) {
	if p.length == 0 || other.score > p.score {
		*p = other
	}
}

// appendLikeliest finds the pieces with the highest sum of scores, by Viterbi. A run of unknowns is one unknown.
func (t *Tokenizer) appendLikeliest(ids []int32, word string) []int32 {
	best, unknown := append(make([]path, 0, 48), make([]path, len(word)+1)...), t.settings.Unknown
	for at, r := range word {
		score, size, covered := best[at].score, utf8.RuneLen(r), false
		for length, id := range t.lexicon.prefixes("", word[at:]) {
			best[at+length].improve(path{score + t.scores[id], int32(length), id})
			covered = covered || length == size
		}
		if !covered {
			best[at+size].improve(path{score + t.settings.UnknownScore, int32(size), unknown})
		}
	}
	first := len(ids)
	for at := len(word); at > 0; at -= int(best[at].length) {
		if id := best[at].id; id != unknown || len(ids) == first || ids[len(ids)-1] != unknown {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids[first:])
	return ids
}
