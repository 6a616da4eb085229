package regalloc

import (
	"math"
	"slices"

	"wavebolt/compiler/flow"
	"wavebolt/targets/gcn/mir"
)

// Spilling chooses temps, then rewrites their defs and uses.
//
// It walks each block with the set of temps that are in registers. Where that is too large it evicts
// the temp whose next use is furthest for what it costs to spill, which counts loops. A temp that is
// evicted anywhere is stored once, where it is defined, and is in memory between all blocks. Each block
// reloads it into a fresh temp, kept until the next eviction, so the code stays in SSA form with no new phis.
// A constant is made again rather than stored, and so is what an earlier round reloaded.

// spillState is what the spiller knows of a temp.
type spillState struct {
	weight   float32 // how often its def and uses run
	next     int32   // the position of its next use in the block, from 1; 0 if there is none
	resident int32   // its index in spiller.resident, from 1

	needed   bool // by the current instruction
	spilled  bool
	crosses  bool // is live between blocks
	feedsPhi bool // is a phi that another phi of its block takes
	source   source
	slot     uint32 // or the bits of a constant
	inbox    uint32 // the slot in which predecessors leave a spilled phi's input

	name      mir.Temp // the temp that holds it, if nameBlock is the current block
	nameBlock int32    // from 1
	phiBlock  int32    // from 1, if it is a phi
}

// source is where a spilled temp is fetched from.
type source uint8

const (
	ownSlot source = iota
	earlierSlot
	constant
)

// A reference is one use or def of a temp, with the position of the temp's next use.
type reference struct {
	temp       mir.Temp
	inst, next int32
	def        bool
}

// An eviction takes a temp out of its register after an instruction.
type eviction struct {
	temp mir.Temp
	site
}

// A site is an instruction, counted from the end of its block so that new phis do not move it.
type site struct {
	block     mir.BlockID
	remaining int32
}

type spiller struct {
	f     *mir.Func
	bank  mir.Bank
	temps []spillState

	limit, callLimit int
	everything       bool // keep nothing from one instruction to the next

	resident   []mir.Temp
	references []reference
	evictions  []eviction
	here       site
	frequency  float32 // of the current block
	parts      []mir.Temp

	slots []slot
	lanes int // scalar slots in use at once
	slotPacker
}

// pastBlock is how far beyond its block's end a temp that leaves it counts as next used.
const pastBlock = 256

func (s *spiller) reset(f *mir.Func) {
	s.f, s.slots, s.lanes = f, s.slots[:0], firstLane(f)
}

// firstLane returns the first scalar slot that is free for temps.
func firstLane(f *mir.Func) int {
	if !f.Kernel && f.Frame.Calls {
		return 1
	}
	return 0
}

func frequency(block *mir.Block) float32 {
	const deepest = 8
	return float32(int32(1) << (3 * min(block.LoopDepth, deepest)))
}

// spill lowers a bank's pressure, the further the more often assignment has
// failed. It returns false if it has already spilled everything.
func (a *Allocator) spill(bank mir.Bank, failures int) bool {
	s := &a.spiller
	saved, callerSaved := a.allowed, a.allowed
	callerSaved.Subtract(mir.CalleeSaved())
	saved.Subtract(callerSaved)
	margin := func(failures int) int {
		if failures <= 0 {
			return 0
		}
		return max(a.allowed.Count(bank)/16, 1) << (failures - 1)
	}
	const most = 7 // failures after which the margin is past any limit
	if failures > most {
		return false
	}
	s.bank, s.limit, s.callLimit = bank, max(a.allowed.Count(bank)-margin(failures), 0), max(saved.Count(bank)-margin(failures), 0)
	s.everything = failures == most || s.limit == 0
	a.weigh()
	s.evictions = s.evictions[:0]
	for b := range a.f.Blocks {
		a.chooseIn(mir.BlockID(b))
	}
	if len(s.evictions) > 0 {
		a.insertSpills()
		a.packSlots()
		a.reserve()
		a.computeLiveness()
	}
	return true
}

// weigh finds what each temp would cost to spill, and where it can be fetched from.
func (a *Allocator) weigh() {
	f, s := a.f, &a.spiller
	s.temps = flow.Zeroed(s.temps, len(f.Banks))
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for _, t := range a.live.In(mir.BlockID(b)) {
			s.temps[t].crosses = true
		}
		for i := range block.Insts {
			in := &block.Insts[i]
			for _, o := range f.Operands(in) {
				for _, t := range f.Parts(o) {
					s.temps[t].weight += frequency(block)
					s.temps[t].crosses = s.temps[t].crosses || in.Op == mir.Phi
				}
			}
			s.noteSource(in)
		}
	}
}

func (s *spiller) noteSource(in *mir.Inst) {
	f := s.f
	if in.Op == mir.Reload {
		state := &s.temps[f.Parts(f.Defs(in)[0])[0]]
		state.source, state.slot = earlierSlot, uint32(in.Offset)
	} else if in.Op == mir.Copy && isLoose(f, in) && f.Uses(in)[0].Kind == mir.Const {
		for i, t := range f.Parts(f.Defs(in)[0]) {
			s.temps[t].source, s.temps[t].slot = constant, uint32(f.Uses(in)[0].Slice(i, 1).Value)
		}
	}
}

