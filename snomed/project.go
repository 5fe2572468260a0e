package snomed

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"medtolk/catalog"
)

// System is the canonical URL of SNOMED CT as a code system.
const System = "http://snomed.info/sct"

// DateLayout is how releases write a date.
const DateLayout = "20060102"

// A Project says whose extension a translation is published in.
type Project struct {
	Namespace          string   `json:"namespace,omitempty"`
	Module             string   `json:"module,omitempty"`
	Country            string   `json:"country,omitempty"` // optional, for the names of the files
	Product            string   `json:"product,omitempty"` // optional, for the name of the archive
	Refsets            []Refset `json:"refsets,omitempty"` // the first is the main one
	TranslateFullNames bool     `json:"translateFullNames,omitempty"`
	DependsOn          string   `json:"dependsOn,omitempty"` // the date of the International release, as in 20250701
	MaxLength          int      `json:"maxLength,omitempty"` // of a term, in characters; 0 means DefaultMaxLength
}

// DefaultMaxLength is the longest term where the description format reference set states no other.
const DefaultMaxLength = 255

// A Refset is a language reference set: a dialect, or a use such as patient-friendly terms.
type Refset struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

var (
	namespaceForm = regexp.MustCompile(`^\d{7}$`)
	countryForm   = regexp.MustCompile(`^([A-Z]{2})?$`)
	productForm   = regexp.MustCompile(`^[A-Za-z0-9-]{0,64}$`)
)

// Validate names the first setting that keeps the project from being published.
func (p Project) Validate() error {
	switch {
	case !namespaceForm.MatchString(p.Namespace):
		return errors.New("the namespace must be the seven digits that SNOMED International gave your organisation, such as 1000052")
	case p.Module == "":
		return errors.New("give the identifier of your extension's module concept")
	case !countryForm.MatchString(p.Country):
		return errors.New("the country must be two capitals, such as SE")
	case !productForm.MatchString(p.Product):
		return errors.New("the product's name goes into a file name: use up to 64 letters from A to Z, digits and hyphens, as in SwedishExtension")
	case p.MaxLength < 0:
		return errors.New("the longest term must be a number of characters, such as 255")
	case len(p.Refsets) == 0:
		return errors.New("give at least one language reference set")
	}
	module, err := ParseID(p.Module, Concept)
	if err != nil {
		return fmt.Errorf("the module: %w", err)
	}
	if module == CoreModule || module == ModelModule {
		return fmt.Errorf("the module %s is the International Edition's; give your extension's own", module)
	}
	for i, refset := range p.Refsets {
		if _, err := ParseID(refset.ID, Concept); err != nil {
			return fmt.Errorf("the language reference set: %w", err)
		}
		if refset.ID == p.Module {
			return fmt.Errorf("%s cannot be both the module and a language reference set", refset.ID)
		}
		if slices.ContainsFunc(p.Refsets[:i], func(r Refset) bool { return r.ID == refset.ID }) {
			return fmt.Errorf("the language reference set %s is listed twice", refset.ID)
		}
	}
	if _, err := time.Parse(DateLayout, p.DependsOn); err != nil {
		return errors.New("give the date of the International release that the translation builds on, as in 20250701")
	}
	return nil
}

// Or returns the project with another's settings where it has none. A reference set takes its name from the other too.
func (p Project) Or(other Project) Project {
	p.Namespace, p.Module, p.DependsOn = cmp.Or(p.Namespace, other.Namespace), cmp.Or(p.Module, other.Module), cmp.Or(p.DependsOn, other.DependsOn)
	p.Country, p.Product, p.MaxLength = cmp.Or(p.Country, other.Country), cmp.Or(p.Product, other.Product), cmp.Or(p.MaxLength, other.MaxLength)
	p.TranslateFullNames = p.TranslateFullNames || other.TranslateFullNames
	if len(p.Refsets) == 0 {
		p.Refsets = other.Refsets
	}
	p.Refsets = slices.Clone(p.Refsets)
	for _, named := range other.Refsets {
		if i := slices.Index(p.Refsets, Refset{ID: named.ID}); i >= 0 {
			p.Refsets[i] = named
		}
	}
	return p
}

// Acceptability returns a translation's own, or else what its role means in the main reference set.
func (p Project) Acceptability(t catalog.Translation) map[string]catalog.Acceptability {
	switch {
	case len(t.Acceptability) > 0:
		return t.Acceptability
	case t.Role == catalog.Synonym:
		return map[string]catalog.Acceptability{p.mainRefset(): catalog.Acceptable}
	}
	return map[string]catalog.Acceptability{p.mainRefset(): catalog.Preferred}
}

// Has reports whether a language reference set is one of the project's.
func (p Project) Has(refset string) bool {
	return slices.ContainsFunc(p.Refsets, func(r Refset) bool { return r.ID == refset })
}

func (p Project) mainRefset() string {
	if len(p.Refsets) == 0 {
		return ""
	}
	return p.Refsets[0].ID
}
