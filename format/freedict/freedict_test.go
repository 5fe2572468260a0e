package freedict

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ulikunitz/xz"
	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/format"
	_ "medtolk/internal/seeded"
)

func show(entries []catalog.Entry, err error) string {
	if err != nil {
		return err.Error()
	}
	var pairs []string
	for _, e := range entries {
		pairs = append(pairs, e.Text+"="+e.Translations[0].Text)
	}
	return strings.Join(pairs, " | ")
}

func tei(entries string) string {
	return "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE TEI SYSTEM 'freedict-P5.dtd'>\n<TEI xmlns='http://www.tei-c.org/ns/1.0'>" +
		"<teiHeader><title>English-Swedish FreeDict Dictionary</title></teiHeader>\n<text><body>" + entries + "</body></text></TEI>"
}

// dictd lays out a database in which each article has a number of keys, listed in another order than the text's.
func dictd(title string, keys int, articles ...string) (body, index string) {
	number := func(n int) string {
		return base64.StdEncoding.EncodeToString([]byte{byte(n >> 16), byte(n >> 8), byte(n)})
	}
	body = title + "\n"
	index = "00databaseshort\tA\t" + number(len(body)) + "\n"
	for _, a := range articles {
		index = strings.Repeat("key\t"+number(len(body))+"\t"+number(len(a)+1)+"\n", keys) + index
		body += a + "\n"
	}
	return body, index
}

// release packs names and contents, which come in turn.
func release(t rapid.TB, members ...string) string {
	var out bytes.Buffer
	packed, err := xz.WriterConfig{DictCap: 1 << 12}.NewWriter(&out)
	archive := tar.NewWriter(packed)
	for m := range slices.Chunk(members, 2) {
		headerErr := archive.WriteHeader(&tar.Header{Name: "folder/" + m[0], Size: int64(len(m[1]))})
		_, writeErr := archive.Write([]byte(m[1]))
		err = errors.Join(err, headerErr, writeErr)
	}
	if err := errors.Join(err, archive.Close(), packed.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func read(name, content string, from, to catalog.Language) string {
	return show(Read(format.File{Name: name, Data: []byte(content)}, from, to))
}

func TestArticleLayouts(t *testing.T) {
	const wikDict = "English-日本語 (にほんご) FreeDict+WikDict dictionary"
	for _, c := range []struct {
		title         string
		keys          int
		article, want string
	}{
		{"", 1, "wound /wuːnd/\n1. sår, skada\n2. såra, sår", "wound=sår | wound=skada | wound=såra"},
		{"", 2, "oedema, edema /a/ /b/ <s>\n edema (inchaço, tumor), inchação", "oedema=edema | oedema=inchação | edema=edema | edema=inchação"},
		{"", 1, "ache /a/ <v>\n1.\n      \"It aches\"\n Det gör ont\n\n2. värka", "ache=värka"},
		{"", 1, "bleed /b/ (bled /c/ <>, bled /c/ <>) <v>\n [Br.] bluten <v, intr> [med.] , zur Ader lassen\n      \"to bleed a lot\"  - stark bluten\n" +
			"         Note: Wunde\n see: {bleeding}\n", "bleed=bluten | bleed=zur Ader lassen"},
		{"", 1, "pulse rate /p/\nPulsfrequenz <fem>PF,  /pf/ , PulszahlPZ,  /pz/ , Puls", "pulse rate=Pulsfrequenz | pulse rate=Puls"},
		{"", 1, "Say when it hurts. /s/\n1. Sagen Sie, wann es schmerzt.\n2. Sagen Sie Bescheid., Melden Sie sich.", "Say when it hurts.=Sagen Sie Bescheid."},
		{"", 1, "up / down /u/\nauf/ab, poly(auf)", "up / down=auf/ab | up / down=poly(auf)"},
		{"", 1, " [news1] 膝 /h/\n(noun (common))\n\n         Note: also in kana\nknee", "膝=knee"},
		{wikDict, 1, "joint //dʒ// /[dʒ]/ <n>\n1. 関節, 節（ふし） 2.\n2. where bones meet\n 3.\n2. a knuckle\n2. 継ぎ目\na seam", "joint=関節 | joint=節 | joint=継ぎ目"},
		{wikDict, 1, "rib /r/ <n>\n肋骨\n1. a curved bone", "rib=肋骨"},
		{wikDict, 1, "rib /r/ <n>\n1. 肋骨\n2. a curved bone\n2. 畝\n3. a ridge\n3. 葉脈\n4. (none)\na vein", "rib=肋骨"},
	} {
		body, index := dictd(c.title, c.keys, c.article)
		if got := read("a.tar.xz", release(t, "eng-swe.dict", body, "eng-swe.index", index), "en", "sv"); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.article, got, c.want)
		}
	}
}

