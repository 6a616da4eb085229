package promote

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

const flatPointer = ir.Type(ir.KindPointer)

// anySpace is the space of a pointer of which nothing is known yet, or that may be taken to have any.
const anySpace = ^ir.Space(0)

type inference struct {
	spaces []ir.Space // by value, for flat pointers
	flats  []ir.Value // by value: its cast back to flat, for the users that need one
}

// inferSpaces finds the spaces by an optimistic fixed point, then changes the pointers' types.
func (p *promoter) inferSpaces() {
	j := p.j
	p.spaces = reuse.Filled(p.spaces, len(j.Insts), anySpace)
	for p.propagate(false) {
	}
	for p.propagate(true) {
	}
	p.flats = reuse.Zeroed(p.flats, len(j.Insts))
	for _, b := range p.dominators.Order {
		for _, v := range j.Blocks[b].Insts {
			p.convertOperands(v)
		}
	}
	for _, b := range p.dominators.Order {
		p.retypeBlock(b)
	}
}

// propagate visits each flat pointer, and reports whether any changed. To finish, it gives up on those still open.
func (p *promoter) propagate(finish bool) (changed bool) {
	j := p.j
	j.Work(ir.Loc(j.Func.Line), uint64(len(j.Insts))/64)
	for _, b := range p.dominators.Order {
		for _, v := range j.Blocks[b].Insts {
			if j.Type(v) != flatPointer {
				continue
			}
			space := meet(p.spaces[v], p.origin(v))
			if finish && space == anySpace {
				space = ir.Flat
			}
			changed = changed || space != p.spaces[v]
			p.spaces[v] = space
		}
	}
	return changed
}

func meet(a, b ir.Space) ir.Space {
	switch {
	case a == anySpace || a == b:
		return b
	case b == anySpace:
		return a
	}
	return ir.Flat
}

// sources returns the operands from which v takes its space, if it only passes pointers on.
func (p *promoter) sources(v ir.Value) []ir.Value {
	switch args := p.j.Args(v); p.j.Op(v) {
	case ir.OpGEP, ir.OpCopy, ir.OpBitcast:
		if p.j.Type(args[0]) == flatPointer {
			return args[:1]
		}
	case ir.OpSelect:
		return args[1:]
	case ir.OpPhi:
		return args
	}
	return nil
}

// origin returns what v's definition says of its space.
func (p *promoter) origin(v ir.Value) ir.Space {
	j := p.j
	switch in := j.Inst(v); in.Op {
	case ir.OpUndef, ir.OpPoison:
		return anySpace
	case ir.OpConst:
		if in.Imm == 0 {
			return anySpace // every space has a null
		}
	case ir.OpAddrSpaceCast:
		if s := in.From().Space(); s == ir.Global || s == ir.Local || s == ir.Constant || s == ir.Private {
			return s
		}
	case ir.OpLoad:
		if j.Type(j.Arg(v, 0)).Space() == ir.Constant {
			return ir.Global // the host wrote it, and knows no other memory
		}
	case ir.OpParam:
		if j.Func.IsKernel() && !j.Features.Flat {
			return ir.Global
		}
	}
	sources := p.sources(v)
	if sources == nil {
		return ir.Flat
	}
	space := anySpace
	for _, source := range sources {
		space = meet(space, p.spaceOf(source))
	}
	return space
}

func (p *promoter) spaceOf(v ir.Value) ir.Space {
	if p.j.Inst(v).Block == ir.NoBlock {
		return p.origin(v)
	}
	return p.spaces[v]
}

// resolved returns the space of a flat pointer, which is Flat unless one was found.
func (p *promoter) resolved(v ir.Value) ir.Space {
	if p.j.Type(v) != flatPointer || p.spaceOf(v) == anySpace {
		return ir.Flat
	}
	return p.spaceOf(v)
}

// accepts returns the space in which v wants operand i, a flat pointer.
func (p *promoter) accepts(v ir.Value, i int) ir.Space {
	j := p.j
	space := p.resolved(j.Arg(v, i))
	switch op := j.Op(v); op {
	case ir.OpGEP, ir.OpCopy, ir.OpBitcast, ir.OpSelect, ir.OpPhi:
		return p.resolved(v)
	case ir.OpLoad:
		return space
	case ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpMemCpy, ir.OpMemMove, ir.OpMemSet:
		if i == 0 && space != ir.Constant || i == 1 && op >= ir.OpMemCpy {
			return space
		}
	}
	return ir.Flat
}

// convertOperands gives v each flat pointer in the form that it will need once types have changed.
func (p *promoter) convertOperands(v ir.Value) {
	j := p.j
	if j.Op(v) == ir.OpICmp {
		if space := p.resolved(j.Arg(v, 0)); space != ir.Flat && space == p.resolved(j.Arg(v, 1)) {
			j.Inst(v).Imm = ir.CompareImm(j.Inst(v).Predicate(), ir.Pointer(space))
			for i := range 2 {
				p.replaceOperand(v, i, p.inSpace(j.Arg(v, i), space))
			}
			return
		}
	}
	for i := range j.Args(v) {
		if arg := j.Arg(v, i); j.Type(arg) == flatPointer {
			space := p.accepts(v, i)
			p.replaceOperand(v, i, p.inSpace(arg, space))
			if in := j.Inst(v); i == 0 && in.Op >= ir.OpLoad && in.Op <= ir.OpCmpXchg {
				access := in.Access()
				access.Space = space
				in.Imm = access.Imm()
			}
		}
	}
}

func (p *promoter) replaceOperand(v ir.Value, i int, with ir.Value) { p.j.Args(v)[i] = with }

// inSpace returns a value that will be the flat pointer v in the given space.
func (p *promoter) inSpace(v ir.Value, space ir.Space) ir.Value {
	j, in := p.j, *p.j.Inst(v)
	switch own := p.resolved(v); {
	case in.Block == ir.NoBlock && space != ir.Flat:
		if in.Op == ir.OpConst {
			in.Imm = uint64(passes.NullOf(space))
		}
		return j.Leaf(in.Op, ir.Pointer(space), in.Imm)
	case in.Block == ir.NoBlock || space == own:
		return v
	case space != ir.Flat: // it comes from an unreachable block
		return j.Leaf(ir.OpUndef, ir.Pointer(space), 0)
	case p.flats[v] == ir.None:
		p.flats[v] = j.NewValue(ir.Inst{Op: ir.OpAddrSpaceCast, Type: flatPointer, Loc: in.Loc, Block: in.Block, Imm: ir.FromImm(ir.Pointer(own))}, v)
	}
	return p.flats[v]
}

// retypeBlock changes the types of a block's resolved pointers, and lists their casts after them.
func (p *promoter) retypeBlock(b ir.BlockID) {
	j := p.j
	phis := len(flow.Phis(&j.Body, b))
	old := p.reopen(b)
	for _, phi := range old[:phis] {
		p.keep(phi)
	}
	for i, v := range old {
		if i >= phis {
			p.keep(v)
		}
		space := p.resolved(v)
		if space == ir.Flat {
			continue
		}
		j.Inst(v).Type = ir.Pointer(space)
		if j.Op(v) == ir.OpAddrSpaceCast || j.Op(v) == ir.OpBitcast {
			p.forward(v, j.Arg(v, 0))
		}
		if p.flats[v] != ir.None {
			p.keep(p.flats[v])
		}
	}
}
