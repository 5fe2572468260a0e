package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// The limits on a tokenizer.json.
const (
	maxFile   = 64 << 20
	maxPieces = 1 << 22
	maxPiece  = 1 << 10 // bytes
)

type description struct {
	Added []struct {
		addedRule
		Content    string
		Normalized bool
	} `json:"added_tokens"`
	Normalizer    *normalizer
	PreTokenizer  preTokenizer   `json:"pre_tokenizer"`
	PostProcessor *postProcessor `json:"post_processor"`
	Model         model
}

// Read parses a tokenizer.json. It refuses what it cannot reproduce.
func Read(tokenizerJSON []byte) (*Tokenizer, error) {
	t := &Tokenizer{}
	if err := t.read(tokenizerJSON); err != nil {
		return nil, fmt.Errorf("tokenizer.json: %w", err)
	}
	return t, nil
}

func (t *Tokenizer) read(content []byte) error {
	if len(content) > maxFile {
		return fmt.Errorf("the file is over the limit of %d MiB", maxFile>>20)
	}
	var d description
	if err := json.Unmarshal(content, &d); err != nil {
		return err
	}
	for _, step := range []func(*Tokenizer) error{d.Model.read, d.Normalizer.read, d.PreTokenizer.read, d.readAdded, d.PostProcessor.read} {
		if err := step(t); err != nil {
			return err
		}
	}
	return nil
}

func unsupported(part, kind string) error {
	return fmt.Errorf("the %s %q is not supported", part, kind)
}

// isOn reads an option that is on by default.
func isOn(option *bool) bool { return option == nil || *option }

type normalizer struct {
	Type         string
	Clean        bool   `json:"clean_text"`
	SpaceChinese bool   `json:"handle_chinese_chars"`
	StripAccents *bool  `json:"strip_accents"`
	Lower        bool   `json:"lowercase"`
	CharMap      []byte `json:"precompiled_charsmap"`
	Normalizers  []normalizer
}

func (n *normalizer) read(t *Tokenizer) (err error) {
	switch o := &t.settings; {
	case n == nil:
	case n.Type == "Sequence" && len(n.Normalizers) == 1:
		return n.Normalizers[0].read(t)
	case n.Type == "BertNormalizer":
		o.Clean, o.SpaceChinese, o.StripAccents, o.Lower = n.Clean, n.SpaceChinese, n.Lower, n.Lower
		if n.StripAccents != nil {
			o.StripAccents = *n.StripAccents
		}
	case n.Type == "Precompiled":
		t.charMap, err = readCharMap(n.CharMap)
	default:
		return unsupported("normalizer", n.Type)
	}
	return err
}

type preTokenizer struct {
	Type          string
	Replacement   string
	Prepend       *bool  `json:"add_prefix_space"`
	PrependScheme string `json:"prepend_scheme"`
	Split         *bool
	UseRegex      *bool `json:"use_regex"`
	Pretokenizers []preTokenizer
}

func (p *preTokenizer) read(t *Tokenizer) error {
	switch o := &t.settings; {
	case p.Type == "Sequence" && len(p.Pretokenizers) == 1:
		return p.Pretokenizers[0].read(t)
	case p.Type == "Sequence" && o.Family == unigram && len(p.Pretokenizers) == 2 && p.Pretokenizers[0].Type == "WhitespaceSplit":
		o.SplitAtSpace = true
		return p.Pretokenizers[1].read(t)
	case p.Type == "BertPreTokenizer" && o.Family == wordPiece:
	case p.Type == "Metaspace" && o.Family == unigram:
		if p.PrependScheme == "first" || !isOn(p.Split) || len([]rune(p.Replacement)) != 1 {
			return errors.New("a Metaspace must split, prepend always or never, and have one character as its replacement")
		}
		o.Space, o.Prepend = p.Replacement, isOn(p.Prepend) && p.PrependScheme != "never"
	case p.Type == "ByteLevel" && o.Family == bytePair:
		if !isOn(p.UseRegex) {
			return errors.New("ByteLevel without use_regex is not supported")
		}
		o.Prepend = isOn(p.Prepend)
	default:
		return fmt.Errorf("%w with %s", unsupported("pre-tokenizer", p.Type), o.Family)
	}
	return nil
}

func (d *description) readAdded(t *Tokenizer) error {
	t.special = make([]bool, t.Len())
	for _, token := range d.Added {
		if int(token.ID) == t.Len() {
			t.pieces.Append(token.Content)
			t.special = append(t.special, false)
		}
		if token.Content == "" || len(token.Content) > maxPiece || t.Piece(token.ID) != token.Content {
			return fmt.Errorf("the added token %.40q is empty or too long, or %d is not its id", token.Content, token.ID)
		}
		if t.special[token.ID] = token.Special; token.Normalized {
			t.normalised.add(t.normalise(token.Content), token.addedRule)
		} else {
			t.raw.add(token.Content, token.addedRule)
		}
	}
	return nil
}

type postProcessor struct {
	Type          string
	Cls, Sep      tuple[int32]
	Single        []struct{ SpecialToken, Sequence *struct{ ID string } }
	SpecialTokens map[string]struct{ IDs []int32 } `json:"special_tokens"`
}

func (p *postProcessor) read(t *Tokenizer) error {
	switch o := &t.settings; {
	case p == nil || p.Type == "ByteLevel": // that one only trims offsets
	case p.Type == "BertProcessing" || p.Type == "RobertaProcessing":
		o.Before, o.After = []int32{p.Cls.value}, []int32{p.Sep.value}
	case p.Type == "TemplateProcessing":
		var shape strings.Builder
		side := &o.Before
		for _, part := range p.Single {
			switch {
			case part.Sequence != nil:
				shape.WriteString(part.Sequence.ID)
				side = &o.After
			case part.SpecialToken == nil || p.SpecialTokens[part.SpecialToken.ID].IDs == nil:
				return errors.New("the template has a special token that it does not define")
			default:
				*side = append(*side, p.SpecialTokens[part.SpecialToken.ID].IDs...)
			}
			if len(*side) > maxPiece {
				return fmt.Errorf("the template has over %d tokens", maxPiece)
			}
		}
		if shape.String() != "A" {
			return errors.New("the template must hold the text once")
		}
	default:
		return unsupported("post-processor", p.Type)
	}
	for _, id := range slices.Concat(t.settings.Before, t.settings.After) {
		if t.Piece(id) == "" {
			return fmt.Errorf("the post-processor's id %d is no piece", id)
		}
	}
	return nil
}

// A tuple is a piece and its score or id, as a JSON array.
type tuple[T any] struct {
	piece string
	value T
}

func (t *tuple[T]) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[2]any{&t.piece, &t.value})
}

// ReadFile reads a tokenizer.json into a tokenizer.
func ReadFile(path string, into *Tokenizer) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return err
	}
	t, err := Read(content)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	*into = *t
	return nil
}
