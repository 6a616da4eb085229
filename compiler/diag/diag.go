// Package diag describes the errors, warnings and notes that point at a user's text.
package diag

import (
	"fmt"
	"slices"
)

// Severity ranks a diagnostic. The values are those of Compiler Explorer's protocol.
type Severity uint8

// The severities, mildest first.
const (
	Note Severity = iota + 1
	Warning
	Error
)

func (s Severity) String() string {
	return [...]string{Note: "note", Warning: "warning", Error: "error"}[s]
}

// Diagnostic is one message about the source.
type Diagnostic struct {
	Severity Severity
	Line     int // from 1; 0 when it concerns no line
	Column   int // in characters, from 1; 0 when it concerns the whole line
	Length   int // characters to underline from Column
	Message  string
	Hint     string // the likely mend, if there is one
}

func (d *Diagnostic) Error() string {
	if d.Line == 0 {
		return d.Message
	}
	return fmt.Sprintf("line %d: %s", d.Line, d.Message)
}

// Errorf returns an error about a whole line.
func Errorf(line int, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: Error, Line: line, Message: fmt.Sprintf(format, args...)}
}

// List is a set of diagnostics in source order.
type List []Diagnostic

// Sort puts the list in source order, keeping the order within a line.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b Diagnostic) int { return a.Line - b.Line })
}

// HasErrors reports whether any diagnostic is an error.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error })
}
