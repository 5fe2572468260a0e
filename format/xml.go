package format

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"medtolk/catalog"
)

// An XML reads one file's tokens, and knows where it is.
type XML struct {
	*xml.Decoder
	name string
}

// XML starts to read the file as XML.
func (f File) XML() (*XML, error) {
	content, err := f.Text()
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(content))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return &XML{decoder, f.Name}, nil
}

// Place is the line that the reader has come to.
func (x *XML) Place() catalog.Place {
	line, _ := x.InputPos()
	return catalog.Place{File: x.name, Line: line}
}

// Fault gives an error of the decoder its place.
func (x *XML) Fault(err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return x.Place().Errorf("not well-formed XML: %s", syntax.Msg)
	}
	return x.Place().Errorf("%w", err)
}
