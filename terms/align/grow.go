package align

import (
	"cmp"
	"slices"
)

var neighbours = [8][2]int{{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}

// growDiagFinal merges the two directions (Koehn, Och and Marcu, 2003). It starts from the links that both
// have, grows along those that either has, and at last takes any other that links a word still unlinked.
func growDiagFinal(sourceOf, targetOf []int8) Links {
	links := make(Links, 0, max(len(sourceOf), len(targetOf)))
	var sourceLinked, targetLinked [MaxWords]bool
	offer := func(i, j int) {
		if i < 0 || j < 0 || i >= len(targetOf) || j >= len(sourceOf) || sourceLinked[i] && targetLinked[j] {
			return
		}
		if int(sourceOf[j]) == i || int(targetOf[i]) == j {
			links = append(links, Link{uint8(i), uint8(j)})
			sourceLinked[i], targetLinked[j] = true, true
		}
	}
	for i, j := range targetOf {
		if j != unlinked && int(sourceOf[j]) == i {
			offer(i, int(j))
		}
	}
	for grown := 0; grown < len(links); { // new links grow in their turn
		link := links[grown]
		grown++
		for _, step := range neighbours {
			offer(int(link.Source)+step[0], int(link.Target)+step[1])
		}
	}
	for j, i := range sourceOf {
		offer(int(i), j)
	}
	for i, j := range targetOf {
		offer(i, int(j))
	}
	slices.SortFunc(links, func(a, b Link) int { return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Target, b.Target)) })
	return links
}
