package metric_test

import (
	"fmt"

	"medtolk/metric"
)

func Example() {
	segments := []metric.Counts{
		metric.Measure("Cyst of liver", "Kyste du foie", []string{"kyste du foie"}),
		metric.Measure("Cyst of lung", "Kyste du poumon", []string{"Kyste de poumon", "Kyste du poumon"}),
	}
	corpus := metric.Resample(segments, (*metric.Counts).Add)
	fmt.Printf("exact: %d of %d; among the first five: %d\n", corpus.Total.Exact, corpus.Total.Terms, corpus.Total.InTop5)
	ter := corpus.Estimate((*metric.Counts).TER)
	fmt.Printf("TER: %.1f [%.1f, %.1f]\n", ter.Value, ter.Low, ter.High)
	// Output:
	// exact: 1 of 2; among the first five: 2
	// TER: 16.7 [0.0, 33.3]
}
