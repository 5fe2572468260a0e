package format

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"io"
	"iter"
	"maps"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	unmarked, err := htmlindex.Get(f.Encoding)
	if err != nil {
		unmarked = unicode.UTF8 // forgives bad bytes, which the format's reader reports with their line
	}
	for decoder := newDecoder(transform.NewReader(bytes.NewReader(f.Data), unicode.BOMOverride(unmarked.NewDecoder()))); ; {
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

// An Element is a node of an XML file. Names are local, and a run of text has none. A nil Element reads as an empty one.
type Element struct {
	Name     string
	Parent   *Element
	Children []*Element
	Place    catalog.Place
	attrs    []xml.Attr
	data     string
}

// Records visits each element with one of the names, whole. Of its ancestors only the attributes are kept.
func (f File) Records(roots, names []string, visit func(*Element)) error {
	x, err := f.XML()
	if err != nil {
		return err
	}
	var open, record *Element
	for rooted := false; ; {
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

// A Pair is a unit of TMX or XLIFF as we write it: a source and at most one translation.
//
// An entry's first pair is named by its id, or as "medtolk#7" if it has none. Further pairs add their role,
// as in "22298006#synonym-female-2", because a unit's name is the one thing that every tool gives back.
type Pair struct {
	Name, Source string
	Entry        *catalog.Entry
	Translation  catalog.Translation // without a language if there is none
	Further      bool
}

const unnamed = "medtolk#"

var furtherName = regexp.MustCompile(`^(.+)#(term|synonym|fsn)(?:-(female))?-\d+$`)

// Pairs lays out the content's entries. In a memory, a translation stands beside the text that it was made for;
// otherwise, beside the text that is to be translated now.
func (c *Content) Pairs(memory bool) iter.Seq2[Pair, error] {
	return func(yield func(Pair, error) bool) {
		for i := range c.Entries {
			e := &c.Entries[i]
			if e.Retired {
				continue
			}
			err := checkSizes(e)
			if strings.HasPrefix(e.ID, unnamed) || furtherName.MatchString(e.ID) {
				err = e.Place.Errorf("the id %.80q would be read back as part of another entry", e.ID)
			}
			for _, pair := range c.pairs(e, cmp.Or(e.ID, unnamed+strconv.Itoa(i+1)), memory) {
				if !yield(pair, err) {
					return
				}
			}
		}
	}
}

func (c *Content) pairs(e *catalog.Entry, name string, memory bool) []Pair {
	pairs := []Pair{{Name: name, Source: e.Text, Entry: e}}
	for _, t := range e.Translations {
		if t.Retired || c.To != "" && t.Language != c.To || writable(t.Text) == "" && !t.Status.Declines() {
			continue
		}
		pair := Pair{Name: name, Source: e.Text, Entry: e, Translation: t}
		if t.Role == catalog.FullName {
			pair.Source = cmp.Or(e.FullName, e.Text)
		}
		if t.SourceText != "" && (memory || !pair.Outdated()) {
			pair.Source = t.SourceText
		}
		if pairs[0].Translation.Language == "" && t.Role == catalog.PreferredTerm && t.Variant == catalog.DefaultVariant && pair.Source == e.Text {
			pairs[0] = pair
			continue
		}
		kind := strings.TrimSuffix(cmp.Or(string(t.Role), "term")+"-"+string(t.Variant), "-")
		pair.Name, pair.Further = fmt.Sprintf("%s#%s-%d", name, kind, len(pairs)), true
		pairs = append(pairs, pair)
	}
	if e.Text == "" && pairs[0].Translation.Language == "" {
		return pairs[1:]
	}
	return pairs
}

// Outdated reports whether the translation was made for a text that the entry no longer has.
func (p Pair) Outdated() bool {
	made, e := p.Translation.SourceText, p.Entry
	return made != "" && made != e.Text && (p.Translation.Role == catalog.PreferredTerm || made != e.FullName && !slices.Contains(e.Synonyms, made))
}

// Context yields what a translator should know of the concept, each text with its kind.
func (p Pair) Context(yield func(kind, value string) bool) {
	give := func(kind, value string) bool { return value == "" || yield(kind, value) }
	if give("full-name", p.Entry.FullName) && give("definition", p.Entry.Definition) && !p.Further {
		for _, synonym := range p.Entry.Synonyms {
			if !give("synonym", synonym) {
				return
			}
		}
	}
}

// Record encodes what the format has no place for. With the native state as it is written, and a checksum
// of the two texts, it tells a reader whether another tool has changed either.
func (p Pair) Record(state string) string {
	t := p.Translation
	record := url.Values{
		"check": {checksum(writable(p.Source), writable(t.Text))}, "state": {state},
		"status": {string(t.Status)}, "origin": {t.Origin}, "case": {string(t.Case)},
	}
	if t.SourceText != p.Source {
		record.Set("for", t.SourceText)
	}
	if e := p.Entry; !p.Further {
		maps.Copy(record, url.Values{"group": {e.Group}, "tag": {e.Tag}, "parent": e.Parents, "source-case": {string(e.Case)}})
	}
	maps.DeleteFunc(record, func(key string, _ []string) bool { return record.Get(key) == "" })
	return strings.ReplaceAll(record.Encode(), "&", ";")
}

// ParseRecord reads what Pair.Record wrote. It returns nil for any other text.
func ParseRecord(s string) url.Values {
	if record, err := url.ParseQuery(strings.ReplaceAll(s, ";", "&")); err == nil && record.Has("check") {
		return record
	}
	return nil
}

func checksum(source, target string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(source+"\n"+target)))
}

func checkSizes(e *catalog.Entry) error {
	texts := append([]string{e.ID, e.Text, e.FullName, e.Definition, e.Group}, e.Synonyms...)
	for _, t := range e.Translations {
		texts = append(texts, t.Text, t.SourceText, t.Note, t.Origin)
	}
	for _, s := range texts {
		if len(s) > MaxTextSize {
			return e.Place.Errorf("the text %.40q… is over the limit of %d bytes", s, MaxTextSize)
		}
	}
	return nil
}

// TradosStatus reads a confirmation level, which Trados writes in both TMX and XLIFF.
func TradosStatus(level string) catalog.Status {
	switch level {
	case "ApprovedTranslation", "ApprovedSignOff":
		return catalog.Approved
	case "RejectedTranslation", "RejectedSignOff":
		return catalog.SentBack
	case "Translated":
		return catalog.Translated
	}
	return catalog.Draft
}

// A Unit is a translation unit of TMX or XLIFF, or a concept of TBX, in the languages that the file gives.
type Unit struct {
	Place        catalog.Place
	Name         string
	MayCount     bool // the name may be a mere counter
	Sources      []Source
	Translations []catalog.Translation // with the status that the format's own means give
	State        string                // those means, spelled as for Pair.Record
	Record       url.Values            // nil unless we wrote the unit
}

// A Source is a unit's text in a language that it might be read from.
type Source struct {
	Language catalog.Language
	catalog.Entry
}

// AddContext takes in what Pair.Context gave, and reports whether the kind is one of its own.
func (s *Source) AddContext(kind, value string) bool {
	switch kind {
	case "full-name":
		s.FullName = value
	case "definition":
		s.Definition = value
	case "synonym":
		s.Synonyms = append(s.Synonyms, value)
	default:
		return false
	}
	return true
}

// restore completes a translation from our record, as far as no other tool has overruled that.
func (u *Unit) restore(t *catalog.Translation) {
	if u.Record == nil {
		return
	}
	written, edited := catalog.ParseStatus(u.Record.Get("status")), u.Record.Get("check") != checksum(t.SourceText, t.Text)
	sameState := u.State == u.Record.Get("state")
	if !edited {
		t.Origin, t.Case = text.Tidy(u.Record.Get("origin")), catalog.Case(u.Record.Get("case"))
	}
	if !sameState && t.Status != catalog.Unstated {
		return
	}
	if !edited {
		t.SourceText = cmp.Or(text.Tidy(u.Record.Get("for")), t.SourceText)
	}
	switch {
	case !edited && (sameState || written != catalog.Approved):
		t.Status = written
	case written == catalog.Approved && t.Status.Teaches(): // the approval was of other words, or was taken off
		t.Status = catalog.Translated
	case written != catalog.Unstated:
		t.Status = cmp.Or(t.Status, catalog.Draft)
	}
}

// Units gathers a file's units. Only when all are there can it tell which dialects to take, and which names are ids.
type Units struct {
	Content
	name      string
	units     []*Unit
	languages map[string]catalog.Language
	omissions []*omission
}

type omission struct {
	what  string
	first catalog.Place
	count int
}

// NewUnits starts on a file.
func NewUnits(file File, languages Languages) *Units {
	return &Units{Languages: languages, name: file.Name, languages: map[string]catalog.Language{}}
}

// Add takes the file's next unit.
func (g *Units) Add(u *Unit) { g.units = append(g.units, u) }

// Language reads a tag. One that names no language gives "".
func (g *Units) Language(tag string) catalog.Language {
	language, known := g.languages[tag]
	if !known {
		language, _ = catalog.ParseLanguage(tag)
		g.languages[tag] = language
	}
	return language
}

// LeaveOut counts something towards one warning for all of its kind.
func (g *Units) LeaveOut(place catalog.Place, what string) {
	at := slices.IndexFunc(g.omissions, func(o *omission) bool { return o.what == what })
	if at < 0 {
		at, g.omissions = len(g.omissions), append(g.omissions, &omission{what: what, first: place})
	}
	g.omissions[at].count++
}

// Segment returns the text of a source or a target, and counts the codes that it leaves out.
func (g *Units) Segment(e *Element) string {
	if e.HasCodes() {
		g.LeaveOut(e.Place, "the formatting and placeholders of segments")
	}
	return e.RawText()
}

// Finish joins the units into entries.
func (g *Units) Finish() (*Content, error) {
	sources, targets := map[catalog.Language]bool{}, map[catalog.Language]bool{}
	for _, u := range g.units {
		for _, s := range u.Sources {
			sources[s.Language] = true
		}
		for _, t := range u.Translations {
			targets[t.Language] = true
		}
	}
	delete(sources, "")
	from, fromErr := g.dialect(sources, g.From, g.To)
	to, toErr := g.dialect(targets, g.To, from)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return nil, err
	}
	g.dropCounters()
	g.join(from, to)
	if len(g.Entries) == 0 {
		if from != "" {
			sources = nil
		}
		return nil, Missing(g.name, g.From, sources)
	}
	for i := range g.Entries {
		if err := checkSizes(&g.Entries[i]); err != nil {
			return nil, err
		}
	}
	content := g.Content
	if from == "" {
		content.Warn(catalog.Place{File: g.name}, "nothing is in %s, so translations go by their ids alone", g.From)
	}
	for _, o := range g.omissions {
		content.Warn(o.first, "left out %s (%d in all)", o.what, o.count)
	}
	return &content, nil
}

