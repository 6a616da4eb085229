package memory

import (
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// objects is a set of global objects: a bit for each noalias parameter, and one for all the rest.
type objects uint64

const (
	otherObjects objects = 1 << 63
	allObjects           = ^objects(0)
)

// clobbers finds which objects may have been written on the way to each block.
type clobbers struct {
	before, within []objects // by block
	work           []ir.BlockID

	// published is what an acquiring fence may reveal of the group's other work-items.
	published objects
}

func (o *optimizer) objectsAt(address ir.Value) objects {
	switch from := o.origin(address); {
	case from.kind <= anyOrigin:
		return allObjects
	case from.kind == restricted:
		return 1 << (from.id % 63)
	}
	return otherObjects
}

// markInvariant flags the global loads that no write can precede.
func (o *optimizer) markInvariant() {
	j := o.j
	o.before, o.within = reuse.Zeroed(o.before, len(j.Blocks)), reuse.Zeroed(o.within, len(j.Blocks))
	o.findPublished()
	if len(j.Blocks) > 1 {
		for _, v := range o.accesses {
			o.within[j.Inst(v).Block] |= o.written(v)
		}
		o.spreadClobbers()
	}
	for _, v := range o.accesses {
		in := j.Inst(v)
		if access := in.Access(); in.Op == ir.OpLoad && access.Space == ir.Global && access.IsPlain() &&
			(o.before[in.Block]&o.objectsAt(o.address(v)) == 0 || o.isReadOnly(o.address(v))) {
			access.Flags |= ir.Invariant
			in.Imm = access.Imm()
		}
		o.before[in.Block] |= o.written(v)
	}
}

func (o *optimizer) isReadOnly(address ir.Value) bool {
	from := o.origin(address)
	return from.kind == restricted && o.j.Func.Params[from.id].Attrs.ReadOnly
}

// findPublished allows for work-items that signal each other. Those that meet only at
// barriers run the same code up to each, so their writes precede it in the graph.
func (o *optimizer) findPublished() {
	o.published = 0
	signals, anywhere := false, objects(0)
	for _, v := range o.accesses {
		in := o.j.Inst(v)
		signals = signals || in.Op >= ir.OpLoad && in.Op <= ir.OpCmpXchg && !in.Access().IsPlain() || in.Op == ir.OpCall || in.WritesGlobal() && !isPlainResourceStore(in)
		anywhere |= o.written(v)
	}
	if signals {
		o.published = anywhere
	}
}

// isPlainResourceStore reports whether an instruction stores to an image or a buffer, and asks nothing of the caches.
func isPlainResourceStore(in *ir.Inst) bool {
	switch in.Family() {
	case ir.FamilyImage:
		im := in.Image()
		return im.Kind == ir.ImageStore && im.Policy == 0 && !im.Has(ir.ImageVolatile)
	case ir.FamilyBuffer:
		b := in.Buffer()
		return b.Kind == ir.BufferStore && b.Policy == 0 && !b.Has(ir.BufferVolatile|ir.BufferCoherent)
	}
	return false
}

// written returns the global objects that may differ after an instruction.
func (o *optimizer) written(v ir.Value) objects {
	in := o.j.Inst(v)
	switch in.Op {
	case ir.OpLoad, ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpFence:
	case ir.OpBarrier:
		return o.published
	case ir.OpCall, ir.OpDCacheInv, ir.OpDCacheInvVol, ir.OpL1Invalidate, ir.OpL1InvalidateSC, ir.OpL1InvalidateVol:
		return allObjects
	default:
		if in.WritesGlobal() {
			return allObjects
		}
		return 0
	}
	access, set := in.Access(), objects(0)
	if access.Ordering.Acquires() {
		set = o.published
		if access.Scope < ir.Workgroup {
			return allObjects
		}
	}
	if in.Op != ir.OpLoad && in.Op != ir.OpFence && mayOverlap(access.Space, ir.Global) {
		set |= o.objectsAt(o.address(v))
	}
	return set
}

func (o *optimizer) spreadClobbers() {
	o.work = append(o.work[:0], o.dom.Order...)
	for i := 0; i < len(o.work); i++ {
		b := o.work[i]
		after := o.before[b] | o.within[b]
		for _, succ := range o.j.Blocks[b].Succs {
			if after&^o.before[succ] == 0 {
				continue
			}
			o.before[succ] |= after
			if int(o.dom.Index[succ]) <= i {
				o.work = append(o.work, succ)
			}
		}
	}
}

// mayOverlap reports whether two address spaces share any memory.
func mayOverlap(a, b ir.Space) bool {
	isGlobal := func(s ir.Space) bool { return s == ir.Global || s == ir.Constant || s == ir.Constant32 }
	return a == b || a == ir.Flat || b == ir.Flat || isGlobal(a) && isGlobal(b)
}
