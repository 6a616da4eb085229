package simplify

import (
	"wavebolt/compiler/float"
	"wavebolt/compiler/ir"
)

const allClasses = 1<<10 - 1

// isFloat reports whether v is a constant whose every element of type t has the given bits.
func (a *Analysis) isFloat(v ir.Value, t ir.Type, bits uint64) bool {
	c, ok := a.j.ConstBits(v)
	if t.IsVector() {
		return ok && c == bits|bits<<16
	}
	return ok && c&lowBits(t.Bits()) == bits
}

// asResult returns x as an operation of type t would yield it: an f16 has a clear high half.
func (b *Builder) asResult(t ir.Type, x ir.Value) ir.Value {
	if t == ir.F16 {
		return b.ZeroExtend(x, 16)
	}
	return x
}

// unchanged returns the result of an operation that leaves x's value alone, or None if it may still flush x.
func (b *Builder) unchanged(t ir.Type, x ir.Value) ir.Value {
	if b.j.Mode.Flushes(t) && !b.IsCanonical(x, t) {
		return ir.None
	}
	return b.asResult(t, x)
}

func (b *Builder) foldFloat(in *ir.Inst, args []ir.Value) ir.Value {
	t, f, x := in.Type, float.Of(in.Type), args[0]
	switch in.Op {
	case ir.OpFAdd, ir.OpFSub:
		neutral := f.SignBit() * bit(in.Op == ir.OpFAdd)
		if b.isFloat(args[1], t, neutral) || in.Flags.Has(ir.NoSignedZeros) && b.isFloat(args[1], t, f.Neg(neutral)) {
			return b.unchanged(t, x)
		}
		return b.reassociate(in, x, args[1])
	case ir.OpFMul:
		if b.isFloat(args[1], t, f.One()) {
			return b.unchanged(t, x)
		}
		if b.isFloat(args[1], t, 0) && in.Flags.Has(ir.NoNaNs|ir.NoSignedZeros) {
			return b.Const(t, 0)
		}
		return b.reassociate(in, x, args[1])
	case ir.OpFMA, ir.OpFMad:
		return b.foldMultiplyAdd(in, x, args[1], args[2])
	case ir.OpMinNum, ir.OpMaxNum:
		if x == args[1] || b.isFloat(args[1], t, f.NaN()) {
			return b.Op(ir.OpCanonicalize, t, x)
		}
		return b.reassociate(in, x, args[1])
	case ir.OpCanonicalize:
		if b.IsCanonical(x, t) {
			return b.asResult(t, x)
		}
	case ir.OpFloor, ir.OpCeil, ir.OpFTrunc, ir.OpRoundEven:
		if b.isIntegral(x, t) {
			return x
		}
	case ir.OpLdexp:
		if b.is(args[1], 0) {
			return b.unchanged(t, x)
		}
	case ir.OpFPExt:
		if t == ir.F32 && in.From() == ir.F16 && b.widensFreely(x, maxFloatDepth) {
			return b.widenHalf(x)
		}
	case ir.OpFPTrunc:
		if wide := b.j.Inst(x); wide.Op == ir.OpFPExt && wide.From() == t && (t == ir.F16 || !b.j.Mode.FlushF16F64) {
			return b.unchanged(t, b.j.Arg(x, 0))
		}
	}
	return ir.None
}

// widensFreely reports whether a half is made, by changes of sign and by choices,
// from constants and from floats that were narrowed exactly.
func (b *Builder) widensFreely(x ir.Value, depth int) bool {
	in, args := b.j.Inst(x), b.j.Args(x)
	switch {
	case in.Op == ir.OpConst:
		return true
	case in.Op == ir.OpFPTrunc:
		return in.Flags.Has(ir.Exact) && in.Type == ir.F16 && in.From() == ir.F32
	case depth == 0:
		return false
	case in.Op == ir.OpSelect:
		return b.widensFreely(args[1], depth-1) && b.widensFreely(args[2], depth-1)
	case in.Op == ir.OpBitSelect:
		return b.isFloat(args[0], ir.F16, 0x7fff) && b.widensFreely(args[1], depth-1) && b.widensFreely(args[2], depth-1)
	case in.Op == ir.OpAnd:
		return b.isFloat(args[1], ir.F16, 0x7fff) && b.widensFreely(args[0], depth-1)
	case in.Op == ir.OpOr || in.Op == ir.OpXor:
		return b.isFloat(args[1], ir.F16, 0x8000) && b.widensFreely(args[0], depth-1)
	}
	return false
}

