// Package mir is GCN machine code in SSA form, from selection to printing.
//
// # Temps
//
// Every value is one dword in one bank. A wide operand lists the temps that must sit
// in consecutive, aligned registers at that instruction, and nowhere else. So liveness
// and spilling are exact to the dword, and there are no instructions to build or split
// tuples. A lane mask is one or two scalar temps: see Wave.
// A temp may occur in several tuples, or twice
// in one; the allocator copies where it must.
//
// SCC, M0 and exec are never allocated. Instructions read and write them as the ISA table
// says, or through Physical operands. SCC is never live between blocks.
//
// # Two sets of edges
//
// A lane takes one arm of a divergent branch; the wave takes both. Scalar temps live, and their
// phis choose, along wave edges, and vector temps along lane edges.
// Neither set has a critical edge.
// Once package exec has run, a divergent if is laid out as:
//
//	head   saved = s_and_saveexec mask; s_cbranch_execz skip    lanes: then, else
//	then   ...                                                  lanes: join
//	skip   (wave only)
//	flip   (wave only) exec = saved &^ exec; s_cbranch_execz skip2
//	else   ...                                                  lanes: join
//	skip2  (wave only)
//	join   phis; exec = saved
//
// and a divergent loop exit as "exec &^= mask; s_cbranch_execz exit", with "exec = saved"
// after the exit's phis. Exec changes only there, so code that moves vector temps must go
// after a block's opening write of exec, before its closing one, and never in a wave-only block.
//
// A block with one wave successor has no branch instruction. One with two ends in a conditional
// branch without operands, taken to WaveSuccs[1]. The last pass adds jumps and drops empty blocks.
package mir

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/subtarget"
)

// BlockID indexes Func.Blocks, which are in layout order. Every edge goes forward, except
// back to the header of a loop, whose blocks are contiguous and entered only there.
type BlockID int32

// Block is a basic block, with its phis first.
type Block struct {
	Name                 string // of the IR block, for a comment
	Insts                []Inst
	LanePreds, LaneSuccs []BlockID
	WavePreds, WaveSuccs []BlockID
	LoopDepth            int32
	Role                 Role
}

// Edges is one of the two sets of edges.
type Edges uint8

// The sets of edges.
const (
	WaveEdges Edges = iota
	LaneEdges
	NumEdges
)

func (e Edges) String() string { return [...]string{"wave", "lane"}[e] }

// Preds returns the predecessors along a set of edges.
func (b *Block) Preds(edges Edges) []BlockID {
	if edges == LaneEdges {
		return b.LanePreds
	}
	return b.WavePreds
}

// Succs returns the successors along a set of edges.
func (b *Block) Succs(edges Edges) []BlockID {
	if edges == LaneEdges {
		return b.LaneSuccs
	}
	return b.WaveSuccs
}

// Phis returns the phis that the block starts with.
func (b *Block) Phis() []Inst {
	n := 0
	for n < len(b.Insts) && b.Insts[n].Op == Phi {
		n++
	}
	return b.Insts[:n]
}

// Role is a block's part in divergent control flow.
type Role uint8

// The roles.
const (
	Ordinary Role = iota
	Skip          // wave only: the edge past an arm that no lane takes
	Flip          // wave only: switches exec to the else arm; removable if that arm is empty
)

