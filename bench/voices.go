package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"

	"medtolk/catalog"
	"medtolk/neural/kernel"
	"medtolk/speech/audio"
)

// A synthesiser writes a WAV file for each text.
type synthesiser func(texts, files []string)

func each(program string, args func(text, file string) []string) synthesiser {
	return func(texts, files []string) {
		for i, text := range texts {
			run(program, args(text, files[i])...)
		}
	}
}

func pico(voice string) synthesiser {
	return each("pico2wave", func(text, file string) []string { return []string{"-l", voice, "-w", file, "--", text} })
}

func mbrola(voice string) synthesiser {
	return each("espeak-ng", func(text, file string) []string { return []string{"-v", voice, "-s", "150", "-w", file, "--", text} })
}

// piper takes its voices from the folder that PIPER_VOICES names.
func piper(voice string) synthesiser {
	return func(texts, files []string) {
		run("python3", "bench/speech_peers.py", "speak", filepath.Join(os.Getenv("PIPER_VOICES"), voice+".onnx"), save("speak.txt", texts), save("speak.files", files))
	}
}

var voices = map[catalog.Language][]synthesiser{
	"fr": {pico("fr-FR"), mbrola("mb-fr1"), mbrola("mb-fr4")},
	"en": {pico("en-GB"), piper("en_US-ljspeech-medium"), piper("en_US-john-medium")},
}

func hasVoices() bool {
	_, err := exec.LookPath("pico2wave")
	return err == nil && os.Getenv("PIPER_VOICES") != ""
}

// speak has the voices take turns, in a room with noise, and returns the files. Those that the work folder has are not made again.
func speak(language catalog.Language, texts []string) (files []string) {
	check(os.MkdirAll(scratch("spoken"), 0o777))
	for i, text := range texts {
		files = append(files, scratch(fmt.Sprintf("spoken/%s-%d-%x.wav", language, i%len(voices[language]), xxhash.Sum64String(text))))
	}
	for v, voice := range voices[language] {
		var missing, dry []string
		for i := v; i < len(texts); i += len(voices[language]) {
			if _, err := os.Stat(files[i]); err != nil {
				missing, dry = append(missing, texts[i]), append(dry, files[i]+".dry.wav")
			}
		}
		if len(missing) > 0 {
			voice(missing, dry)
		}
		for i, file := range dry {
			samples, _ := audio.Read(must(os.ReadFile(file))) // a turn with no words gives silence
			random := rand.New(rand.NewPCG(xxhash.Sum64String(missing[i]), 0))
			check(os.WriteFile(strings.TrimSuffix(file, ".dry.wav"), audio.WAV(inRoom(samples, random), audio.Rate), 0o666))
		}
	}
	return files
}

// inRoom adds echoes that die away in 0.3 to 0.6 s and are 8 dB below the voice, and noise 15 to 25 dB below it.
func inRoom(dry []float32, random *rand.Rand) []float32 {
	const lead, echoes = audio.Rate / 3, 400
	wet, decay := make([]float32, len(dry)+3*lead), 0.3+0.3*random.Float64()
	copy(wet[lead:], dry)
	for range echoes {
		delay := 0.005 + random.ExpFloat64()*decay/13.8 // so the echoes' power falls by 60 dB in that time
		if at := lead + int(delay*audio.Rate); at+len(dry) <= len(wet) {
			kernel.Combine(wet[at:][:len(dry)], 1, wet[at:], float32(0.4*random.NormFloat64()/math.Sqrt(echoes)), dry)
		}
	}
	level := math.Sqrt(float64(kernel.Dot(dry, dry))/float64(len(dry)+1)) * math.Pow(10, -(15+10*random.Float64())/20)
	for i, low := 0, 0.0; i < len(wet); i++ {
		low = 0.9*low + 0.436*random.NormFloat64() // of unit power, and mostly low, as a fan's is
		wet[i] = 0.5 * (wet[i] + float32(level*low))
	}
	return wet
}
