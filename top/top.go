// Package top keeps the best few of many.
package top

import "slices"

// Insert puts an item into a list that is sorted by falling score, behind its equals, and keeps at most so many.
func Insert[T any](list []T, item T, most int, score func(T) float32) []T {
	at, own := len(list), score(item)
	for at > 0 && score(list[at-1]) < own {
		at--
	}
	if at >= most {
		return list
	}
	return slices.Insert(list[:min(len(list), most-1)], at, item)
}
