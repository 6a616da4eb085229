package mir

import (
	"errors"
	"fmt"
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
)

// Validate checks the edges, every instruction against the ISA table and, before allocation, SSA form.
func (f *Func) Validate(string) error {
	for b := range f.Blocks {
		block := &f.Blocks[b]
		if !f.Allocated {
			if err := f.validateEdges(BlockID(b)); err != nil {
				return fmt.Errorf("bb.%d: %w", b, err)
			}
		}
		for i := range block.Insts {
			err := f.CheckInst(&block.Insts[i])
			if err == nil && !f.Allocated {
				err = f.validatePlace(block, i)
			}
			if err != nil {
				return f.errorAt(b, &block.Insts[i], err)
			}
		}
	}
	if f.Allocated {
		return nil
	}
	return f.validateSSA()
}

func (f *Func) errorAt(block int, in *Inst, err error) error {
	return fmt.Errorf("bb.%d: %s: %w", block, f.InstString(in), err)
}

func (f *Func) validateEdges(b BlockID) error {
	block := &f.Blocks[b]
	for kind := range NumEdges {
		for _, succ := range block.Succs(kind) {
			preds := f.Blocks[succ].Preds(kind)
			if !slices.Contains(preds, b) {
				return fmt.Errorf("bb.%d lacks the %s edge from here", succ, kind)
			}
			if len(preds) > 1 && len(block.Succs(kind)) > 1 {
				return fmt.Errorf("the %s edge to bb.%d is critical", kind, succ)
			}
		}
		for _, pred := range block.Preds(kind) {
			if !slices.Contains(f.Blocks[pred].Succs(kind), b) {
				return fmt.Errorf("bb.%d lacks the %s edge to here", pred, kind)
			}
		}
	}
	n := len(block.Insts)
	switch branches := n > 0 && block.Insts[n-1].Is(isa.Branch) && (block.Insts[n-1].HasTarget() || block.Insts[n-1].SteersLanes()); {
	case len(block.WaveSuccs) > 2 || branches != (len(block.WaveSuccs) == 2):
		return errors.New("a block ends in a branch exactly if it has two wave successors")
	case b == 0 && (n == 0 || block.Insts[0].Op != Entry || len(block.WavePreds) > 0):
		return errors.New("the first block must start with entry, and have no predecessor")
	case block.Role != Ordinary && len(block.LanePreds)+len(block.LaneSuccs) > 0:
		return errors.New("a wave-only block has lane edges")
	}
	return nil
}

// validatePlace checks that instruction i may stand where it does.
func (f *Func) validatePlace(block *Block, i int) error {
	in := &block.Insts[i]
	switch {
	case in.Op == isa.S_CBRANCH_VCCZ || in.Op == isa.S_CBRANCH_VCCNZ:
		return errors.New("branches test SCC or exec: on some chips a scalar load can corrupt VCCZ")
	case in.Is(isa.Branch) && in.Op != isa.S_ENDPGM && i != len(block.Insts)-1:
		return errors.New("a branch must end its block")
	case in.Op == Phi && i > 0 && block.Insts[i-1].Op != Phi:
		return errors.New("phis must come first")
	case in.Op == Phi && int(in.uses) != len(block.Preds(f.PhiEdges(in))):
		return errors.New("a phi needs one use for each predecessor")
	}
	for _, o := range f.Operands(in) {
		for _, t := range f.Parts(o) {
			if block.Role != Ordinary && t != NoTemp && f.EdgesOf(t) == LaneEdges {
				return errors.New("a wave-only block has temps that live along lane edges")
			}
			if t != NoTemp && f.Banks[t] != o.Bank {
				return fmt.Errorf("temp %d is not of its operand's bank", t)
			}
		}
	}
	return nil
}

// validateSSA checks that each temp has one definition, which every path to a use passes, and
// that SCC is written in a block before it is read.
func (f *Func) validateSSA() error {
	if err := f.validateLayout(); err != nil {
		return err
	}
	v := ssaValidator{Func: f, homes: f.findHomes(), defined: make([]bool, len(f.Banks))}
	v.dominators = [NumEdges][]BlockID{f.dominators(WaveEdges), f.dominators(LaneEdges)}
	for b := range f.Blocks {
		block, hasSCC := &f.Blocks[b], false
		for i := range block.Insts {
			in := &block.Insts[i]
			if err := v.define(in, BlockID(b)); err != nil {
				return f.errorAt(b, in, err)
			}
			if in.Is(isa.ReadsSCC) && !hasSCC {
				return f.errorAt(b, in, errors.New("nothing in the block sets SCC"))
			}
			hasSCC = hasSCC || in.Is(isa.WritesSCC)
		}
	}
	return nil
}

// validateLayout checks that loops nest, and are entered only at their headers.
func (f *Func) validateLayout() error {
	var s shape
	s.findLoops(f)
	for b := range BlockID(len(f.Blocks)) {
		outer := s.loops[b]
		if outer == b {
			outer = s.parents[b]
		}
		for _, pred := range f.Blocks[b].WavePreds {
			if outer != noBlock && (pred < outer || pred > s.loopEnds[outer]) {
				return fmt.Errorf("the edge from bb.%d to bb.%d enters the loop at bb.%d from the side", pred, b, outer)
			}
		}
	}
	return nil
}

// dominators returns each block's immediate dominator along a set of edges.
func (f *Func) dominators(edges Edges) []BlockID {
	idom := make([]BlockID, len(f.Blocks))
	for b := range BlockID(len(f.Blocks)) {
		common := noBlock
		for _, pred := range f.Blocks[b].Preds(edges) {
			if common == noBlock && pred < b {
				common = pred
			}
			for pred < b && pred != common {
				pred, common = min(pred, common), idom[max(pred, common)]
			}
		}
		idom[b] = max(common, 0)
	}
	return idom
}

type ssaValidator struct {
	*Func
	homes      []BlockID
	dominators [NumEdges][]BlockID
	defined    []bool
}

func (v *ssaValidator) define(in *Inst, b BlockID) error {
	for i, use := range v.Uses(in) {
		for _, t := range v.Parts(use) {
			at := v.placeOfUse(b, in, i)
			for at > max(v.homes[t], 0) {
				at = v.dominators[v.EdgesOf(t)][at]
			}
			if t != NoTemp && (at != v.homes[t] || in.Op != Phi && !v.defined[t]) {
				return fmt.Errorf("temp %d is not defined on every path here", t)
			}
		}
	}
	for _, def := range v.Defs(in) {
		for _, t := range v.Parts(def) {
			if t == NoTemp || v.defined[t] {
				return fmt.Errorf("temp %d is defined twice", t)
			}
			v.defined[t] = true
		}
	}
	return nil
}

// findHomes returns the block that defines each temp, or noBlock.
func (f *Func) findHomes() []BlockID {
	homes := reuse.Filled([]BlockID(nil), len(f.Banks), noBlock)
	for b := range f.Blocks {
		insts := f.Blocks[b].Insts
		for i := range insts {
			for _, def := range f.Defs(&insts[i]) {
				for _, t := range f.Parts(def) {
					homes[t] = BlockID(b)
				}
			}
		}
	}
	return homes
}

// placeOfUse returns the block in which an instruction of block b reads its use i.
func (f *Func) placeOfUse(b BlockID, in *Inst, i int) BlockID {
	if in.Op == Phi {
		return f.Blocks[b].Preds(f.PhiEdges(in))[i]
	}
	return b
}
