package r600

import (
	"cmp"
	"slices"
	"sort"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/r600/isa"
)

// countUses sets c.uses to how many operands read each cell.
func (c *compilation) countUses() {
	c.uses = reuse.Zeroed(c.uses, len(c.cells))
	for i := range c.insts {
		for _, o := range &c.insts[i].src {
			c.uses[o.cell()]++
		}
	}
	c.uses[0] = 0
}

// prune removes the instructions that selection absorbed into all of their users.
func prune(c *compilation) {
	c.countUses()
	for i := len(c.insts) - 1; i >= 0; i-- {
		in := &c.insts[i]
		if in.flags&ordered != 0 || c.uses[in.dst[0]]+c.uses[in.dst[1]]+c.uses[in.dst[2]]+c.uses[in.dst[3]] > 0 {
			continue
		}
		in.flags |= dead
		for _, o := range &in.src {
			if read := o.cell(); read != 0 {
				c.uses[read]--
			}
		}
	}
	c.sweep()
}

// coalescer removes the copies into and out of phis.
//
// It finds where each cell that such a copy names is live, along the edges that a lane takes, as
// sorted segments of the instruction list. Two cells whose segments are disjoint become one, unless
// they need different channels or registers. Instruction i reads at position 2i and writes at 2i+1.
type coalescer struct {
	*function
	cfg []ir.Block

	webs     []web // by cell
	mentions []mention
	segments [][]span // kept for their storage
	nextList int
	visits   []visit // by block
	work     []ir.BlockID
}

// web is a set of cells that have become one.
type web struct {
	leader  cellID // zero for the leader itself
	copied  bool
	mention int32 // the last of the cell's, as an index plus one
	live    int32 // index of its segments

	lastWrite int32 // an instruction's index plus one
}

// mention is a read or a write of a cell.
type mention struct {
	position int32
	block    ir.BlockID
	previous int32
}

// visit is what a block knows of the cell being traced.
type visit struct {
	defines, liveOut cellID
	definition       int32
}

func coalesce(c *compilation) {
	if len(c.blocks) == 1 {
		return
	}
	k := &c.coalescer
	k.function, k.cfg, k.nextList = &c.function, c.job.Blocks, 0
	k.webs, k.visits = reuse.Zeroed(k.webs, len(c.cells)), reuse.Zeroed(k.visits, len(c.blocks))
	k.findMentions()
	steps := 0
	for id := range k.webs {
		if k.webs[id].copied {
			// No more cells than the chip holds can cross each block, so more steps than this mean failure.
			steps += k.trace(cellID(id))
			if steps > len(k.mentions)+4*isa.Channels*isa.GPRs*len(k.blocks) {
				c.outOfRegisters(ir.Loc(c.job.Func.Line))
			}
		}
	}
	// The copies out of phis go first: each is on every path through its block.
	for _, role := range [...]flags{outOfPhi, intoPhi} {
		for i := range k.insts {
			if in := &k.insts[i]; in.flags&role != 0 && k.merge(k.leader(in.dst[0]), k.leader(in.src[0].cell())) {
				in.flags |= dead
			}
		}
	}
	k.rename()
	k.dropRepeatedConstants()
	k.sweep()
}

// dropRepeatedConstants removes the move of a constant that the block before has already made.
// A guarded loop has one: its sum starts at the value that the result has when the loop is skipped.
func (k *coalescer) dropRepeatedConstants() {
	for b, block := range k.blocks {
		reach := block.insts.first
		if preds := k.cfg[b].Preds; len(preds) == 1 && int(preds[0]) == b-1 {
			reach = k.blocks[b-1].insts.first
		}
		for i := block.insts.first; i < block.insts.end; i++ {
			in := &k.insts[i]
			if last := k.webs[in.dst[0]].lastWrite - 1; last >= reach && in.op == isa.Mov && in.src[0].kind == literal &&
				k.insts[last].op == isa.Mov && k.insts[last].src[0].same(in.src[0]) {
				in.flags |= dead
			}
			for _, c := range in.dst {
				if c != 0 {
					k.webs[c].lastWrite = i + 1
				}
			}
		}
	}
}

func (k *coalescer) findMentions() {
	for i := range k.insts {
		if in := &k.insts[i]; in.flags&(intoPhi|outOfPhi) != 0 {
			k.webs[in.dst[0]].copied, k.webs[in.src[0].cell()].copied = true, true
		}
	}
	k.mentions = k.mentions[:0]
	for b, block := range k.blocks {
		for i := block.insts.first; i < block.insts.end; i++ {
			for _, o := range &k.insts[i].src {
				k.mention(o.cell(), b, 2*i)
			}
			for _, written := range k.insts[i].dst {
				k.mention(written, b, 2*i+1)
			}
		}
	}
}

