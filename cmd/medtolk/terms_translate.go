package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/spf13/cobra"

	"medtolk/catalog"
	"medtolk/check"
	"medtolk/format"
	"medtolk/format/drafts"
	"medtolk/format/exchange"
	"medtolk/format/table"
	"medtolk/internal/journal"
	"medtolk/parallel"
	"medtolk/terms"
	"medtolk/terms/llm"
	"medtolk/terms/memory"
)

type termsTranslation struct {
	modelFlags
	output, format   string
	request          terms.Request
	drafts           []string
	llmURL, llmModel string

	model   *terms.Model
	entries []catalog.Entry
	outside [][]terms.Candidate // by entry
	llm     *llm.Client
}

func termsTranslateCommand() *cobra.Command {
	t := termsTranslation{request: terms.Request{Engine: terms.Best, Candidates: terms.DefaultCandidates, Threshold: memory.DefaultThreshold}}
	cmd := &cobra.Command{
		Use:     "translate --model MODEL [-o OUT] FILE",
		Short:   "Draft the terms of a table, a terminology, or a list with a term a line",
		Example: "  medtolk terms translate --model sv.model -o drafts.xlsx snomed.tsv",
		Args:    oneFile,
		RunE:    t.run,
	}
	t.add(cmd)
	t.conceptFiles.add(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&t.drafts, "drafts", nil, "another system's drafts, to rank and check with ours (`file`)")
	flags.StringVar(&t.llmURL, "llm", "", "also ask your own OpenAI-compatible server at this `URL`; its key, if any, goes in "+llmKey)
	flags.StringVar(&t.llmModel, "llm-model", "", "the `name` of the model to ask, if the server has several")
	outputFlags(cmd, &t.output, &t.format, "tsv", slices.Concat(drafts.Formats, drafts.ToolFormats))
	settle := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		byName, _ := exchange.ForName(t.output) // it knows .xlf, and tells .babelon.tsv from .tsv
		if t.format == "" && byName.IsRelease() {
			return fmt.Errorf("%s: by its name this is a release, which holds no drafts; write a table, XLIFF, TMX or Babelon", t.output)
		}
		t.format = cmp.Or(t.format, string(byName))
		return settle(cmd, args)
	}
	choiceFlag(cmd, &t.request.Engine, "engine", "how to draft", terms.Engines...)
	numberFlag(cmd, &t.request.Candidates, "candidates", "the most drafts for one term", terms.MaxCandidates)
	thresholdFlag(cmd, &t.request.Threshold)
	require(cmd, "model")
	return cmd
}

const llmKey = "MEDTOLK_LLM_KEY"

func thresholdFlag(cmd *cobra.Command, threshold *int) {
	numberFlag(cmd, threshold, "threshold", "the lowest percentage of a memory match", 100)
}

func (t *termsTranslation) run(cmd *cobra.Command, args []string) (err error) {
	if (t.llmURL != "" || t.drafts != nil) && t.request.Engine != terms.Best {
		return errors.New("only --engine best ranks the drafts of --drafts and --llm")
	}
	if err := keepFolders(t.output, slices.Concat(args, t.paths(), t.drafts)); err != nil {
		return err
	}
	if t.model, err = t.load(cmd); err != nil {
		return err
	}
	defer t.model.Close()
	if err := cmp.Or(needEngine(t.model, t.path, t.request.Engine), t.read(cmd, args[0])); err != nil {
		return err
	}
	warnUnchecked(cmd, t.model)
	var done *journal.Journal[[]terms.Candidate]
	if t.isSlow() {
		if done, err = journal.Open[[]terms.Candidate](t.output + ".unfinished"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, done.Close(err == nil)) }()
	}
	return write(cmd, t.output, func(out io.Writer) error {
		if slices.Contains(drafts.ToolFormats, t.format) {
			return t.draftAll(cmd, drafts.NewToolWriter(cmd.Context(), out, t.format, t.model.From, t.model.To), done)
		}
		w, err := drafts.NewWriter(out, t.format, t.model.From, t.model.To, t.request.Candidates)
		if err != nil {
			return err
		}
		return t.draftAll(cmd, w, done)
	})
}

// isSlow reports whether the run is worth resuming, and can be.
func (t *termsTranslation) isSlow() bool {
	info, err := os.Stat(t.output)
	neural := t.model.Has(terms.NMT) && t.request.Engine.Ranks()
	return (neural || t.llm != nil) && t.output != "" && t.output != "-" && (err != nil || info.Mode().IsRegular())
}

