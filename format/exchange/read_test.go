package exchange

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// files are contents by name, in which ¦ is a tab.
type files map[string]string

func (f files) folder(t *testing.T) string {
	folder, all := t.TempDir(), fstest.MapFS{}
	for name, content := range f {
		all[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(content, "¦", "\t"))}
	}
	if err := os.CopyFS(folder, all); err != nil {
		t.Fatal(err)
	}
	return folder
}

func (f files) zipped() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(must(archive.Create(name)).Write([]byte(strings.ReplaceAll(f[name], "¦", "\t"))))
	}
	must(0, archive.Close())
	return out.String()
}

func gzipped(content string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write([]byte(content)))
	must(0, w.Close())
	return out.String()
}

func printed(d *Document, err error) string {
	if err != nil {
		return err.Error()
	}
	all := string(d.Format)
	if d.Sentences {
		all += " sentences"
	}
	for _, e := range d.Entries {
		all += fmt.Sprintf(" / %s=%s", e.ID, e.Text)
		for _, t := range e.Translations {
			target := catalog.Target{Language: t.Language, Variant: t.Variant}
			all += " [" + strings.Join(strings.Fields(fmt.Sprintf("%s %s %s %s", target, t.Role, t.Text, t.Status)), " ") + "]"
		}
	}
	return strings.Join(append([]string{all}, d.Warnings...), " ! ")
}

const (
	memory       = `<tmx><body><tu><tuv lang="en"><seg>Hip</seg></tuv><tuv lang="sv"><seg>höft</seg></tuv></tu></body></tmx>`
	geneva       = "sentence_id¦src_lang¦tgt_lang¦gender_variant¦source_text¦target_text\n"
	descriptions = "id¦effectiveTime¦active¦moduleId¦conceptId¦languageCode¦typeId¦term¦caseSignificanceId\n"
	hip          = "¦20250701¦1¦7¦100005¦en¦900000000000013009¦Hip¦900000000000448009\n"
	rule         = "Utterance\nSource tired\nTarget/english Are you tired?\nTarget/swedish Är du trött?\nEndUtterance\n"
)

