package emu

import (
	"wavebolt/compiler/float"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch"
	"wavebolt/targets/chip"
)

// part is the bits of an argument or result that travel in one register.
type part struct {
	offset uint64
	bits   int
	widen  ir.Kind // KindHalf or KindBFloat, if the register holds it as a float
}

// split returns the parts of a value. Each scalar takes as many registers as it needs, except
// that from GFX8 the elements of a 16-bit vector go in pairs.
func (r *run) split(t ir.Type) []part { return r.appendParts(nil, t, 0) }

func (r *run) appendParts(parts []part, t ir.Type, offset uint64) []part {
	layout := r.launch.Layout
	switch {
	case layout.Size(t) == 0:
	case t.IsAggregate():
		for i := range int(layout.Types.Members(t)) {
			parts = r.appendParts(parts, layout.Types.Member(t, i), offset+8*layout.Offset(t, i))
		}
	case layout.ScalarBits(t) == 16 && r.gen >= chip.GFX8:
		parts = appendDwords(parts, offset, 16*t.Lanes())
	default:
		bits := layout.ScalarBits(t)
		for i := range t.Lanes() {
			if parts = appendDwords(parts, offset+uint64(i*bits), bits); t.IsFloat() && bits == 16 {
				parts[len(parts)-1].widen = t.Kind()
			}
		}
	}
	return parts
}

func appendDwords(parts []part, offset uint64, bits int) []part {
	for done := 0; done < bits; done += 32 {
		parts = append(parts, part{offset: offset + uint64(done), bits: min(bits-done, 32)})
	}
	return parts
}

// pack returns the register for a part of data. Bits that nothing defines are garbage.
func (p part) pack(data []byte, attrs ir.ParamAttrs) uint32 {
	x := launch.Bits(data, p.offset, p.bits)
	switch {
	case p.widen == ir.KindHalf:
		return uint32(float.Single.Convert(float.Half, x, float.NearestEven))
	case p.widen == ir.KindBFloat:
		return uint32(x << 16)
	case attrs.SignExt:
		return uint32(signExtend(x, uint(p.bits)))
	case attrs.ZeroExt:
		return uint32(x)
	}
	return uint32(x | launch.Garbage*0x01010101<<p.bits)
}

// unpack stores a register in its part of data.
func (p part) unpack(data []byte, register uint32) {
	x := uint64(register)
	switch p.widen {
	case ir.KindHalf:
		x = float.Half.Convert(float.Single, x, float.NearestEven)
	case ir.KindBFloat:
		x >>= 16
	}
	launch.SetBits(data, p.offset, p.bits, x)
}
