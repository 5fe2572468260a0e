package audio

import "slices"

const (
	syllableDepth            = 10    // dB under its peak, where a syllable ends
	minSyllable, maxSyllable = 7, 50 // frames
	// The weight of a syllable lies near its middle, and that of a cough or a slam in its first third.
	minBalance = 0.43
)

// syllables returns the humps in the level that swell and fade as a mouth opens and shuts, whatever their pitch.
func syllables(frames []frame) (all [][]frame) {
	quiet := func(f frame) bool { return !f.loud }
	for peak := 0; peak < len(frames); peak++ {
		foot := frames[peak].level - syllableDepth
		from, to := peak, peak
		for from > 0 && peak-from <= maxSyllable && frames[from-1].level > foot {
			from--
		}
		for to < len(frames) && to-from <= maxSyllable && frames[to].level > foot {
			to++
		}
		hump, higher := frames[from:to], func(f frame) bool { return f.level > frames[peak].level }
		if len(hump) < minSyllable || len(hump) > maxSyllable || slices.ContainsFunc(hump, higher) {
			continue
		}
		if !slices.ContainsFunc(hump, quiet) && !isHeld(hump) && balance(hump, foot) > minBalance {
			all = append(all, hump)
		}
		peak = to - 1
	}
	return all
}

// balance is where the weight of a hump lies, from 0 at its start to 1 at its end.
func balance(hump []frame, foot float64) float64 {
	var sum, moment float64
	for t, f := range hump {
		weight := (f.level - foot) * (f.level - foot)
		sum, moment = sum+weight, moment+weight*(float64(t)+0.5)
	}
	return moment / sum / float64(len(hump))
}
