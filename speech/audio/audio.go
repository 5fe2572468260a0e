// Package audio turns a recording into what Whisper hears: mono samples at 16 kHz, and the stretches of them that are speech.
package audio

import (
	"errors"
	"math"

	"medtolk/neural/kernel"
)

const (
	// Rate is the number of samples a second that Whisper takes.
	Rate = 16000
	// MaxSeconds is how much speech Whisper hears at once. A stretch may be longer: the caller cuts or refuses it.
	MaxSeconds = 30
	// MaxRecordingSeconds is the longest recording that Read takes, pauses included.
	MaxRecordingSeconds = 120
	// MaxBytes is the largest file that Read takes. The longest recording fits, in stereo floats at 48 kHz.
	MaxBytes = 64 << 20
)

// Read turns a WAV file into mono samples at Rate, from -1 to 1. Its errors are fit to show to a user.
func Read(data []byte) ([]float32, error) {
	f, body, err := readWAV(data)
	if err != nil {
		return nil, err
	}
	channels := f.decode(body)
	if err := fitRange(channels); err != nil {
		return nil, err
	}
	samples := resample(mix(channels, f.channels), f.rate, Rate)
	for i, x := range samples {
		if x < -1 || x > 1 { // filters overshoot
			samples[i] = float32(math.Copysign(1, float64(x)))
		}
	}
	return samples, nil
}

// fitRange turns down floats that go beyond full scale, since clipping them would distort the speech.
func fitRange(samples []float32) error {
	peak := 1.0
	for i, x := range samples {
		switch size := math.Abs(float64(x)); {
		case size < 0x1p-50 && size > 0:
			samples[i] = 0 // its products would be subnormal, on which some processors crawl
		case size <= peak:
		case size <= math.MaxFloat32:
			peak = size
		default:
			return errors.New("the recording is damaged: it has samples that are NaN or infinite")
		}
	}
	if peak > 1 {
		kernel.Scale(samples, samples, float32(1/peak), 0)
	}
	return nil
}
