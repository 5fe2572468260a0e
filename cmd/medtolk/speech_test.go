package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"medtolk/internal/needs"
)

func TestSpeechCommands(t *testing.T) {
	folder := needs.Model(t, "whisper-tiny")
	testscript.Run(t, testscript.Params{Dir: "testdata/speech", Setup: func(env *testscript.Env) error {
		env.Setenv("WHISPER", folder)
		env.Setenv("HF_HUB_OFFLINE", "1")
		env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, "cache"))
		recording, err := os.ReadFile("../../speech/testdata/left-arm.wav")
		if err != nil {
			return err
		}
		return errors.Join(os.WriteFile(filepath.Join(env.WorkDir, "turns", "ARM.WAV"), recording, 0o600), os.WriteFile(filepath.Join(env.WorkDir, "cut.wav"), recording[:9000], 0o600))
	}})
}
