package isel

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// branches lays out the blocks, and selects their terminators and phis.
type branches struct {
	*selection
	blocks    []block // by ir.BlockID
	loopMasks []loopMask
	phiUses   []mir.Operand
}

// block is what the selector knows of an IR block.
type block struct {
	id        mir.BlockID
	firstTemp mir.Temp // temps below this were made before the block

	// The block whose divergent branch this one is the else arm of, the join of, or the way out of its loop.
	elseOf, joinOf, exitOf ir.BlockID

	exiting ir.BlockID // of a loop's header: the block by which lanes leave at different times

	finished bool // its lanes have nothing left to do, and no later branch counts on their being active
	narrowed bool // some lanes may be waiting elsewhere, with values in any VGPR

	condition mir.Operand // of a divergent if
	saved     mir.Operand // exec before a divergent if, or before the loop that this block exits
}

// makeBlocks lays out the machine blocks, with both sets of edges and with empty phis.
func (s *branches) makeBlocks() {
	const none = ir.NoBlock
	s.blocks = reuse.Filled(s.blocks, len(s.Blocks), block{elseOf: none, joinOf: none, exitOf: none, exiting: none})
	for i := range s.Blocks {
		b, info, shape := ir.BlockID(i), &s.blocks[i], s.Shapes[i]
		switch shape.Branch {
		case passes.If:
			s.blocks[s.Blocks[b].Succs[1]].elseOf, s.blocks[shape.Join].joinOf = b, b
		case passes.Exit:
			s.blocks[shape.Join].exitOf, s.blocks[shape.Loop].exiting = b, b
		}
		if info.elseOf != none || info.joinOf != none {
			depth := s.Shapes[max(info.elseOf, info.joinOf)].LoopDepth
			s.newBlock(mir.Skip, depth)
			if info.elseOf != none {
				s.newBlock(mir.Flip, depth)
			}
		}
		info.id = s.newBlock(mir.Ordinary, shape.LoopDepth)
		s.f.Blocks[info.id].Name = directive.Comment(s.Blocks[b].Name)
	}
	for b := range s.Blocks {
		s.connect(ir.BlockID(b))
		s.makePhis(ir.BlockID(b))
	}
	s.findNarrowedBlocks()
}

// findNarrowedBlocks marks the blocks within a divergent if or loop, or a function that one may call.
func (s *branches) findNarrowedBlocks() {
	var rejoined ir.BlockID // where all lanes are next together
	for b := range ir.BlockID(len(s.Blocks)) {
		info := &s.blocks[b]
		if info.exiting != ir.NoBlock {
			rejoined = max(rejoined, s.Shapes[info.exiting].Join)
		}
		info.narrowed = b < rejoined || !s.f.Kernel
		if s.Shapes[b].Branch == passes.If {
			rejoined = max(rejoined, s.Shapes[b].Join)
		}
	}
}

func (s *branches) newBlock(role mir.Role, loopDepth int32) mir.BlockID {
	id := s.f.NewBlock()
	s.f.Blocks[id].Role, s.f.Blocks[id].LoopDepth = role, loopDepth
	return id
}

// connect makes a block's edges, and those of the wave-only blocks before it.
func (s *branches) connect(b ir.BlockID) {
	info := &s.blocks[b]
	m := &s.f.Blocks[info.id]
	for _, pred := range s.Blocks[b].Preds {
		m.LanePreds = append(m.LanePreds, s.blocks[pred].id)
	}
	for _, succ := range s.Blocks[b].Succs {
		m.LaneSuccs = append(m.LaneSuccs, s.blocks[succ].id)
	}
	switch {
	case info.elseOf != ir.NoBlock:
		skip, flip := info.id-2, info.id-1
		s.waveEdge(s.blocks[info.elseOf].id, skip)
		s.waveEdge(s.blocks[s.Blocks[s.Shapes[info.elseOf].Join].Preds[0]].id, flip)
		s.waveEdge(skip, flip)
		s.waveEdge(flip, info.id)
	case info.joinOf != ir.NoBlock:
		skip := info.id - 1
		s.waveEdge(s.flipOf(info.joinOf), skip)
		s.waveEdge(m.LanePreds[1], info.id)
		s.waveEdge(skip, info.id)
	default:
		for _, pred := range m.LanePreds {
			s.waveEdge(pred, info.id)
		}
	}
}

