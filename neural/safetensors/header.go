package safetensors

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf8"
)

const (
	lengthSize = 8
	maxHeader  = 100_000_000 // bytes, as in the reference library
)

var typeBits = map[string]uint64{
	"F4": 4, "F6_E2M3": 6, "F6_E3M2": 6,
	"BOOL": 8, "U8": 8, "I8": 8, "F8_E5M2": 8, "F8_E4M3": 8, "F8_E8M0": 8,
	"U16": 16, "I16": 16, "F16": 16, "BF16": 16,
	"U32": 32, "I32": 32, "F32": 32,
	"U64": 64, "I64": 64, "F64": 64, "C64": 64,
}

type entry struct {
	Type    string   `json:"dtype"`
	Shape   []int    `json:"shape"`
	Offsets []uint64 `json:"data_offsets"`
}

func readHeader(file []byte) (tensors map[string]entry, data []byte, err error) {
	length, rest := binary.LittleEndian.Uint64(file), file[lengthSize:]
	switch {
	case length > maxHeader || !bytes.HasPrefix(rest, []byte("{")):
		return nil, nil, errors.New("not a safetensors file")
	case length > uint64(len(rest)):
		return nil, nil, errors.New("the file is cut short, in its header")
	}
	if tensors, err = readEntries(rest[:length]); err != nil {
		return nil, nil, err
	}
	data, end := rest[length:], uint64(0)
	inFileOrder := func(a, b string) int {
		return cmp.Or(slices.Compare(tensors[a].Offsets, tensors[b].Offsets), cmp.Compare(a, b))
	}
	for _, name := range slices.SortedFunc(maps.Keys(tensors), inFileOrder) {
		offsets := tensors[name].Offsets
		if offsets[0] != end {
			return nil, nil, fmt.Errorf("tensor %q starts at byte %d and should start at %d", name, offsets[0], end)
		}
		end = offsets[1]
	}
	switch size := uint64(len(data)); {
	case end > size:
		return nil, nil, fmt.Errorf("the file is cut short: it has %d bytes of data and should have %d", size, end)
	case end < size:
		return nil, nil, fmt.Errorf("%d bytes belong to no tensor", size-end)
	}
	return tensors, data, nil
}

// readEntries reads key by key, since json.Unmarshal would let a repeated name pass.
func readEntries(header []byte) (map[string]entry, error) {
	decoder, tensors := json.NewDecoder(bytes.NewReader(header)), map[string]entry{}
	if _, err := decoder.Token(); err != nil || !utf8.Valid(header) || !json.Valid(header) {
		return nil, errors.New("the header is not JSON")
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		name, _ := key.(string)
		if name == "__metadata__" {
			if decoder.Decode(new(map[string]string)) != nil {
				return nil, errors.New("the metadata is not a table of strings")
			}
			continue
		}
		if _, repeated := tensors[name]; repeated {
			return nil, fmt.Errorf("tensor %q is listed twice", name)
		}
		var e entry
		if err = decoder.Decode(&e); err == nil {
			err = e.check()
		}
		if err != nil {
			return nil, fmt.Errorf("tensor %q: %w", name, err)
		}
		tensors[name] = e
	}
	return tensors, nil
}

func (e *entry) check() error {
	size, known := typeBits[e.Type]
	switch {
	case !known:
		return fmt.Errorf("unknown type %q", e.Type)
	case e.Shape == nil:
		return errors.New("no shape")
	case len(e.Offsets) != 2 || e.Offsets[0] > e.Offsets[1]:
		return fmt.Errorf("impossible offsets %v", e.Offsets)
	}
	for _, n := range e.Shape {
		var overflow uint64
		if overflow, size = bits.Mul64(size, uint64(n)); n < 0 || overflow != 0 {
			return fmt.Errorf("impossible shape %v", e.Shape)
		}
	}
	if length := e.Offsets[1] - e.Offsets[0]; size%8 != 0 || size/8 != length {
		return fmt.Errorf("%s of shape %v does not take %d bytes", e.Type, e.Shape, length)
	}
	return nil
}
