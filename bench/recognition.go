package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"medtolk/catalog"
	"medtolk/metric"
	"medtolk/neural/hub"
	"medtolk/neural/whisper"
	"medtolk/speech"
	"medtolk/speech/audio"
	"medtolk/starter"
)

// A clip is a recording. One outside the grammar has no transcript.
type clip struct{ path, transcript string }

func humanClips(language catalog.Language) (clips, outside []clip) {
	for _, set := range []string{"commands", "prompts"} {
		for _, r := range readRows(data("consult", "speech", set, string(language)+".tsv")) {
			if c := (clip{data("consult", "speech", set, r[0]), r[1]}); c.transcript == "" {
				outside = append(outside, c)
			} else {
				clips = append(clips, c)
			}
		}
	}
	return clips, outside
}

func samplesOf(path string) []float32 { return must(audio.Read(must(os.ReadFile(path)))) }

func openRecognizer() *speech.Recognizer {
	return must(speech.Open(must(hub.Fetch(context.Background(), *speechModel, nil))))
}

func percentile(values []float64, share int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*share/100]
}

// A transcriber gives each file's text and seconds.
type transcriber func(language catalog.Language, paths []string) (texts []string, seconds []float64)

// recognition compares free decoding with the peers' on the human recordings.
func recognition() {
	recognizer := openRecognizer()
	defer recognizer.Close()
	ours := func(language catalog.Language, paths []string) (texts []string, seconds []float64) {
		for _, path := range paths {
			start := time.Now()
			texts = append(texts, must(recognizer.Transcribe(samplesOf(path), language)))
			seconds = append(seconds, time.Since(start).Seconds())
		}
		return texts, seconds
	}
	heading("Recognition, "+*speechModel, "system", "word error, fr", "en", "one utterance, median")
	for _, system := range []struct {
		name string
		transcriber
		present bool
	}{
		{"medtolk", ours, true},
		{"faster-whisper", fasterWhisper, exec.Command("python3", "-c", "import faster_whisper, transformers").Run() == nil},
		{"whisper.cpp", whisperCPP, os.Getenv("WHISPER_CPP_MODEL") != ""},
	} {
		if !system.present {
			continue
		}
		var errors, times []float64
		for _, language := range starter.ClinicianLanguages {
			clips, _ := humanClips(language)
			var paths []string
			for _, c := range clips {
				paths = append(paths, c.path)
			}
			texts, seconds := system.transcriber(language, paths)
			errors, times = append(errors, wordError(texts, clips)), append(times, seconds...)
		}
		row("%s | %.1f | %.1f | %.0f ms", system.name, errors[0], errors[1], 1000*percentile(times, 50))
	}
}

// wordError ignores capitals and marks, and counts "5" for "five" as wrong.
func wordError(texts []string, clips []clip) float64 {
	words := func(s string) []string {
		return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	var wrong, all int
	for i, c := range clips {
		wrong, all = wrong+metric.Distance(words(texts[i]), words(c.transcript)), all+len(words(c.transcript))
	}
	return metric.Percent(wrong, all)
}

func fasterWhisper(language catalog.Language, paths []string) (texts []string, seconds []float64) {
	for _, line := range lines(run("python3", "bench/speech_peers.py", "transcribe", "openai/"+*speechModel, scratch(*speechModel+".ct2"), string(language), save("clips.txt", paths)).output) {
		took, text, _ := strings.Cut(line, "\t")
		texts, seconds = append(texts, text), append(seconds, number(took))
	}
	return texts, seconds
}

var whisperCPPTimes = regexp.MustCompile(`(?s)load time = +([\d.]+).*total time = +([\d.]+)`)

// whisperCPP gets a window of as many rows as ours, and its loading is not counted.
func whisperCPP(language catalog.Language, paths []string) (texts []string, seconds []float64) {
	for _, path := range paths {
		samples := samplesOf(path)
		check(os.WriteFile(scratch("clip.wav"), audio.WAV(samples, audio.Rate), 0o666))
		o := run("whisper-cli", "-m", os.Getenv("WHISPER_CPP_MODEL"), "-l", string(language), "-t", "2", "-bs", "1", "-bo", "1", "-nf", "-nt",
			"-ac", fmt.Sprint(whisper.Sparse.Rows(len(samples))), scratch("clip.wav"))
		times := whisperCPPTimes.FindStringSubmatch(o.messages)
		texts, seconds = append(texts, o.output), append(seconds, (number(times[2])-number(times[1]))/1000)
	}
	return texts, seconds
}
