// Package flow analyses control-flow graphs: block order, dominators and loops.
// Nothing here recurses, and every analysis keeps its storage for the next function.
package flow

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// Dominators is the dominator tree of the blocks that the entry reaches. The zero value is ready for Compute.
type Dominators struct {
	Order []ir.BlockID // reverse postorder, in which Succs[0] precedes Succs[1] where it can
	Index []int32      // by block: its place in Order, or -1 if it is unreachable
	Idom  []ir.BlockID // by block; ir.NoBlock for the entry and for unreachable blocks

	spans []span // by block: its subtree's range in a preorder of the tree

	number []int32 // by block: its index in nodes, or 0
	nodes  []node  // in depth-first preorder, from 1
	path   []int32
}

// span is a range of preorder numbers. Numbering hands out next to each child in turn.
type span struct{ first, size, next int32 }

func (s span) contains(t span) bool { return uint32(t.first-s.first) < uint32(s.size) }

// node is a block's state in Lengauer and Tarjan's algorithm.
type node struct {
	block                ir.BlockID
	unvisited            int32 // successors that the search has yet to follow
	parent, semi, idom   int32
	ancestor, label      int32
	bucket, nextInBucket int32
}

// Compute analyses the blocks, of which it reads only Preds and Succs.
func (d *Dominators) Compute(blocks []ir.Block) {
	d.search(blocks)
	d.findImmediate(blocks)
	d.spans = reuse.Filled(d.spans, len(blocks), span{first: -1})
	for _, b := range slices.Backward(d.Order) {
		d.spans[b].size++
		if b != 0 {
			d.spans[d.Idom[b]].size += d.spans[b].size
		}
	}
	d.spans[0].first, d.spans[0].next = 0, 1
	for _, b := range d.Order[1:] {
		s, parent := &d.spans[b], &d.spans[d.Idom[b]]
		s.first, s.next = parent.next, parent.next+1
		parent.next += s.size
	}
}

// Reachable reports whether a path leads from the entry to b.
func (d *Dominators) Reachable(b ir.BlockID) bool { return d.Index[b] >= 0 }

// Dominates reports whether every path to b passes through a. A block dominates
// itself. The answer is false if either is unreachable.
func (d *Dominators) Dominates(a, b ir.BlockID) bool { return d.spans[a].contains(d.spans[b]) }

// Preorder returns b's number in a preorder of the tree that takes siblings as Order does.
func (d *Dominators) Preorder(b ir.BlockID) int { return int(d.spans[b].first) }

// Common returns the nearest block that dominates two reachable ones.
func (d *Dominators) Common(a, b ir.BlockID) ir.BlockID {
	for !d.Dominates(a, b) {
		if d.Dominates(b, a) {
			return b
		}
		a, b = d.Idom[a], d.Idom[b]
	}
	return a
}

// search numbers the blocks depth first, and sets Order and Index.
func (d *Dominators) search(blocks []ir.Block) {
	d.number = reuse.Zeroed(d.number, len(blocks))
	d.nodes = append(reuse.Emptied(d.nodes, len(blocks)+1), node{})
	d.Order = reuse.Emptied(d.Order, len(blocks))
	visit := func(b ir.BlockID, parent int32) int32 {
		n := int32(len(d.nodes))
		d.number[b] = n
		d.nodes = append(d.nodes, node{block: b, unvisited: int32(len(blocks[b].Succs)), parent: parent, semi: n, label: n})
		return n
	}
	for at := visit(0, 0); at != 0; {
		n := &d.nodes[at]
		if n.unvisited == 0 {
			d.Order = append(d.Order, n.block)
			at = n.parent
			continue
		}
		n.unvisited--
		if succ := blocks[n.block].Succs[n.unvisited]; d.number[succ] == 0 {
			at = visit(succ, at)
		}
	}
	slices.Reverse(d.Order)
	d.Index = reuse.Filled(d.Index, len(blocks), -1)
	for i, b := range d.Order {
		d.Index[b] = int32(i)
	}
}

// findImmediate sets Idom by Lengauer and Tarjan's algorithm with path compression.
func (d *Dominators) findImmediate(blocks []ir.Block) {
	nodes := d.nodes
	for w := int32(len(nodes)) - 1; w > 1; w-- {
		n := &nodes[w]
		for _, pred := range blocks[n.block].Preds {
			if v := d.number[pred]; v != 0 {
				n.semi = min(n.semi, nodes[d.eval(v)].semi)
			}
		}
		n.nextInBucket, nodes[n.semi].bucket = nodes[n.semi].bucket, w
		n.ancestor = n.parent
		for v := nodes[n.parent].bucket; v != 0; v = nodes[v].nextInBucket {
			nodes[v].idom = n.parent
			if u := d.eval(v); nodes[u].semi < nodes[v].semi {
				nodes[v].idom = u
			}
		}
		nodes[n.parent].bucket = 0
	}
	d.Idom = reuse.Filled(d.Idom, len(blocks), ir.NoBlock)
	for w := 2; w < len(nodes); w++ {
		n := &nodes[w]
		if n.idom != n.semi {
			n.idom = nodes[n.idom].idom
		}
		d.Idom[n.block] = nodes[n.idom].block
	}
}

// eval returns the node of least semidominator on v's path in the forest linked so far.
func (d *Dominators) eval(v int32) int32 {
	nodes, path := d.nodes, d.path[:0]
	for u := v; nodes[nodes[u].ancestor].ancestor != 0; u = nodes[u].ancestor {
		path = append(path, u)
	}
	for _, u := range slices.Backward(path) {
		n := &nodes[u]
		above := &nodes[n.ancestor]
		if nodes[above.label].semi < nodes[n.label].semi {
			n.label = above.label
		}
		n.ancestor = above.ancestor
	}
	d.path = path
	return nodes[v].label
}
