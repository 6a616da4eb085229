package regalloc

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/targets/gcn/mir"
)

// insertSpills rewrites the function by the evictions.
func (a *Allocator) insertSpills() {
	f, s := a.f, &a.spiller
	a.splitPhis()
	for t := range s.temps {
		if state := &s.temps[t]; state.spilled && state.source == ownSlot {
			state.slot = s.newSlot()
			if state.inbox = state.slot; state.feedsPhi {
				state.inbox = s.newSlot()
			}
			a.Spilled[s.bank]++
		}
	}
	evictions := s.evictions
	for b := range f.Blocks {
		block := &f.Blocks[b]
		a.insts = a.insts[:0]
		evictions = a.spillBlock(mir.BlockID(b), evictions)
		a.job.Spend(ir.Loc(a.job.Func.Line), uint64(max(len(a.insts)-len(block.Insts), 0)))
		block.Insts = append(block.Insts[:0], a.insts...)
	}
	for b := range f.Blocks {
		block := &f.Blocks[b]
		if phis := len(block.Phis()); phis > 0 {
			kept := slices.DeleteFunc(block.Insts[:phis], func(in mir.Inst) bool { return s.allSpilled(f.Defs(&in)[0]) })
			block.Insts = append(kept, block.Insts[phis:]...)
		}
	}
}

func (s *spiller) newSlot() uint32 {
	s.slots = append(s.slots, slot{bank: s.bank})
	return uint32(len(s.slots) - 1)
}

func (s *spiller) isSpilled(t mir.Temp) bool { return int(t) < len(s.temps) && s.temps[t].spilled }

func (s *spiller) allSpilled(o mir.Operand) bool {
	return !slices.ContainsFunc(s.f.Parts(o), func(t mir.Temp) bool { return !s.isSpilled(t) })
}

// splitPhis makes the wide phis that have a spilled part into single ones, and finds the phis that feed
// others of their block: a predecessor must not overwrite such a phi's slot while it may yet read it.
func (a *Allocator) splitPhis() {
	f, s := a.f, &a.spiller
	for b := range f.Blocks {
		block := &f.Blocks[b]
		phis := block.Phis()
		for i := range phis {
			for _, t := range f.Parts(f.Defs(&phis[i])[0]) {
				s.temps[t].phiBlock = int32(b) + 1
			}
		}
		a.insts = a.insts[:0]
		for _, phi := range phis {
			for _, use := range f.Uses(&phi) {
				for _, t := range f.Parts(use) {
					s.temps[t].feedsPhi = s.temps[t].feedsPhi || s.temps[t].phiBlock == int32(b)+1
				}
			}
			if def := f.Defs(&phi)[0]; def.Dwords > 1 && slices.ContainsFunc(f.Parts(def), s.isSpilled) {
				a.splitPhi(phi)
			} else {
				a.insts = append(a.insts, phi)
			}
		}
		block.Insts = slices.Replace(block.Insts, 0, len(phis), a.insts...)
	}
}

func (a *Allocator) splitPhi(phi mir.Inst) {
	f := a.f
	for i := range int(f.Defs(&phi)[0].Dwords) {
		part := f.NewInst(mir.Phi, phi.Loc, f.Defs(&phi), f.Uses(&phi))
		operands := f.Operands(&part)
		for k := range operands {
			operands[k] = operands[k].Slice(i, 1)
		}
		a.insts = append(a.insts, part)
	}
}

// spillBlock emits a block with its stores and reloads, and returns the evictions of later blocks.
func (a *Allocator) spillBlock(b mir.BlockID, evictions []eviction) []eviction {
	f, s, block := a.f, &a.spiller, &a.f.Blocks[b]
	s.here.block = b
	phis := block.Phis()
	a.insts = append(a.insts, phis...)
	for i := range phis {
		if t := f.Parts(f.Defs(&phis[i])[0])[0]; s.isSpilled(t) && s.temps[t].feedsPhi {
			a.store(a.fetch(earlierSlot, s.temps[t].inbox, phis[i].Loc), s.temps[t].slot, phis[i].Loc)
		}
	}
	for i := len(phis); ; i++ {
		for ; len(evictions) > 0 && evictions[0].block == b && int(evictions[0].remaining) >= len(block.Insts)-i; evictions = evictions[1:] {
			s.temps[evictions[0].temp].nameBlock = 0
		}
		if i == len(block.Insts) {
			break
		}
		a.spillInst(block.Insts[i])
	}
	a.spillPhiInputs(b)
	return evictions
}

