package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// A Language is a canonical BCP 47 tag, such as "sv" or "pt-BR".
type Language string

var nameWithCode = regexp.MustCompile(`^.+[(\[]([A-Za-z_-]+)[)\]]$`)

// ParseLanguage reads a language's code ("sv", "pt_BR"), its name ("Swedish", "svenska", "suédois")
// or both ("Swedish (sv)").
func ParseLanguage(s string) (Language, error) {
	name := strings.ToLower(strings.TrimSpace(s))
	if tag, ok := parseTag(name); ok {
		return tag, nil
	}
	if tag, ok := languagesByName()[name]; ok {
		return tag, nil
	}
	if m := nameWithCode.FindStringSubmatch(name); m != nil {
		outside := strings.TrimSpace(name[:len(name)-len(m[1])-2])
		if base, ok := languagesByName()[outside]; ok {
			if tag, ok := parseTag(m[1]); ok && tag.Base() == base {
				return tag, nil
			}
			if tag, ok := parseTag(string(base) + "-" + m[1]); ok {
				return tag, nil
			}
		}
	}
	return "", fmt.Errorf("%q is not a language: give a code such as sv or pt-BR, or a name such as Swedish", s)
}

func parseTag(code string) (Language, bool) {
	tag, err := language.Parse(code)
	if err != nil || tag == language.Und || strings.HasPrefix(code, "x-") {
		return "", false
	}
	return Language(tag.String()), true
}

var languagesByName = sync.OnceValue(func() map[string]Language {
	names := map[string]Language{"farsi": "fa"}
	namers := []display.Namer{
		display.English.Languages(), display.Self, display.French.Languages(), display.German.Languages(),
		display.Spanish.Languages(), display.Portuguese.Languages(), display.Swedish.Languages(),
	}
	tags := []language.Tag{language.Norwegian}
	for _, base := range display.Supported.BaseLanguages() {
		tags = append(tags, language.Make(base.String()))
	}
	for _, namer := range namers {
		for _, tag := range tags {
			if name := strings.ToLower(namer.Name(tag)); name != "" && names[name] == "" {
				names[name] = Language(tag.String())
			}
		}
	}
	names["norwegian"], names["norsk"] = "no", "no" // the display tables name "no" after Bokmål
	return names
})

// Base drops the script and the region: "pt" for "pt-BR".
func (l Language) Base() Language {
	base, _, _ := strings.Cut(string(l), "-")
	return Language(base)
}

// Serves reports whether text in l can stand for text in other: "es-ES" serves "es" and "es" serves
// "es-ES", but "pt-PT" does not serve "pt-BR".
func (l Language) Serves(other Language) bool {
	return l == other || l == other.Base() || l.Base() == other
}

// IsNamed reports whether the language is well enough known to have a name.
func (l Language) IsNamed() bool {
	return ownNames[l] != "" || l != "" && display.English.Languages().Name(language.Raw.Make(string(l.Base()))) != ""
}

// ownNames are those that CLDR lacks, of languages that patients often speak.
var ownNames = map[Language]string{
	"ary": "الدارجة المغربية", "aeb": "الدارجة التونسية", "arq": "الدارجة الجزائرية", "prs": "دری", "ku": "Kurdî", "kmr": "Kurmancî", "en-simple": "Simple English",
}

// OwnName is the language's name in itself, or its code where none is known. A region or a script that the name leaves out follows as a code.
func (l Language) OwnName() string {
	name, base := cmp.Or(ownNames[l], display.Self.Name(language.Make(string(l))), string(l)), l.Base()
	if l != base && name == base.OwnName() {
		return name + " (" + string(l[len(base)+1:]) + ")"
	}
	return name
}

// A Target is a language and a variant of it: what a column or a Target line holds.
type Target struct {
	Language Language
	Variant  Variant
}

var femaleSuffix = regexp.MustCompile(`(?i)[ /_(-]+female\)?$`)

// CutVariant splits a heading such as "spanish/female" or "es (female)" into its two parts.
func CutVariant(heading string) (languageName string, variant Variant) {
	if at := femaleSuffix.FindStringIndex(heading); at != nil {
		return heading[:at[0]], Female
	}
	return heading, DefaultVariant
}

func (t Target) String() string {
	if t.Variant == DefaultVariant {
		return string(t.Language)
	}
	return string(t.Language) + "/" + string(t.Variant)
}
