package text_test

import (
	"fmt"
	"slices"

	"medtolk/text"
)

func Example() {
	term := text.Normalize("  Fracture de l’omoplate   (côté droit) ")
	tokens := text.Tokenize(term)
	fmt.Println(text.Join(tokens)) // tokens remember their spacing
	fmt.Println(slices.Collect(text.FoldingOf("fr").Words(term)))
	// Output:
	// Fracture de l'omoplate (côté droit)
	// [fracture de l omoplate cote droit]
}
