package structure

import (
	"slices"

	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// layOut classifies the branches of a graph that needs no more rewriting, and numbers its blocks.
func (s *structurer) layOut() {
	j := s.j
	s.reopenLoops()
	s.mergePhis()
	s.orderArms()
	simplify.Sweep(j)
	for s.orderArms() {
		simplify.Sweep(j)
	}
	s.number()
	j.Shapes = j.Shapes[:0]
	for _, b := range s.preorder {
		branch, join := s.classify(b)
		j.Shapes = append(j.Shapes, passes.Shape{
			Branch: branch, Join: s.placeOf(join), Loop: s.placeOf(s.loops.Of[b]), LoopDepth: s.loops.Depth[b],
		})
	}
	s.edit.Begin(&j.Body)
	s.edit.EndInOrder(s.preorder)
}

func (s *structurer) placeOf(b ir.BlockID) ir.BlockID {
	if b == ir.NoBlock {
		return b
	}
	return ir.BlockID(s.nodes[b].place)
}

func (s *structurer) classify(b ir.BlockID) (passes.Branch, ir.BlockID) {
	if !s.branches(b) || s.j.Features.Scalar && !s.j.Divergent[s.terminator(b)] {
		return passes.Plain, ir.NoBlock
	}
	if after := s.exitOf(b); after != ir.NoBlock {
		return passes.Exit, after
	}
	return passes.If, s.joinOf(b)
}

// reopenLoops removes the phis that only carry a value out of a loop that has no Exit.
func (s *structurer) reopenLoops() {
	if len(s.loops.Headers) == 0 {
		return
	}
	s.marks = reuse.Zeroed(s.marks, len(s.j.Blocks))
	for _, b := range s.preorder {
		if branch, join := s.classify(b); branch == passes.Exit {
			s.marks[join] = true
		}
		if !s.marks[b] {
			s.replacePhis(b, s.sameOperand)
		}
	}
}

func (s *structurer) sameOperand(phi ir.Value) ir.Value {
	first := simplify.Resolve(s.j, s.j.Arg(phi, 0))
	for _, arg := range s.j.Args(phi) {
		if simplify.Resolve(s.j, arg) != first {
			return ir.None
		}
	}
	return first
}

// mergePhis replaces a phi with another of its block that has the same operands wherever it has any.
// A variable that is bound for two places would otherwise pass each join in two registers.
func (s *structurer) mergePhis() {
	j := s.j
	s.readers = reuse.Zeroed(s.readers, len(j.Insts))
	for _, b := range s.preorder {
		phis := flow.Phis(&j.Body, b)
		if len(phis) < 2 || len(j.Blocks[b].Preds) > 2 {
			continue
		}
		for _, phi := range phis {
			args := j.Args(phi)
			for i := range args {
				args[i] = simplify.Resolve(j, args[i])
			}
			for _, arg := range args {
				if reader := s.readers[arg]; j.Inst(reader).Block != b || s.covers(phi, reader) {
					s.readers[arg] = phi
				}
			}
		}
		s.replacePhis(b, s.coveringPhi)
	}
}

func (s *structurer) coveringPhi(phi ir.Value) ir.Value {
	for _, arg := range s.j.Args(phi) {
		if other := s.readers[arg]; other != phi && s.j.Op(other) == ir.OpPhi && s.covers(other, phi) {
			return other
		}
	}
	return ir.None
}

// covers reports whether a phi can stand for another of its block.
func (s *structurer) covers(phi, other ir.Value) bool {
	j := s.j
	return j.Divergent[phi] == j.Divergent[other] && j.Type(phi) == j.Type(other) &&
		slices.EqualFunc(j.Args(phi), j.Args(other), func(x, y ir.Value) bool { return x == y || j.Op(y) == ir.OpUndef })
}

// lateness ranks the arms of an If. An empty one goes second. So does one that ends by loading,
// since the other would have to wait for the load before it could write its own lanes of the result.
func (s *structurer) lateness(arm ir.BlockID) int {
	if s.isEmpty(arm) {
		return 2
	}
	insts := s.j.Blocks[arm].Insts
	for _, v := range slices.Backward(insts[:len(insts)-1]) {
		if op := s.j.Op(v); op != ir.OpExtract {
			if op.Is(ir.Reads) && s.j.Divergent[v] && !s.branches(arm) {
				return 1
			}
			break
		}
	}
	return 0
}

// orderArms inverts each If whose first arm should be the later, and reports whether there was one.
func (s *structurer) orderArms() bool {
	j, inverted := s.j, false
	for _, b := range s.preorder {
		succs := j.Blocks[b].Succs
		if len(succs) < 2 || s.lateness(succs[0]) <= s.lateness(succs[1]) {
			continue
		}
		if branch, _ := s.classify(b); branch == passes.If {
			s.b = simplify.Resume(j) // a sweep may have removed what it has numbered
			cond := s.condition(b)
			j.SetArgs(s.terminator(b), s.in(b).Not(cond))
			for v := len(j.Divergent); v < len(j.Insts); v++ {
				j.Divergent = append(j.Divergent, j.Divergent[cond] && j.Insts[v].Block != ir.NoBlock)
			}
			slices.Reverse(succs)
			slices.Reverse(s.childrenOf(b)[:2])
			inverted = true
		}
	}
	return inverted
}
