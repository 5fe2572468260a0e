package check

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	_ "medtolk/internal/seeded"
)

var lists = map[string]*WordList{}

func list(t testing.TB, language string) *WordList {
	if lists[language] == nil {
		l, err := WordLists{}.For(catalog.Language(language))
		if err != nil {
			t.Fatal(err)
		}
		lists[language] = l
	}
	return lists[language]
}

func kinds(findings []Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, string(f.Check))
	}
	return strings.Join(all, " ")
}

// A row is: languages | one text | another | the kinds of difference.
const comparisons = `
fr fr | prenez 3 comprimés | prenez trois comprimés |
fr fr | un à deux comprimés | deux comprimés | number
fr en | un ou deux comprimés | one or two tablets |
de de | ein bis zwei Tabletten | zwei Tabletten | number
sv sv | en eller två tabletter | två tabletter | number
es es | una o dos pastillas | dos pastillas | number
pt pt | um a dois comprimidos | dois comprimidos | number
fr fr | le genou dt | le genou | side
fr en | quelqu'un m'a frappé | someone hit me |
fr fr | quelqu'un l'a vu | on l'a vu |
fr fr | buvez 2 l d'eau | buvez 2 ml d'eau | unit
fr en | vos vaccins sont à jour | your vaccines are up to date |
en en | I'm going to examine you | I am going to examine you |
en en | does it keep you awake | does it wake you |
en en | unprotected sex | sex without a condom |
en en | unprotected sex | sex with a condom | negation
en es | you are safe | está a salvo |
fr fr | prenez 3 comprimés | prenez deux comprimés | number
fr fr | prenez un comprimé | prenez 1 cachet |
fr fr | prenez un comprimé | prenez des comprimés | number
fr fr | prenez un demi-comprimé | prenez un comprimé | number
fr fr | prenez 1/2 comprimé | prenez un demi comprimé |
fr fr | deux comprimés trois fois par jour | trois comprimés deux fois par jour | number
fr fr | trois fois par jour, deux comprimés | 2 comprimés 3 fois par jour |
fr fr | une fois par jour | deux fois par jour | number
fr fr | une fois par jour | 1 fois par jour |
fr fr | une fois par jour | une fois par semaine | unit
fr fr | quatre-vingt-dix-sept kilos | 97 kg |
fr fr | soixante et onze ans | 71 ans |
fr fr | vingt et un jours | 21 jours |
fr fr | cinq cents milligrammes | 500mg |
fr fr | 500 mg | 500 g | unit
fr fr | 1 000 mg | mille mg |
fr fr | deux virgule cinq ml | 2,5 ml |
fr fr | depuis plus de dix heures | depuis moins de dix heures | number
fr fr | depuis combien de jours | depuis combien de semaines | unit
fr fr | pas de fièvre ? | avez-vous de la fièvre ? | negation
fr fr | vous n'avez pas de fièvre | pas de fievre |
fr fr | ne mangez plus | mangez | negation
fr fr | vous fumez, n'est-ce pas ? | fumez-vous ? |
fr fr | arretez le traitement | prenez le traitement | negation
fr fr | n'arrêtez pas le traitement | arrêtez le traitement | negation
fr fr | levez le bras droit | levez le bras gauche | side
fr fr | levez le bras | levez le bras gauche | side
fr fr | levez les deux bras | levez le bras | side
fr fr | avez-vous une douleur | avez-vous des douleurs |
fr fr | les règles sont irrégulières | les règles sont régulières | negation
fr fr | 37 degrés | 39 degrés | number
fr fr | prenez une gélule | prenez un comprimé | unit
fr fr | mettez une goutte | mettez deux gouttes | number
en en | stop taking the tablets | take the tablets | negation
en en | don't stop taking it | stop taking it | negation
en en | do not drive | don’t drive |
en en | fever but no cough | cough but no fever | negation
en en | are you unable to walk | are you able to walk | negation
en en | twice daily | two times a day |
en en | twice a day | three times a day | number
en en | once a day | every other day | number unit
en en | take one and a half tablets | take 1.5 tablets |
en en | take half a tablet | take a tablet | number
en en | a hundred and twenty-five mcg | 125 micrograms |
en en | fifteen mg | fifty mg | number
en en | .5 mg | 5 mg | number
en en | 120 over 80 | 80 over 120 | number
en en | 1 to 10 | 10 to 1 | number
en en | right, does it hurt right now? | does it hurt? |
en en | left arm and right leg | right arm and left leg | side
en en | for a week | for two weeks | number
en en | hold it for 30 seconds | hold it for 30 minutes | unit
en en | do you have a cough | do you have any cough |
en en | two teaspoons | two tablespoons | unit
de de | fünfundzwanzig Tropfen | 25 Tropfen |
de de | fünfundzwanzig Tropfen | zweiundfünfzig Tropfen | number
de de | zweihundertfünfzig Milligramm | 250 mg |
de de | dreimal täglich | 3x am Tag |
de de | dreimal täglich | zweimal täglich | number
de de | Setzen Sie die Tabletten ab. | Nehmen Sie die Tabletten. | negation
de de | Haben Sie kein Fieber? | Haben Sie Fieber? | negation
de de | im linken Knie | im rechten Knie | side
de de | eine halbe Tablette | eine Tablette | number
es es | no tome nada | no tome |
es es | deje de tomar las pastillas | tome las pastillas | negation
es es | treinta y cinco gotas | 35 gotas |
es es | tome medio comprimido | tome un comprimido | number
es es | cada ocho horas | cada 6 horas | number
es es | la pierna derecha | la pierna izquierda | side
pt pt | nao tem febre? | tem febre? | negation
pt pt | duas vezes por dia | 2 vezes ao dia |
pt pt | duzentos e cinquenta mg | 250 ml | unit
pt pt | o olho esquerdo | o olho direito | side
sv sv | tjugofem droppar | 25 droppar |
sv sv | sluta ta tabletterna | ta tabletterna | negation
sv sv | är det ont i vänster ben | är det ont i höger ben | side
sv sv | två gånger om dagen | tre gånger om dagen | number
en sv | Hernia without obstruction | Bråck med inklämning | negation
en sv | Anaemia, unspecified | Anemi, ospecificerad |
en sv | Anaemia, unspecified | Anemi | negation
en sv | Left ventricular failure | Vänsterkammarsvikt |
en sv | Burn of second degree | Brännskada av andra graden |
en sv | Other anaemias | Andra anemier |
en sv | 1,000 mg | 1,000 mg | number
en sv | 2.5 mg | 2,5 mg |
en fr | Painless swelling | Gonflement sans douleur |
en fr | without fever or cough | sans fièvre ni toux |
en fr | Left-to-right shunt | Shunt droite-gauche | side
en fr | Short 2nd toe | Deuxième orteil court |
en es | Glycogenosis type II | Glucogenosis tipo 2 |
en es | Glycogenosis type I | Glucogenosis tipo V | number
en es | Vitamin B12 deficiency | Deficiencia de vitamina B6 | number
en es | Bilateral cataract | Catarata unilateral | side
en es | Unilateral deafness | Sordera unilateral |
en es | Unilateral deafness | Sordera | side
en fr | Double outlet right ventricle | Ventricule droit à double issue |
en es | Ectopic anus | Ano ectópico |
en en | is it on the right now | is it there now | side
en en | is that right knee sore | is that knee sore | side
en fr | Respiratory failure without hypoxia | Insuffisance respiratoire avec hypoxie | negation
en fr | Painless ulcer without bleeding | Ulcère indolore avec saignement | negation
en sv | Respiratory failure with hypoxia | Andningssvikt utan hypoxi | negation
en fr | Type 1 with a complication | Type avec une complication | number
en en | so, didn't you take it? | so, did you take it? | negation
en en | you smoke, don't you? | do you smoke? |
fr fr | n'est-ce pas douloureux ? | est-ce douloureux ? | negation
en es | Nonprogressive muscular atrophy | Atrofia muscular progresiva | negation
en fr | Regular heartbeat | Rythme cardiaque irrégulier | negation
en sv | Incomplete abortion | Ofullständig abort |
en fr | Normal gait | Démarche anormale | negation
en fr | Abnormal gait | Anomalie de la démarche |
en en | are you breathless | are you short of breath |
en fr | Placental disorder, unspecified | Anomalie du placenta, avec précision | negation
en fr | Swollen 4th finger | Gonflement de l'annulaire |
en fr | Swollen 4th finger | Gonflement du majeur | number
en fr | Annular rash, major form | Éruption annulaire, forme majeure |
fr fr | pliez l'index | pliez l'annulaire | number
en en | ring finger sore for days | fourth finger sore for days |
en sv | Cut on the 4th finger | Skärsår på ringfingret |
en sv | Cut on the ring finger | Skärsår på lillfingret | number
en de | Stiff 2nd finger | Steifer Zeigefinger |
en de | Stiff index finger | Steifer Ringfinger | number
en es | Numb ring finger | Cuarto dedo entumecido |
en pt | Numb 4th finger | Dedo anular dormente |
es pt | Corte en el meñique | Corte no dedo anular | number
en fr | Cyst in the middle phalanx | Kyste de la deuxième phalange |
en fr | Cyst in the middle phalanx | Kyste de la troisième phalange | number
en fr | Cyst in the middle phalanx of the 3rd finger | Kyste de la troisième phalange de l'index | number
en fr | Cyst in the distal phalanx of the thumb | Kyste de la deuxième phalange du pouce |
en es | Cyst in the distal phalanx | Quiste de la falange proximal | number
de pt | Zyste im Endglied | Cisto da falange distal |
de sv | Zyste im Grundglied | Cysta i ytterfalangen | number
en fr | Ulcer in the lower third | Ulcère du tiers inférieur |
en fr | N-terminal fragment, N95 mask | Fragment N-terminal, masque N95 |
fr fr | il n a mal qu'au dos | il a mal au dos | negation
en fr | Lesion of the 7th nerve | Lésion du VIIème nerf |
en fr | Torn rectus muscle | Déchirure du muscle droit |
en fr | Torn left rectus muscle | Déchirure du muscle droit droit | side
en fr | Long neck | Cou anormalement long |
en fr | Abnormally long neck | Cou normalement long | negation
en fr | Normally placed kidney | Rein anormalement placé | negation
en de | Undulating fever | Wellenförmiges Fieber |
en es | Patchy uptake | Captación irregular |
en pt | Discontinuous line | Linha descontínua |
en fr | Continuous line | Ligne discontinue | negation
en fr | Interrupted sleep | Sommeil interrompu |
en fr | Unpredictable course | Évolution imprévisible |
en fr | Nontraffic fall | Chute hors circulation |
en de | Binocular test | Binokularer Test |
en fr | Rash on both hands | Éruption des deux mains |
en es | Under 5% | Menos del 5 % |
en sv | Scan with 99mTc | Undersökning med Tc-99m |
en sv | Ferrous salt | Järn(II)salt |
en sv | Ferrous salt | Järn(III)salt | number
en sv | Clotted arteriovenous graft | Trombotiserat A-V graft |
en sv | Fall from a three-wheeled cycle | Fall från trehjuling |
en sv | Sorbitol intolerance | Sorbitolintolerans |
en sv | Tuberculosis, not treated | Tuberkulos, behandlad | negation
en it | Left arm | Braccio destro | not checked
`

