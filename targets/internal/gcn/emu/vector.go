package emu

import (
	"math/bits"

	"wavebolt/compiler/launch"
	"wavebolt/internal/float"
	"wavebolt/targets/internal/gcn/asm"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
)

// The same steps serve all regular vector arithmetic: fetch and modify the
// sources, have the operation's kernel compute every lane, then modify and write the result.

// arithmetic is what those steps need to know of an instruction.
type arithmetic struct {
	format    float.Format // of the first source if that is a float, else of the result
	width     uint8        // of the first source
	numSrc    uint8
	modified  uint8 // a bit for each source that is not used as it stands
	floats    uint8 // and for each that is a float
	denormals denormals
	clamp     bool
	onScalars bool // it computes one value, whatever exec is
}

// denormals says what an operation does with those among its float operands.
type denormals uint8

const (
	byMode denormals = iota
	alwaysFlushed
	alwaysKept
	resultByMode // and kept in sources
)

func (p *program) arithmeticOf(in *inst) arithmetic {
	first := elementOf(in.info.Src[0])
	a := arithmetic{format: formatOf(first), width: uint8(widthOf(first)), numSrc: uint8(in.info.NumSrc()), denormals: denormalsOf(in.Op, p.st)}
	a.onScalars, a.clamp = in.info.Format.IsSALU() || in.is(isa.ScalarDst), in.Has(mc.Clamp)
	if !first.IsFloat() {
		a.format = formatOf(in.info.Dst[0])
	}
	for i, t := range in.info.Src[:a.numSrc] {
		a.modified |= uint8(bit(in.Src[i].Mods != 0 || t.Is16() || in.Encoding == isa.WithSDWA || in.is(isa.Mix))) << i
		a.floats |= uint8(bit(t.IsFloat())) << i
	}
	return a
}

func isPacked(op isa.Op) bool {
	return op.Info().Format == isa.VOP3P && widthOf(elementOf(op.Info().Dst[0])) == 16 && !op.IsMix()
}

func formatOf(t isa.Type) float.Format {
	switch t {
	case isa.F16, isa.V2F16:
		return float.Half
	case isa.BF16, isa.V2BF16:
		return float.BFloat
	case isa.F64:
		return float.Double
	}
	return float.Single
}

// elementOf returns the type of each half of a packed dword, and any other unchanged.
func elementOf(t isa.Type) isa.Type {
	switch t {
	case isa.V2F16:
		return isa.F16
	case isa.V2BF16:
		return isa.BF16
	case isa.V2B16:
		return isa.B16
	}
	return t
}

func (w *wave) startALU(in *inst) *alu {
	x := &w.alu
	x.in = in
	x.op, x.f, x.width, x.clamp = in.Op, in.format, uint(in.width), in.clamp
	x.mode, x.active, x.maskIn, x.maskOut = w.mode, w.exec(), w.vcc(), 0
	if in.onScalars {
		x.active = 1
	}
	if !x.st.IEEEMode { // such a chip has these two bits fixed
		x.mode = x.mode&^asm.ModeIEEE | asm.ModeDX10Clamp
	}
	for i := in.numSrc; i < 3; i++ {
		x.src[i] = operand{&zeros, &zeros}
	}
	if rounding := w.mode >> asm.ModeRoundShift & 15; rounding != 0 && in.is(isa.Omod) && !isFloatConversion(in.Op) {
		w.failf("arithmetic that does not round to nearest is %w", launch.ErrUnsupported)
	}
	return x
}

func (w *wave) vectorALU(in *inst) {
	x := w.startALU(in)
	flushing := in.floats != 0 && w.flushesSources(in)
	for i := range int(in.numSrc) {
		t := in.info.Src[i]
		switch o := &in.Src[i]; {
		case t == isa.Mask:
			x.maskIn, x.src[i] = w.scalar(in, o), operand{&zeros, &zeros}
			continue
		case i == 0 && in.Encoding.IsDPP():
			w.fetchAcrossLanes(in)
		default:
			w.fetch(in, i, o)
		}
		if in.modified>>i&1 != 0 {
			w.modifySource(in, i)
		}
		if flushing && t.IsFloat() {
			x.flushSource(i)
		}
	}
	if in.is(isa.Tied) && in.numSrc < 3 {
		if w.fetch(in, 2, &in.Dst[0]); in.info.Dst[0].Is16() {
			x.extract(2, field{offset: 16 * uint(bit(in.WritesHigh())), width: 16}, 0)
		}
		if flushing {
			x.flushSource(2)
		}
	}
	in.vector(x)
	w.modifyResult(in, in.info.Dst[0])
	w.writeResult(in)
}

