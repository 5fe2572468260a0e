package fhir

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/internal/needs"
	"medtolk/snomed"
)

func printed(e catalog.Entry) string {
	s := e.ID + " " + e.Text
	for _, part := range []string{
		"=" + strings.Join(e.Synonyms, ","), "<" + strings.Join(e.Parents, ","), "#" + e.Tag, "?" + e.Definition,
	} {
		if len(part) > 1 {
			s += " " + part
		}
	}
	if e.Retired {
		s += " retired"
	}
	for _, t := range e.Translations {
		s += fmt.Sprint(" ", []string{string(t.Language), string(t.Role), t.Text, string(t.Status)})
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(s, " ]", "]")), " ")
}

// outcome prints the entries and then the warnings, or else the error.
func outcome(input string, from, to catalog.Language) string {
	content, err := Read(format.File{Name: "t", Data: []byte(input)}, format.Languages{From: from, To: to})
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, e := range content.Entries {
		parts = append(parts, printed(e))
	}
	return strings.Join(append(parts, content.Warnings...), " / ")
}

var (
	bareKey = regexp.MustCompile(`([{,]\s*)(\w+):`)
	codes   = strings.NewReplacer("'", `"`, "FSN", "{code:'"+fullNameCode+"'}", "SYN", "{code:'"+synonymCode+"'}", "PREF", "{code:'preferredForLanguage'}")
)

// asJSON spells out the tests' shorthand.
func asJSON(s string) string {
	return bareKey.ReplaceAllString(codes.Replace(codes.Replace(s)), `$1"$2":`)
}

func codeSystem(concepts string) string {
	return "{resourceType:'CodeSystem',language:'en',concept:[" + concepts + "]}"
}

