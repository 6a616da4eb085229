package schedule

import (
	"cmp"
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// Selection moves the constants that a loop needs in VGPRs out of it, before anyone knows the pressure.
// Where those registers cost a wave, each block that reads one makes it afresh instead.

type repeater struct {
	constants []heldConstant
	insts     []mir.Inst
	numbers   []int32 // by temp: its place in constants, counted from 1
}

// A heldConstant is in a VGPR throughout the fullest block.
type heldConstant struct {
	move      mir.Inst
	temp      mir.Temp
	cost      int // of repeating it, or pinned
	lastBlock mir.BlockID
	fresh     mir.Operand // in that block
}

const pinned = 1 << 30

// repeatConstants gains a wave if it can, and reports whether it has changed the function.
func (s *Scheduler) repeatConstants(live *mir.Liveness) bool {
	waves := s.wavesFor(s.peak)
	if s.f.Blocks[s.fullest].LoopDepth == 0 || waves == s.f.MostWaves || s.f.Frame.Calls {
		return false
	}
	excess := int(s.peak[mir.Vector] - s.ceilingAt(waves+1, s.peak)[mir.Vector])
	if s.findHeldConstants(live); excess <= 0 || len(s.constants) < excess-1 {
		return false
	}
	s.priceConstants()
	s.constants = slices.DeleteFunc(s.constants, func(c heldConstant) bool { return c.cost >= pinned })
	if len(s.constants) < max(excess-1, 1) { // the ceiling has a register to spare
		return false
	}
	slices.SortStableFunc(s.constants, func(a, b heldConstant) int { return cmp.Compare(a.cost, b.cost) })
	s.constants = s.constants[:min(excess, len(s.constants))]
	s.numberConstants()
	for b := range mir.BlockID(len(s.f.Blocks)) {
		s.repeatInBlock(b)
	}
	return true
}

func (s *Scheduler) findHeldConstants(live *mir.Liveness) {
	f := s.f
	s.constants = s.constants[:0]
	for b := range s.fullest + 1 {
		live.Enter(b)
	}
	for b := range s.fullest {
		for i := range f.Blocks[b].Insts {
			if in := &f.Blocks[b].Insts[i]; in.Op == mir.Copy && in.Flags == 0 && f.Uses(in)[0].Kind == mir.Const {
				if def := f.Defs(in)[0]; def.Kind == mir.Temps && def.Bank == mir.Vector && def.Dwords == 1 && live.Leaves(f.Parts(def)[0]) {
					s.constants = append(s.constants, heldConstant{move: *in, temp: f.Parts(def)[0], lastBlock: none})
				}
			}
		}
	}
}

func (s *Scheduler) numberConstants() {
	s.numbers = reuse.Zeroed(s.numbers, len(s.f.Banks))
	for i := range s.constants {
		s.numbers[s.constants[i].temp], s.constants[i].lastBlock = int32(i+1), none
	}
}

// priceConstants weighs the blocks that read each constant. One that a phi or a tuple reads stays as it is.
func (s *Scheduler) priceConstants() {
	s.numberConstants()
	for b := range mir.BlockID(len(s.f.Blocks)) {
		block := &s.f.Blocks[b]
		for i := range block.Insts {
			in := &block.Insts[i]
			for _, use := range s.f.Uses(in) {
				for _, t := range s.f.Parts(use) {
					if s.numbers[t] == 0 {
						continue
					}
					switch c := &s.constants[s.numbers[t]-1]; {
					case in.Op == mir.Phi || use.Dwords > 1 || in.Flags&mir.AllLanes != 0:
						c.cost = pinned
					case c.lastBlock != b:
						c.cost, c.lastBlock = min(c.cost+runs(block), pinned), b
					}
				}
			}
		}
	}
}

// repeatInBlock drops the first moves of the chosen constants, and makes each just before its first reader.
func (s *Scheduler) repeatInBlock(b mir.BlockID) {
	f, block := s.f, &s.f.Blocks[b]
	chosen := func(o mir.Operand) *heldConstant {
		if parts := f.Parts(o); len(parts) == 1 && s.numbers[parts[0]] != 0 {
			return &s.constants[s.numbers[parts[0]]-1]
		}
		return nil
	}
	s.insts = s.insts[:0]
	for _, in := range block.Insts {
		if in.Op == mir.Copy && chosen(f.Defs(&in)[0]) != nil {
			continue
		}
		for i := range f.Uses(&in) {
			c := chosen(f.Uses(&in)[i])
			if c == nil {
				continue
			}
			if c.lastBlock != b {
				c.lastBlock, c.fresh = b, f.NewTemps(mir.Vector, 1)
				s.insts = append(s.insts, f.NewUnary(mir.Copy, c.move.Loc, c.fresh, f.Uses(&c.move)[0]))
			}
			f.Uses(&in)[i].Value = c.fresh.Value
		}
		s.insts = append(s.insts, in)
	}
	block.Insts = append(block.Insts[:0], s.insts...)
}
