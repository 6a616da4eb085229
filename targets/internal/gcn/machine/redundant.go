package machine

import (
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// knownValues numbers what the registers hold within a block. A constant's number is its bits with
// the top one set. Other numbers only grow, so forgetting them all is a matter of raising a floor.
type knownValues struct {
	held        [mir.NumRegs]struct{ value, since uint64 }
	now, forgot uint64
}

func (k *knownValues) forget() {
	k.now++
	k.forgot = k.now
}

// isBlank reports whether nothing has been noted since all was forgotten.
func (k *knownValues) isBlank() bool { return k.now == k.forgot }

func (k *knownValues) set(r mir.Reg, value uint64) { k.held[r].value, k.held[r].since = value, k.now }

func (k *knownValues) overwrite(r mir.Reg) {
	k.now++
	k.set(r, k.now)
}

func (k *knownValues) of(o mir.Operand) uint64 {
	if o.Kind == mir.Const {
		return 1<<63 | o.Value
	}
	if k.held[o.Reg].since < k.forgot {
		k.overwrite(o.Reg)
	}
	return k.held[o.Reg].value
}

// dropRedundantMoves removes the moves into registers that hold the value already. The allocator
// makes them where one value is copied into the same tuple again and again, as for a buffer descriptor.
func (m *finisher) dropRedundantMoves() {
	f, known := m.F, &m.known
	for b := range f.Blocks {
		block := &f.Blocks[b]
		known.forget()
		kept, lastCopy := 0, len(block.Insts)-1
		for lastCopy >= 0 && block.Insts[lastCopy].Op != mir.Copy {
			lastCopy--
		}
		for i := range block.Insts {
			in, changes := &block.Insts[i], true
			if i <= lastCopy && (in.Op == mir.Copy || !known.isBlank()) {
				changes = m.noteWrites(in)
			}
			if !changes {
				continue
			}
			if kept < i {
				block.Insts[kept] = *in
			}
			kept++
		}
		block.Insts = block.Insts[:kept]
	}
}

// noteWrites notes what an instruction writes, and reports whether that may change anything.
func (m *finisher) noteWrites(in *mir.Inst) (changes bool) {
	f, known, defs := m.F, &m.known, m.F.Defs(in)
	if in.Is(isa.WritesM0) || f.WritesExec(in) { // calls too
		known.forget()
		return true
	}
	if in.Op == mir.Copy && defs[0].Dwords == 1 {
		if from := f.Uses(in)[0]; from.IsReg() || from.Kind == mir.Const {
			known.now++ // so that it is no longer blank
			before, after := known.of(defs[0]), known.of(from)
			known.set(defs[0].Reg, after)
			return before != after
		}
	}
	if m.usesIndexMode(in) {
		known.overwrite(mir.M0)
	}
	for i := range defs {
		for k := range mir.Reg(defs[i].Dwords) {
			known.overwrite(defs[i].Reg + k)
		}
	}
	return true
}
