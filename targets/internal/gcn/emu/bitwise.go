package emu

import (
	"math/bits"

	"wavebolt/targets/internal/gcn/isa"
)

func bitwise(op isa.Op) kernel {
	switch op {
	case isa.V_MOV_B32, isa.V_MOVRELS_B32, isa.V_MOVRELD_B32, isa.V_MOVRELSD_B32, isa.V_ACCVGPR_READ_B32, isa.V_ACCVGPR_WRITE_B32:
		return func(x *alu) { x.result[0] = *x.src[0].low }
	case isa.V_CNDMASK_B32:
		return (*alu).selectLanes
	case isa.V_NOT_B32:
		return func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return ^a }) }
	case isa.V_AND_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return a & b }) }
	case isa.V_OR_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return a | b }) }
	case isa.V_XOR_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return a ^ b }) }
	case isa.V_OR3_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return a | b | c }) }
	case isa.V_AND_OR_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return a&b | c }) }
	case isa.V_XAD_U32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return (a ^ b) + c }) }
	case isa.V_BFI_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return a&b | ^a&c }) }
	case isa.V_BFREV_B32:
		return func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return bits.Reverse64(a) >> 32 }) }
	case isa.V_FFBH_U32:
		return func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return firstFromTop(a, 32) }) }
	case isa.V_FFBH_I32:
		return func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return firstUnlikeSign(a, 32) }) }
	case isa.V_FFBL_B32:
		return func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return firstFromBottom(a) }) }
	case isa.V_BCNT_U32_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return uint64(bits.OnesCount64(a)) + b }) }
	case isa.V_MBCNT_LO_U32_B32:
		return perLane(func(x *alu, a, b, _ uint64) uint64 { return uint64(bits.OnesCount64(truncate(a, uint(x.lane)))) + b })
	case isa.V_MBCNT_HI_U32_B32:
		return perLane(func(x *alu, a, b, _ uint64) uint64 {
			return uint64(bits.OnesCount64(truncate(a<<32, uint(x.lane)))) + b
		})
	}
	return nil
}

func (x *alu) selectLanes() {
	a, b, result, mask := x.src[0].low, x.src[1].low, x.result[0][:x.lanes], x.maskIn
	for i := range result {
		result[i], mask = a[i]^(a[i]^b[i])&-uint32(mask&1), mask>>1
	}
}

func shift(op isa.Op) kernel {
	switch op {
	case isa.V_LSHLREV_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return b << (a & 31) }) }
	case isa.V_LSHRREV_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return b >> (a & 31) }) }
	case isa.V_ASHRREV_I32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return uint64(int32(b) >> (a & 31)) }) }
	case isa.V_LSHLREV_B16, isa.V_PK_LSHLREV_B16:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return b << (a & 15) }) }
	case isa.V_LSHRREV_B16, isa.V_PK_LSHRREV_B16:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return b >> (a & 15) }) }
	case isa.V_ASHRREV_I16, isa.V_PK_ASHRREV_I16:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return uint64(int16(b) >> (a & 15)) }) }
	case isa.V_LSHLREV_B64:
		return func(x *alu) { x.eachWide()(func(a, b, _ uint64) uint64 { return b << (a & 63) }) }
	case isa.V_LSHRREV_B64:
		return func(x *alu) { x.eachWide()(func(a, b, _ uint64) uint64 { return b >> (a & 63) }) }
	case isa.V_ASHRREV_I64:
		return func(x *alu) { x.eachWide()(func(a, b, _ uint64) uint64 { return uint64(int64(b) >> (a & 63)) }) }
	case isa.V_LSHL_B32, isa.V_LSHR_B32, isa.V_ASHR_I32, isa.V_LSHL_B64, isa.V_LSHR_B64, isa.V_ASHR_I64:
		return swapped(shift(op.Info().Swapped))
	case isa.V_LSHL_ADD_U32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return a<<(b&31) + c }) }
	case isa.V_ADD_LSHL_U32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return (a + b) << (c & 31) }) }
	case isa.V_LSHL_OR_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return a<<(b&31) | c }) }
	case isa.V_BFM_B32:
		return func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return (1<<(a&31) - 1) << (b & 31) }) }
	case isa.V_BFE_U32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return truncate(a>>(b&31), uint(c&31)) }) }
	case isa.V_BFE_I32:
		return func(x *alu) {
			x.each(func(a, b, c uint64) uint64 {
				return uint64(signExtend(uint64(x.signed(a)>>(b&31)), uint(c&31)))
			})
		}
	case isa.V_ALIGNBIT_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return (a<<32 | b) >> (c & 31) }) }
	case isa.V_ALIGNBYTE_B32:
		return func(x *alu) { x.each(func(a, b, c uint64) uint64 { return (a<<32 | b) >> (c & 3 * 8) }) }
	}
	return nil
}

