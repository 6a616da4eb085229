package reader

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// connect adds the function's edges, and puts each phi's operands in the order of its predecessors.
func (p *parser) connect() {
	for _, e := range p.edges {
		to := ir.BlockID(p.locals.at(e.to).id)
		if to == 0 {
			p.report(int(e.at), "start the function with a new block that branches to it", "nothing may branch to the entry block")
			return
		}
		p.work.AddEdge(e.from, to)
	}
	if len(p.phis) > 0 {
		p.incoming = reuse.Zeroed(p.incoming, len(p.work.Blocks))
	}
	for _, phi := range p.phis {
		if p.errors < MaxErrors {
			p.orderPhi(phi)
		}
	}
}

// incoming is what one phi takes from one block.
type incoming struct {
	phi, value ir.Value
	balance    int32 // the phi's entries for the block, less the edges from it
}

func (p *parser) orderPhi(phi phi) {
	b := &p.work
	args, preds := b.Args(phi.v), b.Blocks[b.Inst(phi.v).Block].Preds
	labels := p.phiLabels[phi.labels:][:len(args)]
	for i, label := range labels {
		from := &p.incoming[p.locals.at(label).id]
		if from.phi != phi.v {
			*from = incoming{phi: phi.v, value: args[i]}
		} else if !p.sameValue(from.value, args[i]) {
			p.report(int(phi.at), "", "the phi has two different values for '%%%s'", p.locals.entries[label].name)
			return
		}
		from.balance++
	}
	for _, pred := range preds {
		from := &p.incoming[pred]
		if from.balance--; from.phi != phi.v || from.balance < 0 {
			p.report(int(phi.at), "add [ value, %"+b.Blocks[pred].Name+" ]", "the phi has no value for an edge from '%%%s'", b.Blocks[pred].Name)
			return
		}
	}
	for _, label := range labels {
		if e := &p.locals.entries[label]; p.incoming[e.item.id].balance > 0 {
			p.report(p.find(int(phi.at), e.name), "remove it", "the phi has a value for '%%%s' without an edge from there", e.name)
			return
		}
	}
	for i, pred := range preds {
		args[i] = p.incoming[pred].value
	}
}

// sameValue reports whether two operands are one value, or may be the same constant spelled twice.
func (p *parser) sameValue(v, w ir.Value) bool {
	x, y := p.body.Inst(v), p.body.Inst(w)
	isConstant := func(v ir.Value) bool { return p.body.Names.Of(v) == "" }
	return v == w || x.Op == y.Op && (x.Imm == y.Imm || x.Op == ir.OpBytes) && isConstant(v) && isConstant(w)
}

// checkDominance requires each definition to come before its uses on every path.
// Like LLVM, it asks nothing of unreachable code.
func (p *parser) checkDominance() {
	b, tree := &p.work, &p.dominators
	tree.Compute(b.Blocks)
	for _, block := range tree.Order {
		for _, user := range b.Blocks[block].Insts {
			for i, v := range b.Args(user) {
				home, from := b.Inst(v).Block, block
				switch {
				case home == ir.NoBlock:
					continue
				case b.Op(user) == ir.OpPhi:
					if from = b.Blocks[block].Preds[i]; !tree.Reachable(from) || tree.Dominates(home, from) {
						continue
					}
				case home == block && v < user, home != block && tree.Dominates(home, block):
					continue
				}
				p.reportEarlyUse(user, v, home == from)
			}
		}
	}
}

func (p *parser) reportEarlyUse(user, v ir.Value, sameBlock bool) {
	if p.errors >= MaxErrors {
		return
	}
	name := p.work.Names.Of(v)
	at, where := p.find(p.lineStart(int(p.work.Inst(user).Loc)), name), p.lineOf("it is defined", p.locals.get(name).at)
	if sameBlock {
		p.report(at, where+"; only a phi can use a later value", "'%%%s' is used before it is defined", name)
	} else {
		p.report(at, where+"; merge the paths with a phi", "'%%%s' is not defined on every path to this use", name)
	}
}
