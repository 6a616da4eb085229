package interp

import (
	"lukechampine.com/uint128"

	"wavebolt/compiler/ir"
)

// integer evaluates an elementwise operation on integers or pointers.
func (o *operation) integer(in []cell) cell {
	switch o.Op {
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpPtrToInt, ir.OpIntToPtr:
		return resize(in[0], o.fromWidth, o.width, o.Op == ir.OpSExt, o.Flags)
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		o.checkDivision(in[0], in[1])
	}
	var x [3]word
	for i := range in {
		x[i] = in[i].bits
	}
	value, broken := o.exactInteger(x[0], x[1], x[2])
	result := cell{bits: value.And(ones(o.width))}
	doubt := worst(in)
	if doubt == partial {
		return o.doubtfulInteger(result.bits, in).poisonIf(broken)
	}
	return result.poisonIf(broken || doubt == poison)
}

func (o *operation) checkDivision(a, b cell) {
	divisor := o.m.decide(&b, "a divisor")
	signed := o.Op == ir.OpSDiv || o.Op == ir.OpSRem
	if divisor.IsZero() || signed && divisor == ones(o.width) && a.allows(signBit(o.width)) {
		o.m.fail(Undefined, "a division is by zero, or overflows")
	}
}

func signBit(width int) word { return word{Lo: 1}.Lsh(uint(width - 1)) }

func negate(x word) word { return word{}.SubWrap(x) }

// magnitude returns the absolute value of a signed number.
func magnitude(x word, width int) (m word, negative bool) {
	if bit(x, width-1) {
		return negate(x).And(ones(width)), true
	}
	return x, false
}

func withSign(x word, negative bool) word {
	if negative {
		return negate(x)
	}
	return x
}

func shiftSigned(x word, width int, by uint) word {
	if bit(x, width-1) {
		return not(not(signExtend(x, width)).Rsh(by)).And(ones(width))
	}
	return x.Rsh(by)
}

func order(a, b word, width int, signed bool) int {
	if signed {
		return a.Xor(signBit(width)).Cmp(b.Xor(signBit(width)))
	}
	return a.Cmp(b)
}

func holds(p ir.Predicate, a, b word, width int) bool {
	// The outcomes that satisfy each predicate: less 1, equal 2, greater 4.
	outcomes := [...]uint8{2, 5, 4, 6, 1, 3, 4, 6, 1, 3}[p-ir.EQ]
	return outcomes>>(order(a, b, width, p.IsSigned())+1)&1 != 0
}

// resize truncates or extends a number.
func resize(c cell, from, to int, signed bool, flags ir.Flags) cell {
	if from == to {
		return c
	}
	value, unknown := c.bits, c.unknown()
	if signed {
		value, unknown = signExtend(value, from), signExtend(unknown, from)
	}
	result := doubtful(value.And(ones(to)), unknown.And(ones(to)))
	if c.kind == address && to >= 32 && !signed {
		result.kind, result.object = address, c.object
	}
	broken := flags&ir.NonNeg != 0 && bit(c.bits.Or(unknown), from-1)
	if to < from && flags&(ir.NUW|ir.NSW) != 0 {
		broken = c.kind != exact || flags&ir.NUW != 0 && result.bits != c.bits ||
			flags&ir.NSW != 0 && signExtend(result.bits, to) != signExtend(c.bits, from)
	}
	return result.poisonIf(broken || c.kind == poison)
}

// wrapping evaluates add, sub, mul or shl, and says whether the true result fits as unsigned and as signed.
func wrapping(op ir.Op, a, b word, width int) (r word, unsignedOverflow, signedOverflow bool) {
	mask, top := ones(width), width-1
	switch op {
	case ir.OpAdd:
		r = a.AddWrap(b).And(mask)
		return r, r.Cmp(a) < 0, bit(a.Xor(r).And(b.Xor(r)), top)
	case ir.OpSub:
		r = a.SubWrap(b).And(mask)
		return r, a.Cmp(b) < 0, bit(a.Xor(b).And(a.Xor(r)), top)
	case ir.OpShl:
		by := shiftAmount(b, width)
		r = a.Lsh(by).And(mask)
		return r, r.Rsh(by) != a, shiftSigned(r, width, by) != a
	}
	x, xNegative := magnitude(a, width)
	y, yNegative := magnitude(b, width)
	limit := ones(top)
	if xNegative != yNegative {
		limit = signBit(width)
	}
	return a.MulWrap(b).And(mask), productExceeds(a, b, mask), productExceeds(x, y, limit)
}

func productExceeds(a, b, limit word) bool {
	if a.Len()+b.Len() <= maxBits {
		return a.MulWrap(b).Cmp(limit) > 0
	}
	return limit.Div(a).Cmp(b) < 0
}