// waveEdge adds an edge. Edges are added in the order of their targets, so a branch is always
// taken to the later of its two successors.
func (s *branches) waveEdge(from, to mir.BlockID) {
	s.f.Blocks[from].WaveSuccs = append(s.f.Blocks[from].WaveSuccs, to)
	s.f.Blocks[to].WavePreds = append(s.f.Blocks[to].WavePreds, from)
}

// flipOf returns the block that switches to the else arm of a divergent if.
func (s *branches) flipOf(head ir.BlockID) mir.BlockID {
	return s.blocks[s.Blocks[head].Succs[1]].id - 1
}

// enterBlock defines a block's phis and brings back the lanes that meet there.
func (s *branches) enterBlock(b ir.BlockID) {
	info := &s.blocks[b]
	info.firstTemp = mir.Temp(len(s.f.Banks))
	s.at, s.to, s.scc = b, info.id, ir.None
	s.copies.block, s.copies.loop = b, s.loopAround(b)
	if block := &s.f.Blocks[info.id]; len(block.Insts) == 0 {
		block.Insts = reuse.Emptied(block.Insts, len(s.Blocks[b].Insts)*5/4+2)
	}
	s.definePhis(b)
	if branch := max(info.joinOf, info.exitOf); branch != ir.NoBlock && s.blocks[branch].saved.Kind != mir.Off {
		s.loc = s.Inst(s.Blocks[branch].Terminator()).Loc
		s.emit(mir.Rejoin, nil, s.blocks[branch].saved)
	}
	if info.joinOf != ir.NoBlock {
		s.blendMaskPhis(b, info.joinOf)
	}
}

func (s *branches) loopAround(b ir.BlockID) hoistTarget {
	header := s.Shapes[b].Loop
	if header == ir.NoBlock || !s.Optimize {
		return hoistTarget{}
	}
	preds := s.Blocks[header].Preds
	return hoistTarget{preheader: s.blocks[preds[0]].id, latch: preds[1], firstTemp: s.blocks[header].firstTemp}
}

func (s *branches) selectTerminator(v ir.Value, in *ir.Inst) {
	for _, succ := range s.Blocks[s.at].Succs {
		s.feedPhis(s.at, succ)
	}
	switch in.Op {
	case ir.OpUnreachable:
		s.control(isa.S_ENDPGM, 0)
	case ir.OpBr:
		s.selectJump(s.Blocks[s.at].Succs[0])
	default:
		switch cond := s.Arg(v, 0); s.Shapes[s.at].Branch {
		case passes.If:
			s.selectIf(cond)
		case passes.Exit:
			s.selectExit(cond)
		default:
			s.selectUniformBranch(cond)
		}
	}
}

func (s *branches) selectJump(to ir.BlockID) {
	if exiting := s.blocks[to].exiting; exiting != ir.NoBlock && to > s.at {
		s.blocks[exiting].saved = s.f.NewMask()
		s.define(mir.Loop, s.blocks[exiting].saved)
	}
}

func (s *branches) selectUniformBranch(cond ir.Value) {
	succs := s.Blocks[s.at].Succs
	if inverted := s.setSCC(cond); inverted == (succs[0] < succs[1]) {
		s.emit(isa.S_CBRANCH_SCC1, nil)
	} else {
		s.emit(isa.S_CBRANCH_SCC0, nil)
	}
}

func (s *branches) selectIf(cond ir.Value) {
	info := &s.blocks[s.at]
	if s.blocks[s.Blocks[s.at].Succs[1]].finished {
		s.selectLastIf(cond)
		return
	}
	info.condition = s.operand(cond)
	info.saved = s.f.NewMask()
	s.define(mir.If, info.saved, info.condition)
	s.to = s.flipOf(s.at)
	s.emit(mir.Else, nil, info.saved)
}

func (s *branches) selectExit(cond ir.Value) {
	exit, succs := s.Shapes[s.at].Join, s.Blocks[s.at].Succs
	s.carryOutOfLoop(exit)
	cond, inverted := s.peelNot(cond)
	leaves := succs[0] == exit
	s.emit(pick(leaves != inverted, mir.BreakIf, mir.BreakUnless), nil, s.operand(cond))
}
