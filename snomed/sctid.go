// Package snomed holds the rules of SNOMED CT that a translation must keep: identifiers, case significance,
// and what release validation demands of terms.
package snomed

import (
	"fmt"
	"strconv"
)

// An ID is an SCTID: an item number, in an extension a namespace of seven digits, two digits for the
// partition, and a Verhoeff check digit.
type ID uint64

// The concepts that the release format is written in.
const (
	Root ID = 138875005
	IsA  ID = 116680003

	CoreModule  ID = 900000000000207008
	ModelModule ID = 900000000000012004

	FullNameType   ID = 900000000000003001
	SynonymType    ID = 900000000000013009
	DefinitionType ID = 900000000000550004

	Preferred  ID = 900000000000548007
	Acceptable ID = 900000000000549004

	CaseInsensitive    ID = 900000000000448009
	InitialInsensitive ID = 900000000000020002
	CaseSensitive      ID = 900000000000017005

	USEnglish               ID = 900000000000509007
	GBEnglish               ID = 900000000000508004
	ModuleDependencies      ID = 900000000000534007
	DescriptionInactivation ID = 900000000000490003
	DescriptionFormats      ID = 900000000000538005

	Outdated ID = 900000000000483008

	Primitive   ID = 900000000000074008
	Inferred    ID = 900000000000011006
	Stated      ID = 900000000000010007
	Existential ID = 900000000000451002
)

// A Kind is the sort of component that an id stands for: the last digit of its partition.
type Kind int

// The kinds.
const (
	Concept Kind = iota
	Description
	Relationship
)

func (k Kind) String() string { return [...]string{"concept", "description", "relationship"}[k] }

// NewID makes the id of an item in a namespace, or in the International Edition if that is empty.
func NewID(kind Kind, namespace string, item int64) (ID, error) {
	partition := "0"
	if namespace != "" {
		partition = "1"
	}
	body := strconv.FormatInt(item, 10) + namespace + partition + strconv.Itoa(int(kind))
	number, err := strconv.ParseUint(body, 10, 64)
	if err != nil || item < 1 || len(body) < 5 || len(body) > 17 || namespace != "" && len(namespace) != 7 {
		return 0, fmt.Errorf("namespace %q has no item number %d", namespace, item)
	}
	id := ID(number * 10)
	for !id.checksOut() {
		id++
	}
	return id, nil
}

// ParseID reads a valid id of one kind.
func ParseID(s string, kind Kind) (ID, error) {
	number, err := strconv.ParseUint(s, 10, 64)
	id := ID(number)
	switch {
	case err != nil || len(s) < 6 || len(s) > 18 || s[0] == '0':
		return 0, fmt.Errorf("%.40q is no SNOMED CT identifier, which has 6 to 18 digits", s)
	case !id.checksOut():
		return 0, fmt.Errorf("%s has a wrong check digit; look for a typing error", s)
	case !id.Is(kind):
		return 0, fmt.Errorf("%s does not identify a %s", s, kind)
	}
	return id, nil
}

// Is reports whether the id is a valid one of a kind.
func (id ID) Is(kind Kind) bool {
	partition := Kind(id / 10 % 100)
	return id < 1e18 && id.checksOut() && (partition == kind && id >= 1e5 || partition == 10+kind && id >= 1e10)
}

// Split returns the item number and the namespace, which is empty for the International Edition.
func (id ID) Split() (item int64, namespace string) {
	if id/100%10 != 1 {
		return int64(id / 1e3), ""
	}
	return int64(id / 1e10), fmt.Sprintf("%07d", uint64(id/1e3%1e7))
}

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// checksOut is Verhoeff's test: each digit is permuted once for each place that it stands from the right,
// and the product of all in the symmetries of a pentagon must be the identity. 0 to 4 turn it; 5 to 9 flip it.
func (id ID) checksOut() bool {
	product := 0
	for place := 0; id > 0; place, id = place+1, id/10 {
		digit := int(id % 10)
		for range place % 8 {
			digit = int("1576283094"[digit] - '0')
		}
		turn := product + digit
		if product >= 5 {
			turn = product - digit + 5
		}
		product = turn%5 + 5*(product/5^digit/5)
	}
	return product == 0
}
