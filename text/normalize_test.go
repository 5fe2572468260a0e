package text

import (
	"testing"
	"unicode"
)

// A space before a text sends it the slow way.
func TestThePlainPathChangesNoResult(t *testing.T) {
	var all []rune
	for r := range rune(0x2000) {
		if unicode.Is(plain, r) {
			all = append(all, r)
		}
	}
	for _, a := range all {
		for i := int(a) % 7; i < len(all); i += 7 {
			if s := string([]rune{a, all[i]}); Tidy(" "+s) != s || Normalize(" "+s) != s {
				t.Fatalf("%+q is not plain", s)
			}
		}
	}
}
