package legalize

import (
	"strings"

	"wavebolt/compiler/ir"
)

// targets lowers the operands and results of target intrinsics and inline assembly to dwords.
type targets struct {
	*emitter
	src     *source
	shapes  shapes
	buffers buffers
}

// maxOperandDwords is the longest run of registers that an instruction can name.
const maxOperandDwords = 32

func (tg targets) lower(in *ir.Inst, args []ir.Value) lowered {
	switch in.Family() {
	case ir.FamilyBuffer:
		return tg.buffer(in, args)
	case ir.FamilyImage:
		return tg.image(in, args)
	case ir.FamilyAssembly:
		return tg.assembly(in, args)
	}
	if in.IsImageQuery() {
		return tg.imageQuery(in, args[0])
	}
	if tg.has.LosesWaveSync && in.IsWaveSync() {
		tg.repeatUntilDelivered(in, args)
		return lowered{}
	}
	if strings.HasPrefix(in.Intrinsic().Signature, "T:T") {
		return tg.byDword(in, args)
	}
	return tg.result(tg.call(*in, args), in.Type)
}

// emitTarget emits a target operation that is in the legal form, if the chip has it.
func (e *emitter) emitTarget(in ir.Inst, operands ...ir.Value) ir.Value {
	if e.has.HasTarget == nil || !e.has.HasTarget(in) {
		e.unsupported(in.Name())
	}
	e.j.ChangesLanes = e.j.ChangesLanes || in.ChangesLanes()
	e.pay()
	return e.Emit(in, operands...)
}

// call emits an operation with one value for each operand, and one for its whole result.
func (tg targets) call(in ir.Inst, args []ir.Value) ir.Value {
	if in.Type != ir.Void && in.Type != ir.I1 {
		in.Type = ir.Dwords(tg.countDwords(in.Type))
	}
	return tg.emitTarget(in, tg.operands(args)...)
}

func (tg targets) operands(args []ir.Value) []ir.Value {
	operands := tg.list(len(args))
	for _, arg := range args {
		operands = append(operands, tg.operand(arg))
	}
	return operands
}

func (tg targets) operand(arg ir.Value) ir.Value {
	if t := tg.src.Type(arg); t == ir.I1 || t == ir.I32 || t == ir.F32 || tg.src.Op(arg) == ir.OpMetadata {
		return tg.src.scalar(arg)
	}
	return tg.Build(tg.dwords(arg)...)
}

// countDwords returns the size of a value whose members each start a new dword.
func (tg targets) countDwords(t ir.Type) (total int) {
	tg.shapes.eachField(t, 0, func(t ir.Type, _ uint64) {
		n := dwordsOf(tg.bits(t) * t.Lanes())
		if total += n; n > maxOperandDwords || total > ir.MaxTypeField {
			tg.unsupported("an operand of more than 32 registers")
		}
	})
	if total == 0 {
		tg.unsupported("an empty operand")
	}
	return total
}

// dwords returns a source value as countDwords lays it out.
func (tg targets) dwords(v ir.Value) []ir.Value {
	t := tg.src.Type(v)
	dwords := tg.list(tg.countDwords(t))
	tg.shapes.eachMember(tg.src.value(v), t, func(x lowered, t ir.Type, _ uint64) {
		dwords = append(dwords, tg.shapes.toDwords(x, t)...)
	})
	return dwords
}

// fromDwords is the inverse of dwords.
func (tg targets) fromDwords(dwords []ir.Value, t ir.Type) lowered {
	return tg.shapes.assemble(t, func(t ir.Type, _ uint64) lowered {
		n := dwordsOf(tg.bits(t) * t.Lanes())
		member := dwords[:n:n]
		dwords = dwords[n:]
		return tg.shapes.fromDwords(member, t)
	})
}

// result returns what call has emitted as a value of the source type t.
func (tg targets) result(v ir.Value, t ir.Type) lowered {
	switch t {
	case ir.Void:
		return lowered{}
	case ir.I1:
		return tg.shapes.one(v)
	}
	return tg.fromDwords(tg.split(v), t)
}

// repeatUntilDelivered repeats an operation of global wave sync while the hardware flags a memory violation.
func (tg targets) repeatUntilDelivered(in *ir.Inst, args []ir.Value) {
	const trapStatus, violationBit = 3, 8
	operands, flag, zero := tg.operands(args), tg.number(ir.I32, trapStatus|violationBit<<6), tg.number(ir.I32, 0)
	retry := tg.beginLoop()
	tg.Emit(ir.Inst{Op: ir.OpSetReg}, flag, zero)
	tg.emitTarget(*in, operands...)
	tg.endLoop(retry, tg.ICmp(ir.NE, tg.Emit(ir.Inst{Op: ir.OpGetReg, Type: ir.I32}, flag), zero))
}

