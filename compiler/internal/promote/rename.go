package promote

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// renaming is the state of SSA construction, after Cytron et al. Phis go on the iterated dominance
// frontier of a variable's writes, and only those that a read leads to enter their blocks.
type renaming struct {
	writes    []site // by variable
	frontiers [][]ir.BlockID
	marks     []mark // by block
	work      []ir.BlockID

	phis     []phi
	firstPhi []int32 // by block; 0 ends a chain
	phiBase  ir.Value
	live     []ir.Value

	preorder []ir.BlockID
	current  []ir.Value // by variable
	undo     []binding
	open     []scope
	chunks   []ir.Value
}

// site says that a block writes a variable.
type site struct {
	variable int32
	block    ir.BlockID
}

// mark holds, plus one, the last variable for which a block was queued, and got a phi.
type mark struct{ queued, joined int32 }

// phi describes the value phiBase + its index.
type phi struct {
	variable, next int32
	live           bool
}

type binding struct {
	variable int32
	value    ir.Value
}

type scope struct {
	block ir.BlockID
	undo  int
}

// rename replaces the accesses to all variables.
func (p *promoter) rename() {
	p.findWrites()
	p.findFrontiers()
	p.placePhis()
	p.current, p.undo, p.open, p.live = reuse.Zeroed(p.current, len(p.variables)), p.undo[:0], p.open[:0], p.live[:0]
	p.preorder = reuse.Zeroed(p.preorder, len(p.dominators.Order))
	for _, b := range p.dominators.Order {
		p.preorder[p.dominators.Preorder(b)] = b
	}
	for _, b := range p.preorder {
		p.enter(b)
		p.renameBlock(b)
	}
	p.insertLivePhis()
}

func (p *promoter) findWrites() {
	j := p.j
	p.writes = p.writes[:0]
	for _, b := range p.dominators.Order[1:] { // the entry has no frontier
		for _, v := range j.Blocks[b].Insts {
			var size int64
			switch op := j.Op(v); {
			case op == ir.OpStore && p.isPromoted(j.Arg(v, 0)):
				size = int64(j.Layout.StoreSize(accessedType(j, v)))
			case op >= ir.OpMemCpy && op <= ir.OpMemSet && p.isPromoted(j.Arg(v, 0)):
				size, _ = transferLength(j, v)
			}
			if size == 0 {
				continue
			}
			a := p.addresses[j.Arg(v, 0)]
			for id, end := p.variableAt(a), p.objects[a.object].end; id < end && (a.terms != 0 || p.variables[id].start < a.offset+size); id++ {
				p.writes = append(p.writes, site{id, b})
			}
		}
	}
	slices.SortFunc(p.writes, func(a, b site) int { return int(a.variable - b.variable) })
}

// findFrontiers follows Cooper, Harvey and Kennedy.
func (p *promoter) findFrontiers() {
	d, blocks := p.dominators, p.j.Blocks
	p.frontiers = slices.Grow(p.frontiers[:0], len(blocks))[:len(blocks)]
	for b := range p.frontiers {
		p.frontiers[b] = p.frontiers[b][:0]
	}
	if len(p.writes) == 0 {
		return
	}
	for _, b := range d.Order {
		added := uint64(0)
		for _, runner := range blocks[b].Preds {
			for ; d.Reachable(runner) && runner != d.Idom[b]; runner = d.Idom[runner] {
				if f := p.frontiers[runner]; len(f) > 0 && f[len(f)-1] == b {
					break
				}
				p.frontiers[runner] = append(p.frontiers[runner], b)
				added++
			}
		}
		if added >= 16 {
			p.j.Work(p.j.Inst(blocks[b].Insts[0]).Loc, added/16)
		}
	}
}

