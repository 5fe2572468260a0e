package workbench_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"medtolk/catalog"
	"medtolk/internal/fault"
	_ "medtolk/internal/seeded"
	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/speech/audio"
	"medtolk/starter"
)

var ada, rut, tom = workbenchtest.Admin, workbenchtest.Reviewer, workbenchtest.Translator

func open(t *testing.T) *workbenchtest.Bench {
	t.Parallel()
	return workbenchtest.Open(t, filepath.Join(t.TempDir(), "db"))
}

func terminology(b *workbenchtest.Bench, table string) *store.Project {
	return b.Project(store.Terminology, "en", "fr", workbench.Import{Files: b.Files("terms.tsv", table)})
}

func term(text string) store.Term { return store.Term{Text: text} }

func shown(item store.Item) string {
	return strings.TrimSpace(fmt.Sprint(item.Translation.State, " ", item.Translation.Text, map[bool]string{true: " (outdated)"}[item.IsOutdated()]))
}

func want[T comparable](t *testing.T, got, wanted T) {
	if t.Helper(); got != wanted {
		t.Errorf("got %v, want %v", got, wanted)
	}
}

func TestASecondPersonApproves(t *testing.T) {
	b := open(t)
	p := terminology(b, "id\ten\n1\tAsthma\n")
	for i, step := range []struct {
		user  store.User
		state catalog.Status
		text  string
		want  string
	}{
		{tom, "", " ", "the translation is empty"},
		{tom, catalog.Approved, "asthme", "only a reviewer"},
		{rut, catalog.Approved, "asthme", "a second person"},
		{rut, "", "asthme", "translated asthme"},
		{rut, "", "asthme", "translated asthme"},
		{rut, catalog.Draft, "asthme", "draft asthme"},
		{rut, "", "asthme", "translated asthme"},
		{tom, catalog.SentBack, "asthme", "only a reviewer"},
		{ada, catalog.SentBack, "asthme", "sent back asthme"},
		{tom, "", "Asthme", "translated Asthme"},
		{rut, "", "Asthme", "approved Asthme"},
		{tom, "", "Asthme", "approved Asthme"},
		{rut, "", "Asthmes", "translated Asthmes"},
		{tom, catalog.KeepSource, "", "keep source"},
	} {
		item, err := b.Edit(step.user, p, "Asthma", step.state, term(step.text))
		if got := fmt.Sprint(shown(item), " ", err); !strings.Contains(got, step.want) {
			t.Errorf("step %d: got %s, want %s", i, got, step.want)
		}
	}
	p.Settings.SelfApproval = true
	want(t, shown(b.Must(b.Edit(rut, p, "Asthma", "", term("asthme")))), "approved asthme")
}

// Whatever one reviewer and one translator do, in the page or through files, words are approved only after both have had them.
func TestNobodyApprovesAlone(t *testing.T) {
	b := open(t)
	var table strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&table, "%d\tTerm %d\n", i, i)
	}
	p, next := terminology(b, "id\ten\n"+table.String()), 0
	rapid.Check(t, func(r *rapid.T) {
		next++
		code, source, handled := fmt.Sprint(next), fmt.Sprint("Term ", next), map[string]map[string]bool{}
		for range 8 {
			user, current := rapid.SampledFrom([]store.User{rut, tom}).Draw(r, "user"), b.Must(b.Store.Item(t.Context(), p, code)).Translation
			var item store.Item
			if history := b.Must(b.Store.History(t.Context(), p, code)); len(history) > 0 && rapid.Bool().Draw(r, "restores") {
				item, _ = b.Restore(t.Context(), user, p, code, rapid.SampledFrom(history).Draw(r, "version").ID, current.ID)
			} else {
				item, _ = b.Save(t.Context(), user, p, code, workbench.Edit{
					Base: current.ID - rapid.SampledFrom([]int64{0, 0, 0, 1}).Draw(r, "staleness"), Source: source, Comment: "why", Terms: []store.Term{term(rapid.SampledFrom([]string{"a", "b"}).Draw(r, "text"))},
					State: rapid.SampledFrom([]catalog.Status{"", catalog.Draft, catalog.Translated, catalog.Approved, catalog.SentBack, catalog.KeepSource}).Draw(r, "state"),
				})
			}
			if handled[item.Translation.Text] == nil {
				handled[item.Translation.Text] = map[string]bool{}
			}
			if handled[item.Translation.Text][user.Name] = true; item.IsApproved() && (len(handled[item.Translation.Text]) < 2 || item.Translation.Approver != rut.Name) {
				r.Fatalf("%+v", item.Translation)
			}
		}
	})
}

