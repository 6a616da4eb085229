package loops

import (
	"slices"

	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// sinker walks backwards, and moves each instruction to the nearest block that
// dominates its users if that is in the same loop and runs only after more branches.
type sinker struct {
	needed    []ir.BlockID // by value: the block that dominates the users seen so far
	addresses []bool       // by value: an access uses it as its address
	leaves    []bool       // by value: a user seen so far is in another block
	burden    int          // how many more vector registers sinking has made live out of the current block
	accesses  []ir.Value
	branches  []int32 // by block: the branches on the way to it in the dominator tree
	sunk      []ir.Value
	next      []ir.Value // by value: the one after it among those sunk to a block
	arrivals  []ir.Value // by block: the first of them

	lateArguments bool // see hasTooManyArguments

	waits                   []bool  // by value: see noteLoads
	loadsBefore, loadsAfter []int32 // by block, counted along the layout
	postponed               []int   // by block: the registers that postpone has booked on the way to it
}

// maxBurden lets a tree's inner nodes sink on the way to leaves that they share, and stops a tree that has many.
const maxBurden = 4

func (m *mover) sink() {
	j := m.j
	m.needed, m.addresses = reuse.Filled(m.needed, len(j.Insts), ir.NoBlock), reuse.Zeroed(m.addresses, len(j.Insts))
	m.next, m.arrivals = reuse.Zeroed(m.next, len(j.Insts)), reuse.Zeroed(m.arrivals, len(j.Blocks))
	m.leaves = reuse.Zeroed(m.leaves, len(j.Insts))
	m.branches, m.accesses = reuse.Zeroed(m.branches, len(j.Blocks)), m.accesses[:0]
	m.waits, m.postponed = reuse.Zeroed(m.waits, len(j.Insts)), reuse.Zeroed(m.postponed, len(j.Blocks))
	m.loadsBefore, m.loadsAfter = reuse.Zeroed(m.loadsBefore, len(j.Blocks)), reuse.Zeroed(m.loadsAfter, len(j.Blocks))
	m.lateArguments = m.hasTooManyArguments()
	loads := int32(0)
	for _, b := range m.loops.Layout {
		loads = m.noteLoads(b, loads)
		if b != 0 {
			m.branches[b] = m.branches[m.dom.Idom[b]]
		}
		if len(j.Blocks[b].Preds) == 1 {
			m.branches[b]++
		}
		for _, phi := range flow.Phis(&j.Body, b) {
			for i, arg := range j.Args(phi) {
				m.need(arg, j.Blocks[b].Preds[i])
			}
		}
	}
	moved := false
	for _, b := range slices.Backward(m.loops.Layout) {
		m.burden = 0
		for _, v := range slices.Backward(j.Blocks[b].Insts) {
			moved = m.sinkOne(v, b) || moved
		}
	}
	if moved {
		for _, b := range m.loops.Layout {
			m.dropMoved(b)
			m.receive(b)
		}
	}
}

// hasTooManyArguments reports whether a kernel's would be spilled to survive its calls, if all were loaded at its start.
func (m *mover) hasTooManyArguments() bool {
	const survivors = 16
	arguments := 0
	for _, v := range m.j.Blocks[0].Insts {
		if m.j.Op(v) == ir.OpKernelArg {
			arguments++
		}
	}
	return arguments > survivors && slices.ContainsFunc(m.j.Insts, func(in ir.Inst) bool { return in.Op == ir.OpCall })
}

func (m *mover) need(v ir.Value, at ir.BlockID) {
	m.leaves[v] = m.leaves[v] || m.j.Inst(v).Block != at
	switch known := m.needed[v]; {
	case known == ir.NoBlock:
		m.needed[v] = at
	case known != at && m.j.Inst(v).Block != ir.NoBlock:
		m.needed[v] = m.dom.Common(known, at)
	}
}

func (m *mover) sinkOne(v ir.Value, b ir.BlockID) bool {
	in, to := m.j.Inst(v), m.needed[v]
	if in.Op == ir.OpPhi {
		return false
	}
	if to != b && to != ir.NoBlock && m.loops.Of[to] == m.loops.Of[b] && simplify.IsSpeculable(in) && (len(m.j.Args(v)) > 0 || in.Op == ir.OpKernelArg && m.lateArguments) &&
		(m.branches[to] > m.branches[b] && m.bear(v, b) || m.postpone(v, b, to)) {
		in.Block, m.next[v], m.arrivals[to] = to, m.arrivals[to], v
	}
	for _, arg := range m.j.Args(v) {
		m.need(arg, in.Block)
	}
	if in.Op >= ir.OpLoad && in.Op <= ir.OpCmpXchg {
		m.addresses[m.j.Arg(v, 0)], m.accesses = true, append(m.accesses, v)
	}
	return in.Block != b
}

// growth returns how many more vector registers are live out of a block if v leaves it.
func (m *mover) growth(v ir.Value, from ir.BlockID) int {
	change := -m.bank(v) * m.j.Type(v).Dwords()
	for _, arg := range m.j.Args(v) {
		if m.j.Inst(arg).Block == from && !m.leaves[arg] && m.j.Op(v) != ir.OpExtract {
			change += m.bank(arg) * m.j.Type(arg).Dwords()
		}
	}
	return change
}

// bear adds what sinking v does to the burden, unless that would be too much.
func (m *mover) bear(v ir.Value, from ir.BlockID) bool {
	change := m.growth(v, from)
	if change > 0 && m.burden+change > maxBurden {
		return false
	}
	if m.j.Op(v) != ir.OpExtract {
		m.burden += change
	}
	return true
}

// maxPostponed is how many more vector registers may be live on the way to a block, so that loads overlap.
const maxPostponed = 8

// noteLoads finds the values of a block that wait for a vector load in it, and counts those loads.
func (m *mover) noteLoads(b ir.BlockID, before int32) int32 {
	m.loadsBefore[b] = before
	for _, v := range m.j.Blocks[b].Insts {
		in := m.j.Inst(v)
		if in.Op.Is(ir.Reads) && in.Type != ir.Void && m.facts.Varying(v) && (in.Op != ir.OpLoad || !in.Access().Space.IsDataShare()) {
			m.waits[v] = true
			before++
		} else if before > m.loadsBefore[b] {
			m.waits[v] = slices.ContainsFunc(m.j.Args(v), func(arg ir.Value) bool { return m.waits[arg] && m.j.Inst(arg).Block == b })
		}
	}
	m.loadsAfter[b] = before
	return before
}

// postpone reports whether v should sink because it waits for a load, and another can then start first. If so it books the registers.
func (m *mover) postpone(v ir.Value, from, to ir.BlockID) bool {
	if !m.waits[v] || m.loadsAfter[to] == m.loadsAfter[from] {
		return false
	}
	change := m.growth(v, from)
	if change > 0 && m.postponed[to]+change > maxPostponed {
		return false
	}
	if m.j.Op(v) != ir.OpExtract {
		m.postponed[to] += change
	}
	return true
}

// receive lists the instructions that have sunk to a block, after its phis.
func (m *mover) receive(b ir.BlockID) {
	m.sunk = m.sunk[:0]
	for v := m.arrivals[b]; v != ir.None; v = m.next[v] {
		m.sunk = append(m.sunk, v)
	}
	block := &m.j.Blocks[b]
	block.Insts = slices.Insert(block.Insts, len(flow.Phis(&m.j.Body, b)), m.sunk...)
}
