package r600

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/r600/isa"
)

// allocator gives each cell a register by a linear scan of each channel.
//
// A cell's life is one interval of the packed code, stretched to the end of any loop that it enters
// from outside. That covers every path of a lane, since a lane that is switched off writes nothing.
// A group reads at an even position and writes at the next, and a forwarded read needs no register.
type allocator struct {
	*function
	lives     []life   // by cell
	order     []cellID // by the start of their lives
	extent    []span   // by block: its positions and, for a header, those of its whole loop
	positions []int32  // by instruction of the packed code
	busy      [isa.Channels][isa.GPRs]int32
}

type life struct {
	span
	block ir.BlockID // of its last mention
	loc   ir.Loc     // of its first
}

const forever = 1<<31 - 1

func allocate(c *compilation) {
	for attempt := 1; ; attempt++ {
		c.measureLives()
		stuck := c.allocator.assign()
		if stuck == 0 {
			if c.job.Func.Conv.IsShader() { // the hardware fills even the inputs that are not read
				c.registers = max(c.registers, c.selector.firstResult())
			}
			return
		}
		if attempt == len(efforts) {
			c.outOfRegisters(c.allocator.lives[stuck].loc)
		}
		if efforts[attempt].isolates {
			c.freeChannels()
		}
		c.packWith(efforts[attempt])
	}
}

func (c *compilation) outOfRegisters(loc ir.Loc) {
	c.job.Fail(loc, "more values are live here than fit in %s's %d registers, and it has no memory to spill them to", c.chip.Name, isa.GPRs)
}

// freeChannels keeps the cells that memory operations tie to a channel from living long,
// by copying them after a fetch and before a use. The rest can then fill all four channels.
func (c *compilation) freeChannels() {
	old := slices.Clone(c.insts)
	c.insts = c.insts[:0]
	for i := range c.cells {
		if cell := &c.cells[i]; cell.tuple == 0 || c.tuples[cell.tuple].pinned == open {
			cell.required, cell.tuple = open, 0
		}
	}
	for b := range c.blocks {
		first := int32(len(c.insts))
		for _, in := range old[c.blocks[b].insts.first:c.blocks[b].insts.end] {
			if kind := in.op.Kind(); kind == isa.Fetch || kind == isa.RAT || kind == isa.Export {
				c.isolate(in)
			} else {
				c.insts = append(c.insts, in)
			}
		}
		c.blocks[b].insts = span{first, int32(len(c.insts))}
	}
	prune(c)
}

// isolate appends a memory operation that has cells of its own, and the copies to and from them.
func (f *function) isolate(in inst) {
	move := func(to, from cellID) {
		f.insts = append(f.insts, inst{op: isa.Mov, loc: in.loc, dst: [isa.Channels]cellID{to}, src: [1 + isa.Channels]operand{from.operand()}})
	}
	address, data, results := f.newTuple(open), f.newTuple(open), in.dst
	for i, o := range in.src {
		if o.kind == inCell {
			own := f.newCell()
			if i == 0 {
				f.enlist(own, address, isa.X)
			} else {
				f.enlist(own, data, i-1)
			}
			move(own, o.cell())
			in.src[i].value = uint32(own)
		}
	}
	if in.op.Is(isa.Swizzled) {
		data = f.newTuple(open) // only an atomic's result replaces its operand
	}
	for channel, c := range results {
		if c != 0 {
			if f.tuples[data].cells[channel] == 0 {
				f.enlist(f.newCell(), data, channel)
			}
			in.dst[channel] = f.tuples[data].cells[channel]
		}
	}
	f.insts = append(f.insts, in)
	for channel, c := range results {
		if c != 0 {
			move(c, in.dst[channel])
		}
	}
}

