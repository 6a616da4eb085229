// Package directive is what the objects of both GPU families have alike: symbols, sections and global
// variables, as data, and as text in llc's layout.
package directive

import (
	"math/bits"
	"strconv"
	"strings"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
)

// Binding says who sees a symbol. The values are ELF's.
type Binding uint8

// The bindings.
const (
	Local Binding = iota
	Global
	Weak
)

// Symbol is a function, variable or alias as an object file has it.
type Symbol struct {
	Name       string
	Binding    Binding
	Visibility ir.Visibility
}

// SymbolOf returns the object file's symbol for one of the module's.
func SymbolOf(s *ir.Symbol) Symbol {
	symbol := Symbol{RawName(s), Weak, s.Visibility}
	switch s.Linkage {
	case ir.Internal, ir.PrivateLinkage:
		symbol.Binding = Local
	case ir.External, ir.Appending, ir.Common:
		symbol.Binding = Global
	}
	return symbol
}

// RawName returns a symbol's name in the object file.
func RawName(s *ir.Symbol) string {
	name, verbatim := strings.CutPrefix(s.Name, "\x01")
	if s.Unnamed {
		n, _ := strconv.ParseUint(name, 10, 63)
		name = "__unnamed_" + strconv.FormatUint(n+1, 10)
	}
	if s.Linkage != ir.PrivateLinkage || verbatim {
		return name
	}
	if isLabel(name) {
		name += "$"
	}
	return ".L" + name
}

// isLabel reports whether ".L" and the name may be a label of the back end's.
func isLabel(name string) bool {
	stem := strings.TrimRight(name, "0123456789_")
	return stem != name && (stem == "BB" || stem == "func_end" || stem == "post_getpc")
}

// Name returns a symbol's name as assembly spells it.
func Name(s *ir.Symbol) string { return Quote(RawName(s)) }

// Quote puts a name in quotes if it is not an identifier. Unlike a string, a name has no octal escapes.
func Quote(name string) string {
	plain := name != "" && name != "." && (name[0] < '0' || name[0] > '9') && name[0] != '$' &&
		(name[0] != '.' || name[1] < '0' || name[1] > '9')
	if plain && isIdentifier(name) {
		return name
	}
	return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", `\n`).Replace(name) + `"`
}

// isIdentifier reports whether text has only letters, digits and "_.$".
func isIdentifier(text string) bool {
	const allowed = "0000000000000000" + "0000000000000000" + "0000100000000010" + "1111111111000000" +
		"0111111111111111" + "1111111111100001" + "0111111111111111" + "1111111111100000"
	for i := range len(text) {
		if c := text[i]; int(c) >= len(allowed) || allowed[c] == '0' {
			return false
		}
	}
	return true
}

var bindingDirectives = [...]string{Global: "\t.globl\t", Weak: "\t.weak\t"}

func (s *Symbol) printBinding(l *listing.Listing, name string) {
	if s.Binding != Local {
		l.Add(listing.Directive, bindingDirectives[s.Binding], name)
	}
}

func (s *Symbol) printVisibility(l *listing.Listing, name string) {
	switch s.Visibility {
	case ir.Hidden:
		l.Add(listing.Directive, "\t.hidden\t", name)
	case ir.Protected:
		l.Add(listing.Directive, "\t.protected\t", name)
	}
}

// Print adds the directives for the symbol's visibility and binding.
func (s *Symbol) Print(l *listing.Listing) {
	s.printVisibility(l, Quote(s.Name))
	s.printBinding(l, Quote(s.Name))
}

func log2(align uint64) string { return strconv.Itoa(bits.Len64(align) - 1) }

func alignment(l *listing.Listing, align uint64, fill string) {
	if align > 1 {
		l.Add(listing.Directive, "\t.p2align\t", log2(align), fill)
	}
}

// BeginFunction adds everything from the text section's directive to the function's label.
func BeginFunction(l *listing.Listing, f *ir.Func, align uint64) {
	symbol := SymbolOf(&f.Symbol)
	name := Quote(symbol.Name)
	comment := Comment(name)
	CodeSection(f).Print(l)
	symbol.printVisibility(l, name)
	if symbol.Binding != Local {
		Annotated(l, listing.Directive, "-- Begin function ", comment, bindingDirectives[symbol.Binding], name)
	} else {
		Annotated(l, listing.Comment, "-- Begin function ", comment)
	}
	alignment(l, max(align, f.Align), "")
	l.Add(listing.Directive, "\t.type\t", name, ",@function")
	l.Sources = append(l.Sources, uint32(f.Line))
	Annotated(l, listing.Label, "@", comment, name, ":")
}

// EndFunction adds the label and the size that close a function.
func EndFunction(l *listing.Listing, f *ir.Func) {
	name, index := Name(&f.Symbol), strconv.Itoa(f.Index)
	l.Add(listing.Directive, ".Lfunc_end", index, ":")
	l.Add(listing.Directive, "\t.size\t", name, ", .Lfunc_end", index, "-", name)
	Annotated(l, listing.Comment, "-- End function", "")
}
