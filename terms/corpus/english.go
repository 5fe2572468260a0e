package corpus

import "strings"

// SNOMED CT and HPO are written in American English, and WHO's classifications in British.
var (
	britishInside  = strings.NewReplacer("ae", "e", "oe", "e", "sulph", "sulf", "isati", "izati")
	britishEndings = [][2]string{
		{"our", "or"}, {"ours", "ors"}, {"oural", "oral"}, {"ised", "ized"}, {"ising", "izing"},
		{"tre", "ter"}, {"tres", "ters"}, {"bre", "ber"}, {"bres", "bers"},
	}
)

// americanKey gives "haemorrhage" and "hemorrhage" one key. The key is never shown, so it need not be a word.
func americanKey(key string) string {
	if len(key) < 5 {
		return key
	}
	// The last letter stays, or "vertebrae" would change; and so does the plural of "shoe".
	stem := strings.TrimSuffix(key, "es")
	stem = stem[:min(len(stem), len(key)-1)]
	if strings.Contains(stem, "ae") || strings.Contains(stem, "oe") || strings.Contains(stem, "sulph") || strings.Contains(stem, "isati") {
		key = britishInside.Replace(stem) + key[len(stem):]
	}
	for _, ending := range britishEndings {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok && len(stem) > 1 {
			return stem + ending[1]
		}
	}
	return key
}
