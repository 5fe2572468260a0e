package text

import (
	"unsafe"

	"github.com/cespare/xxhash/v2"

	"medtolk/modelfile"
)

// Strings is a list of strings in two flat arrays, so that a model file can map it.
type Strings struct {
	bytes []byte
	ends  []uint32
}

// Append adds s and returns its index.
func (l *Strings) Append(s string) uint32 {
	l.bytes = append(l.bytes, s...)
	l.ends = append(l.ends, uint32(len(l.bytes)))
	return uint32(len(l.ends) - 1)
}

// Len is the number of strings.
func (l *Strings) Len() int { return len(l.ends) }

// At returns a view of string i. Clone it to keep it after its model file is closed.
func (l *Strings) At(i uint32) string {
	start := uint32(0)
	if i > 0 {
		start = l.ends[i-1]
	}
	view := l.bytes[start:l.ends[i]]
	return unsafe.String(unsafe.SliceData(view), len(view))
}

// Bind stores the list in a model file, or maps it from one.
func (l *Strings) Bind(a *modelfile.Archive) {
	modelfile.Slice(a, &l.bytes)
	modelfile.Slice(a, &l.ends)
}

// A Vocabulary numbers distinct strings from zero, in the order in which they were added.
type Vocabulary struct {
	Strings
	slots []uint32 // open addressing; an id plus one, or zero where free
}

// ID looks a string up.
func (v *Vocabulary) ID(s string) (uint32, bool) {
	if len(v.slots) == 0 {
		return 0, false
	}
	slot := *v.slot(s)
	return slot - 1, slot != 0
}

// Add returns the id of s, which is new if s is.
func (v *Vocabulary) Add(s string) uint32 {
	if 2*v.Len() >= len(v.slots) {
		v.slots = make([]uint32, max(16, 2*len(v.slots)))
		for id := range uint32(v.Len()) {
			*v.slot(v.At(id)) = id + 1
		}
	}
	slot := v.slot(s)
	if *slot == 0 {
		*slot = v.Append(s) + 1
	}
	return *slot - 1
}

func (v *Vocabulary) slot(s string) *uint32 {
	mask := uint64(len(v.slots) - 1)
	for at := xxhash.Sum64String(s) & mask; ; at = (at + 1) & mask {
		if id := v.slots[at]; id == 0 || v.At(id-1) == s {
			return &v.slots[at]
		}
	}
}

// Bind stores the vocabulary in a model file, or maps it from one.
func (v *Vocabulary) Bind(a *modelfile.Archive) {
	v.Strings.Bind(a)
	modelfile.Slice(a, &v.slots)
}
