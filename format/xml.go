package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"html"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"medtolk/catalog"
	"medtolk/text"
)

// The limits of an XML file.
const (
	MaxDepth    = 100  // of elements within elements
	MaxTextSize = 8192 // in bytes, of a term, a segment or a note
)

// An XML reads one file's tokens, and knows where it is.
type XML struct {
	*xml.Decoder
	name string
}

// XML starts to read the file as XML.
func (f File) XML() (*XML, error) {
	content, err := f.xmlText()
	if err != nil {
		return nil, err
	}
	if at := tooDeep(content); at >= 0 {
		return nil, catalog.Place{File: f.Name, Line: 1 + strings.Count(content[:at], "\n")}.Errorf("elements are nested over %d deep", MaxDepth)
	}
	return &XML{newDecoder(strings.NewReader(content)), f.Name}, nil
}

// XMLRoot returns the local name of the root element, or "" if the file does not open as XML does.
func (f File) XMLRoot() string {
	if !strings.HasPrefix(strings.TrimSpace(f.Head()), "<") { // or the decoder would take in all of a table as one text
		return ""
	}
	for decoder := newDecoder(f.lenient()); ; {
		token, err := decoder.RawToken()
		if start, ok := token.(xml.StartElement); ok {
			return start.Name.Local
		}
		if data, _ := token.(xml.CharData); err != nil || len(bytes.TrimSpace(data)) > 0 {
			return ""
		}
	}
}

func newDecoder(content io.Reader) *xml.Decoder {
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	return decoder
}

// xmlText decodes the file. Valid UTF-8 is taken as such, since editors and libraries leave a stale declaration.
func (f File) xmlText() (string, error) {
	const shiftToKanji = "\x1b$" // ISO-2022-JP is all ASCII
	if f.Encoding == "" && (!utf8.Valid(f.Data) || bytes.Contains(f.Data, []byte(shiftToKanji))) {
		declaration := xml.NewDecoder(bytes.NewReader(f.Data))
		declaration.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
			if _, err := htmlindex.Get(label); err == nil && !strings.HasPrefix(strings.ToLower(label), "utf") {
				f.Encoding = label
			}
			return input, nil
		}
		_, _ = declaration.RawToken() // a fault is met again when the file is read
	}
	content, err := f.Text()
	return withoutControls(content), err
}

var controlReference = regexp.MustCompile(`&#(x0*1?[[:xdigit:]]|0*([12]?\d|3[01]));`)

// withoutControls takes out the control characters that XML forbids, and that tools write all the same.
func withoutControls(content string) string {
	content = controlReference.ReplaceAllStringFunc(content, func(reference string) string {
		if control := html.UnescapeString(reference); control != "\n" && control != "\r" && control != "\t" {
			return strings.Trim(control, "\ufffd")
		}
		return reference
	})
	return strings.Map(legal, content)
}

func legal(r rune) rune {
	switch {
	case r == '\v' || r == '\f':
		return ' '
	case r == '\x1e': // Word's non-breaking hyphen; without it, 2-3 would be 23
		return '\u2011'
	case r < ' ' && r != '\t' && r != '\n' && r != '\r', r == '\ufffe', r == '\uffff':
		return -1
	}
	return r
}

// tooDeep returns the offset of the first tag past MaxDepth, or -1. It runs ahead of the decoder,
// so that the limit holds for DecodeElement and Skip too.
func tooDeep(content string) int {
	for rest, depth := content, 0; ; {
		if _, rest, _ = strings.Cut(rest, "<"); rest == "" {
			return -1
		}
		switch {
		case strings.HasPrefix(rest, "!--"):
			_, rest, _ = strings.Cut(rest, "-->")
		case strings.HasPrefix(rest, "![CDATA["):
			_, rest, _ = strings.Cut(rest, "]]>")
		case strings.HasPrefix(rest, "?"):
			_, rest, _ = strings.Cut(rest, "?>")
		case strings.HasPrefix(rest, "!"):
		case strings.HasPrefix(rest, "/"):
			depth--
		case depth >= MaxDepth:
			return len(content) - len(rest)
		default:
			end := strings.IndexAny(rest, `"'>`)
			for ; end >= 0 && rest[end] != '>'; end = strings.IndexAny(rest, `"'>`) {
				_, rest, _ = strings.Cut(rest[end+1:], rest[end:end+1])
			}
			if end < 0 {
				return -1
			}
			if !strings.HasSuffix(rest[:end], "/") {
				depth++
			}
			rest = rest[end:]
		}
	}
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

var escapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\ufffd", "&#xFFFD;")

func writable(s string) string { return text.Tidy(strings.Map(legal, s)) }

// Escape returns text as it can stand in any element or attribute.
func Escape(s string) string { return escapes.Replace(writable(s)) }

// Attribute writes an attribute with a space before it, or nothing if it has no value.
func Attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + `="` + Escape(value) + `"`
}
