package workbench_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"medtolk/catalog"
	"medtolk/format/exchange"
	"medtolk/format/rf2/rf2test"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
	"medtolk/internal/workbench"
	"medtolk/internal/workbench/workbenchtest"
	"medtolk/phrases"
	"medtolk/snomed"
)

func export(t *testing.T, b *workbenchtest.Bench, p *store.Project, e workbench.Export) (name, content string) {
	t.Helper()
	file, reader, err := b.Store.OpenFile(t.Context(), b.Done(b.Export(t.Context(), ada, p, e)).File.ID)
	return file.Name, string(b.Must(io.ReadAll(b.Must(reader, err))))
}

func TestANewReleaseMarksChangesAndKeepsAllWork(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		b := workbenchtest.Open(t, address)
		p := terminology(b, "id\ten\n1\tAsthma\n2\tLeft arm\n3\tGout\n")
		for _, source := range []string{"Asthma", "Left arm", "Gout"} {
			b.Approve(p, source, term(source+" en français"))
		}
		state := func() (all []string) {
			for _, item := range b.Must(b.Store.Items(t.Context(), p, store.Filter{Codes: []string{"1", "2", "3", "4"}})) {
				all = append(all, fmt.Sprintf("%s %s: %s", item.Entry.Text, item.Entry.Mark, shown(item)))
			}
			return all
		}
		before := state()
		release := "id\ten\tfr\tstatus\n1\tAsthma\tautre\tapproved\n2\tRight arm\t\t\n4\tCough\ttoux\t\n"
		failed := b.Ended(b.Import(t.Context(), ada, p.Collection, 0, workbench.Import{Whole: true, Files: b.Files("a.tsv", release, "b.tsv", "id\ten\n5\t\xff\n")}))
		want(t, failed.State, store.Failed)
		want(t, strings.HasPrefix(failed.Outcome.Message, "b.tsv:2: not UTF-8"), true)
		want(t, fmt.Sprint(state()), fmt.Sprint(before))

		b.Done(b.Import(t.Context(), ada, p.Collection, 0, workbench.Import{Whole: true, Files: b.Files("a.tsv", release)}))
		want(t, strings.Join(state(), "; "),
			"Asthma : approved Asthma en français; Right arm changed: approved Left arm en français (outdated); Gout retired: approved Gout en français; Cough new: draft toux")
		want(t, b.Must(b.Store.History(t.Context(), p, "1"))[0].Action, store.Declined)
		c := b.Must(b.Store.Collection(t.Context(), p.Collection))
		c.System = "urn:test"
		b.Must(b.Store.ChangeCollection(t.Context(), c))
		_, supplement := export(t, b, p, workbench.Export{Format: "fhir"})
		want(t, fmt.Sprint(strings.Contains(supplement, "Asthma en"), strings.Contains(supplement, "Left arm en"), strings.Contains(supplement, "toux")), "true false false")
	})
}

func TestABatchGoesOutAndComesBack(t *testing.T) {
	for _, format := range []exchange.Format{"tsv", "xlsx", "xliff", "tmx", "babelon"} {
		t.Run(string(format), func(t *testing.T) {
			b := open(t)
			p := terminology(b, "id\ten\tfr\tstatus\nT:1\tAsthma\tasme\tdraft\nT:2\tGout\tgoute\tdraft\nT:3\tCough\ttoux\tapproved\nT:4\tFever\tfièvre\tdraft\nT:5\tOther\t\t\n")
			b.Must(b.Edit(rut, p, "Fever", catalog.SentBack, term("fièvre"), store.Term{Text: "pyrexie", Role: catalog.Synonym}))
			batch := b.Must(b.AddBatch(t.Context(), p, workbench.Assignment{Name: "First"}, workbench.Selection{Codes: []string{"T:1", "T:2", "T:3", "T:4"}}))
			name, content := export(t, b, p, workbench.Export{Format: format, Filter: store.Filter{Batch: batch.ID}})
			takeBack := func(content string) map[string]int {
				return b.Done(b.Import(t.Context(), tom, p.Collection, p.ID, workbench.Import{Files: b.Files(name, content), Unstated: catalog.Translated})).Counts
			}
			want(t, fmt.Sprint(takeBack(content)), "map[translations unchanged:4]")
			if format == "xlsx" {
				return
			}
			b.Must(b.Edit(rut, p, "Gout", "", term("goutte")))
			takeBack(strings.NewReplacer("asme", "asthme", "toux", "tousse").Replace(content))
			want(t, shown(b.Item(p, "Asthma"))+", "+shown(b.Item(p, "Gout"))+", "+shown(b.Item(p, "Cough")), "translated asthme, translated goutte, approved toux")
		})
	}
}

