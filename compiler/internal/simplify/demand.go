package simplify

import (
	"math/bits"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/bitmath"
	"wavebolt/internal/reuse"
)

// usage is how a value's users read it.
type usage struct {
	demanded uint64
	uses     int32
	marks    mark
	stirred  uint8 // see stir
}

type mark uint8

const (
	passed   mark = 1 << iota // the backward walk has been by
	live                      // and found it needed
	extended                  // a user extends the sign of its low bits
	lowered                   // a user shifts it right
	masked                    // a user clears some of its bits
	loose                     // a rewrite may have changed bits that are not demanded
	visited                   // the forward walk has been by
)

func (u *usage) is(m mark) bool { return u.marks&m != 0 }

// reading is how an operation's demand on its operands follows from that on its result.
type reading uint8

const (
	readsAll        reading = iota // unless they are halves
	readsAsItIsRead                // so all, if all is demanded
	readsSelectively
)

// readers has, by operation, how it reads its operands and the mark that it leaves on them.
var readers = [ir.NumOps]struct {
	reading
	mark
}{
	ir.OpPhi: {reading: readsAsItIsRead}, ir.OpXor: {reading: readsAsItIsRead}, ir.OpFreeze: {reading: readsAsItIsRead},
	ir.OpReadFirstLane: {reading: readsAsItIsRead}, ir.OpSelect: {reading: readsAsItIsRead},
	ir.OpAdd: {reading: readsAsItIsRead}, ir.OpSub: {reading: readsAsItIsRead}, ir.OpMul: {reading: readsAsItIsRead},

	ir.OpAnd: {readsSelectively, masked}, ir.OpSignExtend: {readsSelectively, extended},
	ir.OpLShr: {readsSelectively, lowered}, ir.OpAShr: {readsSelectively, lowered},
	ir.OpOr: {reading: readsSelectively}, ir.OpShl: {reading: readsSelectively}, ir.OpFShr: {reading: readsSelectively},
	ir.OpBitSelect: {reading: readsSelectively}, ir.OpBuild: {reading: readsSelectively}, ir.OpExtract: {reading: readsSelectively},
	ir.OpMulU24: {reading: readsSelectively}, ir.OpMulI24: {reading: readsSelectively},
	ir.OpMulHiU24: {reading: readsSelectively}, ir.OpMulHiI24: {reading: readsSelectively},
	ir.OpRet: {reading: readsSelectively}, ir.OpStore: {reading: readsSelectively},
}

// readsEveryBit is the quick answer, for most instructions, to what operandDemand works out.
func readsEveryBit(in *ir.Inst, wholeResult bool) bool {
	if how := readers[in.Op].reading; how != readsAll {
		return wholeResult && how == readsAsItIsRead
	}
	return in.Type != ir.F16 && in.From() != ir.F16
}

// Uses returns how many operands name v, as of the last Sweep.
func (a *Analysis) Uses(v ir.Value) int {
	if int(v) >= len(a.usage) {
		return 0
	}
	return int(a.usage[v].uses)
}

// Demanded returns the bits of v that can affect the function, as of the last Sweep.
// For a value of more than two dwords, bit i stands for dword i.
func (a *Analysis) Demanded(v ir.Value) uint64 {
	if int(v) >= len(a.usage) {
		return allBits
	}
	return a.usage[v].demanded
}

// DemandedDwords returns a bit for each dword of v of which any part is demanded.
func (a *Analysis) DemandedDwords(v ir.Value) uint64 {
	demanded := a.Demanded(v)
	if a.fact(v).width == 0 {
		return demanded & bitmath.LowBits(a.j.Type(v).Dwords())
	}
	return bit(demanded&lowHalf != 0) | bit(demanded>>32 != 0)<<1
}

