package neural_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"medtolk/neural"
)

// A network is written once, for training and for inference. This one learns which of six tokens are odd.
func Example() {
	parameters := neural.NewParameters(neural.Random(1))
	words, classes := parameters.Embedding("words", 6, 16), parameters.Linear("classes", 16, 2)
	tokens, odd := []int32{0, 1, 2, 3, 4, 5}, []int32{0, 1, 0, 1, 0, 1}
	scores := func(g *neural.Graph) *neural.Tensor { return g.Linear(classes, g.Embed(words, tokens)) }

	course := neural.Course{Steps: 50, Rate: 0.05, Step: func(g *neural.Graph, _ int) { g.Loss(scores(g), odd, 1, 0) }}
	if _, err := parameters.Train(context.Background(), course); err != nil {
		log.Fatal(err)
	}
	var answers []int
	for row := range slices.Chunk(scores(&neural.Graph{}).Data, 2) {
		answers = append(answers, slices.Index(row, slices.Max(row)))
	}
	fmt.Println(answers)
	// Output: [0 1 0 1 0 1]
}
