package audio

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func read(t rapid.TB, file []byte) []float32 {
	t.Helper()
	samples, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// printed is the samples of a file, or the error.
func printed(file string) string {
	samples, err := Read([]byte(file))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(samples)
}

func raw(values ...any) string {
	var out []byte
	for _, value := range values {
		out, _ = binary.Append(out, le, value)
	}
	return string(out)
}

func sized(name string, size uint32, body string) string { return name + raw(size) + body }

func chunk(name, body string) string {
	return sized(name, uint32(len(body)), body) + "\x00"[:len(body)%2]
}

func riff(chunks ...string) string { return chunk("RIFF", "WAVE"+strings.Join(chunks, "")) }

func fields(code, channels, rate, bits int) string {
	frame := channels * ((bits + 7) / 8)
	return raw(uint16(code), uint16(channels), uint32(rate), uint32(rate*frame), uint16(frame), uint16(bits))
}

func header(code, channels, rate, bits int) string {
	return chunk("fmt ", fields(code, channels, rate, bits))
}

func extended(code, bits int) string {
	const guid = "\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"
	return chunk("fmt ", fields(extensible, 1, Rate, bits)+raw(uint16(22), uint16(bits), uint32(4), uint32(code))+guid)
}

func mono(code, bits int, data string) string {
	return riff(header(code, 1, Rate, bits), chunk("data", data))
}

func floats(rate int, channels ...[]float32) []byte {
	var frames []float32
	for i := range channels[0] {
		for _, channel := range channels {
			frames = append(frames, channel[i])
		}
	}
	return []byte(riff(header(float, len(channels), rate, 32), chunk("data", raw(frames))))
}

const halfAndMinusOne = "\x00\x40\x00\x80"

var (
	plain = header(pcm, 1, Rate, 16)
	data  = chunk("data", halfAndMinusOne)
)

// Each holds 0.5 and -1.
var goodFiles = map[string]string{
	"8 bits":              mono(pcm, 8, "\xc0\x00"),
	"12 bits":             mono(pcm, 12, halfAndMinusOne),
	"16 bits":             mono(pcm, 16, halfAndMinusOne),
	"24 bits":             mono(pcm, 24, "\x00\x00\x40\x00\x00\x80"),
	"32 bits":             mono(pcm, 32, raw([]int32{1 << 30, -1 << 31})),
	"float":               mono(float, 32, raw([]float32{0.5, -1})),
	"double":              mono(float, 64, raw([]float64{0.5, -1})),
	"beyond full scale":   mono(float, 32, raw([]float32{16384, -32768})),
	"extensible":          riff(extended(pcm, 16), data),
	"extensible float":    riff(extended(float, 32), chunk("data", raw([]float32{0.5, -1}))),
	"other chunks":        riff(chunk("JUNK", "odd"), plain, chunk("LIST", "INFOa"), data, chunk("id3 ", "tag")),
	"padding forgotten":   riff(plain, sized("LIST", 5, "INFOa"), data),
	"streamed with 0":     sized("RIFF", 0, "WAVE"+plain+sized("data", 0, halfAndMinusOne)),
	"streamed by ffmpeg":  sized("RIFF", 0xffffffff, "WAVE"+plain+sized("data", 0xffffffff, halfAndMinusOne)),
	"streamed by sox":     sized("RIFF", 0x7ffff024, "WAVE"+plain+sized("data", 0x7ffff000, halfAndMinusOne)),
	"streamed by arecord": sized("RIFF", 0x80000024, "WAVE"+plain+sized("data", 0x80000000, halfAndMinusOne)),
}

func TestEncodingsAndLayouts(t *testing.T) {
	for name, file := range goodFiles {
		if got := printed(file); got != "[0.5 -1]" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestTinyFloatsAreSilence(t *testing.T) {
	if got := printed(mono(float, 32, raw([]float32{1e-40, 0x1p-30}))); got != "[0 9.313226e-10]" {
		t.Errorf("got %s", got)
	}
}

func TestTelephoneEncodings(t *testing.T) {
	for code, want := range map[int][]float32{aLaw: {-5504, -848, 8, 32256, 5504}, muLaw: {-32124, 0, 716, 5372, 32124}} {
		if got := scaled(read(t, []byte(mono(code, 8, "\x00\x7f\xd5\xaa\x80"))), 0x1p15); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", encodingNames[code], got, want)
		}
	}
}

var badFiles = []struct{ file, want string }{
	{"", "is empty"},
	{"Where does it hurt?", "not a WAV file"},
	{chunk("RIFF", "AVI LIST"), "not a WAV file"},
	{"ID3\x04", "is MP3; convert it to WAV"},
	{"\xff\xfb\x90\x00", "is MP3"},
	{"\xff\xf1\x50\x80", "is AAC"},
	{"OggS\x00\x02", "is Ogg (Opus"},
	{"\x1a\x45\xdf\xa3", "is WebM"},
	{"\x00\x00\x00\x1cftypM4A ", "is MP4 or M4A"},
	{"fLaC", "is FLAC"},
	{"RIFX\x00\x00\x00\x24WAVE", "big-endian"},
	{mono(0x11, 4, "ab"), "4-bit IMA ADPCM; convert it to WAV"},
	{mono(0x55, 0, "ab"), "encoded as MP3"},
	{mono(0x1234, 16, "ab"), "format 0x1234"},
	{mono(float, 16, "ab"), "16-bit float"},
	{riff(extended(2, 4), data), "Microsoft ADPCM"},
	{riff(plain), "no samples"},
	{mono(pcm, 16, ""), "no samples"},
	{riff(plain, chunk("data", ""), chunk("LIST", "INFO")), "no samples"},
	{riff(plain, sized("data", 0xffffffff, "")), "no samples"},
	{riff(data, plain), "no format"},
	{riff(chunk("fmt ", "\x01\x00"), data), "format is incomplete"},
	{riff(header(extensible, 1, Rate, 16), data), "format is incomplete"},
	{riff(header(pcm, 0, Rate, 16), data), "0 channels"},
	{riff(header(pcm, 65535, Rate, 32), data), "65535 channels"},
	{riff(header(pcm, 1, 7999, 16), data), "sampled at 7999 Hz"},
	{riff(header(pcm, 1, 192001, 16), data), "sampled at 192001 Hz"},
	{riff(plain, sized("LIST", 0xffffffff, ""), data), "cut short, in its header"},
	{riff(plain, sized("data", 2*Rate, halfAndMinusOne)), "cut short: it has 4 bytes of sound and should have 32000 (1.0 s)"},
	{riff(plain) + sized("data", 0xffffffff, "abc"), "cut short, in the middle of a sample"},
	{riff(plain, sized("data", 2*Rate*MaxRecordingSeconds+2, "")), "too long: it lasts 121 s and the limit is 120 s"},
	{mono(float, 32, raw([]float32{0, float32(math.NaN())})), "NaN or infinite"},
	{mono(float, 64, raw(math.Inf(-1))), "NaN or infinite"},
}

func TestErrorsNameTheCause(t *testing.T) {
	for _, c := range badFiles {
		if got := printed(c.file); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.file, got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	const longest = 2 * Rate * MaxRecordingSeconds
	file := make([]byte, MaxBytes+1)
	start := copy(file, riff(plain, sized("data", 0, "")))
	if got := len(read(t, file[:start+longest])); got != Rate*MaxRecordingSeconds {
		t.Errorf("the longest recording has %d samples", got)
	}
	for size, want := range map[int]string{start + longest + 2: "too long", len(file): "too large"} {
		if _, err := Read(file[:size]); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%d bytes: got %v, want %s", size, err, want)
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	file := riff(extended(pcm, 16), chunk("LIST", "INFOa"), data)
	for n := len("RIFF"); n < len(file); n++ {
		if got := printed(file[:n]); !strings.Contains(got, "cut short") {
			t.Errorf("%d bytes: got %s", n, got)
		}
	}
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	if got, want := string(WAV([]float32{0.5, -2, 1}, Rate)), mono(pcm, 16, halfAndMinusOne+"\xff\x7f"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.Float32Range(-1, 1), 1, 100).Draw(t, "samples")
		if got := read(t, WAV(want, Rate)); len(got) != len(want) || difference(got, want) > -90 {
			t.Fatalf("got %v", got)
		}
	})
}

// difference is in dB of full scale.
func difference(a, b []float32) float64 { return decibels(plus(a, scaled(b, -1))) }

func TestMixingKeepsTheSpeech(t *testing.T) {
	speech, dead := tone(0.1, 200, 5), silence(0.1)
	stuck := sound(0.1, func(float64) float64 { return -1 })
	for name, channels := range map[string][][]float32{
		"alike":          {speech, speech},
		"opposite phase": {speech, scaled(speech, -1)},
		"unequal":        {scaled(speech, -0.5), speech},
		"one dead":       {dead, speech},
		"one stuck":      {stuck, speech},
		"one of six":     {dead, dead, dead, speech, dead, dead},
	} {
		if got := difference(read(t, floats(Rate, channels...)), speech); !(got < -100) {
			t.Errorf("%s: differs by %.0f dB", name, got)
		}
	}
	other := tone(0.1, 330, 1)
	got := decibels(read(t, floats(Rate, slices.Concat(speech, dead), slices.Concat(dead, other)))[len(speech):])
	if got < decibels(other)-7 {
		t.Errorf("a second speaker on a second channel is at %.0f dB", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range goodFiles {
		f.Add([]byte(file))
	}
	for _, c := range badFiles {
		f.Add([]byte(c.file))
	}
	f.Add(floats(8000, voice(0.03, 200), cough(1)))
	f.Fuzz(func(t *testing.T, file []byte) {
		samples, err := Read(file)
		if (err == nil) != (len(samples) > 0) || len(samples) > len(file)*Rate/minRate {
			t.Fatalf("%d samples from %d bytes, and the error %v", len(samples), len(file), err)
		}
		if slices.ContainsFunc(samples, func(x float32) bool { return !(x >= -1 && x <= 1) }) {
			t.Fatalf("out of range: %v", samples)
		}
		FindSpeech(samples)
	})
}

func BenchmarkRead3Seconds(b *testing.B) {
	for _, rate := range []int{8000, 16000, 44100, 48000} {
		file := WAV(sine(440, rate, 3*rate), rate)
		b.Run(fmt.Sprint(rate), func(b *testing.B) {
			for b.Loop() {
				read(b, file)
			}
		})
	}
}
