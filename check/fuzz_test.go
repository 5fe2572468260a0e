package check

import (
	"strings"
	"testing"
)

const smallList = "language: it\nnegation: non\nside left: sinistr*\nnumber 2: due\nunit day: giorni\n"

func TestSettingsWithAnotherValueAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"decimal mark: comma":       `it.txt:6: "comma" is neither "," nor "."`,
		"numbers in one word: true": `it.txt:6: "true" is neither "yes" nor "no"`,
	} {
		if _, err := Parse("it.txt", smallList+line); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAWordListFindsNoDifferenceInOneText(f *testing.F) {
	f.Add("decimal mark: ,\nnumbers in one word: yes\nnumber 20: venti\nnumber 100: cento\njoiner: e\nordinal 1: primo\nread as di il: del\n"+
		"negative word: *privo | a*\nbound <: meno di\nunit h: +h\nrange: a\nfiller: ehm\nignore: ^no | no $", "ehm non del ventidue a 2,5 giorni, meno di cento e due h sinistra")
	f.Fuzz(func(t *testing.T, lines, s string) {
		list, err := Parse("it.txt", smallList+lines)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "it.txt:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		list.Words(s, true)
		list.Opposite(s)
		if findings := Compare(list.Facts(s), list.Facts(s)); len(findings) > 0 {
			t.Errorf("%q differs from itself: %v", s, findings)
		}
	})
}
