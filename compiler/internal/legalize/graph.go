package legalize

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// graph relates the two bodies' blocks. A source block starts at its head, and goes on
// through whatever blocks the expansions of its instructions add.
type graph struct {
	*emitter
	src    *source
	shapes shapes

	dominators *flow.Dominators // of the source
	heads      []ir.BlockID     // by source block

	srcEdges flow.Outlets
	operand  []int32 // by source block: which operand of its phis comes from the block being lowered

	edges    []edge
	incoming []ir.Value // the words that edges carry
}

// edge is an edge of the new body, whose words, one for each phi, start at incoming[first].
type edge struct {
	to             ir.BlockID
	operand, first int32
}

// createBlocks makes the head of each source block that can be reached.
func (g *graph) createBlocks() {
	blocks := g.src.Blocks
	g.dominators = passes.Scratch[flow.Cache](g.j).Dominators(blocks)
	g.heads = reuse.Zeroed(g.heads, len(blocks))
	g.srcEdges.Compute(blocks)
	g.operand, g.edges, g.incoming = reuse.Zeroed(g.operand, len(blocks)), g.edges[:0], g.incoming[:0]
	for _, block := range g.dominators.Order {
		g.heads[block] = g.j.NewBlock(blocks[block].Name)
	}
}

func (g *graph) hasPhis(block ir.BlockID) bool {
	return g.src.Op(g.src.Blocks[block].Insts[0]) == ir.OpPhi
}

// phi adds a phi for each word of a value of type t. fillPhis gives them their operands.
func (g *graph) phi(t ir.Type) lowered { return g.shapes.generate(t, g.widePhi) }

// enter computes what the phis of a source block take from the edge
// that the current block is about to make, and returns the edge's target.
func (g *graph) enter(block ir.BlockID) ir.BlockID {
	head := g.heads[block]
	if !g.hasPhis(block) {
		return head
	}
	g.edges = append(g.edges, edge{head, int32(len(g.j.Blocks[head].Preds)), int32(len(g.incoming))})
	for _, phi := range g.src.Blocks[block].Insts {
		if g.src.Op(phi) != ir.OpPhi {
			break
		}
		for _, part := range g.src.parts(g.src.Arg(phi, int(g.operand[block]))) {
			g.incoming = g.appendWords(g.incoming, part)
		}
	}
	g.j.Spend(g.Loc, uint64(len(g.incoming)-int(g.edges[len(g.edges)-1].first))/8)
	return head
}

func (g *graph) fillPhis() {
	j := g.j
	for _, e := range g.edges {
		block := &j.Blocks[e.to]
		for i, phi := range block.Insts {
			if j.Op(phi) != ir.OpPhi {
				break
			}
			if e.operand == 0 {
				j.SetArgs(phi, g.list(len(block.Preds))[:len(block.Preds)]...)
			}
			j.Args(phi)[e.operand] = g.incoming[int(e.first)+i]
		}
	}
}

// open starts on a source block.
func (g *graph) open(block ir.BlockID) {
	const legalPerValue = 2
	g.Block = g.heads[block]
	head := &g.j.Blocks[g.Block]
	head.Insts = reuse.Grown(head.Insts, legalPerValue*len(g.src.Blocks[block].Insts))
	for _, e := range g.srcEdges.From(block) {
		g.operand[e.To] = e.Operand
	}
}

// branch ends the current block with a branch between two source blocks.
func (g *graph) branch(cond ir.Value, ifTrue, ifFalse ir.BlockID) {
	if ifTrue == ifFalse {
		g.Jump(g.enter(ifTrue))
	} else {
		g.Branch(cond, g.enter(ifTrue), g.enter(ifFalse))
	}
}