func TestTheContentTellsTheFormat(t *testing.T) {
	corpus := files{
		"README.md": "# Corpus", "__MACOSX/._es.tsv": "\x00", "info.json": `{"rows": 3}`,
		"es.tsv":    geneva + "7¦en¦es¦default¦Tired?¦¿Cansado?\n7¦en¦es¦female¦Tired?¦¿Cansada?",
		"uk/uk.tsv": geneva + "8¦en¦uk¦default¦Pain?¦Біль?\n7¦en¦uk¦default¦Tired?¦Втома?",
	}
	for _, c := range []struct{ name, content, want string }{
		{"f.csv", memory, "tmx / =Hip [sv höft]"},
		{"f", must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(memory)), "tmx / =Hip [sv höft]"},
		{"f.gz", gzipped(memory), "tmx / =Hip [sv höft]"},
		{"f.zip", files{"a/b": memory, ".DS_Store": "x"}.zipped(), "tmx / =Hip [sv höft]"},
		{"f", `{"resourceType": "CodeSystem", "language": "en", "concept": [{"code": "1", "display": "Hip"}]}`, "fhir / 1=Hip"},
		{"f", "[Term]\nid: X:1\nname: Hip", "obo / X:1=Hip"},
		{"f", descriptions + "100014" + hip, "rf2 / 100005=Hip"},
		{"f", rule, "grammar sentences / =Are you tired? [sv Är du trött? draft] ! f: left out the grammar's variations"},
		{"f", "sentence¦sv\nTired?¦Trött?", "tsv sentences / =Tired? [sv Trött?]"},
		{"f.csv", "subject_id,source_value,translation_value,translation_language,predicate_id\nX:1,Hip,höft,sv,rdfs:label", "babelon / X:1=Hip [sv höft]"},
		{"f.txt", "<b>Hip</b>\n{Knee}", "tsv / =<b>Hip</b> / ={Knee}"},
		{"f.zip", corpus.zipped(), "tsv sentences / 7=Tired? [es ¿Cansado?] [es/female ¿Cansada?] [uk Втома?] / 8=Pain? [uk Біль?] ! f.zip/README.md: the name is not"},
		{"f.zip", files{"a.tsv": "id¦en¦sv\n1¦Hip¦höft", "b.tsv": "id¦en¦sv\n1¦Knee¦knä\n1¦Knee¦knäled", "c.tsv": "id¦sv\n1¦länd\n1¦höft"}.zipped(),
			"tsv / 1=Hip [sv höft] [sv synonym länd] / =Knee [sv knä] [sv synonym knäled] ! f.zip: left out ids that another file has for another text: 1"},

		{"f.zip", files{"a.tmx": memory, "b.rl": rule}.zipped(), "f.zip: some files hold terms and some core sentences"},
		{"f.zip", files{"a.tmx": memory, "b.tmx": memory[:60]}.zipped(), "f.zip/b.tmx:1: not well-formed XML"},
		{"f.zip", files{"a.zip": files{"a.tmx": memory}.zipped()}.zipped(), "f.zip/a.zip: an archive within an archive"},
		{"f.zip", files{"a.tmx": memory}.zipped()[:50], "f.zip: the archive or workbook cannot be opened"},
		{"f.zip", files{}.zipped(), "f.zip: no file in it holds terms or sentences"},
		{"f.gz", gzipped(memory)[:40], "f.gz: the file is damaged"},
		{"f.html", "<html></html>", "f.html: the XML is none of"},
		{"f.yaml", "a: b", "f.yaml: the file is in no known format"},
		{"f.rl", "# none", "f.rl: the grammar has no Utterance"},
		{"f.tsv", "id¦en\n250.0¦Diabetes\n195967001.0¦Asthma", "f.tsv:3: the id 195967001.0 was taken for a number"},
	} {
		o := Options{From: "en"}
		if !strings.HasPrefix(c.content, "PK") && !strings.HasPrefix(c.content, "\x1f") {
			c.content = strings.ReplaceAll(c.content, "¦", "\t")
		}
		t.Chdir(t.TempDir())
		must(0, os.WriteFile(c.name, []byte(c.content), 0o600))
		fromDisk, fromMemory := printed(Read(t.Context(), c.name, o)), printed(ReadFile(t.Context(), format.File{Name: c.name, Data: []byte(c.content)}, o))
		if !strings.HasPrefix(filepath.ToSlash(fromDisk), c.want) || fromMemory != fromDisk {
			t.Errorf("got %s\nand %s\nwant %s", fromDisk, fromMemory, c.want)
		}
	}
	d, err := Read(t.Context(), corpus.folder(t), Options{From: "en", To: "uk"})
	if got := printed(d, err); !strings.HasPrefix(got, "tsv sentences / 7=Tired? [uk Втома?] / 8=Pain? [uk Біль?] !") {
		t.Errorf("a folder gave %s", got)
	}
}

func TestAllThatIsUnpackedSharesOneLimit(t *testing.T) {
	archive := format.File{Name: "f.zip", Data: []byte(files{"a.tmx": memory, "b.tmx.gz": gzipped(memory + strings.Repeat(" ", 1000))}.zipped())}
	for room, want := range map[int64]string{2000: "=Hip", 1200: "unpacks to over the limit"} {
		r := &reader{From: "en", room: room}
		if got := printed(r.file(t.Context(), archive, folder{})); !strings.Contains(got, want) {
			t.Errorf("with room for %d bytes, got %s", room, got)
		}
	}
}

