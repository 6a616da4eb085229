package simplify

import (
	"math/bits"

	"wavebolt/compiler/ir"
)

// evaluate applies an integer operation of the given width to constants.
// Bits of the result past that width may be anything.
func evaluate(in *ir.Inst, width int, x, y, z uint64) (uint64, bool) {
	sx, sy, n := signed(x, width), signed(y, width), y&uint64(width-1)
	switch in.Op {
	case ir.OpAdd:
		return x + y, true
	case ir.OpSub:
		return x - y, true
	case ir.OpMul:
		return x * y, true
	case ir.OpAnd:
		return x & y, true
	case ir.OpOr:
		return x | y, true
	case ir.OpXor:
		return x ^ y, true
	case ir.OpShl:
		return x << n, true
	case ir.OpLShr:
		return x >> n, true
	case ir.OpAShr:
		return uint64(sx >> n), true
	case ir.OpSMin:
		return uint64(min(sx, sy)), true
	case ir.OpSMax:
		return uint64(max(sx, sy)), true
	case ir.OpUMin:
		return min(x, y), true
	case ir.OpUMax:
		return max(x, y), true
	case ir.OpSignExtend:
		return uint64(signed(x, int(in.Imm))), true
	case ir.OpBitSelect:
		return x&y | ^x&z, true
	case ir.OpCtpop:
		return uint64(bits.OnesCount64(x)), true
	case ir.OpCtlz:
		return uint64(width-bits.Len64(x)) | -bit(x == 0), true
	case ir.OpCttz:
		return uint64(bits.TrailingZeros64(x)) | -bit(x == 0), true
	case ir.OpBitReverse:
		return bits.Reverse64(x) >> (64 - width), true
	case ir.OpICmp:
		return bit(compare(in.Predicate(), x, y, width)), true
	}
	if in.Type != ir.I32 {
		return 0, false
	}
	return evaluateDword(in.Op, x, y, z)
}

// evaluateDword applies the operations that only i32 has.
func evaluateDword(op ir.Op, x, y, z uint64) (uint64, bool) {
	const mask24 = 1<<24 - 1
	switch op {
	case ir.OpUMulHi:
		return x * y >> 32, true
	case ir.OpSMulHi:
		return uint64(signed(x, 32) * signed(y, 32) >> 32), true
	case ir.OpMulU24:
		return (x & mask24) * (y & mask24), true
	case ir.OpMulI24:
		return uint64(signed(x, 24) * signed(y, 24)), true
	case ir.OpMulHiU24:
		return (x & mask24) * (y & mask24) >> 32, true
	case ir.OpMulHiI24:
		return uint64(signed(x, 24) * signed(y, 24) >> 32), true
	case ir.OpFShr:
		return (x<<32 | y) >> (z & 31), true
	case ir.OpUAddSat:
		return min(x+y, lowHalf), true
	case ir.OpUSubSat:
		return x - min(x, y), true
	case ir.OpUBfe:
		return x >> (y & 31) & lowBits(int(z&31)), true
	case ir.OpSBfe:
		return uint64(signed(uint64(signed(x, 32)>>(y&31)), int(z&31))), true
	}
	return 0, false
}

func compare(p ir.Predicate, x, y uint64, width int) bool {
	if p.IsSigned() {
		x, y, p = x^signBit(width), y^signBit(width), unsignedOf(p)
	}
	switch p {
	case ir.EQ:
		return x == y
	case ir.NE:
		return x != y
	case ir.UGT:
		return x > y
	case ir.UGE:
		return x >= y
	case ir.ULT:
		return x < y
	}
	return x <= y
}

func unsignedOf(p ir.Predicate) ir.Predicate {
	if p.IsSigned() {
		return p - ir.SGT + ir.UGT
	}
	return p
}
