// Package exchange is the one place that knows all file formats. It tells a file's format by its content, and
// keeps whatever is not approved out of a release.
package exchange

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"medtolk/format"
	"medtolk/format/rf2"
)

// A Format is a kind of file, named as on the command line.
type Format string

// The formats. The last four are only read.
const (
	TSV          Format = "tsv"
	CSV          Format = "csv"
	XLSX         Format = "xlsx"
	Babelon      Format = "babelon"
	TMX          Format = "tmx"
	XLIFF        Format = "xliff"
	FHIR         Format = "fhir"
	FHIRXML      Format = "fhir-xml"
	RF2          Format = "rf2"
	Additions    Format = "additions"
	Replacements Format = "replacements"
	Descriptions Format = "descriptions" // both of SNOMED International's sheets, in one workbook

	TBX     Format = "tbx"
	OBO     Format = "obo"
	ClaML   Format = "claml"
	Grammar Format = "grammar"
)

// Writable are the formats that Write takes.
var Writable = []Format{TSV, CSV, XLSX, Babelon, TMX, XLIFF, FHIR, FHIRXML, RF2, Additions, Replacements, Descriptions}

var extensions = map[Format]string{
	Babelon: "babelon.tsv", XLIFF: "xlf", FHIR: "json", FHIRXML: "xml", RF2: "zip", ClaML: "xml", Grammar: "rl",
	Additions: "additions.tsv", Replacements: "replacements.tsv", Descriptions: "descriptions.xlsx",
}

// Extension is how the name of such a file ends, without the dot.
func (f Format) Extension() string {
	if extension, ok := extensions[f]; ok {
		return extension
	}
	return string(f)
}

// IsRelease reports whether the format gets approved translations only.
func (f Format) IsRelease() bool { return f == FHIR || f == FHIRXML || f.IsSnomed() }

// IsSnomed reports whether the format is SNOMED CT's own, and so follows its release rules.
func (f Format) IsSnomed() bool {
	return f == RF2 || f == Additions || f == Replacements || f == Descriptions
}

// ForName returns the format that a file of this name is written in: that of the longest extension that fits.
func ForName(path string) (found Format, ok bool) {
	name := strings.ToLower(filepath.Base(path))
	if strings.HasSuffix(name, ".xliff") {
		return XLIFF, true
	}
	for _, f := range Writable {
		fits := strings.HasSuffix(name, "."+f.Extension()) || name == f.Extension() && strings.Contains(name, ".")
		if fits && len(f.Extension()) > len(found.Extension()) {
			found = f
		}
	}
	return found, found != ""
}

var (
	byRoot = map[string]Format{
		"tmx": TMX, "xliff": XLIFF, "martif": TBX, "tbx": TBX, "ClaML": ClaML, "CodeSystem": FHIRXML, "ValueSet": FHIRXML, "Bundle": FHIRXML,
	}
	// An extension decides only for a file too damaged to show its format, so that the right reader says what is wrong.
	byExtension = map[string]Format{"tmx": TMX, "xlf": XLIFF, "xliff": XLIFF, "sdlxliff": XLIFF, "tbx": TBX, "obo": OBO, "xml": FHIRXML, "json": FHIR}

	textExtensions = []string{"", "txt", "tsv", "csv"}
	opensJSON      = regexp.MustCompile(`^\s*\{\s*"`)
	oboLine        = regexp.MustCompile(`(?m)^(format-version: *\d|\[Term\]\s*\n\s*id:)`)
	grammarLine    = regexp.MustCompile(`(?im)^\s*End(Utterance|Phrase|TrPhrase|Domain)(Template)?\s*$`)
)

// detect returns TSV for every kind of table, and an error for what is plainly no format of ours.
func detect(file format.File) (Format, error) {
	head, root, extension := file.Head(), file.XMLRoot(), format.Extension(file.Name)
	switch {
	case byRoot[root] != "":
		return byRoot[root], nil
	case root != "" && (strings.HasPrefix(head, "<?xml") || !slices.Contains(textExtensions, extension)):
		return "", unusable(file.Name, "the XML is none of TMX, XLIFF, TBX, ClaML and FHIR; its root is <%.40s>", root)
	case opensJSON.MatchString(head):
		return FHIR, nil
	case rf2.IsFile(file):
		return RF2, nil
	case oboLine.MatchString(head):
		return OBO, nil
	case extension == Grammar.Extension() || grammarLine.MatchString(head):
		return Grammar, nil
	case byExtension[extension] != "":
		return byExtension[extension], nil
	}
	return TSV, nil
}
