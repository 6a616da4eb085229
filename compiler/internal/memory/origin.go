package memory

import (
	"slices"

	"wavebolt/compiler/internal/simplify"
	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// origin is the object that a value points into, if it is a pointer.
type origin struct {
	kind originKind
	id   int32 // among those of its kind
}

type originKind uint8

const (
	noOrigin   originKind = iota // a number, or a pointer that came from memory or from a call
	anyOrigin                    // one of several
	shared                       // a parameter or a declared variable, which may be any other object but a restricted one
	restricted                   // a noalias parameter
	variable
	stackSlot
)

// isApartFrom reports whether two objects are known not to overlap.
func (a origin) isApartFrom(b origin) bool {
	least, most := min(a.kind, b.kind), max(a.kind, b.kind)
	return a != b && (least > shared || least == shared && (most == restricted || most == stackSlot))
}

// origins traces pointers through arithmetic, selects and phis.
type origins struct {
	originOf   []origin   // by value
	accesses   []ir.Value // all that reads or writes memory, in reverse postorder
	kernelArgs []ir.KernelArg
}

func (o *optimizer) findOrigins() {
	j := o.j
	o.originOf, o.accesses, o.kernelArgs = reuse.Zeroed(o.originOf, len(j.Insts)), o.accesses[:0], o.kernelArgs[:0]
	if j.Func.IsKernel() && slices.ContainsFunc(j.Func.Params, func(p ir.Param) bool { return p.Attrs.NoAlias }) {
		o.kernelArgs, _ = j.Layout.KernelArgs(o.kernelArgs, j.Func)
	}
	for _, b := range o.dom.Order {
		for _, v := range j.Blocks[b].Insts {
			if j.Op(v).Is(ir.Reads | ir.Writes | ir.Effect) {
				o.accesses = append(o.accesses, v)
			} else {
				o.originOf[v] = o.trace(v)
			}
		}
	}
}

// origin returns what is known of v so far.
func (o *optimizer) origin(v ir.Value) origin {
	switch in := o.j.Inst(v); {
	case in.Op == ir.OpCopy:
		return o.origin(simplify.Resolve(o.j, v))
	case in.Op == ir.OpGlobal:
		if g := o.j.Module.Globals[in.Imm]; g.Init != ir.None && o.j.Layout.Size(g.Type) > 0 {
			return origin{variable, int32(in.Imm)}
		}
		return origin{kind: shared}
	case in.Op == ir.OpParam:
		return o.parameter(o.j.Params[in.Imm].Param)
	case int(v) < len(o.originOf):
		return o.originOf[v]
	}
	return origin{}
}

func (o *optimizer) parameter(i int) origin {
	switch {
	case i < 0 || !o.j.Func.Params[i].Type.IsPointer():
		return origin{}
	case o.j.Func.Params[i].Attrs.NoAlias:
		return origin{restricted, int32(i)}
	}
	return origin{kind: shared}
}

func (o *optimizer) trace(v ir.Value) origin {
	in, args := o.j.Inst(v), o.j.Args(v)
	switch in.Op {
	case ir.OpAlloca:
		return origin{stackSlot, int32(v)}
	case ir.OpKernelArg:
		if in.Flags.Has(ir.OfPointer) {
			return o.kernelPointer(in.Imm)
		}
	case ir.OpBuild, ir.OpExtract:
		if in.Imm == 0 && o.j.Type(args[0]).Dwords() <= 2 && in.Type.Dwords() <= 2 {
			return o.origin(args[0])
		}
	case ir.OpAdd, ir.OpSub:
		x, y := o.origin(args[0]), o.origin(args[1])
		switch {
		case y.kind == noOrigin:
			return x
		case x.kind == noOrigin && in.Op == ir.OpAdd:
			return y
		}
		return origin{kind: anyOrigin}
	case ir.OpSelect:
		return o.common(v, args[1:])
	case ir.OpPhi:
		return o.common(v, args)
	}
	return origin{}
}

func (o *optimizer) kernelPointer(offset uint64) origin {
	i, found := slices.BinarySearchFunc(o.kernelArgs, offset, func(arg ir.KernelArg, offset uint64) int {
		return int(arg.Offset - offset)
	})
	if found && o.j.Func.Params[i].Type.IsPointer() {
		return o.parameter(i)
	}
	return origin{kind: shared}
}

// common returns the origin that all the choices have, but for those that only step v itself along.
func (o *optimizer) common(v ir.Value, choices []ir.Value) origin {
	var result origin
	first := true
	for _, choice := range choices {
		choice = simplify.Resolve(o.j, choice)
		if o.j.Op(choice) == ir.OpAdd && o.address(choice) == v {
			continue
		}
		next := o.origin(choice)
		if !first && next != result {
			return origin{kind: anyOrigin}
		}
		result, first = next, false
	}
	return result
}
