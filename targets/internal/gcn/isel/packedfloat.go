package isel

import (
	"slices"

	"wavebolt/compiler"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// packer joins float operations two by two. Two temps are mates if they are best kept in one aligned pair of registers.
type packer struct {
	job     *compiler.Job
	f       *mir.Func
	temps   []packable
	insts   []mir.Inst
	first   int32    // the number of insts[0], counted through the function from 1
	waiting []single // the latest operations without a partner
}

type packable struct {
	mate      mir.Temp
	high      bool
	placed    bool // its register is not free to choose
	read      bool
	definedAt int32
}

// single is an operation on one float, as half of the packed op.
type single struct {
	at      int
	op      mir.Op
	result  mir.Temp
	sources [3]mir.Operand
}

// PackFloats turns pairs of f32 sums, products and fused multiply-adds into packed instructions.
// It follows the pairs that loads, stores and matrices already have, since moving values together would cost what packing saves.
func PackFloats(j *compiler.Job, f *mir.Func) {
	if !j.Optimize || !f.Target.Has(isa.V_PK_ADD_F32) || f.Lanes.Strict || !hasPackable(f) {
		return
	}
	p := passes.Scratch[packer](&j.Job)
	p.job, p.f, p.first, p.temps = j, f, 1, reuse.Zeroed(p.temps, len(f.Banks))
	p.findMates((*mir.Func).Defs)
	p.findMates((*mir.Func).Uses)
	for b := range f.Blocks {
		p.insts, p.waiting = f.Blocks[b].Insts, p.waiting[:0]
		for i := range p.insts {
			p.visit(i)
		}
		p.first += int32(len(p.insts))
		f.Blocks[b].Insts = slices.DeleteFunc(p.insts, func(in mir.Inst) bool { return in.Op == 0 })
	}
	f.Edited()
}

// findMates pairs the neighbours in wide operands, and in the fixed registers of arguments and results.
func (p *packer) findMates(operands func(*mir.Func, *mir.Inst) []mir.Operand) {
	for b := range p.f.Blocks {
		for i := range p.f.Blocks[b].Insts {
			previous, next := mir.NoTemp, mir.NoReg
			for _, o := range operands(p.f, &p.f.Blocks[b].Insts[i]) {
				fixed := o.Constraint == mir.Fixed
				if !fixed && o.Dwords == 1 {
					continue
				}
				start := pick(fixed, o.Reg, 0)
				for k, t := range p.f.Parts(o) {
					reg := start + mir.Reg(k)
					if reg == next && reg%2 == 1 && p.areFree(previous, t) {
						p.marry(previous, t)
					} else if state := &p.temps[t]; t != mir.NoTemp && !state.placed && (reg%2 == 1 || k == int(o.Dwords)-1 && !fixed) {
						state.placed, state.high = true, reg%2 == 1
					}
					previous, next = t, reg+1
				}
			}
		}
	}
}

func (p *packer) areFree(a, b mir.Temp) bool {
	free := func(t mir.Temp) bool { return t != mir.NoTemp && !p.temps[t].placed }
	return a != b && free(a) && free(b)
}

func (p *packer) marry(low, high mir.Temp) {
	l, h := &p.temps[low], &p.temps[high]
	l.mate, l.placed, h.mate, h.placed, h.high = high, true, low, true, true
}

func (p *packer) visit(i int) {
	const window = 16
	in := &p.insts[i]
	if in.Flags&mir.Ordered != 0 || in.Op == mir.Call || p.f.WritesExec(in) {
		p.waiting = p.waiting[:0]
	}
	for _, def := range p.f.Defs(in) {
		for _, t := range p.f.Parts(def) {
			p.temps[t].definedAt, p.temps[t].read = p.first+int32(i), false
		}
	}
	for _, use := range p.f.Uses(in) {
		for _, t := range p.f.Parts(use) {
			p.temps[t].read = true
		}
	}
	later, ok := p.singleAt(i)
	if !ok {
		return
	}
	swapped := later
	swapped.sources[0], swapped.sources[1] = later.sources[1], later.sources[0]
	for k := range p.waiting {
		if earlier := &p.waiting[k]; earlier.op == later.op && (p.join(earlier, &later) || p.join(earlier, &swapped)) {
			p.waiting = slices.Delete(p.waiting, k, k+1)
			return
		}
	}
	if len(p.waiting) == window {
		p.waiting = slices.Delete(p.waiting, 0, 1)
	}
	p.waiting = append(p.waiting, later)
}

func packedForm(op mir.Op) mir.Op {
	switch op {
	case isa.V_ADD_F32, isa.V_SUB_F32:
		return isa.V_PK_ADD_F32
	case isa.V_MUL_F32:
		return isa.V_PK_MUL_F32
	case isa.V_FMA_F32:
		return isa.V_PK_FMA_F32
	}
	return 0
}

func hasPackable(f *mir.Func) bool {
	for b := range f.Blocks {
		for i := range f.Blocks[b].Insts {
			if packedForm(f.Blocks[b].Insts[i].Op) != 0 {
				return true
			}
		}
	}
	return false
}

func (p *packer) singleAt(i int) (single, bool) {
	in := &p.insts[i]
	s := single{at: i, op: packedForm(in.Op)}
	if s.op == 0 || in.Encoding != mir.Shortest || in.Flags != 0 || in.Scale != mir.Unscaled {
		return s, false
	}
	s.result = p.f.Parts(p.f.Defs(in)[0])[0]
	for k, use := range p.f.Uses(in) {
		if use.Mods&^mir.Neg != 0 || use.Kind != mir.Temps && use.Kind != mir.Const {
			return s, false
		} else if isScalar(use) && slices.ContainsFunc(s.sources[:k], isScalar) {
			return s, false // it might become two different pairs, and the constant bus carries one
		}
		s.sources[k] = use
	}
	if in.Op == isa.V_SUB_F32 {
		s.sources[1].Mods ^= mir.Neg
	}
	return s, true
}

func (p *packer) tempOf(o mir.Operand) mir.Temp {
	if o.Kind != mir.Temps {
		return mir.NoTemp
	}
	return p.f.Parts(o)[0]
}

// order returns two operations as the low and the high half, if some of their operands are mates and the rest can be.
func (p *packer) order(a, b *single) (low, high *single, ok bool) {
	mated, loose := 0, 0
	consider := func(x, y mir.Temp) {
		switch {
		case p.temps[x].mate == y && y != mir.NoTemp:
			if mated++; low == nil {
				low, high = pick(p.temps[x].high, b, a), pick(p.temps[x].high, a, b)
			}
		case p.areFree(x, y) && p.f.Banks[x] == mir.Vector && p.f.Banks[y] == mir.Vector:
		default:
			loose++
		}
	}
	consider(a.result, b.result)
	for i := range a.op.Info().NumSrc() {
		if !p.f.SameValue(&a.sources[i], &b.sources[i]) {
			consider(p.tempOf(a.sources[i]), p.tempOf(b.sources[i]))
		}
	}
	return low, high, mated > 0 && loose == 0
}

// join puts the packed form of two operations in the place of the earlier, or else of the later.
func (p *packer) join(earlier, later *single) bool {
	low, high, ok := p.order(earlier, later)
	if !ok {
		return false
	}
	at := earlier.at
	if slices.ContainsFunc(later.sources[:], func(o mir.Operand) bool { return p.temps[p.tempOf(o)].definedAt >= p.first+int32(earlier.at) }) {
		if at = later.at; p.temps[earlier.result].read {
			return false
		}
	}
	var uses [3]mir.Operand
	n := low.op.Info().NumSrc()
	for i := range n {
		uses[i] = p.bothSources(low.sources[i], high.sources[i])
	}
	if p.areFree(low.result, high.result) {
		p.marry(low.result, high.result)
	}
	p.temps[low.result].definedAt, p.temps[high.result].definedAt = p.first+int32(at), p.first+int32(at)
	loc := p.job.Locs.Join(p.insts[earlier.at].Loc, p.insts[later.at].Loc)
	p.insts[earlier.at], p.insts[later.at] = mir.Inst{}, mir.Inst{}
	p.insts[at] = p.f.NewInst(low.op, loc, []mir.Operand{p.f.Tuple(mir.Vector, low.result, high.result)}, uses[:n])
	return true
}

// bothSources returns the pair that holds what the low and the high result read.
func (p *packer) bothSources(low, high mir.Operand) mir.Operand {
	l, h := p.tempOf(low), p.tempOf(high)
	if p.areFree(l, h) {
		p.marry(l, h)
	}
	pair, state := low, p.temps[l]
	switch other := pick(l == h, mir.NoTemp, h); { // a mate that is not read may be dead, or yet to be computed
	case low.Kind == mir.Const:
	case state.high:
		pair = p.f.Tuple(low.Bank, other, l)
	default:
		pair = p.f.Tuple(low.Bank, l, other)
	}
	pair.Mods = low.Mods | pick(high.Mods != 0, mir.NegHi, 0) | pick(state.high, mir.LoFromHi, 0) | pick(state.high == (l == h), 0, mir.HiFromLow)
	return pair
}