func TestAFileApprovesNoMoreThanItsImporterCould(t *testing.T) {
	b := open(t)
	p := terminology(b, "id\ten\n1\tAsthma\n")
	for _, step := range []struct {
		user store.User
		text string
		want string
	}{{rut, "asme", "translated asme"}, {tom, "asthme", "translated asthme"}, {rut, "asthme", "approved asthme"}} {
		b.Done(b.Import(t.Context(), step.user, p.Collection, p.ID, workbench.Import{Files: b.Files("a.csv", "id;en;fr;status\n1;Asthma;"+step.text+";approved\n")}))
		want(t, shown(b.Item(p, "Asthma")), step.want)
	}
}

func TestAFileOfSynonymsAddsToWhatThereIs(t *testing.T) {
	b := open(t)
	p := terminology(b, "id\ten\tfr\tstatus\nT:1\tFever\tfièvre\tapproved\nT:2\tCough\ttou\tdraft\nT:3\tGout\tgoutte\tapproved\n")
	synonyms := "source_language\ttranslation_language\tsubject_id\tpredicate_id\tsource_value\ttranslation_value\ttranslation_status\n"
	for _, row := range []string{"1\toboInOwl:hasExactSynonym\tPyrexia\tpyrexie\tOFFICIAL", "2\toboInOwl:hasExactSynonym\tTussis\ttoux\tOFFICIAL", "3\toboInOwl:hasExactSynonym\tPodagra\tpodagre\tCANDIDATE"} {
		synonyms += "en\tfr\tT:" + row + "\n"
	}
	b.Done(b.Import(t.Context(), ada, p.Collection, p.ID, workbench.Import{Files: b.Files("synonyms.babelon.tsv", synonyms)}))
	for source, wanted := range map[string]string{"Fever": "approved fièvre 2", "Cough": "draft tou 2", "Gout": "approved goutte 1"} {
		item := b.Item(p, source)
		want(t, fmt.Sprint(shown(item), " ", len(item.Translation.Terms)), wanted)
	}
}

// descriptionIDs reads a release's Snapshot with no code of ours.
func descriptionIDs(b *workbenchtest.Bench, release string) map[string]string {
	files, ids := b.Must(zip.NewReader(strings.NewReader(release), int64(len(release)))), map[string]string{}
	for _, path := range b.Must(fs.Glob(files, "*/Snapshot/Terminology/sct2_Description*")) {
		for line := range strings.Lines(string(b.Must(fs.ReadFile(files, path)))) {
			if cells := strings.Split(line, "\t"); cells[2] == "1" {
				ids[cells[7]] = cells[0]
			}
		}
	}
	return ids
}

func TestIDsStayAndAreNeverIssuedTwice(t *testing.T) {
	storetest.Each(t, func(t *testing.T, address string) {
		b := workbenchtest.Open(t, address)
		var international bytes.Buffer
		b.Must(0, rf2test.Write(&international, rf2test.Size{Concepts: 200, Descriptions: 700}, 1))
		p := b.Project(store.Terminology, "en", "sv", workbench.Import{Files: b.Files(rf2test.Name, international.String())})
		p.Settings.Snomed = snomed.Project{Namespace: "1000052", Module: "45991000052106", Refsets: []snomed.Refset{{ID: "46011000052107"}}, DependsOn: rf2test.Date}
		b.Must(0, b.SetSettings(t.Context(), ada, p, p.Settings))
		finding := b.Item(p, "Clinical finding").Entry.Code
		batch := b.Must(b.AddBatch(t.Context(), p, workbench.Assignment{Name: "Findings"}, workbench.Selection{Under: finding}))
		below := b.Must(b.Store.Items(t.Context(), p, store.Filter{Batch: batch.ID}))
		want(t, len(below) > 10 && !slices.ContainsFunc(below, func(item store.Item) bool { return item.Entry.Tag != "finding" }), true)

		b.Approve(p, "Clinical finding", term("kliniskt fynd"), store.Term{Text: "fynd (finding)", Role: catalog.Synonym})
		refused := b.Ended(b.Export(t.Context(), ada, p, workbench.Export{Format: exchange.RF2}))
		want(t, fmt.Sprint(refused.State, " ", refused.Outcome.Breaches[0].Term), "failed fynd (finding)")
		b.Approve(p, "Clinical finding", term("kliniskt fynd"))
		b.Must(b.Edit(tom, p, "Organism", "", term("organism")))
		_, release := export(t, b, p, workbench.Export{Format: exchange.RF2, Date: "2025-11-30"})
		first := descriptionIDs(b, release)
		want(t, len(first), 1)

		backup := filepath.Join(t.TempDir(), "backup")
		copied := b.Must(store.Open(t.Context(), backup))
		b.Must(0, b.Store.CopyTo(t.Context(), copied))
		b.Must(0, copied.Close())
		b.Approve(p, "Procedure", term("åtgärd"))
		name, release := export(t, b, p, workbench.Export{Format: exchange.RF2, Date: "2026-05-31"})
		second := descriptionIDs(b, release)
		want(t, second["kliniskt fynd"], first["kliniskt fynd"])

		b = workbenchtest.Open(t, backup)
		*p = b.Must(b.Store.Project(t.Context(), p.ID))
		b.Approve(p, "Substance", term("substans"))
		_, err := b.Export(t.Context(), ada, p, workbench.Export{Format: exchange.RF2})
		want(t, fault.Of(err), fault.Conflict)
		b.Done(b.Import(t.Context(), ada, p.Collection, p.ID, workbench.Import{Files: b.Files(name, release)}))
		b.Must(0, b.Store.ConfirmRestore(t.Context(), p.ID))
		p.Restored = false
		_, release = export(t, b, p, workbench.Export{Format: exchange.RF2, Date: "2026-11-30"})
		third := descriptionIDs(b, release)
		want(t, fmt.Sprint(third["kliniskt fynd"], third["åtgärd"], len(third)), fmt.Sprint(first["kliniskt fynd"], second["åtgärd"], 3))
		want(t, third["substans"] != second["åtgärd"] && third["substans"] != "", true)
	})
}

