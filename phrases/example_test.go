package phrases_test

import (
	"fmt"
	"log"

	"medtolk/format"
	"medtolk/format/phrasebook"
	"medtolk/phrases"
)

func Example() {
	table := format.File{Name: "phrases.csv", Data: []byte(`sentence,variation,es
Do you have a fever?,are you running a temperature,¿Tiene fiebre?
Does your left arm hurt?,,¿Le duele el brazo izquierdo?
`)}
	source, _, err := phrasebook.Read([]format.File{table}, "en", nil)
	if err != nil {
		log.Fatal(err)
	}
	model, err := phrases.Build(source, "en", nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, utterance := range []string{"are you running a temperature", "does your right arm hurt"} {
		result, err := model.Match(utterance, phrases.Request{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Status, result.Candidates[0].Sentence, result.Candidates[0].Differences)
	}
	// Output:
	// matched Do you have a fever? []
	// unsure Does your left arm hurt? [side: "your right" became "left"]
}
