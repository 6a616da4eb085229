package loops

import (
	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// The most registers that hoisting may tie up for the whole of one loop.
const (
	uniformAllowance = 24
	varyingAllowance = 16
)

// maxLevels bounds how many loops one instruction leaves, and so the work for each.
const maxLevels = 4

// hoister moves an instruction before the outermost loop in which its operands do not change.
// One that a back end can fold into its user goes only if a user goes.
type hoister struct {
	homes []ir.BlockID // by value: where it may go, and where its users may count on finding it
	tied  [][2]int     // by header: registers, uniform and varying
	stack []ir.Value
}

func (m *mover) hoist() {
	j := m.j
	m.homes, m.tied = reuse.Filled(m.homes, len(j.Insts), ir.NoBlock), reuse.Zeroed(m.tied, len(j.Blocks))
	for _, b := range m.loops.Layout {
		for _, v := range j.Blocks[b].Insts {
			m.homes[v] = b
			if m.loops.Of[b] != ir.NoBlock {
				m.consider(v, b)
			}
		}
	}
	for _, b := range m.loops.Layout {
		m.dropMoved(b)
	}
}

func (m *mover) consider(v ir.Value, b ir.BlockID) {
	in, loop := m.j.Inst(v), m.loops.Of[b]
	levels := maxLevels
	if in.Op == ir.OpLoad && simplify.ReadsConstant(in.Access()) && b == loop {
		levels = 1 // the header runs whenever its preheader does, so the load is no speculation
	} else if !simplify.IsSpeculable(in) {
		return
	}
	outermost := ir.NoBlock
	for ; levels > 0 && loop != ir.NoBlock && m.isInvariant(v, loop); levels-- {
		outermost, loop = loop, m.loops.Parent[loop]
	}
	if outermost == ir.NoBlock {
		return
	}
	if m.isFree(v) {
		m.homes[v] = m.dom.Idom[outermost]
	} else if m.reserve(v, outermost) {
		m.homes[v] = m.dom.Idom[outermost]
		m.move(v)
	}
}

// isInvariant reports whether v could be computed just before a loop.
func (m *mover) isInvariant(v ir.Value, loop ir.BlockID) bool {
	for _, arg := range m.j.Args(v) {
		if home := m.homes[arg]; home != ir.NoBlock && m.loops.Contains(loop, home) {
			return false
		}
	}
	above := m.dom.Idom[loop]
	return len(m.j.Blocks[above].Succs) == 1
}

// isFree reports whether v is likely to cost nothing where it is: a part of a
// register, an offset in an address, a sign modifier, or the test of a uniform branch.
func (m *mover) isFree(v ir.Value) bool {
	in := m.j.Inst(v)
	switch in.Op {
	case ir.OpExtract:
		return true
	case ir.OpICmp:
		return m.j.Features.Scalar && !m.facts.Varying(v)
	case ir.OpAdd:
		return m.j.Op(m.j.Arg(v, 1)) == ir.OpConst && m.addresses[v]
	case ir.OpXor, ir.OpAnd:
		c, _ := m.j.ConstBits(m.j.Arg(v, 1))
		return m.j.Op(m.j.Arg(v, 1)) == ir.OpConst && (c == 1<<31 || c == 1<<31-1)
	}
	return false
}

// reserve claims the registers that v needs throughout a loop, beyond those of the operands that die with it.
func (m *mover) reserve(v ir.Value, loop ir.BlockID) bool {
	tied := m.tied[loop]
	tied[m.bank(v)] += m.j.Type(v).Dwords()
	for _, arg := range m.j.Args(v) {
		if m.homes[arg] != ir.NoBlock && m.facts.Uses(arg) == 1 {
			tied[m.bank(arg)] -= m.j.Type(arg).Dwords()
		}
	}
	if tied[0] > uniformAllowance || tied[1] > varyingAllowance {
		return false
	}
	m.tied[loop] = tied
	return true
}

// bank returns 1 if v needs a register in each lane, and 0 if one serves the wave.
func (m *mover) bank(v ir.Value) int {
	if t := m.j.Type(v); !m.j.Features.Scalar || t.IsFloat() || m.facts.Varying(v) && t != ir.I1 {
		return 1
	}
	return 0
}

// move puts v at the end of its home, after the operands that were waiting for a user to go.
func (m *mover) move(v ir.Value) {
	j := m.j
	m.stack = append(m.stack[:0], v)
	for len(m.stack) > 0 {
		top := len(m.stack) - 1
		v := m.stack[top]
		for _, arg := range j.Args(v) {
			if j.Inst(arg).Block != m.homes[arg] {
				m.stack = append(m.stack, arg)
			}
		}
		if len(m.stack) > top+1 {
			continue
		}
		m.stack = m.stack[:top]
		if j.Inst(v).Block != m.homes[v] {
			j.Inst(v).Block = m.homes[v]
			block := &j.Blocks[m.homes[v]]
			end := block.Terminator()
			block.Insts = append(block.Insts[:len(block.Insts)-1], v, end)
		}
	}
}
