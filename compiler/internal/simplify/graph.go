package simplify

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// The most instructions worth running in vain to save a branch, which costs more if lanes may disagree.
const (
	divergentBranchCost = 12
	uniformBranchCost   = 2
)

// tidyGraph folds decided branches, turns cheap arms into selects, and joins blocks that
// follow each other. It leaves no unreachable block, and the dominators computed.
func (r *rewriter) tidyGraph() {
	j := r.j
	r.edit.Begin(&j.Body)
	decided := false
	for b := range ir.BlockID(len(j.Blocks)) {
		decided = len(j.Blocks[b].Succs) == 2 && r.decideBranch(b) || decided
	}
	r.dom = j.Dominators()
	if decided || len(r.dom.Order) < len(j.Blocks) {
		r.finishEdit()
		r.edit.Begin(&j.Body)
	}
	r.preds = reuse.Zeroed(r.preds, len(j.Blocks))
	for b := range j.Blocks {
		r.preds[b] = int32(len(j.Blocks[b].Preds))
	}
	changed := false
	for _, b := range slices.Backward(r.dom.Order) {
		for r.flatten(b) || r.absorb(b, divergentBranchCost) {
			changed = true
		}
	}
	for _, b := range r.dom.Order {
		for r.absorb(b, len(j.Insts)) {
			changed = true
		}
	}
	if changed {
		r.finishEdit()
	}
}

func (r *rewriter) finishEdit() {
	r.edit.End()
	r.dom = r.j.Dominators()
}

func (r *rewriter) condition(b ir.BlockID) ir.Value {
	return Resolve(r.j, r.j.Arg(r.j.Blocks[b].Terminator(), 0))
}

// decideBranch makes a jump of a branch that has only one way to go.
func (r *rewriter) decideBranch(b ir.BlockID) bool {
	cond, succs := r.condition(b), r.j.Blocks[b].Succs
	switch {
	case r.is(cond, 0):
		r.edit.Jump(b, r.edit.Edge(b, 1))
	case r.isConst(cond) || succs[0] == succs[1] || r.isDeadEnd(succs[1]):
		r.edit.Jump(b, r.edit.Edge(b, 0))
	case r.isDeadEnd(succs[0]):
		r.edit.Jump(b, r.edit.Edge(b, 1))
	default:
		return false
	}
	return true
}

func (r *rewriter) isDeadEnd(b ir.BlockID) bool {
	return r.j.Op(r.j.Blocks[b].Insts[0]) == ir.OpUnreachable
}

// absorb joins to b the block that it jumps to, if nothing else goes there and it is not too long.
func (r *rewriter) absorb(b ir.BlockID, limit int) bool {
	j := r.j
	if len(j.Blocks[b].Succs) != 1 {
		return false
	}
	next := j.Blocks[b].Succs[0]
	if r.preds[next] != 1 || len(j.Blocks[next].Insts) > limit {
		return false
	}
	r.pullUp(r.edit.Edge(b, 0), b)
	end := j.Blocks[next].Terminator()
	j.Inst(j.Blocks[b].Terminator()).Loc = j.Inst(end).Loc
	switch len(j.Blocks[next].Succs) {
	case 0:
		r.edit.Terminate(b, j.Op(end), j.Args(end)...)
	case 1:
		r.edit.Jump(b, r.edit.Edge(next, 0))
	default:
		r.edit.Branch(b, j.Arg(end, 0), r.edit.Edge(next, 0), r.edit.Edge(next, 1))
	}
	r.edit.Terminate(next, ir.OpUnreachable)
	return true
}

// pullUp moves the code of an edge's destination to the end of b, which is its only predecessor.
func (r *rewriter) pullUp(edge flow.Edge, b ir.BlockID) {
	from, args := &r.j.Blocks[edge.To], r.edit.Args(edge)
	for i, phi := range from.Insts[:len(args)] {
		r.usage[Resolve(r.j, args[i])].uses += r.usage[phi].uses - 1
		Replace(r.j, phi, args[i])
	}
	r.Block = b
	for _, v := range from.Insts[len(args) : len(from.Insts)-1] {
		r.j.Inst(v).Block = b
		r.place(v)
	}
	from.Insts = append(from.Insts[:0], from.Terminator())
}

// armCost returns how many instructions it takes to run a block whether or not its one predecessor chooses it.
func (r *rewriter) armCost(b ir.BlockID) int {
	const never = 1 << 16
	insts, cost := r.j.Blocks[b].Insts, 0
	if r.preds[b] != 1 || len(insts) > 4*divergentBranchCost {
		return never
	}
	for _, v := range insts[:len(insts)-1] {
		switch in := r.j.Inst(v); {
		case !IsSpeculable(in) || in.Op == ir.OpFDiv:
			return never
		case !isPlumbing(in.Op):
			cost += max(in.Type.Dwords(), 1)
		}
	}
	return cost
}

