package table

import (
	"fmt"
	"testing"

	"medtolk/catalog"
	"medtolk/format"
)

func TestGlossary(t *testing.T) {
	read := func(f format.File) ([]catalog.GlossaryTerm, error) { return ReadGlossary(f, "en", "sv") }
	expectPrinted(t, "t.csv", read, func(g catalog.GlossaryTerm) string {
		return fmt.Sprintf("%d %s=%s %s", g.Place.Line, g.Source, g.Target, g.Rule)
	}, map[string]string{
		"en,sv\nhip,höft": "2 hip=höft required",
		"en,sv,rule\nhip,höft,Preferred\n,lår,deprecatedTerm-admn-sts": "2 hip=höft required / 3 =lår forbidden",
		"en,sv,rule\nDNA,DNA,do-not-translate\npH,,DNT":                "2 DNA= do not translate / 3 pH= do not translate",
		"en,sv,status,forbidden\nhip,lår,approved,TRUE\ntoe,tå,,no":    "2 hip=lår forbidden / 3 toe=tå required",
		"en,sv,rule,forbidden\nhip,lår,required,yes":                   `t.csv:2: the row says both "required" and "forbidden"`,
		"en,sv,forbidden,DNT\nhip,hip,x,x":                             `t.csv:2: the row says both "forbidden" and "do not translate"`,
		"en,sv,rule\nhip,höft,DNT":                                     `t.csv:2: "hip" is not to be translated, yet`,
		"en,sv,rule\nhip,,forbidden":                                   "t.csv:2: the row does not say which translation is forbidden",
		"en,sv\n,höft":                                                 "t.csv:2: the row has no source term",
		"en,sv,rule\nhip,höft,maybe":                                   `t.csv:2: "maybe" is no rule`,
	})
}
