package format

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"medtolk/catalog"
	"medtolk/text"
)

// Units gathers a file's units. Only when all are there can it tell which dialects to take, and which names are ids.
type Units struct {
	Content
	name      string
	units     []*Unit
	languages map[string]catalog.Language
	omissions []*omission
}

type omission struct {
	what  string
	first catalog.Place
	count int
}

// NewUnits starts on a file.
func NewUnits(file File, languages Languages) *Units {
	return &Units{Languages: languages, name: file.Name, languages: map[string]catalog.Language{}}
}

// Add takes the file's next unit.
func (g *Units) Add(u *Unit) { g.units = append(g.units, u) }

// Language reads a tag. One that names no language gives "".
func (g *Units) Language(tag string) catalog.Language {
	language, known := g.languages[tag]
	if !known {
		language, _ = catalog.ParseLanguage(tag)
		g.languages[tag] = language
	}
	return language
}

// LeaveOut counts something towards one warning for all of its kind.
func (g *Units) LeaveOut(place catalog.Place, what string) {
	at := slices.IndexFunc(g.omissions, func(o *omission) bool { return o.what == what })
	if at < 0 {
		at, g.omissions = len(g.omissions), append(g.omissions, &omission{what: what, first: place})
	}
	g.omissions[at].count++
}

// Segment returns the text of a source or a target, and counts the codes that it leaves out.
func (g *Units) Segment(e *Element) string {
	if e.HasCodes() {
		g.LeaveOut(e.Place, "the formatting and placeholders of segments")
	}
	return e.RawText()
}

// Finish joins the units into entries.
func (g *Units) Finish() (*Content, error) {
	sources, targets := map[catalog.Language]bool{}, map[catalog.Language]bool{}
	for _, u := range g.units {
		for _, s := range u.Sources {
			sources[s.Language] = true
		}
		for _, t := range u.Translations {
			targets[t.Language] = true
		}
	}
	delete(sources, "")
	whole := catalog.Place{File: g.name}
	from, fromErr := Dialect(whole, sources, g.From, g.To)
	to, toErr := Dialect(whole, targets, g.To, from)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return nil, err
	}
	g.dropCounters()
	g.join(from, to)
	if len(g.Entries) == 0 {
		if from != "" {
			sources = nil
		}
		return nil, Missing(g.name, g.From, sources)
	}
	for i := range g.Entries {
		if err := checkSizes(&g.Entries[i]); err != nil {
			return nil, err
		}
	}
	content := g.Content
	if from == "" {
		content.Warn(whole, "nothing is in %s, so translations go by their ids alone", g.From)
	}
	for _, o := range g.omissions {
		content.Warn(o.first, "left out %s (%d in all)", o.what, o.count)
	}
	return &content, nil
}

// dropCounters takes away names that are all numbers, and start from 0 or 1.
func (g *Units) dropCounters() {
	starts := false
	for _, u := range g.units {
		if u.MayCount && u.Name != "" {
			number, err := strconv.ParseUint(u.Name, 10, 64)
			if err != nil {
				return
			}
			starts = starts || number <= 1
		}
	}
	for _, u := range g.units {
		if starts && u.MayCount {
			u.Name = ""
		}
	}
}

func (g *Units) join(from, to catalog.Language) {
	g.Entries = make([]catalog.Entry, 0, len(g.units))
	latest := map[string]int{} // by id
	for _, u := range g.units {
		e, further := g.entry(u, from, to)
		at, seen := latest[e.ID]
		if e.Text == "" && (e.ID == "" || len(e.Translations) == 0) {
			if !further && len(u.Sources)+len(u.Translations) > 0 {
				g.LeaveOut(u.Place, "units with no text in "+string(g.From))
			}
			continue
		}
		if seen {
			earlier := &g.Entries[at]
			if earlier.Text == "" && e.Text != "" {
				e.Translations = append(e.Translations, earlier.Translations...)
				*earlier = e
				continue
			}
			if e.Text == "" && earlier.ID == "" && !further {
				g.LeaveOut(u.Place, "translations for ids that different sources share")
				continue
			}
			if e.Text == "" || e.Text == earlier.Text {
				if further || !slices.EqualFunc(earlier.Translations, e.Translations, sameWording) {
					earlier.Translations = append(earlier.Translations, e.Translations...)
				}
				continue
			}
			g.LeaveOut(u.Place, "ids that different sources share")
			earlier.ID = ""
		}
		if e.ID != "" {
			latest[e.ID] = len(g.Entries)
		}
		if seen {
			e.ID = ""
		}
		g.Entries = append(g.Entries, e)
	}
	for i := range g.Entries {
		if e := &g.Entries[i]; strings.HasPrefix(e.ID, unnamed) {
			if e.ID = ""; e.Text == "" {
				e.Text = e.Translations[0].SourceText
			}
		}
	}
	g.Entries = slices.DeleteFunc(g.Entries, func(e catalog.Entry) bool { return e.ID == "" && e.Text == "" })
}

func sameWording(a, b catalog.Translation) bool {
	return a.Language == b.Language && a.Text == b.Text && a.Status == b.Status && a.Note == b.Note
}

// entry reads one unit. A further one of an entry brings only translations.
func (g *Units) entry(u *Unit, from, to catalog.Language) (e catalog.Entry, further bool) {
	if at := slices.IndexFunc(u.Sources, func(s Source) bool { return s.Language == from }); at >= 0 && from != "" {
		e = u.Sources[at].Entry
	}
	shown := e.Text
	e.ID, e.Place = text.Tidy(u.Name), u.Place
	var name []string
	if strings.Contains(e.ID, "#") {
		name = furtherName.FindStringSubmatch(e.ID)
	}
	if name != nil {
		e = catalog.Entry{ID: name[1], Place: u.Place}
	} else if r := u.Record; r != nil {
		e.Group, e.Tag, e.Parents, e.Case = r.Get("group"), r.Get("tag"), r["parent"], catalog.Case(r.Get("source-case"))
	}
	for _, t := range u.Translations {
		found := t.Language
		language, wanted := g.Target(found)
		switch {
		case found == "":
			g.LeaveOut(u.Place, "texts in no known language")
		case found == from:
		case wanted && (g.To == "" || found == to):
			t.Language, t.SourceText = language, shown
			if name != nil {
				t.Role, t.Variant = catalog.Role(strings.TrimPrefix(name[2], "term")), catalog.Variant(name[3])
			}
			u.restore(&t)
			if t.Origin = cmp.Or(t.Origin, filepath.Base(g.name)); t.Text != "" || t.Status.Declines() {
				e.Translations = append(e.Translations, t)
			}
		case wanted || g.To == "":
			g.LeaveOut(u.Place, "texts in another dialect")
		}
	}
	return e, name != nil
}