// dialect returns the file's tag that stands for a language, or "". The other side's tag cannot.
func (g *Units) dialect(found map[catalog.Language]bool, wanted, other catalog.Language) (chosen catalog.Language, err error) {
	if wanted == "" || found[wanted] {
		return wanted, nil
	}
	for _, language := range slices.Sorted(maps.Keys(found)) {
		if language == other || !language.Serves(wanted) {
			continue
		}
		if chosen != "" {
			return "", fmt.Errorf("%s: both %s and %s could be %s; name one of them", g.name, chosen, language, wanted)
		}
		chosen = language
	}
	return chosen, nil
}

// dropCounters takes away names that are all numbers, and start from 0 or 1.
func (g *Units) dropCounters() {
	starts := false
	for _, u := range g.units {
		if u.MayCount && u.Name != "" {
			number, err := strconv.ParseUint(u.Name, 10, 64)
			if err != nil {
				return
			}
			starts = starts || number <= 1
		}
	}
	for _, u := range g.units {
		if starts && u.MayCount {
			u.Name = ""
		}
	}
}

func (g *Units) join(from, to catalog.Language) {
	g.Entries = make([]catalog.Entry, 0, len(g.units))
	latest := map[string]int{} // by id
	for _, u := range g.units {
		e, further := g.entry(u, from, to)
		at, seen := latest[e.ID]
		if e.Text == "" && (e.ID == "" || len(e.Translations) == 0) {
			if !further && len(u.Sources)+len(u.Translations) > 0 {
				g.LeaveOut(u.Place, "units with no text in "+string(g.From))
			}
			continue
		}
		if seen {
			earlier := &g.Entries[at]
			if earlier.Text == "" && e.Text != "" {
				e.Translations = append(e.Translations, earlier.Translations...)
				*earlier = e
				continue
			}
			if e.Text == "" && earlier.ID == "" && !further {
				g.LeaveOut(u.Place, "translations for ids that different sources share")
				continue
			}
			if e.Text == "" || e.Text == earlier.Text {
				if further || !slices.EqualFunc(earlier.Translations, e.Translations, sameWording) {
					earlier.Translations = append(earlier.Translations, e.Translations...)
				}
				continue
			}
			g.LeaveOut(u.Place, "ids that different sources share")
			earlier.ID = ""
		}
		if e.ID != "" {
			latest[e.ID] = len(g.Entries)
		}
		if seen {
			e.ID = ""
		}
		g.Entries = append(g.Entries, e)
	}
	for i := range g.Entries {
		if e := &g.Entries[i]; strings.HasPrefix(e.ID, unnamed) {
			if e.ID = ""; e.Text == "" {
				e.Text = e.Translations[0].SourceText
			}
		}
	}
	g.Entries = slices.DeleteFunc(g.Entries, func(e catalog.Entry) bool { return e.ID == "" && e.Text == "" })
}

