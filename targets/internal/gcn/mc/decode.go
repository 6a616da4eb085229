package mc

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"sync"

	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/subtarget"
)

// decodingOrder has each format before any whose markers are a part of its own.
var decodingOrder = [...]isa.Format{
	isa.SOP1, isa.SOPC, isa.SOPP, isa.SOPK, isa.SOP2, isa.VOP1, isa.VOPC, isa.VOP2, isa.VOP3P, isa.VOP3, isa.VINTRP, isa.VINTERP, isa.LDSDIR,
	isa.SMEM, isa.EXPORT, isa.DS, isa.MUBUF, isa.MTBUF, isa.FLAT, isa.GLOBAL, isa.SCRATCH, isa.MIMG,
}

type numbered struct {
	format isa.Format
	number uint32
}

// numberings has the operations of each number. Chips of one family may give it to different ones.
var numberings [isa.NumFamilies]struct {
	once sync.Once
	ops  map[numbered][]isa.Op
}

func opNumbered(st target, format isa.Format, number uint32) isa.Op {
	entry := &numberings[st.Family]
	entry.once.Do(func() {
		entry.ops = map[numbered][]isa.Op{}
		add := func(key numbered, op isa.Op) { entry.ops[key] = append(entry.ops[key], op) }
		for op := range isa.All() {
			if info, f := op.Info(), st.Format(op); info.In(st.Family) {
				add(numbered{f, info.NumberIn(st.Family)}, op)
				if st.HasBothEncodings(op) {
					add(numbered{isa.VOP3, longBase(st, f) + info.NumberIn(st.Family)}, op)
				}
			}
		}
	})
	for _, op := range entry.ops[numbered{format, number}] {
		if st.Has(op) {
			return op
		}
	}
	return 0
}

var (
	errUnknown   = errors.New("the bytes are no instruction of this chip")
	errTruncated = errors.New("the code ends inside an instruction")
)

// decoder is an instruction's bytes on their way to an Inst.
type decoder struct {
	st    target
	words words
	tail  []byte // what follows the fixed part
	fields
}

// Decode reads the instruction at the start of some code, and returns its size. A branch's distance is an Immediate.
func Decode(st *subtarget.Subtarget, code []byte) (in Inst, size int, err error) {
	d := decoder{st: st}
	for i := 0; i < len(d.words) && 4*i+4 <= len(code); i++ {
		d.words[i] = binary.LittleEndian.Uint32(code[4*i:])
	}
	if in.Op, in.Encoding = d.identify(); in.Op == 0 {
		return in, 0, errUnknown
	}
	form := formOf(st, in.Op, in.Encoding)
	for _, l := range form {
		l.unpack(st.Family, &d.words, &d.fields)
	}
	d.tail = code[min(fixedSize(st, st.Format(in.Op), in.Encoding), len(code)):]
	d.modifiers(&in, &form)
	d.operands(&in)
	if in.Encoding == isa.Dual {
		in.Second = d.secondHalf()
	} else if in.Op == isa.V_MFMA_LD_SCALE_B32 {
		if whole, ok := decodeScaled(st, in, d.tail); ok {
			in = whole
		}
	}
	if size = Size(st, &in); size > len(code) {
		return in, 0, errTruncated
	}
	return in, size, Check(st, &in)
}

func (d *decoder) identify() (isa.Op, isa.Encoding) {
	family := d.st.Family
	var f fields
	if vopd.matches(family, &d.words) {
		vopd.unpack(family, &d.words, &f)
		return isa.Duals(false)[f[opcode]], isa.Dual
	}
	for _, format := range decodingOrder {
		l := layouts[format]
		if !l.matches(family, &d.words) {
			continue
		}
		if l.unpack(family, &d.words, &f); format.IsFlat() {
			flatOperands.unpack(family, &d.words, &f)
		}
		op := opNumbered(d.st, format, f[opcode])
		if variant := formOf(d.st, op, isa.Plain)[1]; format == isa.MIMG && d.st.AlwaysScattered && !variant.matches(family, &d.words) {
			return 0, 0
		}
		return op, d.encoding(format, op)
	}
	return 0, 0
}