func TestAConfinedFileReadsOnlyItsOwnFolder(t *testing.T) {
	root := files{
		"outer.rl": rule, "up/inner.rl": rule, "up/climbs.rl": "include ../outer.rl", "up/stays.rl": "include inner.rl", "up/links.rl": "include link.rl",
		"Terminology/sct2_Description_Snapshot-en_INT_20250701.txt": descriptions + "100014" + hip,
		"sct2_Description_Snapshot-sv_INT_20250701.txt":             descriptions + "101013" + strings.NewReplacer("¦en¦", "¦sv¦", "Hip", "höft").Replace(hip),
	}.folder(t)
	cases := map[string]string{"up/climbs.rl": "tired?", "Terminology/sct2_Description_Snapshot-en_INT_20250701.txt": "höft"}
	if os.Symlink(filepath.Join(root, "outer.rl"), filepath.Join(root, "up", "link.rl")) == nil {
		cases["up/links.rl"] = "tired?"
	}
	reads := func(name, text string, confined bool) bool {
		return strings.Contains(printed(Read(t.Context(), filepath.Join(root, name), Options{From: "en", Confined: confined})), text)
	}
	for name, outside := range cases {
		if !reads(name, outside, false) || reads(name, outside, true) {
			t.Errorf("%s must give %q only if it is not confined", name, outside)
		}
	}
	if !reads("up/stays.rl", "tired?", true) {
		t.Error("an include beside the grammar was not read")
	}
	file := must(format.Open(filepath.Join(root, "up", "stays.rl"), ""))
	if got := printed(ReadFile(t.Context(), file, Options{From: "en", Confined: true})); strings.Contains(got, "tired?") {
		t.Errorf("a file in memory has no folder, but gave %s", got)
	}
}

func TestEverySampleReadsOrHoldsNothingUsable(t *testing.T) {
	root := needs.Data(t, "formats")
	kinds := map[string][]Format{
		"babelon": {Babelon}, "claml": {ClaML}, "fhir": {FHIR, FHIRXML}, "obo": {OBO}, "rf2": {RF2}, "snomed-spreadsheets": {TSV},
		"tbx": {TBX}, "tmx": {TMX}, "xliff": {XLIFF},
	}
	languages := map[string]format.Languages{
		"Test_stati_sdlxliff.txt_it-IT_en-US.sdlxliff": {From: "it"}, "file-with-emoji.xliff": {From: "ru"}, "test-translation-1.txt": {From: "en", To: "vi"},
	}
	read := map[string]int{}
	must(0, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		group, _, _ := strings.Cut(name, "/")
		if err != nil || entry.Name() == "README.txt" || entry.IsDir() && (group != "rf2" || strings.Count(name, "/") != 1) {
			return err
		}
		o := Options{Languages: languages[entry.Name()]}
		if o.From == "" {
			o.From = "en-US"
		}
		switch d, err := Read(t.Context(), filepath.Join(root, name), o); {
		case errors.Is(err, format.ErrUnusable):
		case err != nil:
			t.Error(err)
		case len(d.Entries) == 0 || !slices.Contains(kinds[group], d.Format):
			t.Errorf("%s: got %d entries of %s", name, len(d.Entries), d.Format)
		default:
			read[group]++
		}
		return nil
	}))
	want := map[string]int{"babelon": 6, "claml": 2, "fhir": 8, "obo": 2, "rf2": 67, "snomed-spreadsheets": 1, "tbx": 3, "tmx": 36, "xliff": 35}
	if !maps.Equal(read, want) {
		t.Errorf("got %v files, want %v", read, want)
	}
	d := must(Read(t.Context(), needs.Data(t, "consult/babeldr-grammar/medico.rl"), Options{From: "fr"}))
	if len(d.Entries) != 113 || !d.Sentences {
		t.Errorf("BabelDr's grammar gave %d sentences", len(d.Entries))
	}
}

func TestReadGlossary(t *testing.T) {
	const termbase = `<martif><termEntry><langSet xml:lang="en"><tig><term>hip</term></tig></langSet><langSet xml:lang="sv"><tig><term>höft</term></tig></langSet></termEntry></martif>`
	for _, content := range []string{termbase, gzipped(termbase), "en\tsv\nhip\thöft"} {
		got, err := ReadGlossary(format.File{Name: "f", Data: []byte(content)}, "en", "sv")
		if err != nil || len(got) != 1 || got[0].Source != "hip" || got[0].Target != "höft" || got[0].Rule != catalog.Required {
			t.Errorf("%q: got %v, %v", content, got, err)
		}
	}
	if _, err := ReadGlossary(format.File{Name: "f", Data: []byte(memory)}, "en", "sv"); !errors.Is(err, format.ErrUnusable) {
		t.Errorf("a memory gave %v", err)
	}
}
