package voice

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// findEspeak reads the list of voices, whose lines are like this:
//
//	Pty Language  Age/Gender VoiceName        File       Other Languages
//	 5  yue       --/M       Chinese_(Canto…  sit/yue    (zh-yue 5)(zh 8)
//
// The other languages are left out: they are what a voice would stand in for.
func findEspeak(ctx context.Context) (voices []voice, err error) {
	list, err := run(ctx, "", "espeak-ng", "--voices")
	if errors.Is(err, exec.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("espeak-ng --voices: %w", err)
	}
	for line := range strings.Lines(string(list)) {
		fields := strings.Fields(line)
		if len(fields) < 5 {
			continue
		}
		if tag, err := parseTag(fields[1]); err == nil {
			const utf8 = "1"
			name := "eSpeak NG, " + strings.TrimSpace(strings.ReplaceAll(fields[3], "_", " "))
			voices = append(voices, voice{name, tag, []string{"espeak-ng", "-v", fields[4], "-b", utf8, "--stdin", "--stdout"}, unwrapEspeak})
		}
	}
	return voices, nil
}

// unwrapEspeak drops the WAV header, in which a pipe leaves false sizes.
func unwrapEspeak(output []byte) (pcm []byte, rate int) {
	const rateAt, headerSize = 24, 44
	if len(output) < headerSize {
		return nil, 0
	}
	return output[headerSize:], int(binary.LittleEndian.Uint32(output[rateAt:]))
}