// Sweep removes dead code, makes every user of an OpCopy read its operand, and
// brings Uses and Demanded up to date. It walks backwards once, and returns only
// to those values of which a loop turns out to demand more.
func Sweep(j *passes.Job) {
	a := Of(j)
	a.catchUp()
	a.usage, a.thinned = reuse.Zeroed(a.usage, len(j.Insts)), a.thinned[:0]
	for b := len(j.Blocks) - 1; b >= 0; b-- {
		insts, dead := j.Blocks[b].Insts, false
		for i := len(insts) - 1; i >= 0; i-- {
			v := insts[i]
			u := &a.usage[v]
			if u.marks |= passed; u.uses > 0 || HasEffect(j.Inst(v)) {
				a.demandOperands(v)
			} else {
				dead = true
			}
		}
		if dead {
			a.thinned = append(a.thinned, &j.Blocks[b])
		}
	}
	for len(a.work) > 0 {
		v := a.work[len(a.work)-1]
		a.work = a.work[:len(a.work)-1]
		a.demandOperands(v)
	}
	for _, block := range a.thinned {
		kept := block.Insts[:0]
		for _, v := range block.Insts {
			if a.usage[v].is(live) {
				kept = append(kept, v)
			}
		}
		block.Insts = kept
	}
}

// HasEffect reports whether an instruction must run even if nothing reads its result.
func HasEffect(in *ir.Inst) bool {
	return in.Op.Is(ir.Terminator|ir.Writes|ir.Effect) || in.Op == ir.OpLoad && !in.Access().IsPlain()
}

// Replace makes v stand for another value, until the next Sweep removes it.
func Replace(j *passes.Job, v, with ir.Value) {
	j.Inst(v).Op = ir.OpCopy
	j.SetArgs(v, with)
	b := passes.Scratch[Builder](j)
	if b.settled = false; b.revisiting {
		b.stir(v)
	}
}

// Resolve returns the value that v stands for.
func Resolve(j *passes.Job, v ir.Value) ir.Value {
	if j.Insts[v].Op != ir.OpCopy {
		return v
	}
	return followCopies(j, v)
}

func followCopies(j *passes.Job, v ir.Value) ir.Value {
	root := v
	for j.Op(root) == ir.OpCopy {
		root = j.Arg(root, 0)
	}
	for v != root {
		args := j.Args(v)
		v, args[0] = args[0], root
	}
	return root
}

// demandOperands passes the demand for a live value on to its operands.
func (a *Analysis) demandOperands(v ir.Value) {
	insts, usage := a.j.Insts, a.usage
	facts := a.facts[:len(usage)]
	in, args, u := &insts[v], a.j.Args(v), &usage[v]
	use, leaves := int32(0), readers[in.Op].mark
	if !u.is(live) {
		use, u.marks = 1, u.marks|live
		for i, arg := range args {
			if insts[arg].Op == ir.OpCopy {
				args[i], u.stirred = Resolve(a.j, arg), ruleDepth
			}
		}
	}
	var wanted []uint64
	if !readsEveryBit(in, u.demanded == facts[v].all()) {
		wanted = a.demands(v, in, args)
	}
	for i, arg := range args {
		demanded, used := facts[arg].all(), &usage[arg]
		if i < len(wanted) {
			demanded &= wanted[i]
		}
		if used.is(passed) && (used.uses == 0 || demanded&^used.demanded != 0) {
			a.work = append(a.work, arg)
		}
		used.demanded, used.uses, used.marks = used.demanded|demanded, used.uses+use, used.marks|leaves
	}
}

// demands returns the bits of each operand that bear on the demanded bits of v.
func (a *Analysis) demands(v ir.Value, in *ir.Inst, args []ir.Value) []uint64 {
	demanded, wanted, dword := a.usage[v].demanded, a.wanted[:0], 0
	for i, arg := range args {
		switch {
		case a.isConst(arg):
			wanted = append(wanted, allBits)
		case in.Op == ir.OpBuild:
			wanted = append(wanted, a.shiftDemand(v, demanded, arg, -dword))
		case in.Op == ir.OpExtract:
			wanted = append(wanted, a.shiftDemand(v, demanded, arg, int(in.Imm)))
		default:
			wanted = append(wanted, a.operandDemand(in, args, i, demanded))
		}
		if in.Op == ir.OpBuild {
			dword += a.j.Type(arg).Dwords()
		}
	}
	a.wanted = wanted
	return wanted
}

