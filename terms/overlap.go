package terms

import (
	"slices"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"medtolk/terms/corpus"
)

// A bag is the sorted hashes of a text's parts.
type bag []uint32

// triplesOf takes each three letters in a row, in lower case.
func triplesOf(s string) bag {
	b, triple := make(bag, 0, len(s)+1), uint32(' ')
	for _, r := range s + " " {
		triple = triple<<10&(1<<30-1) ^ uint32(unicode.ToLower(r))
		b = append(b, triple)
	}
	slices.Sort(b)
	return b
}

// pairsOf takes each word, and each two in a row, the ends of the term included.
func pairsOf(words []corpus.Word) bag {
	b, previous := make(bag, 0, 2*len(words)+1), uint32(1)
	for _, w := range words {
		hash := uint32(xxhash.Sum64String(w.Key))
		b, previous = append(b, hash, previous*31+hash), hash
	}
	b = append(b, previous*31)
	slices.Sort(b)
	return b
}

func (b bag) shared(other bag) (count float32) {
	for i, j := 0, 0; i < len(b) && j < len(other); {
		switch {
		case b[i] < other[j]:
			i++
		case b[i] > other[j]:
			j++
		default:
			i, j, count = i+1, j+1, count+1
		}
	}
	return count
}

// overlap is Dice's measure.
func (b bag) overlap(other bag) float32 { return 2 * b.shared(other) / float32(len(b)+len(other)) }

// A jury is texts that a proposal should be like.
type jury []juror

type juror struct {
	bag
	weight float32
}

func (j *jury) add(b bag, weight float32) { *j = append(*j, juror{b, weight}) }

// verdict is a text's mean overlap with the jurors, and with absent ones of the given weight, who share nothing with it.
func (j jury) verdict(b bag, absent float32) (sum float32) {
	for _, juror := range j {
		sum, absent = sum+juror.weight*b.overlap(juror.bag), absent+juror.weight
	}
	return sum / absent
}
