// Package sorting sorts where speed does not matter, with less code than package slices.
package sorting

import "sort"

// Stable is [slices.SortStableFunc], which would put its code into the page's engine once more for each type.
func Stable[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