// Func is a function's machine code. It is pooled: Reset keeps its storage.
type Func struct {
	Target  *subtarget.Subtarget
	Wave    Wave
	Kernel  bool // or a shader: it has no caller
	Chained bool // it has none, and yet other code runs before it
	Blocks  []Block
	Frame   Frame

	Lanes LaneModes

	// Preserved are the registers that the function's caller expects back, and SurviveCalls those that its callees leave alone.
	Preserved, SurviveCalls RegSet

	// How many VGPRs the function's result takes, and the widest of its callees'. They may include some that are otherwise preserved.
	ResultVGPRs, WidestCallResult int

	// AbsoluteAddresses says that the loader fills in addresses as constants, and has no offset table.
	AbsoluteAddresses bool

	// Limits has how many registers of each bank the allocator may use, not counting VCC.
	Limits [NumBanks]int

	// MostWaves is how many can share a SIMD, however few registers they use.
	MostWaves int

	// AimVGPRs is the most that keep the waves that the scheduler has planned for, or 0.
	AimVGPRs int

	// Allocated says that every operand of temps has its Reg, and that the code has left SSA form.
	Allocated bool

	// Symbols are the names, ready to print, that Symbol operands index.
	Symbols []string

	Assembly Assemblies

	Banks    []Bank // by Temp
	parts    []Temp // parts[t] == t for a temp; other runs spell out tuples
	operands []Operand
	inputs   []PhiInput // storage for AppendPhiTemps
	second   mc.Inst    // storage for Physical
	liveness cachedLiveness
}

// Frame is a function's scratch memory, in bytes per lane. Selection lays out the incoming
// stack arguments and the allocas from offset 0; spills and saved registers follow them.
// In a kernel offsets are absolute; elsewhere they count from Base.
type Frame struct {
	Bytes   int
	Used    bool // selection emitted an access to it
	Calls   bool // makes a call other than a tail call, with stack arguments at StackPointer
	Dynamic bool // has allocas that move StackPointer

	// Where the hardware leaves what a kernel's prologue needs to set up scratch.
	WaveOffset      Reg
	HasResource     bool    // the descriptor arrives in s[0:3]; otherwise relocations give it
	Preloaded       Operand // the first arguments, if the firmware may put them there
	KernargPtr      Reg     // and where they are otherwise
	FlatScratchInit Reg     // NoReg unless flat addresses may reach scratch

	// Where else the descriptor may come from. TableHigh is Off if the table is as near as the code.
	Source      ResourceSource
	Table       Reg
	TableOffset uint32
	TableHigh   Operand

	// Interface is the SGPR after those in which a shader takes or returns anything.
	Interface Reg
}

// Base returns the register that holds the frame's wave-scaled offset in an ordinary function.
func (fr *Frame) Base() Reg {
	if fr.Calls || fr.Dynamic {
		return FramePointer
	}
	return StackPointer
}

// Reset empties the function for a chip, and keeps its storage.
func (f *Func) Reset(st *subtarget.Subtarget) {
	*f = Func{
		Preserved: CalleeSaved(), SurviveCalls: CalleeSaved(),
		Target: st, MostWaves: st.MaxWaves, Wave: Wave{uint8(st.MaskDwords())}, liveness: cachedLiveness{Liveness: f.liveness.Liveness},
		Blocks: f.Blocks[:0], Symbols: f.Symbols[:0], operands: f.operands[:0], inputs: f.inputs,
		Banks: append(f.Banks[:0], Vector), parts: append(f.parts[:0], NoTemp),
	}
}

// Expect makes room in an empty function for the code of so many blocks, values and calls of IR.
func (f *Func) Expect(blocks, values, calls int) {
	const blocksPerBlock, operandsPerValue, operandsPerCall, tempsPerValue = 2, 6, 112, 2
	f.growBlocks(blocksPerBlock * blocks)
	f.operands = reuse.Emptied(f.operands, operandsPerValue*values+operandsPerCall*calls)
	f.Banks, f.parts = reuse.Grown(f.Banks, tempsPerValue*values), reuse.Grown(f.parts, tempsPerValue*values)
}

// growBlocks makes room for n more blocks, each with lists of edges, so that few are allocated one by one.
func (f *Func) growBlocks(n int) {
	const lists, edges = 4, 2
	had := cap(f.Blocks)
	f.Blocks = slices.Grow(f.Blocks, n)
	fresh := f.Blocks[had:cap(f.Blocks)]
	store := make([][lists][edges]BlockID, len(fresh))
	for i := range fresh {
		b, own := &fresh[i], &store[i]
		b.LanePreds, b.LaneSuccs, b.WavePreds, b.WaveSuccs = own[0][:0], own[1][:0], own[2][:0], own[3][:0]
	}
}

