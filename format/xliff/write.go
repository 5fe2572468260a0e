package xliff

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"medtolk/catalog"
	"medtolk/format"
)

// Write writes a batch for a translator: a unit an entry, and one more for each further translation.
func Write(out io.Writer, content *format.Content) error {
	if content.To == "" {
		return errors.New("XLIFF holds one target language; name it with --to")
	}
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="medtolk" datatype="plaintext" source-language="%s" target-language="%s"%s%s%s>
<body>
`, content.From, content.To,
		format.Attribute("product-name", content.Title), format.Attribute("product-version", content.Version), format.Attribute("category", content.System))
	for pair, err := range content.Pairs(false) {
		if err != nil {
			return err
		}
		writeUnit(w, pair)
	}
	fmt.Fprint(w, "</body>\n</file>\n</xliff>\n")
	return w.Flush()
}

func writeUnit(w *bufio.Writer, pair format.Pair) {
	t, native, translate := pair.Translation, stateOf(pair), ""
	if native.locked {
		translate = "no"
	}
	fmt.Fprintf(w, "<trans-unit id=\"%[1]s\" resname=\"%[1]s\"%s%s%s>\n  <source>%s</source>\n", format.Escape(pair.Name),
		format.Attribute("approved", native.approved), format.Attribute("translate", translate),
		format.Attribute("extradata", pair.Record(native.String())), format.Escape(pair.Source))
	if t.Text != "" {
		fmt.Fprintf(w, "  <target%s>%s</target>\n", format.Attribute("state", native.name), format.Escape(t.Text))
	}
	if t.Note != "" {
		fmt.Fprintf(w, "  <note annotates=\"target\">%s</note>\n", format.Escape(t.Note))
	}
	for _, hint := range hints(pair) {
		writeNote(w, "hint", hint)
	}
	for kind, value := range pair.Context {
		writeNote(w, kind, value)
	}
	fmt.Fprint(w, "</trans-unit>\n")
}

func writeNote(w *bufio.Writer, kind, value string) {
	fmt.Fprintf(w, "  <note from=\"%s%s\">%s</note>\n", ourPrefix, kind, format.Escape(value))
}

// hints tell the translator what a tool's own display does not.
func hints(pair format.Pair) (hints []string) {
	t := pair.Translation
	switch t.Role {
	case catalog.Synonym:
		hints = append(hints, "A synonym, beside the preferred term.")
	case catalog.FullName:
		hints = append(hints, "The fully specified name.")
	}
	if t.Variant == catalog.Female {
		hints = append(hints, "The wording for a female patient.")
	}
	if t.Status.Declines() || t.Status == catalog.SentBack || t.Status == catalog.AskExpert {
		hints = append(hints, "Review: "+string(t.Status)+".")
	}
	if pair.Outdated() {
		hints = append(hints, "Translated from an earlier source: "+t.SourceText)
	}
	return hints
}
