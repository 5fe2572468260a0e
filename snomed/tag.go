package snomed

import "strings"

// CutTag splits a fully specified name such as "Asthma (disorder)". A name without a tag comes back whole.
// Only before a full-width bracket may the space be missing.
func CutTag(fullName string) (name, tag string) {
	for _, marks := range [][2]string{{" (", ")"}, {"\u00a0(", ")"}, {"（", "）"}} {
		inner, closed := strings.CutSuffix(fullName, marks[1])
		if at := strings.LastIndex(inner, marks[0]); closed && at > 0 {
			if tag := inner[at+len(marks[0]):]; tag != "" && !strings.ContainsAny(tag, "()（）") {
				return strings.TrimSpace(inner[:at]), tag
			}
		}
	}
	return fullName, ""
}
