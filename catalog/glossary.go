package catalog

// A GlossaryTerm is a project's decision on how some words are translated.
type GlossaryTerm struct {
	Source string // empty where Target is forbidden in every term
	Target string // empty where the rule is DoNotTranslate
	Rule   GlossaryRule
	Place  Place
}

// A GlossaryRule says what a glossary term demands.
type GlossaryRule string

// The rules. Of several required translations of one source, any will do.
const (
	Required       GlossaryRule = "required"
	Forbidden      GlossaryRule = "forbidden"
	DoNotTranslate GlossaryRule = "do not translate"
)
