// Package reuse sizes the slices that passes keep from one function to the next.
//
// In a short process, the first touch of a page costs as much as compiling an instruction. So these use make,
// which leaves spare room in fresh pages untouched, where append and slices.Grow would clear it.
package reuse

// Emptied returns an empty slice with room for n elements, in the storage of s if that has it.
func Emptied[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, 0, max(n, 2*cap(s)))
	}
	return s[:0]
}

// Zeroed returns n zero elements, in the storage of s if that has room.
func Zeroed[T any](s []T, n int) []T {
	s = Emptied(s, n)[:n]
	clear(s) // even if fresh: a new page that is read before it is written faults twice
	return s
}

// Filled is like Zeroed, but sets every element to v.
func Filled[T any](s []T, n int, v T) []T {
	s = Emptied(s, n)[:n]
	for i := range s {
		s[i] = v
	}
	return s
}

// Grown returns s with room for n more elements. It doubles, where append adds only a quarter to a large slice.
func Grown[T any](s []T, n int) []T {
	if cap(s)-len(s) < n {
		return append(Emptied(s, len(s)+n), s...)
	}
	return s
}