func (d *decoder) encoding(format isa.Format, op isa.Op) isa.Encoding {
	if !format.IsVALU() {
		return isa.Plain
	}
	usual, dpp, dpp8, code := isa.E64, isa.E64DPP, isa.E64DPP8, d.words[1]&511
	if format.IsShort() {
		usual, dpp, dpp8, code = isa.E32, isa.WithDPP, isa.WithDPP8, d.words[0]&511
	}
	switch {
	case op.Info().Src[1] == isa.Attribute:
	case code == codeSDWA && format.IsShort():
		return isa.WithSDWA
	case code == codeDPP:
		return dpp
	case code == codeDPP8, code == codeDPP8FI:
		return dpp8
	}
	return usual
}

func (d *decoder) modifiers(in *Inst, form *form) {
	held := form.modifiers(d.st.Family)
	if in.Encoding.IsDPP8() {
		d.fields[FI], held = d.fields[first]-codeDPP8, held|1<<FI
	}
	for ; held != 0; held &= held - 1 {
		if f := Field(bits.TrailingZeros64(held)); d.fields[f] != in.usual(f) && modifierRoom(d.st, in, form, f) != 0 {
			in.Set(f, d.fields[f])
		}
	}
	if !in.Has(Offset) || OffsetRange(d.st, in.Op).Min >= 0 {
		return
	}
	if room := form.room(d.st.Family, Offset); in.Get(Offset) > room/2 {
		in.Set(Offset, in.Get(Offset)|^room)
	}
}

func (d *decoder) operands(in *Inst) {
	st, info, f := d.st, in.Op.Info(), &d.fields
	if info.Format.IsVALU() && (in.Encoding == isa.E32 || in.Encoding == isa.E64 || in.Encoding == isa.Dual) {
		f[src0] = f[first]
	}
	if in.Encoding == isa.WithSDWA && info.Format == isa.VOPC {
		f[vdst] = uint32(VCC) + (f[sdst]-uint32(VCC))*f[namedMask]
	}
	for i := range info.NumDst() {
		in.Dst[i] = d.operand(f[dstField(info, i)], info.Dst[i], DstClass(st, in.Op, in.Encoding, i), DstDwords(st, in, i), 3)
	}
	// How wide an address is depends on the scalar operand after it.
	for i := info.NumSrc() - 1; i >= 0; i-- {
		d.source(in, i)
	}
	switch {
	case info.Format.IsVALU():
		d.vectorMods(in)
	case info.Format == isa.SMEM:
		d.scalarOffset(in)
	case info.Format == isa.MIMG:
		d.imageAddress(in)
	case info.Format == isa.EXPORT:
		decodeExport(in, f)
	}
}

func (d *decoder) source(in *Inst, i int) {
	st, info, f := d.st, in.Op.Info(), &d.fields
	field, t, class := srcField(info, i), info.Src[i], SrcClass(st, in.Op, in.Encoding, i)
	code, accBit := f[field], 3
	switch {
	case info.IsConstant(i):
		code = codeLiteral
	case field == saddr && (code == noBase(st, info.Format, true) || code == noBase(st, info.Format, false)):
		return
	case field == vaddr && info.Format == isa.SCRATCH:
		if f[hasVAddr] != 0 || !st.ScratchWithBothAddresses && f[saddr] == noBase(st, isa.SCRATCH, true) {
			in.Src[i] = Regs(V0+Reg(code), 1)
		}
		return
	case in.Encoding == isa.WithSDWA:
		code |= uint32(V0) * (^f[scalarBits] >> i & 1)
	case info.Shape != nil && i < 2:
		accBit = i
	case t == isa.Imm24:
		in.Set(Offset, 0)
		code = uint32(int32(code<<8) >> 8)
	}
	in.Src[i] = d.operand(code, t, class, max(SrcDwords(st, in, i), int(truth(t >= isa.Imm16 || info.Format == isa.MIMG))), accBit)
}

