// Package simplify keeps the legal form small. Its Builder folds and value-numbers
// each instruction as it is made, its Analysis says what is known of each value,
// and its passes put finished code through the same rules again.
package simplify

import (
	"slices"
	"sort"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/bitmath"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// Builder emits the legal form into a job's body.
type Builder struct {
	Analysis

	// Block is where instructions go: at its end or, once it has a terminator, just before that.
	Block ir.BlockID
	Loc   ir.Loc

	// Strict makes the float operations that are emitted ir.Strict.
	Strict bool

	leaves, numbered table
	depth            int              // of rules that are emitting on behalf of other rules
	dominators       *flow.Dominators // nil while the graph may be incomplete
	revisiting       bool             // use counts are known
	doubts           int              // how often a rule has held back, and might apply later
	settled          bool             // Run found nothing to do, and nothing has been emitted since
}

// maxRuleDepth bounds how far one rewrite may set off others.
const maxRuleDepth = 12

// NewBuilder returns the job's builder, emptied for a body that has just been Reset.
func NewBuilder(j *passes.Job) *Builder {
	b := passes.Scratch[Builder](j)
	b.j, b.facts, b.usage = j, reuse.Emptied(b.facts, cap(j.Insts)), reuse.Emptied(b.usage, cap(j.Insts))
	b.final = reuse.Emptied(b.final, cap(j.Insts))
	b.Block, b.Loc, b.depth, b.dominators, b.revisiting, b.settled = 0, 0, 0, nil, false, false
	b.Strict = false
	b.leaves.reset(0)
	b.numbered.reset(len(j.Func.Insts))
	return b
}

// Resume returns the job's builder for a later pass. It remembers constants and
// facts, but numbers afresh, since instructions may have moved or died.
func Resume(j *passes.Job) *Builder {
	b := passes.Scratch[Builder](j)
	b.dominators, b.revisiting = nil, false
	if b.numbered.used > 0 {
		b.numbered.reset(0)
	}
	return b
}

// Emit returns a value equal to in applied to args: a constant, an earlier value or a
// new instruction. It reads in's Op, Type, Flags and Imm. Terminators, phis and whatever
// has an effect are never merged. The result has in's size, but perhaps another type.
func (b *Builder) Emit(in ir.Inst, args ...ir.Value) ir.Value {
	var storage [3]ir.Value
	if len(args) <= len(storage) {
		args = storage[:copy(storage[:], args)] // rules change operands in place
	}
	if b.Strict && in.Op.Is(ir.Elementwise) && (in.Type.IsFloat() || in.From().IsFloat()) {
		in.Flags |= ir.Strict
	}
	b.settled = false
	b.catchUp()
	b.narrowOperands(&in, args, allBits)
	return b.emit(&in, args, ir.None)
}

// emit is Emit, but if it needs an instruction it reuses old, unless that is None.
func (b *Builder) emit(in *ir.Inst, args []ir.Value, old ir.Value) ir.Value {
	doubts := b.doubts
	if v := b.simplify(in, args); v != ir.None {
		return v
	}
	known := b.derive(in, args, old)
	if known.isConstant() && !HasEffect(in) {
		return b.Const(in.Type, known.One)
	}
	in.Loc, in.Block = b.Loc, b.Block
	twin, entry := b.findTwin(in, args)
	if twin != ir.None {
		// What was known of the twin may rest on flags, its own or its operands', that this use lacks.
		if !isOpaque(in.Op) {
			b.revise(twin, known)
		}
		return twin
	}
	v := old
	if old == ir.None {
		v = b.define(in, args, known)
	} else {
		if was := b.j.Inst(v); was.Flags != in.Flags || !computes(&b.j.Body, v, in, args) {
			b.stir(v)
		}
		b.j.Insts[v] = *in
		b.j.SetArgs(v, args...)
		b.revise(v, known)
	}
	b.final[v] = b.doubts == doubts && (old != ir.None || !hasOwnRules(in))
	if entry != nil {
		entry.value = v
	}
	b.place(v)
	return v
}

// revise replaces what is known of v.
func (b *Builder) revise(v ir.Value, known fact) {
	if b.revisiting && b.facts[v] != known {
		b.stir(v)
	}
	b.facts[v] = known
}

// ruleDepth is how far rules usually look through operands, counting the instruction itself.
const ruleDepth = 3

// stir records that v has changed, so that the rules are tried again on whatever reads it from within ruleDepth.
func (b *Builder) stir(v ir.Value) { b.usage[v].stirred = ruleDepth + 1 }

// simplify applies the rules, and gives what they make the lines of the operands that it replaces.
func (b *Builder) simplify(in *ir.Inst, args []ir.Value) ir.Value {
	b.canonicalize(in, args)
	first := ir.Value(len(b.j.Insts))
	b.depth++
	v := b.fold(in, args)
	b.depth--
	if v >= first && !isPlumbing(in.Op) {
		b.inheritLines(v, first, args)
	}
	return v
}

// isPlumbing reports whether op only regroups dwords, and so stands for no line's work.
func isPlumbing(op ir.Op) bool { return op == ir.OpBuild || op == ir.OpExtract }

// inheritLines joins to v the lines of those args that no value from first on reads.
func (b *Builder) inheritLines(v, first ir.Value, args []ir.Value) {
	j := b.j
	if j.Insts[v].Block == ir.NoBlock {
		return
	}
	for _, arg := range args {
		read := isPlumbing(j.Op(arg))
		for w := first; int(w) < len(j.Insts) && !read; w++ {
			read = slices.Contains(j.Args(w), arg)
		}
		if !read {
			j.Insts[v].Loc = j.Locs.Join(j.Insts[v].Loc, j.Insts[arg].Loc)
		}
	}
}

// findTwin returns an equal instruction that is available in the current block, or else
// the entry in which to record this one. It returns neither for what cannot be merged.
func (b *Builder) findTwin(in *ir.Inst, args []ir.Value) (ir.Value, *slot) {
	if !b.isMergeable(in) {
		return ir.None, nil
	}
	entry := b.numbered.find(&b.j.Body, in, args)
	if entry.value == ir.None {
		return ir.None, entry
	}
	twin := b.j.Inst(entry.value)
	if twin.Block != b.Block && (in.Op.Is(ir.Convergent) || !b.dominates(twin.Block)) {
		return ir.None, entry
	}
	twin.Flags &= in.Flags
	if !isPlumbing(in.Op) {
		twin.Loc = b.j.Locs.Join(twin.Loc, in.Loc)
	}
	return entry.value, nil
}

func (b *Builder) dominates(block ir.BlockID) bool {
	if b.dominators != nil {
		return b.dominators.Dominates(block, b.Block)
	}
	return block == 0
}

// isMergeable reports whether in's result depends only on its operands and the active lanes.
func (b *Builder) isMergeable(in *ir.Inst) bool {
	if in.Op == ir.OpLoad {
		return ReadsConstant(in.Access())
	}
	never := ir.Terminator | ir.Pinned | ir.Reads | ir.Writes | ir.Effect
	if b.j.ChangesLanes {
		never |= ir.Convergent
	}
	return in.Op != ir.OpPhi && !in.Flags.Has(ir.Strict) && !in.Op.Is(never)
}

// ReadsConstant reports whether a load is plain, and of memory that nothing before it can have changed.
func ReadsConstant(a ir.Access) bool {
	return a.IsPlain() && (a.Space == ir.Constant || a.Space == ir.Constant32 || a.Flags&ir.Invariant != 0)
}

// define makes a value.
func (b *Builder) define(in *ir.Inst, args []ir.Value, known fact) ir.Value {
	b.facts, b.final = append(b.facts, known), append(b.final, false)
	if b.revisiting {
		b.usage = append(b.usage, usage{demanded: allBits, marks: visited})
		b.countUses(args, 1)
	}
	return b.j.NewValueLike(in, args)
}

// place lists v in the current block.
func (b *Builder) place(v ir.Value) {
	block := &b.j.Blocks[b.Block]
	block.Insts = append(block.Insts, v)
	if n := len(block.Insts) - 1; n > 0 && b.j.Op(block.Insts[n-1]).Is(ir.Terminator) {
		block.Insts[n-1], block.Insts[n] = v, block.Insts[n-1]
	}
}

// Leaf returns the one leaf with this operation, type and Imm.
func (b *Builder) Leaf(op ir.Op, t ir.Type, imm uint64) ir.Value {
	in := ir.Inst{Op: op, Type: t, Imm: imm, Block: ir.NoBlock}
	entry := b.leaves.find(&b.j.Body, &in, nil)
	if entry.value == ir.None {
		b.catchUp()
		entry.value = b.define(&in, nil, b.derive(&in, nil, ir.None))
	}
	return entry.value
}

// Const returns a constant of t's size. Bits beyond that are dropped.
func (b *Builder) Const(t ir.Type, bits uint64) ir.Value {
	t = untyped(t)
	return b.Leaf(ir.OpConst, t, bits&bitmath.LowBits(t.Bits()))
}

// Undef returns arbitrary bits of t's size.
func (b *Builder) Undef(t ir.Type) ir.Value { return b.Leaf(ir.OpUndef, untyped(t), 0) }

// Phi adds a phi to the current block. Its operands may be set later, with SetArgs.
func (b *Builder) Phi(t ir.Type, args ...ir.Value) ir.Value {
	b.catchUp()
	v := b.define(&ir.Inst{Op: ir.OpPhi, Type: untyped(t), Loc: b.Loc, Block: b.Block}, args, unknown(t))
	block := &b.j.Blocks[b.Block]
	at := sort.Search(len(block.Insts), func(i int) bool { return b.j.Op(block.Insts[i]) != ir.OpPhi })
	block.Insts = slices.Insert(block.Insts, at, v)
	return v
}

// Jump ends the current block with an edge to another.
func (b *Builder) Jump(to ir.BlockID) {
	b.Op(ir.OpBr, ir.Void)
	b.j.AddEdge(b.Block, to)
}

// Branch ends the current block with a conditional branch. It makes both edges even if cond is constant.
func (b *Builder) Branch(cond ir.Value, ifTrue, ifFalse ir.BlockID) {
	b.Op(ir.OpCondBr, ir.Void, cond)
	b.j.AddEdge(b.Block, ifTrue)
	b.j.AddEdge(b.Block, ifFalse)
}

// untyped returns the integer type that stands for all types of t's size.
func untyped(t ir.Type) ir.Type {
	if t == ir.I1 || t == ir.I32 {
		return t
	}
	return ir.Dwords(t.Dwords())
}
