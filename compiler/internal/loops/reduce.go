package loops

import (
	"slices"

	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

const (
	maxPointers    = 6 // that one loop gains, each of which ties up registers
	maxAffineDepth = 6
)

// reducer replaces an address that goes up by the same amount in every iteration
// with a phi of its own, so that it costs one addition.
type reducer struct {
	b        *simplify.Builder
	pointers []int // by header: the phis added

	header, preheader, latch ir.BlockID
	back                     int // the latch's index among the header's predecessors
	work                     int // the instructions that the address takes now
}

func (m *mover) reduceAddresses() {
	j := m.j
	m.b = simplify.Resume(j)
	m.pointers = reuse.Zeroed(m.pointers, len(j.Blocks))
	for _, v := range m.accesses {
		block := j.Inst(v).Block
		if !m.enter(m.loops.Of[block]) || !m.dom.Dominates(block, m.latch) || m.pointers[m.header] == maxPointers {
			continue
		}
		base, _ := m.b.BaseAndOffset(simplify.Resolve(j, j.Arg(v, 0)))
		if base != ir.None && j.Op(base) != ir.OpPhi && m.reduce(base) {
			m.pointers[m.header]++
		}
	}
}

// enter makes a loop the current one, if it has a preheader and one latch.
func (m *mover) enter(header ir.BlockID) bool {
	if header == ir.NoBlock {
		return false
	}
	preds := m.j.Blocks[header].Preds
	m.header, m.preheader = header, m.dom.Idom[header]
	if len(preds) != 2 || len(m.j.Blocks[m.preheader].Succs) != 1 {
		return false
	}
	m.back = 1 - slices.Index(preds, m.preheader)
	m.latch = preds[m.back]
	return true
}

func (m *mover) changes(v ir.Value) bool {
	home := m.j.Inst(v).Block
	return home != ir.NoBlock && m.loops.Contains(m.header, home)
}

func (m *mover) reduce(address ir.Value) bool {
	b, t := m.b, m.j.Type(address)
	b.Block, b.Loc, m.work = m.preheader, m.j.Inst(address).Loc, 0
	step := m.stepOf(address, t, 0, maxAffineDepth)
	if step == ir.None || m.work <= t.Dwords() {
		return false
	}
	m.j.Spend(b.Loc, 2*uint64(m.work))
	first := m.firstValue(address)
	b.Block = m.header
	phi := b.Phi(t, first, first)
	b.Block = m.latch
	next := b.Add(phi, step)
	m.j.Args(phi)[m.back] = next
	simplify.Replace(m.j, address, phi)
	return true
}

// stepOf emits the amount, of type t, by which v grows in each iteration, or returns None.
// If v is an i32 on its way to an i64, promise is the flag that lets it be extended term by term.
func (m *mover) stepOf(v ir.Value, t ir.Type, promise ir.Flags, depth int) ir.Value {
	j, b := m.j, m.b
	in := *j.Inst(v)
	switch {
	case !m.changes(v):
		return b.Const(t, 0)
	case in.Op == ir.OpPhi:
		return m.counterStep(v, promise)
	case depth == 0 || in.Type.IsVector() || len(j.Args(v)) != 2 || !in.Flags.Has(promise):
		return ir.None
	}
	x, y := simplify.Resolve(j, j.Arg(v, 0)), simplify.Resolve(j, j.Arg(v, 1))
	if in.Op == ir.OpBuild {
		return m.extendedStep(x, y, depth-1)
	}
	m.work += in.Type.Dwords()
	if in.Op == ir.OpMul && m.changes(y) {
		x, y = y, x
	}
	step := m.stepOf(x, t, promise, depth-1)
	switch {
	case step == ir.None:
	case in.Op == ir.OpAdd || in.Op == ir.OpSub:
		if other := m.stepOf(y, t, promise, depth-1); other != ir.None {
			return b.Binary(in.Op, step, other)
		}
	case in.Op == ir.OpShl && j.Op(y) == ir.OpConst:
		return b.Shl(step, y)
	case in.Op == ir.OpMul && !m.changes(y):
		return m.product(step, y, promise)
	}
	return ir.None
}

// counterStep is stepOf for a phi to which each iteration adds the same amount.
func (m *mover) counterStep(phi ir.Value, promise ir.Flags) ir.Value {
	j, b := m.j, m.b
	if j.Inst(phi).Block != m.header {
		return ir.None
	}
	next := simplify.Resolve(j, j.Arg(phi, m.back))
	if in := j.Inst(next); in.Op != ir.OpAdd || in.Type.IsVector() || !in.Flags.Has(promise) {
		return ir.None
	}
	i := slices.Index(j.Args(next), phi)
	if i < 0 || m.changes(j.Arg(next, 1-i)) {
		return ir.None
	}
	switch step := j.Arg(next, 1-i); promise {
	case ir.NSW:
		return b.Widen(step)
	case ir.NUW:
		return b.Build(step, b.I32(0))
	default:
		return step
	}
}

// extendedStep is stepOf for the i64 of two halves.
func (m *mover) extendedStep(low, high ir.Value, depth int) ir.Value {
	m.work++
	c, zero := m.j.ConstBits(high)
	zero = zero && c == 0
	if m.b.IsSignOf(high, low) || zero && m.b.NonNegative(low) {
		if step := m.stepOf(low, ir.I64, ir.NSW, depth); step != ir.None {
			return step
		}
	}
	if zero {
		return m.stepOf(low, ir.I64, ir.NUW, depth)
	}
	return ir.None
}

// product multiplies a step by an i32, exactly if there is a promise.
func (m *mover) product(step, factor ir.Value, promise ir.Flags) ir.Value {
	b, high := m.b, ir.OpSMulHi
	switch {
	case promise == 0:
		return b.Mul(step, factor)
	case promise == ir.NUW && b.FitsUnsigned(step, 32):
		high = ir.OpUMulHi
	case promise == ir.NUW || !b.FitsSigned(step, 32):
		return ir.None
	}
	return b.Build(b.Mul(b.Lo(step), factor), b.Binary(high, b.Lo(step), factor))
}

// firstValue emits what v is in the first iteration. stepOf has bounded the depth.
func (m *mover) firstValue(v ir.Value) ir.Value {
	j := m.j
	v = simplify.Resolve(j, v)
	in := *j.Inst(v)
	switch {
	case !m.changes(v):
		return v
	case in.Op == ir.OpPhi:
		return j.Arg(v, 1-m.back)
	}
	in.Flags = 0
	return m.b.Emit(in, m.firstValue(j.Arg(v, 0)), m.firstValue(j.Arg(v, 1)))
}
