package legalize

import (
	"cmp"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
)

// source is the function being lowered, and what each of its values has become.
type source struct {
	ir.Body
	out    *emitter
	shapes shapes

	lowered []lowered // by value
	params  []lowered
	current ir.Value // being lowered
	used    []bool   // by value; empty until it is needed
}

// take moves the job's body here, where it is only read.
func (s *source) take(j *passes.Job) {
	s.Body, s.used = *j.Restart(), s.used[:0]
	s.lowered, s.params = reuse.Zeroed(s.lowered, len(s.Insts)), reuse.Zeroed(s.params, len(j.Func.Params))
}

// isUsed reports whether anything reads the instruction being lowered.
func (s *source) isUsed() bool {
	if len(s.used) == 0 {
		s.used = reuse.Zeroed(s.used, len(s.Insts))
		for v := range ir.Value(len(s.Insts)) {
			for _, arg := range s.Args(v) {
				s.used[arg] = true
			}
		}
	}
	return s.used[s.current]
}

// define records what an instruction has become.
func (s *source) define(v ir.Value, x lowered) {
	s.lowered[v] = x
	if op := s.Op(v); op == ir.OpLoad || op >= ir.OpCall {
		s.carryRange(v)
	}
}

// value returns what a source value has become. Constants are lowered where they are first needed.
func (s *source) value(v ir.Value) lowered {
	if known := s.lowered[v]; known.parts != nil || s.Insts[v].Block != ir.NoBlock {
		return known
	}
	result := s.constant(v)
	if !slices.ContainsFunc(result.parts, s.out.isInstruction) {
		s.lowered[v] = result
	}
	return result
}

func (s *source) scalar(v ir.Value) ir.Value { return s.value(v).parts[0] }

// elements returns a vector's elements, or a scalar as a list of one.
func (s *source) elements(v ir.Value) []ir.Value {
	return s.shapes.elementsOf(s.value(v), s.Type(v))
}

// parts returns the usual parts of a value.
func (s *source) parts(v ir.Value) []ir.Value { return s.shapes.partsOf(s.value(v), s.Type(v)) }

func (s *source) view(v ir.Value, packed bool) []ir.Value {
	if packed {
		return s.parts(v)
	}
	return s.elements(v)
}

// arePacked reports whether the vectors can be read as dwords at no cost.
func (s *source) arePacked(vectors []ir.Value) bool {
	for _, v := range vectors {
		if x := s.value(v); !x.packed && slices.ContainsFunc(x.parts, s.out.isVariable) {
			return false
		}
	}
	return true
}

// element returns element i of a vector.
func (s *source) element(v ir.Value, i uint64) ir.Value {
	x, t := s.value(v), s.Type(v)
	switch {
	case i >= uint64(t.Lanes()):
		return s.out.Undef(container(s.out.bits(t)))
	case x.packed:
		return s.shapes.field(x.parts, int(i)*t.Bits(), t.Bits())
	}
	return x.parts[i]
}

// laneOf returns element i of a vector, or a scalar that stands for all lanes.
func (s *source) laneOf(v ir.Value, i int) ir.Value {
	if s.Type(v).IsVector() {
		return s.element(v, uint64(i))
	}
	return s.scalar(v)
}

func (s *source) index(v ir.Value) ir.Value {
	return s.out.convertInt(s.scalar(v), s.out.bits(s.Type(v)), 32, false)
}

// constant lowers a value that belongs to no block.
func (s *source) constant(v ir.Value) lowered {
	in, args := &s.Insts[v], s.Args(v)
	switch in.Op {
	case ir.OpConst:
		return s.shapes.one(s.out.number(container(s.out.bits(in.Type)), in.Imm))
	case ir.OpWideConst:
		words := s.out.list(containerDwords(s.out.bits(in.Type)) / 2)
		for _, word := range args {
			words = append(words, s.scalar(word))
		}
		return s.shapes.one(s.out.resize(s.out.Build(words...), 2*cap(words), false))
	case ir.OpZero:
		return s.shapes.generate(in.Type, func(t ir.Type) ir.Value { return s.out.number(t, 0) })
	case ir.OpUndef, ir.OpPoison:
		return s.shapes.generate(in.Type, s.out.Undef)
	case ir.OpAggregate:
		parts := s.out.list(max(s.shapes.countParts(in.Type), in.Type.Lanes()))
		for _, member := range args {
			parts = append(parts, s.parts(member)...)
		}
		return lowered{parts: parts}
	case ir.OpBytes:
		text := s.out.j.Module.Strings[in.Imm]
		parts := s.out.list(len(text))
		for i := range len(text) {
			parts = append(parts, s.out.I32(uint32(text[i])))
		}
		return lowered{parts: parts}
	case ir.OpGlobal, ir.OpFunc:
		return s.shapes.one(s.symbol(in))
	case ir.OpParam:
		return s.params[in.Imm]
	case ir.OpMetadata:
		return s.shapes.one(s.out.Leaf(in.Op, in.Type, in.Imm))
	}
	s.out.unsupported("inline assembly")
	return lowered{}
}

func (s *source) symbol(in *ir.Inst) ir.Value {
	v := s.out.Leaf(in.Op, container(s.out.bits(in.Type)), in.Imm)
	if in.Op == ir.OpGlobal {
		s.out.AssumeAligned(v, s.alignmentOf(int(in.Imm)))
	}
	return v
}

// alignmentOf returns a variable's alignment, which its place in LDS may make greater than it asks for.
func (s *source) alignmentOf(variable int) uint64 {
	const wholeLDS = 1 << 18
	j := s.out.j
	g := j.Module.Globals[variable]
	if g.Space != ir.Local || j.Features.LDSAddress == nil {
		return g.Align
	}
	address := j.Features.LDSAddress(j.Func, variable) | wholeLDS
	return address & -address
}

// splat returns the bits that all elements of a source constant have.
func (s *source) splat(v ir.Value) (uint64, bool) {
	switch s.Op(v) {
	case ir.OpZero:
		return 0, true
	case ir.OpAggregate:
		first, ok := s.ConstBits(s.Arg(v, 0))
		for _, element := range s.Args(v) {
			c, isConst := s.ConstBits(element)
			ok = ok && isConst && c == first
		}
		return first, ok
	}
	return s.ConstBits(v)
}

// same reports whether two source values are one, or equal splats.
func (s *source) same(x, y ir.Value) bool {
	c, xIsSplat := s.splat(x)
	d, yIsSplat := s.splat(y)
	return x == y || xIsSplat && yIsSplat && c == d && s.Type(x) == s.Type(y)
}

// carryRange hands the source's promise about v, if there is one, to the analysis.
func (s *source) carryRange(v ir.Value) {
	i, found := slices.BinarySearchFunc(s.Ranges, v, func(r ir.Range, v ir.Value) int { return cmp.Compare(r.Value, v) })
	t := s.Type(v)
	if !found || !t.IsInt() || t.IsVector() {
		return
	}
	r, result := s.Ranges[i], s.scalar(v)
	// Only a load of its own defines the spare bits of a narrow integer.
	isExtended := s.out.j.Op(result) == ir.OpLoad && int(s.out.j.Inst(result).Access().Size)*8 == t.Bits()
	if s.out.j.Op(result) == s.Op(v) && (t == ir.I32 || t == ir.I64 || isExtended && r.Lo < r.Hi) {
		s.out.AssumeRange(result, r.Lo, r.Hi)
	}
}