// shiftDemand turns the demand for v into that for arg, whose dword i+by is v's dword i.
func (a *Analysis) shiftDemand(v ir.Value, demanded uint64, arg ir.Value, by int) uint64 {
	narrowArg := a.facts[arg].width != 0
	switch {
	case a.facts[v].width == 0:
		demanded &= bitmath.LowBits(a.j.Type(v).Dwords())
	case narrowArg && by < 0:
		return demanded >> (-32 * by)
	case narrowArg:
		return demanded << (32 * by)
	default:
		demanded = a.DemandedDwords(v)
	}
	if by < 0 {
		demanded >>= -by
	} else {
		demanded <<= by
	}
	switch {
	case narrowArg:
		return demanded&1*lowHalf | demanded>>1&1*(lowHalf<<32)
	case a.j.Type(arg).Dwords() > 64:
		return allBits
	}
	return demanded
}

// operandDemand returns the bits of operand i that bear on the demanded bits of the result.
// It relies only on constants: what is known of another operand may lapse once that is rewritten.
func (a *Analysis) operandDemand(in *ir.Inst, args []ir.Value, i int, demanded uint64) uint64 {
	if in.Type.IsVector() && in.Op != ir.OpPhi && in.Op != ir.OpSelect {
		return allBits
	}
	switch in.Op {
	case ir.OpPhi, ir.OpXor, ir.OpFreeze, ir.OpReadFirstLane:
		return demanded
	case ir.OpAnd, ir.OpOr:
		if c, ok := a.j.ConstBits(args[1]); ok && in.Op == ir.OpAnd {
			return demanded & c
		} else if ok {
			return demanded &^ c
		}
		return demanded
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		return bitmath.LowBits(bits.Len64(demanded))
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return a.shiftOperandDemand(in, args[1], i, demanded)
	case ir.OpSelect:
		if i > 0 {
			return demanded
		}
	case ir.OpBitSelect:
		if mask, ok := a.j.ConstBits(args[0]); ok && i > 0 {
			return demanded & (mask ^ -uint64(i-1))
		}
		return demanded
	case ir.OpSignExtend:
		return demandWithSign(demanded, int(in.Imm))
	case ir.OpFShr:
		return a.funnelDemand(args[2], i, demanded)
	case ir.OpMulU24, ir.OpMulI24, ir.OpMulHiU24, ir.OpMulHiI24:
		return bitmath.LowBits(24)
	case ir.OpRet:
		if in.Imm != 0 {
			return bitmath.LowBits(int(in.Imm))
		}
	case ir.OpStore:
		if size := in.Access().Size; i == 1 && size < 4 {
			return bitmath.LowBits(8 * int(size))
		}
	default:
		if readsHalf(in, i) {
			return bitmath.LowBits(16)
		}
	}
	return allBits
}

// demandWithSign returns the demand on the n bits whose sign extension is demanded.
func demandWithSign(demanded uint64, n int) uint64 {
	return demanded&bitmath.LowBits(n) | bit(demanded>>n != 0)<<(n-1)
}

func (a *Analysis) shiftOperandDemand(in *ir.Inst, amount ir.Value, i int, demanded uint64) uint64 {
	width := in.Type.Bits()
	n, ok := a.j.ConstBits(amount)
	n &= uint64(width - 1)
	switch {
	case i == 1:
		return uint64(width - 1)
	case !ok && in.Op == ir.OpShl:
		return bitmath.LowBits(bits.Len64(demanded))
	case !ok:
		return ^bitmath.LowBits(bits.TrailingZeros64(demanded))
	case in.Op == ir.OpShl:
		return demanded >> n
	case in.Op == ir.OpLShr:
		return demanded << n
	}
	return demandWithSign(demanded, width-int(n)) << n
}

func (a *Analysis) funnelDemand(amount ir.Value, i int, demanded uint64) uint64 {
	n, ok := a.j.ConstBits(amount)
	switch {
	case i == 2:
		return 31
	case !ok:
		return allBits
	}
	return demanded << (n & 31) >> (32 * (1 - i))
}

// readsHalf reports whether an instruction reads operand i as an f16.
func readsHalf(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpFCmp:
		return in.From() == ir.F16
	case ir.OpFPExt, ir.OpIsFPClass, ir.OpFrexpExp, ir.OpFPToSI, ir.OpFPToUI:
		return i == 0 && in.From() == ir.F16
	case ir.OpFPTrunc, ir.OpUIToFP, ir.OpSIToFP:
		return false
	case ir.OpLdexp:
		return i == 0 && in.Type == ir.F16
	}
	return in.Type == ir.F16 && in.Op.Is(ir.Elementwise)
}
