package machine

import (
	"slices"
	"strconv"

	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// settleDistances does what depends on where each instruction lies, now that nothing more will come between them.
func (m *finisher) settleDistances() {
	m.shortenBranches()
	if m.st.FirstRDNAErrata {
		for m.padFaultyBranch() {
			m.job.Spend(m.Loc, uint64(len(m.F.Blocks)))
		}
	}
	if len(m.F.Symbols) > 0 {
		for b := range m.F.Blocks {
			m.completeRelocations(m.F.Blocks[b].Insts)
		}
	}
}

// padFaultyBranch lengthens the first branch that goes 63 dwords, which RDNA 1 gets wrong, and reports whether there was one.
func (m *finisher) padFaultyBranch() bool {
	const faulty = 0x3f * 4
	blocks := m.F.Blocks
	for b := range blocks {
		insts := blocks[b].Insts
		for i := max(len(insts)-2, 0); i < len(insts); i++ {
			if !insts[i].HasTarget() || int(insts[i].Offset) <= b {
				continue
			}
			target, distance := int(insts[i].Offset), 4*(len(insts)-1-i)
			for between := b + 1; between < target && distance <= faulty; between++ {
				distance += m.blockBytes(&blocks[between])
			}
			if distance == faulty {
				m.Serve(&insts[i])
				blocks[b+1].Insts = slices.Insert(blocks[b+1].Insts, 0, m.New(isa.S_NOP, nil, nil))
				return true
			}
		}
	}
	return false
}

// completeRelocations gives each the distance to its own literal from the address that s_getpc gave.
func (m *finisher) completeRelocations(insts []mir.Inst) {
	const literalAt = 4
	for i := range insts {
		if insts[i].Flags&mir.FromPC == 0 {
			continue
		}
		addend := int(insts[i].Offset) + literalAt
		for k := i - 1; insts[k].Op != isa.S_GETPC_B64; k-- {
			addend += m.size(&insts[k])
		}
		sign := "+"
		if addend < 0 {
			sign = ""
		}
		name := &m.F.Symbols[m.F.Uses(&insts[i])[1].Value]
		*name = *name + sign + strconv.Itoa(addend)
		insts[i].Flags, insts[i].Offset = 0, 0
	}
}
