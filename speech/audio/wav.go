package audio

// A WAV file is a list of chunks, with all numbers little-endian:
//
//	"RIFF" size "WAVE"
//	"fmt " size   encoding (2 bytes), channels (2), rate (4), bytes a second (4), bytes a frame (2), bits a sample (2);
//	              if the encoding is 0xFFFE, the true one opens a GUID at byte 24
//	"data" size   frames, each a sample of every channel
//
// Other chunks may stand anywhere, and a chunk of odd size is followed by a byte of padding. A program that writes
// to a pipe cannot go back to fill in the sizes, so the first is ignored, and that of the data may be a placeholder.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
)

const (
	minRate, maxRate = 8000, 192000
	chunkHeader      = 8

	// Most placeholders are near 2³¹ or 2³², but sox scales the one it reads when it converts from pipe to pipe.
	leastPlaceholder = 4 * MaxBytes
)

var (
	le = binary.LittleEndian

	errHeaderCut = errors.New("the recording is cut short, in its header")
	errNoSamples = errors.New("the recording has no samples")
)

// readWAV returns the format and at least one frame of data, within the limits.
func readWAV(file []byte) (f format, body []byte, err error) {
	if err := checkContainer(file); err != nil {
		return f, nil, err
	}
	for rest := file[12:]; len(rest) > 0; {
		if len(rest) < chunkHeader {
			return f, nil, errHeaderCut
		}
		name, size := string(rest[:4]), int64(le.Uint32(rest[4:]))
		rest = rest[chunkHeader:]
		switch {
		case name == "data" && f.channels == 0:
			return f, nil, errors.New("the recording is damaged: no format comes before its samples")
		case name == "data":
			body, err = f.frames(rest, size)
			return f, body, err
		case size > int64(len(rest)):
			return f, nil, errHeaderCut
		case name == "fmt ":
			if f, err = readFormat(rest[:size]); err != nil {
				return f, nil, err
			}
		}
		rest = rest[size:]
		if size%2 == 1 {
			rest = bytes.TrimPrefix(rest, []byte{0}) // some writers forget the padding
		}
	}
	if int64(le.Uint32(file[4:])) > int64(len(file)-chunkHeader) {
		return f, nil, errHeaderCut
	}
	return f, nil, errNoSamples
}

// otherContainers match the first bytes of a file in hexadecimal, since patterns read text as UTF-8.
var otherContainers = map[string]*regexp.Regexp{
	"MP3":                       regexp.MustCompile(`^(494433|ff[ef][23ab])`),
	"AAC":                       regexp.MustCompile(`^fff[0189]`),
	"Ogg (Opus or Vorbis)":      regexp.MustCompile(`^4f676753`),
	"WebM or Matroska":          regexp.MustCompile(`^1a45dfa3`),
	"MP4 or M4A":                regexp.MustCompile(`^.{8}66747970`),
	"FLAC":                      regexp.MustCompile(`^664c6143`),
	"AIFF":                      regexp.MustCompile(`^464f524d`),
	"AMR":                       regexp.MustCompile(`^2321414d52`),
	"RF64 or big-endian (RIFX)": regexp.MustCompile(`^(52463634|52494658)`),
}

const advice = "convert it to WAV with 16-bit PCM"

func checkContainer(file []byte) error {
	start := file[:min(len(file), 12)]
	for name, magic := range otherContainers {
		if magic.MatchString(fmt.Sprintf("%x", start)) {
			return fmt.Errorf("the recording is %s; %s", name, advice)
		}
	}
	switch riff := bytes.HasPrefix(start, []byte("RIFF")); {
	case len(file) == 0:
		return errors.New("the recording is empty")
	case riff && len(start) < 12:
		return errHeaderCut
	case !riff || string(start[8:]) != "WAVE":
		return errors.New("the recording is not a WAV file; " + advice)
	case len(file) > MaxBytes:
		return fmt.Errorf("the recording is too large: the limit is %d MiB", MaxBytes>>20)
	}
	return nil
}

// frames cuts the data from what follows its chunk's header, which gave the size.
func (f format) frames(rest []byte, size int64) ([]byte, error) {
	frame := int64(f.channels * f.width)
	if size >= leastPlaceholder || size == 0 && !onlyChunks(rest) {
		size = int64(len(rest))
		if size > 0 && size%2 == 0 && (size-1)%frame == 0 && rest[size-1] == 0 {
			size-- // padding
		}
	}
	seconds := func(size int64) float64 { return float64(size) / float64(frame) / float64(f.rate) }
	switch {
	case size == 0:
		return nil, errNoSamples
	case seconds(size) > MaxRecordingSeconds:
		return nil, fmt.Errorf("the recording is too long: it lasts %.0f s and the limit is %d s", math.Ceil(seconds(size)), MaxRecordingSeconds)
	case size > int64(len(rest)):
		return nil, fmt.Errorf("the recording is cut short: it has %d bytes of sound and should have %d (%.1f s)", len(rest), size, seconds(size))
	case size%frame != 0:
		return nil, errors.New("the recording is cut short, in the middle of a sample")
	}
	return rest[:size], nil
}

// onlyChunks tells the tags after an empty recording from the samples after a placeholder of 0.
func onlyChunks(rest []byte) bool {
	unprintable := func(r rune) bool { return r < ' ' || r > '~' }
	for len(rest) >= chunkHeader && !bytes.ContainsFunc(rest[:4], unprintable) {
		size := int64(le.Uint32(rest[4:]))
		end := chunkHeader + size + size%2
		if end > int64(len(rest)) {
			return false
		}
		rest = rest[end:]
	}
	return len(rest) == 0
}

// WAV writes samples as a 16-bit mono file, clipped to full scale.
func WAV(samples []float32, rate int) []byte {
	size := 2 * len(samples)
	file := le.AppendUint32(append(make([]byte, 0, 44+size), "RIFF"...), uint32(36+size))
	file = append(file, "WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00"...) // 16 bytes, PCM, one channel
	file = le.AppendUint32(le.AppendUint32(file, uint32(rate)), uint32(2*rate))
	file = le.AppendUint32(append(file, "\x02\x00\x10\x00data"...), uint32(size)) // 2 bytes, 16 bits
	for _, x := range samples {
		file = le.AppendUint16(file, uint16(int16(min(max(math.Round(float64(x)*0x1p15), math.MinInt16), math.MaxInt16))))
	}
	return file
}
