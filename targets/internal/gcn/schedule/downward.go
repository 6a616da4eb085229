package schedule

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// downward schedules a function from its start, turn by turn, to hide latency.
//
// The present order is the plan, and is known to fit in the registers. A node's deadline is the turn at
// which the plan has it, or earlier if what depends on it would otherwise stall. Of the nodes that
// can issue now, the one with the first deadline does. So a load and its address rise as far as
// its latency calls for, and other work fills the turns that would be lost.
//
// A node goes ahead of the plan only if its results fit under the ceiling at each point that it
// passes. The plan's next node always fits, so the schedule can never be cornered.
type downward struct {
	*code
	slowBias, quickBias pressure
	turn, matrixFree    int32
	ldsFree             int32
	vectorLatency       int32
	cramped             int32 // idle turns of the block in which an access was waiting for registers
	parkedSlow          int

	states           []state
	ready, unstarted queue // by deadline; by the turn at which they can issue
	next             int32 // the first vertex that has not issued
	loadsLeft        int

	// While a scalar load is in flight, what can wait for a later vector load to hide it is held back.
	urgent   int32 // that load, or none
	heldBack []int32
}

type state struct {
	deadline, earliest int32
	parked, nextParked int32 // the vertices that cannot pass this one, counted from 1
	issued             bool
	feeds              role // slow and loadsVGPRs, if it is such a load or one depends on it
}

func (s *state) slowness() int {
	if s.feeds&slow != 0 {
		return 1
	}
	return 0
}

// reach is how many nodes of the plan one may pass, which keeps the work for each constant.
const reach = 384

func (d *downward) begin(c *code, ceiling counts) {
	// Filling idle turns must leave room for the loads that come into reach later.
	const keptForLoads = 4
	d.code, d.turn, d.matrixFree, d.ldsFree, d.slowBias = c, 0, 0, 0, overflowBias(ceiling)
	d.vectorLatency = int32(c.f.Target.Timing(isa.BUFFER_LOAD_DWORD).Latency)
	ceiling[mir.Vector] -= keptForLoads
	for t := range c.temps {
		c.temps[t].ready = 0
	}
	d.quickBias = overflowBias(ceiling)
}

// enter counts the readers of each temp in a block. One that is live afterwards has a further one.
func (d *downward) enter(nodes []node) {
	d.walk++
	d.cramped = 0
	temps, walk := d.temps, d.walk
	for i := range nodes {
		n := &nodes[i]
		for k, t := range d.operands[n.first:][:n.reads+n.writes] {
			temp := &temps[t]
			if temp.walk != walk {
				if temp.walk, temp.unread = walk, 0; d.leaves(t) {
					temp.unread = 1
				}
			}
			if k < int(n.reads) {
				temp.unread++
			}
		}
	}
}

// run appends the order of a region.
func (d *downward) run(g *graph, order []int32) []int32 {
	d.plan(g)
	for len(order) < len(g.nodes) {
		if len(d.ready)+len(d.unstarted) == 0 {
			d.stopHolding()
		}
		for len(d.unstarted) > 0 && (d.unstarted.topKey() <= d.turn || len(d.ready) == 0) {
			idle := max(d.unstarted.topKey()-d.turn, 0)
			if d.turn += idle; d.parkedSlow > 0 {
				d.cramped += idle
			}
			v := d.unstarted.pop()
			d.ready.push(d.states[v].deadline, v)
		}
		v := d.ready.pop()
		if g.nodes[v].role&matrix != 0 && d.matrixFree > d.turn {
			d.unstarted.push(d.matrixFree, v)
			continue
		}
		if d.canWait(g, v, len(g.nodes)-len(order)) {
			d.heldBack = append(d.heldBack, v)
			continue
		}
		if obstacle := d.tryAhead(g, v); obstacle != none {
			d.states[v].nextParked, d.states[obstacle].parked = d.states[obstacle].parked, v+1
			d.parkedSlow += d.states[v].slowness()
			continue
		}
		order = append(order, v)
		d.take(g, v)
	}
	return order
}

// canWait reports whether a vertex would only delay the use of the urgent load. The wait for one scalar load is a wait for all.
func (d *downward) canWait(g *graph, v int32, left int) bool {
	if d.urgent == none || d.states[v].deadline-d.states[d.urgent].deadline < d.vectorLatency {
		return false
	}
	return g.nodes[v].role&loadsSGPRs != 0 || left < int(d.vectorLatency)
}

func (d *downward) stopHolding() {
	for _, v := range d.heldBack {
		d.ready.push(d.states[v].deadline, v)
	}
	d.urgent, d.heldBack = none, d.heldBack[:0]
}

