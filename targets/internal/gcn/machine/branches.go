package machine

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// layout is the storage of layOutBranches.
type layout struct {
	leadsTo []mir.BlockID // the first block with code on the way from each block
	preds   []int32       // reachable ones
	renamed []mir.BlockID
}

// longestUnskipped is how many instructions are cheaper to run with no lane active than to branch around.
const longestUnskipped = 12

// layOutBranches removes the control flow that allocation left idle, and gives the rest its
// jumps. It works from the last block back, so that each block sees its successors finished.
// Afterwards only wave edges hold, and WaveSuccs is in no order.
func (m *finisher) layOutBranches() {
	f, l := m.F, &m.layout
	if len(f.Blocks) == 1 {
		return
	}
	l.leadsTo = reuse.Zeroed(l.leadsTo, len(f.Blocks))
	for i := range f.Blocks {
		l.leadsTo[i] = mir.BlockID(i)
	}
	for b := mir.BlockID(len(f.Blocks)) - 1; b >= 0; b-- {
		block := &f.Blocks[b]
		m.simplifyBranch(block)
		m.dropRestores(block)
		isHeader := b == 0 || len(block.WavePreds) > 0 && slices.Max(block.WavePreds) >= b
		if len(block.Insts) == 0 && len(block.WaveSuccs) == 1 && !isHeader {
			l.leadsTo[b] = block.WaveSuccs[0]
		}
	}
	m.compactBlocks()
	for b := range f.Blocks {
		m.addJumps(mir.BlockID(b))
	}
}

// simplifyBranch threads a block's edges past empty blocks, and drops a branch that decides nothing.
func (m *finisher) simplifyBranch(block *mir.Block) {
	f, succs := m.F, block.WaveSuccs
	skipTo := mir.BlockID(-1)
	if len(succs) == 2 && f.Blocks[succs[1]].Role == mir.Skip {
		skipTo = f.Blocks[succs[1]].WaveSuccs[0]
	}
	for i, succ := range succs {
		succs[i] = m.layout.leadsTo[succ]
	}
	if len(succs) < 2 {
		return
	}
	armIsEmpty := succs[0] == succs[1]
	if armIsEmpty || skipTo >= 0 && m.runsIdle(succs[0], skipTo) {
		block.Insts, block.WaveSuccs = block.Insts[:len(block.Insts)-1], succs[:1]
	}
	if armIsEmpty && block.Role == mir.Flip {
		block.Insts = slices.DeleteFunc(block.Insts, func(in mir.Inst) bool { return f.Defines(&in, mir.Exec) })
	}
}

// runsIdle reports whether the code from one block up to another is short, straight, and harmless when exec is zero.
func (m *finisher) runsIdle(from, to mir.BlockID) bool {
	for length := 0; from != to; {
		block := &m.F.Blocks[from]
		length += len(block.Insts)
		if length > longestUnskipped || len(block.WaveSuccs) != 1 || block.WaveSuccs[0] <= from {
			return false
		}
		for i := range block.Insts {
			if m.needsActiveLane(&block.Insts[i]) {
				return false
			}
		}
		from = block.WaveSuccs[0]
	}
	return true
}

// needsActiveLane reports whether an instruction must be skipped when exec is zero. Most of these
// would still take effect. A vector load would only stall the wave until the counter came back.
func (m *finisher) needsActiveLane(in *mir.Inst) bool {
	const traits = isa.Load | isa.Atomic | isa.Effect | isa.Branch | isa.ScalarDst | isa.ReadsM0 | isa.MatrixOp
	if in.Is(isa.Load) && in.Space == ir.Local && !in.Is(traits&^(isa.Load|isa.ReadsM0)) {
		return false // LDS answers sooner than a taken branch ends
	}
	if in.Is(traits) || in.Op == isa.V_WRITELANE_B32 || in.Flags&mir.GDS != 0 {
		return true
	}
	return m.F.Frame.Dynamic && m.F.Defines(in, mir.StackPointer)
}

func (m *finisher) restoresExec(in *mir.Inst) bool {
	return in.Op == m.Op(mir.Or) && m.F.WritesExec(in)
}

// ignoresExec reports whether the instruction after a restore of exec, if it is known, has no need of it.
func (m *finisher) ignoresExec(next *mir.Inst) bool {
	return next != nil && (next.Op == isa.S_ENDPGM || m.restoresExec(next))
}

