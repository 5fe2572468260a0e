package phrases

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"medtolk/catalog"
	"medtolk/neural"
	"medtolk/phrases/corpus"
	"medtolk/phrases/encoder"
	"medtolk/phrases/nmt"
)

// DefaultEncoder names the pretrained model for clinicians of a language.
func DefaultEncoder(language catalog.Language) string {
	if language.Base() == "en" {
		return "all-MiniLM-L12-v2"
	}
	return "paraphrase-multilingual-MiniLM-L12-v2"
}

// Lessons say which neural matchers to train, and how.
type Lessons struct {
	EncoderFolder string // of the pretrained model; empty for none
	Encoder       encoder.Settings
	NMT           *nmt.Settings // nil for none
	// Checkpoints, if set, is a folder from which interrupted training goes on. It must exist.
	Checkpoints string
	Progress    func(stage string, done float64)
}

const encoderCheckpoint, nmtCheckpoint = "encoder", "nmt"

// RemoveCheckpoints is for when the model has been saved.
func (l Lessons) RemoveCheckpoints() {
	for _, name := range []string{encoderCheckpoint, nmtCheckpoint} {
		_ = os.Remove(filepath.Join(l.Checkpoints, name)) // it may never have been written
	}
}

// encoderVariations is how many variations of a sentence the encoder learns from. It needs few, and each costs much.
const encoderVariations = 12

// Learn trains the neural matchers, and then sets the thresholds of the statuses. No other goroutine may use the model meanwhile.
func (m *Model) Learn(ctx context.Context, l Lessons) (err error) {
	course := func(stage, name string) (c neural.Course) {
		if l.Checkpoints != "" {
			c.Checkpoint = filepath.Join(l.Checkpoints, name)
		}
		if l.Progress != nil {
			c.Progress = func(done float64) { l.Progress(stage, done) }
		}
		return c
	}
	examples := corpus.Generate(m.grammar, m.words, encoderVariations, 1)
	if len(examples.Examples) == 0 { // there are only the patient's words
		return nil
	}
	if l.EncoderFolder != "" {
		if m.encoder, err = encoder.Train(ctx, l.EncoderFolder, examples, l.Encoder, course("fine-tuning the encoder", encoderCheckpoint)); err != nil {
			return err
		}
	}
	if l.NMT != nil {
		if m.nmt, err = nmt.Train(ctx, m.nmtCorpus(*l.NMT), *l.NMT, course("training NMT", nmtCheckpoint)); err != nil {
			return err
		}
	}
	m.Tabular = m.Size().Variations < 2*float64(len(examples.Examples))
	m.setThresholds(examples)
	return nil
}

// Unseen returns up to so many variations that NMT with these settings does not learn from: the paper's generated test corpus.
func (m *Model) Unseen(s nmt.Settings, most int) (unseen []Example) {
	known := map[string]bool{}
	wording := func(e corpus.Example) string { return strings.Join(m.words(e.Text), " ") }
	for _, e := range m.nmtCorpus(s).Examples {
		known[wording(e)] = true
	}
	drawn := corpus.Generate(m.grammar, m.words, encoderVariations, 3).Examples
	for _, i := range rand.New(rand.NewPCG(3, 0)).Perm(len(drawn)) {
		if e := drawn[i]; len(unseen) < most && !known[wording(e)] {
			unseen = append(unseen, Example{e.Text, m.grammar.Entry(e.Sentence).Text})
		}
	}
	return unseen
}

func (m *Model) nmtCorpus(s nmt.Settings) *corpus.Corpus {
	return corpus.Generate(m.grammar, m.words, s.PerSentence, 2)
}