// operand reads a field that holds one of a class.
func (d *decoder) operand(code uint32, t isa.Type, class Class, dwords, accBit int) Operand {
	switch vector := class & (VGPRs | AGPRs); {
	case class&Fields != 0:
		return Imm(code)
	case dwords == 0, class == Off:
		return Operand{}
	case class == OnlyVCC:
		return Regs(VCC, dwords)
	case vector != 0 && (code >= uint32(V0) || class&(SGPRs|Constants) == 0):
		if vector == AGPRs || vector&AGPRs != 0 && d.fields[accBits]>>accBit&1 != 0 {
			return Regs(A0+Reg(code&255), dwords)
		}
		return Regs(V0+Reg(code&255), dwords)
	case code == codeLiteral && len(d.tail) >= 4:
		value := uint64(binary.LittleEndian.Uint32(d.tail))
		if t == isa.F64 {
			value <<= 32
		}
		return Operand{Kind: Literal, Value: value}
	case code == codeLiteral:
		return Operand{Kind: Literal}
	case code < uint32(V0) && isa.Inline(code).IsValid():
		return Constant(d.st, isa.Inline(code).Bits(t), t)
	}
	return registersAt(d.st, code, dwords)
}

func (d *decoder) vectorMods(in *Inst) {
	info, f := in.Op.Info(), &d.fields
	nameHalf := func(o *Operand, bit uint32) {
		if !d.st.True16 || !o.IsVGPR() || info.Format == isa.VOP3P {
			return
		}
		high := f[OpSel]&bit != 0
		if !in.Encoding.IsLong() {
			high, o.Reg = o.Reg >= V0+128, o.Reg&^128
		}
		switch {
		case !d.st.NamedHalves && (!high || in.Get(OpSel)&bit != 0):
		case high:
			o.Mods |= HighHalf
			in.Set(OpSel, in.Get(OpSel)&^bit)
		default:
			o.Mods |= LowHalf
		}
	}
	if info.Dst[0].Is16() {
		nameHalf(&in.Dst[0], OpSelDst)
	}
	for i := range info.NumSrc() {
		bit := func(field Field, m Mods) Mods { return m * Mods(f[field]>>i&1) }
		in.Src[i].Mods = bit(negBits, Neg) | bit(absBits, Abs) | bit(sextBits, Sext)
		if IsHalf(info, i) {
			nameHalf(&in.Src[i], 1<<i)
		}
	}
}

func (d *decoder) secondHalf() *Inst {
	f, ops := &d.fields, isa.Duals(true)
	if int(f[opcodeY]) >= len(ops) {
		return nil
	}
	y := &Inst{Op: ops[f[opcodeY]], Encoding: isa.Dual}
	f[vdst], f[first], f[src1] = f[vdstY]|^f[vdst]&1, f[src0Y], f[src1Y]
	d.operands(y)
	return y
}

func (d *decoder) scalarOffset(in *Inst) {
	st, f := d.st, &d.fields
	switch o := in.displacement(); {
	case o == nil:
	case st.NullRegister:
		if o.IsNull() {
			*o = Operand{}
		}
	case f[hasSOffset] != 0:
		in.present |= 1 << Offset
	case f[hasImmediate] != 0:
		if *o = (Operand{}); st.ScalarOffsetInDwords {
			in.Set(Offset, 4*f[Offset])
		}
	case f[Offset] == codeLiteral && len(d.tail) >= 4:
		*o = Operand{}
		in.setDwordOffset(binary.LittleEndian.Uint32(d.tail))
	default:
		*o = registersAt(st, f[Offset]&127, 1)
		in.Set(Offset, 0)
	}
}

func (d *decoder) imageAddress(in *Inst) {
	first := in.imageAddress()
	if d.fields[scattered] == 0 && !d.st.AlwaysScattered {
		if first.Count > 12 {
			first.Count = 16
		}
		return
	}
	parts := scatteredParts(d.st, in)
	first.Count = uint8(parts[0])
	for i, dwords := range parts[1:] {
		var n Reg
		if d.st.AlwaysScattered {
			n = Reg(d.fields[vaddr1+Field(i)])
		} else if i < len(d.tail) {
			n = Reg(d.tail[i])
		}
		in.Scattered = append(in.Scattered, Regs(V0+n, dwords))
	}
}
