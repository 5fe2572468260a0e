package check

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"medtolk/text"
)

// readNumber reads the number that starts at tokens[at], in digits or in words,
// and returns its value and how many tokens it fills: none if there is no number.
func (l *WordList) readNumber(tokens []text.Token, at int) (value string, length int) {
	word := tokens[at].Lower
	if text.IsDigit(word[0]) {
		return l.readDigits(tokens[at:])
	}
	var sum numberSum
	for i := at; i < len(tokens); {
		next, parts, width := sum, []float64(nil), 1
		switch e := l.lookUp(tokens, i, false); {
		case e == nil:
			parts = l.splitCompound(tokens[i].Lower)
		case e.role == number || e.role == article && (i > at && l.endsNumber(tokens, i) || l.startsNumber(tokens, i+1)):
			parts, width = []float64{e.amount}, 1+len(e.rest)
			if e.role == article {
				parts[0] = 1
			}
		case e.role == ordinal && sum.accepts(e.amount):
			sum.add(e.amount)
			return sum.String(), i + 1 + len(e.rest) - at
		case e.role == joiner && i > at:
			i += 1 + len(e.rest)
			continue
		case e.role == decimalPoint && i == at+length && length > 0 && i+1 < len(tokens):
			if fraction, n := l.readFraction(tokens, i+1); n > 0 {
				return canonicalDigits(sum.String() + "." + fraction), length + 1 + n
			}
		}
		if len(parts) == 0 || !next.addAll(parts) {
			break
		}
		i += width
		sum, length = next, i-at
	}
	if length == 0 {
		return "", 0
	}
	return sum.String(), length
}

// endsNumber tells "vingt et un" and "treinta y un" from "vingt un-something": the article must follow a joiner or a hyphen.
func (l *WordList) endsNumber(tokens []text.Token, at int) bool {
	return tokens[at].Glued || l.find(tokens[at-1].Lower, joiner) != nil
}

// startsNumber reports whether an article before tokens[at] belongs to the number, as in "a hundred".
func (l *WordList) startsNumber(tokens []text.Token, at int) bool {
	if at == len(tokens) {
		return false
	}
	e := l.lookUp(tokens, at, false)
	return e != nil && e.role == number && isMultiplier(e.amount)
}

func (l *WordList) readFraction(tokens []text.Token, at int) (digits string, length int) {
	for at+length < len(tokens) {
		value, n := l.readNumber(tokens, at+length)
		if n == 0 {
			break
		}
		digits, length = digits+value, length+n
	}
	return digits, length
}

// splitCompound returns the numbers that a word such as "tjugofem" is wholly made of, or nil.
func (l *WordList) splitCompound(word string) (parts []float64) {
	if len(word) < 6 || !l.closedCompounds {
		return nil
	}
	for word != "" {
		i := slices.IndexFunc(l.numberParts[word[0]], func(part string) bool { return strings.HasPrefix(word, part) })
		if i < 0 {
			return nil
		}
		part := l.numberParts[word[0]][i]
		if e := l.find(part, number); e != nil {
			parts = append(parts, e.amount)
		} else if l.find(part, article) != nil {
			parts = append(parts, 1)
		}
		word = word[len(part):]
	}
	for i := 1; i < len(parts); i++ { // German says five-and-twenty
		if parts[i-1] < 10 && parts[i] >= 20 && parts[i] < 100 {
			parts[i-1], parts[i] = parts[i], parts[i-1]
		}
	}
	return parts
}

// A numberSum adds up the words of one number.
type numberSum struct {
	thousands, rest float64
	room            float64 // what is added next must be smaller
	started         bool
}

func isMultiplier(amount float64) bool { return amount == 100 || amount == 1000 || amount == 1e6 }

func (s *numberSum) accepts(amount float64) bool {
	return !s.started || amount > 0 && amount < s.room || isMultiplier(amount) && s.rest > 0 && s.rest < amount
}

func (s *numberSum) add(amount float64) {
	switch {
	case amount > 100 && isMultiplier(amount):
		s.thousands, s.rest = s.thousands+amount*firstNonZero(s.rest), 0
	case amount == 100:
		s.rest = 100 * firstNonZero(s.rest)
	default:
		s.rest += amount
	}
	switch s.started = true; {
	case amount == 60 || amount == 80: // French counts on to 79 and 99
		s.room = 20
	case isMultiplier(amount):
		s.room = amount
	case amount > 100:
		s.room = 100
	case amount >= 10 && math.Mod(amount, 10) == 0 && amount != 10:
		s.room = 10
	default:
		s.room = min(1, amount) // only a half may follow
	}
}

func firstNonZero(factor float64) float64 {
	if factor == 0 {
		return 1
	}
	return factor
}

func (s *numberSum) addAll(amounts []float64) bool {
	for _, amount := range amounts {
		if !s.accepts(amount) {
			return false
		}
		s.add(amount)
	}
	return true
}

func (s *numberSum) String() string { return strconv.FormatFloat(s.thousands+s.rest, 'f', -1, 64) }

