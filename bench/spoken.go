package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/phrases"
	"medtolk/phrases/nmt"
	"medtolk/speech"
	"medtolk/speech/audio"
	"medtolk/starter"
)

// answer does all that follows the end of speech, and times it.
func answer(model *phrases.Model, recognizer *speech.Recognizer, samples func() []float32) (phrases.Result, float64) {
	start := time.Now()
	result := must(model.MatchHeard(must(model.Listen(recognizer, samples(), "")), phrases.Request{}))
	return result, 1000 * time.Since(start).Seconds()
}

func (c clip) samples() []float32 { return samplesOf(c.path) }

func (c clip) is(sentence string) bool {
	return speech.Letters(sentence) == speech.Letters(c.transcript)
}

// clipBook has the clips' sentences and every distinct turn of doctor-turns, but for the sentences of some clips.
func clipBook(language catalog.Language, clips, without []clip) *phrases.Model {
	var rows [][2]string
	seen := map[string]bool{"": true}
	for _, c := range without {
		seen[speech.Letters(c.transcript)] = true
	}
	add := func(sentence string) {
		if letters := speech.Letters(sentence); !seen[letters] {
			seen[letters], rows = true, append(rows, [2]string{"", sentence})
		}
	}
	for _, c := range clips {
		add(c.transcript)
	}
	for _, part := range []string{"dev", "test"} {
		for _, r := range readRows(data("consult", "doctor-turns", part, turnFiles[language])) {
			add(r[2])
		}
	}
	return tableModel(language, rows)
}

// recordings measures Best on the human recordings.
func recordings() {
	recognizer := openRecognizer()
	defer recognizer.Close()
	heading("Human recordings, "+*speechModel, "language", "recordings", "sentence error", "`matched` and right", "`matched` and wrong",
		"`matched` without their sentence, `--fast`", "without half the sentences", "outside the grammar `matched`", "noises not `rejected`", "median", "p95")
	for _, language := range starter.ClinicianLanguages {
		clips, outside := humanClips(language)
		trained := func(name string, without []clip) *phrases.Model {
			model, _ := learn(fmt.Sprint("clips-", language, name), clipBook(language, clips, without), true, new(nmt.Presets[nmt.DefaultPreset]))
			return model
		}
		matched := func(model *phrases.Model, clips ...clip) (count int) {
			for _, c := range clips {
				result, _ := answer(model, recognizer, c.samples)
				count += one(result.Status == phrases.Matched)
			}
			return count
		}
		model := trained("", nil)
		var wrong, matchedRight, matchedWrong, orphansMatched, heard int
		var times []float64
		var half []clip
		for i, c := range clips {
			result, took := answer(model, recognizer, c.samples)
			right := len(result.Candidates) > 0 && c.is(result.Candidates[0].Sentence)
			wrong, times = wrong+one(!right), append(times, took)
			matchedRight, matchedWrong = matchedRight+one(result.Status == phrases.Matched && right), matchedWrong+one(result.Status == phrases.Matched && !right)
			if orphansMatched += matched(clipBook(language, clips, clips[i:i+1]), c); i%2 == 0 {
				half = append(half, c)
			}
		}
		sounds := noises()
		for _, sound := range sounds {
			result, _ := answer(model, recognizer, func() []float32 { return sound })
			heard += one(result.Status != phrases.Rejected)
		}
		n := len(clips)
		row("%s | %d | %.1f | %.1f | %.1f | %.1f | %d of %d | %d of %d | %d of %d | %.0f ms | %.0f ms", language, n, metric.Percent(wrong, n),
			metric.Percent(matchedRight, n), metric.Percent(matchedWrong, n), metric.Percent(orphansMatched, n), matched(trained("-half", half), half...), len(half),
			matched(model, outside...), len(outside), heard, len(sounds), percentile(times, 50), percentile(times, 95))
	}
}

// noises are silence, room noise, beeps, and coughs: bursts of breath, half of them with some voice.
func noises() (all [][]float32) {
	random := rand.New(rand.NewPCG(uint64(len(*split)), 0))
	all = append(all, make([]float32, 2*audio.Rate))
	for i := range 29 {
		sound, pitch, low, phase := make([]float32, (1+i%3)*audio.Rate), 120+200*random.Float64(), 0.0, 0.0
		for at := range sound {
			t := math.Mod(float64(at)/audio.Rate, 0.45)
			low, phase = 0.7*low+0.3*random.NormFloat64(), phase+pitch*(1.3-t)/audio.Rate
			sound[at] = float32([]float64{
				0.2 * low, 0.3 * math.Sin(2*math.Pi*4*pitch*t) * float64(one(t < 0.15)), low * math.Exp(-t/0.08), (low + math.Mod(phase, 1) - 0.5) * math.Exp(-t/0.1),
			}[i%4])
		}
		all = append(all, inRoom(sound, random))
	}
	return all
}

// spokenTurns gives the paper's Table 5 for the turns as typed, and as spoken by synthetic voices.
func spokenTurns() {
	if !hasVoices() {
		return
	}
	recognizer := openRecognizer()
	defer recognizer.Close()
	heading("Synthetic speech, "+*split, "clinician", "method", "text: in coverage", "out of coverage", "all", "speech: in coverage", "out of coverage", "all",
		"`matched` and right", "`matched` and wrong")
	var notes []string
	for _, language := range starter.ClinicianLanguages {
		model, _ := starterModel(language, nmt.DefaultPreset)
		t := readTurns(language)
		typed := must(model.Evaluate(t.served, model.Methods()))
		var texts []string
		for _, turn := range t.all {
			texts = append(texts, turn.Utterance)
		}
		var times []float64
		files := speak(language, texts)
		for i, path := range files {
			start := time.Now()
			heard, _ := model.Listen(recognizer, samplesOf(path), "") // a turn that is too long counts as an error
			must(model.MatchHeard(heard, phrases.Request{}))
			t.all[i].Heard, t.served[i].Heard, times = &heard, &heard, append(times, 1000*time.Since(start).Seconds())
		}
		spoken, all := must(model.Evaluate(t.served, model.Methods())), must(model.Evaluate(t.all, model.Methods()))
		for i, m := range spoken.Methods {
			text := typed.Methods[i]
			row("%s | %s | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f | %.1f", language, m.Method, text.InCoverageError.Value, text.OutOfCoverageError.Value, text.Error.Value,
				m.InCoverageError.Value, m.OutOfCoverageError.Value, m.Error.Value, m.MatchedRight, all.Methods[i].MatchedWrong)
		}
		seconds, megabytes := weighed(scratch("medtolk"), slices.Concat([]string{"phrases", "match", "--speech-model", *speechModel, "--model", scratch(string(language) + "-lstm.model")}, files[:10])...)
		notes = append(notes, fmt.Sprintf("%s: %.0f ms at the median and %.0f at p95; the command takes %.1f s and %.0f MB for ten turns.", language,
			percentile(times, 50), percentile(times, 95), seconds, megabytes))
	}
	fmt.Println("\n" + strings.Join(notes, "\n"))
}
