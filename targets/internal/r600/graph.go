package r600

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/r600/isa"
)

// graph holds, for each instruction, the later ones of its block that must wait for it.
type graph struct {
	nodes   []node // by instruction
	links   []link // entry 0 ends every list
	history []history
}

type node struct {
	successors int32 // a list of links
	waiting    int32 // predecessors that are not yet placed
	height     int32 // the longest path from here to the end of the block
	placed     bool
}

type link struct{ inst, next int32 }

// history is what has happened to a cell, or to memory: its last write plus one, and the reads since.
type history struct{ write, reads int32 }

// fetchLatency makes the addresses of fetches urgent, so that many go in one clause.
const fetchLatency = 8

func (g *graph) build(f *function) {
	g.nodes, g.history = reuse.Zeroed(g.nodes, len(f.insts)), reuse.Zeroed(g.history, len(f.cells))
	g.links = append(g.links[:0], link{})
	for _, b := range f.blocks {
		var memory, chip history
		for i := b.insts.first; i < b.insts.end; i++ {
			in := &f.insts[i]
			for _, o := range &in.src {
				if o.kind == inCell {
					g.read(&g.history[o.value], i, b.insts.first, f.cells[o.value].rewritten)
				}
			}
			for _, c := range in.dst {
				if c != 0 {
					g.write(&g.history[c], i, b.insts.first)
				}
			}
			if in.flags&readsMemory != 0 {
				g.read(&memory, i, b.insts.first, true)
			}
			if in.flags&readsEarly != 0 {
				g.prepend(&memory.reads, i)
			}
			if in.flags&writesMemory != 0 {
				g.write(&memory, i, b.insts.first)
			}
			if in.flags&onChip != 0 {
				g.write(&chip, i, b.insts.first)
			}
		}
	}
	g.measure(f)
}

func (g *graph) prepend(list *int32, inst int32) {
	g.links = append(g.links, link{inst, *list})
	*list = int32(len(g.links) - 1)
}

// order makes one instruction wait for another, if that is in the block that starts at first.
func (g *graph) order(before, after, first int32) {
	if before >= first && before != after {
		g.prepend(&g.nodes[before].successors, after)
		g.nodes[after].waiting++
	}
}

func (g *graph) read(h *history, i, first int32, rewritten bool) {
	g.order(h.write-1, i, first)
	if rewritten {
		g.prepend(&h.reads, i)
	}
}

func (g *graph) write(h *history, i, first int32) {
	g.order(h.write-1, i, first)
	for l := h.reads; l != 0; l = g.links[l].next {
		g.order(g.links[l].inst, i, first)
	}
	*h = history{write: i + 1}
}

// measure sets the heights, and turns each list of successors into the order of the source.
func (g *graph) measure(f *function) {
	for i := len(g.nodes) - 1; i >= 0; i-- {
		n := &g.nodes[i]
		reversed := int32(0)
		for l := n.successors; l != 0; {
			n.height = max(n.height, g.nodes[g.links[l].inst].height)
			g.links[l].next, reversed, l = reversed, l, g.links[l].next
		}
		n.successors = reversed
		n.height++
		if f.insts[i].op.Kind() == isa.Fetch {
			n.height += fetchLatency
		}
	}
}
