package rf2

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"

	"medtolk/catalog"
	"medtolk/snomed"
)

var (
	countryInName = regexp.MustCompile(`^_([A-Z]{2})\d{0,7}_`)
	productInName = regexp.MustCompile(`SnomedCT_([A-Za-z0-9-]+?)(?:RF2)?_(?:ALPHA|BETA|PRODUCTION)_`)
)

// projects works out the settings under which each language that the newest source touches was published.
func (r *reader) projects(ctx context.Context, files []*file) (map[catalog.Language]snomed.Project, error) {
	dependsOn, err := latestValues(ctx, having(files, dependencyHeader), snomed.CoreModule)
	if err != nil {
		return nil, err
	}
	lengths, err := latestValues(ctx, having(files, formatHeader), snomed.SynonymType)
	if err != nil {
		return nil, err
	}
	projects := map[catalog.Language]snomed.Project{}
	for number, l := range r.terms.languages {
		if l.as == "" {
			continue
		}
		project, module, touched := r.project(uint8(number))
		if !touched {
			continue
		}
		if day, ok := dependsOn[module]; ok {
			project.DependsOn = day.String()
		}
		if length := cmp.Or(lengths[module], lengths[snomed.CoreModule], lengths[snomed.ModelModule]); length != snomed.DefaultMaxLength {
			project.MaxLength = int(length)
		}
		projects[l.as] = project
	}
	return projects, nil
}

// latestValues returns, by module, the number in the last column of the active member for a component.
func latestValues(ctx context.Context, files []*file, component snomed.ID) (map[snomed.ID]snomed.ID, error) {
	values, dates := map[snomed.ID]snomed.ID{}, map[snomed.ID]date{}
	return values, scanAll(ctx, files, func(r *row) {
		if r.active && r.id(componentColumn) == component && r.date >= dates[r.module] && len(r.cells[secondValueColumn]) > 0 {
			values[r.module], dates[r.module] = r.id(secondValueColumn), r.date
		}
	})
}

func (r *reader) project(language uint8) (project snomed.Project, module snomed.ID, touched bool) {
	modules, namespaces, files := map[snomed.ID]int{}, map[string]int{}, map[int32]int{}
	var counts [definition + 1]int
	for i := range r.terms.rows {
		d := &r.terms.rows[i]
		if d.language != language {
			continue
		}
		touched = touched || d.touched
		modules[r.terms.modules[d.module]]++
		files[d.file]++
		if _, namespace := d.id.Split(); namespace != "" {
			namespaces[namespace]++
		}
		if d.active && r.terms.isMain(d, d.preferred) {
			counts[d.kind]++
		}
	}
	if !touched {
		return project, 0, false
	}
	project = snomed.Project{Namespace: commonest(namespaces), TranslateFullNames: counts[fullName]*2 > counts[synonym]}
	if module = commonest(modules); module.Is(snomed.Concept) {
		project.Module = module.String()
	}
	f := r.terms.files[commonest(files)]
	if m := countryInName.FindStringSubmatch(f.ending); m != nil {
		project.Country = m[1]
	}
	if m := productInName.FindStringSubmatch(f.path + " " + f.source.Name); m != nil {
		project.Product = m[1]
	}
	for _, refset := range r.terms.languages[language].refsets {
		c := r.concepts.find(r.terms.refsets[refset])
		entry, _ := r.entry(c, r.descriptions(nil, c))
		project.Refsets = append(project.Refsets, snomed.Refset{ID: entry.ID, Name: entry.Text})
	}
	return project, module, true
}

func commonest[T cmp.Ordered](counts map[T]int) (best T) {
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}
