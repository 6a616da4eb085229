package schedule

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
	"wavebolt/targets/internal/gcn/subtarget"
)

// A node is what scheduling needs to know of an instruction.
type node struct {
	inst          *mir.Inst
	before        pressure
	first         int32 // in code.operands: the temps that it reads, each once, and then those that it writes
	reads, writes uint16
	class
}

// class is the part of a node that its operands have little say in.
type class struct {
	subtarget.Timing
	role role

	// The wait states that it needs after vector arithmetic that writes one of its SGPRs, or of its VGPRs.
	scalarStates, vectorStates uint8
}

// role is what orders a node beyond its temps.
type role uint32

const (
	fence       role = 1 << iota // changes what others read without naming it, such as exec or the float mode
	memoryFence                  // no access crosses it
	barrier                      // of the program's, for the scheduler alone
	loads                        // from memory that can change
	stores
	readsSCC
	setsSCC // for a reader
	clobbersSCC
	readsM0
	setsM0
	vectorALU
	matrix
	loadsSGPRs
	loadsVGPRs // any access that writes VGPRs
	usesLDS
	slow // takes many turns, in which others can work
)

// temp is what scheduling knows of one.
type temp struct {
	weight   pressure // what it adds while it is live
	phiStamp int32    // of the last block at whose end a phi takes it
	walk     int32    // the last backwardWalk that has seen it read
	listed   int32    // one more than node.first of the last node that reads it
	maker    int32    // counted over all the vertices of all graphs
	reader   int32    // likewise, the last so far
	unread   int32    // how many of the block's readers are yet to be issued
	ready    int32    // the turn from which it can be read
	replaces mir.Temp // see graph.build
	bank     mir.Bank
	product  bool // of the matrix unit
}

// A succession is a phi's temp and the one that replaces it on the way out of a block.
type succession struct{ old, next mir.Temp }

// code is a function as nodes.
type code struct {
	f           *mir.Func
	habits      passes.Habits
	nodes       []node
	starts      []int32 // by block
	operands    []mir.Temp
	temps       []temp
	hasBarriers bool
	hasMatrices bool
	likenesses  [128]likeness

	// Of the current block.
	live       *mir.Liveness
	stamp      int32
	walk       int32
	leaving    pressure
	successors []succession
	inputs     []mir.PhiInput
}

func (c *code) nodesOf(b mir.BlockID) []node { return c.nodes[c.starts[b]:c.starts[b+1]] }

func (c *code) readsOf(n *node) []mir.Temp { return c.operands[n.first:][:n.reads] }

func (c *code) writesOf(n *node) []mir.Temp { return c.operands[n.first+int32(n.reads):][:n.writes] }

func (c *code) describe(f *mir.Func) {
	const operandsPerInst = 4
	total := f.NumInsts()
	clear(c.likenesses[:])
	c.f, c.stamp, c.walk, c.hasBarriers, c.hasMatrices = f, 0, 0, false, false
	c.nodes, c.operands = reuse.Zeroed(c.nodes, total), reuse.Emptied(c.operands, operandsPerInst*total)
	c.temps, c.starts = reuse.Zeroed(c.temps, len(f.Banks)), append(c.starts[:0], 0)
	for t, bank := range f.Banks {
		c.temps[t].weight, c.temps[t].bank = oneIn(bank), bank
	}
	for b := range mir.BlockID(len(f.Blocks)) {
		insts := f.Blocks[b].Insts
		c.starts = append(c.starts, c.starts[b]+int32(len(insts)))
		nodes, sccWanted := c.nodesOf(b), false
		for i := len(insts) - 1; i >= 0; i-- {
			n := &nodes[i]
			n.inst = &insts[i]
			c.classify(n)
			c.listOperands(n)
			c.hasMatrices = c.hasMatrices || n.role&matrix != 0
			if n.role&clobbersSCC != 0 && sccWanted {
				n.role ^= clobbersSCC | setsSCC
			}
			sccWanted = n.role&readsSCC != 0 || sccWanted && n.role&setsSCC == 0
		}
	}
}

func (c *code) listOperands(n *node) {
	f, list := c.f, c.operands
	first := len(list)
	if n.inst.Op != mir.Phi {
		uses := f.Uses(n.inst)
		for i := range uses {
			switch use := &uses[i]; use.Kind {
			case mir.Temps:
				for _, t := range f.Parts(*use) {
					if temp := &c.temps[t]; temp.listed != int32(first)+1 && t != mir.NoTemp {
						temp.listed, list = int32(first)+1, append(list, t)
					}
				}
			case mir.Physical:
				n.role |= when(use.Reg == mir.M0, readsM0)
			}
		}
	}
	n.first, n.reads = int32(first), uint16(len(list)-first)
	defs := f.Defs(n.inst)
	for i := range defs {
		switch def := &defs[i]; {
		case def.Kind == mir.Temps:
			for _, t := range f.Parts(*def) { //nolint:staticcheck // there is mostly one, for which a copy costs more
				list = append(list, t)
			}
		case def.Names(mir.M0):
			n.role |= setsM0
		case def.Kind == mir.Physical && def.Reg != mc.Null:
			n.role |= fence
		}
	}
	n.writes, c.operands = uint16(len(list)-first)-n.reads, list
	n.role |= when(n.role&(slow|loadsSGPRs) == slow && n.writes > 0, loadsVGPRs)
}

