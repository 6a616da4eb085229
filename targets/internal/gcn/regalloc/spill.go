package regalloc

import (
	"cmp"
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// Spilling chooses temps, then rewrites their defs and uses.
//
// It walks each block with the set of temps that are in registers. Where that is too large it evicts
// the temp whose next use is furthest for what it costs to spill, which counts loops. A temp that is
// evicted anywhere is stored once, where it is defined, and is in memory between all blocks. Each block
// reloads it into a fresh temp, kept until the next eviction, so the code stays in SSA form with no new phis.
// A constant is made again rather than stored.
//
// Temps that coalescing would have put in one register form a web, and share a slot.
// So a value that stays in memory from one phi to the next is never moved.

// spillState is what the spiller knows of a temp.
type spillState struct {
	weight   float32     // how often its def and uses run
	next     int32       // the position of its next use in the block, from 1; 0 if there is none
	metIn    mir.BlockID // the block, counted from 1, that next is of
	resident int32       // its index in spiller.resident, from 1

	needed   bool // by the current instruction
	spilled  bool
	crosses  bool // is live between blocks
	constant bool
	bits     uint32 // of a constant
	inbox    int32  // the slot in which predecessors leave a spilled phi's input

	name      mir.Temp // the temp that holds it, if nameBlock is the current block
	nameBlock int32    // from 1
}

// A reference is one use or def of a temp, with the position of the temp's next use.
type reference struct {
	temp       mir.Temp
	inst, next int32
	def        bool
}

// A victim is a temp that could be evicted, and how much room that would make for its cost.
type victim struct {
	temp mir.Temp
	gain float32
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

	arrivals   [][mir.NumBanks]int32 // by instruction: how many more temps are live than at the one before
	resident   []mir.Temp
	victims    []victim
	references []reference
	evictions  []eviction
	here       site
	blockEnd   int32   // the position after its last instruction
	frequency  float32 // of the current block
	parts      []mir.Temp

	webs     []int32 // by temp
	webSlots []int32 // by web; noSlot until one of its temps is evicted
	batch    batch

	slots []slot
	lanes int // scalar slots in use at once
	slotPacker
}

// pastBlock is how far beyond its block's end a temp that leaves it counts as next used.
const pastBlock = 256

const (
	noSlot = -1

	// utmostEffort is the attempt at which everything is spilled.
	utmostEffort = 7
)

func (s *spiller) reset(f *mir.Func) {
	s.f, s.slots, s.resident, s.lanes = f, s.slots[:0], s.resident[:0], firstLane(f)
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

// propagateCopies removes the copies within a bank, which would count twice in the pressure.
func (a *Allocator) propagateCopies() {
	f, s := a.f, &a.spiller
	f.Edited()
	isCopy := func(t mir.Temp) bool { return a.values[t] != t }
	isOriginal := func(t mir.Temp) bool { return !isCopy(t) }
	for b := range f.Blocks {
		block := &f.Blocks[b]
		block.Insts = slices.DeleteFunc(block.Insts, func(in mir.Inst) bool {
			return in.Op == mir.Copy && isLoose(f, &in) && !slices.ContainsFunc(f.Parts(f.Defs(&in)[0]), isOriginal)
		})
		for i := range block.Insts {
			uses := f.Uses(&block.Insts[i])
			for k := range uses {
				if parts := f.Parts(uses[k]); slices.ContainsFunc(parts, isCopy) {
					s.parts = s.parts[:0]
					for _, t := range parts {
						s.parts = append(s.parts, a.values[t])
					}
					uses[k].Value = f.Tuple(uses[k].Bank, s.parts...).Value
				}
			}
		}
	}
}

// recordWebs notes, from the groups of the code before spilling, which temps could share a register.
func (a *Allocator) recordWebs() {
	s := &a.spiller
	s.webs, s.webSlots = reuse.Zeroed(s.webs, len(a.f.Banks)), reuse.Zeroed(s.webSlots, len(a.tracks))
	for t := range s.webs {
		root, offset := a.find(mir.Temp(t))
		s.webs[t] = a.nodes[root].tracks + int32(offset)
	}
}

// peaks returns, for each bank, no less than the most temps that are live at once.
func (a *Allocator) peaks() (most [mir.NumBanks]int32) {
	s := &a.spiller
	s.arrivals = reuse.Zeroed(s.arrivals, int(a.end/pointsPerInst)+2)
	for t, bank := range a.f.Banks {
		for _, live := range a.spansOf(a.tracks[t]) {
			s.arrivals[live.start/pointsPerInst][bank]++
			s.arrivals[live.end/pointsPerInst+1][bank]--
		}
	}
	var now [mir.NumBanks]int32
	for _, change := range s.arrivals {
		for bank := range now {
			now[bank] += change[bank]
			most[bank] = max(most[bank], now[bank])
		}
	}
	return most
}

// slotOf returns the slot of a temp's web.
func (s *spiller) slotOf(t mir.Temp) *int32 { return &s.webSlots[s.webs[t]] }

// spill lowers a bank's pressure to its limit, less a margin that doubles with the effort.
func (a *Allocator) spill(bank mir.Bank, peak, effort int) {
	s, registers, margin := &a.spiller, a.allowed.Count(bank), 0
	if effort > 0 {
		margin = max(registers/32, 1) << (effort - 1)
	}
	callerSaved := a.allowed
	callerSaved.Subtract(a.f.SurviveCalls)
	s.bank, s.limit, s.callLimit = bank, max(registers-margin, 0), max(registers-callerSaved.Count(bank)-margin, 0)
	s.everything, s.batch.room = effort == utmostEffort, 0
	if effort == 0 && peak <= s.limit && (peak <= s.callLimit || !a.f.Frame.Calls) && len(a.f.Assembly.Templates) == 0 {
		return
	}
	a.choose()
	if bank == mir.Vector && !s.everything && len(s.evictions) > registers/2 {
		// With so many reloads, registers are better spent on overlapping them.
		s.batch.room = min(s.limit/8, largestBatch)
		s.limit -= s.batch.room
		a.choose()
	}
	if len(s.evictions) > 0 {
		a.f.Edited()
		a.insertSpills()
		a.packSlots()
		a.reserve()
	}
}

// choose decides all the evictions of a bank.
func (a *Allocator) choose() {
	s := &a.spiller
	a.weigh()
	s.evictions, s.webSlots = s.evictions[:0], reuse.Filled(s.webSlots, len(s.webSlots), noSlot)
	s.slots = slices.DeleteFunc(s.slots, func(chosen slot) bool { return chosen.bank == s.bank })
	for b := range a.f.Blocks {
		a.chooseIn(mir.BlockID(b))
	}
}

// weigh finds what each temp would cost to spill.
func (a *Allocator) weigh() {
	f, s := a.f, &a.spiller
	s.temps = reuse.Zeroed(s.temps, len(f.Banks))
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for _, run := range a.live.Enter(mir.BlockID(b)) {
			s.temps[run.Temp].crosses = true
		}
		for i := range block.Insts {
			in := &block.Insts[i]
			for _, o := range f.Operands(in) {
				for _, t := range f.Parts(o) {
					s.temps[t].weight += frequency(block)
					s.temps[t].crosses = s.temps[t].crosses || in.Op == mir.Phi
				}
			}
			s.noteConstant(in)
		}
	}
}

func (s *spiller) noteConstant(in *mir.Inst) {
	if f := s.f; in.Op == mir.Copy && isLoose(f, in) && f.Uses(in)[0].Kind == mir.Const {
		for i, t := range f.Parts(f.Defs(in)[0]) {
			s.temps[t].constant, s.temps[t].bits = true, uint32(f.Uses(in)[0].Slice(i, 1).Value)
		}
	}
}

// findNextUses lists a block's references from last to first, and leaves in each temp its first use.
func (a *Allocator) findNextUses(b mir.BlockID) {
	f, s, insts := a.f, &a.spiller, a.f.Blocks[b].Insts
	a.phiTemps = f.AppendPhiTemps(a.phiTemps[:0], b)
	for _, t := range a.phiTemps {
		a.meet(t)
		s.temps[t].next = s.blockEnd
	}
	s.references = s.references[:0]
	note := func(operands []mir.Operand, inst int32, def bool, next int32) {
		for _, o := range operands {
			for _, t := range f.Parts(o) {
				if t != mir.NoTemp && o.Bank == s.bank {
					a.meet(t)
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

// meet sets a temp's next use to what follows the block, the first time that the block deals with it.
func (a *Allocator) meet(t mir.Temp) {
	s := &a.spiller
	if state := &s.temps[t]; state.metIn != s.here.block+1 {
		state.metIn, state.next = s.here.block+1, 0
		if a.live.Leaves(t) {
			state.next = s.blockEnd + pastBlock
		}
	}
}

// chooseIn decides the evictions of one block. What is resident on entry came from the block before.
func (a *Allocator) chooseIn(b mir.BlockID) {
	f, s, block := a.f, &a.spiller, &a.f.Blocks[b]
	s.frequency, s.here, s.blockEnd = frequency(block), site{b, int32(len(block.Insts))}, int32(len(block.Insts)+1)
	runs := a.live.Enter(b)
	a.findNextUses(b)
	for _, t := range s.resident {
		a.meet(t)
	}
	for _, run := range runs {
		if !run.Defined {
			a.enter(run.Temp)
		}
	}
	for i := range block.Phis() {
		for _, t := range f.Parts(f.Defs(&block.Insts[i])[0]) {
			a.enter(t)
		}
	}
	s.trim(s.limit, 0)
	for i := range int32(len(block.Insts)) {
		s.here.remaining--
		s.touch(i, false)
		if in := &block.Insts[i]; in.Op == mir.Call {
			s.trim(s.callLimit, i)
		} else if in.Op == mir.Assembly {
			s.trim(max(s.limit-a.takenBy(in, s.bank), 0), i)
		}
		s.touch(i, true)
		if s.everything {
			s.trim(0, i)
		}
	}
	for _, t := range slices.Backward(s.resident) {
		if s.temps[t].spilled || !a.live.Continues(t) {
			s.release(t)
		}
	}
}

// enter notes a temp that is live at the start of a block.
func (a *Allocator) enter(t mir.Temp) {
	if s := &a.spiller; a.f.Banks[t] == s.bank && !s.temps[t].spilled {
		a.meet(t)
		if s.temps[t].next != 0 {
			s.hold(t)
		}
	}
}

// touch makes room for an instruction's uses or for its defs, and then lets go of those that are done with.
func (s *spiller) touch(now int32, defs bool) {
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
		state := &s.temps[ref.temp]
		doneWith := state.next == 0 || state.spilled && state.next > s.blockEnd
		if state.resident != 0 && doneWith {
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
	if !s.temps[t].constant && *s.slotOf(t) == noSlot {
		*s.slotOf(t) = s.newSlot()
	}
	s.evictions = append(s.evictions, eviction{t, s.here})
}

// trim evicts temps that the current instruction does not need, until at most limit are left.
func (s *spiller) trim(limit int, now int32) {
	excess := len(s.resident) - limit
	if excess <= 0 {
		return
	}
	s.victims = s.victims[:0]
	for _, t := range s.resident {
		if state := &s.temps[t]; !state.needed {
			s.victims = append(s.victims, victim{t, float32(state.next-now) / s.cost(t)})
		}
	}
	for _, chosen := range best(s.victims, min(excess, len(s.victims))) {
		s.evict(chosen.temp)
	}
}

// best moves the n victims of most gain to the front, and returns them.
func best(victims []victim, n int) []victim {
	const few = 8 // that are quicker to pick one by one than to sort for
	if n > few {
		slices.SortStableFunc(victims, func(x, y victim) int { return cmp.Compare(y.gain, x.gain) })
		return victims[:n]
	}
	for i := range n {
		for k := i + 1; k < len(victims); k++ {
			if victims[k].gain > victims[i].gain {
				victims[i], victims[k] = victims[k], victims[i]
			}
		}
	}
	return victims[:n]
}

// cost estimates how many stores and reloads an eviction would run.
func (s *spiller) cost(t mir.Temp) float32 {
	state, cost := &s.temps[t], 2*s.frequency
	if state.spilled {
		cost = s.frequency
	} else if state.crosses {
		cost = state.weight
	}
	// Joining the rest of a web in memory also saves the traffic at its phis.
	if state.constant || state.crosses && !state.spilled && *s.slotOf(t) != noSlot {
		return cost / 4
	}
	return cost
}
