package regalloc

import (
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// A node is a temp, or a stand-in for one part of a tuple operand, which lives only from the
// copies before its instruction to the instruction itself. Nodes form a union-find forest whose
// trees are groups: runs of consecutive registers, with a track for each.
type node struct {
	parent mir.Temp
	offset uint8 // registers above the parent's
	dead   bool

	// Of a group, at its root.
	bank         mir.Bank
	width        uint8
	align, phase uint8 // its first register must be phase modulo align
	wantsVCC     bool
	listed       bool
	reg          mir.Reg
	tracks       int32    // the first of width, in ranges.tracks
	likes        mir.Temp // a temp whose register would allow a shorter encoding
	unlike       mir.Temp // a temp whose parity would keep the two from a dual issue
	hints        int32    // the last of its list in groups.hints, counted from 1
}

// An affinity asks for two nodes to share a register. Higher ranks are served first.
type affinity struct {
	a, b mir.Temp
	rank int32
}

// The ranks of affinities. Each loop around one adds rankPerLoop.
const (
	copyRank int32 = iota
	phiRank
	tupleRank
	rankPerLoop
	emptyArmRank = 1 << 30
)

// A hint is a register that would save a move for a temp.
type hint struct {
	temp     mir.Temp
	reg      mir.Reg
	previous int32
}

type groups struct {
	nodes      []node
	affinities []affinity
	hints      []hint

	masks, tuples, singles []mir.Temp // roots, in order of definition

	// anchors has, for each unfixed use that has stand-ins, the first of them,
	// and NoTemp for each other use that is wide or constrained. They are in layout order.
	anchors []mir.Temp
}

// find returns the root of a node's group, and the node's offset in it.
func (g *groups) find(t mir.Temp) (root mir.Temp, offset int) {
	for {
		n := &g.nodes[t]
		if n.parent == t {
			return t, offset
		}
		parent := &g.nodes[n.parent] // halve the path; a root's offset is 0
		n.parent, n.offset = parent.parent, n.offset+parent.offset
		t, offset = n.parent, offset+int(n.offset)
	}
}

func (g *groups) groupOf(t mir.Temp) *node {
	root, _ := g.find(t)
	return &g.nodes[root]
}

// regOf returns the register of a node whose group is assigned.
func (g *groups) regOf(t mir.Temp) mir.Reg {
	reg, n := mir.Reg(0), &g.nodes[t]
	for ; n.parent != t; t, n = n.parent, &g.nodes[n.parent] {
		reg += mir.Reg(n.offset)
	}
	return reg + n.reg
}

// coalesce forms the groups, and books the registers that Fixed operands and calls take.
func (a *Allocator) coalesce() {
	a.resetGroups()
	a.file.reset(a.end)
	dual := a.f.Target.HasEncoding(isa.V_MOV_B32, isa.Dual)
	for b := range a.f.Blocks {
		a.noteBlock(&a.f.Blocks[b], a.starts[b])
		if dual {
			a.noteDualIssue(&a.f.Blocks[b])
		}
	}
	slices.SortStableFunc(a.affinities, func(x, y affinity) int { return int(y.rank - x.rank) })
	for _, wish := range a.affinities {
		a.merge(wish.a, wish.b)
	}
}

// resetGroups makes each temp a group of its own.
func (a *Allocator) resetGroups() {
	f := a.f
	a.nodes = reuse.Zeroed(reuse.Emptied(a.nodes, nodesPerTemp*len(f.Banks)), len(f.Banks))
	a.affinities, a.hints, a.anchors = reuse.Emptied(a.affinities, len(f.Banks)), a.hints[:0], a.anchors[:0]
	for _, t := range a.order {
		a.nodes[t] = node{
			parent: t, dead: a.tracks[t].len == 0,
			bank: f.Banks[t], width: 1, align: 1, reg: mir.NoReg, tracks: int32(t),
		}
	}
}

func (a *Allocator) noteBlock(block *mir.Block, at point) {
	depth, clauseEnd := block.LoopDepth*rankPerLoop, at
	for i := range block.Insts {
		at += pointsPerInst
		in := &block.Insts[i]
		if isLoose(a.f, in) {
			a.noteLoose(block, in)
			continue
		}
		if a.keepClauses && at >= clauseEnd {
			clauseEnd = endOfClause(block.Insts[i:], at)
			a.keptClause = a.keptClause || clauseEnd > at && in.Info().Format != isa.SMEM
		}
		a.noteDefs(in, at)
		a.noteUses(in, at, max(at+execute, clauseEnd), depth)
	}
}

func (a *Allocator) noteLoose(block *mir.Block, in *mir.Inst) {
	f := a.f
	def := &f.Defs(in)[0]
	parts := f.Parts(*def)
	if def.Bank == mir.Scalar && len(parts) == 2 && !a.nodes[parts[0]].dead && !a.nodes[parts[1]].dead {
		a.formTuple(def) // for s_mov_b64
	}
	for edge, use := range f.Uses(in) {
		if use.Bank != def.Bank {
			continue
		}
		rank := block.LoopDepth*rankPerLoop + copyRank
		if in.Op == mir.Phi {
			pred := &f.Blocks[block.Preds(f.PhiEdges(in))[edge]]
			rank = pred.LoopDepth*rankPerLoop + phiRank
			if len(pred.Insts) == 0 {
				rank = emptyArmRank + pred.LoopDepth
			}
		}
		for i, t := range f.Parts(use) {
			if t != mir.NoTemp && !a.nodes[parts[i]].dead {
				a.affinities = append(a.affinities, affinity{parts[i], t, rank})
			}
		}
	}
}

// formTuple makes one group of the parts of a def.
func (a *Allocator) formTuple(def *mir.Operand) {
	parts := a.f.Parts(*def)
	root := &a.nodes[parts[0]]
	root.width, root.align, root.tracks = def.Dwords, a.f.Alignment(def), int32(len(a.tracks))
	for i, t := range parts {
		a.tracks = append(a.tracks, a.tracks[t])
		a.nodes[t].parent, a.nodes[t].offset = parts[0], uint8(i)
	}
}

func (a *Allocator) noteDefs(in *mir.Inst, at point) {
	f := a.f
	defs := f.Defs(in)
	for i := range defs {
		switch def := &defs[i]; {
		case def.Kind == mir.Physical && def.Reg&^1 == mir.VCC:
			a.file.book(def.Reg, int(def.Dwords), at+execute, at+copyOut)
		case def.Kind != mir.Temps:
		case def.Constraint == mir.Fixed:
			a.noteFixed(def, at+execute, at+copyOut)
		case def.Dwords > 1, def.Constraint == mir.PrefersVCC:
			a.formTuple(def)
			a.nodes[f.Parts(*def)[0]].wantsVCC = def.Constraint == mir.PrefersVCC
		}
	}
	switch in.Op {
	case mir.Entry:
		a.bookPrologueInputs(at)
	case mir.Assembly:
		a.bookClobbers(in, at)
	case mir.Call:
		a.file.bookCall(call{at + execute, a.f.Survivors(in)})
	case isa.S_ADD_I32, isa.S_MUL_I32:
		a.noteLiking(&defs[0], &f.Uses(in)[0]) // for s_addk and s_mulk
	default:
		if mac := mir.Accumulating(in.Op); mac != 0 && f.Target.Has(mac) {
			a.noteLiking(&defs[0], &f.Uses(in)[2])
		}
	}
}

func (a *Allocator) noteLiking(def, use *mir.Operand) {
	if def.Kind == mir.Temps && use.Kind == mir.Temps && def.Bank == use.Bank {
		a.nodes[a.f.Parts(*def)[0]].likes = a.f.Parts(*use)[0]
	}
}

// bookPrologueInputs keeps what a kernel's prologue reads from the moves that come before it.
func (a *Allocator) bookPrologueInputs(at point) {
	frame := &a.f.Frame
	if !a.f.Kernel {
		return
	}
	if a.Resource != mir.NoReg || frame.FlatScratchInit != mir.NoReg {
		a.file.book(frame.WaveOffset, 1, at, at+pointsPerInst)
	}
	if a.Resource != mir.NoReg && frame.Source != mir.FromRelocations {
		a.file.book(frame.Table, 2, at, at+pointsPerInst)
	}
	if frame.FlatScratchInit != mir.NoReg {
		a.file.book(frame.FlatScratchInit, 2, at, at+pointsPerInst)
	}
}

// noteFixed books an operand's registers for its instruction, and suggests them for its parts.
func (a *Allocator) noteFixed(o *mir.Operand, start, end point) {
	a.file.book(o.Reg, int(o.Dwords), start, end)
	a.file.named.Add(o.Reg, int(o.Dwords))
	for i, t := range a.f.Parts(*o) {
		if t != mir.NoTemp && !a.nodes[t].dead && o.Bank == mir.BankOf(o.Reg) {
			a.hints = append(reuse.Grown(a.hints, 1), hint{temp: t, reg: o.Reg + mir.Reg(i)})
		}
	}
}

// needsAnchor reports whether a use has an entry in groups.anchors.
func needsAnchor(use *mir.Operand) bool {
	return use.Kind == mir.Temps && use.Constraint != mir.Fixed && (use.Dwords > 1 || use.Constraint != mir.Anywhere)
}

func (a *Allocator) noteUses(in *mir.Inst, at, readUntil point, depth int32) {
	f := a.f
	uses, firstAnchor := f.Uses(in), len(a.anchors)
	for i := range uses {
		use := &uses[i]
		if use.Constraint == mir.Fixed {
			a.noteFixed(use, at+copyIn, at+execute)
		}
		if !needsAnchor(use) {
			continue
		}
		anchor, found := a.sharedAnchor(uses, i, firstAnchor)
		switch {
		case use.Constraint == mir.Tied:
			anchor = a.addStandIns(use, at, at+execute, depth)
			a.merge(f.Parts(f.Defs(in)[i+mir.CountTied(uses)-len(uses)])[0], anchor)
		case !found && !a.isTuple(use):
			anchor = a.addStandIns(use, at, readUntil, depth)
		}
		a.anchors = append(a.anchors, anchor)
		if use.Constraint == mir.PrefersVCC {
			if anchor == mir.NoTemp {
				anchor = f.Parts(*use)[0]
			}
			a.groupOf(anchor).wantsVCC = true
		}
	}
}

// sharedAnchor looks for an earlier use with the same parts as use i. The two must
// get the same registers, as they may count on one place on the constant bus.
func (a *Allocator) sharedAnchor(uses []mir.Operand, i, anchor int) (mir.Temp, bool) {
	for k := range uses[:i] {
		if needsAnchor(&uses[k]) {
			if a.f.SameValue(&uses[k], &uses[i]) {
				return a.anchors[anchor], true
			}
			anchor++
		}
	}
	return mir.NoTemp, false
}

// isTuple reports whether a use's parts are already in order and aligned, as part of one def.
func (a *Allocator) isTuple(use *mir.Operand) bool {
	parts := a.f.Parts(*use)
	root, first := a.find(parts[0])
	for i, t := range parts {
		if r, offset := a.find(t); t == mir.NoTemp || r != root || offset != first+i {
			return false
		}
	}
	group, align := &a.nodes[root], a.f.Alignment(use)
	return group.align >= align && (group.phase+uint8(first))%align == 0
}

// addStandIns makes a group of stand-ins for a use, each wishing to join its part, and returns the first.
func (a *Allocator) addStandIns(use *mir.Operand, start, end point, depth int32) mir.Temp {
	root := mir.Temp(len(a.nodes))
	for i, t := range a.f.Parts(*use) {
		a.nodes = append(a.nodes, node{
			parent: root, offset: uint8(i), bank: use.Bank, width: use.Dwords,
			align: a.f.Alignment(use), reg: mir.NoReg, tracks: int32(len(a.tracks)),
		})
		var held track
		if t != mir.NoTemp {
			held = a.newTrack(span{start, end, a.values[t]})
			a.affinities = append(a.affinities, affinity{root + mir.Temp(i), t, depth + tupleRank})
		}
		a.tracks = append(a.tracks, held)
	}
	a.order = append(a.order, root)
	return root
}

// widestGrowth is the widest that a group may become by overlapping two narrower ones.
// Wider groups save moves, but leave gaps in the register file.
const widestGrowth = 4

// merge joins the groups of two nodes so that the nodes share a register, if it can.
func (a *Allocator) merge(x, y mir.Temp) {
	lowRoot, lowOffset := a.find(x)
	highRoot, highOffset := a.find(y)
	if lowRoot == highRoot {
		return
	}
	shift := lowOffset - highOffset
	if shift < 0 || shift == 0 && a.tracks[a.nodes[lowRoot].tracks].len < a.tracks[a.nodes[highRoot].tracks].len {
		lowRoot, highRoot, shift = highRoot, lowRoot, -shift
	}
	low, high := &a.nodes[lowRoot], &a.nodes[highRoot]
	width := max(int(low.width), shift+int(high.width))
	highPhase := (high.phase - uint8(shift)) % high.align
	if width > int(max(low.width, high.width, widestGrowth)) || (low.phase^highPhase)%min(low.align, high.align) != 0 {
		return
	}
	for i := shift; i < min(int(low.width), shift+int(high.width)); i++ {
		if a.collide(a.tracks[int(low.tracks)+i], a.tracks[int(high.tracks)+i-shift]) {
			return
		}
	}
	a.widen(low, width)
	for i := range int(high.width) {
		held := &a.tracks[int(low.tracks)+shift+i]
		*held = a.unite(*held, a.tracks[int(high.tracks)+i])
	}
	if high.align > low.align {
		low.align, low.phase = high.align, highPhase
	}
	if low.likes == mir.NoTemp {
		low.likes = high.likes
	}
	low.wantsVCC = low.wantsVCC || high.wantsVCC
	high.parent, high.offset = lowRoot, uint8(shift)
}

func (a *Allocator) widen(group *node, width int) {
	if width == int(group.width) {
		return
	}
	first := len(a.tracks)
	a.tracks = append(a.tracks, a.tracksOf(group)...)
	for range width - int(group.width) {
		a.tracks = append(a.tracks, track{})
	}
	group.tracks, group.width = int32(first), uint8(width)
}

func (a *Allocator) tracksOf(group *node) []track {
	return a.tracks[group.tracks : group.tracks+int32(group.width)]
}