// widenHalf does in f32 what widensFreely has found.
func (b *Builder) widenHalf(x ir.Value) ir.Value {
	const sign = 1 << 31
	in, args := *b.j.Inst(x), b.j.Args(x)
	switch in.Op {
	case ir.OpConst:
		return b.Convert(ir.OpFPExt, ir.F32, ir.F16, x)
	case ir.OpFPTrunc:
		return args[0]
	case ir.OpSelect:
		return b.Select(args[0], b.widenHalf(args[1]), b.widenHalf(args[2]))
	case ir.OpBitSelect:
		return b.Op(ir.OpBitSelect, ir.I32, b.I32(sign-1), b.widenHalf(args[1]), b.widenHalf(args[2]))
	case ir.OpAnd:
		return b.AndImm(b.widenHalf(args[0]), sign-1)
	}
	return b.Binary(in.Op, b.widenHalf(args[0]), b.I32(sign))
}

func (b *Builder) isIntegral(x ir.Value, t ir.Type) bool {
	switch b.j.Op(x) {
	case ir.OpFloor, ir.OpCeil, ir.OpFTrunc, ir.OpRoundEven, ir.OpSIToFP, ir.OpUIToFP:
		return b.j.Type(x) == t
	}
	return false
}

// reassociate joins the constants of two like operations, where the order is free.
func (b *Builder) reassociate(in *ir.Inst, x, y ir.Value) ir.Value {
	inner, c, ok := b.withConst(x, in.Op)
	if !ok || !b.isConst(y) || b.j.Type(x) != in.Type || in.Op == ir.OpFSub {
		return ir.None
	}
	both := *in
	both.Flags &= b.j.Inst(x).Flags
	if in.Op != ir.OpMinNum && in.Op != ir.OpMaxNum && !both.Flags.Has(ir.AllowReassoc|ir.NoSignedZeros) {
		return ir.None
	}
	joined, ok := b.evaluate(in, 0, [3]uint64{c, b.j.Inst(y).Imm})
	if f := float.Of(in.Type); !ok || !f.IsFinite(joined) || f.Exponent(joined) == 0 {
		return ir.None
	}
	return b.Emit(both, inner, b.Const(in.Type, joined))
}

func (b *Builder) foldMultiplyAdd(in *ir.Inst, x, y, z ir.Value) ir.Value {
	t, f := in.Type, float.Of(in.Type)
	simpler := ir.Inst{Type: t, Flags: in.Flags}
	switch {
	case in.Op == ir.OpFMad && !b.j.Mode.Flushes(t):
	case b.isFloat(y, t, f.One()):
		simpler.Op = ir.OpFAdd
		return b.Emit(simpler, x, z)
	case b.isFloat(y, t, f.Neg(f.One())) && !t.IsVector():
		simpler.Op = ir.OpFSub
		return b.Emit(simpler, z, x)
	case b.isFloat(z, t, f.SignBit()) || b.isFloat(z, t, 0) && in.Flags.Has(ir.NoSignedZeros):
		simpler.Op = ir.OpFMul
		return b.Emit(simpler, x, y)
	}
	return ir.None
}

func (b *Builder) foldFCmp(in *ir.Inst, x, y ir.Value) ir.Value {
	t, possible := in.From(), ir.FTrue
	c, isConst := b.j.ConstBits(y)
	switch f := float.Of(t); {
	case x == y:
		possible = ir.FUEQ
	case isConst && f.IsNaN(c):
		possible = ir.FUNO
	case isConst && f.IsInf(c) && f.IsNegative(c):
		possible = ir.FUGE
	case isConst && f.IsInf(c):
		possible = ir.FULE
	}
	if possible != ir.FUNO && (in.Flags.Has(ir.NoNaNs) || b.NeverNaN(y, t) && b.NeverNaN(x, t)) {
		possible &^= ir.FUNO
	}
	switch in.Predicate() & possible {
	case ir.FFalse:
		return b.Bool(false)
	case possible:
		return b.Bool(true)
	}
	return ir.None
}

// combineFloatTests joins two comparisons of the same floats, or two tests for NaN.
func (b *Builder) combineFloatTests(op ir.Op, x, y ir.Value) ir.Value {
	p, q, t := b.j.Inst(x).Predicate(), b.j.Inst(y).Predicate(), b.j.Inst(x).From()
	first, second := [2]ir.Value(b.j.Args(x)), [2]ir.Value(b.j.Args(y))
	if first == second {
		both, _ := evaluateInteger(&ir.Inst{Op: op}, 32, uint64(p), uint64(q), 0)
		return b.FCmp(ir.Predicate(both), t, first[0], first[1])
	}
	testsOne := func(args [2]ir.Value) bool { return args[0] == args[1] || b.NeverNaN(args[1], t) }
	if p == q && (p == ir.FORD && op == ir.OpAnd || p == ir.FUNO && op == ir.OpOr) && testsOne(first) && testsOne(second) {
		return b.FCmp(p, t, first[0], second[0])
	}
	return ir.None
}

func (b *Builder) foldClass(mask ir.Value) ir.Value {
	if c, ok := b.j.ConstBits(mask); ok && (c&allClasses == 0 || c&allClasses == allClasses) {
		return b.Bool(c&allClasses != 0)
	}
	return ir.None
}
