// Package isel selects GCN instructions for a function in the structured form.
//
// Selection is one forward walk. Each value is given the best instruction for itself, which may
// look through its operands (an add through a multiply, a float source through a negation) or
// ahead to its only user (a clamp, a shift into the high half). Nothing is ever taken back: what
// a later choice makes unnecessary is left for RemoveDeadCode. So every matcher is free to
// decline, and none can break another.
//
// There are three layers: a matcher, which reads the IR; an emitter, which writes machine code; and,
// on a selection that joins the two, a part for each kind of operation. See selector.
//
// Where lanes part and meet, which the structured form already says, selection leaves
// pseudo-instructions for package exec, and blends the lane masks of the two ways.
package isel

import (
	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/mir"
)

// Summary is what the rest of the module needs to know of a function's code.
type Summary struct {
	Inputs       abi.KernelInputs // of a kernel
	Shader       abi.ShaderInputs
	AbsentInputs diag.List // warnings
	Callees      []*ir.Func
	ChainedVGPRs int  // the fewest that a jump to a chain function fills or may overwrite; 0 if there is none
	CallsUnknown bool // through a pointer
	DynamicStack bool
}

// selector hands each value to the part that selects its kind. A part owns its state, and
// names as fields the other parts that it uses; none uses one that comes later here.
type selector struct {
	selection

	integers   integers
	floats     floats
	conditions conditions
	m0         m0
	frame      frame
	inputs     inputs
	memory     memory
	calls      calls
	branches   branches
	indexing   indexing
	lanes      lanes
	intrinsics intrinsics
	modes      modes
	chains     chains
	survey     survey
}

// start readies every part for a function, keeping the storage of the last.
func (s *selector) start(j *compiler.Job, module *abi.Module, f *mir.Func) {
	c := &s.selection
	c.matcher, c.module = matcher{Job: j, facts: j.Facts(), values: reuse.Zeroed(c.values, len(j.Insts))}, module
	c.start(j, f)
	s.integers, s.floats, s.conditions = integers{c}, floats{c}, conditions{c}
	s.m0, s.frame = m0{emitter: &c.emitter}, frame{selection: c}
	s.inputs = inputs{selection: c, fields: s.inputs.fields[:0], fixed: s.inputs.fixed[:0]}
	s.memory = memory{c, &s.m0, &s.frame, &s.inputs}
	s.calls = calls{selection: c, m0: &s.m0, frame: &s.frame, inputs: &s.inputs, memory: &s.memory, params: s.calls.params[:0], passed: s.calls.passed, results: s.calls.results}
	s.branches = branches{c, s.branches.blocks, s.branches.loopMasks[:0], s.branches.phiUses}
	s.indexing, s.lanes = indexing{c, &s.m0}, lanes{c, &s.m0, &s.memory, &s.branches}
	s.intrinsics = intrinsics{c, &s.m0, &s.frame, &s.inputs, &s.memory, &s.lanes}
	s.modes = modes{selection: c, branches: &s.branches, inputs: &s.inputs}
	s.chains = chains{calls: &s.calls, branches: &s.branches}
	s.survey = survey{c, &s.m0, &s.inputs, &s.calls, &s.modes}
}

// Select fills f, which must be empty, with the job's function.
func Select(j *compiler.Job, module *abi.Module, f *mir.Func) Summary {
	s := passes.Scratch[selector](&j.Job)
	s.start(j, module, f)
	f.Expect(len(j.Blocks), len(j.Insts), len(j.Calls))
	s.survey.run()
	s.branches.makeBlocks()
	s.modes.plan()
	s.branches.findFinishedBlocks()
	s.inputs.beginEntry()
	switch {
	case j.Func.IsKernel():
		s.inputs.loadKernelArgs()
	case f.Kernel:
		s.calls.receiveShaderParams()
	default:
		s.calls.receiveParams()
		s.calls.keepForCaller()
	}
	s.calls.prepareInputs()
	for b := range j.Blocks {
		s.selectBlock(ir.BlockID(b))
	}
	s.branches.addLoopMasks()
	layout := s.inputs.finishEntry()
	s.m0.finish()
	placeAccumulators(j, f)
	return Summary{
		Inputs: layout, Shader: s.inputs.shader, AbsentInputs: s.inputs.warnings, DynamicStack: s.frame.grows,
		Callees: s.calls.callees, CallsUnknown: s.calls.unknown, ChainedVGPRs: s.chains.fewestVGPRs,
	}
}

func (s *selector) selectBlock(b ir.BlockID) {
	s.m0.forget()
	s.branches.enterBlock(b)
	s.modes.enterBlock(b)
	if len(s.inputs.unloaded) > 0 {
		s.inputs.loadFields(b)
	}
	for _, v := range s.Blocks[b].Insts {
		if in := s.Inst(v); !s.values[v].done && in.Op != ir.OpPhi {
			s.loc = in.Loc
			s.values[v].operand = s.selectValue(v, in)
			s.modes.leave(v)
		}
	}
}

func (s *selector) selectValue(v ir.Value, in *ir.Inst) mir.Operand {
	if in.Type == ir.V2I16 || in.Type == ir.V2F16 {
		if result, ok := s.floats.selectPacked(v, in); ok {
			return result
		}
	}
	switch in.Op {
	case ir.OpBuild, ir.OpExtract:
		return mir.Operand{} // no code: see dword
	case ir.OpAdd, ir.OpSub:
		return s.integers.selectAdd(v, in)
	case ir.OpMul, ir.OpUMulHi, ir.OpSMulHi, ir.OpMulU24, ir.OpMulI24:
		return s.integers.selectMul(v, in)
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return s.integers.selectLogic(v, in)
	case ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpSignExtend:
		return s.integers.selectShift(v, in)
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		return s.integers.selectMinMax(v, in)
	case ir.OpUAddSat, ir.OpUSubSat, ir.OpSAddSat, ir.OpSSubSat:
		return s.integers.selectSaturating(v, in)
	case ir.OpCtpop, ir.OpCtlz, ir.OpCttz, ir.OpSFfbh, ir.OpBitReverse:
		return s.integers.selectBitCount(v, in)
	case ir.OpICmp, ir.OpFCmp, ir.OpIsFPClass:
		return s.conditions.selectCompare(v, in)
	case ir.OpSelect:
		return s.conditions.selectSelect(v, in)
	case ir.OpLoad, ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg:
		return s.memory.selectAccess(v, in)
	case ir.OpIndexedRead:
		return s.indexing.selectIndexedRead(v)
	case ir.OpIndexedWrite:
		return s.indexing.selectIndexedWrite(v)
	case ir.OpFence:
		s.memory.selectFence(in.Access())
		return mir.Operand{}
	case ir.OpAlloca:
		return s.frame.selectAlloca(v, in)
	case ir.OpCall:
		return s.calls.selectCall(v, in)
	case ir.OpRet:
		s.calls.selectReturn(v)
		return mir.Operand{}
	case ir.OpFDiv:
		return s.floats.selectDivide(v, in)
	case ir.OpDivScale, ir.OpDivScaleFlag:
		return s.floats.selectDivScale(v, in)
	}
	if in.Op.IsTarget() {
		return s.selectTarget(v, in)
	}
	if in.Op.Is(ir.Terminator) {
		s.branches.selectTerminator(v, in)
		return mir.Operand{}
	}
	if result, ok := s.floats.selectFloat(v, in); ok {
		return result
	}
	if result, ok := s.inputs.selectInput(in); ok {
		return result
	}
	return s.intrinsics.selectIntrinsic(v, in)
}
