package structure

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// normalize makes the graph reducible, with one return that every block reaches,
// a preheader and one latch for each loop, and no critical edge.
func (s *structurer) normalize() {
	s.findLoops()
	if s.loops.Irreducible {
		s.beginEdit()
		s.addDispatchers()
		s.edit.End()
		s.findLoops()
	}
	s.beginEdit()
	endless := s.endlessLoops()
	for _, header := range s.loops.Headers {
		s.funnel(header, false)
		if latch := s.funnel(header, true); endless[header] {
			s.addFalseExit(latch)
		}
	}
	s.unifyReturns()
	s.endEdit()
}

// beginEdit starts an edit in which unreachable blocks have no edges and do not return.
func (s *structurer) beginEdit() {
	s.edit.Begin(&s.j.Body)
	s.pendings = s.pendings[:0]
	for b := range ir.BlockID(len(s.j.Blocks)) {
		if !s.dom.Reachable(b) {
			block := &s.j.Blocks[b]
			block.Insts, block.Succs = block.Insts[:0], block.Succs[:0]
		}
	}
}

// endEdit splits critical edges, and finishes the edit.
func (s *structurer) endEdit() {
	n := ir.BlockID(len(s.j.Blocks))
	s.counts = reuse.Zeroed(s.counts, int(n))
	for b := range n {
		for _, succ := range s.j.Blocks[b].Succs {
			s.counts[succ]++
		}
	}
	for b := range n {
		for i, succ := range s.j.Blocks[b].Succs {
			if s.branches(b) && s.counts[succ] > 1 {
				s.splitEdge(b, i)
			}
		}
	}
	s.edit.End()
}

func (s *structurer) splitEdge(from ir.BlockID, i int) ir.BlockID {
	middle := s.newBlock(from)
	s.edit.Jump(middle, s.edit.Edge(from, i))
	s.edit.Redirect(from, i, flow.Edge{To: middle})
	return middle
}

// funnel leads a header's back edges, or else its other edges, through one block, and returns that.
func (s *structurer) funnel(header ir.BlockID, back bool) ir.BlockID {
	s.sources = s.sources[:0]
	for _, pred := range s.j.Blocks[header].Preds {
		if s.dom.Reachable(pred) && s.dom.Dominates(header, pred) == back {
			s.addEdgesTo(header, pred)
		}
	}
	joined := s.join()
	s.edit.Jump(joined.tail, s.pendingOf(joined)[0].Edge)
	return joined.tail
}

// addEdgesTo makes sources of the edges from one block to another.
func (s *structurer) addEdgesTo(to, from ir.BlockID) {
	for i, succ := range s.j.Blocks[from].Succs {
		if succ == to {
			s.addEdge(from, i)
		}
	}
}

// endlessLoops marks the loops that need an exit and have none. Where there is no branch at
// all, no lanes can part, and a chip with a scalar unit needs none.
func (s *structurer) endlessLoops() []bool {
	s.marks = reuse.Zeroed(s.marks, len(s.j.Blocks))
	needed := !s.j.Features.Scalar
	for _, b := range s.dom.Order {
		needed = needed || s.branches(b)
	}
	for _, header := range s.loops.Headers {
		if needed && s.loops.Parent[header] == ir.NoBlock {
			s.marks[header] = !s.hasExit(header)
		}
	}
	return s.marks
}

func (s *structurer) hasExit(header ir.BlockID) bool {
	for _, b := range s.loops.Blocks(header) {
		for _, succ := range s.j.Blocks[b].Succs {
			if !s.loops.Contains(header, succ) {
				return true
			}
		}
	}
	return false
}

// addFalseExit gives a latch a way out that is never taken.
func (s *structurer) addFalseExit(latch ir.BlockID) {
	s.edit.Branch(latch, s.b.Bool(true), s.edit.Edge(latch, 0), flow.Edge{To: s.newBlock(latch)})
}

// unifyReturns leads every return and unreachable to one block.
func (s *structurer) unifyReturns() {
	j := s.j
	ends, model := s.blocks[:0], ir.None
	for b := range ir.BlockID(len(j.Blocks)) {
		if block := &j.Blocks[b]; len(block.Succs) == 0 && len(block.Insts) > 0 {
			ends = append(ends, b)
			if model == ir.None || j.Op(block.Terminator()) == ir.OpRet {
				model = block.Terminator()
			}
		}
	}
	if s.blocks = ends; len(ends) < 2 {
		return
	}
	exit := s.newBlock(j.Inst(model).Block)
	results := s.values[:0]
	for _, result := range j.Args(model) {
		results = append(results, s.in(exit).Phi(j.Type(result)))
	}
	s.edit.Terminate(exit, j.Op(model), results...)
	j.Spend(s.locOf(exit), uint64(len(results)*len(ends)))
	for i, phi := range results {
		results[i] = s.b.Undef(j.Type(phi))
	}
	for _, b := range ends {
		args := results
		if end := s.terminator(b); j.Op(end) == ir.OpRet {
			args = j.Args(end)
			j.Inst(s.terminator(exit)).Loc = j.Locs.Join(s.locOf(exit), s.locOf(b))
		}
		s.edit.Jump(b, s.edit.NewEdge(exit, args...))
	}
	s.values = results
}
