package schedule

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// graph is the dependences among the nodes of one region. Every edge goes forward in their present order.
type graph struct {
	*code
	nodes    []node
	vertices []vertex
	edges    []edge // those into one vertex are together; the first is unused
	base     int32  // what the first vertex counts as in temp.maker
	to       int32  // the vertex being added

	scc, m0 implicitRegister
	memory  memoryOrder
	barrier barrierOrder
}

type vertex struct {
	lastOut int32 // of its list in edges
	inEnd   int32 // of its run there
	in, out int32 // how many edges it has
}

type edge struct {
	from, to, previousOut int32
	turns                 int32
}

const none = -1

func (g *graph) reset(c *code) { g.code, g.base, g.nodes = c, 1, nil }

// build finds the dependences of a region. The makers of the successors' next temps stay after the readers of their old ones, so that the two can share a register.
func (g *graph) build(nodes []node, successors []succession) {
	for _, s := range successors {
		g.temps[s.next].replaces = s.old
	}
	g.base += int32(len(g.nodes))
	g.nodes, g.vertices, g.edges = nodes, reuse.Zeroed(g.vertices, len(nodes)), append(g.edges[:0], edge{})
	g.scc.reset()
	g.m0.reset()
	g.memory.reset()
	g.barrier.reset()
	for i := range nodes {
		g.to = int32(i)
		g.addVertex(&nodes[i])
		g.vertices[i].inEnd = int32(len(g.edges))
	}
	for _, s := range successors {
		g.temps[s.next].replaces = mir.NoTemp
	}
}

func (g *graph) addVertex(n *node) {
	temps, base, number := g.temps, g.base, g.base+g.to
	for _, t := range g.writesOf(n) {
		temp := &temps[t]
		if temp.maker = number; temp.replaces != mir.NoTemp {
			g.after(temps[temp.replaces].reader - base)
		}
	}
	for _, t := range g.readsOf(n) {
		temp := &temps[t]
		temp.reader = number
		if maker := temp.maker - base; maker >= 0 {
			g.link(maker, distance(&g.nodes[maker], n, temp.bank))
		}
	}
	if n.role&^(vectorALU|matrix) == 0 && !g.hasBarriers {
		return
	}
	if n.role&(readsSCC|setsSCC|clobbersSCC) != 0 {
		g.scc.order(g, n.role&readsSCC != 0, n.role&setsSCC != 0, n.role&clobbersSCC != 0)
	}
	if n.role&(readsM0|setsM0) != 0 {
		g.m0.order(g, n.role&readsM0 != 0, n.role&setsM0 != 0, false)
	}
	if n.role&(loads|stores|memoryFence) != 0 {
		g.memory.order(g, n)
	}
	if g.hasBarriers {
		g.barrier.order(g, n)
	}
}

// distance returns how many turns after its maker a reader of a temp can issue without a stall or a nop.
func distance(maker, reader *node, bank mir.Bank) int32 {
	turns := int32(maker.Latency)
	switch {
	case maker.role&reader.role&matrix != 0:
		return int32(maker.Busy) // the unit forwards its accumulator
	case maker.role&vectorALU == 0:
		return turns
	case bank == mir.Scalar:
		return max(turns, 1+int32(reader.scalarStates))
	}
	return max(turns, 1+int32(reader.vectorStates))
}

// link adds an edge to the current vertex.
func (g *graph) link(from, turns int32) {
	source := &g.vertices[from]
	if last := &g.edges[source.lastOut]; last.to == g.to && source.lastOut != 0 {
		last.turns = max(last.turns, turns)
		return
	}
	g.edges = append(g.edges, edge{from, g.to, source.lastOut, turns})
	source.lastOut = int32(len(g.edges) - 1)
	source.out++
	g.vertices[g.to].in++
}

// after keeps the current vertex after others. Any that is negative is not in the region.
func (g *graph) after(vertices ...int32) {
	for _, from := range vertices {
		if from >= 0 && from != g.to {
			g.link(from, 0)
		}
	}
}

// feedsArithmetic reports whether the vector ALU computes with what a vertex makes.
func (g *graph) feedsArithmetic(v int32) bool {
	for i := g.vertices[v].lastOut; i != 0; i = g.edges[i].previousOut {
		if reader := &g.nodes[g.edges[i].to]; reader.role&vectorALU != 0 && reader.inst.Op != mir.Copy {
			return true
		}
	}
	return false
}

func (g *graph) edgesInto(v int32) []edge {
	end := g.vertices[v].inEnd
	return g.edges[end-g.vertices[v].in : end]
}

// implicitRegister orders the users of SCC or M0. Values that are read keep their order, and writes that nothing reads stay between them.
type implicitRegister struct {
	setter            int32
	readers, clobbers []int32 // since the setter
}

func (r *implicitRegister) reset() {
	r.setter, r.readers, r.clobbers = none, r.readers[:0], r.clobbers[:0]
}

func (r *implicitRegister) order(g *graph, reads, sets, clobbers bool) {
	if reads {
		g.after(r.setter)
		r.readers = append(r.readers, g.to)
	}
	switch {
	case sets:
		g.after(r.setter)
		g.after(r.readers...)
		g.after(r.clobbers...)
		r.reset()
		r.setter = g.to
	case clobbers:
		// The first waits for all the readers, and stands for them afterwards if they are many.
		if g.after(r.readers...); len(r.readers) > 4 {
			r.readers = append(r.readers[:0], g.to)
		}
		r.clobbers = append(r.clobbers, g.to)
	}
}
