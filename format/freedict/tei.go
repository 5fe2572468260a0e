package freedict

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

type teiEntry struct {
	Forms []struct {
		Type      string   `xml:"type,attr"`
		Spellings []string `xml:"orth"`
	} `xml:"form"`
	teiSense
}

// A teiSense names only the way to translations, so those of an example or of a related entry are never reached.
type teiSense struct {
	Citations []struct {
		Type   string   `xml:"type,attr"`
		Quotes []string `xml:"quote"`
	} `xml:"cit"`
	Senses     []teiSense `xml:"sense"`
	Homographs []teiSense `xml:"hom"`
}

func readTEI(file format.File) (dictionary, error) {
	d := dictionary{name: file.Name}
	content, err := file.Text()
	if err != nil {
		return d, err
	}
	decoder := xml.NewDecoder(strings.NewReader(content))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		switch start, _ := token.(xml.StartElement); {
		case start.Name.Local == "title" && d.title == "":
			err = decoder.DecodeElement(&d.title, &start)
		case start.Name.Local == "entry":
			var e teiEntry
			line, _ := decoder.InputPos()
			err = decoder.DecodeElement(&e, &start)
			d.articles = append(d.articles, article{e.headwords(), e.appendTranslations(nil), line})
		}
	}
	if errors.Is(err, io.EOF) {
		return d, nil
	}
	if fault, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(fault.Msg)
	}
	line, _ := decoder.InputPos()
	return d, catalog.Place{File: file.Name, Line: line}.Errorf("not well-formed XML: %w", err)
}

func (e teiEntry) headwords() (words []string) {
	for _, form := range e.Forms {
		isReading := form.Type == "r_ele" && e.Forms[0].Type == "k_ele" // the kana for a word in kanji
		if form.Type == "infl" || isReading {
			continue
		}
		for _, spelling := range form.Spellings {
			words = append(words, bare(spelling))
		}
	}
	return words
}

func (s teiSense) appendTranslations(words []string) []string {
	for _, citation := range s.Citations {
		if citation.Type == "trans" || citation.Type == "translation" {
			for _, quote := range citation.Quotes {
				words = append(words, bare(quote))
			}
		}
	}
	for _, inner := range append(s.Senses, s.Homographs...) {
		words = inner.appendTranslations(words)
	}
	return words
}
