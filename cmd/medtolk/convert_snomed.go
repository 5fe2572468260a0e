package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/format/exchange"
	"medtolk/snomed"
)

// snomedFlags say whose extension is written, and what it follows on.
type snomedFlags struct {
	project          snomed.Project
	earlier, refsets []string
	date, stage      string
	firstItem        int
}

func (f *snomedFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.earlier, "earlier", nil, "an RF2 `release` under the input or the output, oldest first: the International Edition, then your previous export")
	flags.StringVar(&f.project.Namespace, "namespace", "", "SNOMED CT: your organisation's seven `digits`")
	flags.StringVar(&f.project.Module, "module", "", "SNOMED CT: the `id` of the extension's module")
	flags.StringArrayVar(&f.refsets, "refset", nil, "SNOMED CT: a language reference set as `id` or id=name, the main one first")
	flags.StringVar(&f.project.DependsOn, "depends-on", "", "SNOMED CT: the `date` of the International release that the extension builds on, as in 20250701")
	flags.StringVar(&f.date, "date", "", "SNOMED CT: the `date` of the release; by default today")
	flags.StringVar(&f.project.Country, "country", "", "SNOMED CT: two `capitals` for the names of the files, such as SE")
	flags.StringVar(&f.project.Product, "product", "", "SNOMED CT: the `name` in that of the archive, such as SwedishExtension")
	flags.BoolVar(&f.project.TranslateFullNames, "translate-fsn", false, "SNOMED CT: demand a translated fully specified name of each concept")
	f.stage = "production"
	choiceFlag(cmd, &f.stage, "stage", "SNOMED CT: the stage of the release", "alpha", "beta", "production")
	numberFlag(cmd, &f.project.MaxLength, "max-length", "SNOMED CT: the most characters in a term; by default 255", 4096)
	numberFlag(cmd, &f.firstItem, "first-item", "SNOMED CT: the item number of the first new description; by default one above the highest in use", 99_999_999)
}

// fill takes each setting from its flag, or else from an RF2 input, or else from the earlier releases.
func (f *snomedFlags) fill(cmd *cobra.Command, o *exchange.Output, d *exchange.Document, input string) (err error) {
	o.Stage, o.Earlier, o.Reserve, o.Date = strings.ToUpper(f.stage), f.earlier, f.reserve, time.Now()
	if f.date != "" {
		if o.Date, err = time.Parse(snomed.DateLayout, strings.ReplaceAll(f.date, "-", "")); err != nil {
			return fmt.Errorf("--date %s: write it as in 20250701", f.date)
		}
	}
	earlier, err := exchange.Settings(cmd.Context(), f.earlier, d.Languages)
	if err != nil {
		return err
	}
	given := f.project
	given.DependsOn = strings.ReplaceAll(given.DependsOn, "-", "")
	for _, refset := range f.refsets {
		id, name, _ := strings.Cut(refset, "=")
		given.Refsets = append(given.Refsets, snomed.Refset{ID: id, Name: name})
	}
	if o.Snomed = given.Or(d.Projects[d.To]).Or(earlier); cmd.Flag("translate-fsn").Changed {
		o.Snomed.TranslateFullNames = given.TranslateFullNames
	}
	switch {
	case d.Format == exchange.RF2 && o.Format != exchange.RF2:
		forgetPublication(d.Entries)
	case d.Format == exchange.RF2 && input != "-": // its history and its members' ids go on
		o.Earlier = append(slices.Clip(f.earlier), input)
	}
	if err := o.Snomed.Validate(); err != nil && o.Format == exchange.RF2 {
		return fmt.Errorf("%w; RF2 needs --namespace, --module, --refset and --depends-on, or the previous export as --earlier", err)
	}
	return nil
}

// forgetPublication lets the earlier releases alone say which terms the sheets must add or replace.
func forgetPublication(entries []catalog.Entry) {
	for i := range entries {
		e := &entries[i]
		e.Translations = slices.DeleteFunc(e.Translations, func(t catalog.Translation) bool { return t.Retired })
		for j := range e.Translations {
			e.Translations[j].ID = ""
		}
	}
}

// reserve never guesses that a namespace is unused: convert keeps no record of the ids that it has issued.
func (f *snomedFlags) reserve(_ int, above int64) (int64, error) {
	if f.firstItem == 0 && above == 0 {
		return 0, errors.New("give the previous export with --earlier, or with --first-item a number from which on the namespace has no description")
	}
	return cmp.Or(int64(f.firstItem), above+1), nil
}
