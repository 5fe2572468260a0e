package audio

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

// The codes of encodings.
const (
	pcm        = 1
	float      = 3
	aLaw       = 6
	muLaw      = 7
	extensible = 0xfffe
)

var encodingNames = map[int]string{
	pcm: "PCM", float: "float", aLaw: "A-law", muLaw: "mu-law",
	0x02: "Microsoft ADPCM", 0x11: "IMA ADPCM", 0x31: "GSM", 0x40: "G.721 ADPCM", 0x45: "G.726 ADPCM", 0x64: "G.726 ADPCM",
	0x50: "MP2", 0x55: "MP3", 0xff: "AAC", 0x161: "WMA", 0x28f: "G.722", 0x2000: "AC-3", 0xf1ac: "FLAC",
}

type encoding struct{ code, width int } // width is in bytes

// Samples of 12 or 20 bits fill their bytes from the top, so they read as 16 or 24.
var decoders = map[encoding]func([]byte) float32{
	{pcm, 1}:   func(b []byte) float32 { return (float32(b[0]) - 128) * 0x1p-7 },
	{pcm, 2}:   func(b []byte) float32 { return float32(int16(le.Uint16(b))) * 0x1p-15 },
	{pcm, 3}:   func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) * 0x1p-23 },
	{pcm, 4}:   func(b []byte) float32 { return float32(int32(le.Uint32(b))) * 0x1p-31 },
	{float, 4}: func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) },
	{float, 8}: func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) },
	{aLaw, 1}:  func(b []byte) float32 { return fromALaw(b[0]) },
	{muLaw, 1}: func(b []byte) float32 { return fromMuLaw(b[0]) },
}

// G.711 packs a sign, three bits of exponent and four of mantissa, with some bits inverted.
func unpack(b byte) (sign float32, exponent, mantissa int) {
	return 1 - 2*float32(b>>7), int(b >> 4 & 7), int(b & 15)
}

func fromALaw(b byte) float32 {
	sign, exponent, mantissa := unpack(b ^ 0xd5)
	if exponent > 0 {
		exponent, mantissa = exponent-1, mantissa+16
	}
	return sign * float32((2*mantissa+1)<<exponent) * 0x1p-12
}

func fromMuLaw(b byte) float32 {
	sign, exponent, mantissa := unpack(^b)
	return sign * float32((2*mantissa+33)<<exponent-33) * 0x1p-13
}

type format struct {
	encoding
	channels, rate int
}

func readFormat(chunk []byte) (format, error) {
	if len(chunk) < 16 || le.Uint16(chunk) == extensible && len(chunk) < 40 {
		return format{}, errors.New("the recording is damaged: its format is incomplete")
	}
	field := func(at int) int { return int(le.Uint16(chunk[at:])) }
	code, channels, rate, frame, bits := field(0), field(2), le.Uint32(chunk[4:]), field(12), field(14)
	if code == extensible {
		code = field(24)
	}
	f := format{encoding{code, (bits + 7) / 8}, channels, int(rate)}
	switch {
	case decoders[f.encoding] == nil:
		name := cmp.Or(encodingNames[code], fmt.Sprintf("format 0x%04x", code))
		if bits > 0 {
			name = fmt.Sprintf("%d-bit %s", bits, name)
		}
		return f, fmt.Errorf("the recording is encoded as %s; %s", name, advice)
	case channels == 0 || frame != channels*f.width:
		return f, fmt.Errorf("the recording is damaged: %d channels of %d bits do not make frames of %d bytes", channels, bits, frame)
	case rate < minRate || rate > maxRate:
		return f, fmt.Errorf("the recording is sampled at %d Hz; medtolk reads %d to %d Hz", rate, minRate, maxRate)
	}
	return f, nil
}

// decode returns the samples of one channel after those of another.
func (f format) decode(body []byte) []float32 {
	value, frame := decoders[f.encoding], f.channels*f.width
	samples := make([]float32, 0, len(body)/f.width)
	for channel := range f.channels {
		for at := channel * f.width; at < len(body); at += frame {
			samples = append(samples, value(body[at:]))
		}
	}
	return samples
}
