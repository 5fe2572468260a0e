package tokenizer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"medtolk/trie"
)

type model struct {
	Type         string
	Vocab        json.RawMessage
	Merges       []merge
	UnknownID    *int32  `json:"unk_id"`
	UnknownPiece *string `json:"unk_token"`
	Continuation string  `json:"continuing_subword_prefix"`
	MaxWord      int     `json:"max_input_chars_per_word"`
	Suffix       string  `json:"end_of_word_suffix"`
	Dropout      float64
	ByteFallback bool `json:"byte_fallback"`
	IgnoreMerges bool `json:"ignore_merges"`
	FuseUnknowns bool `json:"fuse_unk"`
}

// A merge is written "a b", or ["a", "b"].
type merge [2]string

func (m *merge) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[2]string)(m))
	}
	err := json.Unmarshal(data, &m[0])
	m[0], m[1], _ = strings.Cut(m[0], " ")
	return err
}

func (m *model) read(t *Tokenizer) error {
	switch { // older files name no type
	case m.Vocab == nil:
		return errors.New("it has no vocabulary")
	case m.Type != "":
	case bytes.HasPrefix(m.Vocab, []byte("[")):
		m.Type = unigram
	case m.Merges != nil:
		m.Type = bytePair
	default:
		m.Type = wordPiece
	}
	t.settings.Family, t.settings.Unknown = m.Type, none
	switch {
	case m.ByteFallback:
		return unsupported("option", "byte_fallback")
	case m.Type == unigram:
		return m.readUnigram(t)
	case m.Type == wordPiece:
		return m.readWordPiece(t)
	case m.Type == bytePair:
		return m.readBytePair(t)
	}
	return unsupported("model", m.Type)
}

func (t *Tokenizer) addPiece(piece string) error {
	if len(piece) > maxPiece || t.Len() == maxPieces {
		return fmt.Errorf("the limits are %d pieces, and %d bytes a piece", maxPieces, maxPiece)
	}
	if id := t.pieces.Append(piece); t.settings.Family != bytePair {
		t.lexicon.add(piece, int32(id))
	}
	return nil
}

func (m *model) readUnigram(t *Tokenizer) error {
	var vocabulary []tuple[float64]
	if err := json.Unmarshal(m.Vocab, &vocabulary); err != nil {
		return err
	}
	if m.UnknownID == nil || *m.UnknownID < 0 || int(*m.UnknownID) >= len(vocabulary) {
		return errors.New("unk_id is no piece")
	}
	for _, entry := range vocabulary {
		if err := t.addPiece(entry.piece); err != nil {
			return err
		}
		t.scores = append(t.scores, entry.value)
	}
	t.settings.Unknown, t.settings.UnknownScore = *m.UnknownID, slices.Min(t.scores)-unknownPenalty
	return nil
}

// readNumbered reads a vocabulary that is a table from pieces to ids.
func (m *model) readNumbered(t *Tokenizer) (ids map[string]int32, err error) {
	if err := json.Unmarshal(m.Vocab, &ids); err != nil {
		return nil, err
	}
	pieces, taken := make([]string, len(ids)), make([]bool, len(ids))
	for piece, id := range ids {
		if id < 0 || int(id) >= len(ids) || taken[id] {
			return nil, errors.New("the vocabulary's ids have a gap or a repeat")
		}
		pieces[id], taken[id] = piece, true
	}
	for id, piece := range pieces {
		if err := t.addPiece(piece); err != nil {
			return nil, err
		}
		if m.UnknownPiece != nil && piece == *m.UnknownPiece {
			t.settings.Unknown = int32(id)
		}
	}
	return ids, nil
}

func (m *model) readWordPiece(t *Tokenizer) error {
	if _, err := m.readNumbered(t); err != nil {
		return err
	}
	if t.settings.Unknown == none || m.MaxWord <= 0 || len(m.Continuation) > maxPiece {
		return errors.New("WordPiece needs an unk_token that is a piece, max_input_chars_per_word and a short prefix")
	}
	t.settings.Continuation, t.settings.MaxWord = m.Continuation, m.MaxWord
	return nil
}

func (m *model) readBytePair(t *Tokenizer) error {
	if m.Continuation != "" || m.Suffix != "" || m.Dropout != 0 || m.IgnoreMerges || m.FuseUnknowns && m.UnknownPiece != nil {
		return errors.New("BPE with a prefix, a suffix, dropout, ignore_merges or fuse_unk is not supported")
	}
	ids, err := m.readNumbered(t)
	if err != nil {
		return err
	}
	for _, letter := range byteLetters {
		id, ok := ids[string(letter)]
		if !ok {
			id = t.settings.Unknown
		}
		t.merges.bytes = append(t.merges.bytes, id)
	}
	t.merges.ranks = trie.New(len(m.Merges))
	for _, pair := range m.Merges {
		left, hasLeft := ids[pair[0]]
		right, hasRight := ids[pair[1]]
		result, hasResult := ids[pair[0]+pair[1]]
		if _, fresh := t.merges.ranks.Add(uint32(left), uint32(right)); !fresh || !hasLeft || !hasRight || !hasResult {
			return fmt.Errorf("the merge %.40q is repeated, or has a piece that the vocabulary lacks", pair)
		}
		t.merges.results = append(t.merges.results, result)
	}
	return nil
}
