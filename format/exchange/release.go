package exchange

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/rf2"
	"medtolk/format/table"
	"medtolk/snomed"
)

// ErrNothingApproved is the cause when a release would be empty.
var ErrNothingApproved = errors.New("a release holds approved translations only, and there are none")

func writeRelease(ctx context.Context, out io.Writer, content *format.Content, o Output) (Written, error) {
	switch {
	case content.To == "":
		return Written{}, errors.New("a release is for one language; name it with --to")
	case o.Sentences && o.Format.IsSnomed():
		return Written{}, errors.New("core sentences are no SNOMED CT concepts; write a table, XLIFF or TMX")
	}
	approved, leftOut := approvedOf(content, o.Format.IsSnomed())
	// With nothing new, an extension can still be released again on a later International release.
	if len(approved.Entries) == 0 && (o.Format != RF2 || len(o.Earlier) == 0) {
		return Written{}, fmt.Errorf("%w in %s", ErrNothingApproved, strings.Join(append([]string{string(content.To)}, leftOut.Messages()...), "; "))
	}
	defer func() { content.Warnings = slices.Concat(content.Warnings, leftOut.Messages(), approved.Warnings) }()
	if !o.Format.IsSnomed() {
		return writeFHIR(out, approved, o.Format)
	}
	nameRefsetsByID(approved.Entries, o.Snomed.Refsets)
	return withSources(o.Earlier, func(earlier []rf2.Source) (Written, error) {
		if o.Format != RF2 {
			return writeSheets(ctx, out, approved, earlier, o)
		}
		p, err := rf2.Publish(ctx, out, rf2.Publication{
			Project: o.Snomed, Language: content.To, Date: o.Date, Stage: o.Stage, Earlier: earlier, Entries: approved.Entries, Reserve: o.Reserve,
		})
		if err != nil {
			return Written{}, err
		}
		return Written{p.Name, map[string]int{"added": p.Added, "changed": p.Changed, "inactivated": p.Inactivated, "kept": p.Kept}}, nil
	})
}

// approvedOf returns a copy with only what may be released. In SNOMED CT a concept's terms replace the published ones
// as a set, so they all wait for the preferred term.
func approvedOf(content *format.Content, forSnomed bool) (*format.Content, format.LeftOut) {
	approved, leftOut := *content, format.LeftOut{}
	approved.Entries, approved.Warnings = nil, nil
	for _, e := range content.Entries {
		var kept, retired []catalog.Translation
		awaited := map[catalog.Role]bool{}
		for _, t := range e.Translations {
			switch why := format.Withheld(&e, t); {
			case t.Language != content.To || e.Retired:
			case t.Retired:
				retired = append(retired, t)
			case why != "":
				leftOut[why]++
				awaited[t.Role] = awaited[t.Role] || t.Variant == catalog.DefaultVariant
			case forSnomed || !t.Status.Declines():
				if t.Case == "" && forSnomed {
					t.Case = snomed.ProposeCase(t.Text, content.To, &e)
				}
				kept = append(kept, t)
			}
		}
		settles := func(t catalog.Translation) bool { return t.Role == catalog.PreferredTerm || t.Status.Declines() }
		if forSnomed && awaited[catalog.PreferredTerm] && !slices.ContainsFunc(kept, settles) {
			if len(kept) > 0 {
				leftOut["approved terms whose concept's preferred term is left out"] += len(kept)
			}
			continue
		}
		for _, t := range retired {
			if forSnomed && (t.Status == catalog.Approved || !awaited[t.Role]) { // or it is half of a replacement that nobody has approved
				kept = append(kept, t)
			}
		}
		if e.Translations = kept; len(kept) > 0 {
			approved.Entries = append(approved.Entries, e)
		}
	}
	return &approved, leftOut
}

// nameRefsetsByID rewrites the acceptabilities that came from a sheet, which knows a reference set only by its name.
func nameRefsetsByID(entries []catalog.Entry, refsets []snomed.Refset) {
	for i := range entries {
		for j, t := range entries[i].Translations {
			byID := make(map[string]catalog.Acceptability, len(t.Acceptability))
			for key, acceptability := range t.Acceptability {
				if at := slices.IndexFunc(refsets, func(r snomed.Refset) bool { return strings.EqualFold(r.Name, key) }); at >= 0 {
					key = refsets[at].ID
				}
				byID[key] = acceptability
			}
			if len(byID) > 0 {
				entries[i].Translations[j].Acceptability = byID
			}
		}
	}
}

func writeSheets(ctx context.Context, out io.Writer, approved *format.Content, earlier []rf2.Source, o Output) (Written, error) {
	if len(earlier) > 0 {
		if err := rf2.Compare(ctx, earlier, approved.Entries, approved.To); err != nil {
			return Written{}, err
		}
	}
	// As in RF2, a term that is already published blocks nothing.
	counts, changed := map[string]int{"added": 0, "inactivated": 0}, map[[2]string]bool{}
	for _, e := range approved.Entries {
		for _, t := range e.Translations {
			switch {
			case t.Retired && t.ID != "":
				counts["inactivated"]++
			case !t.Retired && t.Status == catalog.Approved && (t.ID == "" || len(earlier) == 0):
				counts["added"]++
				changed[[2]string{e.ID, t.Text}], changed[[2]string{e.ID}] = true, true
			}
		}
	}
	breaches := slices.DeleteFunc(snomed.Check(approved.Entries, o.Snomed, approved.To), func(b snomed.Breach) bool { return !changed[[2]string{b.ID, b.Term}] })
	if len(breaches) > 0 {
		return Written{}, &rf2.RuleError{Breaches: breaches}
	}
	kind := TSV
	if o.Format == Descriptions {
		kind = XLSX
	}
	return Written{Counts: counts}, table.WriteDescriptions(out, string(kind), approved, table.Sheets{
		Additions: o.Format != Replacements, Replacements: o.Format != Additions, Refsets: o.Snomed.Refsets, Compared: len(earlier) > 0,
	})
}

// Settings returns the project that RF2 releases, oldest first, show for a language: that of the last extension in it,
// built on the newest International release among them.
func Settings(ctx context.Context, paths []string, languages format.Languages) (project snomed.Project, err error) {
	dependsOn := ""
	for _, path := range paths {
		d, err := Read(ctx, path, Options{Languages: languages})
		if errors.Is(err, format.ErrUnusable) {
			continue
		} else if err != nil {
			return project, err
		}
		if own, ok := d.Projects[languages.To]; ok {
			project, dependsOn = own, max(dependsOn, own.DependsOn)
		} else if slices.Contains(d.Modules, snomed.CoreModule.String()) {
			dependsOn = max(dependsOn, d.Version)
		}
	}
	project.DependsOn = dependsOn
	return project, nil
}
