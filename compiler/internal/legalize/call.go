package legalize

import (
	"strings"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/internal/bitmath"
)

// calls lowers the caller's side of a call.
type calls struct {
	*emitter
	src        *source
	shapes     shapes
	pointers   pointers
	wave       *wave
	memory     *memory
	transfers  *transfers
	convention *convention
}

func (cl *calls) call(in *ir.Inst, args []ir.Value) lowered {
	site := cl.src.CallSites[in.Imm]
	if callee := cl.src.Op(args[0]); callee == ir.OpUndef || callee == ir.OpPoison || callee == ir.OpConst && cl.src.Insts[args[0]].Imm == 0 {
		return cl.shapes.generate(in.Type, cl.Undef)
	}
	cl.checkCall(site.Conv, args[0])
	call := ir.Inst{Op: ir.OpCall, Flags: in.Flags & ir.Tail, Imm: uint64(len(cl.j.Calls))}
	operands, result := append(cl.list(2*len(args)), cl.src.scalar(args[0])), ir.None
	registers := make([]passes.Register, 0, 2*len(args))
	if n := cl.convention.countRegisters(in.Type); n > maxResultRegisters(site.Conv) {
		result, call.Flags = cl.memory.temporary(cl.j.Layout.Size(in.Type), cl.j.Layout.Align(in.Type)).address, 0
		operands, registers = append(operands, result), append(registers, passes.Register{Param: -1})
	} else if n > 0 {
		call.Type = ir.Dwords(n)
	}
	fixed := min(len(args), len(cl.j.Module.Types.Of(site.Signature).Elems))
	for i, arg := range args[1:fixed] {
		attrs := cl.argumentAttrs(&site, args[0], i)
		operands = cl.convention.appendRegisters(operands, arg, &attrs)
		register := cl.convention.describe(i, &attrs)
		for len(registers) < len(operands)-1 {
			registers = append(registers, register)
		}
	}
	if fixed < len(args) {
		buffer := cl.variadicBuffer(args[fixed:], site.Args[fixed-1:])
		operands, call.Flags = append(operands, buffer, cl.pointers.aperture(ir.Private)), 0
		registers = append(registers, passes.Register{Param: fixed - 1}, passes.Register{Param: fixed - 1})
	}
	cl.j.Spend(cl.Loc, uint64(max(len(operands)-2*len(args), 0))) // each register takes a move or a store
	cl.j.Calls, cl.j.CallSites = append(cl.j.Calls, registers), append(cl.j.CallSites, site)
	v, next := cl.emitCall(call, operands), -1
	if result != ir.None {
		return cl.memory.loadValue(cl.convention.resultPlace(result, in.Type), in.Type)
	}
	return cl.convention.fromRegisters(in.Type, &site.Result, func() ir.Value {
		next++
		return cl.dword(v, next)
	})
}

// chain lowers llvm.amdgcn.cs.chain to (target, lanes, how many of the rest are scalar, a dword for each register).
func (cl *calls) chain(in *ir.Inst, args []ir.Value) lowered {
	if flags := &cl.src.Insts[args[4]]; flags.Imm != 0 || len(args) > 5 || cl.bits(cl.src.Type(args[0])) != 64 {
		cl.unsupported("this form of " + in.Name())
	}
	const fixed = 3
	operands := append(cl.list(fixed), cl.src.scalar(args[0]), cl.src.scalar(args[1]), ir.None)
	operands = cl.convention.appendRegisters(operands, args[2], new(ir.ParamAttrs))
	operands[2] = cl.I32(uint32(len(operands) - fixed))
	cl.emitTarget(*in, cl.convention.appendRegisters(operands, args[3], new(ir.ParamAttrs))...)
	return lowered{}
}

// emitCall emits a call. The wave has one program counter, so lanes that
// may disagree on the callee take turns, those of one callee at a time.
func (cl *calls) emitCall(call ir.Inst, operands []ir.Value) ir.Value {
	callee := operands[0]
	if cl.wave.isUniform(callee, uniformDepth) {
		return cl.Emit(call, operands...)
	}
	call.Flags &^= ir.Tail
	loop := cl.beginLoop()
	operands[0] = cl.wave.eachDword(ir.OpReadFirstLane, callee)
	chosen := cl.ICmp(ir.EQ, operands[0], callee)
	var dwords []ir.Value
	cl.when(chosen, func() {
		result := cl.Emit(call, operands...)
		if call.Type != ir.Void {
			dwords = cl.split(result)
		}
	})
	for i, dword := range dwords {
		dwords[i] = cl.Phi(ir.I32, cl.Undef(ir.I32), dword)
	}
	cl.endLoop(loop, cl.Not(chosen))
	if len(dwords) == 0 {
		return ir.None
	}
	return cl.Build(dwords...)
}

// variadicBuffer stores variable arguments at multiples of four bytes. The callee gets a flat pointer to them.
func (cl *calls) variadicBuffer(args []ir.Value, attrs []ir.ParamAttrs) ir.Value {
	sizeOf := func(i int) uint64 {
		if attrs[i].ByVal {
			return cl.j.Layout.Size(attrs[i].Pointee)
		}
		return cl.j.Layout.Size(cl.src.Type(args[i]))
	}
	total := uint64(0)
	for i := range args {
		total = min(total+ir.AlignUp(sizeOf(i), 4), ir.MaxSize)
	}
	buffer, offset := cl.memory.temporary(total, 4), uint64(0)
	for i, arg := range args {
		slot := cl.memory.at(buffer, offset)
		if attrs[i].ByVal {
			from := cl.memory.placeOf(arg, ir.Access{AlignLog2: uint8(bitmath.Log2(max(attrs[i].Align, 1)))}, ir.I8)
			cl.transfers.moveForwards(transfer{to: slot, from: from}, cl.I32(uint32(sizeOf(i))), cl.memory.unit(from))
		} else {
			cl.memory.storeValue(slot, cl.src.value(arg), cl.src.Type(arg))
		}
		offset += ir.AlignUp(sizeOf(i), 4)
	}
	return buffer.address
}

// argumentAttrs returns the attributes of a call's argument, completed by those of a known callee.
func (cl *calls) argumentAttrs(site *ir.CallSite, callee ir.Value, i int) ir.ParamAttrs {
	if in := &cl.src.Insts[callee]; in.Op == ir.OpFunc {
		return passes.ArgumentAttrs(site, cl.j.Module.Funcs[in.Imm], i)
	}
	return site.Args[i]
}

func (cl *calls) checkCall(conv ir.Conv, target ir.Value) {
	what := "an indirect call"
	if callee := &cl.src.Insts[target]; callee.Op == ir.OpFunc {
		f := cl.j.Module.Funcs[callee.Imm]
		switch {
		case strings.HasPrefix(f.Name, "llvm."):
			cl.unsupported("the intrinsic " + f.Name)
		case f.IsKernel():
			cl.unsupported("a call to the kernel " + f.Name)
		case f.Conv.IsShader():
			cl.unsupported("a call to the shader " + f.Name)
		case !cl.has.Calls:
			what = "a call to " + f.Name + ", which cannot be inlined,"
		}
	}
	if !cl.has.Calls {
		cl.unsupported(what)
	}
	if !conv.IsOrdinary() && (conv != ir.ConvGfx || !cl.has.Graphics) {
		cl.unsupported("the calling convention " + string(conv))
	}
}
