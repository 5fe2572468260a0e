package workbench_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/phrases"
)

// undo takes back the operation that came so many before the latest.
func undo(t *testing.T, b *workbenchtest.Bench, p *store.Project, back int) store.Task {
	t.Helper()
	return b.Ended(b.Undo(t.Context(), ada, p.Collection, b.Must(b.Store.Operations(t.Context(), p.Collection))[back].Generation))
}

// asthmaRelease has one concept. A Snapshot names it, and a Delta adds a synonym.
func asthmaRelease(b *workbenchtest.Bench, kind, date, id, synonym string) workbench.Import {
	const core = "900000000000207008"
	description := func(id, typeID, text string) string {
		return strings.Join([]string{id, date, "1", core, "195967001", "en", typeID, text, "900000000000448009"}, "\t") + "\r\n"
	}
	descriptions := "id\teffectiveTime\tactive\tmoduleId\tconceptId\tlanguageCode\ttypeId\tterm\tcaseSignificanceId\r\n"
	concepts := "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\r\n"
	if kind == "Snapshot" {
		descriptions += description("100011", "900000000000003001", "Asthma (disorder)") + description("101010", "900000000000013009", "Asthma")
		concepts += "195967001\t" + date + "\t1\t" + core + "\t900000000000074008\r\n"
	}
	var content strings.Builder
	archive := zip.NewWriter(&content)
	b.Must(fmt.Fprint(b.Must(archive.Create("sct2_Concept_"+kind+"_INT_"+date+".txt")), concepts))
	b.Must(fmt.Fprint(b.Must(archive.Create("sct2_Description_"+kind+"-en_INT_"+date+".txt")), descriptions+description(id, "900000000000013009", synonym)))
	b.Must(0, archive.Close())
	return workbench.Import{Files: b.Files(date+".zip", content.String())}
}

func TestADeltaBuildsOnNoUndoneRelease(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		b := workbenchtest.Open(t, address)
		p := b.Project(store.Terminology, "en", "sv", asthmaRelease(b, "Snapshot", "20250101", "102015", "First"))
		state := func() string {
			return fmt.Sprint(b.Must(b.Store.Collection(t.Context(), p.Collection)).Version, " ", b.Item(p, "Asthma").Entry.Synonyms)
		}
		for _, wrong := range []string{"Snapshot", "Delta"} {
			b.Done(b.Import(t.Context(), ada, p.Collection, 0, asthmaRelease(b, wrong, "20250201", "103013", "Wrong")))
			want(t, undo(t, b, p, 0).State, store.Done)
			want(t, state(), "20250101 [First]")
		}
		b.Done(b.Import(t.Context(), ada, p.Collection, 0, asthmaRelease(b, "Delta", "20250301", "104019", "Last")))
		want(t, state(), "20250301 [First Last]")
	})
}

func TestUndoingAGrammarBringsBackTheOneBefore(t *testing.T) {
	b := open(t)
	grammar := func(variation string) workbench.Import {
		return workbench.Import{Files: b.Files("a.rl", "Utterance\nSource "+variation+"\nTarget/fr Fumez-vous ?\nTarget/es ¿Fuma?\nEndUtterance\n")}
	}
	p := b.Project(store.Phrasebook, "fr", "es", grammar("vous clopez"))
	matched := func() (all []string) {
		for _, utterance := range []string{"vous clopez", "et l'alcool"} {
			if b.Must(b.Must(b.Phrasebook(t.Context(), p.Collection, true)).Match(utterance, phrases.Request{})).Status == phrases.Matched {
				all = append(all, utterance)
			}
		}
		return all
	}
	b.Done(b.Import(t.Context(), ada, p.Collection, 0, grammar("et l'alcool")))
	for _, wanted := range []string{"[et l'alcool]", "[vous clopez]", "[et l'alcool]"} { // the second undoes the undoing
		want(t, fmt.Sprint(matched()), wanted)
		want(t, undo(t, b, p, 0).State, store.Done)
	}

	b.Done(b.Import(t.Context(), ada, p.Collection, 0, workbench.Import{Files: b.Files("names.rl", "Phrase\nPhraseId $smoke\nSource vous clopez\nEndPhrase\n")}))
	b.Done(b.Import(t.Context(), ada, p.Collection, 0, grammar("$smoke")))
	refused := undo(t, b, p, 1)
	want(t, refused.State == store.Failed && strings.Contains(refused.Outcome.Message, "$smoke"), true)
	want(t, fmt.Sprint(matched()), "[vous clopez]")
}
