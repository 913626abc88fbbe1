package notation

import "sort"

// sortStable is [slices.SortStableFunc], which would put its code into the page's engine once more for each type.
func sortStable[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
