package rf2

import (
	"context"
	"slices"

	"medtolk/catalog"
	"medtolk/format"
	"medtolk/snomed"
	"medtolk/text"
)

// approvedSet returns the terms that an entry is to have in a language, and false if it is to stay as published.
func approvedSet(entry *catalog.Entry, language catalog.Language) (approved []catalog.Translation, decided bool) {
	for _, t := range entry.Translations {
		switch {
		case t.Language != language || t.Retired || entry.Retired:
		case t.Status.Declines():
			return nil, true
		case t.Status == catalog.Approved:
			approved = append(approved, t)
		}
	}
	return approved, len(approved) > 0
}

// sameTerm reports whether one description can stand for both.
func sameTerm(a, b catalog.Translation) bool {
	return (a.Role == catalog.FullName) == (b.Role == catalog.FullName) && text.Tidy(a.Text) == text.Tidy(b.Text)
}

// Compare sets entries against what is published, in place. A translation that is published and active gets its
// id, and one with the id of another or an inactive term loses it. A published term that its entry's approved
// set no longer has is appended as retired.
func Compare(ctx context.Context, earlier []Source, entries []catalog.Entry, language catalog.Language) error {
	files, err := gather(ctx, earlier, snapshot)
	if err != nil {
		return err
	}
	all := terms{wanted: format.Languages{To: language}, releasedOnly: true}
	if err := all.load(ctx, files); err != nil {
		return err
	}
	active := map[string][]*description{}
	for i := range all.rows {
		if d := &all.rows[i]; d.active && d.kind != definition && all.languages[d.language].as != "" {
			active[d.concept.String()] = append(active[d.concept.String()], d)
		}
	}
	for i := range entries {
		entry := &entries[i]
		for j, t := range entry.Translations {
			id, _ := snomed.ParseID(t.ID, snomed.Description)
			if _, known := all.index[uint64(id)]; known && t.Language == language && !t.Retired {
				entry.Translations[j].ID = ""
			}
		}
		approved, decided := approvedSet(entry, language)
		for _, d := range active[entry.ID] {
			published := all.translation(d)
			if !decided || slices.ContainsFunc(approved, func(t catalog.Translation) bool { return sameTerm(t, published) }) {
				for j, t := range entry.Translations {
					if t.Language == language && !t.Retired && sameTerm(t, published) {
						entry.Translations[j].ID = published.ID
					}
				}
			} else if !slices.ContainsFunc(entry.Translations, func(t catalog.Translation) bool { return t.Retired && t.ID == published.ID }) {
				published.Retired = true
				entry.Translations = append(entry.Translations, published)
			}
		}
	}
	return nil
}
