package machine

import (
	"wavebolt/targets/chip"
	"wavebolt/targets/gcn/isa"
	"wavebolt/targets/gcn/mir"
)

// insertNops keeps apart the pairs of instructions in the ISA's table of hazards. For each
// instruction that can be the second of a pair, it looks a few instructions back along every path.
func (m *finisher) insertNops() {
	var run clause
	for b := range m.f.Blocks {
		block := &m.f.Blocks[b]
		for i := range block.Insts {
			in := &block.Insts[i]
			states := m.statesBefore(in, block)
			if m.f.XNACK && run.mustEndBefore(m.f, in, states > 0) {
				states = 1
			}
			if states > 0 {
				m.serve(in)
				m.emitEffect(isa.S_NOP).Offset = int32(states - 1)
			}
			m.add(*in)
		}
		m.commit(block)
	}
}

// statesBefore returns how many wait states an instruction lacks, if it comes next in a block.
func (m *finisher) statesBefore(in *mir.Inst, block *mir.Block) int {
	states, uses := 0, m.f.Uses(in)
	check := func(h isa.Hazard, operands []mir.Operand) {
		states = max(states, m.lacking(h, operands, in, m.out, block, h.Advised(m.gen)))
	}
	switch format := in.Info().Format; {
	case format.IsVMEM():
		check(isa.SGPRThenVMEM, uses)
	case format == isa.SMEM && m.gen == chip.GFX6:
		check(isa.SGPRThenSMEM, uses)
		if len(uses) > 0 && uses[0].Dwords == 4 {
			check(isa.DescriptorThenSMEM, uses)
		}
	case format.IsVALU():
		check(isa.WideStoreThenWrite, m.f.Defs(in))
	}
	switch in.Op {
	case isa.V_READLANE_B32, isa.V_WRITELANE_B32:
		check(isa.SGPRThenLaneSelect, uses[1:2])
	case isa.V_DIV_FMAS_F32, isa.V_DIV_FMAS_F64:
		check(isa.VCCThenDivFmas, uses[3:])
	case isa.S_SWAPPC_B64, isa.S_SETPC_B64:
		const onTheWay = 2    // the jump, and the wait that opens a function
		h := isa.SGPRThenVMEM // the longest that the callee may meet in reading an argument
		states = m.lacking(h, uses[1:], in, m.out, block, h.Advised(m.gen)-onTheWay)
	case isa.S_GETREG_B32:
		check(isa.SetRegThenGetReg, nil)
	case isa.S_SETREG_B32, isa.S_SETREG_IMM32_B32:
		check(isa.SetRegThenSetReg, nil)
	case isa.S_MOVRELS_B32, isa.S_MOVRELS_B64, isa.S_MOVRELD_B32, isa.S_MOVRELD_B64:
		check(isa.M0ThenMoveRelative, []mir.Operand{reg(mir.M0)})
	case isa.S_SENDMSG, isa.S_SENDMSGHALT, isa.S_TTRACEDATA:
		check(isa.M0ThenMessage, []mir.Operand{reg(mir.M0)})
	}
	if in.Flags&mir.GDS != 0 {
		check(isa.M0ThenMessage, []mir.Operand{reg(mir.M0)})
	}
	if in.Encoding == mir.DPP {
		check(isa.VGPRThenDPP, uses)
		check(isa.ExecThenDPP, []mir.Operand{pair(mir.Exec)})
	}
	return states
}

// lacking returns how many of the wanted states are missing between second and the nearest
// instruction that starts the hazard, among those before it in its block and in any predecessor.
func (m *finisher) lacking(h isa.Hazard, operands []mir.Operand, second *mir.Inst, before []mir.Inst, block *mir.Block, wanted int) int {
	for i := len(before) - 1; i >= 0 && wanted > 0; i-- {
		first := &before[i]
		if m.starts(h, first, second, operands) {
			return wanted
		}
		if wanted--; first.Op == isa.S_NOP {
			wanted -= int(first.Offset)
		}
	}
	worst := 0
	for i := 0; i < len(block.WavePreds) && wanted > 0; i++ {
		pred := &m.f.Blocks[block.WavePreds[i]]
		insts := pred.Insts
		if n := len(insts); n > 1 && insts[n-2].HasTarget() && &m.f.Blocks[insts[n-2].Offset] == block {
			insts = insts[:n-1] // this way in does not pass the jump after the branch
		}
		worst = max(worst, m.lacking(h, operands, second, insts, pred, wanted))
	}
	return worst
}

// starts reports whether first is the first of a hazard's pair, given the operands of the second that matter.
func (m *finisher) starts(h isa.Hazard, first, second *mir.Inst, operands []mir.Operand) bool {
	info := first.Info()
	if first.Op == isa.S_SWAPPC_B64 { // what the callee did last, of the things that outlast its return
		return h == isa.VGPRThenDPP || h == isa.SetRegThenGetReg || h == isa.SetRegThenSetReg
	}
	switch h {
	case isa.SetRegThenGetReg, isa.SetRegThenSetReg:
		const registerID = 63
		return (first.Op == isa.S_SETREG_B32 || first.Op == isa.S_SETREG_IMM32_B32) && (first.Offset^second.Offset)&registerID == 0
	case isa.WideStoreThenWrite:
		if !info.Format.IsVMEM() || info.Traits&(isa.Store|isa.Atomic) == 0 {
			return false
		}
		_, types := first.Types()
		data, hasOffset := storedData(m.f, first), info.Format == isa.MUBUF && m.f.Uses(first)[len(types)-1].IsReg()
		return data[0].Dwords > 2 && !hasOffset && overlap(data, operands, mir.Vector)
	case isa.DescriptorThenSMEM, isa.M0ThenMessage, isa.M0ThenMoveRelative:
		return info.Format.IsSALU() && overlap(m.f.Defs(first), operands, mir.Scalar)
	case isa.VGPRThenDPP:
		return info.Format.IsVALU() && overlap(m.f.Defs(first), operands, mir.Vector)
	}
	return info.Format.IsVALU() && overlap(m.f.Defs(first), operands, mir.Scalar)
}

// overlap reports whether two lists of operands share a register of a bank.
func overlap(these, those []mir.Operand, bank mir.Bank) bool {
	for i := range these {
		if o := &these[i]; o.IsReg() && o.Bank == bank {
			for k := range those {
				if those[k].Overlaps(o.Reg, o.Dwords) {
					return true
				}
			}
		}
	}
	return false
}

// A clause is a run of scalar, or of vector, memory instructions. With XNACK a fault replays the
// whole run, so once it has loaded anything it may neither store nor overwrite a register that it reads.
type clause struct {
	open, vector, loaded bool
	reads, writes        mir.RegSet
}

// mustEndBefore adds an instruction to the clause, and reports whether a nop must come
// before it to start a new one. ended says that one is there already.
func (c *clause) mustEndBefore(f *mir.Func, in *mir.Inst, ended bool) bool {
	info := in.Info()
	vector := info.Format.IsVMEM()
	if !vector && info.Format != isa.SMEM {
		c.open = false
		return false
	}
	continues := c.open && c.vector == vector && !ended
	if !continues {
		*c = clause{open: true, vector: vector}
	}
	c.reads.AddOperands(f.Uses(in))
	c.writes.AddOperands(f.Defs(in))
	if c.loaded && (info.Traits&(isa.Store|isa.Atomic) != 0 || c.reads.Intersects(&c.writes)) {
		c.mustEndBefore(f, in, true)
		return true
	}
	c.loaded = c.loaded || len(f.Defs(in)) > 0
	return false
}
