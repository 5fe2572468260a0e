package grammar

import (
	"slices"
	"strings"

	"medtolk/text"
)

// A Speller follows variations and ellipses letter by letter, for a recogniser that writes in pieces of words. It may be used from several goroutines.
// A variable may take another value each time, so what it spells must still be parsed.
type Speller struct {
	*Grammar
	spellings [][]string // by text node: the letters of its label and, where they differ, of its words
	starts    [256][]path
}

// A path is within a text, with some of its letters to go. One with none has reached the end of its line.
type path struct {
	letters string
	then    *todo
	passed  *passed
	rule    uint32
}

type todo struct {
	nodes []uint32
	then  *todo
}

type passed struct {
	node   uint32
	before *passed
}

// mostPaths bounds the work for a letter.
const mostPaths = 1 << 18

// Speller takes the function that gives the letters of a text.
func (g *Grammar) Speller(letters func(string) string) *Speller {
	s := &Speller{Grammar: g, spellings: make([][]string, len(g.nodes))}
	for id, n := range g.nodes {
		if n.kind == Text && n.first < n.end {
			var words strings.Builder
			for _, word := range g.membersOf(uint32(id)) {
				words.WriteString(g.Words.At(word))
			}
			s.spellings[id] = slices.Compact([]string{letters(g.labels.At(n.label)), letters(words.String())})
		}
	}
	for id, r := range g.rules {
		for _, shape := range g.shapes[r.ellipses.first:r.shapes.end] {
			for _, p := range s.goOn(nil, path{then: &todo{nodes: g.nodesOf(g.partsOf(shape), &choices{})}, rule: uint32(id)}) {
				if p.letters != "" {
					s.starts[p.letters[0]] = append(s.starts[p.letters[0]], p)
				}
			}
		}
	}
	return s
}

// Labels returns the texts of all lines, as they were written.
func (g *Grammar) Labels() *text.Strings { return &g.labels }

// goOn appends the paths that follow from one that has finished a text.
func (s *Speller) goOn(paths []path, p path) []path {
	for then := p.then; then != nil; then = then.then {
		if p.then = then.then; !s.enterAll(&paths, then.nodes, p) {
			return paths
		}
	}
	return append(paths, path{passed: p.passed, rule: p.rule})
}

// enterAll adds a path for each text that a sequence can start with, and reports whether it can also have no letters.
func (s *Speller) enterAll(paths *[]path, nodes []uint32, p path) (silent bool) {
	for i, id := range nodes {
		if !s.enter(paths, id, path{then: &todo{nodes[i+1:], p.then}, passed: p.passed, rule: p.rule}) {
			return false
		}
	}
	return true
}

func (s *Speller) enter(paths *[]path, id uint32, p path) (silent bool) {
	switch s.nodes[id].kind {
	case Text:
		p.passed, silent = &passed{id, p.passed}, len(s.spellings[id]) == 0
		for _, p.letters = range s.spellings[id] {
			if silent = silent || p.letters == ""; p.letters != "" {
				*paths = append(*paths, p)
			}
		}
	case Sequence:
		return s.enterAll(paths, s.membersOf(id), p)
	default:
		for _, member := range s.membersOf(id) {
			silent = s.enter(paths, member, p) || silent
		}
	}
	return silent
}

// A Spelling remembers the paths for one utterance.
type Spelling struct {
	*Speller
	domain uint32
	paths  map[string][]path // by the letters so far
}

// Within starts on an utterance of a domain.
func (s *Speller) Within(domain uint32) *Spelling { return &Spelling{s, domain, map[string][]path{}} }

func (s *Spelling) after(letters string) []path {
	paths, known := s.paths[letters]
	if known || letters == "" {
		return paths
	}
	last, before := letters[len(letters)-1], s.starts[letters[0]]
	if len(letters) > 1 {
		before = s.after(letters[:len(letters)-1])
	}
	for _, p := range before {
		if p.letters == "" || p.letters[0] != last || len(paths) > mostPaths || !s.InDomain(p.rule, s.domain) {
			continue
		}
		if p.letters = p.letters[1:]; p.letters == "" {
			paths = s.goOn(paths, p)
		} else {
			paths = append(paths, p)
		}
	}
	s.paths[letters] = paths
	return paths
}

func hasEnded(p path) bool { return p.letters == "" }

// Allows reports whether a variation starts with the letters, and whether one has just those.
func (s *Spelling) Allows(letters string) (starts, is bool) {
	paths := s.after(letters)
	return letters == "" || len(paths) > 0, slices.ContainsFunc(paths, hasEnded)
}

// Variations returns those that have just the letters, as their author wrote them.
func (s *Spelling) Variations(letters string) (variations []string) {
	for _, p := range s.after(letters) {
		var texts []uint32
		for at := p.passed; hasEnded(p) && at != nil; at = at.before {
			texts = slices.Insert(texts, 0, at.node)
		}
		if line := s.Written(Near{texts: texts}); line != "" && !slices.Contains(variations, line) {
			variations = append(variations, line)
		}
	}
	return variations
}
