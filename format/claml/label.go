package claml

import (
	"encoding/xml"
	"strings"

	"medtolk/text"
)

// A label is a rubric's text in one language, without its markup.
type label struct {
	language string
	prose    string
	term     string // the prose without the codes that it refers to in brackets
}

// In plain digits, "10⁹" would read as "109".
var raised = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "+", "⁺", "-", "⁻")

func (l *label) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	prose, term, err := plainText(decoder)
	*l = label{attribute(start, "lang"), text.Tidy(prose), text.Tidy(term)}
	return err
}

// plainText reads to the end of the open element.
func plainText(decoder *xml.Decoder) (prose, term string, err error) {
	var all, named strings.Builder
	for {
		token, err := decoder.Token()
		if err != nil {
			return "", "", err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return all.String(), named.String(), nil
		case xml.CharData:
			all.Write(token)
			named.Write(token)
		case xml.StartElement:
			name, class := token.Name.Local, attribute(token, "class")
			if prose, term, err = plainText(decoder); err != nil {
				return "", "", err
			}
			switch {
			case name == "Reference" && (class == "in brackets" || class == "bracket"):
				prose, term = " ("+strings.TrimSpace(prose)+")", ""
			case class == "superscript" || name == "sup":
				prose, term = raised.Replace(prose), raised.Replace(term)
			case class == "tab" || blocks[name]:
				prose, term = " "+prose+" ", " "+term+" "
			}
			all.WriteString(prose)
			named.WriteString(term)
		}
	}
}

// blocks are the elements that stand apart from the text around them. ClaML 3 has those of XHTML.
var blocks = map[string]bool{
	"Fragment": true, "Para": true, "ListItem": true, "Caption": true, "Cell": true,
	"p": true, "div": true, "li": true, "td": true, "th": true, "br": true,
}

func attribute(start xml.StartElement, name string) string {
	for _, a := range start.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
