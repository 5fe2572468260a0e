package speech_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"medtolk/neural/hub"
	"medtolk/speech"
	"medtolk/speech/audio"
)

// This downloads Whisper, unless it is in the cache, so tests only compile it.
func Example() {
	recording, err := os.ReadFile("testdata/left-arm.wav")
	if err != nil {
		log.Fatal(err)
	}
	samples, err := audio.Read(recording)
	if err != nil {
		log.Fatal(err)
	}
	folder, err := hub.Fetch(context.Background(), "whisper-tiny", nil)
	if err != nil {
		log.Fatal(err)
	}
	recognizer, err := speech.Open(folder)
	if err != nil {
		log.Fatal(err)
	}
	defer recognizer.Close()
	hearing, err := recognizer.Hear(samples, "en", nil)
	if err != nil {
		log.Panic(err)
	}
	defer hearing.Close()
	for _, reading := range hearing.Free { // none if nobody spoke
		fmt.Println(reading.Text, reading.LogProbability)
	}
}
