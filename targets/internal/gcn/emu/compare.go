package emu

import (
	"wavebolt/compiler/ir"
	"wavebolt/targets/internal/gcn/isa"
)

func comparison(op isa.Op) kernel {
	info := op.Info()
	if info.Format != isa.VOPC {
		return nil
	}
	switch p, compares := op.Predicate(); {
	case !compares:
		return perLaneTest(func(x *alu, a, b uint64) bool { return x.f.Class(a)&uint32(b) != 0 })
	case p == ir.FFalse || p == ir.FTrue:
		return func(x *alu) { x.maskOut = -bit(p == ir.FTrue) }
	case info.Src[0] == isa.F32 && p&ir.FUNO != 0:
		return negated(compareSingles(p ^ ir.FTrue))
	case info.Src[0] == isa.F32:
		return compareSingles(p)
	case info.Src[0].IsFloat():
		return perLaneTest(func(x *alu, a, b uint64) bool { return x.f.Compare(a, b)&p != 0 })
	case info.Src[0] == isa.B32:
		return compareDwords(p)
	default:
		return compareOthers(p, widthOf(info.Src[0]))
	}
}

func perLaneTest(f func(x *alu, a, b uint64) bool) kernel {
	return func(x *alu) {
		for lane := range lanesOf(x.active) {
			x.maskOut |= bit(f(x, x.src[0].at(lane), x.src[1].at(lane))) << lane
		}
	}
}

func negated(k kernel) kernel {
	return func(x *alu) {
		k(x)
		x.maskOut = ^x.maskOut
	}
}

func swapped(k kernel) kernel {
	return func(x *alu) {
		x.src[0], x.src[1] = x.src[1], x.src[0]
		k(x)
	}
}

// compareSingles takes a predicate that is false of NaNs, as Go's operators are.
func compareSingles(p ir.Predicate) kernel {
	switch p {
	case ir.FOEQ:
		return func(x *alu) { x.test(func(a, b uint32) bool { return single(a) == single(b) }) }
	case ir.FOLT:
		return func(x *alu) { x.test(func(a, b uint32) bool { return single(a) < single(b) }) }
	case ir.FOLE:
		return func(x *alu) { x.test(func(a, b uint32) bool { return single(a) <= single(b) }) }
	case ir.FOGT:
		return swapped(compareSingles(ir.FOLT))
	case ir.FOGE:
		return swapped(compareSingles(ir.FOLE))
	case ir.FONE:
		return func(x *alu) { x.test(func(a, b uint32) bool { return single(a) < single(b) || single(a) > single(b) }) }
	}
	return func(x *alu) {
		x.test(func(a, b uint32) bool { return single(a) <= single(b) || single(a) > single(b) })
	}
}

func compareDwords(p ir.Predicate) kernel {
	less := func(x *alu) { x.test(func(a, b uint32) bool { return a < b }) }
	if p.IsSigned() {
		less = func(x *alu) { x.test(func(a, b uint32) bool { return int32(a) < int32(b) }) }
	}
	return byOrder(p, less, func(x *alu) { x.test(func(a, b uint32) bool { return a == b }) })
}

// compareOthers compares integers of 16 or 64 bits.
func compareOthers(p ir.Predicate, width uint) kernel {
	bias := bit(p.IsSigned()) << (width - 1)
	less := func(x *alu) { x.testWide(func(a, b uint64) bool { return a^bias < b^bias }) }
	return byOrder(p, less, func(x *alu) { x.testWide(func(a, b uint64) bool { return a == b }) })
}

// byOrder makes any comparison of integers from those two.
func byOrder(p ir.Predicate, less, equal kernel) kernel {
	switch p {
	case ir.EQ:
		return equal
	case ir.NE:
		return negated(equal)
	case ir.UGT, ir.SGT:
		return swapped(less)
	case ir.UGE, ir.SGE:
		return negated(less)
	case ir.ULE, ir.SLE:
		return negated(swapped(less))
	}
	return less
}

func compareIntegers(p ir.Predicate, a, b uint64, width uint) bool {
	if p.IsSigned() {
		a, b = a^1<<(width-1), b^1<<(width-1)
	}
	switch p {
	case ir.EQ:
		return a == b
	case ir.NE:
		return a != b
	case ir.UGT, ir.SGT:
		return a > b
	case ir.UGE, ir.SGE:
		return a >= b
	case ir.ULT, ir.SLT:
		return a < b
	}
	return a <= b
}
