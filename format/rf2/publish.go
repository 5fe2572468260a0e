package rf2

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"medtolk/catalog"
	"medtolk/snomed"
)

// A Publication is a release to be made of an extension.
type Publication struct {
	Project  snomed.Project
	Language catalog.Language
	Date     time.Time
	Stage    string   // ALPHA, BETA or PRODUCTION, which is the default
	Earlier  []Source // the last export and imported extensions, oldest first
	// An entry's approved translations become its concept's whole set in the language, and one that declines
	// empties the set. Any other concept stays as published, as does a retired one.
	Entries []catalog.Entry
	// Reserve returns the first of count item numbers in a row, all higher than above. It is called once the
	// rules have passed, and only if there are new descriptions.
	Reserve func(count int, above int64) (first int64, err error)
}

// Published tells what became of the descriptions in the language. One that returns counts as added.
type Published struct {
	Name                              string // of the archive
	Added, Changed, Inactivated, Kept int
}

// A RuleError lists the breaches of release rules that keep a publication from being made.
type RuleError struct{ Breaches []snomed.Breach }

func (e *RuleError) Error() string {
	if len(e.Breaches) == 0 {
		return "a release rule is broken"
	}
	first := e.Breaches[0]
	message := "concept " + first.ID
	if first.Term != "" {
		message += fmt.Sprintf(", %.80q", first.Term)
	}
	if message += ": " + first.Message; len(e.Breaches) > 1 {
		message += fmt.Sprintf(" (the first of %d breaches of release rules)", len(e.Breaches))
	}
	return message
}

type publisher struct {
	Publication
	ledger
	result Published
	code   string // the language as descriptions state it

	published   map[string][]*component // descriptions in the language, by concept
	order       []string                // of those concepts
	sources     map[snomed.ID]sourceConcept
	moduleDates map[snomed.ID]date
	lastDate    date
	highest     int64              // item number of a description in the namespace
	unused      map[snomed.ID]bool // ids that entries bring, and no release has

	fresh    []freshTerm
	changed  map[[2]string]bool // by concept and term, and by concept alone
	borrowed map[snomed.ID]bool // modules whose descriptions are in use
}

// A freshTerm awaits its description.
type freshTerm struct {
	concept string
	catalog.Translation
}

// Publish writes an extension's release as a zip archive. Nothing is written or reserved unless the rules pass.
func Publish(ctx context.Context, out io.Writer, publication Publication) (*Published, error) {
	p, err := newPublisher(publication)
	if err != nil {
		return nil, err
	}
	if err := p.load(ctx); err != nil {
		return nil, err
	}
	whole, err := p.revise(ctx)
	if err != nil {
		return nil, err
	}
	breaches := slices.DeleteFunc(snomed.Check(whole, p.Project, p.Language), func(b snomed.Breach) bool {
		return !p.changed[[2]string{b.ID, b.Term}]
	})
	if len(breaches) > 0 {
		return nil, &RuleError{breaches}
	}
	if err := p.addFresh(); err != nil {
		return nil, err
	}
	p.declareDependencies()
	if err := p.write(ctx, out); err != nil {
		return nil, err
	}
	return &p.result, nil
}

func newPublisher(p Publication) (*publisher, error) {
	if err := p.Project.Validate(); err != nil {
		return nil, err
	}
	p.Stage = cmp.Or(p.Stage, production)
	day := p.Date.Format(snomed.DateLayout)
	switch language, err := catalog.ParseLanguage(string(p.Language)); {
	case err != nil || language != p.Language:
		return nil, fmt.Errorf("%q is not the code of a language to publish in, such as sv", p.Language)
	case !slices.Contains([]string{"ALPHA", "BETA", production}, p.Stage):
		return nil, fmt.Errorf("the stage must be ALPHA, BETA or PRODUCTION, not %q", p.Stage)
	case p.Date.Year() < 2002 || p.Date.Year() > 2099:
		return nil, errors.New("give the date of the release, in a year from 2002 to 2099")
	case day < p.Project.DependsOn:
		return nil, fmt.Errorf("the date %s is before that of the International release that it builds on, %s", day, p.Project.DependsOn)
	}
	today, _ := strconv.Atoi(day)
	module, _ := snomed.ParseID(p.Project.Module, snomed.Concept)
	code := string(p.Language.Base())
	return &publisher{
		Publication: p, code: code,
		module: module, today: date(today), components: map[[2]string]*component{}, members: map[string][]*component{},
		files:     map[layout][]*component{conceptFile: nil, relationshipFile: nil, descriptionFile(code): nil, languageFile(code): nil},
		published: map[string][]*component{}, sources: map[snomed.ID]sourceConcept{}, moduleDates: map[snomed.ID]date{},
		unused: map[snomed.ID]bool{}, changed: map[[2]string]bool{}, borrowed: map[snomed.ID]bool{},
	}, nil
}

// addFresh gives each new term a description, under the id that it brings if that is free.
func (p *publisher) addFresh() error {
	var nameless []*freshTerm
	for i := range p.fresh {
		if id, _ := snomed.ParseID(p.fresh[i].ID, snomed.Description); p.unused[id] {
			delete(p.unused, id)
		} else {
			nameless = append(nameless, &p.fresh[i])
		}
	}
	if len(nameless) > 0 {
		if p.Reserve == nil {
			return errors.New("new terms need identifiers, and there is nothing to reserve them from")
		}
		first, err := p.Reserve(len(nameless), p.highest)
		if err != nil {
			return fmt.Errorf("reserving identifiers: %w", err)
		}
		if first <= p.highest {
			return fmt.Errorf("new item numbers must be above %d, which is in use, but start at %d", p.highest, first)
		}
		for i, t := range nameless {
			id, err := snomed.NewID(snomed.Description, p.Project.Namespace, first+int64(i))
			if err != nil {
				return err
			}
			t.ID = id.String()
		}
	}
	for _, t := range p.fresh {
		p.describe(p.add(descriptionFile(p.code), t.ID), t.concept, t.Translation)
	}
	return nil
}

// declareDependencies renews every dependency of the module, as each release must.
func (p *publisher) declareDependencies() {
	refset, targets := snomed.ModuleDependencies.String(), map[string]string{}
	for in, members := range p.files {
		for _, m := range members {
			if v := m.now(); in.header == dependencyHeader && v.active {
				targets[v.cell(componentColumn)] = max(targets[v.cell(componentColumn)], v.cell(secondValueColumn))
			}
		}
	}
	for module := range p.borrowed {
		targets[module.String()] = max(targets[module.String()], p.moduleDates[module].String())
	}
	targets[snomed.CoreModule.String()], targets[snomed.ModelModule.String()] = p.Project.DependsOn, p.Project.DependsOn
	for _, module := range slices.Sorted(maps.Keys(targets)) {
		p.setMember(dependencyFile, refset, module, p.today.String(), targets[module])
	}
}
