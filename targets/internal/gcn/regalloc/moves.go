package regalloc

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// A move writes one register with another, or with constant bits if from is NoReg.
type move struct {
	to, from mir.Reg
	bits     uint32
	loc      ir.Loc
}

// mover gathers moves that are to happen at once.
type mover struct {
	pending []move
	readers [mir.NumRegs]uint16 // among the pending moves
	written mir.RegSet
}

func (m *mover) add(next move) {
	if next.to == next.from || m.written.Has(next.to) { // two operands may share their stand-ins
		return
	}
	m.pending = append(m.pending, next)
	m.written.Add(next.to, 1)
	if next.from != mir.NoReg {
		m.readers[next.from]++
	}
}

// flushMoves emits the pending moves in an order that overwrites no register before it is read.
// None of the code disturbs SCC.
func (a *Allocator) flushMoves(at point) {
	if len(a.mover.pending) > 0 {
		a.orderMoves(at)
	}
}

func (a *Allocator) orderMoves(at point) {
	m := &a.mover
	for len(m.pending) > 0 {
		blocked := m.pending[:0]
		for _, next := range m.pending {
			if m.readers[next.to] > 0 {
				blocked = append(blocked, next)
				continue
			}
			a.emitMove(next)
			if next.from != mir.NoReg {
				m.readers[next.from]--
			}
		}
		stuck := len(blocked) == len(m.pending)
		m.pending = blocked
		if stuck {
			a.breakCycle(at)
		}
	}
	m.written = mir.RegSet{}
}

func (a *Allocator) emitMove(next move) {
	source := mir.Imm(next.bits)
	if next.from != mir.NoReg {
		source = mir.Phys(next.from, 1)
	}
	a.insts = append(reuse.Grown(a.insts, 1), a.f.NewUnary(mir.Copy, next.loc, mir.Phys(next.to, 1), source))
}

// breakCycle frees the destination of the first move, when only cycles remain.
func (a *Allocator) breakCycle(at point) {
	m := &a.mover
	first := m.pending[0]
	reader := &m.pending[slices.IndexFunc(m.pending, func(other move) bool { return other.from == first.to })]
	m.readers[first.to] = 0
	if first.to < mir.V0 {
		reader.from = a.spareSGPR(at)
		m.readers[reader.from]++
		a.emitMove(move{to: reader.from, from: first.to, loc: first.loc})
		return
	}
	both := []mir.Operand{mir.Phys(first.to, 1), mir.Phys(first.from, 1)}
	a.insts = append(a.insts, a.f.NewInst(mir.Swap, first.loc, both, nil))
	reader.from = first.from
	if reader.to == reader.from {
		m.readers[reader.from] = 0
	}
	m.pending[0].from = first.to
	m.pending = slices.DeleteFunc(m.pending, func(other move) bool { return other.to == other.from })
}

// spareSGPR returns an SGPR that holds nothing across the moves at a point. The last that the
// function may use is kept for this, but under a very low limit an operand may name that one.
func (a *Allocator) spareSGPR(at point) mir.Reg {
	var usable mir.RegSet
	usable.Add(mir.S0, a.f.Target.SGPRs.Addressable)
	if !a.f.Kernel {
		usable.Subtract(a.f.Preserved)
	}
	usable.Remove(mir.StackPointer, 2)
	usable.Remove(SavedFramePointer, 1)
	usable.Union(&a.allowed)
	a.excludeReserved(&usable)
	r := mir.S0
	for !usable.Has(r) || a.mover.written.Has(r) || !a.file.isFree(r, span{start: at - 1, end: at + 1}) {
		r++
	}
	return r
}
