package rf2

import (
	"context"
	"errors"
	"slices"

	"medtolk/snomed"
)

type concept struct {
	id               snomed.ID
	name             string // the id, written once for the entry and all its children
	file             *file
	line             int32
	first            int32 // the place of its first description, plus one
	parents          []string
	inferred         bool // whether the parents are
	retired, touched bool
}

// concepts are the latest concepts of some sources, with their parents.
type concepts struct {
	*table[concept]
	newest int // the order of the newest source
}

func (c *concepts) load(ctx context.Context, files []*file) error {
	own := having(files, conceptHeader)
	c.table = newTable[concept](own, 58)
	err := scanAll(ctx, own, func(r *row) {
		id := r.id(0)
		kept, wins := c.place(uint64(id), r)
		if wins {
			*kept = concept{id: id, name: id.String(), file: r.file, line: int32(r.line), retired: !r.active}
		}
		kept.touched = r.file.order == c.newest
	})
	if err != nil {
		return err
	}
	// Apart, each is likely to be a single Snapshot.
	var stated, inferred []*file
	for _, f := range having(files, relationshipHeader) {
		if f.stem == "sct2_StatedRelationship_" {
			stated = append(stated, f)
		} else {
			inferred = append(inferred, f)
		}
	}
	return errors.Join(eachLatest(ctx, inferred, c.parseIsA, c.addParent), eachLatest(ctx, stated, c.parseIsA, c.addParent))
}

// find returns a concept, which an extension may mention without having its row. The next call may move it.
func (c *concepts) find(id snomed.ID) *concept {
	at, known := c.index[uint64(id)]
	if !known {
		at = int32(len(c.rows))
		c.index[uint64(id)], c.rows = at, append(c.rows, concept{id: id, name: id.String()})
	}
	return &c.rows[at]
}

type isA struct {
	child, parent    snomed.ID
	active, inferred bool
}

func (c *concepts) parseIsA(r *row) (isA, bool) {
	if r.id(relationColumn) != snomed.IsA {
		return isA{}, false
	}
	link := isA{r.id(childColumn), r.id(parentColumn), r.active, r.id(characteristicColumn) == snomed.Inferred}
	if r.file.order == c.newest {
		c.find(link.child).touched = true
	}
	if len(c.rows) > maxRows {
		r.fail("the release is over the limit of %d concepts", maxRows)
	}
	return link, true
}

func (c *concepts) addParent(link isA) {
	if !link.active {
		return
	}
	parent := c.find(link.parent).name
	child := c.find(link.child)
	if link.inferred && !child.inferred {
		child.parents, child.inferred = nil, true
	}
	if link.inferred == child.inferred && !slices.Contains(child.parents, parent) {
		child.parents = append(child.parents, parent)
	}
}
