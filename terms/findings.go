package terms

import (
	"fmt"
	"strings"

	"medtolk/check"
)

// The kinds of finding that need a model, or a whole terminology.
const (
	Dropped      check.Kind = "dropped"
	Unaccounted  check.Kind = "unaccounted"
	Untranslated check.Kind = "untranslated"
	Spelling     check.Kind = "spelling"
	Improbable   check.Kind = "improbable"
	Inconsistent check.Kind = "inconsistent"
	Duplicate    check.Kind = "duplicate"
)

func unaccountedFindings(dropped, added []string) (findings []check.Finding) {
	if len(dropped) > 0 {
		findings = append(findings, check.Finding{Check: Dropped, Message: fmt.Sprintf("nothing seems to translate %q", strings.Join(dropped, ", "))})
	}
	if len(added) > 0 {
		findings = append(findings, check.Finding{Check: Unaccounted, Message: fmt.Sprintf("the source does not account for %q", strings.Join(added, ", "))})
	}
	return findings
}