func (a *Allocator) spillInst(in mir.Inst) {
	f, s := a.f, &a.spiller
	for k := range f.Uses(&in) {
		reloaded := a.reloaded(f.Uses(&in)[k], in.Loc)
		f.Uses(&in)[k] = reloaded
	}
	if defs := f.Defs(&in); len(defs) == 1 && defs[0].Kind == mir.Temps && s.allSpilled(defs[0]) && s.temps[f.Parts(defs[0])[0]].source != ownSlot {
		return // each use makes it afresh
	}
	a.insts = append(a.insts, in)
	for _, def := range f.Defs(&in) {
		for _, t := range f.Parts(def) {
			if state := &s.temps[t]; state.spilled && state.source == ownSlot {
				state.name, state.nameBlock = t, int32(s.here.block)+1
				a.store(f.Operand(t), state.slot, in.Loc)
			}
		}
	}
}

// spillPhiInputs stores the inputs of the successor's spilled phis, and reloads those of its other phis.
func (a *Allocator) spillPhiInputs(b mir.BlockID) {
	f, s := a.f, &a.spiller
	a.inputs = f.AppendPhiInputs(a.inputs[:0], b, s.bank)
	for _, input := range a.inputs {
		if !s.allSpilled(input.Def) || input.Use.Kind == mir.Off {
			continue
		}
		loc, value := input.Phi.Loc, input.Use
		if value.Kind == mir.Const {
			value = a.fetch(constant, uint32(value.Value), loc)
		} else if t := f.Parts(value)[0]; s.isSpilled(t) && !s.hasName(t) {
			value = a.reloaded(value, loc)
			s.temps[t].nameBlock = 0 // the choice of evictions left no room to keep it
		}
		a.store(a.reloaded(value, loc), s.temps[f.Parts(input.Def)[0]].inbox, loc)
	}
	for _, input := range a.inputs {
		if !s.allSpilled(input.Def) {
			reloaded := a.reloaded(input.Use, input.Phi.Loc)
			f.Uses(input.Phi)[input.Edge] = reloaded
		}
	}
}

func (s *spiller) hasName(t mir.Temp) bool { return s.temps[t].nameBlock == int32(s.here.block)+1 }

// reloaded returns a use with its spilled parts replaced by temps that hold them.
func (a *Allocator) reloaded(use mir.Operand, loc ir.Loc) mir.Operand {
	f, s := a.f, &a.spiller
	if !slices.ContainsFunc(f.Parts(use), s.isSpilled) {
		return use
	}
	s.parts = append(s.parts[:0], f.Parts(use)...)
	for i, t := range s.parts {
		if !s.isSpilled(t) {
			continue
		}
		state := &s.temps[t]
		if !s.hasName(t) {
			state.name, state.nameBlock = f.Parts(a.fetch(state.source, state.slot, loc))[0], int32(s.here.block)+1
		}
		s.parts[i] = state.name
	}
	if use.Value = uint64(s.parts[0]); len(s.parts) > 1 {
		use.Value = f.Tuple(use.Bank, s.parts...).Value
	}
	return use
}

// fetch emits the reload of a slot, or the copy of a constant, into a new temp.
func (a *Allocator) fetch(from source, slotOrBits uint32, loc ir.Loc) mir.Operand {
	def := a.f.NewTemps(a.spiller.bank, 1)
	if from == constant {
		a.insts = append(a.insts, a.f.NewUnary(mir.Copy, loc, def, mir.Imm(slotOrBits)))
		return def
	}
	reload := a.f.NewInst(mir.Reload, loc, []mir.Operand{def}, nil)
	reload.Offset = int32(slotOrBits)
	a.insts = append(a.insts, reload)
	return def
}

func (a *Allocator) store(value mir.Operand, slot uint32, loc ir.Loc) {
	spill := a.f.NewInst(mir.Spill, loc, nil, []mir.Operand{value})
	spill.Offset = int32(slot)
	a.insts = append(a.insts, spill)
}
