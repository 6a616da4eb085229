package mir

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// A Builder rebuilds a function's blocks, one at a time. Keep one to reuse its storage.
// The pointers that its methods return, for setting fields, are good until the next instruction.
type Builder struct {
	Wave
	F   *Func
	Out []Inst // the block so far

	// Of what is added next.
	Loc  ir.Loc
	Live [2]uint16
}

// Start points the builder at a function.
func (b *Builder) Start(f *Func) {
	*b = Builder{Wave: f.Wave, F: f, Out: reuse.Emptied(b.Out, f.NumInsts())}
}

// Serve makes what is emitted next belong to an instruction.
func (b *Builder) Serve(in *Inst) { b.Loc, b.Live = in.Loc, in.Live }

// Commit makes the rebuilt instructions a block's own, and empties the list for the next.
func (b *Builder) Commit(block *Block) {
	block.Insts, b.Out = append(block.Insts[:0], b.Out...), b.Out[:0]
}

// New returns an instruction without adding it.
func (b *Builder) New(op Op, defs, uses []Operand) Inst {
	in := b.F.NewInst(op, b.Loc, defs, uses)
	in.Live = b.Live
	return in
}

// Add adds an instruction as it is.
func (b *Builder) Add(in Inst) *Inst {
	b.Out = append(b.Out, in)
	return &b.Out[len(b.Out)-1]
}

// Define adds an instruction with one def.
func (b *Builder) Define(op Op, def Operand, uses ...Operand) *Inst {
	return b.Add(b.New(op, []Operand{def}, uses))
}

// Effect adds an instruction without a def.
func (b *Builder) Effect(op Op, uses ...Operand) *Inst { return b.Add(b.New(op, nil, uses)) }

// Mask adds an operation on lane masks.
func (b *Builder) Mask(op MaskOp, def Operand, uses ...Operand) *Inst {
	return b.Define(b.Op(op), def, uses...)
}
