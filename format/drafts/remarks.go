package drafts

import (
	"fmt"
	"io"
	"strconv"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/format"
	"medtolk/format/table"
	"medtolk/terms"
)

// WriteRemarks writes a line or a row for each finding, in one of Formats.
func WriteRemarks(out io.Writer, kind string, from, to catalog.Language, remarks []terms.Remark) (err error) {
	if kind != "lines" && kind != "jsonl" {
		return table.Write(out, kind, []table.Column{
			{Name: "id", Width: 20}, {Name: string(from), Width: 50}, {Name: string(to), Width: 50},
			{Name: "check", Width: 14}, {Name: "message", Width: 60}, {Name: "file", Width: 20}, {Name: "line", Number: true},
		}, remarks, func(r terms.Remark) []string {
			return []string{r.ID, r.Source, r.Target, string(r.Check), r.Message, r.File, strconv.Itoa(r.Line)}
		})
	}
	lines := format.JSONLines(out)
	for i := 0; i < len(remarks) && err == nil; i++ {
		if r := remarks[i]; kind == "lines" {
			_, err = fmt.Fprintf(out, "%s: %s: %q → %q: %s\n", r.Place, r.Check, r.Source, r.Target, r.Message)
		} else {
			err = lines.Encode(struct {
				ID string `json:"id"`
				check.Finding
				Source string `json:"source"`
				Target string `json:"target"`
				File   string `json:"file"`
				Line   int    `json:"line"`
			}{r.ID, r.Finding, r.Source, r.Target, r.File, r.Line})
		}
	}
	return err
}
