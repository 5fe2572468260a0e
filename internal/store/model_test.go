package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

// A world is what a project should hold, by code. A load has a second one, of what it will bring.
type world struct {
	entries   map[string]string
	revisions map[string]wording
}

type wording struct {
	source, text string
	isDraft      bool
}

func newWorld() world { return world{map[string]string{}, map[string]wording{}} }

func (w world) compare(t *rapid.T, f *fixture, word string) {
	var rows, outdated, matches []string
	for _, code := range slices.Sorted(maps.Keys(w.entries)) {
		text, r := w.entries[code], w.revisions[code]
		if rows = append(rows, code+" "+text+"="+r.text); r.text != "" && r.source != text {
			outdated = append(outdated, code)
		}
		if text == word || r.text == word {
			matches = append(matches, code)
		}
	}
	sorted := func(codes string) []string { return slices.Sorted(strings.FieldsSeq(codes)) }
	if got, want := f.shown(), strings.Join(rows, ", "); got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	if got := sorted(codesOf(must(f.Items(f.ctx, f.p, Filter{Only: Outdated})))); !slices.Equal(got, outdated) {
		t.Fatalf("outdated: got %v, want %v", got, outdated)
	}
	if got := sorted(f.found(word)); !slices.Equal(got, matches) {
		t.Fatalf("search for %s: got %v, want %v", word, got, matches)
	}
}

func TestRandomSavesAndLoadsAgreeWithAModel(t *testing.T) {
	onBoth(t, func(base *fixture) {
		rapid.Check(base.t, func(t *rapid.T) {
			f, now, pending, saved := base.another("sv"), newWorld(), newWorld(), map[string][]string{}
			var l *Load
			words := rapid.SampledFrom([]string{"ear", "eye", "arm"})
			end := func() { l, pending = nil, newWorld() }
			for range 12 {
				code, word := rapid.SampledFrom([]string{"1", "2"}).Draw(t, "code"), words.Draw(t, "word")
				step := rapid.SampledFrom([]string{"load entry", "load revision", "entry", "save", "draft", "commit", "abandon", "lose"}).Draw(t, "step")
				source, exists := now.entries[code]
				if l == nil && strings.HasPrefix(step, "load") {
					l = f.begin()
				}
				switch old, isTranslated := now.revisions[code]; {
				case step == "load entry":
					f.putEntries(l, code+" "+word)
					pending.entries[code] = word
				case step == "load revision" && (exists || pending.entries[code] != ""):
					f.putRevisions(l, code+" "+word)
					pending.revisions[code] = wording{cmp.Or(pending.entries[code], source), word, false}
				case step == "entry":
					check(f.ChangeEntry(f.ctx, f.p.Collection, code, "bo", func(*Entry) (*Entry, error) { return &Entry{Text: word}, nil }))
					now.entries[code] = word
					delete(pending.entries, code)
				case step == "save" && exists:
					f.approve(code, word)
					now.revisions[code], saved[code] = wording{source, word, false}, append(saved[code], word)
					delete(pending.revisions, code)
				case step == "draft" && exists:
					if f.draft(1, code+" "+word) == 1 {
						if now.revisions[code] = (wording{source, word, true}); isTranslated && !old.isDraft || pending.revisions[code].text != "" {
							t.Fatal("a draft replaced other work")
						}
					}
				case step == "commit" && l != nil:
					f.commit(l)
					maps.Copy(now.entries, pending.entries)
					maps.Copy(now.revisions, pending.revisions)
					end()
				case step == "abandon" && l != nil:
					check(l.Abandon(f.ctx))
					fallthrough
				case step == "lose" && l != nil:
					must(f.CancelTask(f.ctx, l.task.ID))
					end()
				default:
					continue
				}
				now.compare(t, f, words.Draw(t, "query"))
			}
			for code, want := range saved {
				var got []string
				for _, r := range slices.Backward(must(f.History(f.ctx, f.p, code))) {
					if r.Action == Saved {
						got = append(got, r.Text)
					}
				}
				if !slices.Equal(got, want) {
					t.Fatalf("saves of %s: got %v, want %v", code, got, want)
				}
			}
		})
	})
}
