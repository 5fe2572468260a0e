package workbench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/format/exchange"
	"medtolk/internal/fault"
	"medtolk/internal/jobs"
	"medtolk/internal/store"
)

// An Import says what to take from some uploaded files.
type Import struct {
	Files    []int64          `json:"files,omitempty" maxItems:"200"`
	Starter  bool             `json:"starter,omitempty" doc:"Take the embedded phrasebook too. Its translations are model-written drafts."`
	Whole    bool             `json:"whole,omitempty" doc:"The files are a whole release, so entries that they lack are retired. RF2 says itself what is retired."`
	Language catalog.Language `json:"language,omitempty" doc:"The only language whose translations are taken."`
	Unstated catalog.Status   `json:"unstated,omitempty" enum:"draft,translated,approved" doc:"What rows without a review state become; drafts by default."`
	Encoding string           `json:"encoding,omitempty" doc:"Of text files that are not Unicode, such as windows-1252."`
}

type importArgs struct {
	Import
	Role store.Role
}

// Upload stores a file for an import.
func (w *Workbench) Upload(ctx context.Context, name string, content io.Reader) (store.File, error) {
	if name = name[strings.LastIndexAny(name, `/\`)+1:]; !filepath.IsLocal(name) || name == "." || strings.ContainsRune(name, 0) {
		return store.File{}, fault.Invalid.Errorf("%.80q is no name for a file", name)
	}
	return w.Store.AddFile(ctx, name, content)
}

// Import starts to take in entries and their translations. With a project, it takes only translations of the entries that there are.
func (w *Workbench) Import(ctx context.Context, user store.User, collection, project int64, i Import) (_ store.Task, err error) {
	c, err := w.Store.Collection(ctx, collection)
	if err == nil && i.Language != "" {
		i.Language, err = parseLanguage(string(i.Language))
	}
	switch {
	case err != nil:
		return store.Task{}, err
	case len(i.Files) == 0 && !i.Starter:
		return store.Task{}, fault.Invalid.Errorf("choose a file to import")
	case i.Starter && (c.Kind != store.Phrasebook || project != 0):
		return store.Task{}, fault.Invalid.Errorf("the starter goes into a phrasebook")
	case i.Unstated == catalog.Approved && !user.Role.Covers(store.Reviewer):
		return store.Task{}, fault.Forbidden.Errorf("only a reviewer can import rows as approved")
	}
	return w.start(ctx, user, importing, &store.Project{Collection: collection, ID: project}, importArgs{i, user.Role})
}

func parseLanguage(s string) (catalog.Language, error) {
	language, err := catalog.ParseLanguage(s)
	return language, fault.Invalid.Wrap(err)
}

// An importer is one attempt at an import.
type importer struct {
	*Workbench
	Import
	attempt *jobs.Attempt
	user    store.User
	load    *store.Load
	only    *store.Project // if just its translations are taken
	result  jobs.Result

	collection store.Collection  // as the import leaves it
	known      map[string]string // the texts of the entries, by id
	byText     map[string]string // ids, and an empty one where several entries have the text
	seen       map[string]bool   // the ids that the files have
	names      []string
	taught     map[int64]store.Project // those that got approved translations
}

func (w *Workbench) runImport(ctx context.Context, a *jobs.Attempt, args importArgs) (_ jobs.Result, err error) {
	i := &importer{Workbench: w, Import: args.Import, attempt: a, user: store.User{Name: a.Author, Role: args.Role}, seen: map[string]bool{}, taught: map[int64]store.Project{}}
	i.result.Counts = map[string]int{}
	if i.load, err = a.BeginLoad(ctx); err != nil {
		return i.result, err
	}
	if i.collection = i.load.Collection; a.Project != 0 {
		p, err := w.Store.Project(ctx, a.Project)
		if err != nil {
			return i.result, err
		}
		i.only, i.Language = &p, p.Language
	}
	if err := i.survey(ctx); err != nil {
		return i.result, err
	}
	if err := i.takeFiles(ctx); err != nil {
		return jobs.Result{Warnings: i.result.Warnings}, err
	}
	if i.Whole && i.only == nil {
		err = i.retireUnseen(ctx)
	}
	i.result.Message = "Imported " + strings.Join(i.names, ", ")
	if i.Unstated == catalog.Approved {
		i.result.Message += ", accepting rows without a review state as approved"
	}
	i.result.Message += "."
	i.result.Effects = append(i.result.Effects, store.Describe(i.collection))
	i.result.Then = func(ctx context.Context) (err error) {
		if i.only == nil {
			err = w.relearn(ctx, &i.collection)
		}
		for p := range maps.Values(i.taught) {
			err = cmp.Or(err, w.retrainKin(ctx, &p))
		}
		return err
	}
	return i.result, err
}

const mostWarnings = 100

func (i *importer) warn(message string, args ...any) {
	if len(i.result.Warnings) < mostWarnings {
		i.result.Warnings = append(i.result.Warnings, fmt.Sprintf(message, args...))
	} else {
		i.result.Counts["further warnings"]++
	}
}

func (i *importer) takeFiles(ctx context.Context) error {
	i.attempt.Report("reading", 0)
	var paths []string
	var grammars, others []int64
	for _, id := range i.Files {
		path, err := i.fetch(ctx, id, i.attempt.Folder)
		switch {
		case err != nil:
			return err
		case slices.Contains(i.names, filepath.Base(path)):
			return fault.Invalid.Errorf("two of the files are named %s", filepath.Base(path))
		case i.collection.Kind == store.Phrasebook && i.only == nil && isGrammar(path):
			grammars = append(grammars, id)
		default:
			paths, others = append(paths, path), append(others, id)
		}
		i.names = append(i.names, filepath.Base(path))
	}
	if len(grammars) > 0 || i.Starter {
		if err := i.takeGrammars(ctx, grammars); err != nil {
			return err
		}
	}
	for k, path := range paths {
		if err := i.takeFile(ctx, others[k], path); err != nil {
			return err
		}
	}
	return nil
}

func (i *importer) takeFile(ctx context.Context, id int64, path string) error {
	options := exchange.Options{From: i.collection.Language, To: i.Language, Encoding: i.Encoding, Confined: true}
	earlier := i.collection.Sources
	if i.only != nil {
		earlier = i.only.Published
	}
	document, err := exchange.Read(ctx, path, options)
	if err == nil && document.Format == exchange.RF2 {
		if earlier = slices.DeleteFunc(earlier.Current(), coveredBy(document)); len(earlier) > 0 { // a Delta or an extension says only what is new
			if options.Earlier, err = i.fetchAll(ctx, earlier.Files(), i.attempt.Folder); err != nil {
				return err
			}
			document, err = exchange.Read(ctx, path, options)
		}
	}
	if err != nil {
		return fault.Invalid.Wrap(err)
	}
	if isPhrasebook := i.collection.Kind == store.Phrasebook; document.Sentences && i.collection.Kind == store.Terminology || isPhrasebook && document.Format == exchange.RF2 {
		return fault.Invalid.Errorf("%s does not belong in a %s", filepath.Base(path), i.collection.Kind)
	}
	source := store.Source{Files: []int64{id}, Modules: document.Modules}
	if document.Format == exchange.RF2 && i.only == nil {
		i.collection.Sources, i.Whole = i.collection.Sources.With(i.load, source, coveredBy(document)), false
	}
	if i.only == nil {
		i.collection.System, i.collection.Version = cmp.Or(i.collection.System, document.System), cmp.Or(document.Version, i.collection.Version)
	}
	projects, err := i.take(ctx, &document.Content, document.Format == exchange.RF2 || i.Whole)
	for language, p := range projects {
		if document.Format == exchange.RF2 && i.user.Role == store.Admin { // from now on its ids are the project's
			i.result.Effects = append(i.result.Effects, store.AddPublished(p.ID, source), store.AdoptSnomed(p.ID, i.user.Name, document.Projects[language]))
		}
	}
	return err
}

// coveredBy tells whether a release has nothing more to say once a document is read.
func coveredBy(d *exchange.Document) func(store.Source) bool {
	return func(s store.Source) bool {
		return d.Complete && !slices.ContainsFunc(s.Modules, func(module string) bool { return !slices.Contains(d.Modules, module) })
	}
}

// fetchAll gives each file a folder of its own, since releases may share a name.
func (w *Workbench) fetchAll(ctx context.Context, ids []int64, folder string) (paths []string, err error) {
	paths = make([]string, len(ids))
	for k := 0; k < len(ids) && err == nil; k++ {
		paths[k], err = w.fetch(ctx, ids[k], filepath.Join(folder, "earlier-"+strconv.FormatInt(ids[k], 10)))
	}
	return paths, err
}

// take stores what one file holds, and returns the projects that it has translations for.
func (i *importer) take(ctx context.Context, content *format.Content, isFull bool) (map[catalog.Language]store.Project, error) {
	for _, warning := range content.Warnings {
		i.warn("%s", warning)
	}
	entries := i.identify(content.Entries)
	if len(entries) == 0 {
		return nil, fault.Invalid.Errorf("%s: no row is of an entry of %s", strings.Join(i.names, ", "), i.collection.Name)
	}
	if i.only == nil {
		if err := i.putEntries(ctx, entries, isFull); err != nil {
			return nil, err
		}
	}
	return i.putTranslations(ctx, entries)
}
