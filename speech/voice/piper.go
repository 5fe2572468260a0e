package voice

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Left alone, Piper's ONNX Runtime reports to its maker, and Python on Windows reads a pipe in a legacy code page.
var piperEnvironment = []string{"ORT_DISABLE_TELEMETRY=1", "PYTHONIOENCODING=utf-8"}

func findPiper(folder string) (voices []voice, err error) {
	if folder == "" {
		return nil, nil
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".onnx" {
			continue
		}
		model := filepath.Join(folder, file.Name())
		v, err := readPiperVoice(model)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", model, err)
		}
		voices = append(voices, v)
	}
	if len(voices) == 0 {
		return nil, fmt.Errorf("%s: the folder has no Piper voice, which is NAME.onnx with NAME.onnx.json", folder)
	}
	if _, err := exec.LookPath("piper"); err != nil {
		return nil, fmt.Errorf("the voices in %s need the program piper on the PATH", folder)
	}
	return voices, nil
}

func readPiperVoice(model string) (voice, error) {
	var settings struct {
		Language struct{ Code string }
		Phonemes string `json:"phoneme_type"`
		Audio    struct {
			Rate int `json:"sample_rate"`
		}
	}
	content, err := os.ReadFile(model + ".json")
	if err != nil {
		return voice{}, err
	}
	if err := json.Unmarshal(content, &settings); err != nil {
		return voice{}, fmt.Errorf("its .json file is damaged: %w", err)
	}
	tag, err := parseTag(settings.Language.Code)
	if err != nil || settings.Audio.Rate <= 0 {
		return voice{}, errors.New("its .json file needs a language.code and an audio.sample_rate")
	}
	if settings.Phonemes == "pinyin" {
		return voice{}, errors.New("a pinyin voice makes Piper download a model; use a voice whose phoneme_type is espeak")
	}
	return voice{
		name: "Piper, " + strings.TrimSuffix(filepath.Base(model), ".onnx"), language: tag,
		// Asked for a WAV on standard output, Piper would make it in a temporary file.
		command: []string{"piper", "--model", model, "--output_raw"},
		unwrap:  func(output []byte) ([]byte, int) { return output, settings.Audio.Rate },
	}, nil
}
