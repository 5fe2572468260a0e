package rf2

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"medtolk/snomed"
)

// A layout is a file of the release that is written, in each of its views.
type layout struct{ stem, language, header string }

var (
	conceptFile      = layout{"sct2_Concept_", "", conceptHeader}
	relationshipFile = layout{"sct2_Relationship_", "", relationshipHeader}
	attributeFile    = layout{"der2_cRefset_AttributeValue", "", attributeHeader}
	dependencyFile   = layout{"der2_ssRefset_ModuleDependency", "", dependencyHeader}
	formatFile       = layout{"der2_ciRefset_DescriptionType", "", formatHeader}
)

func descriptionFile(code string) layout {
	return layout{"sct2_Description_", "-" + code, descriptionHeader}
}

func languageFile(code string) layout {
	return layout{"der2_cRefset_Language", "-" + code, languageHeader}
}

// A version is a row.
type version struct {
	date   date
	active bool
	module snomed.ID
	rest   string // the cells after moduleId
}

// A component is all versions of a description, a member or anything else with an id, oldest first.
type component struct {
	id       string
	versions []version
}

// now returns the version in force, which is inactive and empty if there is none.
func (c *component) now() version {
	if len(c.versions) == 0 {
		return version{}
	}
	return c.versions[len(c.versions)-1]
}

func (v version) cell(column int) string {
	rest := v.rest
	for range column - 4 {
		_, rest, _ = strings.Cut(rest, "\t")
	}
	cell, _, _ := strings.Cut(rest, "\t")
	return cell
}

func (v version) says(other version) bool { return v.active == other.active && v.rest == other.rest }

// A ledger is the history of a module, with the rows of other modules that its translation builds on.
type ledger struct {
	module     snomed.ID
	today      date
	files      map[layout][]*component
	components map[[2]string]*component // by header and id
	members    map[string][]*component  // language and inactivation members, by description; dependencies, by module
}

// record adds a row of an earlier release. It returns the component if that is new.
func (l *ledger) record(r *row, in layout) (added *component) {
	key := [2]string{in.header, r.utf8(r.cells[0])}
	id := key[1]
	if strings.HasPrefix(in.header, "alternateIdentifier") {
		key[1] += "\t" + string(r.cells[4]) // it is unique only within its scheme
	}
	c := l.components[key]
	if c == nil {
		if len(l.components) == maxRows {
			r.fail("the module is over the limit of %d components", maxRows)
		}
		c = l.add(in, id)
		l.components[key], added = c, c
	}
	v := version{r.date, r.active, r.module, r.utf8(bytes.Join(r.cells[4:], []byte{'\t'}))}
	if at, found := slices.BinarySearchFunc(c.versions, v.date, func(v version, d date) int { return cmp.Compare(v.date, d) }); found {
		c.versions[at] = v
	} else {
		c.versions = slices.Insert(c.versions, at, v)
	}
	return added
}

func (l *ledger) add(in layout, id string) *component {
	c := &component{id: id}
	l.files[in] = append(l.files[in], c)
	return c
}

// set gives a component a state as of today, and reports whether that is a change. An earlier version of today
// is replaced, so a change that is undone on its own date leaves no row.
func (l *ledger) set(c *component, active bool, cells ...string) (changed bool) {
	v := version{l.today, active, l.module, strings.Join(cells, "\t")}
	if c.now().says(v) {
		return false
	}
	if c.now().date == l.today {
		c.versions = c.versions[:len(c.versions)-1]
	}
	if before := c.now(); active && !before.says(v) || !active && before.active {
		c.versions = append(c.versions, v)
	}
	return true
}

// inactivate ends a component as it was last released, and reports whether it was active.
func (l *ledger) inactivate(c *component) bool {
	last := c.now()
	if !last.active {
		return false
	}
	if last.date == l.today && len(c.versions) > 1 {
		last = c.versions[len(c.versions)-2]
	}
	return l.set(c, false, last.rest)
}

// membersOf returns those of a reference set that refer to a component.
func (l *ledger) membersOf(refset, referred string) (found []*component) {
	for _, m := range l.members[referred] {
		if m.now().cell(refsetColumn) == refset {
			found = append(found, m)
		}
	}
	return found
}

// setMember makes a component a member of a reference set, under the id that it has had there if any.
func (l *ledger) setMember(in layout, refset, referred string, values ...string) (changed bool) {
	members := l.membersOf(refset, referred)
	if len(members) == 0 {
		// An id that follows from the member makes an export repeatable.
		name := "http://snomed.info/sct/" + l.module.String() + "/" + refset + "/" + referred
		members = append(members, l.add(in, uuid.NewSHA1(uuid.NameSpaceURL, []byte(name)).String()))
		l.members[referred] = append(l.members[referred], members[0])
	}
	chosen := members[max(0, slices.IndexFunc(members, func(m *component) bool { return m.now().active }))]
	for _, m := range members {
		if m != chosen {
			changed = l.inactivate(m) || changed
		}
	}
	return l.set(chosen, true, append([]string{refset, referred}, values...)...) || changed
}

func (l *ledger) dropMember(refset, referred string) (changed bool) {
	for _, m := range l.membersOf(refset, referred) {
		changed = l.inactivate(m) || changed
	}
	return changed
}