// A likeness remembers the class of the last plain instruction with some operation.
type likeness struct {
	op mir.Op
	class
}

// classify fills in a node's class. That of most arithmetic follows from its operation alone.
func (c *code) classify(n *node) {
	in := n.inst
	like := &c.likenesses[int(in.Op)%len(c.likenesses)]
	plain := in.Flags == 0 && in.Encoding <= mir.E32
	if plain && like.op == in.Op {
		n.class = like.class
		return
	}
	c.classifyAfresh(n)
	if plain && in.Op < mir.Entry && n.role&slow == 0 {
		*like = likeness{in.Op, n.class}
	}
}

func (c *code) classifyAfresh(n *node) {
	in, st := n.inst, c.f.Target
	info := in.Info()
	n.role = when(info.Traits&isa.ReadsSCC != 0, readsSCC) | when(info.Traits&isa.WritesSCC != 0, clobbersSCC) | when(info.Traits&isa.WritesM0 != 0, setsM0)
	if in.Op >= mir.Entry {
		c.classifyPseudo(n)
		return
	}
	n.Timing = st.Timing(in.Op)
	n.role |= when(st.UsesM0(in.Op) || in.Flags&mir.GDS != 0 || in.LoadsIntoLDS(), readsM0) | when(in.Flags&mir.Ordered != 0, memoryFence) | when(info.Cost == isa.MatrixCore, matrix)
	switch format := info.Format; {
	case info.Traits&(isa.WritesExec|isa.Branch) != 0:
		n.role |= fence
	case format.IsVALU():
		n.role |= vectorALU | when(info.Traits&isa.Effect != 0, fence)
		n.scalarStates, n.vectorStates = vectorStates(st, in)
		if in.Op == isa.V_DIV_SCALE_F32 || in.Op == isa.V_DIV_FMAS_F32 {
			n.Latency = max(n.Latency, st.DivisionLatency())
		}
	case format.IsSALU():
		waits := in.Op == isa.S_WAITCNT || info.Cost == isa.Sync
		n.role |= when(info.Traits&isa.Effect != 0 && !waits, fence) | when(waits, memoryFence)
	default:
		constant := in.Space == ir.Constant || in.Space == ir.Constant32
		n.role |= when(info.Traits&isa.Load != 0 && !constant, loads) | when(info.Traits&(isa.Store|isa.Atomic) != 0, stores)
		n.role |= slow | when(format == isa.DS, usesLDS) | when(info.Traits&(isa.Effect|isa.ToLDS) != 0, memoryFence)
		n.role |= when(n.role&(loads|memoryFence) == loads|memoryFence && c.habits.Has(passes.VolatileLoadsInPlace), fence)
		if format.IsVMEM() {
			n.scalarStates = uint8(st.Advised(subtarget.SGPRThenVMEM))
		} else if format == isa.SMEM {
			n.role, n.scalarStates = n.role|loadsSGPRs, uint8(st.Advised(subtarget.SGPRThenSMEM))
		}
	}
}

func (c *code) classifyPseudo(n *node) {
	switch f, in := c.f, n.inst; in.Op {
	case mir.Copy:
		def, use := &f.Defs(in)[0], &f.Uses(in)[0]
		switch {
		case use.Kind == mir.Temps && use.Bank == def.Bank: // likely to vanish
		case def.Bank == mir.Scalar:
			n.Timing = f.Target.Timing(isa.S_MOV_B32)
		default:
			n.Timing, n.role = f.Target.Timing(isa.V_MOV_B32), vectorALU
		}
	case mir.Address:
		n.Timing = f.Target.Timing(isa.S_ADD_U32)
	case mir.Wait:
		n.role = memoryFence
	case mir.ScheduleBarrier:
		n.role, c.hasBarriers = barrier|when(in.Offset == 0, fence), true
	case mir.ScheduleGroup:
		c.hasBarriers = true
	default:
		n.role |= fence
	}
}

// vectorStates returns the wait states that vector arithmetic needs after another instruction of its kind has written its SGPRs or VGPRs.
func vectorStates(st *subtarget.Subtarget, in *mir.Inst) (scalar, vector uint8) {
	switch {
	case in.Is(isa.ReadsVCC):
		return uint8(st.Advised(subtarget.VCCThenDivFmas)), 0
	case in.Is(isa.ScalarRest):
		return uint8(st.Advised(subtarget.SGPRThenLaneSelect)), uint8(st.Advised(subtarget.VGPRThenReadLane))
	case in.Encoding == mir.DPP:
		vector = uint8(st.Advised(subtarget.VGPRThenDPP))
	case in.Is(isa.ScalarDst):
		vector = uint8(st.Advised(subtarget.VGPRThenReadLane))
	case in.Is(isa.MatrixOp):
		vector = uint8(st.Advised(subtarget.VGPRThenMatrix))
	}
	return uint8(st.Advised(subtarget.SGPRThenVALU)), vector
}

func when(condition bool, r role) role {
	if condition {
		return r
	}
	return 0
}
