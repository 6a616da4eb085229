// Package listing holds assembly text with the source lines that each line came from.
package listing

import (
	"slices"
	"strconv"
)

// Kind says what a line is, for filtering.
type Kind uint8

// The kinds of line.
const (
	Instruction Kind = iota
	Label
	Directive
	Comment
	Blank
)

// Line describes one line of a Listing.
type Line struct {
	Kind Kind

	// Registers live at an instruction; set only under Options.Explain.
	// R600 counts whole GPRs as VGPRs.
	VGPRs, SGPRs uint16

	textEnd, sourcesEnd uint32
}

// Listing is a run of assembly. A printer appends to Text and Sources, then calls EndLine.
type Listing struct {
	Text    []byte
	Sources []uint32 // IR line numbers, of all lines in turn
	Lines   []Line

	account account
	writer  *Writer // which the listing is part of, and which takes its text instead
}

// EndLine closes the line made of what was appended since the last one.
func (l *Listing) EndLine(kind Kind) { l.EndLineWith(kind, 0, 0) }

// EndLineWith is EndLine for a line at which so many registers are live.
func (l *Listing) EndLineWith(kind Kind, vgprs, sgprs uint16) {
	l.Text = append(l.Text, '\n')
	if l.writer == nil {
		l.payUpTo(l.size())
		l.Lines = append(l.Lines, Line{kind, vgprs, sgprs, uint32(len(l.Text)), uint32(len(l.Sources))})
	} else if len(l.Text) > bufferBytes {
		l.writer.flush()
	}
}

// Add appends a whole line made of the given pieces.
func (l *Listing) Add(kind Kind, pieces ...string) {
	for _, piece := range pieces {
		l.Text = append(l.Text, piece...)
	}
	l.EndLine(kind)
}

// EndNumber closes a line with a decimal number.
func (l *Listing) EndNumber(kind Kind, n int64) {
	switch { // directives are most of a small kernel's text, and most of their numbers are short
	case uint64(n) < 10:
		l.Text = append(l.Text, '0'+byte(n))
	case uint64(n) < 100:
		l.Text = append(l.Text, '0'+byte(n/10), '0'+byte(n%10))
	default:
		l.Text = strconv.AppendInt(l.Text, n, 10)
	}
	l.EndLine(kind)
}

// LineText returns line i, counted from 0, without its newline.
func (l *Listing) LineText(i int) []byte {
	return l.Text[l.before(i).textEnd : l.Lines[i].textEnd-1]
}

// LineSources returns the IR lines that line i came from, the chief one first.
func (l *Listing) LineSources(i int) []uint32 {
	return l.Sources[l.before(i).sourcesEnd:l.Lines[i].sourcesEnd]
}

// Span returns the text and the IR lines of all the lines from first up to end.
func (l *Listing) Span(first, end int) (text []byte, sources []uint32) {
	from, to := l.before(first), l.before(end)
	return l.Text[from.textEnd:to.textEnd], l.Sources[from.sourcesEnd:to.sourcesEnd]
}

func (l *Listing) before(i int) Line {
	if i == 0 {
		return Line{}
	}
	return l.Lines[i-1]
}

// Append adds all the lines of other.
func (l *Listing) Append(other *Listing) {
	if w := l.writer; w != nil {
		w.append(other.Text)
		return
	}
	l.payUpTo(l.size() + other.size())
	text, sources := uint32(len(l.Text)), uint32(len(l.Sources))
	l.Text = append(l.Text, other.Text...)
	l.Sources = append(l.Sources, other.Sources...)
	first := len(l.Lines)
	l.Lines = append(l.Lines, other.Lines...)
	for added, i := l.Lines[first:], 0; i < len(added); i++ {
		added[i].textEnd += text
		added[i].sourcesEnd += sources
	}
}

// Clone returns a copy that takes no more storage than it needs, and pays nobody.
func (l *Listing) Clone() Listing {
	return Listing{Text: slices.Clone(l.Text), Sources: slices.Clone(l.Sources), Lines: slices.Clone(l.Lines)}
}

// Reset empties the listing and keeps its storage.
func (l *Listing) Reset() { l.Text, l.Sources, l.Lines = l.Text[:0], l.Sources[:0], l.Lines[:0] }