func shiftAmount(x word, width int) uint {
	if x.Hi == 0 && x.Lo < uint64(width) {
		return uint(x.Lo)
	}
	return uint(x.Mod64(uint64(width)))
}

// overflowing is the arithmetic behind each of the saturating and overflow-checking intrinsics.
var overflowing = [...]struct {
	op     ir.Op
	signed bool
}{
	{ir.OpAdd, false}, {ir.OpAdd, true}, {ir.OpSub, false}, {ir.OpSub, true}, {ir.OpShl, false}, {ir.OpShl, true},
	{ir.OpAdd, false}, {ir.OpAdd, true}, {ir.OpSub, false}, {ir.OpSub, true}, {ir.OpMul, false}, {ir.OpMul, true},
}

func (o *operation) checked(a, b word) (r word, overflow bool) {
	row := overflowing[o.Op-ir.OpUAddSat]
	r, unsigned, signed := wrapping(row.op, a, b, o.width)
	return r, row.signed && signed || !row.signed && unsigned
}

func (o *operation) withOverflow(a, b cell) (result, overflow cell) {
	r, overflowed := o.checked(a.bits, b.bits)
	doubt := worst([]cell{a, b})
	return spoil(cell{bits: r}, doubt, o.width), spoil(boolean(overflowed), doubt, 1)
}

func (o *operation) saturate(a, b word) word {
	switch r, overflow := o.checked(a, b); {
	case !overflow:
		return r
	case o.Op == ir.OpUSubSat:
		return word{}
	case !overflowing[o.Op-ir.OpUAddSat].signed:
		return uint128.Max
	case bit(a, o.width-1):
		return signBit(o.width)
	}
	return ones(o.width - 1)
}

// exactInteger returns the result, whose spare bits may be set, and whether it is poison.
func (o *operation) exactInteger(a, b, c word) (word, bool) {
	w := o.fromWidth
	switch o.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		r, unsigned, signed := wrapping(o.Op, a, b, w)
		return r, unsigned && o.Flags&ir.NUW != 0 || signed && o.Flags&ir.NSW != 0 || o.Op == ir.OpShl && b.Cmp64(uint64(w)) >= 0
	case ir.OpAnd, ir.OpPtrMask:
		return a.And(b), false
	case ir.OpOr:
		return a.Or(b), o.Flags&ir.Disjoint != 0 && !a.And(b).IsZero()
	case ir.OpXor:
		return a.Xor(b), false
	case ir.OpLShr, ir.OpAShr:
		by := shiftAmount(b, w)
		broken := b.Cmp64(uint64(w)) >= 0 || o.Flags&ir.Exact != 0 && a.TrailingZeros() < int(by)
		if o.Op == ir.OpAShr {
			return shiftSigned(a, w, by), broken
		}
		return a.Rsh(by), broken
	case ir.OpICmp:
		return boolean(holds(o.Predicate(), a, b, w)).bits, o.Flags&ir.SameSign != 0 && bit(a.Xor(b), w-1)
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		return o.divide(a, b)
	case ir.OpUAddSat, ir.OpSAddSat, ir.OpUSubSat, ir.OpSSubSat:
		return o.saturate(a, b), false
	case ir.OpUShlSat, ir.OpSShlSat:
		return o.saturate(a, b), b.Cmp64(uint64(w)) >= 0
	case ir.OpAbs:
		r, _ := magnitude(a, w)
		return r, !b.IsZero() && a == signBit(w)
	case ir.OpCtlz, ir.OpCttz:
		return o.countZeros(a), !b.IsZero() && a.IsZero()
	}
	return o.totalInteger(a, b, c), false
}

func (o *operation) countZeros(a word) word {
	switch {
	case a.IsZero() && len(o.args) == 1:
		return uint128.Max
	case o.Op == ir.OpCtlz:
		return word{Lo: uint64(o.fromWidth - a.Len())}
	}
	return word{Lo: uint64(min(a.TrailingZeros(), o.fromWidth))}
}

func (o *operation) divide(a, b word) (word, bool) {
	var aNegative, bNegative bool
	if o.Op == ir.OpSDiv || o.Op == ir.OpSRem {
		a, aNegative = magnitude(a, o.width)
		b, bNegative = magnitude(b, o.width)
	}
	quotient, remainder := a.QuoRem(b)
	if o.Op == ir.OpURem || o.Op == ir.OpSRem {
		return withSign(remainder, aNegative), false
	}
	return withSign(quotient, aNegative != bNegative), o.Flags&ir.Exact != 0 && !remainder.IsZero()
}