func (p *promoter) placePhis() {
	j := p.j
	p.marks, p.firstPhi = reuse.Zeroed(p.marks, len(j.Blocks)), reuse.Zeroed(p.firstPhi, len(j.Blocks))
	p.phis, p.phiBase = append(p.phis[:0], phi{}), ir.Value(len(j.Insts)-1)
	for _, w := range p.writes {
		for p.work = append(p.work[:0], w.block); len(p.work) > 0; {
			b := p.work[len(p.work)-1]
			p.work = p.work[:len(p.work)-1]
			if p.marks[b].queued == w.variable+1 {
				continue
			}
			p.marks[b].queued = w.variable + 1
			for _, join := range p.frontiers[b] {
				if p.marks[join].joined != w.variable+1 {
					p.marks[join].joined = w.variable + 1
					p.addPhi(w.variable, join)
					p.work = append(p.work, join)
				}
			}
		}
	}
}

// addPhi defines a phi, whose operands are None until its predecessors are renamed.
func (p *promoter) addPhi(variable int32, b ir.BlockID) {
	j := p.j
	block := &j.Blocks[b]
	loc := j.Inst(block.Insts[0]).Loc
	j.Spend(loc, 1+uint64(len(block.Preds))/8)
	p.chunks = reuse.Zeroed(p.chunks, len(block.Preds))
	j.NewValue(ir.Inst{Op: ir.OpPhi, Type: p.variables[variable].t, Loc: loc, Block: b}, p.chunks...)
	p.phis = append(p.phis, phi{variable: variable, next: p.firstPhi[b]})
	p.firstPhi[b] = int32(len(p.phis) - 1)
}

// enter forgets what the blocks that do not dominate b wrote.
func (p *promoter) enter(b ir.BlockID) {
	for n := len(p.open) - 1; n >= 0 && !p.dominators.Dominates(p.open[n].block, b); n-- {
		for _, old := range slices.Backward(p.undo[p.open[n].undo:]) {
			p.current[old.variable] = old.value
		}
		p.undo, p.open = p.undo[:p.open[n].undo], p.open[:n]
	}
	p.open = append(p.open, scope{b, len(p.undo)})
}

func (p *promoter) renameBlock(b ir.BlockID) {
	for i := p.firstPhi[b]; i != 0; i = p.phis[i].next {
		p.set(p.phis[i].variable, p.phiBase+ir.Value(i))
	}
	for _, v := range p.reopen(b) {
		before := len(p.j.Insts)
		if p.rewrite(v) {
			p.keep(v)
		}
		if grown := len(p.j.Insts) - before; grown > 8 {
			p.j.Spend(p.loc, uint64(grown))
		}
	}
	for _, e := range p.edges.From(b) {
		for i := p.firstPhi[e.To]; i != 0; i = p.phis[i].next {
			p.j.Args(p.phiBase + ir.Value(i))[e.Operand] = p.current[p.phis[i].variable]
		}
	}
}

func (p *promoter) set(variable int32, v ir.Value) {
	p.undo = append(p.undo, binding{variable, p.current[variable]})
	p.current[variable] = v
}

func (p *promoter) get(variable int32) ir.Value {
	return p.need(p.current[variable], p.variables[variable].t)
}

// need returns v, or undef for None, and notes that it is used.
func (p *promoter) need(v ir.Value, t ir.Type) ir.Value {
	if v == ir.None {
		return p.j.Leaf(ir.OpUndef, t, 0)
	}
	if i := int(v - p.phiBase); i > 0 && i < len(p.phis) && !p.phis[i].live {
		p.phis[i].live = true
		p.live = append(p.live, v)
	}
	return v
}

func (p *promoter) insertLivePhis() {
	j := p.j
	for n := 0; n < len(p.live); n++ {
		for i, phi := 0, p.live[n]; i < len(j.Args(phi)); i++ {
			operand := p.need(j.Arg(phi, i), j.Type(phi))
			j.Args(phi)[i] = operand
		}
	}
	for _, b := range p.dominators.Order {
		p.chunks = p.chunks[:0]
		for i := p.firstPhi[b]; i != 0; i = p.phis[i].next {
			if p.phis[i].live {
				p.chunks = append(p.chunks, p.phiBase+ir.Value(i))
			}
		}
		j.Blocks[b].Insts = slices.Insert(j.Blocks[b].Insts, 0, p.chunks...)
	}
}
