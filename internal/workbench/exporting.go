package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"medtolk/atomicfile"
	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/format/rf2"
	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
)

// An Export says what file to make of a project.
type Export struct {
	Format exchange.Format `json:"format" enum:"xlsx,tsv,csv,xliff,tmx,babelon,fhir,fhir-xml,rf2,descriptions,additions,replacements"`
	Filter store.Filter    `json:"filter,omitzero" doc:"An RF2 release is always of the whole project."`
	Date   string          `json:"date,omitempty" format:"date" doc:"Of a release; today by default."`
	Stage  string          `json:"stage,omitempty" enum:"ALPHA,BETA,PRODUCTION"`
}

// Export starts to write a file. The finished task names it.
func (w *Workbench) Export(ctx context.Context, user store.User, p *store.Project, e Export) (store.Task, error) {
	switch isRF2 := e.Format == exchange.RF2; {
	case e.Format.IsRelease() && (p.Kind != store.Terminology || user.Role != store.Admin):
		return store.Task{}, fault.Forbidden.Errorf("only an admin can publish a release, and only of a terminology")
	case isRF2 && p.Restored:
		return store.Task{}, fault.Conflict.Errorf("this store was restored from a backup: import the latest release that you published, if any, and confirm that in the project's settings")
	case isRF2:
		if err := p.Settings.Snomed.Validate(); err != nil {
			return store.Task{}, fault.Invalid.Errorf("in the project's settings, %v", err)
		}
		e.Filter = store.Filter{WithRetired: true}
	}
	e.Date = cmp.Or(e.Date, time.Now().Format(time.DateOnly))
	return w.start(ctx, user, exporting, p, e)
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN]+`)

func (w *Workbench) runExport(ctx context.Context, a *jobs.Attempt, e Export) (result jobs.Result, err error) {
	if e.Format == exchange.RF2 { // two releases at once would give one term two ids
		if _, err := a.BeginLoad(ctx); err != nil {
			return result, err
		}
		e.Filter.WithRetired = true
	}
	p, err := w.Store.Project(ctx, a.Project)
	if err != nil {
		return result, err
	}
	a.Report("reading", 0)
	content, err := w.content(ctx, &p, e)
	if err != nil {
		return result, err
	} else if strings.HasPrefix(string(e.Format), "fhir") && content.System == "" {
		return result, fault.Invalid.Errorf("FHIR needs the code system's canonical URL; set it on the Source page")
	}
	output := exchange.Output{Format: e.Format, Sentences: p.Kind == store.Phrasebook, Snomed: p.Settings.Snomed, Stage: e.Stage}
	output.Reserve = func(count int, above int64) (int64, error) {
		return w.Store.ReserveItems(ctx, p.Settings.Snomed.Namespace, count, above)
	}
	if output.Date, err = time.Parse(time.DateOnly, e.Date); err == nil && e.Format.IsRelease() {
		output.Earlier, err = w.fetchAll(ctx, p.Published.Files(), a.Folder)
	}
	if err != nil {
		return result, err
	}
	if depends := p.Settings.Snomed.DependsOn; e.Format == exchange.RF2 && content.Version > depends {
		content.Warnings = append(content.Warnings, fmt.Sprintf("The source is of %s, but the settings say that the extension depends on %s.", content.Version, depends))
	}
	a.Report("writing", 0)
	var written exchange.Written
	path := filepath.Join(a.Folder, "export")
	err = atomicfile.Write(path, func(out io.Writer) (err error) {
		written, err = exchange.Write(ctx, out, content, output)
		return err
	})
	result.Warnings, result.Counts = content.Warnings[:min(len(content.Warnings), mostWarnings)], written.Counts
	if broken, ok := errors.AsType[*rf2.RuleError](err); ok {
		result.Breaches = broken.Breaches[:min(len(broken.Breaches), 1000)]
		return result, fault.Invalid.Errorf("Nothing was published: the release rules are broken in %d places.", len(broken.Breaches))
	} else if err != nil {
		return result, fault.Invalid.Wrap(err)
	}
	name := cmp.Or(written.Name, fmt.Sprintf("%s-%s-%s.%s", unsafeInName.ReplaceAllString(p.Name, "-"), p.Language, e.Date, e.Format.Extension()))
	file, err := w.keep(ctx, name, path)
	if result.Message, result.File = "Wrote "+name+".", &file; e.Format == exchange.RF2 {
		result.Effects = append(result.Effects, store.Publish(p.ID, store.Sources{{Files: []int64{file.ID}, Modules: []string{p.Settings.Snomed.Module}}}))
	}
	return result, err
}

func (w *Workbench) content(ctx context.Context, p *store.Project, e Export) (*format.Content, error) {
	c, err := w.Store.Collection(ctx, p.Collection)
	if err != nil {
		return nil, err
	}
	content := &format.Content{From: p.From, To: p.Language, Title: c.Name, Version: c.Version, System: c.System}
	return content, w.Store.Each(ctx, p, e.Filter, func(item *store.Item) error {
		entry := translated(item, p.Language)
		if p.Kind == store.Memory { // nobody here has approved it
			for k := range entry.Translations {
				if entry.Translations[k].Status == catalog.Approved {
					entry.Translations[k].Status = catalog.Unstated
				}
			}
		}
		if e.Format.IsRelease() && !slices.ContainsFunc(entry.Translations, func(t catalog.Translation) bool { return t.Status != catalog.Draft }) {
			entry.Synonyms, entry.Parents, entry.Translations = nil, nil, nil // a release needs little of most concepts
		}
		content.Entries = append(content.Entries, entry)
		return nil
	})
}