func (tg targets) imageQuery(in *ir.Inst, subject ir.Value) lowered {
	answer, ok := tg.j.Layout.AnswerImageQuery(tg.j.Func, in, tg.src.Inst(subject))
	switch {
	case !tg.j.Layout.NarrowPointers:
		tg.unsupported(in.Name())
	case !ok:
		tg.j.Fail(tg.Loc, "%s must be given a kernel's parameter that !opencl.kernels lists as one of its kind", in.Name())
	case answer.IsNumber:
		return tg.shapes.one(tg.number(ir.I32, answer.Value))
	}
	dwords := tg.list(tg.countDwords(in.Type))
	for i := range uint64(cap(dwords)) {
		dwords = append(dwords, tg.Emit(ir.Inst{Op: ir.OpKernelArg, Type: ir.I32, Imm: answer.Value + 4*i}))
	}
	return tg.fromDwords(dwords, in.Type)
}

// byDword lowers an intrinsic that moves any type to one call for each dword.
func (tg targets) byDword(in *ir.Inst, args []ir.Value) lowered {
	moved := strings.Count(in.Intrinsic().Signature, "T") - 1 // its first operands
	var sources [2][]ir.Value
	for i := range moved {
		sources[i] = tg.dwords(args[i])
	}
	controls, results := tg.operands(args[moved:]), tg.list(len(sources[0]))
	for d := range sources[0] {
		operands := tg.list(len(args))
		for i := range moved {
			operands = append(operands, sources[i][d])
		}
		results = append(results, tg.emitTarget(ir.Inst{Op: in.Op, Type: ir.I32, Imm: in.Imm}, append(operands, controls...)...))
	}
	return tg.fromDwords(results, in.Type)
}

// assembly lowers inline assembly. One value holds all its outputs, and diverges if any
// of them may, so those in scalar registers are then read back as the uniform values that they are.
func (tg targets) assembly(in *ir.Inst, args []ir.Value) lowered {
	v := tg.call(*in, args)
	if !in.Type.IsAggregate() {
		return tg.result(v, in.Type)
	}
	dwords, at := tg.split(v), 0
	for _, o := range tg.j.Module.AssemblyOf(in).Operands {
		if !o.IsResult() {
			continue
		}
		if o.Type == ir.I1 {
			tg.unsupported("an i1 among several outputs of inline assembly")
		}
		for range tg.countDwords(o.Type) {
			if o.IsScalar() && in.Op.Is(ir.Divergent) {
				dwords[at] = tg.Convert(ir.OpReadFirstLane, ir.I32, ir.I32, dwords[at])
			}
			at++
		}
	}
	return tg.fromDwords(dwords, in.Type)
}

// dataType returns the part of a load's result that comes before any status dword.
func (tg targets) dataType(result ir.Type) ir.Type {
	if result.IsAggregate() {
		return tg.j.Module.Types.Member(result, 0)
	}
	return result
}

// withStatus completes the result of a load, if its type has room for a status.
func (tg targets) withStatus(data lowered, status ir.Value, result ir.Type) lowered {
	if !result.IsAggregate() {
		return data
	}
	parts := tg.shapes.partsOf(data, tg.dataType(result))
	return lowered{parts: append(append(tg.list(len(parts)+1), parts...), status)}
}

// componentDwords returns the size of n components of a format that have t's elements.
func (tg targets) componentDwords(t ir.Type, n int) int {
	if t.Bits() == 16 && !tg.has.UnpackedD16 {
		return (n + 1) / 2
	}
	return n
}

// components returns the first n elements of a source value as the data of a store that converts them.
func (tg targets) components(v ir.Value, n int) ir.Value {
	t := tg.src.Type(v)
	if tg.has.UnpackedD16 {
		return tg.Build(tg.fitted(tg.src.elements(v), n)...)
	}
	return tg.Build(tg.fitted(tg.dwords(v), tg.componentDwords(t, n))...)
}

// loadComponents emits a load that converts n components, with a status after them or not, for a result of a source type.
func (tg targets) loadComponents(in ir.Inst, operands []ir.Value, n int, hasStatus bool) lowered {
	result, t := in.Type, tg.dataType(in.Type)
	size, status := tg.componentDwords(t, n), tg.Undef(ir.I32)
	if in.Type = ir.Dwords(size); hasStatus {
		in.Type = ir.Dwords(size + 1)
	}
	dwords := tg.split(tg.emitTarget(in, operands...))
	if hasStatus {
		status = dwords[size]
	}
	dwords = tg.fitted(dwords[:size], tg.componentDwords(t, t.Lanes()))
	return tg.withStatus(lowered{parts: dwords, packed: packs(t) && !tg.has.UnpackedD16}, status, result)
}

// fitted cuts a list of dwords to n, or fills it with undefined ones.
func (e *emitter) fitted(dwords []ir.Value, n int) []ir.Value {
	list := append(e.list(n), dwords[:min(n, len(dwords))]...)
	for len(list) < n {
		list = append(list, e.Undef(ir.I32))
	}
	return list
}
