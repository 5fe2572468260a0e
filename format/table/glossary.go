package table

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

// glossaryColumns says where a sheet has what; -1 where it has not. Some tools give each rule a column of ticks.
type glossaryColumns struct{ source, target, rule, forbidden, keep, learned int }

// ReadGlossary reads a table with a column for each language and an optional "rule". Of a learned dictionary it reads the rows
// that were changed: a new translation is required, and one that was emptied is forbidden.
func ReadGlossary(file format.File, from, to catalog.Language) (glossary []catalog.GlossaryTerm, err error) {
	sheets, err := readSheets(file, false, heading{language: from}, heading{language: to})
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		c := glossaryColumns{source: s.required[0], target: s.required[1]}
		if err := s.optional(map[*int]heading{&c.rule: ruleHeading, &c.forbidden: forbiddenHeading, &c.keep: keepHeading, &c.learned: learnedHeading}); err != nil {
			return nil, err
		}
		for _, r := range s.body {
			if learned := r.cell(c.learned); learned != "" && r.cell(c.rule) == "" && text.Normalize(learned) == text.Normalize(r.cell(c.target)) {
				continue
			}
			term, err := c.term(r)
			if term.Place = s.place(r); err != nil {
				return nil, term.Place.Errorf("%w", err)
			}
			glossary = append(glossary, term)
		}
	}
	return glossary, nil
}

func (c glossaryColumns) term(r row) (catalog.GlossaryTerm, error) {
	rule, err := c.ruleOf(r)
	term := catalog.GlossaryTerm{Source: r.cell(c.source), Target: r.cell(c.target), Rule: rule}
	switch {
	case err != nil:
	case term.Target == "" && rule == catalog.Required && r.cell(c.learned) != "":
		term.Target, term.Rule = r.cell(c.learned), catalog.Forbidden
	case term.Source == "" && rule != catalog.Forbidden:
		err = errors.New("the row has no source term; only a forbidden translation can do without")
	case term.Target == "" && rule != catalog.DoNotTranslate:
		err = fmt.Errorf("the row does not say which translation is %s; give one, or the rule %q", rule, catalog.DoNotTranslate)
	case rule == catalog.DoNotTranslate && disagree(term.Source, term.Target):
		err = fmt.Errorf("%.80q is not to be translated, yet has the translation %.80q", term.Source, term.Target)
	case rule == catalog.DoNotTranslate:
		term.Target = ""
	}
	return term, err
}

func (c glossaryColumns) ruleOf(r row) (catalog.GlossaryRule, error) {
	rule, ruleErr := parseRule(r.cell(c.rule))
	forbidden, forbiddenErr := isTicked(r.cell(c.forbidden), forbiddenHeading)
	keep, keepErr := isTicked(r.cell(c.keep), keepHeading)
	var ticked catalog.GlossaryRule
	switch {
	case forbidden && keep:
		rule, ticked = catalog.Forbidden, catalog.DoNotTranslate
	case forbidden:
		ticked = catalog.Forbidden
	case keep:
		ticked = catalog.DoNotTranslate
	}
	if disagree(string(rule), string(ticked)) {
		return "", fmt.Errorf("the row says both %q and %q", rule, ticked)
	}
	return cmp.Or(rule, ticked, catalog.Required), cmp.Or(ruleErr, forbiddenErr, keepErr)
}

var ruleJoiners = strings.NewReplacer(" ", "", "-", "", "_", "", "'", "")

// parseRule also takes TBX's statuses, such as "deprecatedTerm-admn-sts". One that only says that the row is in force gives no rule.
func parseRule(cell string) (catalog.GlossaryRule, error) {
	name := ruleJoiners.Replace(strings.ToLower(text.Normalize(cell)))
	switch strings.TrimSuffix(strings.TrimSuffix(name, "admnsts"), "term") {
	case "required", "preferred", "admitted", "allowed", "mandatory", "recommended":
		return catalog.Required, nil
	case "forbidden", "deprecated", "superseded", "obsolete", "prohibited", "banned", "rejected", "notrecommended", "donotuse", "avoid":
		return catalog.Forbidden, nil
	case "donottranslate", "donttranslate", "dnt", "notranslate", "nontranslatable", "untranslatable":
		return catalog.DoNotTranslate, nil
	}
	if catalog.ParseStatus(name).Teaches() {
		return "", nil
	}
	return "", fmt.Errorf("%.40q is no rule; write %s, %s or %s", cell, catalog.Required, catalog.Forbidden, catalog.DoNotTranslate)
}
