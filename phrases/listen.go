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
	"medtolk/text/fuzzy"
)

// Heard is what may have been said in a recording. It has no readings if nobody spoke.
type Heard struct {
	Readings []Reading // the first is the free transcript
	Doubt    float32   // in the likeliest free reading: minus the logarithm of its probability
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
	Lookalike                     // a sentence or a variation that is spelled much like a free reading, scored against the audio
)

// ears are what listening needs of a phrasebook. They are made at first use.
type ears struct {
	once       sync.Once
	vocabulary speech.Vocabulary
	speller    *grammar.Speller
	sentences  *fuzzy.Index // of their letters
}

func (m *Model) prepareEars() {
	m.ears.speller = m.grammar.Speller(speech.Letters)
	var words, sentences []string
	for id := range uint32(m.grammar.Sentences.Len()) {
		sentences = append(sentences, speech.Letters(m.grammar.Sentences.At(id)))
	}
	m.ears.sentences = fuzzy.New(sentences)
	for id := range uint32(m.grammar.Labels().Len()) {
		words = append(words, speech.Words(m.grammar.Labels().At(id))...)
	}
	slices.Sort(words)
	m.ears.vocabulary = slices.Compact(words)
}

const (
	grammarReach       = 22   // the greatest gap that grammar decoding goes to
	byLetters, byWords = 6, 2 // lookalikes
	leastLikeness      = 0.4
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
	heard.Doubt = -best
	add := func(said string, logProbability float32, source Source) {
		heard.Readings = append(heard.Readings, Reading{strings.Clone(text.Normalize(said)), max(0, best-logProbability), source})
	}
	for _, free := range h.Free {
		add(free.Text, free.LogProbability, FreeDecoding)
	}
	spelling := m.ears.speller.Within(domain)
	addVariations := func(found speech.Reading) (variations []string) {
		variations = spelling.Variations(speech.Letters(found.Text))
		for _, variation := range variations {
			add(asSpoken(variation, found.Text), found.LogProbability, GrammarDecoding)
		}
		return variations
	}
	if len(addVariations(h.Free[0])) > 0 { // no search can do better, and its rivals are among the free readings
		return heard, nil
	}
	for _, found := range h.Within(spelling.Allows, grammarReach) {
		addVariations(found)
	}
	texts := m.lookalikes(heard.Readings, domain)
	for i, score := range h.Score(texts) {
		add(texts[i], score, Lookalike)
	}
	return heard, nil
}

// lookalikes are the variations that share most words with the transcript and the core sentences that share most letters
// with any free reading, as far as they are no readings yet.
func (m *Model) lookalikes(readings []Reading, domain uint32) (texts []string) {
	known := map[string]bool{}
	var spelled []fuzzy.Hit
	for _, r := range readings {
		letters := speech.Letters(r.Text)
		if known[letters] = true; r.Source == FreeDecoding {
			spelled = append(spelled, m.ears.sentences.Search(letters, leastLikeness, 4*byLetters)...)
		}
	}
	add := func(text string) {
		if letters := speech.Letters(text); !known[letters] {
			known[letters], texts = true, append(texts, text)
		}
	}
	slices.SortStableFunc(spelled, func(a, b fuzzy.Hit) int { return cmp.Compare(b.Similarity, a.Similarity) })
	for _, hit := range spelled {
		if len(texts) < byLetters && m.grammar.SentenceInDomain(hit.ID, domain) {
			add(m.grammar.Sentences.At(hit.ID))
		}
	}
	for _, hit := range leading(m.index.Search(m.words(readings[0].Text), domain), byWords) {
		add(asSpoken(m.grammar.Written(hit.Near), readings[0].Text))
	}
	return texts
}

// asSpoken writes a variation with a capital, and with the last mark of what was heard.
func asSpoken(variation, heard string) string {
	const marks = " .?!"
	first, size := utf8.DecodeRuneInString(variation)
	return string(unicode.ToUpper(first)) + strings.TrimRight(variation[size:], marks) + heard[len(strings.TrimRight(heard, marks)):]
}