func TestAConflictLosesNeitherEdit(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		b := workbenchtest.Open(t, address)
		p := terminology(b, "id\ten\n1\tAsthma\n")
		first := b.Must(b.Edit(tom, p, "Asthma", "", term("asthme")))
		_, err := b.Save(t.Context(), rut, p, "1", workbench.Edit{Source: "Asthma", Terms: []store.Term{term("maladie asthmatique")}})
		want(t, fault.Of(err), fault.Conflict)
		want(t, shown(b.Item(p, "Asthma")), "translated asthme")
		history := b.Must(b.Store.History(t.Context(), p, "1"))
		want(t, fmt.Sprint(history[0].Action, ": ", history[0].Text), "in conflict: maladie asthmatique")

		_, err = b.Save(t.Context(), rut, p, "1", workbench.Edit{Base: first.Translation.ID, Source: "Astma", State: catalog.Approved, Terms: first.Translation.Terms})
		want(t, fault.Of(err), fault.Conflict)
		want(t, shown(b.Must(b.Restore(t.Context(), rut, p, "1", history[0].ID, first.Translation.ID))), "draft maladie asthmatique")
	})
}

func TestOnlyOnesOwnUndoBringsAnApprovalBack(t *testing.T) {
	b := open(t)
	p := terminology(b, "id\ten\n1\tAsthma\n")
	approved := b.Approve(p, "Asthma", term("asthme")).Translation
	slip := b.Must(b.Edit(tom, p, "Asthma", "", term("asthmee"))).Translation
	want(t, shown(b.Must(b.Restore(t.Context(), tom, p, "1", approved.ID, slip.ID))), "approved asthme")
	sentBack := b.Must(b.Edit(rut, p, "Asthma", catalog.SentBack)).Translation
	want(t, shown(b.Must(b.Restore(t.Context(), tom, p, "1", approved.ID, sentBack.ID))), "translated asthme")
}

func TestAnEditWithdrawsApprovalAndRecording(t *testing.T) {
	b := open(t)
	p := b.Project(store.Phrasebook, "fr", "es", workbench.Import{Files: b.Files("p.tsv", "sentence\tes\nFumez-vous ?\t¿Fuma?\n")})
	_, err := b.AddRecording(t.Context(), strings.NewReader("<html><script>"))
	want(t, fault.Of(err), fault.Invalid)
	_, err = b.Edit(tom, p, "Fumez-vous ?", "", store.Term{Text: "¿Fuma?", Recording: b.Files("a.wav", "RIFF")[0]})
	want(t, fault.Of(err), fault.NotFound)

	recording := b.Must(b.AddRecording(t.Context(), bytes.NewReader(audio.WAV(make([]float32, 100), audio.Rate)))).ID
	b.Approve(p, "Fumez-vous ?")
	want(t, shown(b.Must(b.Edit(tom, p, "Fumez-vous ?", "", store.Term{Text: "¿Fuma?", Recording: recording}))), "translated ¿Fuma?")
	b.Approve(p, "Fumez-vous ?")
	edited := b.Must(b.Edit(tom, p, "Fumez-vous ?", "", store.Term{Text: "¿Fuma usted?", Recording: recording}))
	want(t, fmt.Sprint(shown(edited), edited.Translation.Terms[0].Recording), "translated ¿Fuma usted?0")

	entry := b.Approve(p, "Fumez-vous ?").Entry
	b.Must(b.PutSentence(t.Context(), tom, p.Collection, entry.Code, workbench.Sentence{Base: entry.ID, Text: "Ne fumez-vous plus ?", Variations: []string{"fini le tabac"}}))
	reworded := b.Item(p, "Ne fumez-vous plus ?")
	want(t, reworded.IsApproved(), false)
	_, err = b.PutSentence(t.Context(), rut, p.Collection, entry.Code, workbench.Sentence{Base: entry.ID, Text: "Fumez-vous encore ?"})
	want(t, fault.Of(err), fault.Conflict)
}

func withModel(t *testing.T, b *workbenchtest.Bench, table string) *store.Project {
	sample, _ := starter.SampleTerms()
	b.Project(store.Memory, "en", "fr", workbench.Import{Files: b.Files(sample.Name, string(sample.Data))})
	p := terminology(b, table)
	b.Done(b.Train(t.Context(), rut, p, workbench.Training{Fast: true}))
	*p = b.Must(b.Store.Project(t.Context(), p.ID))
	b.Done(b.Draft(t.Context(), tom, p, workbench.Drafting{}))
	return p
}

