package drafts

import (
	"io"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format/table"
	"medtolk/terms"
)

// WriteDictionary writes a learned dictionary as a table. The column "learned" repeats each translation, so that
// table.ReadGlossary can tell which ones a person has changed.
func WriteDictionary(out io.Writer, kind string, from, to catalog.Language, words []terms.LearnedWord) error {
	return table.Write(out, kind, []table.Column{
		{Name: string(from), Width: 30}, {Name: string(to), Width: 30}, {Name: "count", Number: true}, {Name: "other translations", Width: 50}, {Name: "learned", Width: 30},
	}, words, func(w terms.LearnedWord) []string {
		return []string{w.Source, w.Target, strconv.Itoa(w.Count), strings.Join(w.Others, ", "), w.Target}
	})
}
