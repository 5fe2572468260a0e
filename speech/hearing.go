package speech

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"medtolk/catalog"
	"medtolk/neural"
	"medtolk/neural/seq2seq"
	"medtolk/neural/whisper"
	"medtolk/speech/audio"
)

// A Reading is a text that may have been said.
type Reading struct {
	Text           string
	LogProbability float32
}

// A Hearing is a recording that has been encoded. It is for one goroutine, until Close.
type Hearing struct {
	// Free has the likeliest readings, the best first. It is empty if nobody spoke.
	Free []Reading

	recognizer *Recognizer
	graph      *neural.Graph
	source     seq2seq.Reading
	longest    int
}

const beamWidth = 4

// Fast speech has about six tokens a second, and more in a script that the tokenizer knows little of.
const tokensPerSecond, leastTokens = 12, 12

// ErrTooLong refuses a recording with more speech than Whisper hears at once.
var ErrTooLong = fmt.Errorf("the recording has over %d seconds of speech; say one thing at a time", audio.MaxSeconds)

// Hear takes samples at audio.Rate. The free readings lean towards the expected words, if there are any.
func (r *Recognizer) Hear(samples []float32, language catalog.Language, expected Vocabulary) (*Hearing, error) {
	prompt, err := r.prompt(language)
	if err != nil {
		return nil, err
	}
	var spoken []float32
	for _, s := range audio.FindSpeech(samples) {
		spoken = append(spoken, samples[s.From:s.To]...)
	}
	if len(spoken) > min(r.model.MaxSamples(), audio.MaxSeconds*audio.Rate) {
		return nil, ErrTooLong
	}
	h := &Hearing{recognizer: r, graph: r.graphs.Get().(*neural.Graph), longest: leastTokens + len(spoken)*tokensPerSecond/audio.Rate}
	if len(spoken) > 0 && !h.read(spoken, whisper.Sparse, prompt, expected) {
		h.read(spoken, whisper.Full, prompt, expected)
	}
	return h, nil
}

// read finds the free readings, unless the sound is no speech. It reports false if the decoder has gone into a loop.
func (h *Hearing) read(samples []float32, w whisper.Window, prompt []int32, expected Vocabulary) bool {
	// Whisper's probability that nobody speaks is seldom high for a cough, or low for speech; in between, the doubt in its reading decides.
	const surelySpeechless, perhapsSpeechless, mostDoubt = 0.6, 0.48, 4
	model := h.recognizer.model
	h.graph.Reset()
	h.source = model.Read(h.graph, samples, w)
	h.source.Prompt = prompt[:1]
	speechless := math.Exp(float64(h.source.Next()[model.Special("notimestamps")-1])) // publishers differ in that token's name
	if h.source.Prompt = prompt; speechless > surelySpeechless {
		return true
	}
	free := h.search(seq2seq.Beam{Guide: h.recognizer.guide(expected.judge), Hopeless: 6})
	if len(free) == 0 || loops(free[0].Text) {
		return false
	}
	if speechless < perhapsSpeechless || free[0].LogProbability > -mostDoubt {
		h.Free = free
	}
	return true
}

func (r *Recognizer) prompt(language catalog.Language) ([]int32, error) {
	const multilingualTokens = 51865
	special := r.model.Special
	prompt := []int32{special("startoftranscript"), special(string(language.Base())), special("transcribe"), special("notimestamps")}
	if r.model.Tokens < multilingualTokens && language.Base() == "en" {
		prompt = slices.Delete(prompt, 1, 3)
	} else if r.model.Tokens < multilingualTokens || slices.Min(prompt) < 0 {
		return nil, fmt.Errorf("the speech model does not know the language %s", language)
	}
	return prompt, nil
}

// loops finds words that come four times in a row, which a stammer seldom does.
func loops(said string) bool {
	const times = 4
	words := Words(said)
	for period := 1; times*period <= len(words); period++ {
		for at, run := period, 0; at < len(words); at++ {
			if run++; words[at] != words[at-period] {
				run = 0
			} else if run >= max((times-1)*period, 2*times) {
				return true
			}
		}
	}
	return false
}

func (h *Hearing) search(beam seq2seq.Beam) (readings []Reading) {
	beam.Width, beam.Longest = beamWidth, h.longest
	for _, found := range h.source.Search(beam) {
		readings = append(readings, Reading{strings.TrimSpace(h.recognizer.model.Tokenizer.Decode(found.Tokens)), found.Score + found.Penalty})
	}
	return readings
}

// Within returns the likeliest readings that a constraint allows, as far as they come within reach of the best free one.
func (h *Hearing) Within(c Constraint, reach float32) []Reading {
	if len(h.Free) == 0 {
		return nil
	}
	return h.search(seq2seq.Beam{Guide: h.recognizer.guide(c.judge), Floor: h.Free[0].LogProbability - reach, Hopeless: 8})
}

// Score returns the logarithm of each text's probability. A text should have its capital and its last mark.
func (h *Hearing) Score(texts []string) []float32 {
	if len(h.Free) == 0 || len(texts) == 0 {
		return make([]float32, len(texts))
	}
	targets := make([][]int32, len(texts))
	for i, text := range texts {
		targets[i] = h.recognizer.model.Tokenizer.Append(nil, " "+text)
	}
	return h.source.Scores(targets)
}

// Close gives the memory back for the next recording.
func (h *Hearing) Close() { h.recognizer.graphs.Put(h.graph) }

// Transcribe returns the likeliest text, which is empty if nobody spoke.
func (r *Recognizer) Transcribe(samples []float32, language catalog.Language) (string, error) {
	h, err := r.Hear(samples, language, nil)
	if err != nil {
		return "", err
	}
	defer h.Close()
	if len(h.Free) == 0 {
		return "", nil
	}
	return h.Free[0].Text, nil
}