func (c *compilation) measureLives() {
	a := &c.allocator
	a.function, a.order, a.positions = &c.function, a.order[:0], a.positions[:0]
	a.lives, a.extent = reuse.Zeroed(a.lives, len(a.cells)), reuse.Zeroed(a.extent, len(a.blocks))
	position := int32(2)
	for b, block := range a.blocks {
		a.extent[b].first = position
		if block.clauses.len() > 0 {
			for i := a.clauses[block.clauses.first].code.first; i < a.clauses[block.clauses.end-1].code.end; i++ {
				a.positions = append(a.positions, position)
				a.mention(&a.code[i], position, b)
				if a.code[i].flags&endsGroup != 0 {
					position += 2
				}
			}
		}
		for i := block.insts.first; i < block.insts.end; i++ {
			if a.insts[i].op == isa.Invalid {
				a.mention(&a.insts[i], position, b)
			}
		}
		position += 2
		for _, succ := range c.job.Blocks[b].Succs {
			if int(succ) <= b {
				a.extent[succ].end = position
			}
		}
	}
	for _, id := range a.order {
		l := &a.lives[id]
		if c.isPinned(id) {
			l.first = 1
		}
		for loop := c.job.Shapes[l.block].Loop; loop != ir.NoBlock && a.extent[loop].first > l.first; loop = c.job.Shapes[loop-1].Loop {
			l.end = a.extent[loop].end
		}
	}
}

func (f *function) isPinned(c cellID) bool {
	t := f.cells[c].tuple
	return t != 0 && f.tuples[t].pinned != open
}

func (a *allocator) mention(in *inst, position int32, b int) {
	for i := range in.src {
		if o := &in.src[i]; o.kind == inCell && o.forwarded == 0 && (i != 1 || in.flags&usesFrame == 0) {
			a.touch(o.cell(), position, b, in.loc)
		}
	}
	for _, c := range in.dst {
		if c != 0 {
			a.touch(c, position+1, b, in.loc)
		}
	}
}

func (a *allocator) touch(c cellID, position int32, b int, loc ir.Loc) {
	l := &a.lives[c]
	if l.end == 0 {
		l.first, l.loc = position, loc
		a.order = append(a.order, c)
	}
	l.end, l.block = max(l.end, position+1), ir.BlockID(b)
}

// assign returns a cell that finds no register, or zero.
func (a *allocator) assign() cellID {
	a.busy, a.registers = [isa.Channels][isa.GPRs]int32{}, 1
	for row := range a.frame.rows {
		for column := range a.frame.width {
			a.busy[isa.W-column][a.frame.first+row] = forever
		}
		a.registers = a.frame.first + row + 1
	}
	for _, id := range a.order {
		c := &a.cells[id]
		c.register, c.channel = open, max(c.channel, isa.X)
	}
	for _, t := range a.tuples[1:] {
		if t.pinned != open {
			a.occupy(t.cells[:], int(t.pinned))
		}
	}
	for i, id := range a.order {
		if a.cells[id].register != open {
			continue
		}
		members := a.order[i : i+1]
		if t := a.cells[id].tuple; t != 0 {
			members = a.tuples[t].cells[:]
		}
		register := 0
		for register < isa.GPRs && !a.fits(members, register) {
			register++
		}
		if register == isa.GPRs {
			return id
		}
		a.occupy(members, register)
	}
	return 0
}

func (a *allocator) fits(members []cellID, register int) bool {
	for _, c := range members {
		if l := &a.lives[c]; l.end != 0 && a.busy[a.cells[c].channel][register] > l.first {
			return false
		}
	}
	return true
}

func (a *allocator) occupy(members []cellID, register int) {
	for _, c := range members {
		if l := &a.lives[c]; l.end != 0 {
			a.cells[c].register, a.busy[a.cells[c].channel][register] = int16(register), l.end
			a.registers = max(a.registers, register+1)
		}
	}
}

// pressure returns, by position, how many registers hold a live cell.
func (a *allocator) pressure() []int32 {
	last := int32(0)
	for _, id := range a.order {
		last = max(last, a.lives[id].end)
	}
	if n := len(a.positions); n > 0 {
		last = max(last, a.positions[n-1]+1)
	}
	counts := make([]int32, last+1)
	var counted [isa.GPRs]int32
	for row := range a.frame.rows {
		counted[a.frame.first+row] = forever
	}
	counts[0] = int32(a.frame.rows)
	for _, id := range a.order {
		l, until := a.lives[id], &counted[a.cells[id].register]
		if from := max(l.first, *until); from < l.end {
			counts[from]++
			counts[l.end]--
			*until = l.end
		}
	}
	for i := range last {
		counts[i+1] += counts[i]
	}
	return counts
}
