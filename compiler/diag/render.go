package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Render returns the diagnostics as LLVM's tools print theirs, each with its line of the source:
//
//	add.ll:2:8: error: expected an instruction, found 'ad'
//	  %x = ad i32 1, 2
//	       ^~
//	hint: did you mean 'add'?
func (l List) Render(filename, source string) string {
	if len(l) == 0 {
		return ""
	}
	var out strings.Builder
	lines := strings.Split(strings.TrimPrefix(source, "\ufeff"), "\n")
	for _, d := range l {
		place := filename
		if d.Line > 0 {
			place += fmt.Sprintf(":%d:%d", d.Line, max(d.Column, 1))
		}
		fmt.Fprintf(&out, "%s: %s: %s\n", place, d.Severity, printable(d.Message))
		if d.Line > 0 && d.Line <= len(lines) {
			out.WriteString(excerpt(strings.TrimRight(lines[d.Line-1], "\r"), d.Column, d.Length))
		}
		if d.Hint != "" {
			for line := range strings.Lines("hint: " + d.Hint) {
				out.WriteString(printable(strings.TrimSuffix(line, "\n")) + "\n")
			}
		}
	}
	return out.String()
}

// excerpt returns the part of a line around a column, with a caret under it.
func excerpt(line string, column, length int) string {
	const margin = 120
	text := []rune(printable(line))
	before := min(max(column-1, 0), len(text))
	text = text[max(0, before-margin):min(len(text), before+2*margin)]
	if column == 0 {
		return string(text) + "\n"
	}
	before = min(before, margin)
	return string(text) + "\n" + strings.Repeat(" ", before) + "^" + strings.Repeat("~", min(max(length-1, 0), margin)) + "\n"
}

// printable keeps a user's text from steering the terminal, and each character one column wide.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