// NumInsts counts the instructions.
func (f *Func) NumInsts() (n int) {
	for b := range f.Blocks {
		n += len(f.Blocks[b].Insts)
	}
	return n
}

// NewBlock adds an empty block, reusing the lists of one that Reset dropped.
func (f *Func) NewBlock() BlockID {
	n := len(f.Blocks)
	f.growBlocks(1)
	f.Blocks = f.Blocks[:n+1]
	b := &f.Blocks[n]
	*b = Block{
		Insts: b.Insts[:0], LanePreds: b.LanePreds[:0], LaneSuccs: b.LaneSuccs[:0],
		WavePreds: b.WavePreds[:0], WaveSuccs: b.WaveSuccs[:0],
	}
	return BlockID(n)
}

// NewTemps returns an operand of n fresh temps.
func (f *Func) NewTemps(bank Bank, n int) Operand {
	first := len(f.parts)
	for i := range n {
		f.parts, f.Banks = append(f.parts, Temp(first+i)), append(f.Banks, bank)
	}
	return NewOperand(Temps, bank, n, uint64(first))
}

// EdgesOf returns the edges along which a temp lives.
func (f *Func) EdgesOf(t Temp) Edges { return f.Banks[t].Edges() }

// PhiEdges returns the edges along which a phi chooses.
func (f *Func) PhiEdges(phi *Inst) Edges { return f.operands[phi.first].Bank.Edges() }

// Alignment returns the multiple at which the registers of an operand must start.
func (f *Func) Alignment(o *Operand) uint8 {
	switch {
	case o.Dwords == 1, o.Bank != Scalar && !f.Target.AlignedVGPRs:
		return 1
	case o.Dwords == 2, o.Bank != Scalar:
		return 2
	}
	return 4
}

// Tuple returns an operand made of existing temps. A part that is NoTemp may hold anything.
func (f *Func) Tuple(bank Bank, parts ...Temp) Operand {
	tuple := f.NewTemps(bank, len(parts))
	copy(f.Parts(tuple), parts)
	return tuple
}

// Parts returns an operand's temps, lowest dword first, and nothing for other kinds of
// operand. Operands share these lists, so they must not be written.
func (f *Func) Parts(o Operand) []Temp {
	if o.Kind != Temps {
		return nil
	}
	return f.parts[o.Value : o.Value+uint64(o.Dwords)]
}

// FirstPart returns the lowest temp of an operand of temps.
func (f *Func) FirstPart(o *Operand) Temp { return f.parts[o.Value] }

// NewInst stores the operands of an instruction, and returns it for a block's list.
func (f *Func) NewInst(op Op, loc ir.Loc, defs, uses []Operand) Inst {
	in := Inst{Op: op, Loc: loc, first: uint32(len(f.operands)), defs: uint16(len(defs)), uses: uint16(len(uses))}
	f.operands = append(append(f.operands, defs...), uses...)
	return in
}

// Defs returns the operands that an instruction writes. The slice is stale after NewInst.
func (f *Func) Defs(in *Inst) []Operand { return f.operands[in.first : in.first+uint32(in.defs)] }

// Uses returns the operands that an instruction reads. The slice is stale after NewInst.
func (f *Func) Uses(in *Inst) []Operand {
	first := in.first + uint32(in.defs)
	return f.operands[first : first+uint32(in.uses)]
}

// AppendPhiTemps appends the temps that phis take on leaving a block.
func (f *Func) AppendPhiTemps(dst []Temp, from BlockID) []Temp {
	for edges := range NumEdges {
		f.inputs = f.AppendPhiInputs(f.inputs[:0], from, edges)
		for i := range f.inputs {
			dst = append(dst, f.Parts(f.inputs[i].Use)...)
		}
	}
	return dst
}

