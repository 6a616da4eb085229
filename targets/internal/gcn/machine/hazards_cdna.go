package machine

import (
	"slices"

	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
	"wavebolt/targets/internal/gcn/subtarget"
)

// CDNA's units run side by side and do not wait for each other, so nearly any two
// vector instructions can be a hazard. Each is compared with those within reach before it.

// cdnaReach returns how many wait states such a hazard can span in the function.
func (m *finisher) cdnaReach() int {
	if !m.st.AGPRs {
		return 0
	}
	reach := m.st.Advised(subtarget.SGPRThenVALU)
	for b := range m.F.Blocks {
		for i := range m.F.Blocks[b].Insts {
			switch in := &m.F.Blocks[b].Insts[i]; {
			case in.Is(isa.MatrixOp):
				return subtarget.MaxMatrixStates
			case in.Is(isa.AGPRSrc|isa.AGPRDst) || in.Op.IsDot() || in.Info().Format.IsVALU() && m.F.WritesExec(in):
				reach = subtarget.MaxWaitStates
			}
		}
	}
	return reach
}

// lackingOnCDNA returns how many wait states an instruction lacks after those that have run in a block and in any predecessor.
func (m *finisher) lackingOnCDNA(in *mir.Inst, before []mir.Inst, block *mir.Block, passed, reach int) (lacking int) {
	if in.Info().Format.IsScalar() && !leavesFunction(in) {
		return 0
	}
	for i := len(before) - 1; i >= 0 && passed < reach; i-- {
		if first := &before[i]; first.Info().Format.IsVALU() || first.Op == isa.S_SWAPPC_B64 {
			lacking = max(lacking, m.statesBetween(first, in)-passed)
		}
		passed += waitStates(&before[i])
	}
	for i := 0; i < len(block.WavePreds) && passed < reach; i++ {
		pred := &m.F.Blocks[block.WavePreds[i]]
		lacking = max(lacking, m.lackingOnCDNA(in, wayInto(m.F, pred, block), pred, passed, reach))
	}
	return lacking
}

func leavesFunction(in *mir.Inst) bool { return in.Op == isa.S_SWAPPC_B64 || in.Op == isa.S_SETPC_B64 }

// statesBetween returns the wait states that must part a vector instruction, or a call, from a later instruction.
func (m *finisher) statesBetween(first, second *mir.Inst) int {
	const theJump = 1
	st := m.st
	switch {
	case first.Op == isa.S_SWAPPC_B64:
		if m.entersMatrixUnit(second) || swapsLanes(second) {
			return st.Advised(subtarget.VGPRThenMatrix) - theJump
		}
		return 0
	case first.Is(isa.MatrixOp):
		return m.statesAfterMatrix(first, second)
	case !leavesFunction(second):
		return m.statesAfterVector(first, second)
	case first.Op.IsDot():
		return st.Advised(subtarget.DotThenOther) - theJump
	case first.Is(isa.AGPRSrc | isa.AGPRDst):
		return st.Advised(subtarget.AGPRThenRead) - theJump
	}
	return 0
}

func (m *finisher) entersMatrixUnit(in *mir.Inst) bool {
	return in.Is(isa.MatrixOp) || in.Op == isa.V_ACCVGPR_WRITE_B32 && !m.st.UnifiedVGPRs
}

func swapsLanes(in *mir.Inst) bool {
	return in.Op == isa.V_PERMLANE16_SWAP_B32 || in.Op == isa.V_PERMLANE32_SWAP_B32
}

