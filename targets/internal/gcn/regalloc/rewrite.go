package regalloc

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// rewrite sets the register of every operand, and adds the moves that coalescing did not save.
// Phis stay only for the checker.
func (a *Allocator) rewrite() {
	f := a.f
	anchors, at := a.anchors, point(0)
	for b := range f.Blocks {
		block := &f.Blocks[b]
		// The phis of a loop's header are read again at its latch, so they go only at the very end.
		a.insts = reuse.Emptied(a.insts, 2*len(block.Insts))
		for i := range block.Insts {
			at += pointsPerInst
			in, first := &block.Insts[i], len(a.insts)
			switch {
			case in.Op == mir.Phi:
				a.insts = append(a.insts, *in)
			case isLoose(f, in):
				a.addMoves(f.Defs(in)[0], f.Uses(in)[0], in.Loc)
				a.flushMoves(at + execute)
			default:
				anchors = a.rewriteInst(in, at, anchors)
			}
			if a.CountLive {
				a.countLive(block, first, at+earlyWrite, in.Op != mir.Call)
			}
		}
		at += pointsPerInst
		first := len(a.insts)
		a.leaveBlock(mir.BlockID(b), at)
		if a.CountLive {
			a.countLive(block, first, at-1, false)
		}
		block.Insts = append(block.Insts[:0], a.insts...)
	}
	f.Allocated = true
	if !a.Verify {
		a.dropPhis()
	}
}

// countLive records, on the instructions emitted from index first, how many registers are
// taken at a point or else, if withNext, at the next.
func (a *Allocator) countLive(block *mir.Block, first int, at point, withNext bool) {
	if first == len(a.insts) {
		return
	}
	live := a.file.taken(at)
	if withNext {
		next := a.file.taken(at + 1)
		live = [2]uint16{max(live[0], next[0]), max(live[1], next[1])}
	}
	if block.Role == mir.Ordinary {
		a.liveVGPRs = live[mir.Vector] + uint16(len(a.Lanes))
	}
	live[mir.Vector] = a.liveVGPRs
	for i := range a.insts[first:] {
		a.insts[first+i].Live = live
	}
}

func (a *Allocator) dropPhis() {
	for b := range a.f.Blocks[1:] {
		block := &a.f.Blocks[b+1]
		if phis := len(block.Phis()); phis > 0 {
			block.Insts = append(block.Insts[:0], block.Insts[phis:]...)
		}
	}
}

// rewriteInst emits one instruction between its moves, and returns the anchors after its own.
func (a *Allocator) rewriteInst(in *mir.Inst, at point, anchors []mir.Temp) []mir.Temp {
	uses := a.f.Uses(in)
	for i := range uses {
		switch use := &uses[i]; {
		case needsAnchor(use):
			a.rewriteUse(use, anchors[0], in.Loc)
			anchors = anchors[1:]
		case use.Kind == mir.Temps && use.Constraint == mir.Anywhere:
			use.Reg = a.firstReg(use)
		case use.Kind == mir.ScratchResource || use.Constraint == mir.Fixed:
			a.rewriteUse(use, mir.NoTemp, in.Loc)
		}
	}
	a.flushMoves(at + copyIn)
	a.rewriteDefs(in)
	if in.Op == mir.Spill || in.Op == mir.Reload {
		in.Offset = a.spiller.slots[in.Offset].place
	}
	a.insts = append(a.insts, *in)
	a.flushMoves(at + copyOut)
	if in.Op == mir.Entry {
		a.EntryMoves = len(a.insts) - 1
	}
	return anchors
}

// rewriteUse gives a use its registers, and queues the moves that bring its parts there.
func (a *Allocator) rewriteUse(use *mir.Operand, anchor mir.Temp, loc ir.Loc) {
	switch parts := a.f.Parts(*use); {
	case use.Kind == mir.ScratchResource:
		*use = mir.Phys(a.Resource, 4)
	case use.Kind == mir.Const && use.Constraint == mir.Fixed:
		for i := range int(use.Dwords) {
			a.mover.add(move{to: use.Reg + mir.Reg(i), from: mir.NoReg, bits: uint32(use.Slice(i, 1).Value), loc: loc})
		}
		*use = mir.Phys(use.Reg, int(use.Dwords))
	case use.Kind != mir.Temps:
	case use.Constraint == mir.Fixed:
		use.Bank = mir.BankOf(use.Reg)
		a.gather(parts, use.Reg, loc)
	case anchor != mir.NoTemp:
		use.Reg = a.regOf(anchor)
		a.gather(parts, use.Reg, loc)
	default:
		use.Reg = a.firstReg(use)
	}
}

// firstReg returns where an operand starts whose parts are in place.
func (a *Allocator) firstReg(o *mir.Operand) mir.Reg {
	if t := a.f.FirstPart(o); t != mir.NoTemp {
		return a.regOf(t)
	}
	return o.Bank.First()
}

func (a *Allocator) gather(parts []mir.Temp, first mir.Reg, loc ir.Loc) {
	for i, t := range parts {
		if t != mir.NoTemp {
			a.mover.add(move{to: first + mir.Reg(i), from: a.regOf(t), loc: loc})
		}
	}
}

func (a *Allocator) rewriteDefs(in *mir.Inst) {
	defs := a.f.Defs(in)
	for i := range defs {
		def := &defs[i]
		if def.Kind == mir.Temps && def.Constraint != mir.Fixed {
			def.Reg = a.regOf(a.f.FirstPart(def))
			continue
		}
		for k, t := range a.f.Parts(*def) {
			if !a.nodes[t].dead {
				a.mover.add(move{to: a.regOf(t), from: def.Reg + mir.Reg(k), loc: in.Loc})
			}
		}
	}
}

// leaveBlock emits the moves into the phis of a block's successors.
func (a *Allocator) leaveBlock(b mir.BlockID, end point) {
	for edges := range mir.NumEdges {
		a.inputs = a.f.AppendPhiInputs(a.inputs[:0], b, edges)
		for _, input := range a.inputs {
			a.addMoves(input.Def, input.Use, input.Phi.Loc)
		}
		a.flushMoves(end)
	}
}

// addMoves queues the moves of a phi's edge or a loose copy.
func (a *Allocator) addMoves(def, use mir.Operand, loc ir.Loc) {
	for i, t := range a.f.Parts(def) {
		switch {
		case a.nodes[t].dead:
		case use.Kind == mir.Const:
			a.mover.add(move{to: a.regOf(t), from: mir.NoReg, bits: uint32(use.Slice(i, 1).Value), loc: loc})
		case use.Kind == mir.Temps && a.f.Parts(use)[i] != mir.NoTemp:
			a.mover.add(move{to: a.regOf(t), from: a.regOf(a.f.Parts(use)[i]), loc: loc})
		}
	}
}
