package legalize

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
)

// entry lowers what a function takes and what it returns.
type entry struct {
	*emitter
	src        *source
	shapes     shapes
	pointers   pointers
	memory     *memory
	convention *convention

	isRead        []bool // by kernel parameter
	kernelArgs    []ir.KernelArg
	resultAddress ir.Value // of a result too large for registers
	variadic      ir.Value // the address of the variable arguments
}

func (en *entry) lowerParams() {
	f := en.j.Func
	en.resultAddress, en.variadic = ir.None, ir.None
	en.Block, en.Loc = 0, ir.Loc(f.Line)
	if f.IsKernel() {
		en.lowerKernelParams()
		return
	}
	if en.convention.countRegisters(f.Result) > maxResultRegisters(f.Conv) {
		en.resultAddress = en.param(passes.Register{Param: -1})
	}
	if f.Conv.IsShader() {
		en.convention.describeResults(f.Result)
	}
	for i := range f.Params {
		p := &f.Params[i]
		en.Loc = ir.Loc(p.Line)
		register := en.convention.describe(i, &p.Attrs)
		en.src.params[i] = en.convention.fromRegisters(p.Type, &p.Attrs, func() ir.Value { return en.param(register) })
	}
	if f.Variadic && en.has.Calls {
		register := passes.Register{Param: -1}
		en.variadic = en.Build(en.param(register), en.param(register))
	}
}

func (en *entry) param(r passes.Register) ir.Value {
	en.j.Params = append(en.j.Params, r)
	en.pay()
	return en.Leaf(ir.OpParam, ir.I32, uint64(len(en.j.Params)-1))
}

func (en *entry) lowerKernelParams() {
	f := en.j.Func
	en.kernelArgs, _ = en.j.Layout.KernelArgs(en.kernelArgs[:0], f)
	en.isRead = reuse.Zeroed(en.isRead, len(f.Params))
	for _, arg := range en.src.AllArgs() {
		if in := &en.src.Insts[arg]; in.Op == ir.OpParam {
			en.isRead[in.Imm] = true
		}
	}
	for i := range f.Params {
		if en.isRead[i] {
			en.Loc = ir.Loc(f.Params[i].Line)
			en.src.params[i] = en.kernelParam(&f.Params[i], en.kernelArgs[i].Offset)
		}
	}
}

func (en *entry) kernelParam(p *ir.Param, start uint64) lowered {
	if p.Attrs.ByRef {
		base := en.Op(ir.OpKernargPtr, container(en.bits(ir.Pointer(ir.Constant))))
		address := en.pointers.advance(base, en.like(base, uint64(en.has.ArgumentsOffset)+start), ir.InBounds)
		return en.shapes.one(en.pointers.castSpace(address, ir.Constant, p.Type.Space(), true))
	}
	return en.shapes.assemble(p.Type, func(t ir.Type, offset uint64) lowered {
		offset += start
		skipped, bits := int(offset%4)*8, en.bits(t)*t.Lanes()
		in := ir.Inst{Op: ir.OpKernelArg, Type: ir.I32}
		if t.IsPointer() {
			in.Flags = ir.OfPointer
		}
		dwords := en.list(dwordsOf(skipped + bits))
		for i := range cap(dwords) {
			in.Imm = offset&^3 + 4*uint64(i)
			dwords = append(dwords, en.Emit(in))
		}
		if t == p.Type && t.IsPointer() && !t.IsVector() {
			en.AssumeAligned(dwords[0], p.Attrs.Align)
		}
		for i := range dwordsOf(bits) {
			dwords[i] = en.shapes.window(dwords, skipped+32*i, min(32, bits-32*i))
		}
		return en.shapes.fromDwords(dwords[:dwordsOf(bits)], t)
	})
}

func (en *entry) ret(args []ir.Value) {
	var registers []ir.Value
	ret := ir.Inst{Op: ir.OpRet}
	switch f := en.j.Func; {
	case len(args) == 0:
	case f.IsKernel():
		en.j.Fail(en.Loc, "a kernel cannot return a value")
	case en.resultAddress != ir.None:
		en.memory.storeValue(en.convention.resultPlace(en.resultAddress, f.Result), en.src.value(args[0]), f.Result)
	default:
		registers = en.convention.appendRegisters(en.list(en.convention.countRegisters(f.Result)), args[0], &f.ResultAttrs)
		ret.Imm = en.convention.significantBits(f.Result, &f.ResultAttrs)
	}
	en.Emit(ret, registers...)
}

// startList lowers llvm.va_start.
func (en *entry) startList(list ir.Value) {
	if en.variadic == ir.None {
		en.unsupported("llvm.va_start outside a variadic function that can be called")
	}
	flat := ir.Pointer(ir.Flat)
	en.memory.storeValue(en.memory.placeOf(list, ir.Access{AlignLog2: 2}, flat), en.shapes.one(en.variadic), flat)
}
