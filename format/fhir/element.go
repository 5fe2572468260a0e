package fhir

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"medtolk/catalog"
	"medtolk/format"
)

const namespace = "http://hl7.org/fhir"

// An element is FHIR's own model, which JSON and XML both spell: a name, and a value or children or both.
// The value of a resource is its type. A nil element is an absent one.
type element struct {
	name, value string
	line        int
	children    []element
}

func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for i := 0; e != nil && i < len(e.children); i++ {
			if e.children[i].name == name && !yield(&e.children[i]) {
				return
			}
		}
	}
}

func (e *element) child(name string) *element {
	for child := range e.all(name) {
		return child
	}
	return nil
}

func (e *element) get(name string) string {
	if child := e.child(name); child != nil {
		return strings.TrimSpace(child.value)
	}
	return ""
}

// choice returns value[x] of whatever type; of a Coding, its code.
func (e *element) choice() string {
	for i := 0; e != nil && i < len(e.children); i++ {
		if child := &e.children[i]; strings.HasPrefix(child.name, "value") {
			return strings.TrimSpace(child.value) + child.get("code")
		}
	}
	return ""
}

func (e *element) extensions(url string) (found []*element) {
	for extension := range e.all("extension") {
		if extension.get("url") == url {
			found = append(found, extension)
		}
	}
	return found
}

// extension returns the value of a simple extension, or of a part of a complex one.
func (e *element) extension(url string) string {
	for _, extension := range e.extensions(url) {
		return extension.choice()
	}
	return ""
}

func parse(file format.File) (*element, error) {
	// Markup is told by its first sign, before decoding, since XML may name its own encoding.
	for _, b := range file.Data {
		if b == '<' {
			return parseXML(file)
		} else if b == '{' || b == '[' {
			break
		}
	}
	return parseJSON(file)
}

func parseXML(file format.File) (*element, error) {
	x, err := file.XML()
	if err != nil {
		return nil, err
	}
	open := []element{{}}
	for {
		token, err := x.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, x.Fault(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, line: x.Place().Line}
			for _, attribute := range token.Attr {
				switch attribute.Name.Local {
				case "value":
					e.value = attribute.Value
				case "url":
					e.children = append(e.children, element{name: "url", value: attribute.Value})
				}
			}
			open = append(open, e)
		case xml.EndElement:
			closed, parent := open[len(open)-1], &open[len(open)-2]
			if open = open[:len(open)-1]; len(open) > 1 && parent.name != "resource" {
				parent.children = append(parent.children, closed)
			} else if parent.value == "" { // XML wraps a resource in an element named after its type
				parent.value, parent.line, parent.children = closed.name, closed.line, closed.children
			} else {
				return nil, x.Place().Errorf("a second resource follows the first; put them in a Bundle")
			}
		}
	}
	return &open[0], nil
}

type jsonParser struct {
	*json.Decoder
	content      string
	offset, line int
}

func parseJSON(file format.File) (*element, error) {
	content, err := file.Text()
	if err != nil {
		return nil, err
	}
	p := jsonParser{Decoder: json.NewDecoder(strings.NewReader(content)), content: content, line: 1}
	p.UseNumber()
	var top element
	if err = p.member(&top, "", 0); err == nil {
		if _, end := p.Token(); len(top.children) != 1 || !errors.Is(end, io.EOF) {
			err = errors.New("the file must hold one resource; put several in a Bundle")
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("not valid JSON: unexpected end of JSON input") // as the decoder says within a value
	} else if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("not valid JSON: %w", err)
	}
	if err != nil {
		return nil, catalog.Place{File: file.Name, Line: p.currentLine()}.Errorf("%w", err)
	}
	return &top.children[0], nil
}

func (p *jsonParser) currentLine() int {
	offset := int(p.InputOffset())
	p.offset, p.line = offset, p.line+strings.Count(p.content[p.offset:offset], "\n")
	return p.line
}

// member reads the next value into parent: one child, or one for each item of an array.
func (p *jsonParser) member(parent *element, name string, depth int) error {
	token, err := p.Token()
	if err != nil || token == nil {
		return err
	}
	e := element{name: name, line: p.currentLine()}
	switch token := token.(type) {
	case string:
		e.value = token
	case json.Delim:
		if depth >= format.MaxDepth {
			return fmt.Errorf("the nesting is over the limit of %d", format.MaxDepth)
		}
		if token == '[' {
			return p.members(parent, name, depth+1)
		}
		if err := p.members(&e, "", depth+1); err != nil {
			return err
		}
		e.value = e.get("resourceType")
		e.joinPrimitives()
	default:
		e.value = fmt.Sprint(token)
	}
	parent.children = append(parent.children, e)
	return nil
}

// members reads to the end of the object or array that has just opened. An array gives its name to its items.
func (p *jsonParser) members(parent *element, name string, depth int) error {
	inObject := p.content[p.offset-1] == '{'
	for p.More() {
		if inObject {
			key, err := p.Token()
			if err != nil {
				return err
			}
			name, _ = key.(string)
		}
		if err := p.member(parent, name, depth); err != nil {
			return err
		}
	}
	_, err := p.Token()
	return err
}

// joinPrimitives moves the extensions that JSON keeps in "_display" to "display", where XML has them.
func (e *element) joinPrimitives() {
	for _, name := range []string{"_display", "_definition"} {
		extras := e.child(name)
		if extras == nil {
			continue
		}
		if primitive := e.child(name[1:]); primitive != nil {
			primitive.children = extras.children
		} else {
			extras.name = name[1:]
		}
	}
}
