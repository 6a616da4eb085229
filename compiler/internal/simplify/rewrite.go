package simplify

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/bitmath"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// rewriter puts finished code through the builder again. It now knows what legalisation could
// not: which values dominate, how often each is used, and which of its bits matter.
type rewriter struct {
	*Builder
	dom    *flow.Dominators
	order  []ir.BlockID
	insts  []ir.Value
	values []ir.Value

	edit  flow.Editor
	preds []int32 // by block, during an edit
}

// Run removes dead code, tidies the graph, and simplifies once more each instruction that may gain by it.
func Run(j *passes.Job) {
	r := passes.Scratch[rewriter](j)
	r.Builder = Resume(j)
	if !j.Optimize || r.settled {
		return
	}
	Sweep(j)
	r.revisiting, r.settled = true, len(j.Blocks) == 1
	r.order = append(r.order[:0], 0)
	if len(j.Blocks) > 1 {
		r.tidyGraph()
		r.dominators = r.dom
		r.order = reuse.Zeroed(r.order, len(r.dom.Order))
		for _, b := range r.dom.Order {
			r.order[r.dom.Preorder(b)] = b
		}
	}
	r.numbered.reset(len(j.Insts) / 2)
	for _, b := range r.order {
		r.rewriteBlock(b)
	}
	r.revisiting = false
}

func (r *rewriter) rewriteBlock(b ir.BlockID) {
	block := &r.j.Blocks[b]
	r.insts = append(r.insts[:0], block.Insts...)
	block.Insts = block.Insts[:0]
	phis := 0
	for r.j.Op(r.insts[phis]) == ir.OpPhi {
		phis++
	}
	r.Block = b
	for _, phi := range r.insts[:phis] {
		r.rewritePhi(phi)
	}
	for i := range phis {
		r.narrowPhi(r.insts[i])
	}
	for _, v := range r.insts[phis:] {
		if !r.keep(v) {
			r.rewrite(v)
		}
	}
	if phis > 0 {
		block.Insts = slices.DeleteFunc(block.Insts, func(v ir.Value) bool { return r.j.Op(v) == ir.OpCopy })
	}
}

// keep lists v as it is, if the rules can have nothing new to say of it and it has no twin.
func (r *rewriter) keep(v ir.Value) bool {
	in, args, u := r.j.Inst(v), r.j.Args(v), &r.usage[v]
	stirred := u.stirred + 1
	for _, arg := range args {
		stirred = max(stirred, r.usage[arg].stirred)
	}
	if u.stirred = stirred - 1; u.stirred > 0 || !r.final[v] || in.Op == ir.OpCopy || r.mayShrink(v, in, u) {
		return false
	}
	if r.isMergeable(in) {
		entry := r.numbered.find(&r.j.Body, in, args)
		if entry.value != ir.None {
			return false
		}
		entry.value = v
	}
	block := &r.j.Blocks[r.Block]
	block.Insts, u.marks = append(block.Insts, v), u.marks|visited
	return true
}

// mayShrink reports whether the rules could make something of the bits of v that are not demanded.
func (r *rewriter) mayShrink(v ir.Value, in *ir.Inst, u *usage) bool {
	if !r.isPartial(v) || in.Type == ir.Void {
		return false
	}
	return u.demanded == 0 || hasOwnRules(in) || readers[in.Op].reading != readsAll && !isPlumbing(in.Op)
}

// hasOwnRules reports whether rewrite knows things of an instruction that the builder does not.
func hasOwnRules(in *ir.Inst) bool {
	return in.Op >= ir.OpLoad && in.Op <= ir.OpCmpXchg || in.Op.IsTarget() || in.Op == ir.OpCondBr
}

// operands returns a copy of v's operands as they now stand, and whether any is loose.
func (r *rewriter) operands(v ir.Value) (args []ir.Value, anyLoose bool) {
	r.values = r.values[:0]
	for _, arg := range r.j.Args(v) {
		if r.j.Op(arg) == ir.OpCopy {
			arg = Resolve(r.j, arg)
		}
		r.values, anyLoose = append(r.values, arg), anyLoose || r.usage[arg].is(loose)
	}
	return r.values, anyLoose
}

func (r *rewriter) rewrite(v ir.Value) {
	in, demanded := r.j.Insts[v], r.usage[v].demanded
	if in.Op == ir.OpCopy {
		return
	}
	args, loosened := r.operands(v)
	if loosened {
		in.Flags &^= promises
	}
	r.Loc = in.Loc
	partial := r.isPartial(v)
	if !partial {
		demanded = allBits
	}
	loosened = r.narrowOperands(&in, args, demanded) || loosened
	if in.Op >= ir.OpLoad && in.Op <= ir.OpCmpXchg {
		args[0] = r.splitAddress(args[0])
	}
	result := ir.None
	switch {
	case demanded == 0 && !HasEffect(&in):
		result = r.Undef(in.Type)
	case in.Op == ir.OpLoad:
		result = r.shrinkLoad(v, args[0])
	case in.Op.IsTarget():
		result = r.shrinkTargetLoad(v, in, args)
	case in.Op == ir.OpCondBr:
		r.straightenBranch(args)
	case in.Op == ir.OpStore && r.shrinkStore(in.Access(), args[0], args[1]):
		return
	case partial:
		result = r.shrink(&in, args, demanded)
	}
	loosened = loosened || result != ir.None
	if result == ir.None {
		result = r.emit(&in, args, v)
	}
	r.settled = r.settled && !loosened && result == v
	r.finish(v, result, loosened && partial)
}

