package structure

import (
	"slices"

	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// closer makes values leave their loops through phis.
type closer struct {
	firstCarrier []int32 // by value
	carriers     []carrier
}

// carrier is a phi that stands for a value after its loop.
type carrier struct {
	phi  ir.Value
	next int32
}

func (s *structurer) closeLoops() {
	if len(s.loops.Headers) == 0 {
		return
	}
	j := s.j
	s.firstCarrier, s.carriers = reuse.Zeroed(s.firstCarrier, len(j.Insts)), append(s.carriers[:0], carrier{})
	for _, b := range s.preorder {
		// The list grows if a value needs a phi in the block of its use.
		s.values = append(s.values[:0], j.Blocks[b].Insts...)
		for _, v := range s.values {
			if s.readsOtherLoop(v, s.loops.Of[b]) {
				s.closeOperands(v)
			}
		}
	}
	for i := 1; i < len(s.carriers); i++ {
		s.closeOperands(s.carriers[i].phi)
	}
}

// readsOtherLoop is the quick test that most users in a loop, or in none, fail.
func (s *structurer) readsOtherLoop(user ir.Value, loop ir.BlockID) bool {
	insts, loopOf := s.j.Insts, s.loops.Of
	for _, arg := range s.j.Args(user) {
		if in := &insts[arg]; in.Op == ir.OpCopy || in.Block != ir.NoBlock && loopOf[in.Block] != loop && loopOf[in.Block] != ir.NoBlock {
			return true
		}
	}
	return insts[user].Op == ir.OpPhi
}

func (s *structurer) closeOperands(user ir.Value) {
	j := s.j
	in := *j.Inst(user)
	if in.Op == ir.OpCopy {
		return
	}
	for i := range j.Args(user) {
		v, at := simplify.Resolve(j, j.Arg(user, i)), in.Block
		if in.Op == ir.OpPhi {
			at = j.Blocks[at].Preds[i]
		}
		if s.leavesLoop(v, at) {
			phi := s.carry(v, at)
			j.Args(user)[i] = phi
		}
	}
}

// leavesLoop reports whether v is defined in a loop that does not hold the block.
func (s *structurer) leavesLoop(v ir.Value, at ir.BlockID) bool {
	home := s.j.Inst(v).Block
	return home != at && home != ir.NoBlock && !s.loops.Contains(s.loops.Of[home], at)
}

// carry returns the phi for v in the first block after its loops that dominates the use.
func (s *structurer) carry(v ir.Value, at ir.BlockID) ir.Value {
	j := s.j
	loop := s.loops.Of[j.Inst(v).Block]
	for !s.loops.Contains(s.loops.Parent[loop], at) {
		loop = s.loops.Parent[loop]
	}
	after := s.childOver(s.nodes[loop].parent, at)
	for c := s.firstCarrier[v]; c != 0; c = s.carriers[c].next {
		if phi := s.carriers[c].phi; j.Inst(phi).Block == after {
			return phi
		}
	}
	s.cells = reuse.Filled(s.cells, len(j.Blocks[after].Preds), v)
	s.b.Block, s.b.Loc = after, j.Inst(v).Loc
	phi := s.newPhi(s.cells)
	s.carriers = append(s.carriers, carrier{phi, s.firstCarrier[v]})
	s.firstCarrier[v] = int32(len(s.carriers) - 1)
	return phi
}

// prunePhis removes the phis that linearisation made before it could know that they are needless.
func (s *structurer) prunePhis() {
	for _, b := range s.preorder {
		if !s.loops.IsHeader(b) {
			s.replacePhis(b, s.simplerThan)
		}
	}
}

// replacePhis replaces each phi of b for which simpler gives a value.
func (s *structurer) replacePhis(b ir.BlockID, simpler func(phi ir.Value) ir.Value) {
	phis, kept := flow.Phis(&s.j.Body, b), 0
	for _, phi := range phis {
		if v := simpler(phi); v != ir.None {
			simplify.Replace(s.j, phi, v)
		} else {
			phis[kept] = phi
			kept++
		}
	}
	block := &s.j.Blocks[b]
	block.Insts = slices.Delete(block.Insts, kept, len(phis))
}

func (s *structurer) simplerThan(phi ir.Value) ir.Value {
	b := s.j.Inst(phi).Block
	above := s.dom.Idom[b]
	v := s.onlyOperand(phi)
	switch {
	case v == ir.None:
		return s.asCondition(phi, above)
	case s.leavesLoop(v, b):
		return ir.None
	}
	return s.availableIn(v, above, maxHoistDepth)
}

// onlyOperand returns the one operand of a phi that is not undefined, or None.
func (s *structurer) onlyOperand(phi ir.Value) ir.Value {
	only := ir.None
	for _, arg := range s.j.Args(phi) {
		switch arg = simplify.Resolve(s.j, arg); {
		case only == ir.None || s.j.Op(only) == ir.OpUndef:
			only = arg
		case arg != only && s.j.Op(arg) != ir.OpUndef:
			return ir.None
		}
	}
	return only
}

// asCondition matches an i1 phi at the join of a branch that merely repeats what was known there.
func (s *structurer) asCondition(phi ir.Value, branch ir.BlockID) ir.Value {
	j := s.j
	b := j.Inst(phi).Block
	if j.Type(phi) != ir.I1 || s.joinOf(branch) != b {
		return ir.None
	}
	x, y := simplify.Resolve(j, j.Arg(phi, 0)), simplify.Resolve(j, j.Arg(phi, 1))
	if !s.inSubtree(j.Blocks[branch].Succs[0], j.Blocks[b].Preds[0]) {
		x, y = y, x
	}
	if !s.isDefinedBy(x, branch) || !s.isDefinedBy(y, branch) {
		return ir.None
	}
	return s.in(branch).Select(s.condition(branch), x, y)
}

// isDefinedBy reports whether v can be used at the end of b.
func (s *structurer) isDefinedBy(v ir.Value, b ir.BlockID) bool {
	home := s.j.Inst(v).Block
	return home == ir.NoBlock || s.dom.Dominates(home, b)
}

const maxHoistDepth = 2

// availableIn returns v as it can be used at the end of b, or None. It moves uniform arithmetic
// up to there: the step of a loop's counter would diverge if it had to pass through a join.
func (s *structurer) availableIn(v ir.Value, b ir.BlockID, depth int) ir.Value {
	j := s.j
	if s.isDefinedBy(v, b) {
		return v
	}
	in := *j.Inst(v)
	var storage [3]ir.Value
	if depth == 0 || !simplify.IsSpeculable(&in) || len(j.Args(v)) > len(storage) || s.loops.Of[in.Block] != s.loops.Of[b] ||
		!j.Features.Scalar || len(j.Divergent) == 0 || int(v) < len(j.Divergent) && j.Divergent[v] {
		return ir.None
	}
	args := append(storage[:0], j.Args(v)...)
	for i, arg := range args {
		if args[i] = s.availableIn(simplify.Resolve(j, arg), b, depth-1); args[i] == ir.None {
			return ir.None
		}
	}
	s.b.Block, s.b.Loc = b, in.Loc
	moved := s.b.Emit(in, args...)
	simplify.Replace(j, v, moved)
	return moved
}