// readDigits reads "2.5", "1,000" and "10 000" by the language's decimal mark, and "1/2" as a half.
func (l *WordList) readDigits(tokens []text.Token) (value string, length int) {
	value, length = tokens[0].Lower, 1
	if len(tokens) > 2 && value == "1" && tokens[1].Text == "/" {
		if fraction, ok := map[string]string{"2": "0.5", "4": "0.25"}[tokens[2].Text]; ok {
			return fraction, 3
		}
	}
	for len(tokens[0].Lower) <= 3 && length < len(tokens) && !tokens[length].Glued && isGroup(tokens[length].Lower) &&
		(l.decimalComma || tokens[length].Lower[0] == '0') {
		value, length = value+tokens[length].Lower, length+1
	}
	return canonicalDigits(strings.ReplaceAll(l.ungroup(value), ",", ".")), length
}

func isGroup(s string) bool { return len(s) == 3 && strings.Trim(s, "0123456789") == "" }

// ungroup drops the marks that group thousands.
func (l *WordList) ungroup(digits string) string {
	decimal, grouping := l.marks()
	whole, _, _ := strings.Cut(digits, decimal)
	groups := strings.Split(whole, grouping)
	if len(groups[0]) > 3 || groups[0][0] == '0' || slices.ContainsFunc(groups[1:], func(g string) bool { return !isGroup(g) }) {
		return digits
	}
	return strings.Join(groups, "") + digits[len(whole):]
}

func (l *WordList) marks() (decimal, grouping string) {
	if l.decimalComma {
		return ",", "."
	}
	return ".", ","
}

func canonicalDigits(value string) string {
	if strings.Count(value, ".") == 1 {
		value = strings.TrimSuffix(strings.TrimRight(value, "0"), ".")
	}
	for len(value) > 1 && value[0] == '0' && value[1] != '.' {
		value = value[1:]
	}
	return value
}

// Respell writes digits so that they mean in the target language what they mean in this one:
// English "1,000" would be read as one in Swedish. Anything else, "2.5" and the "2,3" of a chemical
// name included, is understood as it stands and stays.
func (l *WordList) Respell(digits string, target *WordList) string {
	if l == nil || target == nil || l.decimalComma == target.decimalComma || !text.IsDigit(digits[0]) {
		return digits
	}
	if l.ungroup(digits) == digits && target.ungroup(digits) == digits {
		return digits
	}
	own, _ := l.marks()
	other, _ := target.marks()
	return strings.Replace(l.ungroup(digits), own, other, 1)
}

// splitDigits parts digits from letters, as in "500mg", "B12" and "3ème", and writes all digits in ASCII.
func splitDigits(tokens []text.Token) []text.Token {
	if !slices.ContainsFunc(tokens, func(t text.Token) bool { return strings.IndexFunc(t.Lower, unicode.IsNumber) >= 0 }) {
		return tokens
	}
	split := make([]text.Token, 0, len(tokens)+2)
	for _, t := range tokens {
		rest := strings.Map(asciiDigit, t.Lower)
		if !strings.ContainsAny(rest, "0123456789") {
			split = append(split, t)
			continue
		}
		if last := len(split) - 1; t.Glued && last >= 0 && split[last].Text == "." && !split[last].Glued && text.IsDigit(rest[0]) {
			split, rest, t.Glued = split[:last], "0."+rest, false // ".5 mg"
		}
		for glued := t.Glued; rest != ""; glued = true {
			end := strings.IndexFunc(rest, func(r rune) bool {
				return (r < utf8.RuneSelf && text.IsDigit(byte(r)) || r == '.' || r == ',') != text.IsDigit(rest[0])
			})
			if end <= 0 {
				end = len(rest)
			}
			part := text.Token{Text: rest[:end], Lower: rest[:end], Glued: glued}
			split, rest = append(split, part), rest[end:]
		}
	}
	return split
}

// asciiDigit relies on Unicode keeping each script's digits in order, zero first.
func asciiDigit(r rune) rune {
	if r < utf8.RuneSelf || !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero-1) && r-zero < 9 {
		zero--
	}
	return '0' + r - zero
}

var romanNumerals = map[string]string{
	"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9", "x": "10",
	"xi": "11", "xii": "12", "xiii": "13",
}

// romanNumber takes the numerals that are also words or letters ("vi", "x") only in capitals. A lone "I" may be
// a pronoun or a preposition, so it is certain only at the end of a phrase.
func romanNumber(tokens []text.Token, at int) (value string, certain bool) {
	t := tokens[at]
	if len(t.Lower) > 4 || !strings.ContainsAny(t.Lower[:1], "ivx") {
		return "", false
	}
	if t.Text != strings.ToUpper(t.Text) && !strings.Contains(t.Lower, "ii") && t.Lower != "iv" {
		return "", false
	}
	return romanNumerals[t.Lower], t.Lower != "i" || at > 0 && (at+1 == len(tokens) || tokens[at+1].Mark && tokens[at+1].Text != "?")
}
