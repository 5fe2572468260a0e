package voice

import (
	"slices"

	"golang.org/x/text/language"

	"medtolk/catalog"
)

// parseTag gives a language with two codes one of them: "zh" for "cmn", and "no" for "nb".
func parseTag(code string) (language.Tag, error) {
	return (language.Default | language.Macro).Parse(code)
}

// nearest returns the voice of the nearest region among those of the very language and script.
// A matcher alone would offer a language that the listener is merely likely to know.
func nearest(voices []voice, in catalog.Language) (voice, bool) {
	wanted, err := parseTag(string(in))
	voices = slices.DeleteFunc(slices.Clone(voices), func(v voice) bool { return written(v.language) != written(wanted) })
	if err != nil || len(voices) == 0 {
		return voice{}, false
	}
	var tags []language.Tag
	for _, v := range voices {
		tags = append(tags, v.language)
	}
	_, at, _ := language.NewMatcher(tags).Match(wanted)
	return voices[at], true
}

// written is a tag's language and script, such as "sr-Cyrl".
func written(tag language.Tag) string {
	base, _, _ := tag.Raw()
	script, _ := tag.Script()
	return base.String() + "-" + script.String()
}
