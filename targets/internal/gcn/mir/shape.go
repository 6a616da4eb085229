package mir

import "wavebolt/internal/reuse"

const noBlock BlockID = -1

// shape is what lets a walk back through the layout take long steps. It relies on every edge
// going forward, except those to the header of a loop whose blocks are contiguous.
type shape struct {
	loops    []BlockID // by block: the header of its innermost loop
	parents  []BlockID // by header: that of the loop around it
	loopEnds []BlockID // by header: its last block

	// stretches has, by set of edges and block, the start of a run of blocks that all lead to
	// that block, and that can be entered only at its start.
	stretches [NumEdges][]BlockID
}

// findLoops fills in all but the stretches.
func (s *shape) findLoops(f *Func) {
	n := len(f.Blocks)
	s.loops, s.parents, s.loopEnds = reuse.Zeroed(s.loops, n), reuse.Zeroed(s.parents, n), reuse.Filled(s.loopEnds, n, noBlock)
	loop := noBlock
	for b := range BlockID(n) {
		for loop != noBlock && s.loopEnds[loop] < b {
			loop = s.parents[loop]
		}
		for _, pred := range f.Blocks[b].WavePreds {
			if pred >= b {
				s.loopEnds[b] = max(s.loopEnds[b], pred)
			}
		}
		if s.loopEnds[b] != noBlock {
			s.parents[b], loop = loop, b
		}
		s.loops[b] = loop
	}
}

func (s *shape) survey(f *Func) {
	s.findLoops(f)
	for edges := range NumEdges {
		s.stretches[edges] = reuse.Zeroed(s.stretches[edges], len(f.Blocks))
		for b := range BlockID(len(f.Blocks)) {
			s.stretches[edges][b] = s.findStretch(f, b, edges)
		}
	}
}

// findStretch joins up the stretches just before a block, for as long as they lead to it.
func (s *shape) findStretch(f *Func, b BlockID, edges Edges) BlockID {
	start, sound, entered := b, b, b // entered is the earliest block with an edge past start
	for previous := b - 1; previous >= 0; previous-- {
		block := &f.Blocks[previous]
		if edges == LaneEdges && block.Role != Ordinary {
			continue
		}
		if loop := s.loops[previous]; loop != noBlock && s.loopEnds[loop] == previous {
			previous = loop
		} else if !hasSuccUpTo(block, edges, start, b) {
			break
		}
		for _, pred := range f.Blocks[start].Preds(edges) {
			entered = min(entered, pred)
		}
		start = s.stretches[edges][previous]
		previous = start
		if entered >= start {
			sound = start
		}
	}
	return sound
}

func hasSuccUpTo(block *Block, edges Edges, first, last BlockID) bool {
	for _, succ := range block.Succs(edges) {
		if succ >= first && succ <= last {
			return true
		}
	}
	return false
}

// outermostLoop returns the header of the outermost loop around b that starts after home, or noBlock.
func (s *shape) outermostLoop(b, home BlockID) BlockID {
	outermost := noBlock
	for loop := s.loops[b]; loop > home; loop = s.parents[loop] {
		outermost = loop
	}
	return outermost
}

// stretchTo returns a block from which a temp, defined in home and live in b, is live all the way to b.
func (s *shape) stretchTo(b BlockID, edges Edges, home BlockID) BlockID {
	start := s.stretches[edges][b]
	if start > home {
		return start
	}
	if loop := s.loops[home]; loop != noBlock && s.loopEnds[loop] < b {
		return b // the temp is dead on the way back to the header of its own loop
	}
	return home
}
