package ir

import "slices"

// Loc is the set of source lines that an instruction came from. A single line
// is its own number; a larger set is a run of the body's Locs. Zero is no line.
type Loc uint32

const (
	locIsSet    = 1 << 31
	locSizeBits = 4
	maxLocLines = 1 << locSizeBits
)

// Locs stores the line sets of one function.
type Locs []uint32

// AppendLines appends loc's lines, the chief one first.
func (ls Locs) AppendLines(dst []uint32, loc Loc) []uint32 {
	switch {
	case loc == 0:
		return dst
	case loc&locIsSet == 0:
		return append(dst, uint32(loc))
	}
	first := loc &^ locIsSet >> locSizeBits
	return append(dst, ls[first:first+loc%maxLocLines+1]...)
}

// First returns loc's chief line, or 0.
func (ls Locs) First(loc Loc) int {
	if loc&locIsSet == 0 {
		return int(loc)
	}
	return int(ls[loc&^locIsSet>>locSizeBits])
}

// Join returns the union of two sets, with a's chief line. A full set takes no more lines.
func (ls *Locs) Join(a, b Loc) Loc {
	if a == b || b == 0 {
		return a
	}
	if a == 0 {
		return b
	}
	var unionStorage, otherStorage [maxLocLines]uint32
	union := ls.AppendLines(unionStorage[:0], a)
	before := len(union)
	for _, line := range ls.AppendLines(otherStorage[:0], b) {
		if len(union) < maxLocLines && !slices.Contains(union, line) {
			union = append(union, line)
		}
	}
	if len(union) == before {
		return a
	}
	first := len(*ls)
	*ls = append(*ls, union...)
	return locIsSet | Loc(first)<<locSizeBits | Loc(len(union)-1)
}
