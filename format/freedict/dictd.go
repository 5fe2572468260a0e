package freedict

// A dictd database is two files. The text, perhaps packed with dictzip (a kind of gzip), has nothing between
// its articles. The index has a line a headword: a search key, and its article's offset and length in base 64.
// Keys that open with "00database" lead to the title, the licence and the like.

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"medtolk/catalog"
	"medtolk/format"
)

// readDictdFiles takes either half of a database, and opens the other.
func readDictdFiles(file format.File) (dictionary, error) {
	stem, suffix := cutSuffix(file.Name)
	if suffix != ".index" {
		index, err := format.Open(stem+".index", "")
		if err != nil {
			return dictionary{}, fmt.Errorf("%s: its index must lie beside it: %w", file.Name, err)
		}
		return readDictd(file, index)
	}
	body, err := format.Open(stem+".dict.dz", "")
	if errors.Is(err, fs.ErrNotExist) {
		body, err = format.Open(stem+".dict", "")
	}
	if err != nil {
		return dictionary{}, fmt.Errorf("%s: this is only an index, and %s.dict.dz must lie beside it: %w", file.Name, stem, err)
	}
	return readDictd(body, file)
}

func readDictd(body, index format.File) (dictionary, error) {
	d := dictionary{name: body.Name}
	content, err := unpack(body)
	if err != nil {
		return d, err
	}
	spans, err := readIndex(index, content)
	if err != nil {
		return d, err
	}
	line, previous := 1, span{}
	for _, s := range spans {
		line += strings.Count(content[previous.start:s.start], "\n")
		written := content[s.start:s.end]
		switch key := strings.ReplaceAll(s.key, "-", ""); {
		case key == "00databaseshort":
			d.title = strings.TrimPrefix(written, "00-database-short")
		case strings.HasPrefix(key, "00database"):
		case s.start < previous.end || !strings.HasSuffix(written, "\n"):
			return d, misfit(index, s.line)
		case !utf8.ValidString(written):
			return d, catalog.Place{File: d.name, Line: line}.Errorf("not UTF-8 text, as FreeDict's is")
		default:
			headwords, translations := parseArticle(written, s.keys, strings.Contains(d.title, "WikDict"))
			d.articles = append(d.articles, article{headwords, translations, line})
		}
		previous = s
	}
	return d, nil
}

func unpack(body format.File) (string, error) {
	if !bytes.HasPrefix(body.Data, []byte("\x1f\x8b")) {
		return string(body.Data), nil
	}
	packed, err := gzip.NewReader(bytes.NewReader(body.Data))
	if err != nil {
		return "", damaged(body, err)
	}
	body, err = readUnpacked(body.Name, packed)
	return string(body.Data), err
}

// A span is where an article lies in the text.
type span struct {
	start, end int
	key        string
	line       int // of the key, in the index
	keys       int // how many lead here
}

// readIndex returns each article once, in the order of the text.
func readIndex(index format.File, content string) ([]span, error) {
	lines, err := index.Text()
	if err != nil {
		return nil, err
	}
	spans, number := map[int]span{}, 0
	for line := range strings.Lines(lines) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		fields := append(strings.Split(strings.TrimSuffix(line, "\n"), "\t"), "", "")
		start, length := parseBase64(fields[1]), parseBase64(fields[2])
		if start < 0 || length < 0 {
			return nil, catalog.Place{File: index.Name, Line: number}.Errorf("not a line of a dictd index: a word, an offset and a length")
		}
		if start+length > len(content) {
			return nil, misfit(index, number)
		}
		spans[start] = span{start, start + length, fields[0], number, spans[start].keys + 1}
	}
	return slices.SortedFunc(maps.Values(spans), func(a, b span) int { return cmp.Compare(a.start, b.start) }), nil
}

func misfit(index format.File, line int) error {
	return catalog.Place{File: index.Name, Line: line}.Errorf("the index does not fit the dictionary; take both from one release, unchanged")
}

// parseBase64 reads a number with its highest digit first, or gives -1. Five digits reach past the largest file.
func parseBase64(digits string) (n int) {
	if digits == "" || len(digits) > 5 {
		return -1
	}
	for _, digit := range digits {
		value := strings.IndexRune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", digit)
		if value < 0 {
			return -1
		}
		n = n*64 + value
	}
	return n
}
