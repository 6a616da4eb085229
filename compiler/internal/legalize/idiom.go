package legalize

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/float"
	"wavebolt/internal/reuse"
)

// idioms finds patterns that span several instructions of the source, and would be hard to see once those are expanded.
type idioms struct {
	*emitter
	src      *source
	carriers *carriers

	divisions []int32 // by source value: the quotients that may use its reciprocal; empty until needed
}

func (id *idioms) forget() { id.divisions = id.divisions[:0] }

// Operations that only idioms make, numbered after those of the IR.
const (
	opOverRoot        = ir.NumOps + iota // a / sqrt(b)
	opTimesReciprocal                    // a * (1/b)
	opWideCopySign                       // copysign by way of f32
)

// recognize rewrites an operation whose source operands allow something cheaper, and returns its new operands.
func (id *idioms) recognize(o *operation, t ir.Type, args []ir.Value) []ir.Value {
	if id.Strict {
		return args
	}
	switch o.op {
	case ir.OpFSub:
		sign := float.Of(o.typ).SignBit()
		if c, ok := id.src.splat(args[0]); ok && (c == sign || c == 0 && o.flags.Has(ir.NoSignedZeros)) {
			o.op = ir.OpFNeg
			return args[1:]
		}
	case ir.OpCopySign:
		if id.widensCopySign(t, args[0]) {
			o.op = opWideCopySign
		}
		if op := id.src.Op(args[1]); op == ir.OpFPExt || op == ir.OpFPTrunc {
			return id.listOf(args[0], id.src.Arg(args[1], 0))
		}
	case ir.OpFDiv:
		if id.allowsRsq(o, args[0], args[1]) {
			o.op = opOverRoot
			o.flags &= id.src.Insts[args[1]].Flags | id.j.Mode.Assumed
			return id.listOf(args[0], id.src.Arg(args[1], 0))
		}
		if o.flags&(ir.AllowReciprocal|ir.ApproxFunc) == ir.AllowReciprocal && o.typ.Bits() > 16 {
			id.countDivisions()
			if id.divisions[args[1]] > 1 {
				o.op = opTimesReciprocal
			}
		}
	case ir.OpSelect:
		if packs(t) && t.Bits() == 16 && id.has.Packed {
			if op := id.extremum(o.flags, args); op != ir.OpInvalid {
				o.op, o.from = op, o.typ
				o.flags &= id.src.Insts[args[0]].Flags | id.j.Mode.Assumed // the operand not chosen may be a NaN
				return args[1:]
			}
		}
	}
	return args
}

// widensCopySign reports whether llc's habit applies to a copysign of type t.
func (id *idioms) widensCopySign(t ir.Type, magnitude ir.Value) bool {
	op := id.src.Op(magnitude)
	return id.j.Habits.Has(passes.WideHalfCopySign) && id.carriers.passesWidened(ir.F16) && id.j.Mode.Keeps(ir.F16) &&
		!t.IsVector() && (op == ir.OpLoad || op == ir.OpFPTrunc)
}

// allowsRsq reports whether x/root may use the hardware's reciprocal root.
func (id *idioms) allowsRsq(o *operation, x, root ir.Value) bool {
	in, format := &id.src.Insts[root], float.Of(o.typ)
	if in.Op != ir.OpSqrt || o.typ == ir.F64 || o.typ == ir.BF16 {
		return false
	}
	shared := o.flags & (in.Flags | id.j.Mode.Assumed)
	if shared.Has(ir.ApproxFunc) || o.flags.Has(ir.ApproxFunc|ir.AllowContract) {
		return true
	}
	if c, ok := id.src.splat(x); !ok || format.Abs(c) != format.One() {
		return false
	}
	quotient := ir.Inst{Imm: uint64(o.imm)}
	return !id.has.DivScale || shared.Has(ir.AllowContract) && (o.typ == ir.F16 || min(in.ULPs(), quotient.ULPs()) >= 1)
}

// countDivisions counts, once for each function, the quotients that may share each divisor's reciprocal.
func (id *idioms) countDivisions() {
	if len(id.divisions) > 0 {
		return
	}
	id.divisions = reuse.Zeroed(id.divisions, len(id.src.Insts))
	for i, in := range id.src.Insts {
		if in.Op == ir.OpFDiv && (in.Flags | id.j.Mode.Assumed).Has(ir.AllowReciprocal) {
			id.divisions[id.src.Arg(ir.Value(i), 1)]++
		}
	}
}

// extremum returns the minimum or maximum that a select of a comparison's operands is, or OpInvalid.
func (id *idioms) extremum(flags ir.Flags, args []ir.Value) ir.Op {
	in := &id.src.Insts[args[0]]
	loose := (flags | id.j.Mode.Assumed).Has(ir.NoNaNs|ir.NoSignedZeros) && id.j.Mode.Keeps(ir.F64)
	if in.Op != ir.OpICmp && (in.Op != ir.OpFCmp || !loose) {
		return ir.OpInvalid
	}
	p, x, y := in.Predicate(), id.src.Arg(args[0], 0), id.src.Arg(args[0], 1)
	if id.src.same(x, args[2]) {
		p, x, y = p.Swapped(), y, x
	}
	if !id.src.same(x, args[1]) || !id.src.same(y, args[2]) {
		return ir.OpInvalid
	}
	switch p {
	case ir.SLT, ir.SLE:
		return ir.OpSMin
	case ir.SGT, ir.SGE:
		return ir.OpSMax
	case ir.ULT, ir.ULE:
		return ir.OpUMin
	case ir.UGT, ir.UGE:
		return ir.OpUMax
	case ir.FOLT, ir.FOLE, ir.FULT, ir.FULE:
		return ir.OpMinNum
	case ir.FOGT, ir.FOGE, ir.FUGT, ir.FUGE:
		return ir.OpMaxNum
	}
	return ir.OpInvalid
}
