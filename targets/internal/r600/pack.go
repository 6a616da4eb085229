package r600

import (
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/r600/isa"
)

// packer orders each block into groups and clauses, and so chooses the channel of every cell.
//
// It is a list scheduler that works from the top. It fills groups, longest path first, for as long
// as any arithmetic is ready, and only then issues the fetches and stores that have become ready,
// so a block has few clauses. A result of the previous group is read as PV or PS. That takes no
// read port, which is why forwarding is decided here and not in a later pass.
//
// Only the instructions before a horizon are considered. The horizon moves on when work runs short
// and is pulled back when many cells are live, which bounds both the pressure and the time.
type packer struct {
	*function
	graph
	effort

	oldest, horizon, end int32 // indices of instructions; oldest is the first that is not placed
	arithmetic           []int32
	fetches, stores      []int32

	remaining []int32     // by cell: reads that are not placed yet
	states    []cellState // by cell
	live      [isa.Channels]int32

	blockStart int    // index of the block's first clause
	clause     int32  // counts clauses
	group      group  // being filled
	popping    int32  // the LDS instruction whose result the next group must take, or none
	indexedBy  cellID // what the address register holds
}

type cellState struct {
	group int32 // that last wrote it; of a fetch, its clause negated
	slot  int8
	live  bool
}

// effort is a trade between full groups and few registers.
type effort struct {
	near, far int32 // how far past the oldest instruction the horizon may always, and at most, be
	pressure  int32 // live cells in one channel that pull it back
	isolates  bool  // first frees the channels that memory operations tie up
}

// efforts are tried in turn until the registers suffice.
var efforts = [...]effort{
	{near: 40, far: 256, pressure: 20},
	{near: 12, far: 12},
	{near: 12, far: 12, isolates: true},
	{near: 1, far: 1},
}

const (
	none        = -1
	enoughReady = 12

	// A group takes up to seven slots, and one that reads LDS needs another after it.
	clauseFull = isa.MaxClauseSlots - 2*(isa.Slots+isa.MaxLiterals/2)
)

func pack(c *compilation) { c.packWith(efforts[0]) }

func (c *compilation) packWith(e effort) {
	p := &c.packer
	p.function, p.effort = &c.function, e
	p.build(p.function)
	c.countUses()
	p.remaining, p.states = c.uses, reuse.Zeroed(p.states, len(p.cells))
	p.code, p.clauses, p.popping, p.live = reuse.Grown(p.code[:0], len(p.insts)), p.clauses[:0], none, [isa.Channels]int32{}
	p.arithmetic, p.fetches, p.stores = p.arithmetic[:0], p.fetches[:0], p.stores[:0]
	p.group.number, p.clause = 0, 0
	for i := range p.cells {
		p.cells[i].channel = p.cells[i].required
	}
	for i := range p.frame.width {
		p.live[isa.W-i] = int32(p.frame.rows)
	}
	for b := range p.blocks {
		p.packBlock(&p.blocks[b])
	}
}

func (p *packer) packBlock(b *block) {
	p.blockStart, p.oldest, p.horizon, p.end = len(p.clauses), b.insts.first, b.insts.first, b.insts.end
	branches := b.insts.len() > 0 && p.insts[p.end-1].op.Is(isa.SetsPredicate)
	if branches {
		p.end--
	}
	for p.moveHorizon(); p.oldest < p.end; p.moveHorizon() {
		waitingMemory := len(p.fetches)+len(p.stores) > 0
		switch {
		case p.popping != none:
			p.fillGroup()
		case waitingMemory && (len(p.arithmetic) == 0 || !p.hasRoom()):
			p.issueMemory()
		default:
			p.fillGroup()
		}
	}
	if branches {
		p.beginGroup()
		p.place(&p.insts[p.end], p.end)
		p.endGroup()
	}
	b.clauses = span{int32(p.blockStart), int32(len(p.clauses))}
}

func (p *packer) crowded(margin int32) bool {
	return max(p.live[isa.X], p.live[isa.Y], p.live[isa.Z], p.live[isa.W])+margin > p.pressure+int32(p.frame.rows)
}

