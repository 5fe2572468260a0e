package memory

import (
	"regexp"
	"slices"
	"strings"
)

// A number is its digits and the letters that follow them, which tell "1st" from "2nd".
var number = regexp.MustCompile(`(\d+(?:[.,]\d+)*)(\pL*)`)

// carryNumbers puts the numbers of term in the place of those of source, in source's translation.
// It changes nothing unless it is clear which number stands for which.
func carryNumbers(term, source, target string) string {
	if term == source || !strings.ContainsAny(term, "0123456789") {
		return target
	}
	wanted, stored := number.FindAllStringSubmatch(term, -1), number.FindAllStringSubmatch(source, -1)
	if len(wanted) != len(stored) {
		return target
	}
	replacements := map[string]string{}
	for i, old := range stored {
		if earlier, ok := replacements[withPoint(old[1])]; ok && earlier != wanted[i][1] || old[2] != wanted[i][2] {
			return target
		}
		replacements[withPoint(old[1])] = wanted[i][1]
	}
	translated := number.FindAllStringSubmatch(target, -1)
	for old, replacement := range replacements {
		if old != withPoint(replacement) && occurrences(translated, old) != occurrences(stored, old) {
			return target
		}
	}
	return number.ReplaceAllStringFunc(target, func(found string) string {
		parts := number.FindStringSubmatch(found)
		replacement, ok := replacements[withPoint(parts[1])]
		if !ok || withPoint(replacement) == withPoint(parts[1]) {
			return found
		}
		if strings.Contains(parts[1], ",") && !strings.Contains(source, parts[1]) { // the translator wrote a decimal comma
			replacement = strings.ReplaceAll(replacement, ".", ",")
		}
		return replacement + parts[2]
	})
}

// SameButForNumbers reports whether two terms differ in nothing but digits and letter case.
func SameButForNumbers(a, b string) bool {
	return strings.ContainsAny(a, "0123456789") && strings.EqualFold(number.ReplaceAllString(a, "0$2"), number.ReplaceAllString(b, "0$2"))
}

func withPoint(digits string) string { return strings.ReplaceAll(digits, ",", ".") }

func occurrences(numbers [][]string, digits string) int {
	return len(slices.DeleteFunc(slices.Clone(numbers), func(n []string) bool { return withPoint(n[1]) != digits }))
}
