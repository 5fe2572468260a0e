package claml

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/text"
)

type document struct {
	title, version string
	language       string // of labels that state none
	classes        []*class
	byCode         map[string]*class
	modifiers      map[string][]*class // each one's classes, by its code
}

// A class is a Class, a ModifierClass, or what a modifier makes of a class.
type class struct {
	Code       string       `xml:"code,attr"`
	Kind       string       `xml:"kind,attr"`
	Modifier   string       `xml:"modifier,attr"`
	Meta       []meta       `xml:"Meta"`
	Parents    []link       `xml:"SuperClass"`
	Children   []link       `xml:"SubClass"`
	ModifiedBy []modifiedBy `xml:"ModifiedBy"`
	Excluded   []link       `xml:"ExcludeModifier"`
	Rubrics    []struct {
		Kind   string  `xml:"kind,attr"`
		Labels []label `xml:"Label"`
	} `xml:"Rubric"`

	place catalog.Place
	names map[catalog.Language]names
}

type link struct {
	Code string `xml:"code,attr"`
}

type meta struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type modifiedBy struct {
	Code     string `xml:"code,attr"`
	All      string `xml:"all,attr"`
	Position int    `xml:"position,attr"`
	Valid    []link `xml:"ValidModifierClass"`
}

func parse(file format.File) (*document, error) {
	x, err := file.XML()
	if err != nil {
		return nil, err
	}
	d := &document{byCode: map[string]*class{}, modifiers: map[string][]*class{}}
	for opened := false; ; {
		token, err := x.Token()
		if errors.Is(err, io.EOF) {
			return d, nil
		} else if err != nil {
			return nil, x.Fault(err)
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		if !opened && start.Name.Local != "ClaML" {
			return nil, x.Place().Errorf("not ClaML: the file opens with <%s>", start.Name.Local)
		}
		opened = true
		if err := d.read(x, start); err != nil {
			return nil, err
		}
	}
}

func (d *document) read(x *format.XML, start xml.StartElement) error {
	switch start.Name.Local {
	case "Classification":
		d.language = attribute(start, "lang")
	case "Meta":
		if attribute(start, "name") == "lang" {
			d.language = attribute(start, "value")
		}
	case "Title":
		var title label
		if err := x.DecodeElement(&title, &start); err != nil {
			return x.Fault(err)
		}
		d.title, d.version = cmp.Or(title.prose, text.Tidy(attribute(start, "name"))), text.Tidy(attribute(start, "version"))
	case "Class", "ModifierClass":
		c := &class{place: x.Place()}
		if err := x.DecodeElement(c, &start); err != nil {
			return x.Fault(err)
		}
		switch c.Code = text.Tidy(c.Code); {
		case c.Code == "":
			return c.place.Errorf("the class has no code")
		case start.Name.Local == "ModifierClass":
			d.modifiers[c.Modifier] = append(d.modifiers[c.Modifier], c)
		case d.byCode[c.Code] != nil:
			return c.place.Errorf("the code %.80s is also that of the class on line %d", c.Code, d.byCode[c.Code].place.Line)
		default:
			d.byCode[c.Code], d.classes = c, append(d.classes, c)
		}
	}
	return nil
}
