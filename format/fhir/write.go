package fhir

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
	"medtolk/text"
)

// A primitive is a string in JSON, and the attribute "value" in XML.
type primitive string

func (p primitive) MarshalXML(encoder *xml.Encoder, start xml.StartElement) error {
	start.Attr = []xml.Attr{{Name: xml.Name{Local: "value"}, Value: string(p)}}
	return encoder.EncodeElement("", start)
}

// The fields of these types are in the order that FHIR's XML demands.
type (
	supplement struct {
		XMLName      xml.Name            `json:"-" xml:"http://hl7.org/fhir CodeSystem"`
		ResourceType string              `json:"resourceType" xml:"-"`
		Language     primitive           `json:"language" xml:"language"`
		URL          primitive           `json:"url" xml:"url"`
		Version      primitive           `json:"version,omitempty" xml:"version,omitempty"`
		Name         primitive           `json:"name" xml:"name"`
		Title        primitive           `json:"title,omitempty" xml:"title,omitempty"`
		Status       primitive           `json:"status" xml:"status"`
		Content      primitive           `json:"content" xml:"content"`
		Supplements  primitive           `json:"supplements" xml:"supplements"`
		Concepts     []supplementConcept `json:"-" xml:"concept"`
	}
	supplementConcept struct {
		Code         primitive     `json:"code" xml:"code"`
		Display      primitive     `json:"display,omitempty" xml:"display,omitempty"`
		Designations []designation `json:"designation" xml:"designation"`
	}
	designation struct {
		Language primitive       `json:"language" xml:"language"`
		Use      *designationUse `json:"use" xml:"use"`
		Value    primitive       `json:"value" xml:"value"`
	}
	designationUse struct {
		System primitive `json:"system" xml:"system"`
		Code   primitive `json:"code" xml:"code"`
	}
)

var usesByRole = map[catalog.Role]*designationUse{
	catalog.PreferredTerm: {maintenanceCodes, preferredUseCode},
	catalog.Synonym:       {snomed.System, synonymCode},
	catalog.FullName:      {snomed.System, fullNameCode},
}

// Write writes the approved translations as an R4 supplement to content.System, in JSON. It adds to content.Warnings
// what it leaves out, and writes nothing if the content is at fault.
func Write(out io.Writer, content *format.Content) error {
	s, err := newSupplement(content)
	if err != nil {
		return err
	}
	header, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	// A concept a line, so that the whole text is never in memory. Flush reports a failed write.
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "%s,\n  \"concept\": [", bytes.TrimSuffix(header, []byte("\n}")))
	separator := ""
	for _, c := range s.Concepts {
		line, err := json.Marshal(c)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\n    %s", separator, line)
		separator = ","
	}
	fmt.Fprint(w, "\n  ]\n}\n")
	return w.Flush()
}

// WriteXML is Write in XML.
func WriteXML(out io.Writer, content *format.Content) error {
	s, err := newSupplement(content)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	fmt.Fprint(w, xml.Header)
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	if err := encoder.Encode(s); err != nil {
		return err
	}
	fmt.Fprintln(w)
	return w.Flush()
}

var canonicalURL = regexp.MustCompile(`^(https?://|urn:)\S+$`)

func newSupplement(content *format.Content) (*supplement, error) {
	const howToGive = "give it with --system URL, or in the terminology's settings"
	switch {
	case content.System == "":
		return nil, errors.New("a FHIR supplement needs the URL of the code system that it translates: " + howToGive)
	case !canonicalURL.MatchString(content.System):
		return nil, fmt.Errorf("%q is not the URL of a code system, such as %s: %s", content.System, snomed.System, howToGive)
	case content.To == "":
		return nil, errors.New("a FHIR supplement is written for one language: name it with --to")
	}
	// The supplement needs a URL of its own that lasts between releases, and the system's domain is not ours to use.
	system, _, _ := strings.Cut(content.System, "|")
	s := &supplement{
		ResourceType: "CodeSystem", Status: "active", Content: "supplement", Supplements: primitive(content.System),
		URL:      primitive(uuid.NewSHA1(uuid.NameSpaceURL, []byte(system+"#"+string(content.To))).URN()),
		Name:     primitive("Supplement_" + strings.ReplaceAll(string(content.To), "-", "_")),
		Language: primitive(content.From), Title: primitive(text.Tidy(content.Title)), Version: primitive(text.Tidy(content.Version)),
	}
	leftOut := format.LeftOut{}
	written := map[primitive]bool{}
	for i := range content.Entries {
		e := &content.Entries[i]
		c := supplementConcept{primitive(text.Tidy(e.ID)), primitive(text.Tidy(e.Text)), designations(e, content.To, leftOut)}
		switch {
		case len(c.Designations) == 0:
			continue
		case c.Code == "":
			return nil, e.Place.Errorf("%.80q has no id, which FHIR needs as its code", e.Text)
		case written[c.Code]:
			return nil, e.Place.Errorf("two entries have the id %s", e.ID)
		case countPreferred(c.Designations) > 1:
			return nil, e.Place.Errorf("%s has two approved preferred terms in %s; make one a synonym", e.ID, content.To)
		}
		written[c.Code], s.Concepts = true, append(s.Concepts, c)
	}
	if len(s.Concepts) == 0 {
		return nil, errors.New(strings.Join(append([]string{
			fmt.Sprintf("no translation into %s is approved, and a FHIR supplement holds no others", content.To),
		}, leftOut.Messages()...), "; "))
	}
	content.Warnings = append(content.Warnings, leftOut.Messages()...)
	return s, nil
}

func countPreferred(designations []designation) (count int) {
	for _, d := range designations {
		if d.Use == usesByRole[catalog.PreferredTerm] {
			count++
		}
	}
	return count
}

func designations(e *catalog.Entry, language catalog.Language, leftOut format.LeftOut) (all []designation) {
	for _, t := range e.Translations {
		d := designation{primitive(language), usesByRole[t.Role], primitive(text.Tidy(t.Text))}
		switch why := format.Withheld(e, t); {
		case e.Retired || t.Retired || t.Language != language || d.Value == "":
		case why != "":
			leftOut[why]++
		case t.Status.Declines():
		case !slices.Contains(all, d):
			all = append(all, d)
		}
	}
	return all
}
