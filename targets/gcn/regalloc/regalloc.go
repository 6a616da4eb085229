// Package regalloc gives registers to the temps of GCN machine IR, and takes it out of SSA form.
//
// Every temp keeps one register for its whole life. The steps are:
//
//  1. Measure. Each temp gets the ranges of the layout in which it is live, along its bank's edges.
//  2. Coalesce. Temps that want neighbouring or equal registers (the parts of a tuple, a phi and its
//     inputs, a copy and its source) join in groups, unless they would collide. An operand that needs
//     a tuple has stand-ins for its parts, so a part that cannot join is simply copied.
//  3. Assign. Groups take the registers that Fixed operands suggest, or else the lowest free ones.
//     Since a group is placed whole, a temp is born where its later uses want it.
//  4. If a group finds no room, spill until pressure is within the limit, and start again. The limit
//     falls with each failure. At the last attempt no temp outlives its neighbouring instruction,
//     which succeeds whenever each instruction's own operands fit.
//  5. Rewrite. Operands get their registers, and the copies that remain become moves.
package regalloc

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/targets/gcn/mir"
)

// Reserved is what the allocator set aside for the frame.
type Reserved struct {
	// Resource holds the scratch buffer's descriptor. It is NoReg in a kernel without scratch.
	Resource mir.Reg

	// Lanes are the VGPRs that hold scalar slots, 64 each. A function that makes calls
	// keeps slot 0 for its caller's frame pointer.
	Lanes []mir.Reg

	// StackSlots counts the vector slots. If some may lie past the reach of an
	// instruction's offset field, FarOffset is a VGPR free to address them.
	StackSlots int
	FarOffset  mir.Reg

	// EntryMoves counts the moves after Entry that take the inputs out of the registers above.
	EntryMoves int

	Used    mir.RegSet // by temps and operands, or as FarOffset
	Spilled [2]int     // temps stored, by bank
}

const (
	// LanesPerVGPR is how many scalar slots one VGPR holds.
	LanesPerVGPR = 64

	// NearFrameBytes is how much of the frame a buffer instruction's offset field reaches.
	NearFrameBytes = 4096

	// SavedFramePointer holds the caller's frame pointer in a function that has its own but makes no call.
	SavedFramePointer = mir.S0 + 40
)

// Allocator holds the storage of one allocation at a time.
type Allocator struct {
	Reserved

	Verify    bool // prove each allocation
	CountLive bool // set Inst.Live

	job      *passes.Job
	f        *mir.Func
	live     mir.Liveness
	original mir.Checkpoint // before any spilling

	allowed     mir.RegSet // what groups may take unasked
	keepClauses bool       // extend the addresses of a run of loads to its end

	ranges
	groups
	meanings
	file    registerFile
	spiller spiller
	mover   mover

	liveVGPRs uint16 // last counted; they stay so through a wave-only block

	out    []mir.Temp
	inputs []mir.PhiInput
	insts  []mir.Inst
}

// Allocate gives every temp of f a register, and replaces phis and copies by moves: each a Copy
// between Physical operands or of a constant, or a Swap.
func (a *Allocator) Allocate(job *passes.Job, f *mir.Func) {
	a.job, a.f, a.keepClauses = job, f, f.XNACK
	a.forgetSpills()
	a.computeLiveness()
	if _, ok := a.attempt(); !ok {
		a.spillUntilAssigned()
	}
	a.placeLanes()
	if a.Verify {
		a.recordCopies()
	}
	a.rewrite()
	if a.Verify {
		if err := a.check(); err != nil {
			job.Fail(ir.Loc(job.Func.Line), "internal error: register allocation: %v", err)
		}
		a.dropPhis()
	}
}

// attempt tries to assign registers to the code as it stands.
func (a *Allocator) attempt() (full mir.Bank, ok bool) {
	a.measure()
	a.coalesce()
	return a.assign()
}

// spillUntilAssigned spills from the original code, harder each time in the bank that had no room.
func (a *Allocator) spillUntilAssigned() {
	a.keepClauses = false
	a.propagateCopies()
	a.computeLiveness()
	a.measure()
	a.coalesce()
	a.recordWebs()
	a.original.Save(a.f)
	for effort := [2]int{}; ; {
		a.spill(mir.Scalar, effort[mir.Scalar])
		a.computeLiveness()
		a.spill(mir.Vector, effort[mir.Vector])
		a.computeLiveness()
		bank, ok := a.attempt()
		if ok {
			return
		}
		if effort[bank]++; effort[bank] > utmostEffort {
			a.job.Fail(ir.Loc(a.job.Func.Line), "an instruction needs more %s than this function may use", [...]string{"SGPRs", "VGPRs"}[bank])
		}
		a.original.Restore(a.f)
		a.forgetSpills()
		a.computeLiveness()
	}
}