const genevaHeader = "sentence_id\tsrc_lang\ttgt_lang\tgender_variant\tsource_text\ttarget_text\tsemantic_gloss\tCUI_semantic_gloss\n"

func TestGenevasCorpusIsAcceptedInOneRecordedStep(t *testing.T) {
	b := open(t)
	corpus := genevaHeader + "1\tfr\tar\tdefault\tAvez-vous soif ?\tهل أنت عطشان؟\t\t\n1\tfr\tar\tfemale\tAvez-vous soif ?\tهل أنت عطشانة؟\t\t\n" +
		"1\tfr\tes\tdefault\tAvez-vous soif ?\t¿Tiene sed?\t\t\n2\tfr\tes\tdefault\tOù habitez-vous ?\t¿Dónde vive?\t\t\n"
	p := b.Project(store.Phrasebook, "fr", "ar", workbench.Import{Files: b.Files("translations.tsv", corpus)})
	want(t, shown(b.Item(p, "Avez-vous soif ?"))+shown(b.Item(p, "Où habitez-vous ?")), "draft هل أنت عطشان؟")
	b.Done(b.Import(t.Context(), ada, p.Collection, 0, workbench.Import{Files: b.Files("translations.tsv", corpus), Unstated: catalog.Approved, Starter: true}))
	item := b.Item(p, "Avez-vous soif ?")
	want(t, fmt.Sprint(item.IsApproved(), item.Translation.Terms[1].Variant, item.Translation.Approver), fmt.Sprint(true, catalog.Female, ada.Name))
	want(t, b.Item(p, "Fumez-vous ?").Translation.State, catalog.Draft)
	want(t, strings.Contains(b.Must(b.Store.Operations(t.Context(), p.Collection))[0].Summary, "as approved"), true)
}

func TestAnAuthorsChangesAreMatchedAtOnce(t *testing.T) {
	b := open(t)
	rules := "Include names.rl\nUtterance\nSource ($smoke | vous clopez)\nTarget/fr Fumez-vous ?\nTarget/es ¿Fuma?\nEndUtterance\n"
	p := b.Project(store.Phrasebook, "fr", "es", workbench.Import{Files: b.Files("a.rl", rules, "names.rl", "Phrase\nPhraseId $smoke\nSource vous fumez\nEndPhrase\n")})
	match := func(utterance string) string {
		result := b.Must(b.Must(b.Phrasebook(t.Context(), p.Collection, true)).Match(utterance, phrases.Request{}))
		return fmt.Sprint(result.Status, " ", result.Proposal())
	}
	want(t, match("vous clopez"), "matched Fumez-vous ?")
	b.Must(0, b.AcceptSubmission(t.Context(), tom, p.Collection, 0, "et le tabac", "Fumez-vous ?"))
	b.Must(0, b.AcceptSubmission(t.Context(), tom, p.Collection, 0, "Buvez-vous ?", ""))
	want(t, match("et le tabac")+", "+match("buvez-vous"), "matched Fumez-vous ?, matched Buvez-vous ?")

	b.Done(b.Learn(t.Context(), ada, p.Collection))
	e := b.Item(p, "Fumez-vous ?").Entry
	want(t, match("vous clopez"), "matched Fumez-vous ?")
	b.Must(b.PutSentence(t.Context(), tom, p.Collection, "", workbench.Sentence{Text: "Toussez-vous ?"}))
	b.Must(b.PutSentence(t.Context(), tom, p.Collection, e.Code, workbench.Sentence{Base: e.ID, Text: e.Text, Retired: true}))
	want(t, match("toussez-vous"), "matched Toussez-vous ?")
	want(t, strings.HasPrefix(match("vous clopez"), "matched") || strings.Contains(match("vous clopez"), "Fumez"), false)
}
