package ir

import (
	"slices"

	"wavebolt/compiler/diag"
	"wavebolt/internal/reuse"
)

// Value names an instruction, parameter or constant: it indexes Body.Insts.
type Value int32

// None is the absent value. Insts[0] is reserved for it.
const None Value = 0

// BlockID indexes Body.Blocks. The entry is block 0.
type BlockID int32

// NoBlock is the block of leaves: constants, addresses of symbols, parameters.
const NoBlock BlockID = -1

// Inst defines one value. It holds no pointers, so the collector never scans a body.
type Inst struct {
	Op    Op
	Flags Flags
	Type  Type
	Loc   Loc
	Block BlockID
	first uint32 // operands are Body.operands[first:first+count]
	count uint32
	Imm   uint64 // its meaning is given with each Op
}

// Block is a basic block: phis, then other instructions, then one terminator.
// An edge that occurs twice is listed twice. Operand i of a phi comes from Preds[i].
type Block struct {
	Name  string
	Insts []Value
	Preds []BlockID
	Succs []BlockID
}

// Terminator returns the block's last instruction.
func (b *Block) Terminator() Value { return b.Insts[len(b.Insts)-1] }

// Body is a function's code, in flat storage that Reset keeps for the next function.
type Body struct {
	Insts     []Inst
	Blocks    []Block
	CallSites []CallSite
	Ranges    []Range // in order of Value
	Names     Names
	Locs      Locs

	operands []Value
}

// Range promises that a value lies in [Lo, Hi), which may wrap. It comes from !range or range().
type Range struct {
	Value  Value
	Lo, Hi uint64
}

// CallSite holds what a call says beyond its operands.
type CallSite struct {
	Conv         Conv
	Signature    Type
	Result       ParamAttrs
	Args         []ParamAttrs // one for each argument of the source form
	NoInline     bool
	AlwaysInline bool
	NoBuiltin    bool
}

// Reset empties the body and keeps its storage.
func (b *Body) Reset() {
	b.Insts = append(b.Insts[:0], Inst{Block: NoBlock})
	b.Blocks, b.CallSites, b.Ranges = b.Blocks[:0], b.CallSites[:0], b.Ranges[:0]
	b.Names, b.operands, b.Locs = Names{}, b.operands[:0], b.Locs[:0]
}

// Expect is Reset with room for so many values. Room that stays unused is never touched, and so costs less than growing.
func (b *Body) Expect(values int) {
	if cap(b.Insts) < values {
		b.Insts, b.operands = make([]Inst, 0, values), make([]Value, 0, 2*values)
	}
	b.Reset()
}

// CopyFrom makes b an independent copy of src.
func (b *Body) CopyFrom(src *Body) {
	b.Insts = append(b.Insts[:0], src.Insts...)
	b.operands = append(b.operands[:0], src.operands...)
	b.CallSites = append(b.CallSites[:0], src.CallSites...)
	b.Ranges = append(b.Ranges[:0], src.Ranges...)
	b.Locs = append(b.Locs[:0], src.Locs...)
	b.Names = src.Names
	b.Blocks = b.Blocks[:0]
	for i := range src.Blocks {
		from := &src.Blocks[i]
		to := &b.Blocks[b.NewBlock(from.Name)]
		to.Insts = append(to.Insts, from.Insts...)
		to.Preds = append(to.Preds, from.Preds...)
		to.Succs = append(to.Succs, from.Succs...)
	}
}

// Inst returns v's definition. The pointer is stale once another value is made.
func (b *Body) Inst(v Value) *Inst { return &b.Insts[v] }

// Op returns v's operation.
func (b *Body) Op(v Value) Op { return b.Insts[v].Op }

// Type returns v's type.
func (b *Body) Type(v Value) Type { return b.Insts[v].Type }

// Args returns v's operands, which the caller may overwrite until another value is made.
func (b *Body) Args(v Value) []Value {
	in := &b.Insts[v]
	return b.operands[in.first : in.first+in.count : in.first+in.count]
}

// AllArgs returns the operands of every value, among some that SetArgs has replaced.
func (b *Body) AllArgs() []Value { return b.operands }

// Arg returns operand i of v.
func (b *Body) Arg(v Value, i int) Value { return b.operands[int(b.Insts[v].first)+i] }

// SetArgs replaces v's operands.
func (b *Body) SetArgs(v Value, args ...Value) {
	in := &b.Insts[v]
	if len(args) > int(in.count) {
		in.first = uint32(len(b.operands))
		b.operands = append(b.operands, args...)
	} else {
		copy(b.operands[in.first:], args)
	}
	in.count = uint32(len(args))
}

