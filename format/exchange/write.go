package exchange

import (
	"context"
	"fmt"
	"io"
	"time"

	"medtolk/format"
	"medtolk/format/fhir"
	"medtolk/format/table"
	"medtolk/format/tmx"
	"medtolk/format/xliff"
	"medtolk/snomed"
)

// An Output says what to write.
type Output struct {
	Format    Format
	Sentences bool // the entries are core sentences, so a table is a phrase table

	// These are as in rf2.Publication. The sheets use only the project and the earlier releases.
	Snomed  snomed.Project
	Date    time.Time
	Stage   string
	Earlier []string // paths
	Reserve func(count int, above int64) (int64, error)
}

// Written tells what an output holds.
type Written struct {
	Name string // that the release format gives an RF2 archive
	// Counts has "added", "changed", "inactivated" and "kept" descriptions for RF2, and "added" and "inactivated"
	// ones for the sheets. For any other format it has "entries" and "translations".
	Counts map[string]int
}

// Write writes content, and changes nothing of it but to add to its warnings. A breach of SNOMED CT's release
// rules is an *rf2.RuleError, and a release that would be empty matches ErrNothingApproved.
func Write(ctx context.Context, out io.Writer, content *format.Content, o Output) (Written, error) {
	if err := ctx.Err(); err != nil {
		return Written{}, err
	}
	if o.Format.IsRelease() {
		return writeRelease(ctx, out, content, o)
	}
	var err error
	switch o.Format {
	case TSV, CSV, XLSX:
		if o.Sentences {
			err = table.WriteSentences(out, string(o.Format), content)
		} else {
			err = table.WriteTerms(out, string(o.Format), content)
		}
	case Babelon:
		err = table.WriteBabelon(out, string(TSV), content)
	case TMX:
		err = tmx.Write(out, content)
	case XLIFF:
		err = xliff.Write(out, content)
	default:
		err = fmt.Errorf("the format %q cannot be written", o.Format)
	}
	counts, leftOut := count(content)
	content.Warnings = append(content.Warnings, leftOut.Messages()...)
	return Written{Counts: counts}, err
}

func writeFHIR(out io.Writer, content *format.Content, kind Format) (Written, error) {
	write := fhir.Write
	if kind == FHIRXML {
		write = fhir.WriteXML
	}
	counts, _ := count(content)
	return Written{Counts: counts}, write(out, content)
}

// count goes through what is in force, since only SNOMED CT's formats hold what is retired.
func count(content *format.Content) (map[string]int, format.LeftOut) {
	entries, translations, leftOut := 0, 0, format.LeftOut{}
	for i := range content.Entries {
		e := &content.Entries[i]
		if e.Retired {
			leftOut["retired concepts"]++
			continue
		}
		entries++
		for _, t := range e.Translations {
			switch {
			case content.To != "" && t.Language != content.To:
			case t.Retired:
				leftOut["retired translations"]++
			case t.Text != "":
				translations++
			}
		}
	}
	return map[string]int{"entries": entries, "translations": translations}, leftOut
}