func (a *Allocator) forgetSpills() {
	a.Reserved = Reserved{Lanes: a.Lanes[:0]}
	a.spiller.reset(a.f)
	a.forgetMeanings()
	a.reserve()
}

func (a *Allocator) computeLiveness() {
	if !a.live.Compute(a.f) {
		a.job.Fail(ir.Loc(a.job.Func.Line), "too many values are live across too many branches: the limit is %d live ranges", mir.MaxRuns)
	}
}

// reserve works out which registers are left for temps, given the slots in use so far.
func (a *Allocator) reserve() {
	f, frame := a.f, &a.f.Frame
	a.allowed = mir.RegSet{}
	a.allowed.Add(mir.S0, f.MaxSGPRs-1) // the last is for breaking cycles of moves
	a.allowed.Add(mir.V0, f.MaxVGPRs)
	if !f.Kernel {
		// Saving an SGPR for the caller would cost as much as spilling a temp.
		a.allowed.Subtract(mir.CalleeSaved())
		a.allowed.Add(mir.V0, f.MaxVGPRs)
	}
	if frame.Calls || frame.Dynamic {
		a.allowed.Remove(mir.StackPointer, 2)
	}
	if !f.Kernel && frame.Dynamic && !frame.Calls {
		a.allowed.Remove(SavedFramePointer, 1)
	}
	switch {
	case f.Kernel && !frame.Used && !frame.Calls && a.StackSlots == 0:
		a.Resource = mir.NoReg
	case f.Kernel && !frame.HasResource && !frame.Calls:
		a.Resource = (frame.WaveOffset + 4) &^ 3
	default:
		a.Resource = mir.S0
	}
	if a.Resource != mir.NoReg {
		a.allowed.Remove(a.Resource, 4)
	}
	a.reserveVGPRs()
}

func (a *Allocator) reserveVGPRs() {
	a.Lanes, a.FarOffset = a.Lanes[:0], mir.NoReg
	next := mir.V0 + mir.Reg(a.f.MaxVGPRs)
	takeLast := func() mir.Reg {
		for next--; next > mir.V0 && !a.allowed.Has(next); {
			next--
		}
		if next <= mir.V0 {
			a.job.Fail(ir.Loc(a.job.Func.Line), "this function spills more SGPRs than its VGPRs can hold")
		}
		a.allowed.Remove(next, 1)
		return next
	}
	saved, calleeSaved := mir.V0, mir.CalleeSaved()
	for lane := 0; lane < a.spiller.lanes; lane += LanesPerVGPR {
		if !a.f.Frame.Calls {
			a.Lanes = append(a.Lanes, takeLast())
			continue
		}
		for saved++; saved < mir.NumRegs && !calleeSaved.Has(saved); {
			saved++
		}
		if saved >= mir.NumRegs {
			a.job.Fail(ir.Loc(a.job.Func.Line), "this function spills more SGPRs than its VGPRs can hold")
		}
		a.allowed.Remove(saved, 1)
		a.Lanes = append(a.Lanes, saved)
	}
	if a.StackSlots > 0 && ir.AlignUp(uint64(a.f.Frame.Bytes), 4)+4*uint64(a.StackSlots) > NearFrameBytes {
		a.FarOffset = takeLast()
	}
}

// placeLanes moves the reserved VGPRs that need not survive a call down to the lowest unused ones.
func (a *Allocator) placeLanes() {
	a.Used = a.file.used
	next := mir.V0
	lowest := func() mir.Reg {
		for a.file.used.Has(next) {
			next++
		}
		a.file.used.Add(next, 1)
		return next
	}
	for i, r := range a.Lanes {
		if !a.f.Frame.Calls {
			a.Lanes[i] = lowest()
		} else {
			a.file.used.Add(r, 1)
		}
	}
	if a.FarOffset != mir.NoReg {
		a.FarOffset = lowest()
		a.Used.Add(a.FarOffset, 1)
	}
}

// isLoose reports whether an instruction only names values, so that the
// parts of its operands may be anywhere and it needs no code where they already agree.
func isLoose(f *mir.Func, in *mir.Inst) bool {
	if in.Op != mir.Copy {
		return in.Op == mir.Phi
	}
	operands := f.Operands(in)
	def, use := &operands[0], &operands[1]
	return def.Kind == mir.Temps && def.Constraint != mir.Fixed && use.Constraint != mir.Fixed &&
		(use.Kind == mir.Temps || use.Kind == mir.Const || use.Kind == mir.Off)
}