// NewValue defines a value without listing it in a block.
func (b *Body) NewValue(in Inst, args ...Value) Value {
	return b.NewValueLike(&in, args)
}

// NewValueLike is NewValue for an instruction that is in memory already.
func (b *Body) NewValueLike(in *Inst, args []Value) Value {
	v := len(b.Insts)
	b.Insts = reuse.Grown(b.Insts, 1)[:v+1]
	made := &b.Insts[v]
	*made = *in
	made.first, made.count = uint32(len(b.operands)), uint32(len(args))
	b.operands = append(b.operands, args...)
	return Value(v)
}

// Append defines a value at the end of a block.
func (b *Body) Append(block BlockID, in Inst, args ...Value) Value {
	in.Block = block
	v := b.NewValueLike(&in, args)
	b.Blocks[block].Insts = append(b.Blocks[block].Insts, v)
	return v
}

// Leaf defines a value that belongs to no block.
func (b *Body) Leaf(op Op, t Type, imm uint64, args ...Value) Value {
	return b.NewValue(Inst{Op: op, Type: t, Imm: imm, Block: NoBlock}, args...)
}

// ConstBits returns the bits of v if it is an OpConst.
func (b *Body) ConstBits(v Value) (uint64, bool) {
	in := &b.Insts[v]
	return in.Imm, in.Op == OpConst
}

// NewBlock adds an empty block, reusing the lists of one that Reset dropped.
func (b *Body) NewBlock(name string) BlockID {
	n := len(b.Blocks)
	if n == cap(b.Blocks) {
		b.growBlocks()
	}
	b.Blocks = b.Blocks[:n+1]
	block := &b.Blocks[n]
	block.Name, block.Insts, block.Preds, block.Succs = name, block.Insts[:0], block.Preds[:0], block.Succs[:0]
	return BlockID(n)
}

// growBlocks makes room for more blocks, each with lists of a usual length, so that few are allocated one by one.
func (b *Body) growBlocks() {
	const leastBlocks, values, edges = 4, 8, 2
	b.Blocks = slices.Grow(b.Blocks, max(len(b.Blocks), leastBlocks))
	fresh := b.Blocks[len(b.Blocks):cap(b.Blocks)]
	insts, ends := make([]Value, values*len(fresh)), make([]BlockID, 2*edges*len(fresh))
	for i := range fresh {
		fresh[i] = Block{Insts: insts[:0:values], Preds: ends[:0:edges], Succs: ends[edges : edges : 2*edges]}
		insts, ends = insts[values:], ends[2*edges:]
	}
}

// AddEdge appends an edge to both blocks' lists.
func (b *Body) AddEdge(from, to BlockID) {
	b.Blocks[from].Succs = append(b.Blocks[from].Succs, to)
	b.Blocks[to].Preds = append(b.Blocks[to].Preds, from)
}

// Fail abandons the function with an error at loc. compiler.Compile recovers it.
func (b *Body) Fail(loc Loc, format string, args ...any) {
	panic(diag.Errorf(b.Locs.First(loc), format, args...))
}

// Clone returns an independent copy of b that takes no more storage than it needs.
func (b *Body) Clone() Body {
	c := Body{
		Insts: exactCopy(b.Insts), Blocks: exactCopy(b.Blocks), CallSites: exactCopy(b.CallSites),
		Ranges: exactCopy(b.Ranges), Names: b.Names, Locs: exactCopy(b.Locs),
	}
	values, edges := len(b.operands), 0
	for i := range b.Blocks {
		values, edges = values+len(b.Blocks[i].Insts), edges+len(b.Blocks[i].Preds)+len(b.Blocks[i].Succs)
	}
	valueStore, edgeStore := make([]Value, 0, values), make([]BlockID, 0, edges)
	c.operands = carve(&valueStore, b.operands)
	for i := range c.Blocks {
		block := &c.Blocks[i]
		block.Insts = carve(&valueStore, block.Insts)
		block.Preds, block.Succs = carve(&edgeStore, block.Preds), carve(&edgeStore, block.Succs)
	}
	return c
}

func exactCopy[T any](s []T) []T { return append([]T(nil), s...) }

// carve copies s to the end of a store, and returns the copy.
func carve[T any](store *[]T, s []T) []T {
	first := len(*store)
	*store = append(*store, s...)
	return slices.Clip((*store)[first:])
}
