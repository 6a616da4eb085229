package flow

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// Outlet is an edge as its target sees it.
type Outlet struct {
	To      ir.BlockID
	Operand int32 // its place among the target's Preds, and so among the operands of its phis
}

// Outlets finds the phi operands that a block supplies, without searching its successors' Preds.
// The zero value is ready for Compute.
type Outlets struct {
	edges []Outlet
	first []int32 // by block, and one more
}

// Compute indexes the edges of the blocks.
func (e *Outlets) Compute(blocks []ir.Block) {
	e.first = reuse.Zeroed(e.first, len(blocks)+1)
	total := int32(0)
	for b := range blocks {
		total += int32(len(blocks[b].Succs))
		e.first[b] = total
	}
	e.first[len(blocks)] = total
	e.edges = reuse.Zeroed(e.edges, int(total))
	for b := range blocks {
		for i, pred := range blocks[b].Preds {
			e.first[pred]--
			e.edges[e.first[pred]] = Outlet{ir.BlockID(b), int32(i)}
		}
	}
}

// From returns the edges that leave b, in no particular order.
func (e *Outlets) From(b ir.BlockID) []Outlet { return e.edges[e.first[b]:e.first[b+1]] }
