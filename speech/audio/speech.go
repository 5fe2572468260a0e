package audio

// FindSpeech gathers the frames that stand out from the background into sounds, and keeps each sound, whole, that has
// a sign of speech anywhere in it. So consonants come with their vowels. There are three signs:
//
//   - a clear pitch that lasts, and is not held as that of a beep is;
//   - a syllable with a rough pitch, as in a hoarse voice or a clipped word;
//   - several syllables with none, as in a whisper.

import (
	"iter"
	"slices"
)

// A Stretch is the samples from From up to, but not including, To.
type Stretch struct{ From, To int }

const (
	padding = Rate * 3 / 10     // for the consonants that are lost in the background
	maxGap  = 2 * padding / hop // frames; so stretches never overlap
)

// FindSpeech returns the stretches of speech in samples at Rate, in order and apart, or nil if there is none.
// When in doubt it keeps a sound.
func FindSpeech(samples []float32) []Stretch {
	if len(samples) < span*Rate/lowRate {
		return nil
	}
	frames := measure(samples)
	var speech []Stretch
	for from, to := range runs(len(frames), maxGap, func(t int) bool { return frames[t].loud }) {
		if isSpeech(frames[from:to]) {
			speech = append(speech, Stretch{max(0, from*hop-padding), min(len(samples), to*hop+padding)})
		}
	}
	return speech
}

const (
	clearPitch, roughPitch = 0.2, 0.16 // periodicity
	maxGlide               = 1.1       // of the period, from frame to frame
	minVoice               = 5         // frames
	minWhisper             = 3         // syllables
	maxHeld                = 0.35      // share of frames
	minRing                = 12        // dB
)

func isSpeech(frames []frame) bool {
	for from, to := range runs(len(frames)-1, 0, func(t int) bool { return onePitch(frames[t], frames[t+1]) }) {
		if voice := frames[from : to+1]; len(voice) >= minVoice && !isHeld(voice) && !rings(voice) {
			return true
		}
	}
	all := syllables(frames)
	return len(all) >= minWhisper || slices.ContainsFunc(all, isRough)
}

func onePitch(a, b frame) bool {
	glide := float64(max(a.period, b.period)) / float64(min(a.period, b.period))
	return min(a.periodicity, b.periodicity) > clearPitch && glide <= maxGlide
}

func isRough(frames []frame) bool {
	sum := 0.0
	for _, f := range frames {
		sum += f.periodicity
	}
	return sum > roughPitch*float64(len(frames))
}

func isHeld(frames []frame) bool {
	held := 0.0
	for _, f := range frames {
		if f.held {
			held++
		}
	}
	return held > maxHeld*float64(len(frames))
}

// rings reports whether a sound does nothing but die away, like something struck. It allows for beats between modes.
func rings(frames []frame) bool {
	const beat = 4 // frames
	for t := beat; t < len(frames); t++ {
		if frames[t].level > frames[t-beat].level {
			return false
		}
	}
	return frames[0].level-frames[len(frames)-1].level > minRing
}

// runs yields the ranges in 0…n where something holds, with gaps up to a length bridged.
func runs(n, gap int, holds func(int) bool) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := 0; from < n; from++ {
			if !holds(from) {
				continue
			}
			to := from + 1
			for i := to; i < n && i <= to+gap; i++ {
				if holds(i) {
					to = i + 1
				}
			}
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}
