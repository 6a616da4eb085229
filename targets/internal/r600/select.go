package r600

import (
	"wavebolt/compiler"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/chip"
	"wavebolt/targets/internal/r600/isa"
)

// selector turns the structured form into machine instructions, in one walk.
//
// Each dword of a value becomes an operand. Arguments, constants, negations and the parts of tuples
// cost nothing until a user needs them in a register. A user that absorbs another instruction just
// reads that one's operands, and prune removes what is left unread. A boolean is all ones or zero.
//
// Each phi gets a cell of its own that the predecessors copy into and its block
// copies out of, which is right in any order. Coalescing removes most of the copies.
type selector struct {
	*function
	job   *compiler.Job
	facts *compiler.Facts
	chip  *chip.Chip

	values []selected // by IR value
	parts  []operand

	loc        ir.Loc     // of what is being selected
	blockStart int32      // index of the block's first instruction
	recent     [256]int32 // by hash: a pure instruction's index, plus one

	lastWanted, lastGathered quad
	anchors                  [4]anchor
	order                    ordering
	exports                  [len(isa.ExportTypes)]lastExport

	inputs   []operand // the ids, then the parameters, by channel
	places   []int     // by dword of the parameters: its index in inputs
	hasRoots bool      // some pointer is not into global memory
}

// maxDwords is the widest value of the legal form.
const maxDwords = 16

// selected is what is known of an IR value.
type selected struct {
	part int32  // its dwords start at parts[part]; zero until it is selected
	phi  cellID // the first of those that the predecessors of a phi copy into

	origin    origin
	hasOrigin bool // of a phi: some operand has given it one
}

func selectInstructions(c *compilation) {
	s := &c.selector
	c.reset()
	*s = selector{
		function: &c.function, job: c.job, chip: c.chip, facts: c.job.Facts(),
		values: reuse.Zeroed(s.values, len(c.job.Insts)), parts: append(s.parts[:0], operand{}), inputs: s.inputs[:0], places: s.places[:0],
	}
	s.insts = reuse.Grown(s.insts, len(s.job.Insts))
	s.placeInputs()
	s.placeVariables()
	for b := range s.job.Blocks {
		s.blockStart, s.lastWanted, s.anchors = int32(len(s.insts)), quad{}, [len(s.anchors)]anchor{}
		s.order.enterBlock(&s.job.Job, ir.BlockID(b))
		for _, v := range s.job.Blocks[b].Insts {
			in := s.job.Inst(v)
			s.loc = in.Loc
			if globalOrdering(in).Releases() {
				s.awaitWrites()
			}
			s.selectValue(v)
			s.order.pass(in)
		}
		s.blocks = append(s.blocks, block{insts: span{s.blockStart, int32(len(s.insts))}})
	}
	s.job.Spend(ir.Loc(s.job.Func.Line), uint64(max(len(s.insts)-len(s.job.Insts), 0)))
}

func (s *selector) selectValue(v ir.Value) {
	in, args := s.job.Inst(v), s.job.Args(v)
	if s.hasRoots {
		s.trackOrigin(v)
	}
	switch in.Op {
	case ir.OpPhi:
		s.selectPhi(v)
	case ir.OpBr:
		s.copyToPhis(in.Block, false)
	case ir.OpCondBr:
		s.selectBranch(in.Block, args[0])
	case ir.OpRet:
		s.finishExports()
		s.selectReturn(args)
	case ir.OpUnreachable, ir.OpAlloca:
	case ir.OpBuild:
		for _, arg := range args {
			s.dwords(arg)
		}
		s.values[v].part = int32(len(s.parts))
		for _, arg := range args {
			s.parts = append(s.parts, s.dwords(arg)...)
		}
	case ir.OpExtract:
		s.set(v, s.dwords(args[0])[in.Imm:][:in.Type.Dwords()]...)
	case ir.OpLoad:
		s.selectLoad(v)
	case ir.OpStore:
		s.selectStore(v)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		s.selectAtomic(v)
	case ir.OpFence, ir.OpWaveBarrier, ir.OpSchedBarrier, ir.OpSchedGroup:
		s.append(inst{flags: ordered})
	case ir.OpBarrier:
		s.append(inst{op: isa.Barrier, flags: ordered})
	case ir.OpSelect:
		s.selectSelect(v)
	case ir.OpR600Cube:
		s.selectCube(v)
	default:
		if in.Op.IsTarget() {
			s.selectTarget(v)
			return
		}
		s.set(v, s.scalar(v))
	}
}

func (s *selector) set(v ir.Value, dwords ...operand) {
	s.values[v].part = int32(len(s.parts))
	s.parts = append(s.parts, dwords...)
}

// dwords returns the operands of a value. The caller must not change them.
func (s *selector) dwords(v ir.Value) []operand {
	if s.values[v].part == 0 {
		s.selectLeaf(v)
	}
	return s.parts[s.values[v].part:][:s.job.Type(v).Dwords()]
}

// get returns the operand of a value of one dword.
func (s *selector) get(v ir.Value) operand {
	if s.values[v].part == 0 {
		s.selectLeaf(v)
	}
	return s.parts[s.values[v].part]
}

