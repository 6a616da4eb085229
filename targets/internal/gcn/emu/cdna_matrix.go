package emu

import (
	"slices"
	"strings"

	"wavebolt/internal/tensor"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
)

// matrixCore has the matrix multiplications, and the moves that feed them.
func matrixCore(op isa.Op) executor {
	switch op {
	case isa.DS_READ_B64_TR_B4:
		return func(w *wave, in *inst) { w.readTransposed(in, tensor.U4) }
	case isa.DS_READ_B96_TR_B6:
		return func(w *wave, in *inst) { w.readTransposed(in, tensor.FP6) }
	case isa.DS_READ_B64_TR_B8:
		return func(w *wave, in *inst) { w.readTransposed(in, tensor.U8) }
	case isa.DS_READ_B64_TR_B16:
		return func(w *wave, in *inst) { w.readTransposed(in, tensor.U16) }
	case isa.V_PERMLANE16_SWAP_B32:
		return func(w *wave, in *inst) { w.swapRows(in, 16) }
	case isa.V_PERMLANE32_SWAP_B32:
		return func(w *wave, in *inst) { w.swapRows(in, 32) }
	}
	if isMFMA(op) {
		return (*wave).multiplyMatrices
	} else if op.Is(isa.MatrixOp) {
		return (*wave).multiplyTiles
	}
	return nil
}

func isMFMA(op isa.Op) bool { return op.Is(isa.MatrixOp) && strings.Contains(op.String(), "mfma") }

var tensorElements = [...]tensor.Element{
	isa.ElemF64: tensor.F64, isa.ElemF32: tensor.F32, isa.ElemXF32: tensor.XF32, isa.ElemI32: tensor.I32, isa.ElemF16: tensor.F16,
	isa.ElemBF16: tensor.BF16, isa.ElemI8: tensor.I8, isa.ElemFP8: tensor.FP8, isa.ElemBF8: tensor.BF8, isa.ElemI4: tensor.I4,
}

func (w *wave) mfmaOf(in *inst) tensor.MFMA {
	shape := in.info.Shape
	m := tensor.MFMA{
		M: int(shape.M), K: int(shape.K), Blocks: int(shape.Blocks), Sparse: shape.Sparse,
		A: tensorElements[shape.A].As(w.st.FNUZ), B: tensorElements[shape.B].As(w.st.FNUZ), C: tensorElements[shape.C],
		CBSZ: int(in.Get(mc.CBSZ)), ABID: int(in.Get(mc.ABID)), BLGP: int(in.Get(mc.BLGP)),
	}
	if shape.A == isa.ElemMixed {
		m.A, _ = tensor.MixedElement(m.CBSZ)
		m.B, _ = tensor.MixedElement(m.BLGP)
		m.CBSZ, m.BLGP = 0, 0
	}
	if scales := in.Scales(); scales != nil {
		m.Scales = new([2][tensor.Lanes]uint8)
		for i := range m.Scales {
			for lane := range tensor.Lanes {
				m.Scales[i][lane] = uint8(w.laneValue(&scales.Src[i], lane) >> (8 * scales.ScaleByte(i)))
			}
		}
	}
	return m
}

// multiplyMatrices works in every lane, whatever exec is.
func (w *wave) multiplyMatrices(in *inst) {
	m, sum := w.mfmaOf(in), w.matrix(in, addendOf(in))
	m.Multiply(w.matrix(in, &in.Src[0]), w.matrix(in, &in.Src[1]), sum, w.matrix(in, &in.Src[2]))
	for lane := range sum {
		w.setDwords(&in.Dst[0], lane, sum[lane])
	}
}

func addendOf(in *inst) *mc.Operand {
	if in.info.Shape.Sparse {
		return &in.Dst[0]
	}
	return &in.Src[2]
}

// matrix returns a copy of an operand. A constant stands for every element of the sum.
func (w *wave) matrix(in *inst, o *mc.Operand) *tensor.Operand {
	if !isVector(o) {
		e, x := tensorElements[in.info.Shape.C], w.scalar(in, o)
		// A constant that the operand's type does not explain was read as 32 bits.
		if small := int32(x); e == tensor.F16 || e == tensor.F64 && in.info.Src[2] != isa.B64 {
			x = choose(small >= -16 && small <= 64, uint64(small), e.Round(tensor.F32.Value(x)))
		}
		splat := tensor.NewOperand(int(in.Dst[0].Count))
		for lane := range splat {
			for i := range 32 * len(splat[lane]) / e.Bits() {
				e.Set(splat[lane], i, x)
			}
		}
		return splat
	}
	copied := tensor.NewOperand(int(o.Count))
	for i := range mc.Reg(o.Count) {
		for lane, x := range w.vgpr(o.Reg + i) {
			copied[lane][i] = x
		}
	}
	return copied
}

func (w *wave) readTransposed(in *inst, e tensor.Element) {
	if w.exec() != w.allLanes {
		w.failf("a transposing read needs every lane")
	}
	for lane := range w.lanes {
		w.accessLDSInLane(in, lane, []uint32{uint32(in.ByteOffset())})
	}
	read := w.matrix(in, &in.Dst[0])
	for lane := range read {
		result := slices.Clone(read[lane])
		items := 32 * len(result) / e.Bits()
		for item := range items {
			from, fromItem := tensor.Transposed(lane, item, items)
			e.Set(result, item, e.Get(read[from], fromItem))
		}
		w.setDwords(&in.Dst[0], lane, result)
	}
	w.awaitLDS(in)
}

// swapRows exchanges the odd runs of lanes of the destination with the even ones of the source.
func (w *wave) swapRows(in *inst, run int) {
	first, second := *w.vgpr(in.Dst[0].Reg), *w.vgpr(in.Src[0].Reg)
	for lane := range lanesOf(w.exec()) {
		if lane&run != 0 {
			w.vgpr(in.Dst[0].Reg)[lane] = second[lane^run]
		} else {
			w.vgpr(in.Src[0].Reg)[lane] = first[lane^run]
		}
	}
}

func swapsRows(op isa.Op) bool {
	return op == isa.V_PERMLANE16_SWAP_B32 || op == isa.V_PERMLANE32_SWAP_B32
}