func (p *packer) moveHorizon() {
	if limit := p.oldest + p.near; p.horizon > limit && p.crowded(0) {
		beyond := func(i int32) bool { return i >= limit }
		p.horizon, p.arithmetic = limit, slices.DeleteFunc(p.arithmetic, beyond)
		p.fetches, p.stores = slices.DeleteFunc(p.fetches, beyond), slices.DeleteFunc(p.stores, beyond)
	}
	reach := p.far
	if p.crowded(2) {
		reach = p.near
	}
	for p.horizon < min(p.end, p.oldest+reach) && len(p.arithmetic) < enoughReady {
		p.horizon++
		if n := &p.nodes[p.horizon-1]; n.waiting == 0 && !n.placed && p.horizon-1 != p.popping {
			p.ready(p.horizon - 1)
		}
	}
}

func (p *packer) ready(i int32) {
	switch p.insts[i].op.Kind() {
	case isa.Fetch:
		p.fetches = append(p.fetches, i)
	case isa.RAT, isa.Export, isa.Control:
		p.stores = append(p.stores, i)
	case isa.ALU, isa.LDS:
		at := len(p.arithmetic)
		for at > 0 && p.nodes[p.arithmetic[at-1]].height < p.nodes[i].height {
			at--
		}
		p.arithmetic = slices.Insert(p.arithmetic, at, i)
	default:
		p.retire(i)
	}
}

// retire accounts for a placed instruction, and readies those that waited only for it.
func (p *packer) retire(i int32) {
	in := &p.insts[i]
	for _, o := range &in.src {
		if c := o.cell(); c != 0 {
			p.remaining[c]--
			if p.remaining[c] == 0 && p.states[c].live {
				p.live[p.cells[c].channel]--
			}
		}
	}
	for _, c := range in.dst {
		if c != 0 && !p.states[c].live && p.remaining[c] > 0 && p.cells[c].channel != open {
			p.states[c].live = true
			p.live[p.cells[c].channel]++
		}
	}
	p.nodes[i].placed = true
	for p.oldest < p.end && p.nodes[p.oldest].placed {
		p.oldest++
	}
	for l := p.nodes[i].successors; l != 0; l = p.links[l].next {
		next := p.links[l].inst
		p.nodes[next].waiting--
		if p.nodes[next].waiting == 0 && next < p.horizon {
			p.ready(next)
		}
	}
}

// current returns the block's last clause if it is of the given kind.
func (p *packer) current(op isa.Op) *step {
	if n := len(p.clauses); n > p.blockStart && p.clauses[n-1].op == op {
		return &p.clauses[n-1]
	}
	return nil
}

func (p *packer) hasRoom() bool {
	clause := p.current(isa.RunALU)
	return clause != nil && clause.slots <= clauseFull && !clause.kills
}

func (p *packer) beginClause(op isa.Op) {
	at := int32(len(p.code))
	p.clauses = append(p.clauses, step{op: op, code: span{at, at}})
	p.clause++
	p.group.number++ // PV and PS are lost
	p.indexedBy = 0
}

// issue appends an instruction to the last clause.
func (p *packer) issue(in *inst) {
	p.code = append(p.code, *in)
	p.clauses[len(p.clauses)-1].code.end++
}

// joinsFetches reports whether a fetch can go in the last clause. It cannot read what that fetches.
func (p *packer) joinsFetches(in *inst) bool {
	clause := p.current(isa.RunFetch)
	if clause == nil || clause.code.len() == isa.MaxFetches || p.code[clause.code.first].op.Is(isa.Swizzled) != in.op.Is(isa.Swizzled) {
		return false
	}
	for _, o := range &in.src {
		if o.kind == inCell && p.states[o.value].group == -p.clause {
			return false
		}
	}
	return true
}

func (p *packer) issueMemory() {
	for ; len(p.fetches)+len(p.stores) > 0; p.moveHorizon() {
		queue := &p.fetches
		if len(p.fetches) == 0 {
			queue = &p.stores
		}
		i := (*queue)[0]
		*queue = slices.Delete(*queue, 0, 1)
		in := &p.insts[i]
		if queue == &p.stores {
			p.beginClause(in.op)
		} else if !p.joinsFetches(in) {
			p.beginClause(isa.RunFetch)
		}
		for _, c := range in.dst {
			p.states[c].group = -p.clause
		}
		p.issue(in)
		p.code[len(p.code)-1].flags |= endsGroup
		p.retire(i)
	}
}
