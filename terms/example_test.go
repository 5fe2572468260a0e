package terms_test

import (
	"context"
	"fmt"
	"log"

	"medtolk/catalog"
	"medtolk/terms"
)

func Example() {
	done := terms.File{Name: "done"}
	for _, pair := range [][2]string{
		{"Cyst of liver", "Cysta i levern"}, {"Cyst of lung", "Cysta i lungan"}, {"Cyst of kidney", "Cysta i njuren"},
		{"Injury of liver", "Skada i levern"}, {"Injury of lung", "Skada i lungan"},
	} {
		done.Entries = append(done.Entries, catalog.Entry{Text: pair[0], Translations: []catalog.Translation{{Language: "sv", Text: pair[1]}}})
	}
	data := terms.Data{From: "en", To: "sv", Approved: []terms.File{done}}
	model, _, err := terms.Train(context.Background(), data, terms.FastSettings, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, term := range []string{"Cyst of lung", "Injury of kidney"} {
		best := model.Draft(catalog.Entry{Text: term}, terms.Request{})[0]
		fmt.Printf("%s (%s)\n", best.Text, best.Origin)
	}
	// Output:
	// Cysta i lungan (memory)
	// Skada i njuren (smt)
}
