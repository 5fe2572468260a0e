// Package voice says a text with a synthesiser that is installed on this machine: Piper, or else eSpeak NG.
// The text and the sound travel through pipes only, and nothing is kept.
package voice

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/text/language"

	"medtolk/catalog"
	"medtolk/speech/audio"
	"medtolk/text"
)

// timeout is for one synthesiser, so that the next can still be tried while the patient waits.
const timeout = 20 * time.Second

// ErrNone is the cause when no installed voice speaks a language.
var ErrNone = errors.New("no voice is installed")

// Voices are those that are installed. The zero value has none.
type Voices struct{ piper, espeak []voice }

type voice struct {
	name     string
	language language.Tag
	command  []string
	// unwrap finds the 16-bit mono samples in what the command writes.
	unwrap func(output []byte) (pcm []byte, rate int)
}

// Speech is a text, said.
type Speech struct {
	WAV   []byte
	Voice string // such as "eSpeak NG, Spanish (Spain)"
}

// Find looks on the PATH for espeak-ng and, if a folder of its voices is given, for piper.
func Find(ctx context.Context, piperFolder string) (Voices, error) {
	piper, piperErr := findPiper(piperFolder)
	espeak, espeakErr := findEspeak(ctx)
	return Voices{piper, espeak}, errors.Join(piperErr, espeakErr)
}

// Say uses the first synthesiser that has a voice for the language and works. Its errors never quote the text.
func (v Voices) Say(ctx context.Context, words string, in catalog.Language) (Speech, error) {
	var failures error
	for _, voices := range [][]voice{v.piper, v.espeak} {
		if chosen, ok := nearest(voices, in); ok {
			wav, err := chosen.say(ctx, words)
			if err == nil {
				return Speech{wav, chosen.name}, nil
			}
			failures = errors.Join(failures, fmt.Errorf("%s failed: %w", chosen.name, err))
		}
	}
	if failures == nil {
		return Speech{}, fmt.Errorf("%w for %s", ErrNone, in)
	}
	return Speech{}, failures
}

// Both synthesisers read [[this]] as phonemes, and eSpeak does so even with a soft hyphen between the brackets.
var withoutBrackets = strings.NewReplacer("[", "(", "]", ")")

func (v voice) say(ctx context.Context, words string) ([]byte, error) {
	// Tidy drops control characters, with which a text could give eSpeak commands.
	output, err := run(ctx, withoutBrackets.Replace(text.Tidy(words))+"\n", v.command...)
	if err != nil {
		return nil, err
	}
	pcm, rate := v.unwrap(output)
	samples := make([]float32, len(pcm)/2)
	if len(samples) == 0 {
		return nil, errors.New("it made no sound")
	}
	for i := range samples {
		samples[i] = float32(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / 0x1p15
	}
	return audio.WAV(samples, rate), nil
}

// run discards the program's messages, since they may quote its input.
func run(ctx context.Context, input string, command ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Env = append(os.Environ(), piperEnvironment...)
	cmd.Stdin, cmd.WaitDelay = strings.NewReader(input), time.Second // a wrapper script's child may hold the pipe open
	var output bytes.Buffer
	cmd.Stdout = &output
	err := cmd.Run()
	return output.Bytes(), cmp.Or(ctx.Err(), err)
}
