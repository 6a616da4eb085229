package structure

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// tree is the dominator tree, but with the blocks that follow a loop moved up under its
// preheader, so that a header's subtree is exactly its loop. A subtree is entered only at its
// root. A block's level is the block and its children's subtrees: after the arms of its branch,
// or its loop, come the blocks where those merge, in topological order.
type tree struct {
	nodes    []node       // by block
	children []ir.BlockID // each node's run
	preorder []ir.BlockID
}

type node struct {
	parent            ir.BlockID
	firstChild, arity int32
	place, size       int32 // the subtree is preorder[place:place+size]
	depth             int32

	exits   int32         // edges that leave the subtree or return to its root
	targets [2]ir.BlockID // the two outermost blocks that they lead to, or ir.NoBlock

	split bool // lanes may take different ways through the level
	leaks bool // and leave the subtree for different blocks
	mixed bool // lanes may come to the block by different ways, or at different times

	bypassed bool // linearisation has led the block's one edge past it
	result   flowState
}

func (t *tree) childrenOf(b ir.BlockID) []ir.BlockID {
	n := &t.nodes[b]
	return t.children[n.firstChild : n.firstChild+n.arity]
}

func (t *tree) inSubtree(root, b ir.BlockID) bool {
	return uint32(t.nodes[b].place-t.nodes[root].place) < uint32(t.nodes[root].size)
}

// bottleneck returns b's last child if every path from b passes through it, and otherwise ir.NoBlock.
func (t *tree) bottleneck(b ir.BlockID) ir.BlockID {
	if n := &t.nodes[b]; n.arity > 0 {
		if last := t.children[n.firstChild+n.arity-1]; t.nodes[last].exits == n.exits {
			return last
		}
	}
	return ir.NoBlock
}

// childOver returns the child of parent whose subtree holds b.
func (t *tree) childOver(parent, b ir.BlockID) ir.BlockID {
	children := t.childrenOf(parent)
	i, _ := slices.BinarySearchFunc(children, t.nodes[b].place+1, func(child ir.BlockID, place int32) int {
		return int(t.nodes[child].place - place)
	})
	return children[i-1]
}

func (s *structurer) buildTree() {
	layout := s.loops.Layout
	s.nodes = reuse.Filled(s.nodes, len(layout), node{
		parent: ir.NoBlock, size: 1, targets: [2]ir.BlockID{ir.NoBlock, ir.NoBlock}, result: flowState{tail: ir.NoBlock},
	})
	for _, b := range layout[1:] {
		parent := s.dom.Idom[b]
		for !s.loops.Contains(s.loops.Of[parent], b) {
			parent = s.dom.Idom[s.loops.Of[parent]]
		}
		s.nodes[b].parent, s.nodes[b].depth = parent, s.nodes[parent].depth+1
		s.nodes[parent].arity++
	}
	s.children = reuse.Zeroed(s.children, len(layout))
	var end int32
	for b := range s.nodes {
		end += s.nodes[b].arity
		s.nodes[b].firstChild = end
	}
	for _, b := range slices.Backward(layout) {
		s.summarize(b)
	}
	s.number()
}

// summarize completes b's node, whose children are complete, and adds it to its parent's.
func (s *structurer) summarize(b ir.BlockID) {
	n, block := &s.nodes[b], &s.j.Blocks[b]
	n.exits += int32(len(block.Succs))
	for _, succ := range block.Succs {
		s.addTarget(n, succ)
	}
	if b == 0 {
		return
	}
	parent := &s.nodes[n.parent]
	parent.firstChild--
	s.children[parent.firstChild] = b
	parent.size += n.size
	parent.exits += n.exits - int32(len(block.Preds))
	s.addTarget(parent, n.targets[0])
	s.addTarget(parent, n.targets[1])
}

// addTarget notes an edge from n's subtree. It leaves the subtree unless its target is deeper than n.
func (t *tree) addTarget(n *node, to ir.BlockID) {
	if to == ir.NoBlock || to == n.targets[0] || to == n.targets[1] || t.nodes[to].depth > n.depth {
		return
	}
	for i, known := range n.targets {
		if known == ir.NoBlock {
			n.targets[i] = to
			return
		}
		if t.nodes[to].depth < t.nodes[known].depth {
			n.targets[i], to = to, known
		}
	}
}

// number lists the blocks in preorder, which is a topological order with every subtree contiguous.
func (t *tree) number() {
	t.preorder = reuse.Zeroed(t.preorder, len(t.nodes))
	for _, b := range t.preorder {
		place := t.nodes[b].place + 1
		for _, child := range t.childrenOf(b) {
			t.nodes[child].place, t.preorder[place] = place, child
			place += t.nodes[child].size
		}
	}
}

// exitOf returns the block after b's loop if b's branch has the shape of an Exit, and otherwise ir.NoBlock.
func (s *structurer) exitOf(b ir.BlockID) ir.BlockID {
	const backEdgeAndExit = 2
	header := s.loops.Of[b]
	if header == ir.NoBlock || s.nodes[header].exits != backEdgeAndExit {
		return ir.NoBlock
	}
	preds := s.j.Blocks[header].Preds
	for _, succ := range s.j.Blocks[b].Succs {
		if !s.inSubtree(header, succ) && (s.dom.Dominates(b, preds[0]) || s.dom.Dominates(b, preds[1])) {
			return succ
		}
	}
	return ir.NoBlock
}

// joinOf returns the block where b's arms meet if its branch has the shape of an If, and otherwise ir.NoBlock.
func (s *structurer) joinOf(b ir.BlockID) ir.BlockID {
	children, join := s.childrenOf(b), s.bottleneck(b)
	if !s.branches(b) || len(children) != 3 || join == ir.NoBlock || len(s.j.Blocks[join].Preds) != 2 {
		return ir.NoBlock
	}
	for _, arm := range s.j.Blocks[b].Succs {
		if s.nodes[arm].parent != b || s.nodes[arm].exits != 1 {
			return ir.NoBlock
		}
	}
	return join
}

// isEmpty reports whether b's subtree is a lone jump.
func (s *structurer) isEmpty(b ir.BlockID) bool {
	return s.nodes[b].size == 1 && len(s.j.Blocks[b].Insts) == 1 && len(s.j.Blocks[b].Succs) == 1
}