func sameWording(a, b catalog.Translation) bool {
	return a.Language == b.Language && a.Text == b.Text && a.Status == b.Status && a.Note == b.Note
}

// entry reads one unit. A further one of an entry brings only translations.
func (g *Units) entry(u *Unit, from, to catalog.Language) (e catalog.Entry, further bool) {
	if at := slices.IndexFunc(u.Sources, func(s Source) bool { return s.Language == from }); at >= 0 && from != "" {
		e = u.Sources[at].Entry
	}
	shown := e.Text
	e.ID, e.Place = text.Tidy(u.Name), u.Place
	var name []string
	if strings.Contains(e.ID, "#") {
		name = furtherName.FindStringSubmatch(e.ID)
	}
	if name != nil {
		e = catalog.Entry{ID: name[1], Place: u.Place}
	} else if r := u.Record; r != nil {
		e.Group, e.Tag, e.Parents, e.Case = r.Get("group"), r.Get("tag"), r["parent"], catalog.Case(r.Get("source-case"))
	}
	for _, t := range u.Translations {
		found := t.Language
		language, wanted := g.Target(found)
		switch {
		case found == "":
			g.LeaveOut(u.Place, "texts in no known language")
		case found == from:
		case wanted && (g.To == "" || found == to):
			t.Language, t.SourceText = language, shown
			if name != nil {
				t.Role, t.Variant = catalog.Role(strings.TrimPrefix(name[2], "term")), catalog.Variant(name[3])
			}
			u.restore(&t)
			if t.Origin = cmp.Or(t.Origin, filepath.Base(g.name)); t.Text != "" || t.Status.Declines() {
				e.Translations = append(e.Translations, t)
			}
		case wanted || g.To == "":
			g.LeaveOut(u.Place, "texts in another dialect")
		}
	}
	return e, name != nil
}
