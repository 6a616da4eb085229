package promote

import (
	"cmp"
	"math/bits"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

const (
	maxAccessBytes = 1024 // of one load, store or transfer
	maxVectorBytes = 256  // of a variable that is accessed in parts
	maxIndexTerms  = 4
)

// survey is what is known of the allocas and the addresses within them.
type survey struct {
	objects   []object  // from 1
	addresses []address // by value
	terms     []term    // from 1
	uses      []use
	variables []variable // by object, then by offset
}

// object is a static alloca.
type object struct {
	size       int64
	escapes    bool
	first, end int32 // its variables
}

// address is a place within an object: a constant offset, plus a chain of terms.
type address struct {
	object int32
	terms  int32
	offset int64
}

// term is an index times a stride.
type term struct {
	index        ir.Value
	stride       int64
	next, length int32
}

// use is an access to a scalar or vector. With a variable index, it spans its whole object.
type use struct {
	object     int32
	t          ir.Type
	start, end int64
	grain      int64 // its lowest set bit divides every offset and size that the access may have
	indexed    bool
}

// variable is a run of an object's bytes that becomes a value.
type variable struct {
	use
	unit int64 // bytes in an element of the vector that it is, or 0 if it is only accessed whole
}

// findVariables surveys the function, and reports whether any alloca can go.
func (p *promoter) findVariables() bool {
	j := p.j
	p.objects, p.terms, p.uses = append(p.objects[:0], object{}), append(p.terms[:0], term{}), p.uses[:0]
	if !slices.ContainsFunc(j.Blocks[0].Insts, func(v ir.Value) bool { return j.Op(v) == ir.OpAlloca }) {
		return false
	}
	p.addresses = reuse.Zeroed(p.addresses, len(j.Insts))
	for _, b := range p.dominators.Order {
		for _, v := range j.Blocks[b].Insts {
			p.visit(v)
		}
	}
	for _, b := range p.dominators.Order {
		for _, phi := range flow.Phis(&j.Body, b) {
			p.escape(j.Args(phi))
		}
	}
	p.partition()
	return slices.ContainsFunc(p.objects[1:], func(o object) bool { return !o.escapes })
}

func (p *promoter) escape(values []ir.Value) {
	for _, v := range values {
		p.objects[p.addresses[v].object].escapes = true
	}
}

func (p *promoter) visit(v ir.Value) {
	j := p.j
	in, args := j.Inst(v), j.Args(v)
	switch in.Op {
	case ir.OpAlloca:
		size, count := j.Layout.Size(in.From()), j.Inst(args[0]).Imm
		if passes.IsStaticAlloca(&j.Body, v) && max(size, count) < 1<<30 {
			p.addresses[v].object = int32(len(p.objects))
			p.objects = append(p.objects, object{size: int64(size * count)})
		}
		return
	case ir.OpCopy, ir.OpBitcast, ir.OpAddrSpaceCast, ir.OpGEP:
		if base := p.addresses[args[0]]; base.object != 0 && !in.Type.IsVector() {
			p.addresses[v] = p.advance(base, ir.Type(in.Imm), args[1:])
			return
		}
	case ir.OpLoad, ir.OpStore:
		if in.Access().Flags&ir.Volatile == 0 {
			p.visitAccess(p.addresses[args[0]], accessedType(j, v))
			args = args[1:]
		}
	case ir.OpMemCpy, ir.OpMemMove, ir.OpMemSet:
		if length, ok := transferLength(j, v); ok {
			p.visitTransfer(p.addresses[args[0]], p.addresses[args[1]], length)
			return
		}
	}
	p.escape(args)
}

func accessedType(j *passes.Job, access ir.Value) ir.Type {
	if j.Op(access) == ir.OpStore {
		return j.Type(j.Arg(access, 1))
	}
	return j.Type(access)
}

// transferLength returns the length of a memcpy, memmove or memset that may become loads and stores.
func transferLength(j *passes.Job, v ir.Value) (int64, bool) {
	length, isConst := j.ConstBits(j.Arg(v, 2))
	return int64(length), isConst && length <= maxAccessBytes && j.Inst(j.Arg(v, 3)).Imm == 0
}

// advance applies the indices of a getelementptr.
func (p *promoter) advance(a address, t ir.Type, indices []ir.Value) address {
	j := p.j
	for depth, index := range indices {
		c, isConst := j.ConstBits(index)
		if depth > 0 {
			if t.Kind() == ir.KindStruct {
				a.offset, t = a.offset+int64(j.Layout.Offset(t, int(c))), j.Layout.Types.Member(t, int(c))
				continue
			}
			t = j.Layout.Types.Member(t, 0)
		}
		stride, spare := int64(j.Layout.Size(t)), 64-min(j.Type(index).Bits(), 64)
		switch length := p.terms[a.terms].length; {
		case isConst:
			a.offset += stride * (int64(c<<spare) >> spare)
		case length == maxIndexTerms:
			p.objects[a.object].escapes = true
		default:
			p.terms = append(p.terms, term{index, stride, a.terms, length + 1})
			a.terms = int32(len(p.terms) - 1)
		}
	}
	return a
}

func (a address) plus(offset int64) address {
	a.offset += offset
	return a
}

func (p *promoter) visitAccess(a address, t ir.Type) {
	if a.object == 0 {
		return
	}
	layout, o := p.j.Layout, &p.objects[a.object]
	size := int64(layout.StoreSize(t))
	switch {
	case size > maxAccessBytes || t.Kind() > ir.KindStruct:
		o.escapes = true
	case size == 0:
	case t.IsAggregate():
		for i := range layout.Types.Members(t) {
			p.visitAccess(a.plus(int64(layout.Offset(t, int(i)))), layout.Types.Member(t, int(i)))
		}
	case a.terms != 0:
		u := use{object: a.object, t: t, end: o.size, grain: a.offset | size | o.size, indexed: true}
		for i := a.terms; i != 0; i = p.terms[i].next {
			u.grain |= p.terms[i].stride
		}
		p.uses = append(p.uses, u)
	case a.offset < 0 || a.offset > o.size-size:
		o.escapes = true
	default:
		p.uses = append(p.uses, use{object: a.object, t: t, start: a.offset, end: a.offset + size, grain: a.offset | size})
	}
}

// chunk returns the integer type in which a transfer goes on, when done bytes are done.
func chunk(to, from address, done, length int64) ir.Type {
	size := min(lowestBit((to.offset|from.offset)|done|4), 1<<(bits.Len64(uint64(length-done))-1))
	return ir.Int(8 * int(size))
}

func lowestBit(n int64) int64 { return n & -n }

func (p *promoter) visitTransfer(to, from address, length int64) {
	for done := int64(0); done < length && to.object|from.object != 0; {
		t := chunk(to, from, done, length)
		p.visitAccess(to.plus(done), t)
		p.visitAccess(from.plus(done), t)
		done += int64(t.Bits() / 8)
	}
}

// partition joins overlapping uses into variables.
func (p *promoter) partition() {
	p.objects[0].escapes = true
	slices.SortFunc(p.uses, func(a, b use) int {
		if a.object != b.object {
			return cmp.Compare(a.object, b.object)
		}
		return cmp.Compare(a.start, b.start)
	})
	p.variables = p.variables[:0]
	for rest := p.uses; len(rest) > 0; {
		n, v := 1, variable{use: rest[0]}
		for ; n < len(rest) && rest[n].object == v.object && rest[n].start < v.end; n++ {
			v.end, v.grain, v.indexed = max(v.end, rest[n].end), v.grain|rest[n].grain, v.indexed || rest[n].indexed
		}
		o := &p.objects[v.object]
		o.escapes = o.escapes || !p.chooseType(&v, rest[:n])
		if !o.escapes {
			if o.end == 0 {
				o.first = int32(len(p.variables))
			}
			p.variables = append(p.variables, v)
			o.end = int32(len(p.variables))
		}
		rest = rest[n:]
	}
}

// chooseType settles how a variable is held, and reports whether it is worth holding.
func (p *promoter) chooseType(v *variable, uses []use) bool {
	layout, size := p.j.Layout, v.end-v.start
	alike := !slices.ContainsFunc(uses, func(u use) bool { return u.t != v.t })
	if alike && !v.indexed && size == int64(layout.StoreSize(v.t)) {
		return true
	}
	if slices.ContainsFunc(uses, func(u use) bool { return u.t.IsVector() && layout.ScalarBits(u.t)%8 != 0 }) {
		return false
	}
	v.unit = lowestBit(v.grain | 8)
	if size == 0 || size > maxVectorBytes || v.indexed && size > p.maxIndexedBytes() {
		return false
	}
	element := ir.Int(8 * int(v.unit))
	if alike && !v.t.IsVector() && int64(layout.ScalarBits(v.t)) == 8*v.unit {
		element = v.t
	}
	v.t = ir.Vector(int(size/v.unit), element)
	return true
}

// maxIndexedBytes bounds a vector with a variable index, each use of which costs a select for every dword.
// A chip without a scalar unit keeps its private memory in registers anyway.
func (p *promoter) maxIndexedBytes() int64 {
	if p.calls {
		return 32 // no longer run of registers survives a call
	}
	if p.j.Features.Scalar {
		return 64
	}
	return 16
}