func needEngine(model *terms.Model, path string, engine terms.Engine) error {
	if !model.Has(engine) {
		return fmt.Errorf("%s has no NMT network: train it without --fast, on %d pairs or more", path, terms.FewestRowsForNMT)
	}
	return nil
}

func (t *termsTranslation) read(cmd *cobra.Command, path string) (err error) {
	from, to := t.model.From, t.model.To
	if t.entries, err = readSources(cmd, path, from, to); err != nil {
		return err
	}
	concepts, err := t.conceptFiles.read(cmd, from, to)
	if err != nil {
		return err
	}
	warnUnusedNeighbours(cmd, concepts, t.model)
	terms.Enrich(t.entries, concepts)
	t.outside = make([][]terms.Candidate, len(t.entries))
	for _, path := range t.drafts {
		all, err := readDrafts(cmd, path, from, to, t.entries)
		if err != nil {
			return err
		}
		for i, texts := range all {
			for _, text := range texts {
				t.outside[i] = append(t.outside[i], terms.Candidate{Text: text, Origin: terms.Engine("file " + filepath.Base(path))})
			}
		}
	}
	if t.llmURL != "" {
		t.llm, err = llm.New(t.llmURL, t.llmModel, os.Getenv(llmKey))
	}
	return err
}

func readDrafts(cmd *cobra.Command, path string, from, to catalog.Language, entries []catalog.Entry) ([][]string, error) {
	return read(cmd, path, func(file format.File) ([][]string, error) { return table.ReadDrafts(file, from, to, entries) })
}

// key stands for all that a term's drafts depend on.
func (t *termsTranslation) key(settings uint64, i int) uint64 {
	e := &t.entries[i]
	return xxhash.Sum64(fmt.Append(nil, settings, e.ID, e.Text, e.Tag, e.Synonyms, e.Parents, e.Translations, t.outside[i]))
}

type drafted struct {
	candidates []terms.Candidate
	err        error
}

func (t *termsTranslation) draftAll(cmd *cobra.Command, w drafts.Writer, done *journal.Journal[[]terms.Candidate]) (err error) {
	bars := &bars{}
	if t.output != "" || !isTerminal(os.Stdout) { // on a terminal that the drafts go to as well, they are their own progress
		bars = newBars(cmd)
	}
	var unknown, warned, resumed int
	count := parallel.Counter(len(t.entries), func(done float64) { bars.show("drafting", done) })
	emit := func(i int, candidates []terms.Candidate) error {
		if count(); len(candidates) > 0 {
			if unknown += min(1, len(candidates[0].Unknown)+len(candidates[0].Guessed)); check.Differ(candidates[0].Findings) {
				warned++
			}
		}
		return cmp.Or(cmd.Context().Err(), w.Write(t.entries[i], candidates))
	}
	var settings uint64
	if done != nil {
		settings = xxhash.Sum64(fmt.Append(nil, cmd.Root().Version, t.model.Fingerprint(), t.request, t.llmURL, t.llmModel))
		resumed, err = done.Replay(len(t.entries), func(i int) uint64 { return t.key(settings, i) }, emit)
	}
	if err == nil {
		err = parallel.Stream(t.entries[resumed:], func(i int, _ catalog.Entry) drafted { return t.draft(cmd, resumed+i) }, func(i int, d drafted) error {
			if i += resumed; d.err == nil && done != nil {
				d.err = done.Add(t.key(settings, i), d.candidates)
			}
			if d.err != nil {
				return d.err
			}
			return emit(i, d.candidates)
		})
	}
	if bars.close(); err != nil {
		return err
	}
	if resumed > 0 {
		say(cmd, "Went on after the %d rows of an interrupted run.", resumed)
	}
	say(cmd, "Rows: %d. First drafts with an unknown word: %d; with a warning: %d.", len(t.entries), unknown, warned)
	return w.Close()
}

func (t *termsTranslation) draft(cmd *cobra.Command, i int) drafted {
	e, request := t.entries[i], t.request
	if request.Outside = t.outside[i]; t.llm != nil && e.Text != "" {
		text, err := t.llm.Translate(cmd.Context(), t.model.Question(e))
		if err != nil {
			return drafted{err: cmp.Or(cmd.Context().Err(), err)}
		}
		if text != "" {
			request.Outside = append(slices.Clip(request.Outside), terms.Candidate{Text: text, Origin: terms.LLM})
		}
	}
	return drafted{candidates: t.model.Draft(e, request)}
}