// Operands returns an instruction's defs and then its uses. The slice is stale after NewInst.
func (f *Func) Operands(in *Inst) []Operand {
	return f.operands[in.first : in.first+uint32(in.defs)+uint32(in.uses)]
}

// Operand returns the operand of one temp.
func (f *Func) Operand(t Temp) Operand {
	return NewOperand(Temps, f.Banks[t], 1, uint64(t))
}

// NewSymbol returns the operand of an expression that is ready to print.
func (f *Func) NewSymbol(text string) Operand {
	f.Symbols = append(f.Symbols, text)
	return NewOperand(Symbol, Scalar, 1, uint64(len(f.Symbols)-1))
}

// NewUnary is NewInst for one def and one use.
func (f *Func) NewUnary(op Op, loc ir.Loc, def, use Operand) Inst {
	return f.NewInst(op, loc, []Operand{def}, []Operand{use})
}

// PhiPart returns a phi of one dword of a wider one.
func (f *Func) PhiPart(phi Inst, dword int) Inst {
	part := f.NewInst(Phi, phi.Loc, f.Defs(&phi), f.Uses(&phi))
	operands := f.Operands(&part)
	for i := range operands {
		operands[i] = operands[i].Slice(dword, 1)
	}
	return part
}

// Multiplication describes an MFMA instruction. That of any other has no Shape.
func (f *Func) Multiplication(in *Inst) subtarget.Multiplication {
	shape, uses := in.Info().Shape, f.Uses(in)
	return subtarget.Multiplication{Shape: shape, Narrow: shape != nil && max(uses[0].Dwords, uses[1].Dwords) < 8}
}

// HasAccumulators reports whether any temp is in an AGPR.
func (f *Func) HasAccumulators() bool { return f.Target.AGPRs && slices.Contains(f.Banks, Accumulator) }

// WritesExec reports whether an instruction changes exec.
func (f *Func) WritesExec(in *Inst) bool {
	return in.Is(isa.WritesExec) || in.defs > 0 && f.operands[in.first].Kind == Physical && f.operands[in.first].Reg&^1 == Exec
}

// LoadsIntoLDS reports whether an instruction is a vector load that writes LDS, at the address in M0.
func (in *Inst) LoadsIntoLDS() bool {
	return in.defs == 0 && in.Is(isa.Load) && in.Info().Format.IsVMEM()
}

// Defines reports whether an instruction's first def names a Physical register.
func (f *Func) Defines(in *Inst, r Reg) bool { return in.defs > 0 && f.operands[in.first].Names(r) }

// AppendPhiInputs appends the operands that phis take on leaving a block along a set of edges.
func (f *Func) AppendPhiInputs(dst []PhiInput, from BlockID, edges Edges) []PhiInput {
	for _, id := range f.Blocks[from].Succs(edges) {
		succ, edge := &f.Blocks[id], -1
		for i := 0; i < len(succ.Insts) && succ.Insts[i].Op == Phi; i++ {
			if phi := &succ.Insts[i]; f.PhiEdges(phi) == edges {
				if edge < 0 {
					edge = indexOf(succ.Preds(edges), from)
				}
				dst = slices.Grow(dst, 1)[:len(dst)+1]
				input, operands := &dst[len(dst)-1], f.Operands(phi)
				input.Phi, input.Edge, input.Def, input.Use = phi, edge, operands[0], operands[1+edge]
			}
		}
	}
	return dst
}

// indexOf finds a predecessor. The join of a switch has many, nearly always in layout order.
func indexOf(preds []BlockID, pred BlockID) int {
	if i, found := slices.BinarySearch(preds, pred); found {
		return i
	}
	return slices.Index(preds, pred)
}

// PhiInput is one edge's use of a phi.
type PhiInput struct {
	Phi      *Inst
	Edge     int // the index among its uses
	Def, Use Operand
}