func (s *selector) selectLeaf(v ir.Value) {
	switch in := s.job.Inst(v); {
	case in.Op == ir.OpConst && in.Type == ir.I1:
		s.set(v, bits(-uint32(in.Imm)))
	case in.Op == ir.OpConst:
		s.set(v, bits(uint32(in.Imm)), bits(uint32(in.Imm>>32)))
	case in.Op == ir.OpUndef:
		s.set(v)
		for range in.Type.Dwords() {
			s.parts = append(s.parts, bits(0))
		}
	case in.Op == ir.OpParam:
		s.set(v, s.parameter(int(in.Imm)))
	case in.Op == ir.OpGlobal:
		s.set(v, operand{kind: symbol, value: uint32(in.Imm)})
	case in.Op == ir.OpFunc:
		s.job.Unsupported(s.loc, "the address of a function")
	default:
		s.job.Unsupported(s.loc, in.Op.String())
	}
}

// literalOf returns v's bits if they are known, as those of an address in LDS or the frame are.
func (s *selector) literalOf(v ir.Value) (uint32, bool) {
	o := s.get(v)
	return o.value, o.kind == literal
}

// withLiteral matches an instruction whose second operand is a constant.
func (s *selector) withLiteral(v ir.Value, op ir.Op) (n uint32, ok bool) {
	if s.job.Op(v) != op {
		return 0, false
	}
	return s.literalOf(s.job.Arg(v, 1))
}

// phiCell returns what the predecessors copy a dword of a phi into.
func (s *selector) phiCell(phi ir.Value, dword int) cellID {
	if s.values[phi].phi == 0 {
		s.values[phi].phi = cellID(len(s.cells))
		for range s.job.Type(phi).Dwords() {
			c := s.newCell()
			s.cells[c].rewritten = true
		}
	}
	return s.values[phi].phi + cellID(dword)
}

func (s *selector) selectPhi(v ir.Value) {
	// Lanes that have left a loop write nothing, so their values are still in place.
	if args := s.job.Args(v); len(args) == 1 {
		s.set(v, s.dwords(args[0])...)
		return
	}
	s.set(v)
	for dword := range s.job.Type(v).Dwords() {
		in := s.legal(isa.Mov, s.phiCell(v, dword).operand())
		in.flags = outOfPhi
		s.parts = append(s.parts, s.define(in).operand())
	}
}

// phiEdge returns the phis that a block's jump feeds, and which of their operands it gives.
func (s *selector) phiEdge(from ir.BlockID) (phis []ir.Value, edge int) {
	to := &s.job.Blocks[s.job.Blocks[from].Succs[0]]
	n := 0
	for len(to.Preds) > 1 && s.job.Op(to.Insts[n]) == ir.OpPhi {
		n++
	}
	for to.Preds[edge] != from {
		edge++
	}
	return to.Insts[:n], edge
}

// copyToPhis makes those copies of a block's jump that belong before the branch, or the others.
// An empty second arm gives its constants early, for the first arm to overwrite, and so needs no ELSE.
func (s *selector) copyToPhis(from ir.BlockID, early bool) {
	phis, edge := s.phiEdge(from)
	hoists := len(phis) > 0 && s.isEmptySecondArm(from)
	for _, phi := range phis {
		arg := s.job.Arg(phi, edge)
		defined := s.job.Op(arg) != ir.OpUndef
		s.loc = s.job.Inst(phi).Loc
		if defined {
			s.mergeOrigin(phi, arg)
		}
		for dword, o := range s.dwords(arg) {
			if early != (hoists && defined && o.bareCell() == 0) {
				continue
			}
			var in inst
			if defined {
				in = s.move(o)
			}
			if in.op == isa.Mov && in.src[0].bareCell() != 0 {
				in.flags = intoPhi
			}
			in.dst[0] = s.phiCell(phi, dword)
			s.append(in)
		}
	}
}

func (s *selector) isEmptySecondArm(b ir.BlockID) bool {
	arm := &s.job.Blocks[b]
	if len(arm.Insts) != 1 || len(arm.Preds) != 1 || len(arm.Succs) != 1 {
		return false
	}
	head := s.job.Shapes[arm.Preds[0]]
	return head.Branch == passes.If && head.Join == arm.Succs[0] && s.job.Blocks[arm.Preds[0]].Succs[1] == b
}

// selectBranch keeps the lanes that enter the first arm of an If, or that leave a loop.
func (s *selector) selectBranch(b ir.BlockID, condition ir.Value) {
	shape, succs, loc := s.job.Shapes[b], s.job.Blocks[b].Succs, s.loc
	if shape.Branch == passes.Plain {
		s.job.Fail(loc, "internal error: the branch has no structure")
	}
	if s.isEmptySecondArm(succs[1]) {
		s.copyToPhis(succs[1], true)
		s.loc = loc
	}
	in := s.predicate(condition, shape.Branch == passes.Exit && succs[0] != shape.Join)
	in.flags = ordered
	s.append(in)
}
