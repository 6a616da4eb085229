package machine

import (
	"bytes"
	"slices"

	"wavebolt/compiler"
	"wavebolt/targets/gcn/isa"
	"wavebolt/targets/gcn/mir"
)

// explain records the control-flow graph, and the registers live at each printed instruction.
func (m *finisher) explain() {
	f, p := m.f, &m.printer
	liveIn := make([]mir.RegSet, len(f.Blocks))
	for changed := true; changed; {
		changed = false
		m.job.Spend(0, 0)
		for b := len(f.Blocks) - 1; b >= 0; b-- {
			live := m.markPressure(b, liveIn)
			changed, liveIn[b] = changed || live != liveIn[b], live
		}
	}
	blocks := make([]compiler.Block, len(f.Blocks))
	for b := range f.Blocks {
		block := &f.Blocks[b]
		label, _, _ := bytes.Cut(bytes.TrimPrefix(p.LineText(p.starts[b]), []byte("; ")), []byte(":"))
		blocks[b] = compiler.Block{Label: string(label), First: p.starts[b], End: p.starts[b] + 1 + len(block.Insts)}
		divergent := slices.ContainsFunc(block.Insts, func(in mir.Inst) bool { return in.Op == isa.S_CBRANCH_EXECZ || in.Op == isa.S_CBRANCH_EXECNZ })
		for _, succ := range block.WaveSuccs {
			blocks[b].Edges = append(blocks[b].Edges, compiler.Edge{To: int(succ), Divergent: divergent})
		}
	}
	m.job.Record.Blocks = blocks
}

// markPressure sets the pressure on a block's lines, and returns the registers live at its start.
func (m *finisher) markPressure(b int, liveIn []mir.RegSet) (live mir.RegSet) {
	f, block := m.f, &m.f.Blocks[b]
	for _, succ := range block.WaveSuccs {
		live.Union(&liveIn[succ])
	}
	lines := m.printer.Lines[m.printer.starts[b]+1:]
	for i := len(block.Insts) - 1; i >= 0; i-- {
		var written mir.RegSet
		written.AddOperands(f.Defs(&block.Insts[i]))
		after := live
		after.Union(&written)
		if block.Insts[i].Op == isa.S_SWAPPC_B64 {
			overwritten := live
			overwritten.Subtract(mir.CalleeSaved())
			live.Subtract(overwritten)
		}
		live.Subtract(written)
		live.AddOperands(f.Uses(&block.Insts[i]))
		lines[i].VGPRs = uint16(max(live.Count(mir.Vector), after.Count(mir.Vector)))
		lines[i].SGPRs = uint16(max(live.Count(mir.Scalar), after.Count(mir.Scalar)))
	}
	return live
}
