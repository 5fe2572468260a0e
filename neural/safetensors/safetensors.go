// Package safetensors maps the files in which pretrained weights are published.
//
//	8 bytes   the length of the header, little-endian
//	header    JSON: {"name": {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]}, "__metadata__": {…}}
//	data      the tensors, little-endian and row by row, with no gap or overlap; offsets count from here
package safetensors

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/edsrzf/mmap-go"

	"medtolk/modelfile"
)

// A File is a set of named tensors. It is safe for concurrent use, until Close.
type File struct {
	path    string
	mapped  mmap.MMap
	data    []byte
	tensors map[string]entry
}

// Open maps the file at path and checks its header.
func Open(path string) (*File, error) {
	mapped, err := modelfile.Map(path, lengthSize, "a safetensors file")
	if err != nil {
		return nil, err
	}
	f := &File{path: path, mapped: mapped}
	if f.tensors, f.data, err = readHeader(f.mapped); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return f, nil
}

// Has reports whether the file has a tensor of that name.
func (f *File) Has(name string) bool {
	_, ok := f.tensors[name]
	return ok
}

// Tensor returns the values of an F32, F16 or BF16 tensor. They may lie in the mapping: never write to them,
// and clone them to keep them after Close.
func (f *File) Tensor(name string) (data []float32, shape []int, err error) {
	e, ok := f.tensors[name]
	if !ok {
		return nil, nil, fmt.Errorf("%s: no tensor %q", f.path, name)
	}
	value := converters[e.Type]
	if value == nil {
		return nil, nil, fmt.Errorf("%s: tensor %q is %s; medtolk reads F32, F16 and BF16", f.path, name, e.Type)
	}
	raw, size := f.data[e.Offsets[0]:e.Offsets[1]], int(typeBits[e.Type]/8)
	if first := unsafe.Pointer(unsafe.SliceData(raw)); e.Type == "F32" && len(raw) > 0 && uintptr(first)%4 == 0 {
		return unsafe.Slice((*float32)(first), len(raw)/size), slices.Clone(e.Shape), nil
	}
	data = make([]float32, len(raw)/size)
	for i := range data {
		data[i] = value(raw[i*size:])
	}
	return data, slices.Clone(e.Shape), nil
}

// Close lets go of the mapping.
func (f *File) Close() error {
	if f.mapped == nil {
		return nil
	}
	f.tensors, f.data = nil, nil
	return f.mapped.Unmap()
}

var converters = map[string]func([]byte) float32{
	"F32":  func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) },
	"BF16": func(b []byte) float32 { return math.Float32frombits(uint32(binary.LittleEndian.Uint16(b)) << 16) },
	"F16":  func(b []byte) float32 { return fromHalf(uint32(binary.LittleEndian.Uint16(b))) },
}

func fromHalf(half uint32) float32 {
	shifted := half&0x8000<<16 | half&0x7fff<<13
	if half&0x7c00 == 0x7c00 { // infinite, or not a number
		return math.Float32frombits(shifted | 0x7f800000)
	}
	return math.Float32frombits(shifted) * 0x1p112 // the difference of the exponents' biases; right for subnormals too
}
