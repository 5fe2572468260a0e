package check_test

import (
	"errors"
	"fmt"
	"log"

	"medtolk/check"
)

func Example() {
	var lists check.WordLists // none of the user's own, so those that are built in
	english, englishErr := lists.For("en")
	french, frenchErr := lists.For("fr")
	if err := errors.Join(englishErr, frenchErr); err != nil {
		log.Fatal(err)
	}
	term := english.Facts("Fracture of two left ribs without infection")
	for _, finding := range check.Compare(term, french.Facts("Fracture de 2 côtes droites avec infection")) {
		fmt.Println(finding)
	}
	// Output:
	// negation: "without" is left out
	// side: "left" became "droites"
}