// packedALU computes the two halves in turn.
func (w *wave) packedALU(in *inst) {
	x := w.startALU(in)
	half := func(selects, negates uint32) {
		for i := range int(in.numSrc) {
			w.fetch(in, i, &in.Src[i])
			x.extract(i, field{offset: 16 * uint(selects>>i&1), width: 16}, mc.Neg*mc.Mods(negates>>i&1))
			if in.floats != 0 && w.flushesSources(in) {
				x.flushSource(i)
			}
		}
		in.vector(x)
		w.modifyResult(in, elementOf(in.info.Dst[0]))
	}
	half(in.Get(mc.OpSel), in.Get(mc.NegLo))
	low := x.result[0]
	half(in.Get(mc.OpSelHi), in.Get(mc.NegHi))
	for lane, high := range &x.result[0] {
		low[lane] = low[lane]&0xffff | high<<16
	}
	w.writeLanes(in.Dst[0].Reg, &low, x.active)
}

// fetch makes an operand source i.
func (w *wave) fetch(in *inst, i int, o *mc.Operand) {
	if t := in.info.Src[i]; !isVector(o) {
		w.alu.broadcast(i, w.source(in, o, t), t.Is64())
		return
	}
	src := &w.alu.src[i]
	if src.low, src.high = w.vgpr(o.Reg), &zeros; o.Count > 1 {
		src.high = w.vgpr(o.Reg + 1)
	}
}

// modifySource selects the part of a fetched source, then applies its sign modifiers.
func (w *wave) modifySource(in *inst, i int) {
	x, o, width := &w.alu, &in.Src[i], widthOf(in.info.Src[i])
	whole, half := field{width: width}, field{offset: 16 * uint(bit(in.ReadsHigh(i))), width: 16}
	switch {
	case width == 64:
		changeSign(&x.copies[i][1], x.src[i].high[:x.lanes], field{width: 32}, o.Mods)
		x.src[i].high = &x.copies[i][1]
	case in.Encoding == isa.WithSDWA && i < 2:
		selected := selection(in.Get(mc.Src0Sel + mc.Field(i)))
		if x.extract(i, selected, 0); o.Mods&mc.Sext != 0 {
			x.convert(i, func(a uint64) uint64 { return uint64(signExtend(a, selected.width)) })
		}
		x.extract(i, whole, o.Mods)
	case in.is(isa.Mix) && in.Get(mc.OpSelHi)>>i&1 != 0 && o.Kind != mc.Inline:
		if x.extract(i, half, o.Mods); !w.keepsDenormals(float.Half, denormalSources) {
			x.convert(i, float.Half.Flush)
		}
		x.convert(i, func(a uint64) uint64 { return float.Single.Convert(float.Half, a, float.NearestEven) })
	case width == 16 || o.Mods&mc.HighHalf != 0:
		x.extract(i, half, o.Mods)
	default:
		x.extract(i, whole, o.Mods)
	}
}

// selection returns the part of a register that SDWA names.
func selection(sel uint32) field {
	switch {
	case sel <= mc.Byte3:
		return field{offset: 8 * uint(sel-mc.Byte0), width: 8}
	case sel <= mc.Word1:
		return field{offset: 16 * uint(sel-mc.Word0), width: 16}
	}
	return field{width: 32}
}

// The two bits of a format's denormal mode.
const (
	denormalSources = 1
	denormalResults = 2
)

// modeBits returns a format's two bits of the rounding or denormal field of the mode.
func modeBits(mode uint32, shift int, f float.Format) uint32 {
	return mode >> (shift + 2*int(bit(f == float.Half || f == float.Double))) & 3
}

