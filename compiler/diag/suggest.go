package diag

import "strings"

// longestCompared keeps the quadratic comparison of two names cheap.
const longestCompared = 100

// Nearest returns the known name that name is most likely a slip for, or "" if none is close.
func Nearest(name string, known []string) string {
	if name == "" || len(name) > longestCompared {
		return ""
	}
	nearest, limit := "", (len(name)+3)/3
	for _, candidate := range known {
		if candidate == name || max(len(name)-len(candidate), len(candidate)-len(name)) > limit {
			continue
		}
		if d := Distance(strings.ToLower(name), strings.ToLower(candidate)); d <= limit && d < len(name) {
			nearest, limit = candidate, d-1
		}
	}
	return nearest
}

// DidYouMean returns a hint that offers the Nearest name, or "".
func DidYouMean(name string, known []string) string {
	if nearest := Nearest(name, known); nearest != "" {
		return "did you mean '" + nearest + "'?"
	}
	return ""
}

// Distance counts the insertions, deletions, replacements and swaps of neighbouring bytes that turn a into b.
func Distance(a, b string) int {
	width := len(b) + 1
	rows := make([]int, 3*width)
	older, previous, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range len(b) {
			d := previous[j]
			if a[i] != b[j] {
				d = 1 + min(d, previous[j+1], row[j])
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				d = min(d, older[j-1]+1)
			}
			row[j+1] = d
		}
	}
	return row[len(b)]
}