// isPartial reports whether some of v's bits may not matter.
func (r *rewriter) isPartial(v ir.Value) bool {
	u, f := &r.usage[v], &r.facts[v]
	return !u.is(live) || f.width == 0 || u.demanded != f.all()
}

// finish records that v has become result, which may be v itself.
func (r *rewriter) finish(v, result ir.Value, loosened bool) {
	r.usage[v].marks |= visited
	if loosened {
		r.loosen(result)
	}
	if result != v {
		r.usage[result].uses += r.usage[v].uses
		r.countUses(r.j.Args(v), -1)
		Replace(r.j, v, result)
	}
}

func (r *rewriter) loosen(v ir.Value) {
	r.usage[v].marks |= loose
	r.stir(v)
}

func (b *Builder) countUses(args []ir.Value, change int32) {
	for _, arg := range args {
		b.usage[Resolve(b.j, arg)].uses += change
	}
}

// straightenBranch turns a branch on a negation round.
func (r *rewriter) straightenBranch(args []ir.Value) {
	if cond, ok := r.inverted(args[0]); ok {
		args[0] = cond
		slices.Reverse(r.j.Blocks[r.Block].Succs)
	}
}

func (r *rewriter) isVisited(v ir.Value) bool {
	return r.usage[v].is(visited) || r.j.Inst(v).Block == ir.NoBlock
}

func (r *rewriter) rewritePhi(phi ir.Value) {
	args, loosened := r.operands(phi)
	if only := r.onlyValue(phi, args); only != ir.None {
		r.finish(phi, only, loosened)
		return
	}
	r.j.SetArgs(phi, args...)
	r.place(phi)
	forward := true
	for _, arg := range args {
		forward = forward && r.isVisited(arg) && r.j.Inst(arg).Block != r.Block
	}
	before := r.facts[phi]
	r.AssumeOneOf(phi, args)
	if !forward {
		varying := r.facts[phi].varying
		r.facts[phi] = r.inductionFact(phi, args)
		r.facts[phi].varying = varying
	}
	if r.facts[phi] != before {
		r.stir(phi)
	}
	r.finish(phi, phi, (loosened || !forward) && r.isPartial(phi))
}

// onlyValue returns the one value that a phi can be, or None.
func (r *rewriter) onlyValue(phi ir.Value, args []ir.Value) ir.Value {
	only := ir.None
	for _, arg := range args {
		switch {
		case arg == phi || arg == only || r.isUndef(arg):
		case only != ir.None:
			return ir.None
		default:
			only = arg
		}
	}
	if only == ir.None {
		return r.Undef(r.j.Type(phi))
	}
	if home := r.j.Inst(only).Block; home != ir.NoBlock && (home == r.Block || !r.dominates(home)) {
		return ir.None
	}
	return only
}

// inductionFact returns what holds of a loop's phi if it starts from a known value and goes by fixed steps.
func (r *rewriter) inductionFact(phi ir.Value, args []ir.Value) fact {
	f := unknown(r.j.Type(phi))
	if f.width < 32 || r.isPartial(phi) {
		return f
	}
	zeros := allBits
	for _, arg := range args {
		x, step, isStep := r.withConst(arg, ir.OpAdd)
		switch {
		case r.isVisited(arg) && r.j.Inst(arg).Block != r.Block:
			zeros &= r.facts[arg].Zero
		case isStep && x == phi && r.j.Inst(arg).Flags.Has(ir.NSW):
			zeros &^= step
		case isStep && x == phi:
			zeros &^= step | signBit(int(f.width))
		default:
			return f
		}
	}
	f.Zero |= bitmath.LowBits(Bits{Zero: zeros}.TrailingZeros()) | zeros&signBit(int(f.width))
	f.countSigns()
	return f
}

// narrowPhi replaces a phi of i64 with one of its low half, if only that is demanded.
func (r *rewriter) narrowPhi(wide ir.Value) {
	j := r.j
	if j.Op(wide) != ir.OpPhi || j.Type(wide) != ir.I64 || r.usage[wide].demanded>>32 != 0 {
		return
	}
	home := r.Block
	r.Loc, r.values = j.Inst(wide).Loc, r.values[:0]
	for i, pred := range j.Blocks[home].Preds {
		// A block that is yet to be rewritten gets an instruction that no rule has seen.
		r.Block = pred
		if pred != home && r.isVisited(j.Blocks[pred].Terminator()) {
			r.values = append(r.values, r.Lo(Resolve(j, j.Arg(wide, i))))
			continue
		}
		low := r.define(&ir.Inst{Op: ir.OpExtract, Type: ir.I32, Loc: r.Loc, Block: pred}, j.Args(wide)[i:i+1], unknown(ir.I32))
		r.usage[low].marks &^= visited
		r.values = append(r.values, low)
		if pred == home {
			r.insts = slices.Insert(r.insts, len(r.insts)-1, low)
		} else {
			r.place(low)
		}
	}
	r.Block = home
	narrow := r.Phi(ir.I32, r.values...)
	r.facts[narrow].varying = r.facts[wide].varying
	r.loosen(narrow)
	r.finish(wide, r.padded(narrow, 0, 2), true)
}
