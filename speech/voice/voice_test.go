package voice

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"medtolk/catalog"
	"medtolk/internal/needs"
	"medtolk/speech/audio"
)

const mexican = `{"language": {"code": "es_MX"}, "audio": {"sample_rate": 16000}}`

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// installed finds the real eSpeak and, given a shell script, a Piper with one Spanish voice that runs it.
func installed(t *testing.T, piperScript string) Voices {
	needs.Program(t, "espeak-ng")
	var folder string
	if piperScript != "" {
		needs.Program(t, "sh")
		folder = folderOf(t, map[string]string{"piper": "#!/bin/sh\n" + piperScript, "ana.onnx": "", "ana.onnx.json": mexican})
		t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	voices, err := Find(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return voices
}

func say(t *testing.T, voices Voices, words string, in catalog.Language) Speech {
	t.Helper()
	speech, err := voices.Say(t.Context(), words, in)
	if err != nil {
		t.Fatal(err)
	}
	return speech
}

func TestALanguageGetsItsOwnVoiceOrNone(t *testing.T) {
	voices := installed(t, "cat")
	for language, want := range map[catalog.Language]string{
		"es": "Piper, ana", "es-ES": "Piper, ana", "ar": "eSpeak NG, Arabic", "fr": "French (France)", "fr-CH": "French (Switzerland)",
		"pt": "Portugal", "pt-PT": "Portugal", "pt-BR": "Brazil", "en-GB": "Great Britain", "zh": "Mandarin", "yue": "Cantonese", "no": "Norwegian",
		"fa-AF": "Persian", "ti": "", "gsw": "", "ckb": "", "ku-Arab": "", "sr-Latn": "", "ase": "", "und": "", "": "", "--help": "",
	} {
		speech, err := voices.Say(t.Context(), "12", language)
		if !strings.Contains(speech.Voice, want) || errors.Is(err, ErrNone) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", language, speech.Voice, err, want)
		}
	}
}

func TestEspeakGivesAWholeWAVOfSpeech(t *testing.T) {
	wav := say(t, installed(t, ""), "¿Tiene dolor en el brazo izquierdo?", "es").WAV
	samples, err := audio.Read(wav)
	if err != nil || len(audio.FindSpeech(samples)) == 0 || int(binary.LittleEndian.Uint32(wav[4:])) != len(wav)-8 {
		t.Errorf("got %d samples under the header %q: %v", len(samples), wav[:44], err)
	}
}

func TestTextStaysText(t *testing.T) {
	voices := installed(t, "")
	for marked, plain := range map[string]string{
		"a [[h@loU]] b": "a ((h@loU)) b", "a [\u00ad[h@loU]] b": "a (\u00ad(h@loU)) b", "a \x01200S b": "a 200S b",
	} {
		if !bytes.Equal(say(t, voices, marked, "en").WAV, say(t, voices, plain, "en").WAV) {
			t.Errorf("%q does not sound like %q", marked, plain)
		}
	}
	for _, words := range []string{"<speak></speak>", "--version"} {
		if samples, _ := audio.Read(say(t, voices, words, "en").WAV); len(audio.FindSpeech(samples)) == 0 {
			t.Errorf("%q was not read out", words)
		}
	}
}

func TestPiperGetsTheTextOnlyOnStandardInput(t *testing.T) {
	wav := say(t, installed(t, `echo "$ORT_DISABLE_TELEMETRY $# $1 ${2##*/} $3"; cat; echo`), "¿Tiene\n[[tos]]?", "es").WAV
	if want := "1 3 --model ana.onnx --output_raw\n¿Tiene ((tos))?\n"; !bytes.HasPrefix(wav[44:], []byte(want)) || binary.LittleEndian.Uint32(wav[24:]) != 16000 {
		t.Errorf("got %q", wav)
	}
}

func TestEspeakStandsInForAPiperThatFails(t *testing.T) {
	for _, script := range []string{"cat >&2; exit 1", "true"} {
		voices := installed(t, script)
		if got := say(t, voices, "tos", "es-MX").Voice; got != "eSpeak NG, Spanish (Latin America)" {
			t.Errorf("%s: got %s", script, got)
		}
		voices.espeak = nil
		if _, err := voices.Say(t.Context(), "tos", "es"); err == nil || errors.Is(err, ErrNone) || strings.Contains(err.Error(), "tos") {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

func TestASynthesiserThatHangsIsStopped(t *testing.T) {
	voices := installed(t, "exec sleep 600")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := voices.Say(ctx, "tos", "es"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Find(t.Context(), ""); err != nil {
		t.Errorf("with no synthesiser: %v", err)
	}
	for want, files := range map[string]map[string]string{
		"no Piper voice":    {"a.onnx.json": mexican},
		"a.onnx.json":       {"a.onnx": ""},
		"damaged":           {"a.onnx": "", "a.onnx.json": "{"},
		"language.code":     {"a.onnx": "", "a.onnx.json": `{"audio": {"sample_rate": 16000}}`},
		"download":          {"a.onnx": "", "a.onnx.json": `{"phoneme_type": "pinyin",` + mexican[1:]},
		"piper on the PATH": {"a.onnx": "", "a.onnx.json": mexican},
	} {
		if _, err := Find(t.Context(), folderOf(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