func TestDraftsFollowApprovalsAndLeavePeoplesWork(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		b := workbenchtest.Open(t, address)
		p := withModel(t, b, "id\ten\n1\tFracture of scapula\n2\tCyst of scapula\n3\tChronic sinusitis\n4\tFracture of scapula\n")
		want(t, shown(b.Item(p, "Chronic sinusitis")), "draft Sinusite chronique")
		b.Must(b.Edit(tom, p, "Chronic sinusitis", catalog.Draft, term("Sinusite au long cours")))
		b.Approve(p, "Fracture of scapula", term("Fracture de l'omoplate"))
		best := func(code string) string { return b.Must(b.Open(t.Context(), p, code)).Candidates[0].Text }
		want(t, best("2"), "Kyste de l'omoplate")
		b.Done(b.Draft(t.Context(), tom, p, workbench.Drafting{}))
		want(t, shown(b.Item(p, "Cyst of scapula")), "draft Kyste de l'omoplate")
		want(t, shown(b.Item(p, "Chronic sinusitis")), "draft Sinusite au long cours")
		want(t, b.Must(b.Concordance(t.Context(), p, "omoplate"))[0].Source, "Fracture of scapula")

		b.Must(b.Edit(rut, p, "Fracture of scapula", catalog.SentBack))
		want(t, best("4"), "Fracture du scapula")
		if err := b.SetRules(t.Context(), rut, p, 0, store.Rules{Glossary: []store.GlossaryTerm{{Source: "scapula", Target: "scapulum", Rule: catalog.Required}}}); err != nil {
			t.Fatal(err)
		}
		*p = b.Must(b.Store.Project(t.Context(), p.ID))
		want(t, strings.Contains(best("4"), "scapulum"), true)
		var kinds []string
		for _, f := range b.Must(b.Check(t.Context(), p, "2", []store.Term{term("Sinusite au long cours"), {Text: "pas de kyste", Role: catalog.Synonym}})).Findings {
			kinds = append(kinds, string(f.Check))
		}
		for _, kind := range []string{"glossary", "negation", "duplicate"} {
			want(t, slices.Contains(kinds, kind), true)
		}
	})
}

func TestApprovalInBulkNeedsAGoodSampleAndTeachesNothing(t *testing.T) {
	b := open(t)
	table := "id\ten\n"
	for i := range 100 {
		table += fmt.Sprintf("%d\tChronic kidney disease, stage %d\n", i, i+10)
	}
	p := withModel(t, b, table+"x\tFracture of scapula\n")
	b.Must(b.Edit(tom, p, "Fracture of scapula", catalog.Draft, term("Pas de fracture")))
	p.Settings.SelfApproval = true
	sample := b.Must(b.DrawSample(t.Context(), p, store.Filter{State: catalog.Draft, Confidence: 1e-9}))
	_, err := b.ApproveInBulk(t.Context(), rut, p, sample.ID)
	want(t, fmt.Sprint(err), "60 of the sample's 60 entries still need a reviewer's decision")
	drawn := b.Must(b.Store.Items(t.Context(), p, store.Filter{Batch: sample.ID}))
	for i, item := range drawn {
		b.Must(b.Edit(rut, p, item.Entry.Text, "", term(item.Translation.Text+map[bool]string{true: " bis"}[i < 2])))
	}
	_, err = b.ApproveInBulk(t.Context(), rut, p, sample.ID)
	want(t, strings.HasPrefix(fmt.Sprint(err), "2 of the sample's 60 were not approved as they were drawn"), true)
	b.Must(b.Edit(rut, p, drawn[0].Entry.Text, "", drawn[0].Translation.Terms...))
	want(t, b.Done(b.ApproveInBulk(t.Context(), rut, p, sample.ID)).Counts["approved"], 40)
	want(t, shown(b.Item(p, "Fracture of scapula")), "draft Pas de fracture")
	want(t, b.Done(b.Train(t.Context(), rut, p, workbench.Training{Fast: true})).Message, "Learned from 145 pairs.")

	b.Done(b.Undo(t.Context(), rut, p.Collection, b.Must(b.Store.Operations(t.Context(), p.Collection))[0].Generation))
	want(t, len(b.Must(b.Store.Items(t.Context(), p, store.Filter{State: catalog.Approved}))), 60)
}

func TestAReplacementChangesWhatWasPreviewed(t *testing.T) {
	b := open(t)
	p := terminology(b, "id\ten\tfr\tstatus\n1\tA\tÉpaule et épaule\tapproved\n2\tB\tdes épaules\tdraft\n3\tC\tune épaule\tdraft\n")
	r, versions := workbench.Replacement{Find: "épaule", With: "omoplate"}, map[string]int64{}
	for _, change := range b.Must(b.PreviewReplacement(t.Context(), p, store.Filter{}, r)).Changes {
		versions[change.Entry.Code] = change.Translation.ID
	}
	b.Must(b.Edit(tom, p, "C", "", term("l'épaule")))
	want(t, len(b.Done(b.Replace(t.Context(), rut, p, r, versions)).Warnings), 1)
	want(t, shown(b.Item(p, "A"))+", "+shown(b.Item(p, "B"))+", "+shown(b.Item(p, "C")), "translated Omoplate et omoplate, draft des épaules, translated l'épaule")
	operation := b.Must(b.Store.Operations(t.Context(), p.Collection))[0].Generation
	_, err := b.Undo(t.Context(), tom, p.Collection, operation)
	want(t, fault.Of(err), fault.Forbidden)
	b.Done(b.Undo(t.Context(), rut, p.Collection, operation))
	want(t, shown(b.Item(p, "A")), "approved Épaule et épaule")
}