func (m *finisher) statesAfterVector(first, second *mir.Inst) (states int) {
	f, written, uses := m.F, m.F.Defs(first), m.F.Uses(second)
	if !touches(written, f.Operands(second)) && !first.Is(isa.AGPRSrc|isa.AGPRDst) && !f.WritesExec(first) {
		return 0
	}
	need := func(h subtarget.Hazard, holds bool) {
		if holds {
			states = max(states, m.st.Advised(h))
		}
	}
	vector, readsLane := second.Info().Format.IsVALU(), second.Is(isa.ScalarDst)
	need(subtarget.SGPRThenVALU, vector && overlap(written, uses, mir.Scalar))
	need(subtarget.AGPRMoveThenMemory, !vector && first.Is(isa.AGPRSrc|isa.AGPRDst))
	if f.WritesExec(first) {
		need(subtarget.ExecThenMatrix, m.entersMatrixUnit(second))
		need(subtarget.ExecThenLaneAccess, readsLane || second.Op == isa.V_WRITELANE_B32 || swapsLanes(second))
	}
	reads, writes := sharesVectors(written, uses), sharesVectors(written, f.Defs(second))
	if !reads && !writes {
		return states
	}
	need(subtarget.PartThenVALU, vector && writesPart(f, first))
	need(subtarget.DotThenOther, first.Op.IsDot() && (first.Op != second.Op || sharesVectors(written, uses[:2])))
	if !reads {
		return states
	}
	need(subtarget.TransThenVALU, vector && isTranscendental(first) && !isTranscendental(second))
	need(subtarget.VGPRThenReadLane, readsLane)
	need(subtarget.VGPRThenSwap, swapsLanes(second))
	need(subtarget.AGPRReadThenMemory, !vector && first.Op == isa.V_ACCVGPR_READ_B32)
	if first.Op == isa.V_ACCVGPR_WRITE_B32 && !m.st.UnifiedVGPRs {
		need(subtarget.AGPRThenAddend, true)
		need(subtarget.AGPRThenRead, !second.Is(isa.MatrixOp) || sharesVectors(written, uses[:2]))
	} else {
		need(subtarget.VGPRThenMatrix, m.entersMatrixUnit(second))
	}
	return states
}

// touches reports whether two lists of operands share a register of any bank.
func touches(these, those []mir.Operand) bool {
	for i := range these {
		for k, o := 0, &these[i]; k < len(those) && o.IsReg(); k++ {
			if those[k].Overlaps(o.Reg, o.Dwords) {
				return true
			}
		}
	}
	return false
}

func sharesVectors(these, those []mir.Operand) bool {
	return overlap(these, those, mir.Vector) || overlap(these, those, mir.Accumulator)
}

func isTranscendental(in *mir.Inst) bool {
	return in.Info().Cost == isa.Trans || in.Info().Cost == isa.DoubleTrans
}

// writesPart reports whether an instruction shifts its result into a part of its register.
func writesPart(f *mir.Func, in *mir.Inst) bool {
	uses := f.Uses(in)
	keepsRest := len(uses) > 0 && uses[len(uses)-1].Constraint == mir.Tied && in.Info().Format == isa.VOP3 && in.Is(isa.OpSel)
	return keepsRest || in.Is(isa.HighHalf) || f.Defs(in)[0].Select != mir.Dword || setting(uses, mc.OpSel)&mc.OpSelDst != 0
}

func setting(uses []mir.Operand, field mc.Field) uint64 {
	if i := slices.IndexFunc(uses, func(o mir.Operand) bool { return o.Kind == mir.Setting && mc.Field(o.Reg) == field }); i >= 0 {
		return uses[i].Value
	}
	return 0
}

func (m *finisher) statesAfterMatrix(first, second *mir.Inst) (states int) {
	f, sum, uses := m.F, m.F.Defs(first), m.F.Uses(second)
	one, other := f.Multiplication(first), f.Multiplication(second)
	need := func(h subtarget.Hazard, holds bool) {
		if holds {
			_, advised := m.st.MatrixStates(h, one, other)
			states = max(states, advised)
		}
	}
	if other.Shape != nil {
		last := len(uses) - 1
		same := uses[last].IsReg() && uses[last].Reg == sum[0].Reg && uses[last].Dwords == sum[0].Dwords
		need(subtarget.MatrixThenSameAddend, same)
		need(subtarget.MatrixThenAddend, !same && sharesVectors(sum, uses[last:]))
		need(subtarget.MatrixThenFactor, sharesVectors(sum, uses[:last]))
		return states
	}
	leaves, vector, defs := leavesFunction(second), second.Info().Format.IsVALU(), f.Defs(second)
	reads, addend := sharesVectors(sum, uses), f.Uses(first)[len(f.Uses(first))-1:]
	need(subtarget.MatrixThenRead, leaves || reads && vector)
	need(subtarget.MatrixThenMemory, leaves || reads && !vector)
	need(subtarget.MatrixThenWrite, sharesVectors(sum, defs))
	need(subtarget.AddendThenWrite, sharesVectors(addend, defs))
	if one.A == isa.ElemF64 && (second.Op == isa.V_FMA_F64 || second.Op == isa.V_FMAC_F64) {
		states = max(states, m.st.Advised(subtarget.DoubleMatrixThenFMA))
	} else if one.A == isa.ElemF64 && !vector {
		states = max(states, m.st.Advised(subtarget.DoubleMatrixThenMemory))
	}
	return states
}