func (w *wave) keepsDenormals(f float.Format, where uint32) bool {
	return modeBits(w.mode, asm.ModeDenormShift, f)&where != 0
}

func (w *wave) flushesSources(in *inst) bool {
	return in.denormals == alwaysFlushed || in.denormals == byMode && !w.keepsDenormals(in.format, denormalSources)
}

// modifyResult applies the denormal mode and the output modifiers to a result of type t.
func (w *wave) modifyResult(in *inst, t isa.Type) {
	if !t.IsFloat() || t != elementOf(t) {
		return
	}
	x, f := &w.alu, formatOf(t)
	flushing := !w.keepsDenormals(f, denormalResults)
	if flushing && x.mode&asm.ModeIEEE == 0 && in.Has(mc.Omod) {
		scale := [...]int64{mc.Times2: 1, mc.Times4: 2, mc.Halved: -1}[in.Get(mc.Omod)]
		// Adding zero drops the sign of a zero, as the modifier does.
		x.mapResult(f, func(r uint64) uint64 { return f.Add(f.Ldexp(r, scale), 0) })
	}
	result := operand{&x.result[0], &x.result[1]}
	if (flushing && in.denormals != alwaysKept || in.denormals == alwaysFlushed) && x.mayBeDenormal(f, result) {
		x.flush(f, &x.result, result)
	}
	if x.clamp {
		x.mapResult(f, func(r uint64) uint64 { return clampUnit(f, r, x.mode&asm.ModeDX10Clamp != 0) })
	}
}

func clampUnit(f float.Format, x uint64, nanToZero bool) uint64 {
	switch {
	case f.IsNaN(x):
		return choose(nanToZero, 0, x)
	case f.IsNegative(x):
		return 0
	}
	return min(x, f.One())
}

func (w *wave) writeResult(in *inst) {
	switch x, t, dst := &w.alu, in.info.Dst[0], &in.Dst[0]; {
	case in.onScalars && t == isa.None:
		w.scc = x.maskOut != 0
	case in.onScalars:
		w.setScalar(dst, truncate(uint64(x.result[0][0]), widthOf(t)))
	case t == isa.Mask:
		if w.setScalar(dst, x.maskOut&x.active); in.is(isa.WritesExec) {
			w.setExec(x.maskOut & x.active)
		}
	case t.Is16() || in.Encoding == isa.WithSDWA:
		w.writeField(in)
	default:
		if w.writeLanes(dst.Reg, &x.result[0], x.active); dst.Count > 1 {
			w.writeLanes(dst.Reg+1, &x.result[1], x.active)
		}
	}
	if in.is(isa.CarryOut) {
		w.setScalar(&in.Dst[1], w.alu.maskOut&w.alu.active)
	}
}

// writeLanes writes the active lanes of a register.
func (w *wave) writeLanes(r mc.Reg, values *vgpr, active uint64) {
	dst := w.vgpr(r)
	if active&(active+1) == 0 {
		copy(dst[:], values[:bits.Len64(active)])
		return
	}
	for lane := range lanesOf(active) {
		dst[lane] = values[lane]
	}
}

// writeField writes a result that fills only part of its register.
func (w *wave) writeField(in *inst) {
	f, unused := field{width: 16}, uint32(mc.UnusedPad)
	switch {
	case in.Encoding == isa.WithSDWA:
		f, unused = selection(in.Get(mc.DstSel)), in.Get(mc.DstUnused)
	case in.is(isa.HighHalf) || in.WritesHigh():
		f.offset, unused = 16, mc.UnusedPreserve
	case w.st.KeepsHighHalf(in.Op):
		unused = mc.UnusedPreserve
	}
	dst, width := w.vgpr(in.Dst[0].Reg), min(widthOf(in.info.Dst[0]), f.width)
	for lane := range lanesOf(w.alu.active) {
		switch x := truncate(uint64(w.alu.result[0][lane]), width); unused {
		case mc.UnusedPreserve:
			dst[lane] = f.insert(dst[lane], uint32(x))
		case mc.UnusedPad:
			dst[lane] = uint32(x << f.offset)
		default:
			dst[lane] = uint32(signExtend(x, f.width) << f.offset)
		}
	}
}
