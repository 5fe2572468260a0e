package snomed

import "medtolk/catalog"

// ProposeCase proposes a term's case significance.
func ProposeCase(term string, language catalog.Language, source *catalog.Entry) catalog.Case {
	return catalog.CaseSensitive
}
