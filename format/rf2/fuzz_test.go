package rf2

import (
	"strings"
	"testing"
)

func FuzzRows(f *testing.F) {
	f.Add("101|20200101|1|CORE|0\n102|20200101|0|CORE|0",
		"1|20200101|1|CORE|101|en|SYN|Oedema|ci\n2|20200101|1|CORE|101|en|FSN|Edema (finding)|ci\n3||1|OWN|101|sv|SYN|ödem|ci",
		"a|20200101|1|CORE|GB|1|PREF\nb|20200101|1|OWN|7|3|ACC", "1|20200101|1|CORE|101|102|0|ISA|INFERRED|0", "d|20200101|1|OWN|9|CORE|20200101|20200101")
	f.Fuzz(func(t *testing.T, concepts, descriptions, members, relationships, dependencies string) {
		release := folder(
			"sct2_Concept_Full_INT_20250101.txt", conceptHeader, concepts,
			"sct2_Description_Full-en_INT_20250101.txt", descriptionHeader, descriptions,
			"der2_cRefset_LanguageFull-en_INT_20250101.txt", languageHeader, members,
			"sct2_Relationship_Full_INT_20250101.txt", relationshipHeader, relationships,
			"der2_ssRefset_ModuleDependencyFull_INT_20250101.txt", dependencyHeader, dependencies,
		)
		if _, err := Read(t.Context(), []Source{international()}, release, fromEnglish); err != nil && !strings.HasPrefix(err.Error(), release.Name) {
			t.Errorf("the error does not name the release: %v", err)
		}
	})
}
