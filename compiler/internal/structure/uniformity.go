package structure

import (
	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// uniformity spreads divergence from its sources. An instruction diverges with its operands.
// A divergent branch splits its level of the tree, whose merges then mix lanes, so that their
// phis diverge. If lanes can leave the subtree for several blocks, the level above splits too.
// Values leave loops through phis, so a divergent exit needs no rule of its own.
//
// One walk in topological order decides most values. Where loops can overturn that,
// an instruction that looks uniform watches its operands.
type uniformity struct {
	firstWatcher []int32 // by value
	watchers     []watcher
	diverged     []ir.Value // whose watchers have yet to hear
	shapesOnly   bool       // splitting a level makes nothing divergent
}

type watcher struct {
	user ir.Value
	next int32
}

func (s *structurer) startUniformity() {
	j := s.j
	j.Divergent = reuse.Zeroed(j.Divergent, len(j.Insts))
	s.shapesOnly = false
	if !j.Func.IsKernel() {
		for v := range j.Insts {
			if in := &j.Insts[v]; in.Op == ir.OpParam {
				j.Divergent[v] = simplify.IsSource(j, in)
			}
		}
	}
}

func (s *structurer) findDivergence() {
	s.startUniformity()
	s.firstWatcher, s.watchers = reuse.Zeroed(s.firstWatcher, len(s.j.Insts)), append(s.watchers[:0], watcher{})
	for _, b := range s.preorder {
		s.propagateThrough(b, s.loops.Of[b] != ir.NoBlock)
		if s.j.Divergent[s.terminator(b)] {
			s.splitAt(b)
		}
		for len(s.diverged) > 0 {
			v := s.diverged[len(s.diverged)-1]
			s.diverged = s.diverged[:len(s.diverged)-1]
			for w := s.firstWatcher[v]; w != 0; w = s.watchers[w].next {
				s.diverge(s.watchers[w].user)
			}
		}
	}
}

// propagateThrough decides a block's instructions by what is known so far.
func (s *structurer) propagateThrough(b ir.BlockID, inLoop bool) {
	j := s.j
	for _, v := range j.Blocks[b].Insts {
		in, args := j.Inst(v), j.Args(v)
		divergent := j.Divergent[v]
		for i, arg := range args {
			if j.Op(arg) == ir.OpCopy {
				arg = simplify.Resolve(j, arg)
				args[i] = arg
			}
			divergent = divergent || j.Divergent[arg]
		}
		switch {
		case in.Op == ir.OpFreeze:
			in.Op = ir.OpCopy // the optimiser has finished, and no back end wants it
		case in.Op.Is(ir.Uniform):
		case divergent || simplify.IsSource(j, in):
			j.Divergent[v] = true
			if inLoop && s.firstWatcher[v] != 0 {
				s.diverged = append(s.diverged, v)
			}
		case inLoop:
			for _, arg := range args {
				s.watchers = append(s.watchers, watcher{v, s.firstWatcher[arg]})
				s.firstWatcher[arg] = int32(len(s.watchers) - 1)
			}
		}
	}
}

func (s *structurer) diverge(v ir.Value) {
	if s.j.Divergent[v] {
		return
	}
	s.j.Divergent[v], s.diverged = true, append(s.diverged, v)
	if in := s.j.Inst(v); in.Op == ir.OpCondBr {
		s.splitAt(in.Block)
	}
}

// splitEverywhere asks for structure at uniform branches too.
func (s *structurer) splitEverywhere() {
	s.shapesOnly = true
	for _, b := range s.preorder {
		s.splitAt(b)
	}
}

// splitAt records that lanes may disagree about b's branch.
func (s *structurer) splitAt(b ir.BlockID) {
	if !s.branches(b) {
		return
	}
	if after := s.exitOf(b); after != ir.NoBlock {
		s.mix(after)
		return
	}
	for b != ir.NoBlock && !s.nodes[b].split {
		b = s.splitLevel(b)
	}
}

// splitLevel splits b's level, and returns the next one that must split, if any.
func (s *structurer) splitLevel(b ir.BlockID) ir.BlockID {
	n := &s.nodes[b]
	n.split = true
	for _, child := range s.childrenOf(b) {
		if !s.loops.IsHeader(child) {
			s.mix(child)
		}
	}
	switch {
	case s.bottleneck(b) != ir.NoBlock:
		return ir.NoBlock
	case n.targets[1] == ir.NoBlock:
		s.mix(n.targets[0])
		return ir.NoBlock
	}
	for ; !s.nodes[b].leaks; b = s.nodes[b].parent {
		s.nodes[b].leaks = true
		if parent := s.nodes[b].parent; s.bottleneck(parent) != b {
			return parent
		}
	}
	return ir.NoBlock
}

func (s *structurer) mix(b ir.BlockID) {
	if n := &s.nodes[b]; !n.mixed && !s.shapesOnly {
		n.mixed = true
		for _, phi := range flow.Phis(&s.j.Body, b) {
			s.diverge(phi)
		}
	}
}