// findNextUses lists a block's references from last to first, and leaves in each temp its first use.
func (a *Allocator) findNextUses(b mir.BlockID) {
	f, s, insts := a.f, &a.spiller, a.f.Blocks[b].Insts
	var phis int
	a.out, phis = a.live.AppendOut(a.out[:0], f, b)
	for i, t := range a.out {
		if s.temps[t].next = int32(len(insts) + 1); i < phis {
			s.temps[t].next += pastBlock
		}
	}
	s.references = s.references[:0]
	note := func(operands []mir.Operand, inst int32, def bool, next int32) {
		for _, o := range operands {
			for _, t := range f.Parts(o) {
				if t != mir.NoTemp && o.Bank == s.bank {
					s.references = append(s.references, reference{t, inst, s.temps[t].next, def})
					s.temps[t].next = next
				}
			}
		}
	}
	for i := int32(len(insts)) - 1; i >= 0 && insts[i].Op != mir.Phi; i-- {
		note(f.Defs(&insts[i]), i, true, 0)
		note(f.Uses(&insts[i]), i, false, i+1)
	}
}

// chooseIn decides the evictions of one block.
func (a *Allocator) chooseIn(b mir.BlockID) {
	f, s, block := a.f, &a.spiller, &a.f.Blocks[b]
	a.findNextUses(b)
	s.frequency, s.here = frequency(block), site{b, int32(len(block.Insts))}
	for _, t := range a.live.In(b) {
		s.enter(t)
	}
	for i := range block.Phis() {
		for _, t := range f.Parts(f.Defs(&block.Insts[i])[0]) {
			s.enter(t)
		}
	}
	s.trim(s.limit, 0)
	for i := range block.Insts {
		s.here.remaining--
		now, end := int32(i), int32(len(block.Insts)+1)
		s.touch(now, end, false)
		if block.Insts[i].Op == mir.Call {
			s.trim(s.callLimit, now)
		}
		s.touch(now, end, true)
		if s.everything {
			for len(s.resident) > 0 {
				s.evict(s.resident[0])
			}
		}
	}
	for len(s.resident) > 0 {
		s.release(s.resident[0])
	}
	for _, t := range a.out {
		s.temps[t].next = 0
	}
}

// enter notes a temp that is live at the start of a block.
func (s *spiller) enter(t mir.Temp) {
	if state := &s.temps[t]; s.f.Banks[t] == s.bank && !state.spilled && state.next != 0 {
		s.hold(t)
	}
}

// touch makes room for an instruction's uses or for its defs, and then lets go of those that are done with.
func (s *spiller) touch(now, blockEnd int32, defs bool) {
	n := len(s.references)
	for n > 0 && s.references[n-1].inst == now && s.references[n-1].def == defs {
		n--
		s.hold(s.references[n].temp)
		s.temps[s.references[n].temp].needed = true
	}
	s.trim(s.limit, now)
	for _, ref := range slices.Backward(s.references[n:]) {
		s.temps[ref.temp].next, s.temps[ref.temp].needed = ref.next, false
	}
	for _, ref := range s.references[n:] {
		if state := &s.temps[ref.temp]; state.resident != 0 && (state.next == 0 || state.spilled && state.next > blockEnd) {
			s.release(ref.temp)
		}
	}
	s.references = s.references[:n]
}

func (s *spiller) hold(t mir.Temp) {
	if s.temps[t].resident == 0 {
		s.resident = append(s.resident, t)
		s.temps[t].resident = int32(len(s.resident))
	}
}

func (s *spiller) release(t mir.Temp) {
	at, last := s.temps[t].resident, s.resident[len(s.resident)-1]
	s.resident[at-1], s.temps[last].resident = last, at
	s.resident, s.temps[t].resident = s.resident[:len(s.resident)-1], 0
}

func (s *spiller) evict(t mir.Temp) {
	s.release(t)
	s.temps[t].spilled = true
	s.evictions = append(s.evictions, eviction{t, s.here})
}

// trim evicts temps that the current instruction does not need, until at most limit are left.
func (s *spiller) trim(limit int, now int32) {
	for len(s.resident) > limit {
		victim, best := mir.NoTemp, float32(-math.MaxFloat32)
		for _, t := range s.resident {
			if state := &s.temps[t]; !state.needed {
				if gain := float32(state.next-now) / s.cost(state); gain > best {
					victim, best = t, gain
				}
			}
		}
		if victim == mir.NoTemp {
			return
		}
		s.evict(victim)
	}
}

// cost estimates how many stores and reloads an eviction would run.
func (s *spiller) cost(state *spillState) float32 {
	cost := 2 * s.frequency
	switch {
	case state.spilled || state.source == earlierSlot:
		cost = s.frequency
	case state.crosses:
		cost = state.weight
	}
	if state.source == constant {
		return cost / 4
	}
	return cost
}
