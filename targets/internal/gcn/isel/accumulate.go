package isel

import (
	"slices"

	"wavebolt/compiler"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// accumulators is the storage of placeAccumulators.
type accumulators struct {
	mir.Builder
	temps []accumulated // by the temps that selection made
	parts []mir.Temp
}

type accumulated struct {
	twin     mir.Temp    // the AGPR that takes its place, if any
	read     mir.Temp    // a VGPR copy of the twin
	readIn   mir.BlockID // the block, counted from 1, that has that copy
	constant bool
	bits     uint32
}

// crowdedSums is how many dwords of sums a loop may carry before they crowd the other values out of the VGPRs.
const crowdedSums = 128

// placeAccumulators moves the results of matrix multiplications, and the phis that they reach, to AGPRs.
// gfx908 must have them there. Later chips need not, and save the moves unless they run short of VGPRs.
// Any other instruction reads a copy that is made just before it, so that a loop which only multiplies has none.
func placeAccumulators(j *compiler.Job, f *mir.Func) {
	if f.Limits[mir.Accumulator] == 0 || !multiplies(f) {
		return
	}
	a := passes.Scratch[accumulators](&j.Job)
	a.Start(f)
	a.temps = reuse.Zeroed(a.temps, len(f.Banks))
	if carried := a.findTwins(); f.Target.UnifiedVGPRs && (carried <= crowdedSums || carried > f.Limits[mir.Accumulator]) {
		return
	}
	for t := range a.temps {
		if a.temps[t].twin != mir.NoTemp {
			a.temps[t].twin = f.Parts(f.NewTemps(mir.Accumulator, 1))[0]
		}
	}
	for b := range mir.BlockID(len(f.Blocks)) {
		for _, in := range f.Blocks[b].Insts {
			if in.Op == mir.Phi && f.Defs(&in)[0].Dwords == 2 && slices.ContainsFunc(f.Uses(&in), a.holdsTwin) {
				a.rewrite(f.PhiPart(in, 0), b) // since an input may have only one half moved
				in = f.PhiPart(in, 1)
			}
			a.rewrite(in, b)
		}
		a.Commit(&f.Blocks[b])
	}
	f.Edited()
}

func multiplies(f *mir.Func) bool {
	return slices.ContainsFunc(f.Blocks, func(b mir.Block) bool {
		return slices.ContainsFunc(b.Insts, func(in mir.Inst) bool { return in.Is(isa.MatrixOp) })
	})
}

func (a *accumulators) hasTwin(t mir.Temp) bool { return a.temps[t].twin != mir.NoTemp }

func (a *accumulators) holdsTwin(o mir.Operand) bool {
	return slices.ContainsFunc(a.F.Parts(o), a.hasTwin)
}

// findTwins marks the temps to move, each as its own twin, and returns the most that one block's phis have.
// A phi that a few sweeps do not reach stays in a VGPR, and is fed by a copy.
func (a *accumulators) findTwins() (carried int) {
	const sweeps = 3
	f := a.F
	for range sweeps {
		for b := range f.Blocks {
			phis := 0
			for i := range f.Blocks[b].Insts {
				in := &f.Blocks[b].Insts[i]
				switch uses := f.Uses(in); {
				case in.Op == mir.Copy && uses[0].Kind == mir.Const && uses[0].Dwords == 1 && f.Defs(in)[0].Kind == mir.Temps:
					a.temps[f.Parts(f.Defs(in)[0])[0]] = accumulated{constant: true, bits: uint32(uses[0].Value)}
				case in.Op == mir.Phi && slices.ContainsFunc(uses, a.holdsTwin):
					phis += int(f.Defs(in)[0].Dwords)
					fallthrough
				case in.Is(isa.MatrixOp):
					for _, t := range f.Parts(f.Defs(in)[0]) {
						a.temps[t].twin = t
					}
				}
			}
			carried = max(carried, phis)
		}
	}
	return carried
}

func (a *accumulators) rewrite(in mir.Inst, b mir.BlockID) {
	f := a.F
	a.Serve(&in)
	moved := len(f.Defs(&in)) > 0 && a.holdsTwin(f.Defs(&in)[0])
	for i := range f.Uses(&in) {
		use := f.Uses(&in)[i]
		switch {
		case use.Kind != mir.Temps:
		case in.Op == mir.Phi: // whose inputs may be in another bank
			if a.holdsTwin(use) {
				use = a.replaced(use, mir.Accumulator, a.inAGPR)
			}
		case moved && i == len(f.Uses(&in))-1:
			use = a.replaced(use, mir.Accumulator, a.inAGPR)
		case a.holdsTwin(use):
			use = a.replaced(use, mir.Vector, func(t mir.Temp) mir.Temp { return a.inVGPR(t, b) })
		}
		f.Uses(&in)[i] = use
	}
	if moved {
		def := a.replaced(f.Defs(&in)[0], mir.Accumulator, a.inAGPR)
		f.Defs(&in)[0] = def
	}
	a.Add(in)
}

// replaced returns an operand in a bank, with another temp for each part.
func (a *accumulators) replaced(o mir.Operand, bank mir.Bank, other func(mir.Temp) mir.Temp) mir.Operand {
	a.parts = append(a.parts[:0], a.F.Parts(o)...)
	for i, t := range a.parts {
		a.parts[i] = other(t)
	}
	o.Bank, o.Value = bank, uint64(a.parts[0])
	if len(a.parts) > 1 {
		o.Value = a.F.Tuple(bank, a.parts...).Value
	}
	return o
}

func (a *accumulators) inAGPR(t mir.Temp) mir.Temp {
	state := &a.temps[t]
	if t == mir.NoTemp || state.twin != mir.NoTemp {
		return state.twin
	}
	written := a.F.NewTemps(mir.Accumulator, 1)
	a.Define(mir.Copy, written, pick(state.constant, mir.Imm(state.bits), a.F.Operand(t)))
	return a.F.Parts(written)[0]
}

func (a *accumulators) inVGPR(t mir.Temp, b mir.BlockID) mir.Temp {
	state := &a.temps[t]
	if state.twin == mir.NoTemp {
		return t
	}
	if state.readIn != b+1 {
		read := a.F.NewTemps(mir.Vector, 1)
		a.Define(mir.Copy, read, a.F.Operand(state.twin))
		state.read, state.readIn = a.F.Parts(read)[0], b+1
	}
	return state.read
}