// plan finds the deadlines, and queues the nodes that depend on nothing in the region.
func (d *downward) plan(g *graph) {
	d.states, d.ready, d.unstarted, d.next = reuse.Zeroed(d.states, len(g.nodes)), d.ready[:0], d.unstarted[:0], 0
	end := int32(len(g.nodes))
	d.urgent, d.heldBack = none, d.heldBack[:0]
	states, edges := d.states, g.edges
	for v := end - 1; v >= 0; v-- {
		n, deadline, feeds := &g.nodes[v], v, role(0)
		if n.writes > 0 {
			deadline, feeds = min(v, end-int32(n.Latency)), n.role&(slow|loadsVGPRs)
		}
		for i := g.vertices[v].lastOut; i != 0; {
			e := &edges[i]
			reader := &states[e.to]
			deadline, feeds, i = min(deadline, reader.deadline-e.turns), feeds|reader.feeds&(slow|loadsVGPRs), e.previousOut
		}
		states[v].deadline, states[v].feeds = deadline, feeds
		if n.role&loadsVGPRs != 0 {
			d.loadsLeft++
		}
		if g.vertices[v].in == 0 {
			d.release(n, v)
		}
	}
}

// release queues a node whose dependences in the region have issued.
func (d *downward) release(n *node, v int32) {
	s := &d.states[v]
	for _, t := range d.readsOf(n) {
		if n.role&matrix == 0 || !d.temps[t].product { // the unit forwards its accumulator
			s.earliest = max(s.earliest, d.temps[t].ready)
		}
	}
	if s.earliest <= d.turn {
		d.ready.push(s.deadline, v)
	} else {
		d.unstarted.push(s.earliest, v)
	}
}

// tryAhead books the registers that a node needs to issue now, or returns the vertex that it must wait for the plan to reach.
func (d *downward) tryAhead(g *graph, v int32) int32 {
	if v == d.next {
		return none
	}
	n, delta, bias := &g.nodes[v], pressure(0), d.quickBias
	limit := int32(reach)
	if n.inst.Op == mir.Copy && d.states[v].feeds&slow == 0 && !g.feedsArithmetic(v) {
		limit = int32(n.Latency) + 2 // it would only hold a register that a tuple may want
	}
	if v-d.next > limit {
		return v - limit - 1
	}
	for _, t := range d.writesOf(n) {
		if d.temps[t].unread > 0 {
			delta += d.temps[t].weight
		}
	}
	for _, t := range d.readsOf(n) {
		if d.temps[t].unread == 1 {
			delta -= d.temps[t].weight
		}
	}
	if d.states[v].feeds&slow != 0 || d.loadsLeft == 0 {
		bias = d.slowBias
	}
	passed := g.nodes[d.next : v+1]
	for i, rises := len(passed)-2, delta.rises(); i >= 0 && rises != 0; i-- {
		if (passed[i].before+delta+bias)&rises != 0 && !d.states[d.next+int32(i)].issued {
			return d.next + int32(i)
		}
	}
	for i := 0; i < len(passed) && delta != 0; i++ {
		passed[i].before += delta
	}
	return none
}

// take issues a vertex, and releases what waited for it.
func (d *downward) take(g *graph, v int32) {
	start := d.turn
	d.issue(&g.nodes[v])
	d.states[v].issued = true
	switch n := &g.nodes[v]; {
	case n.role&loadsVGPRs != 0:
		d.loadsLeft--
		d.stopHolding()
	case n.role&loadsSGPRs != 0 && d.urgent == none && d.states[v].feeds&loadsVGPRs != 0:
		d.urgent = v
	}
	for ; int(d.next) < len(d.states) && d.states[d.next].issued; d.next++ {
		for p := d.states[d.next].parked; p != 0; p = d.states[p-1].nextParked {
			d.ready.push(d.states[p-1].deadline, p-1)
			d.parkedSlow -= d.states[p-1].slowness()
		}
	}
	for i := g.vertices[v].lastOut; i != 0; i = g.edges[i].previousOut {
		e := &g.edges[i]
		d.states[e.to].earliest = max(d.states[e.to].earliest, start+e.turns)
		if g.vertices[e.to].in--; g.vertices[e.to].in == 0 {
			d.release(&g.nodes[e.to], e.to)
		}
	}
}

// issue moves the clock past a node.
func (d *downward) issue(n *node) {
	for _, t := range d.readsOf(n) {
		d.temps[t].unread--
		if n.role&fence != 0 {
			d.turn = max(d.turn, d.temps[t].ready)
		}
	}
	start := d.turn
	if n.role&usesLDS != 0 {
		turnsPerDword := int32(d.f.Wave.Dwords()) // one for each 32 lanes
		start = max(start, d.ldsFree)
		d.ldsFree = start + turnsPerDword*max(int32(n.writes), int32(n.reads)-1, 1)
	}
	for _, t := range d.writesOf(n) {
		d.temps[t].ready, d.temps[t].product = start+int32(n.Latency), n.role&matrix != 0
	}
	if n.role&matrix != 0 {
		d.matrixFree = d.turn + int32(n.Busy)
	}
	d.turn += int32(min(n.Busy, 1))
}
