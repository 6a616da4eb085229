package regalloc

import (
	"slices"

	"wavebolt/compiler/flow"
	"wavebolt/targets/gcn/mir"
)

// A slot holds one spilled temp. Slots that are never in use at once share a place.
type slot struct {
	bank        mir.Bank
	reloaded    bool
	first, last int32 // instructions, counted from 1, that bound its use
	local       bool  // it is stored and then reloaded in one block
	block       int32
	place       int32
}

// slotPacker is the storage of packSlots.
type slotPacker struct {
	loopEnds        []mir.BlockID // by block: its last predecessor
	opening, ending []int32       // slots, by first and by last
	free            [2][]int32
}

// packSlots drops the stores that nothing reloads, and gives the slots places. A slot that is
// used in several blocks keeps its place throughout the outermost loops around its uses.
func (a *Allocator) packSlots() {
	f, s := a.f, &a.spiller
	for i := range s.slots {
		s.slots[i] = slot{bank: s.slots[i].bank}
	}
	s.boundSlots()
	s.opening = s.opening[:0]
	for i := range s.slots {
		if s.slots[i].reloaded {
			s.opening = append(s.opening, int32(i))
		}
	}
	s.ending = append(s.ending[:0], s.opening...)
	slices.SortFunc(s.opening, func(x, y int32) int { return int(s.slots[x].first - s.slots[y].first) })
	slices.SortFunc(s.ending, func(x, y int32) int { return int(s.slots[x].last - s.slots[y].last) })
	places, ending := [2]int32{mir.Scalar: int32(firstLane(f))}, s.ending
	s.free = [2][]int32{s.free[0][:0], s.free[1][:0]}
	for _, i := range s.opening {
		next := &s.slots[i]
		for ; s.slots[ending[0]].last < next.first; ending = ending[1:] {
			done := &s.slots[ending[0]]
			s.free[done.bank] = append(s.free[done.bank], done.place)
		}
		if free := s.free[next.bank]; len(free) > 0 {
			next.place, s.free[next.bank] = free[len(free)-1], free[:len(free)-1]
		} else {
			next.place = places[next.bank]
			places[next.bank]++
		}
	}
	s.lanes, a.StackSlots = int(places[mir.Scalar]), int(places[mir.Vector])
	for b := range f.Blocks {
		f.Blocks[b].Insts = slices.DeleteFunc(f.Blocks[b].Insts, func(in mir.Inst) bool { return in.Op == mir.Spill && !s.slots[in.Offset].reloaded })
	}
}

// boundSlots finds where each slot is in use.
func (s *spiller) boundSlots() {
	blocks := s.f.Blocks
	s.loopEnds = flow.Zeroed(s.loopEnds, len(blocks))
	for b := range blocks {
		for _, pred := range blocks[b].WavePreds {
			s.loopEnds[b] = max(s.loopEnds[b], pred)
		}
	}
	at := int32(0)
	for first := 0; first < len(blocks); {
		// A region is an outermost loop, or a block outside all loops.
		last, size := first, 0
		for b := first; b <= last; b++ {
			last, size = max(last, int(s.loopEnds[b])), size+len(blocks[b].Insts)
		}
		s.boundInRegion(first, last, at)
		first, at = last+1, at+int32(size)
	}
}

func (s *spiller) boundInRegion(first, last int, start int32) {
	at := start
	s.opening = s.opening[:0]
	for b := first; b <= last; b++ {
		for _, in := range s.f.Blocks[b].Insts {
			if at++; in.Op != mir.Spill && in.Op != mir.Reload {
				continue
			}
			used := &s.slots[in.Offset]
			if used.first == 0 {
				used.first, used.block, used.local = at, int32(b), in.Op == mir.Spill
			}
			used.last, used.local = at, used.local && used.block == int32(b)
			used.reloaded = used.reloaded || in.Op == mir.Reload
			s.opening = append(s.opening, in.Offset)
		}
	}
	for _, i := range s.opening {
		if used := &s.slots[i]; first < last && !used.local {
			used.first, used.last = min(used.first, start+1), at
		}
	}
}