func TestRead(t *testing.T) {
	for _, c := range []struct{ name, input, want string }{
		{"uses", codeSystem(`{code:'1',display:'Hip',definition:'A joint',designation:[{use:SYN,value:'Coxa'},{use:FSN,value:'Hip (body structure)'},
			{language:'de',use:SYN,value:'Coxa'},{language:'de',value:'Hüftgelenk'},{language:'de',use:PREF,value:' Hüfte '},{language:'de',use:FSN,value:'Hüfte (Struktur)'},
			{language:'de',use:{code:'comment'},value:'prüfen'},{language:'fr',value:'Hanche'}]}`),
			"1 Hip =Coxa #body structure ?A joint [de Hüfte] [de synonym Hüftgelenk] [de synonym Coxa] [de fsn Hüfte (Struktur)] / t: left out designations that are withdrawn, or for other uses than a term: 1"},
		{"a synonym is not preferred", codeSystem(`{code:'1',designation:[{use:FSN,value:'Hip (x)'},{language:'de',use:SYN,value:'Coxa'}]}`), "1 Hip #x [de synonym Coxa]"},
		{"R5's additional use", codeSystem(`{code:'1',designation:[{language:'de',use:SYN,additionalUse:[PREF],value:'Hüfte'}]}`), "1 [de Hüfte]"},
		{"the very tag wins", codeSystem(`{code:'1',display:'Road',designation:[{language:'de-CH',value:'Strasse'},{language:'de',value:'Straße'}]}`), "1 Road [de Straße]"},
		{"two dialects", codeSystem(`{code:'1',designation:[{language:'de-CH',value:'a'},{language:'de-AT',value:'b'}]}`), "t:1: both de-AT and de-CH could serve for de; ask for one of them"},
		{"nesting and properties", `{resourceType:'CodeSystem',language:'en',property:[{code:'up',uri:'http://hl7.org/fhir/concept-properties#parent'}],concept:[
			{code:'a',display:'A',property:[{code:'child',valueCode:'c'},{code:'inactive',valueBoolean:false}],concept:[{code:'b',display:'B',property:[{code:'parent',valueCode:'a'},{code:'inactive',valueBoolean:true}]}]},
			{code:'c',display:'C',property:[{code:'subsumedBy',valueCoding:{code:'b'}},{code:'status',valueCode:'retired'}]},
			{code:'d',display:'D',property:[{code:'up',valueCode:'c'},{code:'deprecated',valueDateTime:'2020'}]}]}`,
			"a A / b B <a retired / c C <a,b retired / d D <c retired"},
		{"a part is no kind", `{resourceType:'CodeSystem',language:'en',hierarchyMeaning:'part-of',concept:[{code:'a',display:'Hand',concept:[{code:'b',display:'Thumb'}]}]}`, "a Hand / b Thumb"},
		{"one code in two systems", `{resourceType:'ValueSet',language:'en',compose:{include:[{system:'x',concept:[{code:'1',display:'Left'},{code:'2',display:'Up'},{code:'3',display:'Out'}]},
			{system:'y',concept:[{code:'1',display:'Right'}]},{system:'z'}],exclude:[{system:'x',concept:[{code:'3'}]}]}}`,
			"Left / 2 Up / Right / t: the concepts are of 2 code systems / t: left out ids, since another system has the same code: 2 / t: left out rules that include concepts without listing them: 1"},
		{"an expansion in its own language", `{resourceType:'ValueSet',language:'en',compose:{include:[{system:'x',concept:[{code:'1',display:'Hip'}]}]},
			expansion:{total:9,parameter:[{name:'displayLanguage',valueCode:'de,en;q=0.5'}],contains:[{display:'Heading',contains:[{system:'x',code:'1',display:'Hüfte'},
			{system:'x',code:'2',inactive:true,display:'Toe',designation:[{language:'en',value:'Toe'}]}]}]}}`,
			"1 Hip [de Hüfte] / 2 Toe retired / t:2: the expansion lists only 2 of its 9 concepts"},
		{"a draft supplement in a bundle", `{resourceType:'Bundle',entry:[{resource:{resourceType:'CodeSystem',url:'x',status:'active',language:'en',concept:[{code:'1',display:'Hip'}]}},
			{resource:{resourceType:'CodeSystem',supplements:'x|2',status:'draft',language:'de',concept:[{code:'1',display:'Hüfte'}]}}]}`, "1 Hip [de Hüfte draft]"},
		{"no language", `{resourceType:'CodeSystem',concept:[{code:1,display:'Hip',designation:null}]}`, "1 Hip / t:1: the resource states no language; its displays are taken as en"},
		{"a filter", `{resourceType:'ValueSet',compose:{include:[{system:'x',filter:[{op:'is-a'}]}]}}`, "t: the value set lists no concept; give its expansion, or the code systems that it refers to"},
		{"other languages", `{resourceType:'CodeSystem',language:'ja',concept:[{code:'1',display:'喘息'}]}`, "t: nothing is in en; the file has ja"},
		{"another resource", `{resourceType:'Patient'}`, "t: the file holds no FHIR CodeSystem or ValueSet"},
		{"other XML", `<tmx/>`, "t: the file holds no FHIR CodeSystem or ValueSet"},
		{"empty", " ", "t: the file is empty"},
		{"null", "null", "t:1: the file must hold one resource; put several in a Bundle"},
		{"two resources", "{}\n{}", "t:2: the file must hold one resource; put several in a Bundle"},
		{"no code", codeSystem("\n{display:'Hip'}"), "t:2: the concept has no code"},
		{"cut short", "{concept:[\n{code:'1'", "t:2: not valid JSON: unexpected end of JSON input"},
		{"a comma too many", "{concept:[\n{code:'1',}]}", "t:2: not valid JSON: invalid character ',' looking for beginning of value"},
		{"broken XML", "<CodeSystem>\n<concept></CodeSystem>", "t:2: not well-formed XML: element <concept> closed by </CodeSystem>"},
		{"too long", codeSystem("{code:'1',display:'" + strings.Repeat("x", 8193) + "'}"), "t:1: a text is over the limit of 8192 bytes"},
		{"too deep", strings.Repeat("{concept:[", 51), "t:1: the nesting is over the limit of 100"},
	} {
		if got := outcome(asJSON(c.input), "en", "de"); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestJSONAndXMLReadAlikeHoweverSaved(t *testing.T) {
	const want = "1 Hüfte [ja 股関節 approved] [pt-BR Quadril approved]"
	for _, input := range []string{
		asJSON(`{resourceType:'Bundle',entry:[{resource:{resourceType:'CodeSystem',language:'de',status:'active',concept:[{code:'1',
			_display:{extension:[{url:'` + translationURL + `',extension:[{url:'lang',valueCode:'ja'},{url:'content',valueString:'股関節'}]}]},
			display:'Hüfte',designation:[{language:'pt-BR',value:'Quadril'}]}]}}]}`),
		`<Bundle xmlns="http://hl7.org/fhir"><entry><resource><CodeSystem><language value="de"/><status value="active"/><concept><code value="1"/>
			<display value="Hüfte"><extension url="` + translationURL + `"><extension url="lang"><valueCode value="ja"/></extension>
			<extension url="content"><valueString value="股関節"/></extension></extension></display>
			<designation><language value="pt-BR"/><value value="Quadril"/></designation></concept></CodeSystem></resource></entry></Bundle>`,
	} {
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(input)
		for _, saved := range []string{input, wide, "\ufeff" + strings.ReplaceAll(input, "\n", "\r\n")} {
			if got := outcome(saved, "de", ""); got != want {
				t.Errorf("%.30q\n got %s\nwant %s", saved, got, want)
			}
		}
	}
}

func sample(t *testing.T, name string, from, to catalog.Language) (*format.Content, error) {
	t.Helper()
	file, err := format.Open(needs.Data(t, "formats/fhir/"+name), "")
	if err != nil {
		t.Fatal(err)
	}
	return Read(file, format.Languages{From: from, To: to})
}

// The counts are those of Python's json and ElementTree.
func TestSamples(t *testing.T) {
	for _, c := range []struct {
		name                  string
		from, to              catalog.Language
		entries, translations int
		system                string
		at                    int
		want                  string
	}{
		{"ch-term/codesystem/2.16.756.5.30.1.127.3.10.5.xml", "en", "", 4, 16, "urn:oid:2.16.756.5.30.1.127.3.10.5", 1,
			"EMER Emergency Access [de-CH Notfallzugriff approved] [fr-CH Accès d’urgence approved] [it-CH Accesso di emergenza approved] [rm-CH Access d'urgenza approved]"},
		{"ch-term/codesystem/edqm-standardterms.xml", "en", "fr", 528, 528, "urn:oid:0.4.0.127.0.16.1.1.2.1", 5, "10105000 Oral solution [fr Solution buvable approved]"},
		{"ch-term/valueset/DocumentEntry.authorSpeciality.xml", "en", "de", 82, 82, "", 0, "5001 Optics [de Augenoptik approved]"},
		{"ch-term/valueset/bfs-country-codes.json", "en", "", 391, 1173, "urn:iso:std:iso:3166", 0, "CH Switzerland [de-CH Schweiz approved] [fr-CH Suisse approved] [it-CH Svizzera approved]"},
		{"ch-term/valueset/bfs-country-codes.json", "it", "fr", 391, 391, "urn:iso:std:iso:3166", 0, "CH Svizzera [fr Suisse approved]"},
		{"snomed-sv-valueset-expansion.json", "en", "sv", 76, 160, snomed.System, 0, "66621000052103 [sv under läppen] [sv synonym sublabialt]"},
		{"snomed-sv-valueset-expansion.json", "sv", "", 76, 0, snomed.System, 0, "66621000052103 under läppen =sublabialt"},
		{"test-cases/codesystem-de-multi.json", "en", "de", 7, 5, namespace + "/test/CodeSystem/de-multi", 2, "code2a Display 2a <code2 ?My first second level code [de Anzeige 2a approved]"},
		{"test-cases/codesystem-en-multi.json", "en", "de", 7, 5, namespace + "/test/CodeSystem/en-multi", 1, "code2 Display 2 ?My second code, with children [de Anzeige 2 approved]"},
		{"test-cases/codesystem-example-supplement-version.xml", "en", "de", 1, 1, namespace + "/composition-status", 0, "final [de Abgeschlossen draft]"},
	} {
		content, err := sample(t, c.name, c.from, c.to)
		if err != nil {
			t.Fatal(err)
		}
		translations := 0
		for _, e := range content.Entries {
			translations += len(e.Translations)
		}
		if got := printed(content.Entries[c.at]); len(content.Entries) != c.entries || translations != c.translations || content.System != c.system || got != c.want {
			t.Errorf("%s: %d entries and %d translations of %q\n got %s\nwant %s", c.name, len(content.Entries), translations, content.System, got, c.want)
		}
	}
	if _, err := sample(t, "test-cases/valueset-en-en-multi.json", "en", ""); !strings.Contains(fmt.Sprint(err), "lists no concept") {
		t.Errorf("a value set that only names a system: %v", err)
	}
}

func TestSnowstormsAcceptabilityIsKept(t *testing.T) {
	content, err := sample(t, "snomed-sv-valueset-expansion.json", "en", "sv")
	if err != nil {
		t.Fatal(err)
	}
	e := content.Entries[0]
	if got := fmt.Sprint(e.Place.Line, e.Translations[0].Acceptability); got != "8 map[46011000052107:acceptable 63451000052100:preferred]" {
		t.Error(got)
	}
}
