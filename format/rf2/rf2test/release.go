// Package rf2test makes synthetic releases, so that tests and benchmarks need no licensed data.
//
// Concept 0 is the root, and the next few head the hierarchies, which the rest join in turn. Whatever two
// files must agree on follows from a row's number, so each file is written in one pass.
package rf2test

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"uuid"

	"medtolk/snomed"
)

// Date is that of every release, and Name its proper file name.
const (
	Date = "20250701"
	Name = top + ".zip"
	top  = "SnomedCT_InternationalRF2_PRODUCTION_" + Date + "T120000Z"
)

// Size counts all rows, active or not. A concept has at least two descriptions.
type Size struct{ Concepts, Descriptions int }

var hierarchies = []struct{ name, tag string }{
	{"Clinical finding", "finding"}, {"Procedure", "procedure"}, {"Body structure", "body structure"}, {"Disease", "disorder"},
	{"Organism", "organism"}, {"Substance", "substance"}, {"Observable entity", "observable entity"}, {"Qualifier value", "qualifier value"},
}

type generator struct {
	Size
	*rand.Rand
	out      *bufio.Writer
	concepts []snomed.ID
}

// Write writes a Snapshot in the style of the International Edition, as a zip archive.
func Write(out io.Writer, size Size, seed uint64) error {
	if size.Concepts < 1 || size.Descriptions < 2*size.Concepts {
		return errors.New("a release needs a concept, and two descriptions for each")
	}
	g := generator{Size: size, Rand: rand.New(rand.NewPCG(seed, 0)), concepts: []snomed.ID{snomed.Root}}
	for c := 1; c < size.Concepts; c++ {
		g.concepts = append(g.concepts, id(snomed.Concept, c))
	}
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, file := range []struct {
		name, columns string
		write         func()
	}{
		{"Terminology/sct2_Concept_Snapshot", "definitionStatusId", g.writeConcepts},
		{"Terminology/sct2_Description_Snapshot-en", "conceptId languageCode typeId term caseSignificanceId", g.writeDescriptions},
		{"Terminology/sct2_Relationship_Snapshot", "sourceId destinationId relationshipGroup typeId characteristicTypeId modifierId", g.writeRelationships},
		{"Refset/Language/der2_cRefset_LanguageSnapshot-en", "refsetId referencedComponentId acceptabilityId", g.writeMembers},
		{"Refset/Metadata/der2_ssRefset_ModuleDependencySnapshot", "refsetId referencedComponentId sourceEffectiveTime targetEffectiveTime", g.writeDependency},
	} {
		w, err := archive.Create(top + "/Snapshot/" + file.name + "_INT_" + Date + ".txt")
		if err != nil {
			return err
		}
		g.out = bufio.NewWriterSize(w, 64<<10)
		fmt.Fprint(g.out, strings.ReplaceAll("id effectiveTime active moduleId "+file.columns, " ", "\t"), "\r\n")
		file.write()
		if err := g.out.Flush(); err != nil {
			return err
		}
	}
	return archive.Close()
}

func id(kind snomed.Kind, number int) snomed.ID {
	id, _ := snomed.NewID(kind, "", int64(1_000_000+number)) // every such item number fits
	return id
}

func (g *generator) row(id fmt.Stringer, active bool, format string, cells ...any) {
	state := 0
	if active {
		state = 1
	}
	fmt.Fprintf(g.out, "%s\t%d0131\t%d\t%d\t", id, 2002+g.IntN(24), state, snomed.CoreModule)
	fmt.Fprintf(g.out, format, cells...)
	fmt.Fprint(g.out, "\r\n")
}

func isActive(concept int) bool { return concept%13 != 12 }

// describes returns a description's concept, and its place there: 0 for the fully specified name, 1 for the preferred term.
func (g *generator) describes(description int) (concept, place int, active bool) {
	concept = ((description+1)*g.Concepts - 1) / g.Descriptions
	place = description - concept*g.Descriptions/g.Concepts
	return concept, place, place < 2 || description%5 != 0
}

func (g *generator) writeConcepts() {
	for c, id := range g.concepts {
		g.row(id, isActive(c), "%d", snomed.Primitive)
	}
}

func (g *generator) writeDescriptions() {
	words, preferred := newWords(g.Rand), ""
	for d := range g.Descriptions {
		c, place, active := g.describes(d)
		kind, term := snomed.SynonymType, preferred
		switch {
		case place > 1:
			term = words.term()
		case place == 1:
		case c == 0:
			kind, preferred, term = snomed.FullNameType, "Root concept", "Root concept (root)"
		default:
			hierarchy := hierarchies[(c-1)%len(hierarchies)]
			if preferred = hierarchy.name; c > len(hierarchies) {
				preferred = words.term()
			}
			kind, term = snomed.FullNameType, preferred+" ("+hierarchy.tag+")"
		}
		g.row(id(snomed.Description, d), active, "%d\ten\t%d\t%s\t%d", g.concepts[c], kind, term, snomed.CaseInsensitive)
	}
}

// writeMembers goes through the descriptions out of order, as a real file does.
func (g *generator) writeMembers() {
	for _, d := range g.Perm(g.Descriptions) {
		_, place, active := g.describes(d)
		acceptability, description := snomed.Acceptable, id(snomed.Description, d)
		if place < 2 {
			acceptability = snomed.Preferred
		}
		for _, refset := range []snomed.ID{snomed.USEnglish, snomed.GBEnglish} {
			g.row(g.uuid(), active, "%d\t%d\t%d", refset, description, acceptability)
		}
	}
}

func (g *generator) uuid() (id uuid.UUID) {
	for i := range id {
		id[i] = byte(g.Uint32())
	}
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // version 4
	return id
}

// earlier returns an active concept before c in its hierarchy, or the root for the head of one.
func (g *generator) earlier(c int) int {
	for rank := (c - 1) / len(hierarchies); rank > 0; {
		if other := c - len(hierarchies)*(1+g.IntN(rank)); isActive(other) {
			return other
		}
	}
	return 0
}

func (g *generator) writeRelationships() {
	const findingSite, perConcept = 363698007, 8
	for c := 1; c < g.Concepts; c++ {
		first := g.earlier(c)
		for k := range perConcept {
			target, kind, group, active := g.earlier(c), snomed.IsA, 0, false
			switch {
			case k == 0:
				target, active = first, true
			case k == 1:
				active = target != first && g.IntN(2) == 0
			case k > 2:
				kind, group, active = findingSite, k-2, target > 0 && g.IntN(3) == 0
			}
			g.row(id(snomed.Relationship, c*perConcept+k), active && isActive(c), "%d\t%d\t%d\t%d\t%d\t%d",
				g.concepts[c], g.concepts[target], group, kind, snomed.Inferred, snomed.Existential)
		}
	}
}

func (g *generator) writeDependency() {
	fmt.Fprintf(g.out, "%s\t%s\t1\t%d\t%d\t%d\t%[2]s\t%[2]s\r\n", g.uuid(), Date, snomed.CoreModule, snomed.ModuleDependencies, snomed.ModelModule)
}
