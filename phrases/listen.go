package phrases

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"medtolk/phrases/grammar"
	"medtolk/speech"
	"medtolk/text"
)

// Heard is what may have been said in a recording. It has no readings if nobody spoke.
type Heard struct {
	Readings                 []Reading // the first is the free transcript
	Letters                  int       // of that transcript
	LogProbability, NoSpeech float32
}

// A Reading is a text that fits a recording.
type Reading struct {
	Text   string
	Gap    float32 // how much less likely it is than the likeliest free reading, as a logarithm
	Source Source
}

// A Source is how a reading was found.
type Source int

// The sources.
const (
	FreeDecoding    Source = iota // the paper's large-vocabulary recogniser
	GrammarDecoding               // its grammar-based one
	Lookalike                     // a variation that is spelled much like a free reading, scored against the audio
)

// ears are what listening needs of a phrasebook. They are made at first use.
type ears struct {
	once       sync.Once
	vocabulary speech.Vocabulary
	speller    *grammar.Speller
}

func (m *Model) prepareEars() {
	m.ears.speller = m.grammar.Speller(speech.Letters)
	var words []string
	for label := range m.grammar.Labels() {
		words = append(words, speech.Words(label)...)
	}
	slices.Sort(words)
	m.ears.vocabulary = slices.Compact(words)
}

var (
	grammarReach float32 = 30 // the greatest gap that grammar decoding goes to
	lookalikes           = 5
)

// Listen hears samples at audio.Rate, with one pass of the recogniser's encoder.
func (m *Model) Listen(r *speech.Recognizer, samples []float32, domainName string) (heard Heard, err error) {
	domain, err := m.domain(domainName)
	if err != nil {
		return heard, err
	}
	m.ears.once.Do(m.prepareEars)
	h, err := r.Hear(samples, m.Language, m.ears.vocabulary)
	if err != nil {
		return heard, err
	}
	defer h.Close()
	if len(h.Free) == 0 {
		return heard, nil
	}
	best := slices.MaxFunc(h.Free, func(a, b speech.Reading) int { return cmp.Compare(a.LogProbability, b.LogProbability) }).LogProbability
	heard.LogProbability, heard.NoSpeech, heard.Letters = best, h.NoSpeech, len(speech.Letters(h.Free[0].Text))
	add := func(said string, logProbability float32, source Source) {
		heard.Readings = append(heard.Readings, Reading{text.Normalize(said), max(0, best-logProbability), source})
	}
	for _, free := range h.Free {
		add(free.Text, free.LogProbability, FreeDecoding)
	}
	spelling := m.ears.speller.Within(domain)
	known := map[string]bool{}
	for _, found := range h.Within(spelling.Allows, grammarReach) {
		letters := speech.Letters(found.Text)
		for _, variation := range spelling.Variations(letters) {
			add(asSpoken(variation, found.Text), found.LogProbability, GrammarDecoding)
		}
		known[letters] = true
	}
	var texts []string
	transcript := heard.Readings[0].Text
	hits := m.index.Search(m.words(transcript), domain)
	for _, hit := range hits[:min(len(hits), lookalikes)] {
		if variation := m.grammar.Written(hit.Near); !known[speech.Letters(variation)] {
			texts = append(texts, asSpoken(variation, transcript))
		}
	}
	for i, score := range h.Score(texts) {
		add(texts[i], score, Lookalike)
	}
	return heard, nil
}

// asSpoken writes a variation with a capital, and with the last mark of what was heard.
func asSpoken(variation, heard string) string {
	const marks = " .?!"
	first, size := utf8.DecodeRuneInString(variation)
	return string(unicode.ToUpper(first)) + strings.TrimRight(variation[size:], marks) + heard[len(strings.TrimRight(heard, marks)):]
}
