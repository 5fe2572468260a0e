package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// An Element is a node of an XML file. Names are local, and a run of text has none. A nil Element reads as an empty one.
type Element struct {
	Name     string
	Parent   *Element
	Children []*Element
	Place    catalog.Place
	attrs    []xml.Attr
	data     string
}

const maxRecordSize = 100_000

// Records visits each element with one of the names, whole. Of its ancestors only the attributes are kept.
func (f File) Records(roots, names []string, visit func(*Element)) error {
	x, err := f.XML()
	if err != nil {
		return err
	}
	var open, record *Element
	for rooted, nodes := false, 0; ; {
		place := x.Place()
		token, err := x.Token()
		switch {
		case errors.Is(err, io.EOF) && rooted:
			return nil
		case errors.Is(err, io.EOF):
			return fmt.Errorf("%s: not XML; the file has no <%s>", f.Name, roots[0])
		case err != nil:
			return x.Fault(err)
		}
		if nodes++; record == nil {
			nodes = 0
		} else if nodes > maxRecordSize {
			return record.Place.Errorf("the <%s> is over the limit of %d tags and texts", record.Name, maxRecordSize)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &Element{Name: token.Name.Local, Parent: open, Place: place, attrs: token.Attr}
			switch {
			case open == nil && !slices.Contains(roots, e.Name):
				return place.Errorf("the root element is <%.40s>, not <%s>", e.Name, strings.Join(roots, "> or <"))
			case record != nil:
				open.Children = append(open.Children, e)
			case slices.Contains(names, e.Name):
				record = e
			}
			open, rooted = e, true
		case xml.EndElement:
			if open == record {
				visit(record)
				record = nil
			}
			open = open.Parent
		case xml.CharData:
			if record != nil {
				open.Children = append(open.Children, &Element{data: string(token)})
			}
		}
	}
}

// Attr returns the value of an attribute, or "".
func (e *Element) Attr(name string) string {
	if e != nil {
		for _, attr := range e.attrs {
			if attr.Name.Local == name && attr.Name.Space != "xmlns" {
				return attr.Value
			}
		}
	}
	return ""
}

// Inherited returns an attribute of the element, or of its nearest ancestor that has it.
func (e *Element) Inherited(name string) string {
	for e != nil && e.Attr(name) == "" {
		e = e.Parent
	}
	return e.Attr(name)
}

// All returns the children with one of the names.
func (e *Element) All(names ...string) (found []*Element) {
	if e != nil {
		for _, child := range e.Children {
			if slices.Contains(names, child.Name) {
				found = append(found, child)
			}
		}
	}
	return found
}

// First returns the first child with the name, or nil.
func (e *Element) First(name string) *Element {
	if all := e.All(name); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Within returns the elements with the name, at any depth.
func (e *Element) Within(name string) (found []*Element) {
	if e != nil {
		for _, child := range e.Children {
			if child.Name == name {
				found = append(found, child)
			}
			found = append(found, child.Within(name)...)
		}
	}
	return found
}

// Text is RawText, tidied.
func (e *Element) Text() string { return text.Tidy(e.RawText()) }

// JoinTexts returns the texts of some elements, such as a unit's notes, as one.
func JoinTexts(elements []*Element) string {
	var all strings.Builder
	for _, e := range elements {
		all.WriteString(e.RawText() + " ")
	}
	return text.Tidy(all.String())
}

// RawText returns what a reader would see of a segment: highlighted and annotated text, but no native code.
func (e *Element) RawText() string {
	switch {
	case e == nil, e.Name == "mrk" && deletion.MatchString(e.Attr("mtype")):
		return ""
	case e.Name == "cp":
		code, _ := strconv.ParseInt(e.Attr("hex"), 16, 32)
		return strings.Map(legal, string(rune(code)))
	case e.Name == "":
		return e.data
	}
	var all strings.Builder
	for _, child := range e.Children {
		all.WriteString(child.RawText())
	}
	switch code := all.String(); {
	case !slices.Contains(codeElements, e.Name):
		return code
	case entity.MatchString(code): // filters for HTML make a code of &micro;
		return html.UnescapeString(code)
	case lineBreak.MatchString(cmp.Or(e.Attr("ctype"), e.Attr("subType"), e.Attr("type"))), lineBreak.MatchString(code):
		return " "
	}
	return cmp.Or(e.Attr("equiv-text"), e.Attr("equiv"))
}

var (
	codeElements = []string{"bpt", "ept", "it", "ph", "ut", "x", "bx", "ex", "sc", "ec"}
	entity       = regexp.MustCompile(`^&#?\w+;$`)
	deletion     = regexp.MustCompile(`^x-sdl-(feedback-)?deleted$`) // a tracked change
	lineBreak    = regexp.MustCompile(`(?i)^((xlf:)?[lp]b|<br ?/?>|\s+)$`)
)

// HasCodes reports whether RawText leaves native code out.
func (e *Element) HasCodes() bool {
	return e != nil && (slices.Contains(codeElements, e.Name) || slices.ContainsFunc(e.Children, (*Element).HasCodes))
}
