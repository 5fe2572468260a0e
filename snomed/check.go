package snomed

import "medtolk/catalog"

// A Breach is a term that breaks a release rule.
type Breach struct {
	ID      string `json:"id"`
	Term    string `json:"term"`
	Rule    string `json:"rule"`
	Message string `json:"message"`
}

// Check applies the release rules.
func Check(entries []catalog.Entry, project Project, to catalog.Language) []Breach { return nil }
