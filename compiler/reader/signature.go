package reader

import (
	"strings"

	"wavebolt/compiler/ir"
)

// requireSignature checks a call against a signature in the notation of ir.OpInfo.
func (p *parser) requireSignature(c *call, signature string, args []ir.Value, types []ir.Type) {
	m := matcher{types: p.m.Types}
	result, operands, _ := strings.Cut(signature, ":")
	fits, i := true, 0
	for ; fits && operands != "" && operands != "..."; i++ {
		var pattern string
		pattern, operands, _ = strings.Cut(operands, ",")
		if fits = i < len(types) && m.match(pattern, types[i]); fits && pattern[0] == '#' {
			if _, ok := p.constantBits(args[i]); !ok {
				p.failAt(c.at, "", "argument %d of '@%s' must be a constant", i+1, c.name)
			}
		}
	}
	fits = fits && (i == len(types) || operands == "...") && m.match(result, c.result) && m.derivedFit()
	if !fits || !p.shapesFit(c.intrinsic.op, c.result, args, types) {
		given := p.composite(ir.KindFunc, ir.Composite{}, append([]ir.Type{c.result}, types...)...)
		p.failAt(c.at, "it takes the form "+describe(signature), "'@%s' cannot have type %s", c.name, p.show(given))
	}
}

// shapesFit checks what a signature cannot say: how the sizes of different types relate.
func (p *parser) shapesFit(op ir.Op, result ir.Type, args []ir.Value, types []ir.Type) bool {
	switch {
	case op == ir.OpBSwap:
		return result.Bits()%16 == 0
	case op == ir.OpVectorInsert || op == ir.OpVectorExtract:
		whole, part := types[0], result
		if op == ir.OpVectorInsert {
			part = types[1]
		}
		first, _ := p.constantBits(args[len(args)-1])
		return whole.IsVector() && part.IsVector() && whole.Scalar() == part.Scalar() &&
			first < uint64(whole.Lanes()) && int(first)+part.Lanes() <= whole.Lanes()
	case op == ir.OpFrexp:
		return sameShape(p.m.Types.Member(result, 1), types[0])
	case op == ir.OpLdexp || op == ir.OpPtrMask:
		return sameShape(result, types[1])
	case op == ir.OpPowI:
		return !types[1].IsVector() || sameShape(result, types[1])
	case op >= ir.OpReduceAdd && op <= ir.OpReduceFMaximum:
		return types[len(types)-1].IsVector()
	case op == ir.OpMaskedLoad:
		return fitsMask(result, types[0], types[1])
	case op == ir.OpMaskedStore:
		return fitsMask(types[0], types[1], types[2])
	case op == ir.OpMemSetPattern:
		return !types[0].IsVector() && !types[2].IsVector()
	case op == ir.OpVAStart:
		return !types[0].IsVector()
	case op == ir.OpWholeQuads || op == ir.OpQuadMask:
		return result == ir.I32 || result == ir.I64
	case op >= ir.OpMemCpy && op <= ir.OpMemSet:
		return !types[0].IsVector() && !types[1].IsVector() && !types[2].IsVector()
	case op.Is(ir.Elementwise) && len(types) > 0:
		return sameShape(result, types[0])
	}
	return true
}

func fitsMask(data, pointer, mask ir.Type) bool {
	return data.IsVector() && mask == data.WithScalar(ir.I1) && (!pointer.IsVector() || sameShape(data, pointer))
}

func sameShape(a, b ir.Type) bool { return a.IsVector() == b.IsVector() && a.Lanes() == b.Lanes() }

// matcher binds the capitals of a signature to types.
type matcher struct {
	types ir.Types
	bound ['U' - 'A' + 1]ir.Type
}

func (m *matcher) match(pattern string, t ir.Type) bool {
	switch c := pattern[0]; {
	case len(pattern) == 1:
		slot := &m.bound[c-'A']
		if *slot == ir.Void {
			*slot = t
		}
		return *slot == t && inClass(c, t)
	case c == '#':
		bits, _ := decimal(pattern[1:])
		return t == ir.Int(int(bits))
	case c == '{':
		first, second, _ := strings.Cut(pattern[1:len(pattern)-1], ",")
		return t.Kind() == ir.KindStruct && m.types.Members(t) == 2 &&
			m.match(first, m.types.Member(t, 0)) && m.match(second, m.types.Member(t, 1))
	case pattern == "void":
		return t == ir.Void
	case pattern == "metadata":
		return t.Kind() == ir.KindOther && m.types.Of(t).Name == pattern
	}
	return t == fixedType(pattern)
}

func inClass(capital byte, t ir.Type) bool {
	switch capital {
	case 'I', 'J':
		return t.IsInt()
	case 'F':
		return t.IsFloat()
	case 'P', 'Q':
		return t.IsPointer()
	}
	return t != ir.Void
}

// derivedFit checks B and S, which follow from I or F.
func (m *matcher) derivedFit() bool {
	from := max(m.bound['I'-'A'], m.bound['F'-'A'])
	b, s := m.bound['B'-'A'], m.bound['S'-'A']
	return (b == ir.Void || b == from.WithScalar(ir.I1)) && (s == ir.Void || s == from.Scalar())
}

// fixedType returns the type spelled as i32, f32 or v2f16.
func fixedType(pattern string) ir.Type {
	if pattern[0] == 'v' {
		end := scan(pattern, 1, isDigit)
		lanes, _ := decimal(pattern[1:end])
		return ir.Vector(int(lanes), fixedType(pattern[end:]))
	}
	switch pattern {
	case "f16":
		return ir.F16
	case "f32":
		return ir.F32
	case "f64":
		return ir.F64
	}
	bits, _ := decimal(pattern[1:])
	return ir.Int(int(bits))
}

// describe spells a signature for a hint.
func describe(signature string) string {
	result, operands, _ := strings.Cut(signature, ":")
	return strings.NewReplacer("I", "iN", "J", "iM", "F", "fp", "P", "ptr", "Q", "ptr", "B", "i1", "S", "element",
		"#", "constant i", ",", ", ", "v2f16", "<2 x half>", "v2i16", "<2 x i16>", "v4i32", "<4 x i32>",
		"v4f32", "<4 x float>", "f32", "float").Replace("'" + result + " (" + operands + ")'")
}
