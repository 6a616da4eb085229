package flow

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// Loops is the forest of natural loops. A loop is named by its header. The zero value is ready for Compute.
type Loops struct {
	Of      []ir.BlockID // by block: its innermost loop, or ir.NoBlock. A header is in its own loop
	Parent  []ir.BlockID // by header: the loop around its own, or ir.NoBlock
	Depth   []int32      // by block: how many loops it is in
	Headers []ir.BlockID // outer loops before inner ones

	// Layout is a topological order of the forward edges in which every loop is contiguous.
	Layout []ir.BlockID

	// Irreducible is set if some cycle has several entries. Such a cycle is no loop of the forest.
	Irreducible bool

	spans     []span       // by block: its range in Layout, which for a header covers the loop
	outermost []ir.BlockID // union-find: the outermost loop found so far around a block
	work      []ir.BlockID
}

// Compute finds the loops from the innermost out, collapsing each into its header once it is found.
func (l *Loops) Compute(blocks []ir.Block, d *Dominators) {
	n := len(blocks)
	l.Of, l.Parent = reuse.Filled(l.Of, n, ir.NoBlock), reuse.Filled(l.Parent, n, ir.NoBlock)
	l.outermost = reuse.Filled(l.outermost, n, ir.NoBlock)
	l.spans = reuse.Filled(l.spans, n, span{first: -1})
	l.Headers, l.Irreducible = l.Headers[:0], false
	for _, b := range slices.Backward(d.Order) {
		l.spans[b].size = 1
		for _, pred := range blocks[b].Preds {
			switch {
			case d.Dominates(b, pred):
				l.work = append(l.work, pred)
			case d.Index[pred] > d.Index[b]:
				l.Irreducible = true
			}
		}
		if len(l.work) > 0 {
			l.collect(b, blocks, d)
		}
	}
	slices.Reverse(l.Headers)
	l.layOut(d.Order)
}

// collect walks back from the latches in work to the header.
func (l *Loops) collect(header ir.BlockID, blocks []ir.Block, d *Dominators) {
	l.Of[header] = header
	l.Headers = append(l.Headers, header)
	for len(l.work) > 0 {
		b := l.find(l.work[len(l.work)-1])
		l.work = l.work[:len(l.work)-1]
		if b == header || !d.Reachable(b) {
			continue
		}
		if l.IsHeader(b) {
			l.Parent[b] = header
		} else {
			l.Of[b] = header
		}
		l.outermost[b] = header
		l.spans[header].size += l.spans[b].size
		l.work = append(l.work, blocks[b].Preds...)
	}
}

func (l *Loops) find(b ir.BlockID) ir.BlockID {
	root := b
	for l.outermost[root] != ir.NoBlock {
		root = l.outermost[root]
	}
	for b != root {
		b, l.outermost[b] = l.outermost[b], root
	}
	return root
}

// layOut gives each block, in reverse postorder, the next free place in the loop around it.
func (l *Loops) layOut(order []ir.BlockID) {
	l.Layout, l.Depth = reuse.Zeroed(l.Layout, len(order)), reuse.Zeroed(l.Depth, len(l.Of))
	var outside int32
	for _, b := range order {
		next := &outside
		if around := l.Around(b); around != ir.NoBlock {
			next, l.Depth[b] = &l.spans[around].next, l.Depth[around]
		}
		if l.IsHeader(b) {
			l.Depth[b]++
		}
		s := &l.spans[b]
		s.first, s.next = *next, *next+1
		*next += s.size
		l.Layout[s.first] = b
	}
}

// IsHeader reports whether b heads a loop.
func (l *Loops) IsHeader(b ir.BlockID) bool { return l.Of[b] == b }

// Around returns the innermost loop that holds b and that b does not head, or ir.NoBlock.
func (l *Loops) Around(b ir.BlockID) ir.BlockID {
	if l.IsHeader(b) {
		return l.Parent[b]
	}
	return l.Of[b]
}

// Contains reports whether b is in a loop, at any depth. The loop ir.NoBlock contains every block.
func (l *Loops) Contains(header, b ir.BlockID) bool {
	return header == ir.NoBlock || l.spans[header].contains(l.spans[b])
}

// Place returns the index of b in Layout.
func (l *Loops) Place(b ir.BlockID) int { return int(l.spans[b].first) }

// Blocks returns the blocks of a loop, header first, as a part of Layout.
func (l *Loops) Blocks(header ir.BlockID) []ir.BlockID {
	s := l.spans[header]
	return l.Layout[s.first : s.first+s.size]
}
