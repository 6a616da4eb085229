package flow

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// Editor changes the graph of a body that has no switch. Between Begin and End an edge
// carries its own phi operands, so that moving one takes constant time; Preds and the
// operands of phis are stale meanwhile. The zero value is ready for Begin.
type Editor struct {
	body  *ir.Body
	edges [][2]Edge // by block, as Succs
	args  []ir.Value

	place  []ir.BlockID // by block: its number after End, or ir.NoBlock
	work   []ir.BlockID
	spare  []ir.Block
	column []ir.Value
}

// Edge is a destination, with an operand for each of its phis.
type Edge struct {
	To           ir.BlockID
	first, count int32
}

// Phis returns the phis of a block.
func Phis(body *ir.Body, b ir.BlockID) []ir.Value {
	insts := body.Blocks[b].Insts
	n := 0
	for n < len(insts) && body.Op(insts[n]) == ir.OpPhi {
		n++
	}
	return insts[:n]
}

// Begin starts an edit.
func (e *Editor) Begin(body *ir.Body) {
	e.body, e.args = body, e.args[:0]
	e.edges = reuse.Filled(e.edges, len(body.Blocks), [2]Edge{{To: ir.NoBlock}, {To: ir.NoBlock}})
	for to := range ir.BlockID(len(body.Blocks)) {
		phis := Phis(body, to)
		for i, from := range body.Blocks[to].Preds {
			edge := &e.edges[from][0]
			if body.Blocks[from].Succs[0] != to || edge.To == to {
				edge = &e.edges[from][1]
			}
			*edge = Edge{to, int32(len(e.args)), int32(len(phis))}
			for _, phi := range phis {
				e.args = append(e.args, body.Arg(phi, i))
			}
		}
	}
}

// Edge returns the edge to Succs[i] of a block.
func (e *Editor) Edge(from ir.BlockID, i int) Edge { return e.edges[from][i] }

// Args returns an edge's phi operands, which the caller may overwrite.
func (e *Editor) Args(edge Edge) []ir.Value { return e.args[edge.first : edge.first+edge.count] }

// NewEdge returns an edge that no block has yet.
func (e *Editor) NewEdge(to ir.BlockID, args ...ir.Value) Edge {
	e.args = append(e.args, args...)
	return Edge{to, int32(len(e.args) - len(args)), int32(len(args))}
}

// NewBlock adds a block that holds only a terminator, and has no successor yet.
func (e *Editor) NewBlock(loc ir.Loc) ir.BlockID {
	b := e.body.NewBlock("")
	e.body.Append(b, ir.Inst{Op: ir.OpUnreachable, Loc: loc})
	e.edges = append(e.edges, [2]Edge{})
	return b
}

// Redirect replaces the edge to Succs[i] of a block.
func (e *Editor) Redirect(from ir.BlockID, i int, edge Edge) {
	e.edges[from][i], e.body.Blocks[from].Succs[i] = edge, edge.To
}

// Jump makes a block's terminator a jump along an edge.
func (e *Editor) Jump(from ir.BlockID, edge Edge) {
	e.Terminate(from, ir.OpBr)
	e.edges[from][0] = edge
	e.body.Blocks[from].Succs = append(e.body.Blocks[from].Succs, edge.To)
}

// Branch makes a block's terminator a conditional branch.
func (e *Editor) Branch(from ir.BlockID, cond ir.Value, ifTrue, ifFalse Edge) {
	e.Terminate(from, ir.OpCondBr, cond)
	e.edges[from] = [2]Edge{ifTrue, ifFalse}
	e.body.Blocks[from].Succs = append(e.body.Blocks[from].Succs, ifTrue.To, ifFalse.To)
}

// Terminate rewrites a block's terminator, and drops its edges.
func (e *Editor) Terminate(b ir.BlockID, op ir.Op, args ...ir.Value) {
	block := &e.body.Blocks[b]
	block.Succs = block.Succs[:0]
	e.body.Inst(block.Terminator()).Op = op
	e.body.SetArgs(block.Terminator(), args...)
}

// End finishes the edit, and removes the blocks that the entry does not reach.
func (e *Editor) End() {
	blocks := e.body.Blocks
	e.place = reuse.Filled(e.place, len(blocks), ir.NoBlock)
	e.place[0], e.work = 0, append(e.work[:0], 0)
	for i := 0; i < len(e.work); i++ {
		for _, succ := range blocks[e.work[i]].Succs {
			if e.place[succ] == ir.NoBlock {
				e.place[succ], e.work = 0, append(e.work, succ)
			}
		}
	}
	e.work = e.work[:0]
	for b, place := range e.place {
		if place != ir.NoBlock {
			e.work = append(e.work, ir.BlockID(b))
		}
	}
	e.EndInOrder(e.work)
}

// EndInOrder finishes the edit, and keeps the given blocks, numbered in that order.
// Each block's Preds are then in ascending order.
func (e *Editor) EndInOrder(order []ir.BlockID) {
	e.renumber(order)
	blocks := e.body.Blocks
	for from := range blocks {
		for i, succ := range blocks[from].Succs {
			to := e.place[succ]
			blocks[from].Succs[i] = to
			blocks[to].Preds = append(blocks[to].Preds, ir.BlockID(from))
		}
	}
	for to := range ir.BlockID(len(blocks)) {
		preds := blocks[to].Preds
		for n, phi := range Phis(e.body, to) {
			e.column = e.column[:0]
			for i, from := range preds {
				edge := e.edges[order[from]][0]
				if blocks[from].Succs[0] != to || i > 0 && preds[i-1] == from {
					edge = e.edges[order[from]][1]
				}
				e.column = append(e.column, e.Args(edge)[n])
			}
			e.body.SetArgs(phi, e.column...)
		}
	}
}

// renumber permutes the blocks, and leaves the dropped ones past the end for NewBlock to reuse.
func (e *Editor) renumber(order []ir.BlockID) {
	blocks := e.body.Blocks
	e.spare = append(e.spare[:0], blocks...)
	e.place = reuse.Filled(e.place, len(blocks), ir.NoBlock)
	for i, b := range order {
		e.place[b], blocks[i] = ir.BlockID(i), e.spare[b]
		blocks[i].Preds = blocks[i].Preds[:0]
		if b != ir.BlockID(i) {
			for _, v := range blocks[i].Insts {
				e.body.Inst(v).Block = ir.BlockID(i)
			}
		}
	}
	dropped := blocks[len(order):len(order)]
	for b, place := range e.place {
		if place == ir.NoBlock {
			dropped = append(dropped, e.spare[b])
		}
	}
	e.body.Blocks = blocks[:len(order)]
}
