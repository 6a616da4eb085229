package isel

import (
	"slices"

	"wavebolt/compiler"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/internal/tensor"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
)

// The truth tables of v_bitop3's three sources.
const sourceA, sourceB, sourceC uint8 = 0xf0, 0xcc, 0xaa

// tabler merges bitwise instructions.
type tabler struct {
	f     *mir.Func
	uses  []int32     // by temp
	maker []*mir.Inst // by temp: the bitwise instruction that defines it, if it may move to the one in hand
	made  []mir.Temp  // those that have a maker
}

// MergeLogic turns bitwise operations on at most three values into one v_bitop3, which takes their truth table.
func MergeLogic(j *compiler.Job, f *mir.Func) {
	if !j.Optimize || !f.Target.Has(isa.V_BITOP3_B32) || f.Lanes.Strict {
		return
	}
	t := passes.Scratch[tabler](&j.Job)
	t.f, t.uses, t.maker = f, reuse.Zeroed(t.uses, len(f.Banks)), reuse.Zeroed(t.maker, len(f.Banks))
	for b := range f.Blocks {
		for i := range f.Blocks[b].Insts {
			t.count(f.Uses(&f.Blocks[b].Insts[i]), 1)
		}
	}
	for b := range f.Blocks {
		insts := f.Blocks[b].Insts
		for i := range insts {
			in := &insts[i]
			if in.Flags&mir.Ordered != 0 || in.Op == mir.Call || f.WritesExec(in) {
				t.forget()
			} else if _, ok := t.table(in); ok {
				for t.absorb(j, in) {
				}
				result := f.Parts(f.Defs(in)[0])[0]
				t.maker[result], t.made = in, append(t.made, result)
			}
		}
		t.forget()
		f.Blocks[b].Insts = slices.DeleteFunc(insts, func(in mir.Inst) bool { return in.Op == 0 })
	}
	f.Edited()
}

func (t *tabler) count(uses []mir.Operand, by int32) {
	for _, use := range uses {
		for _, temp := range t.f.Parts(use) {
			t.uses[temp] += by
		}
	}
}

func (t *tabler) forget() {
	for _, temp := range t.made {
		t.maker[temp] = nil
	}
	t.made = t.made[:0]
}

// table returns the truth table of a bitwise instruction.
func (t *tabler) table(in *mir.Inst) (uint8, bool) {
	const a, b, c = sourceA, sourceB, sourceC
	plain := in.Encoding == mir.Shortest
	switch in.Op {
	case isa.V_NOT_B32:
		return ^a, plain
	case isa.V_AND_B32:
		return a & b, plain
	case isa.V_OR_B32:
		return a | b, plain
	case isa.V_XOR_B32:
		return a ^ b, plain
	case isa.V_XNOR_B32:
		return ^(a ^ b), plain
	case isa.V_BFI_B32:
		return a&b | ^a&c, plain
	case isa.V_OR3_B32:
		return a | b | c, plain
	case isa.V_AND_OR_B32:
		return a&b | c, plain
	case isa.V_BITOP3_B32:
		return uint8(t.f.Uses(in)[3].Value), plain
	}
	return 0, false
}

func (t *tabler) sources(in *mir.Inst) []mir.Operand { return t.f.Uses(in)[:in.Info().NumSrc()] }

// absorb merges into an instruction the maker of one of its sources, if nothing else reads that.
func (t *tabler) absorb(j *compiler.Job, in *mir.Inst) bool {
	for _, source := range t.sources(in) {
		if source.Kind != mir.Temps {
			continue
		}
		temp := t.f.Parts(source)[0]
		inner := t.maker[temp]
		if inner == nil || t.uses[temp] != 1 {
			continue
		}
		var l leaves
		table := t.evaluate(in, inner, &l)
		if l.tooMany {
			continue
		}
		uses := [...]mir.Operand{mir.Imm(0), mir.Imm(0), mir.Imm(0), mir.Set(mc.BitOp3, uint32(table))}
		copy(uses[:], l.list[:l.n])
		t.count(t.sources(in), -1)
		t.count(t.sources(inner), -1)
		t.count(uses[:], 1)
		*in, *inner = t.f.NewInst(isa.V_BITOP3_B32, j.Locs.Join(in.Loc, inner.Loc), t.f.Defs(in), uses[:]), mir.Inst{}
		return true
	}
	return false
}

// leaves is the different sources of a merged instruction.
type leaves struct {
	list    [3]mir.Operand
	n       int
	tooMany bool // for the instruction, or for the constant bus
}

// evaluate returns the truth table of an instruction over its leaves, looking through inner.
func (t *tabler) evaluate(in, inner *mir.Inst, l *leaves) uint8 {
	var tables [3]uint32
	for i, source := range t.sources(in) {
		if inner != nil && t.f.SameValue(&source, &t.f.Defs(inner)[0]) {
			tables[i] = uint32(t.evaluate(inner, nil, l))
		} else {
			tables[i] = uint32(t.leaf(source, l))
		}
	}
	table, _ := t.table(in)
	return uint8(tensor.Bitwise(table, tables[0], tables[1], tables[2]))
}

func (t *tabler) leaf(o mir.Operand, l *leaves) uint8 {
	if o == mir.Imm(0) || o == mir.Imm(0xffffffff) {
		return uint8(o.Value)
	}
	at := slices.IndexFunc(l.list[:l.n], func(known mir.Operand) bool { return t.f.SameValue(&known, &o) })
	if at < 0 {
		if l.n == len(l.list) || o.Kind != mir.Temps && o.Kind != mir.Const || isScalar(o) && slices.ContainsFunc(l.list[:l.n], isScalar) {
			l.tooMany = true
			return 0
		}
		at, l.list[l.n] = l.n, o
		l.n++
	}
	return [...]uint8{sourceA, sourceB, sourceC}[at]
}
