package tokenizer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"medtolk/modelfile"
)

// A charMap is SentencePiece's precompiled normaliser, mostly NFKC: the length of a trie in 4 bytes, the trie as a
// double array of darts-clone, and the replacements that its leaves point to, each ending in a zero.
type charMap struct {
	units        []uint32
	replacements []byte
}

func readCharMap(blob []byte) (charMap, error) {
	if len(blob) < 8 {
		return charMap{}, errors.New("the precompiled normaliser is cut short")
	}
	size, rest := uint64(binary.LittleEndian.Uint32(blob)), blob[4:]
	if size == 0 || size%4 != 0 || size > uint64(len(rest)) || !utf8.Valid(rest[size:]) {
		return charMap{}, errors.New("the precompiled normaliser is damaged")
	}
	m := charMap{make([]uint32, size/4), rest[size:]}
	_, err := binary.Decode(rest, binary.LittleEndian, m.units)
	return m, err
}

// apply follows the tokenizers library where it differs from SentencePiece: a grapheme of under six bytes
// is replaced whole if any start of it has a replacement, and any other goes character by character.
func (m *charMap) apply(s string) string {
	if len(m.units) == 0 {
		return s
	}
	out := make([]byte, 0, len(s))
	for clusters := graphemes.FromString(s); clusters.Next(); {
		cluster := clusters.Value()
		if replacement, ok := m.find(cluster); ok && len(cluster) < 6 {
			out = append(out, replacement...)
		} else if len(cluster) == 1 {
			out = append(out, cluster[0])
		} else {
			out = m.appendEach(out, cluster)
		}
	}
	return strings.ToValidUTF8(string(out), "\uFFFD") // a damaged trie may point into a character
}

func (m *charMap) appendEach(out []byte, s string) []byte {
	for at, r := range s {
		if replacement, ok := m.find(s[at : at+utf8.RuneLen(r)]); ok {
			out = append(out, replacement...)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}

// find returns the replacement of the shortest start of s that has one.
func (m *charMap) find(s string) ([]byte, bool) {
	const leaf, hasLeaf, wideOffset = 1 << 31, 1 << 8, 1 << 9
	offset := func(unit uint32) uint32 { return unit >> 10 << (unit & wideOffset >> 6) }
	size, at := uint32(len(m.units)), offset(m.units[0])
	for i := 0; i < len(s) && s[i] != 0; i++ {
		if at ^= uint32(s[i]); at >= size || m.units[at]&(leaf|0xff) != uint32(s[i]) {
			break
		}
		unit := m.units[at]
		if at ^= offset(unit); unit&hasLeaf != 0 && at < size {
			replacement, _, _ := bytes.Cut(m.replacements[min(int(m.units[at]&^leaf), len(m.replacements)):], []byte{0})
			return replacement, true
		}
	}
	return nil, false
}

func (m *charMap) bind(a *modelfile.Archive) {
	modelfile.Slice(a, &m.units)
	modelfile.Slice(a, &m.replacements)
}