// dropRestores removes each restore of exec that comes just before the program's end or an outer restore.
func (m *finisher) dropRestores(block *mir.Block) {
	var next *mir.Inst
	if len(block.WaveSuccs) == 1 && len(m.F.Blocks[block.WaveSuccs[0]].Insts) > 0 {
		next = &m.F.Blocks[block.WaveSuccs[0]].Insts[0]
	}
	for i := len(block.Insts) - 1; i >= 0; i-- {
		if m.restoresExec(&block.Insts[i]) && m.ignoresExec(next) {
			block.Insts = slices.Delete(block.Insts, i, i+1)
		}
		if i < len(block.Insts) {
			next = &block.Insts[i]
		}
	}
}

// compactBlocks drops the unreachable blocks, and joins those that only fall into each other.
func (m *finisher) compactBlocks() {
	f, l := m.F, &m.layout
	l.preds, l.renamed = reuse.Zeroed(l.preds, len(f.Blocks)), reuse.Zeroed(l.renamed, len(f.Blocks))
	for b := range f.Blocks {
		if b == 0 || l.preds[b] > 0 {
			for _, succ := range f.Blocks[b].WaveSuccs {
				l.preds[succ]++
			}
		}
	}
	last := 0
	for b := 1; b < len(f.Blocks); b++ {
		block, previous := &f.Blocks[b], &f.Blocks[last]
		switch {
		case l.preds[b] == 0:
		case l.preds[b] == 1 && len(previous.WaveSuccs) == 1 && previous.WaveSuccs[0] == mir.BlockID(b):
			previous.Insts = append(previous.Insts, block.Insts...)
			previous.WaveSuccs = append(previous.WaveSuccs[:0], block.WaveSuccs...)
		default:
			last++
			f.Blocks[last], f.Blocks[b], l.renamed[b] = *block, f.Blocks[last], mir.BlockID(last)
		}
	}
	f.Blocks = f.Blocks[:last+1]
	for b := range f.Blocks {
		block := &f.Blocks[b]
		block.WavePreds = block.WavePreds[:0]
		for i, succ := range block.WaveSuccs {
			block.WaveSuccs[i] = l.renamed[succ]
		}
	}
}

// inverse returns the branch that is taken when another is not.
func inverse(branch mir.Op) mir.Op {
	switch branch {
	case isa.S_CBRANCH_SCC0:
		return isa.S_CBRANCH_SCC1
	case isa.S_CBRANCH_SCC1:
		return isa.S_CBRANCH_SCC0
	case isa.S_CBRANCH_EXECZ:
		return isa.S_CBRANCH_EXECNZ
	}
	return isa.S_CBRANCH_EXECZ
}

// isSharedEnd reports whether a block only ends the program, and the one before leads to it.
func (m *finisher) isSharedEnd(b mir.BlockID) bool {
	insts := m.F.Blocks[b].Insts
	return len(insts) == 1 && insts[0].Op == isa.S_ENDPGM && slices.Contains(m.F.Blocks[b-1].WaveSuccs, b)
}

// addJumps aims a block's branch, and adds a jump where it cannot fall through.
func (m *finisher) addJumps(b mir.BlockID) {
	f, block := m.F, &m.F.Blocks[b]
	succs := block.WaveSuccs
	if len(block.Insts) > 0 {
		m.Serve(&block.Insts[len(block.Insts)-1])
	}
	if len(succs) == 2 {
		branch := &block.Insts[len(block.Insts)-1]
		// If neither way falls through, a loop's way back should take one branch, not two.
		if succs[1] == b+1 || succs[0] <= b {
			succs[0], succs[1], branch.Op = succs[1], succs[0], inverse(branch.Op)
		}
		branch.Offset = int32(succs[1])
	}
	if len(succs) == 1 && succs[0] > b+1 && m.isSharedEnd(succs[0]) {
		block.Insts, block.WaveSuccs = append(block.Insts, f.Blocks[succs[0]].Insts[0]), succs[:0]
		return
	}
	if len(succs) > 0 && succs[0] != b+1 {
		jump := m.New(isa.S_BRANCH, nil, nil)
		jump.Offset = int32(succs[0])
		block.Insts = append(block.Insts, jump)
	}
	for _, succ := range succs {
		f.Blocks[succ].WavePreds = append(f.Blocks[succ].WavePreds, b)
	}
}