func (k *coalescer) mention(c cellID, b int, position int32) {
	if w := &k.webs[c]; w.copied {
		k.mentions = append(k.mentions, mention{position, ir.BlockID(b), w.mention})
		w.mention = int32(len(k.mentions))
	}
}

// trace finds a cell's segments by walking back from each read, and returns how many steps it took.
// A block defines a cell at most once.
func (k *coalescer) trace(c cellID) int {
	if k.nextList == len(k.segments) {
		k.segments = append(k.segments, nil)
	}
	live := k.segments[k.nextList][:0]
	for m := k.webs[c].mention; m != 0; m = k.mentions[m-1].previous {
		if at := k.mentions[m-1]; at.position%2 == 1 {
			k.visits[at.block].defines, k.visits[at.block].definition = c, at.position
			live = append(live, span{at.position, at.position + 1})
		}
	}
	for m := k.webs[c].mention; m != 0; m = k.mentions[m-1].previous {
		if at := k.mentions[m-1]; at.position%2 == 0 {
			live = append(live, k.reachBack(c, at.block, at.position+1))
		}
		for len(k.work) > 0 {
			b := k.work[len(k.work)-1]
			k.work = k.work[:len(k.work)-1]
			live = append(live, k.reachBack(c, b, 2*k.blocks[b].insts.end))
		}
	}
	k.segments[k.nextList], k.webs[c].live = normalize(live), int32(k.nextList)
	k.nextList++
	return len(live)
}

// reachBack returns the part of a block before end in which c is live, and queues the blocks that it comes from.
func (k *coalescer) reachBack(c cellID, b ir.BlockID, end int32) span {
	if v := k.visits[b]; v.defines == c && v.definition < end {
		return span{v.definition, end}
	}
	for _, pred := range k.cfg[b].Preds {
		if k.visits[pred].liveOut != c {
			k.visits[pred].liveOut = c
			k.work = append(k.work, pred)
		}
	}
	return span{2 * k.blocks[b].insts.first, end}
}

// normalize sorts segments, and joins those that touch.
func normalize(segments []span) []span {
	slices.SortFunc(segments, func(a, b span) int { return cmp.Compare(a.first, b.first) })
	joined := segments[:0]
	for _, s := range segments {
		if last := len(joined) - 1; last >= 0 && s.first <= joined[last].end {
			joined[last].end = max(joined[last].end, s.end)
		} else if s.len() > 0 {
			joined = append(joined, s)
		}
	}
	return joined
}

func (k *coalescer) leader(c cellID) cellID {
	for k.webs[c].leader != 0 {
		c = k.webs[c].leader
	}
	return c
}

// merge makes two webs one if it can.
func (k *coalescer) merge(a, b cellID) bool {
	if a == b {
		return true
	}
	if len(k.segments[k.webs[a].live]) < len(k.segments[k.webs[b].live]) {
		a, b = b, a
	}
	kept, gone := &k.cells[a], &k.cells[b]
	if kept.tuple != 0 && gone.tuple != 0 || kept.required != open && gone.required != open && kept.required != gone.required {
		return false
	}
	large, small := k.segments[k.webs[a].live], k.segments[k.webs[b].live]
	after := func(s span) int { return sort.Search(len(large), func(i int) bool { return large[i].end > s.first }) }
	for _, s := range small {
		if i := after(s); i < len(large) && large[i].first < s.end {
			return false
		}
	}
	for _, s := range small {
		large = slices.Insert(large, after(s), s)
	}
	k.segments[k.webs[a].live], k.webs[b].leader = large, a
	kept.required, kept.tuple, kept.rewritten = max(kept.required, gone.required), max(kept.tuple, gone.tuple), true
	return true
}

func (k *coalescer) rename() {
	for i := range k.insts {
		in := &k.insts[i]
		for j, o := range &in.src {
			if o.kind == inCell {
				in.src[j].value = uint32(k.leader(o.cell()))
			}
		}
		for j, c := range in.dst {
			in.dst[j] = k.leader(c)
		}
	}
	for i := range k.tuples {
		for channel, c := range k.tuples[i].cells {
			k.tuples[i].cells[channel] = k.leader(c)
		}
	}
}
