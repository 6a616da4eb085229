package schedule

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// pipeliner honours llvm.amdgcn.sched.group.barrier. Each such barrier claims the first unclaimed
// instructions of its kinds that come before it, and the groups then issue in the order of their barriers.
// Barriers with different ids make one pipeline, which is one of the orders that they allow.
type pipeliner struct {
	placed []bool
	stack  []int32
}

func hasGroups(nodes []node) bool {
	for i := range nodes {
		if nodes[i].inst.Op == mir.ScheduleGroup {
			return true
		}
	}
	return false
}

// formPipelines puts the groups of a function in order, with an ordinary barrier after each.
func (s *Scheduler) formPipelines() {
	for b := range mir.BlockID(len(s.f.Blocks)) {
		nodes, insts := s.nodesOf(b), s.f.Blocks[b].Insts
		for start, end := 0, 0; start < len(nodes); start = end {
			if end = regionEnd(nodes, start); hasGroups(nodes[start:end]) {
				s.graph.build(nodes[start:end], nil)
				s.order = s.pipeliner.run(&s.graph, s.order[:0])
				s.permute(insts[start:end], nodes[start:end])
			}
		}
	}
}

// run appends the order of a region.
func (p *pipeliner) run(g *graph, order []int32) []int32 {
	p.placed = reuse.Zeroed(p.placed, len(g.nodes))
	grouped, first := int32(0), int32(0)
	for v := range int32(len(g.nodes)) {
		in := g.nodes[v].inst
		if in.Op != mir.ScheduleGroup {
			continue
		}
		for first < v && p.placed[first] {
			first++
		}
		size := g.f.Uses(in)[0].Value
		for member := first; member < min(v, first+longestSearch) && size > 0; member++ {
			if !p.placed[member] && kindsOf(&g.nodes[member])&in.Offset != 0 {
				order, size = p.place(g, member, order), size-1
			}
		}
		order, grouped = p.place(g, v, order), grouped|in.Offset
	}
	for v := range int32(len(g.nodes)) {
		order = p.place(g, v, order)
		if n := &g.nodes[v]; n.inst.Op == mir.ScheduleGroup {
			n.inst.Op, n.inst.Offset, n.role = mir.ScheduleBarrier, othersThan(grouped), barrier
		}
	}
	return order
}

// longestSearch bounds the work for each group.
const longestSearch = 2048

// place appends a vertex, after all that it depends on.
func (p *pipeliner) place(g *graph, v int32, order []int32) []int32 {
	for p.stack = append(p.stack[:0], v); len(p.stack) > 0; {
		top := len(p.stack) - 1
		v := p.stack[top]
		for _, e := range g.edgesInto(v) {
			if !p.placed[e.from] {
				p.stack = append(p.stack, e.from)
			}
		}
		if len(p.stack) == top+1 {
			if p.stack = p.stack[:top]; !p.placed[v] {
				p.placed[v], order = true, append(order, v)
			}
		}
	}
	return order
}

// othersThan returns the narrow kinds that a mask does not name, itself or by a broad kind.
func othersThan(mask int32) (others int32) {
	for broad, narrow := range map[int32]int32{
		anyALU:          vectorArithmetic | scalarArithmetic | matrixArithmetic | transcendental,
		anyVectorMemory: vectorLoad | vectorStore,
		anyLDS:          ldsLoad | ldsStore,
	} {
		if mask&broad == 0 {
			others |= narrow &^ mask
		}
	}
	return others
}
