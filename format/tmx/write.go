package tmx

import (
	"bufio"
	"fmt"
	"io"

	"medtolk/catalog"
	"medtolk/format"
)

// Write writes a unit a translation, because tools keep one text a language and one state a unit.
func Write(out io.Writer, content *format.Content) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
<header creationtool="medtolk" creationtoolversion="1" segtype="phrase" o-tmf="medtolk" adminlang="en" srclang="%s" datatype="plaintext">
`, content.From)
	writeProperty(w, ourPrefix+"title", content.Title)
	writeProperty(w, ourPrefix+"version", content.Version)
	writeProperty(w, ourPrefix+"system", content.System)
	fmt.Fprint(w, "</header>\n<body>\n")
	for pair, err := range content.Pairs(true) {
		if err != nil {
			return err
		}
		writeUnit(w, pair, content.From)
	}
	fmt.Fprint(w, "</body>\n</tmx>\n")
	return w.Flush()
}

func writeUnit(w *bufio.Writer, pair format.Pair, from catalog.Language) {
	const tuv = "  <tuv xml:lang=\"%s\"><seg>%s</seg></tuv>\n"
	t := pair.Translation
	fmt.Fprintf(w, "<tu%s%s>\n", format.Attribute("tuid", pair.Name), format.Attribute("creationid", t.Origin))
	if t.Note != "" {
		fmt.Fprintf(w, "  <note>%s</note>\n", format.Escape(t.Note))
	}
	writeProperty(w, levelProperty, level(t.Status))
	writeProperty(w, recordProperty, pair.Record(level(t.Status)))
	if !pair.Further {
		for kind, value := range pair.Context {
			writeProperty(w, ourPrefix+kind, value)
		}
	}
	if pair.Source != "" {
		fmt.Fprintf(w, tuv, from, format.Escape(pair.Source))
	}
	if t.Language != "" {
		fmt.Fprintf(w, tuv, t.Language, format.Escape(t.Text))
	}
	fmt.Fprint(w, "</tu>\n")
}

func writeProperty(w *bufio.Writer, kind, value string) {
	if value != "" {
		fmt.Fprintf(w, "  <prop type=\"%s\">%s</prop>\n", kind, format.Escape(value))
	}
}

func level(status catalog.Status) string {
	switch status {
	case catalog.Unstated:
		return ""
	case catalog.Approved:
		return "ApprovedSignOff"
	case catalog.Translated:
		return "Translated"
	case catalog.SentBack:
		return "RejectedTranslation"
	}
	return "Draft"
}