func TestTEI(t *testing.T) {
	for entry, want := range map[string]string{
		`<form><orth>scan</orth><pron>s</pron><form type="abbrev"><orth>sc</orth></form></form><form type="infl"><orth>scans</orth></form>
		<sense><cit type="trans"><quote>bild (av kroppen)</quote><quote>se, granska</quote><usg>med.</usg></cit><sense><def>an image</def></sense>
		<cit type="example"><quote>a new scan</quote><cit type="trans"><quote>en ny bild</quote></cit></cit></sense>`: "scan=bild | scan=se, granska",
		`<form type="k_ele"><orth>膝</orth></form><form type="r_ele"><orth>ひざ</orth></form>
		<hom><sense><sense><cit type="translation"><quote>knä</quote></cit></sense></sense></hom>`: "膝=knä",
		"<form><orth>hip</orth></form>":   "d.tei: no headword has a translation",
		"\n<form><orth>hip</form></orth>": "d.tei:5: not well-formed XML: element <orth> closed by </form>",
		"<form>" + strings.Repeat("<orth>a</orth>", 101) + "</form><cit type='trans'>" + strings.Repeat("<quote>b</quote>", 100) + "</cit>": "d.tei:4: " +
			"the article is over the limit of 10000 pairs of a headword and a translation",
	} {
		if got := read("d.tei", tei("<entry>"+entry+"</entry>"), "en", "sv"); got != want {
			t.Errorf("%.200s\n got %s\nwant %s", entry, got, want)
		}
	}
}

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	body, index := dictd("English - Swedish Ding/FreeDict dictionary", 1, "hip /h/\nhöft", "toe\ntå")
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(body))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	source := tei("<entry><form><orth>hip</orth></form><sense><cit type='trans'><quote>höft</quote></cit></sense></entry>")
	archive := release(t, "COPYING", "free", "._eng-swe.tei", "junk", "eng-swe.tei", source)
	for name, content := range map[string]string{
		"a.dict.dz": packed.String(), "a.index": index, "b.dict": body, "b.index": "\ufeff" + strings.ReplaceAll(index, "\n", "\r\n"),
		"c.dict": body, "d.index": index, "e.dict": "moved" + body, "e.index": index, "f.dict": body, "f.index": "hip\thöft\n",
		"g.dict.dz": packed.String()[:30], "g.index": index, "freedict-swe-eng.TEI": source, "eng-deu.tei": source, "plain.tei": "<TEI/>",
		"src.tar.xz": archive, "cut.tar.xz": archive[:len(archive)-9], "two.tar.xz": release(t, "a.tei", source, "b.tei", source),
		"stardict.tar.xz": release(t, "eng-swe.dict.dz", packed.String(), "eng-swe.idx", ""),
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil || !Recognizes(name) {
			t.Fatal(name, err)
		}
	}
	const both = "hip=höft | toe=tå"
	for name, want := range map[string]string{
		"a.dict.dz": both, "a.index": both, "b.dict": both, "b.index": both, "src.tar.xz": "hip=höft", "freedict-swe-eng.TEI": "höft=hip",
		"c.dict":          "c.dict: its index must lie beside it: open c.index",
		"d.index":         "d.index: this is only an index, and d.dict.dz must lie beside it",
		"e.dict":          "e.index:2: the index does not fit",
		"f.dict":          "f.index:1: not a line of a dictd index",
		"g.index":         "g.dict.dz: the file is damaged",
		"cut.tar.xz":      "cut.tar.xz: the file is damaged",
		"eng-deu.tei":     "eng-deu.tei: the dictionary is from en to de, not between en and sv-FI",
		"plain.tei":       "plain.tei: neither the name nor the title gives the languages",
		"two.tar.xz":      "two.tar.xz: the archive holds several dictionaries",
		"stardict.tar.xz": "stardict.tar.xz: the archive holds no TEI or dictd dictionary",
	} {
		file, err := format.Open(name, "")
		if got := show(Read(file, "en", "sv-FI")); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, want)
		}
	}
}

func TestBothFormatsGiveThePairsThatWereWritten(t *testing.T) {
	word := rapid.StringMatching(`[a-zåßç膝]{1,6}( [a-z]{1,4})?`)
	rapid.Check(t, func(t *rapid.T) {
		var source string
		var articles, want []string
		for _, headword := range rapid.SliceOfN(word, 1, 5).Draw(t, "headwords") {
			source += "<entry><form><orth>" + headword + "</orth></form>"
			article := headword + " /x/ <n>"
			for i, sense := range rapid.SliceOfN(rapid.SliceOfN(word, 1, 3), 1, 12).Draw(t, "senses") {
				source += "<sense><cit type='trans'><quote>" + strings.Join(sense, "</quote><quote>") + "</quote></cit></sense>"
				article += fmt.Sprintf("\n%d. %s\n   Synonym: {other}", i+1, strings.Join(sense, " <fem>, "))
				for _, translation := range sense {
					if pair := headword + "=" + translation; !slices.Contains(want, pair) {
						want = append(want, pair)
					}
				}
			}
			source, articles = source+"</entry>", append(articles, article)
		}
		body, index := dictd("", 1, articles...)
		for name, content := range map[string]string{"a.tei": tei(source), "a.tar.xz": release(t, "eng-swe.dict", body, "eng-swe.index", index)} {
			if got := read(name, content, "en", "sv"); got != strings.Join(want, " | ") {
				t.Fatalf("%s: got %s, want %q", name, got, want)
			}
		}
	})
}

func FuzzADictionaryIsReadOrRefusedByName(f *testing.F) {
	body, index := dictd("English-Swedish FreeDict Dictionary", 1, "hip /hɪp/ <n>\n1. höft, länd (anat.)\n2. nypon\n")
	f.Add(body, index, `<entry><form><orth>hip</orth></form><sense><cit type="trans"><quote>höft</quote></cit></sense></entry>`)
	f.Fuzz(func(t *testing.T, body, index, entries string) {
		_, dictdErr := readDictd(format.File{Name: "d.dict", Data: []byte(body)}, format.File{Name: "d.index", Data: []byte(index)})
		_, teiErr := Read(format.File{Name: "d.tei", Data: []byte(tei(entries))}, "en", "sv")
		for _, err := range []error{dictdErr, teiErr} {
			if err != nil && !strings.HasPrefix(err.Error(), "d.") {
				t.Errorf("the error does not name the file: %v", err)
			}
		}
	})
}
