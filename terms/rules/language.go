package rules

import (
	"slices"
	"strings"
	"unicode/utf8"

	"medtolk/catalog"
)

// A language knows which words are forms of one another: those that have one stem and two endings of one paradigm.
// A stemmer would not do, for it also strips derivation, and gives "hepatitis" and "hepatic" one stem.
type language struct {
	endings  map[string]uint32 // the paradigms that have an ending, a bit each
	spelling *strings.Replacer // evens out variant spellings and irregular stems

	compounds   bool
	derivations []string // what makes another word of the part before it, as "ling" does of "hand"
	places      []string // openings such as "under", after which even a short part is believed
}

// A grammar is a language as it is written down. Paradigms are parted by bars, and "-" is the empty ending.
type grammar struct{ paradigms, spelling, derivations, places string }

var grammars = map[catalog.Language]grammar{
	"en": {
		paradigms: "- s | s ses | x xes | ch ches | sh shes | o oes | y ies | f fe ves | a ae | us i | um a | is es | ex ix ices | nx nges | ion ia | oma omata | men mina",
		spelling: "feet foot teeth tooth children child women woman haem hem aemi emi oedem edem oesoph esoph paed ped rhoea rhea pnoea pnea " +
			"aesth esth foet fet faec fec coeli celi oestr estr gynaec gynec tumour tumor colour color iour ior sulph sulf isation ization",
	},
	"fr": {
		paradigms: "- s e es | u ux | al ale ales aux | ail aux | el els elle elles | en ens enne ennes | eux euse euses | if ifs ive ives | eur eurs rice rices",
		spelling:  "yeux oeil œ oe è e ë e",
	},
	"es": {paradigms: "- s es | o a os as | z ces | or ora oras", spelling: "á a é e í i ó o ú u"},
	"pt": {paradigms: "- s es | o a os as | ão ões ães ãos | l is | il eis | m ns", spelling: "á a â a é e ê e í i ó o ô o ú u"},
	"it": {paradigms: "o a i e | co ca chi che | go ga ghi ghe | io i"},
	"de": {
		paradigms: "- e en er es em n s ern ens | um en a | us en i | a en ae | itis itiden | is isse issen en | ma mata men",
		spelling:  "ä a ö o ü u ß ss", derivations: "lung ung lich isch heit keit", places: "ober unter mittel innen aussen",
	},
	"sv": {
		paradigms: "- s n t a en et er ar ens ets ns ts na erna arna ernas arnas ers ars | e en ens ar arna ars | a an ans at ats or orna ors | " +
			"el eln elns ler lerna lar larna la elt | er ern ret rar rarna ren rer | en et na | um et er | ad at ade",
		spelling:    "fötter foter tänder tander händer hander ögon öga öron öra",
		derivations: "ning ling ande lig isk ign", places: "över under mellan inner ytter",
	},
	"da": danish, "no": danish, "nb": danish, "nn": danish,
	"nl": {
		paradigms: "- e en s n | f ven ve | s zen ze | um a | us i", spelling: "aa a ee e oo o uu u ë e",
		derivations: "eling ing lijk isch heid", places: "boven onder midden binnen",
	},
	"fi": {
		paradigms: "- n a ä t ta tä en in ssa ssä sta stä lla llä lle lta ltä ksi na nä ja jen | " +
			"nen s sen set sta stä sten sia siä sessa sessä seen sissa | s ksen kset ksessa ksia sta | i en et essa essä ien ia iä | a ä ien ia iä issa issä oja ojen",
		spelling: "kk k pp p tt t", derivations: "llinen ton tön", places: "ylä ala väli sisä",
	},
}

var danish = grammar{
	paradigms: "- s n t r e a en et er ne ene rne erne ens ets | el len ler lerne lene elen",
	spelling:  "mm m kk k pp p tt t gg g dd d", derivations: "ning ling lig isk ign", places: "over under mellem mellom",
}

// boundPrefixes make another word of what follows: "hypertension" is no kind of tension.
var boundPrefixes = strings.Fields("hyper hypo anti dys non icke nicht ikke niet pseudo para peri epi endo meta sub supra intra inter extra pre prä post hemi")

const (
	shortestStem  = 3  // letters
	longestEnding = 6  // bytes
	longestWord   = 80 // bytes; nothing longer is taken apart
)

func newLanguage(tag catalog.Language) *language {
	g := grammars[tag.Base()]
	l := &language{
		endings: map[string]uint32{}, spelling: strings.NewReplacer(strings.Fields(g.spelling)...),
		compounds: g.derivations != "", derivations: strings.Fields(g.derivations), places: strings.Fields(g.places),
	}
	for i, paradigm := range strings.Split(g.paradigms, "|") {
		for ending := range strings.FieldsSeq(paradigm) {
			l.endings[strings.TrimPrefix(ending, "-")] |= 1 << i
		}
	}
	return l
}

// stem is the shortest opening that all forms of a word share.
func (l *language) stem(word string) string {
	for at := max(len(word)-longestEnding, 0); at < len(word); at++ {
		if l.endings[word[at:]] != 0 && letters(word[:at]) >= shortestStem {
			return word[:at]
		}
	}
	return word
}

func (l *language) sameWord(a, b string) bool {
	if a == b {
		return true
	}
	for at := max(shortestStem, max(len(a), len(b))-longestEnding); at <= min(len(a), len(b)) && a[:at] == b[:at]; at++ {
		if l.endings[a[at:]]&l.endings[b[at:]] != 0 && letters(a[:at]) >= shortestStem {
			return true
		}
	}
	return false
}

// part finds a form of term within a compound. With no dictionary to say what the other parts are, it asks
// that they be long enough to be words, and believes a short term only at either end or after one of places.
func (l *language) part(compound, term string) (start, end int, found bool) {
	stem := l.stem(term)
	if !l.compounds || len(compound) > longestWord || letters(term) < shortestStem || !strings.Contains(compound, stem) {
		return 0, 0, false
	}
	for start = range compound {
		if !strings.HasPrefix(compound[start:], stem) || start > 0 && !l.opensCompound(compound[:start], term) {
			continue
		}
		if l.sameWord(compound[start:], term) {
			return start, len(compound), true
		}
		believed := start == 0 || slices.Contains(l.places, compound[:start])
		// A first part drops its last vowel, as "njure" does in "njursvikt".
		for _, form := range []string{term, strings.TrimSuffix(term, "e"), strings.TrimSuffix(term, "a"), strings.TrimSuffix(term, "nen") + "s"} {
			rest, ok := strings.CutPrefix(compound[start:], form)
			if ok && letters(form) >= shortestStem && (believed || letters(form) > shortestStem && letters(term) > 4) && l.closesCompound(rest) {
				return start, start + len(form), true
			}
		}
	}
	return 0, 0, false
}

func (l *language) opensCompound(opening, term string) bool {
	if first, _ := utf8.DecodeRuneInString(term); letters(term) <= shortestStem && strings.ContainsRune("aeiouyåäöæø", first) {
		return slices.Contains(l.places, opening) // "överarm", but not "tjocktarm"
	}
	return letters(opening) >= shortestStem && !slices.Contains(boundPrefixes, opening)
}

func (l *language) closesCompound(rest string) bool {
	return letters(rest) >= shortestStem && !slices.ContainsFunc(l.derivations, func(d string) bool { return strings.HasPrefix(rest, d) })
}

func letters(s string) int { return utf8.RuneCountInString(s) }