// flatten runs cheap arms of b's branch unconditionally, and reports whether it did.
func (r *rewriter) flatten(b ir.BlockID) bool {
	j := r.j
	if len(j.Blocks[b].Succs) != 2 {
		return false
	}
	allowed := divergentBranchCost
	if j.Features.Scalar && !r.Varying(r.condition(b)) {
		allowed = uniformBranchCost
	}
	edges := [2]flow.Edge{r.edit.Edge(b, 0), r.edit.Edge(b, 1)}
	onward, costs, total := edges, [2]int{}, 0
	for i, edge := range edges {
		costs[i] = r.armCost(edge.To)
		if costs[i] <= allowed && len(j.Blocks[edge.To].Succs) == 1 {
			onward[i], total = r.edit.Edge(edge.To, 0), total+costs[i]
		}
	}
	if onward[0].To == onward[1].To && total+r.selectCost(onward) <= 2*allowed {
		for i, edge := range edges {
			if onward[i] != edge {
				r.pullUp(edge, b)
				r.edit.Terminate(edge.To, ir.OpUnreachable)
			}
		}
		r.edit.Jump(b, r.chooseEdge(b, onward))
		return true
	}
	return costs[0] <= allowed/2 && r.joinTests(b, 0) || costs[1] <= allowed/2 && r.joinTests(b, 1)
}

// selectCost returns how many dwords differ between two edges to one block.
func (r *rewriter) selectCost(edges [2]flow.Edge) int {
	cost := 0
	for i, x := range r.edit.Args(edges[0]) {
		if y := r.edit.Args(edges[1])[i]; Resolve(r.j, x) != Resolve(r.j, y) {
			cost += r.j.Type(x).Dwords()
		}
	}
	return cost
}

// chooseEdge makes one edge of two that go to the same block, as b's condition would choose between them.
func (r *rewriter) chooseEdge(b ir.BlockID, edges [2]flow.Edge) flow.Edge {
	args, others := r.edit.Args(edges[0]), r.edit.Args(edges[1])
	for i, phi := range r.j.Blocks[edges[0].To].Insts[:len(args)] {
		if x, y := Resolve(r.j, args[i]), Resolve(r.j, others[i]); x != y {
			args[i] = r.insertRaw(b, r.j.Inst(phi).Loc, ir.OpSelect, r.condition(b), x, y)
		}
	}
	r.preds[edges[0].To]--
	return edges[0]
}

// insertRaw adds an instruction of its last operand's type to b, for the walk that follows to simplify.
// No rule may run yet, since what is known of a value lapses when the walk rewrites it.
func (r *rewriter) insertRaw(b ir.BlockID, loc ir.Loc, op ir.Op, args ...ir.Value) ir.Value {
	in := ir.Inst{Op: op, Type: r.TypeOf(args[len(args)-1]), Loc: loc, Block: b}
	v := r.define(&in, args, unknown(in.Type))
	r.facts[v].varying = r.varies(&in, args)
	r.usage[v].marks, r.usage[v].uses = 0, 1
	r.Block = b
	r.place(v)
	return v
}

// joinTests makes one branch of b's and that of its successor i, if that can go where b otherwise does.
func (r *rewriter) joinTests(b ir.BlockID, i int) bool {
	j := r.j
	first, shared := r.edit.Edge(b, i), r.edit.Edge(b, 1-i)
	succs := j.Blocks[first.To].Succs
	k := slices.Index(succs, shared.To)
	if len(succs) != 2 || k < 0 || r.Varying(r.condition(b)) != r.Varying(r.condition(first.To)) {
		return false
	}
	var edges [2]flow.Edge
	edges[i], edges[1-i] = r.edit.Edge(first.To, k), shared
	if r.selectCost(edges) > 2 {
		return false
	}
	r.pullUp(first, b)
	loc := j.Locs.Join(j.Inst(j.Blocks[b].Terminator()).Loc, j.Inst(j.Blocks[first.To].Terminator()).Loc)
	second := r.condition(first.To)
	if k == i {
		second = r.insertRaw(b, loc, ir.OpXor, second, r.Bool(true))
	}
	edges[i], edges[1-i] = r.edit.Edge(first.To, 1-k), r.chooseEdge(b, edges)
	both := r.insertRaw(b, loc, [...]ir.Op{ir.OpAnd, ir.OpOr}[i], r.condition(b), second)
	r.edit.Branch(b, both, edges[0], edges[1])
	j.Inst(j.Blocks[b].Terminator()).Loc = loc
	r.edit.Terminate(first.To, ir.OpUnreachable)
	return true
}