// totalInteger evaluates the operations that never give poison.
func (o *operation) totalInteger(a, b, c word) word {
	w := o.fromWidth
	switch o.Op {
	case ir.OpSMin, ir.OpUMin, ir.OpSMax, ir.OpUMax:
		if less := order(a, b, w, o.Op == ir.OpSMin || o.Op == ir.OpSMax) < 0; less == (o.Op == ir.OpSMin || o.Op == ir.OpUMin) {
			return a
		}
		return b
	case ir.OpSCmp, ir.OpUCmp:
		return signExtend(word{Lo: uint64(order(a, b, w, o.Op == ir.OpSCmp))}, 64)
	case ir.OpCtpop:
		return word{Lo: uint64(a.OnesCount())}
	case ir.OpBSwap:
		return a.ReverseBytes().Rsh(uint(maxBits - w))
	case ir.OpBitReverse:
		return a.Reverse().Rsh(uint(maxBits - w))
	case ir.OpFShl:
		by := shiftAmount(c, w)
		return a.Lsh(by).Or(b.Rsh(uint(w) - by))
	case ir.OpFShr:
		by := shiftAmount(c, w)
		return a.Lsh(uint(w) - by).Or(b.Rsh(by))
	case ir.OpUMulHi:
		return a.MulWrap(b).Rsh(uint(w))
	case ir.OpSMulHi:
		return signExtend(a, w).MulWrap(signExtend(b, w)).Rsh(uint(w))
	case ir.OpBitSelect:
		return a.And(b).Or(not(a).And(c))
	}
	return word{Lo: o.hardwareInteger(a.Lo, b.Lo, c.Lo)}
}

// doubtfulInteger returns what is known of a result whose operands are not all exact, and none poison.
func (o *operation) doubtfulInteger(likely word, in []cell) cell {
	a, b, mask := &in[0], &in[min(1, len(in)-1)], ones(o.width)
	if result, ok := o.addressArithmetic(likely, a, b); ok {
		return result
	}
	ua, ub := a.unknown(), b.unknown()
	promises := o.Flags&(ir.NUW|ir.NSW|ir.Exact|ir.SameSign) != 0
	open := mask
	switch o.Op {
	case ir.OpAnd, ir.OpPtrMask:
		open = ua.Or(ub).And(a.bits.Or(ua)).And(b.bits.Or(ub))
	case ir.OpOr:
		open = ua.Or(ub).And(not(a.bits).Or(ua)).And(not(b.bits).Or(ub))
		promises = o.Flags&ir.Disjoint != 0 && !a.bits.Or(ua).And(b.bits.Or(ub)).IsZero()
	case ir.OpXor:
		open = ua.Or(ub)
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		open = mask.Lsh(uint(ua.Or(ub).TrailingZeros()))
	case ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpUShlSat, ir.OpSShlSat:
		if b.kind != exact {
			promises = promises || b.bits.Or(ub).Cmp64(uint64(o.width)) >= 0
		} else if o.Op <= ir.OpAShr {
			open, _ = o.exactInteger(ua, b.bits, word{})
		}
	case ir.OpBSwap, ir.OpBitReverse:
		open = o.totalInteger(ua, word{}, word{})
	case ir.OpICmp:
		if o.Predicate() <= ir.NE && !a.bits.Xor(b.bits).And(not(ua.Or(ub))).IsZero() {
			open = word{}
		}
	case ir.OpAbs, ir.OpCtlz, ir.OpCttz:
		promises = !b.bits.IsZero()
	}
	return doubtful(likely, open.And(mask)).poisonIf(promises)
}

// addressArithmetic evaluates what holds wherever the compiler puts an object.
func (o *operation) addressArithmetic(likely word, a, b *cell) (cell, bool) {
	if a.kind == exact && (o.Op == ir.OpAdd || o.Op == ir.OpICmp) {
		a, b = b, a
	}
	if a.kind != address || o.Flags&(ir.NUW|ir.NSW|ir.SameSign) != 0 {
		return cell{}, false
	}
	sameObject := b.kind == address && a.object == b.object
	switch {
	case (o.Op == ir.OpAdd || o.Op == ir.OpSub) && b.kind == exact:
		return cell{bits: likely, open: a.open, object: a.object, kind: address}, true
	case o.Op == ir.OpSub && sameObject && a.object != 0:
		return cell{bits: likely}, true
	case o.Op != ir.OpICmp || !o.from.IsPointer():
		return cell{}, false
	case o.Predicate() > ir.NE:
		return cell{bits: likely}, sameObject && !o.Predicate().IsSigned() && o.m.inside(a, o.from, 1) && o.m.inside(b, o.from, 1)
	case b.kind == exact:
		return cell{bits: likely}, b.bits.Lo == o.m.null(o.from.Space()) && (a.object == 0 || o.m.inside(a, o.from, 0))
	}
	return cell{bits: likely}, sameObject || b.kind == address && o.m.inside(a, o.from, 0) && o.m.inside(b, o.from, 0)
}