// bytewise computes the operations that treat a dword as bytes or halves.
func bytewise(op isa.Op) kernel {
	switch op {
	case isa.V_PERM_B32:
		return perLane(func(_ *alu, a, b, c uint64) uint64 {
			return eachField(4, 8, func(at uint) uint64 { return permutedByte(a<<32|b, uint8(c>>at)) })
		})
	case isa.V_LERP_U8:
		return perLane(func(_ *alu, a, b, c uint64) uint64 {
			return eachField(4, 8, func(at uint) uint64 { return (a>>at&255 + b>>at&255 + c>>at&1) / 2 })
		})
	case isa.V_SAD_U8, isa.V_MSAD_U8:
		return perLane(func(x *alu, a, b, c uint64) uint64 {
			return x.saturate(int64(differences(a, b, 8, x.op == isa.V_MSAD_U8)+c), 32)
		})
	case isa.V_SAD_HI_U8:
		return perLane(func(x *alu, a, b, c uint64) uint64 { return x.saturate(int64(differences(a, b, 8, false)<<16+c), 32) })
	case isa.V_SAD_U16:
		return perLane(func(x *alu, a, b, c uint64) uint64 { return x.saturate(int64(differences(a, b, 16, false)+c), 32) })
	case isa.V_SAD_U32:
		return perLane(func(x *alu, a, b, c uint64) uint64 { return x.saturate(int64(differences(a, b, 32, false)+c), 32) })
	case isa.V_QSAD_PK_U16_U8, isa.V_MQSAD_PK_U16_U8:
		return perLane(func(x *alu, a, b, c uint64) uint64 {
			return eachField(4, 16, func(at uint) uint64 {
				return x.saturate(int64(differences(a>>(at/2), b, 8, x.op == isa.V_MQSAD_PK_U16_U8)+c>>at&0xffff), 16)
			})
		})
	case isa.V_CVT_PK_U16_U32:
		return perLane(func(_ *alu, a, b, _ uint64) uint64 { return min(a, 0xffff) | min(b, 0xffff)<<16 })
	case isa.V_CVT_PK_I16_I32:
		return perLane(func(x *alu, a, b, _ uint64) uint64 {
			return saturateSigned(x.signed(a), 16) | saturateSigned(x.signed(b), 16)<<16
		})
	case isa.V_SAT_PK_U8_I16:
		return perLane(func(_ *alu, a, _, _ uint64) uint64 {
			return eachField(2, 8, func(at uint) uint64 { return saturateUnsigned(signExtend(a>>(2*at), 16), 8) })
		})
	}
	return nil
}

// eachField packs n fields, each computed from its bit offset.
func eachField(n, width uint, compute func(offset uint) uint64) uint64 {
	var packed uint64
	for i := range n {
		packed |= truncate(compute(i*width), width) << (i * width)
	}
	return packed
}

func permutedByte(bytes uint64, selector uint8) uint64 {
	switch {
	case selector < 8:
		return bytes >> (8 * selector)
	case selector < 12:
		return -(bytes >> (16*(selector-8) + 15) & 1)
	}
	return -bit(selector > 12)
}

// differences sums the distances between the fields of two dwords. If masked, it skips those that are zero in b.
func differences(a, b uint64, width uint, masked bool) uint64 {
	var sum uint64
	for at := uint(0); at < 32; at += width {
		if reference := truncate(b>>at, width); reference != 0 || !masked {
			sum += distance(int64(truncate(a>>at, width)), int64(reference))
		}
	}
	return sum
}
