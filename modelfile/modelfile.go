// Package modelfile writes models, and loads them by mapping.
//
// A file is a header and a run of sections. All numbers are little-endian.
//
//	8 bytes   "medtolk\n"
//	8 bytes   the kind of model, padded with zeros: "terms" or "phrases"
//	4 bytes   the format version of that kind
//	4 bytes   CRC-32C of everything after the header
//	8 bytes   the length of everything after the header
//
// A section is its length in 8 bytes, its content, and zeros up to a multiple of 8. The content is an
// array of fixed-size values, used in place, or a small JSON value. Sections have no names: a
// model's Bind method visits its parts in one order, both to write them and to map them.
package modelfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"unsafe"

	"medtolk/atomicfile"
)

const (
	magic      = "medtolk\n"
	headerSize = 32
)

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	errDamaged = errors.New("the model is damaged")
)

// A Format names a kind of model and the version of its layout.
type Format struct {
	Kind    string
	Version uint32
}

type header struct {
	Magic, Kind       [8]byte
	Version, Checksum uint32
	Length            uint64
}

// An Archive collects the sections of a model that is being written, or hands out those of a mapped one.
type Archive struct {
	loading  bool
	chunks   [][]byte // to write
	size     int      // of the chunks
	rest     []byte   // to hand out
	err      error
	checksum uint32
}

// Checksum is that of the file which is being mapped, and zero for one that is being written.
func (a *Archive) Checksum() uint32 { return a.checksum }

// Slice binds an array. T must be made of fixed-size numbers and hold no pointer.
func Slice[T any](a *Archive, s *[]T) {
	size := int(unsafe.Sizeof(*new(T)))
	if !a.loading {
		a.put(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*s))), len(*s)*size))
	} else if content := a.take(); len(content)%size != 0 {
		a.err = errDamaged
	} else if len(content) > 0 {
		*s = unsafe.Slice((*T)(unsafe.Pointer(&content[0])), len(content)/size)
	}
}

// Aligned is Slice for an array that must start a cache line, since vector loads are slow across two.
func Aligned[T any](a *Archive, s *[]T) {
	const line, twoLengths = 64, 16
	padding := make([]byte, -(headerSize+a.size+twoLengths)&(line-1))
	Slice(a, &padding)
	Slice(a, s)
}

// Value binds a small value, given by pointer, as JSON.
func (a *Archive) Value(v any) {
	if !a.loading {
		content, err := json.Marshal(v)
		a.put(content)
		a.err = errors.Join(a.err, err)
	} else if json.Unmarshal(a.take(), v) != nil {
		a.err = errDamaged
	}
}

func (a *Archive) put(content []byte) {
	length := binary.LittleEndian.AppendUint64(nil, uint64(len(content)))
	a.chunks = append(a.chunks, length, content, make([]byte, -len(content)&7))
	a.size += 8 + len(content) + -len(content)&7
}

func (a *Archive) take() []byte {
	if len(a.rest) < 8 || binary.LittleEndian.Uint64(a.rest) > uint64(len(a.rest)-8) {
		a.err = errDamaged
		return nil
	}
	length := int(binary.LittleEndian.Uint64(a.rest))
	content := a.rest[8 : 8+length]
	a.rest = a.rest[min(len(a.rest), 8+length+(-length&7)):]
	return content
}

// CheckReplaceable refuses a path that holds something other than a model: "-o *.tsv" must not cost a table.
func CheckReplaceable(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	opening := make([]byte, len(magic))
	if n, _ := io.ReadFull(file, opening); string(opening[:n]) != magic[:n] {
		return fmt.Errorf("%s exists and is no model; remove it, or name another output", path)
	}
	return nil
}

// Save writes the parts that bind visits to path, whole or not at all.
func (f Format) Save(path string, bind func(*Archive)) error {
	var a Archive
	if bind(&a); a.err != nil {
		return a.err
	}
	h := header{Version: f.Version}
	copy(h.Magic[:], magic)
	copy(h.Kind[:], f.Kind)
	for _, chunk := range a.chunks {
		h.Checksum = crc32.Update(h.Checksum, castagnoli, chunk)
		h.Length += uint64(len(chunk))
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		err := binary.Write(w, binary.LittleEndian, h)
		for i := 0; err == nil && i < len(a.chunks); i++ {
			_, err = w.Write(a.chunks[i])
		}
		return err
	})
}

// Load maps the file at path and points the parts that bind visits into it, until release is called.
func (f Format) Load(path string, bind func(*Archive)) (release func() error, err error) {
	data, err := Map(path, headerSize, "a medtolk model, or a damaged one")
	if err != nil {
		return nil, err
	}
	a := Archive{loading: true, rest: data[headerSize:], err: f.verify(data), checksum: binary.LittleEndian.Uint32(data[unsafe.Offsetof(header{}.Checksum):])}
	if a.err == nil {
		a.handOut(bind)
	}
	if a.err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, a.err), data.Unmap())
	}
	return data.Unmap, nil
}

// handOut runs bind. Parts that do not fit each other pass the checksum if they were written so, and bind may then index out of range.
func (a *Archive) handOut(bind func(*Archive)) {
	defer func() {
		if cause := recover(); cause != nil {
			a.err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	bind(a)
}

func (f Format) verify(data []byte) error {
	var h header
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil || string(h.Magic[:]) != magic {
		return errors.New("not a medtolk model, or a damaged one")
	}
	body, kind := data[headerSize:], string(bytes.TrimRight(h.Kind[:], "\x00"))
	switch {
	case h.Length != uint64(len(body)):
		return fmt.Errorf("%w: it has %d bytes and should have %d", errDamaged, len(data), h.Length+headerSize)
	case h.Checksum != crc32.Checksum(body, castagnoli):
		return fmt.Errorf("%w: its checksum is wrong", errDamaged)
	case kind != f.Kind:
		return fmt.Errorf("this is a %q model, and the command needs a %q model", kind, f.Kind)
	case h.Version != f.Version:
		return fmt.Errorf("the model has format version %d, and this medtolk reads version %d", h.Version, f.Version)
	}
	return nil
}