func TestCompare(t *testing.T) {
	for line := range strings.Lines(strings.TrimSpace(comparisons)) {
		cells := strings.Split(line, "|")
		languages, want := strings.Fields(cells[0]), strings.TrimSpace(cells[3])
		a := list(t, languages[0]).Facts(cells[1])
		b := list(t, languages[1]).Facts(cells[2])
		if got := Compare(a, b); kinds(got) != want {
			t.Errorf("%s\n\tgot %v", strings.TrimSpace(line), got)
		}
		if got := Compare(b, a); kinds(got) != want {
			t.Errorf("%s\n\tthe other way round, got %v", strings.TrimSpace(line), got)
		}
	}
}

func TestMessagesQuoteTheWords(t *testing.T) {
	fr := list(t, "fr")
	got := fmt.Sprint(Compare(fr.Facts("ne prenez pas 3 comprimés"), fr.Facts("prenez deux comprimés à gauche")))
	want := `[negation: "ne pas" is left out side: "gauche" is added number: "3 comprimés" became "deux comprimés"]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func spellEnglish(n int) string {
	small := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
	then := func(head, joint string, rest int) string {
		if rest == 0 {
			return head
		}
		return head + joint + spellEnglish(rest)
	}
	switch {
	case n >= 1000:
		return then(spellEnglish(n/1000)+" thousand", " ", n%1000)
	case n >= 100:
		return then(small[n/100]+" hundred", " and ", n%100)
	case n >= 20:
		return then(tens[n/10], "-", n%10)
	}
	return small[n]
}

func TestSpelledNumbersEqualTheirDigitsAndNoOthers(t *testing.T) {
	en := list(t, "en")
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 999_999).Draw(t, "n")
		spelled := en.Facts("give " + spellEnglish(n) + " mg")
		if got := Compare(spelled, en.Facts(fmt.Sprintf("give %d mg", n))); got != nil {
			t.Fatal(got)
		}
		if got := Compare(spelled, en.Facts(fmt.Sprintf("give %d mg", n+rapid.IntRange(1, 999).Draw(t, "more")))); kinds(got) != "number" {
			t.Fatal(got)
		}
	})
}

func TestNoTextDiffersFromItself(t *testing.T) {
	pieces := strings.Fields("a un 1 0 000 , . / - ' ½ ٣ et and point virgule half not ne pas mg second once x I II hundred cent ab < left 2,5 1,000 é")
	rapid.Check(t, func(rt *rapid.T) {
		l := list(t, rapid.SampledFrom([]string{"en", "fr", "de", "es", "pt", "sv"}).Draw(rt, "language"))
		for range 50 {
			s := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(rt, "pieces"), rapid.SampledFrom([]string{" ", ""}).Draw(rt, "gap"))
			l.Words(s, true)
			if got := Compare(l.Facts(s), l.Facts(s)); got != nil {
				rt.Fatalf("%q: %v", s, got)
			}
		}
	})
}

func TestWords(t *testing.T) {
	fr := list(t, "fr")
	for s, want := range map[string]string{
		"Prenez-vous trois comprimés ?": "prenez vous 3 comprimés",
		"l'aspirine, 500mg":             "l aspirine 500 mg",
		"quatre-vingt-deux %":           "82 %",
	} {
		if got := strings.Join(fr.Words(s, true), " "); got != want {
			t.Errorf("%q: got %q, want %q", s, got, want)
		}
	}
}

func TestRespell(t *testing.T) {
	for digits, want := range map[string]string{"1,000": "1000", "1,000.5": "1000,5", "1.250": "1,250", "2.5": "2.5", "2,3": "2,3", "12": "12"} {
		if got := list(t, "en").Respell(digits, list(t, "sv")); got != want {
			t.Errorf("%s: got %s, want %s", digits, got, want)
		}
	}
}

func TestOwnList(t *testing.T) {
	own := WordLists{}
	const italian = "language: Italian\nnegation: non | senza\nside left: sinistr*\nside right: destro\nnumber 2: due\nunit tablet: compresse\n"
	if err := own.Add("it.txt", italian); err != nil {
		t.Fatal(err)
	}
	it, _ := own.For("it-CH")
	if got := kinds(Compare(list(t, "en").Facts("2 tablets, 5 mg, left"), it.Facts("due compresse, 5 mg, destro"))); got != "side" {
		t.Errorf("got %q", got)
	}
	for content, want := range map[string]string{
		italian + "colour: rosso":                  `it.txt:7: "colour" is not`,
		italian + "non":                            "it.txt:7: a line needs a colon",
		strings.Replace(italian, "lang", "#", 1):   "needs a line such as",
		strings.Replace(italian, "negat", "# ", 1): `no "negation" line`,
	} {
		if err := own.Add("it.txt", content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
