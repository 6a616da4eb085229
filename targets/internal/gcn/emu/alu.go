package emu

import (
	"wavebolt/internal/float"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/subtarget"
)

// kernel computes an instruction's result, or its mask, for at least the active lanes. Sources
// are zero-extended from their width, and bits of the result beyond its width are dropped.
//
// A common operation passes a function literal to a method such as each, and Go then
// inlines both into one tight loop. Any other is perLane, which pays for a call in each lane.
type kernel func(x *alu)

// alu is what a kernel works on.
type alu struct {
	src    [3]operand
	result [2]vgpr    // the second has the high dwords
	copies [3][2]vgpr // for the sources that are not registers as they stand
	splats [3][2]splats

	st      *subtarget.Subtarget
	op      isa.Op
	in      *inst
	f       float.Format // of the first source if that is a float, else of the result
	width   uint         // of the first source
	mode    uint32
	seed    uint64
	clamp   bool
	nans    bool // the host has computed one
	lanes   int
	lane    int // that perLane is at
	active  uint64
	maskIn  uint64 // the source that is a mask, or else VCC
	maskOut uint64 // a comparison's result, or the carries
}

// operand is a source's value in every lane. What it points to is read-only.
type operand struct{ low, high *vgpr }

var zeros vgpr

func (o operand) at(lane int) uint64 { return uint64(o.low[lane]) | uint64(o.high[lane])<<32 }

// laneFunc computes one lane.
type laneFunc func(x *alu, a, b, c uint64) uint64

// perLane is the kernel of a function of sources of up to 64 bits, or nil for none.
func perLane(f laneFunc) kernel {
	if f == nil {
		return nil
	}
	return func(x *alu) { x.compute(x.active, f) }
}

func (x *alu) compute(lanes uint64, f laneFunc) {
	a, b, c := x.src[0], x.src[1], x.src[2]
	for lane := range lanesOf(lanes) {
		x.lane = lane
		x.set(lane, f(x, a.at(lane), b.at(lane), c.at(lane)))
	}
}

func (x *alu) set(lane int, r uint64) {
	x.result[0][lane], x.result[1][lane] = uint32(r), uint32(r>>32)
}

// setMask sets the bit of the lane that perLane is at.
func (x *alu) setMask(set bool) { x.maskOut |= bit(set) << x.lane }

// each computes a result of up to 32 bits from sources of up to 32.
func (x *alu) each(f func(a, b, c uint64) uint64) {
	a, b, c, result := x.src[0].low[:], x.src[1].low[:], x.src[2].low[:], x.result[0][:x.lanes]
	for i := range result {
		result[i] = uint32(f(uint64(a[i]), uint64(b[i]), uint64(c[i])))
	}
}

// eachWide returns the each for up to 64 bits. Go would not inline a method of that size, but does a literal.
func (x *alu) eachWide() func(func(a, b, c uint64) uint64) {
	return func(f func(a, b, c uint64) uint64) {
		a, b, c := x.src[0], x.src[1], x.src[2]
		for i := range x.result[0][:x.lanes] {
			x.set(i, f(a.at(i), b.at(i), c.at(i)))
		}
	}
}

// testWide is test for up to 64 bits.
func (x *alu) testWide(f func(a, b uint64) bool) {
	a, b, mask := x.src[0], x.src[1], uint64(0)
	for i := len(a.low[:x.lanes]) - 1; i >= 0; i-- {
		if mask += mask; f(a.at(i), b.at(i)) {
			mask++
		}
	}
	x.maskOut = mask
}

// test computes a mask from two sources of up to 32 bits.
func (x *alu) test(f func(a, b uint32) bool) {
	a, b, mask := x.src[0].low[:x.lanes], x.src[1].low, uint64(0)
	for i := len(a) - 1; i >= 0; i-- {
		if mask += mask; f(a[i], b[i]) {
			mask++
		}
	}
	x.maskOut = mask
}

// broadcast makes a scalar source i.
func (x *alu) broadcast(i int, value uint64, wide bool) {
	if x.src[i].low, x.src[i].high = x.splats[i][0].of(uint32(value)), &zeros; wide {
		x.src[i].high = x.splats[i][1].of(uint32(value >> 32))
	}
}

// splats are registers that each have one value in every lane. A loop's constants tend to stay in them.
type splats [8]vgpr

func (s *splats) of(x uint32) *vgpr {
	v := &s[x*0x9e3779b1>>29]
	if v[0] != x {
		v.fill(x)
	}
	return v
}

func (v *vgpr) fill(x uint32) *vgpr {
	block := [16]uint32{x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}
	for i := 0; i < maxLanes; i += len(block) {
		*(*[16]uint32)(v[i:]) = block
	}
	return v
}

// extract narrows source i to a field, and applies the sign modifiers to that.
func (x *alu) extract(i int, f field, mods mc.Mods) {
	changeSign(&x.copies[i][0], x.src[i].low[:x.lanes], f, mods)
	x.src[i].low = &x.copies[i][0]
}

func changeSign(dst *vgpr, src []uint32, f field, mods mc.Mods) {
	sign := uint32(1) << (f.width - 1)
	kept, flipped := (2*sign-1)&^(sign*uint32(bit(mods&mc.Abs != 0))), sign*uint32(bit(mods&mc.Neg != 0))
	for lane, a := range src {
		dst[lane] = a>>(f.offset&31)&kept ^ flipped
	}
}

// convert changes a source that extract has copied.
func (x *alu) convert(i int, f func(uint64) uint64) {
	for lane := range lanesOf(x.active) {
		x.copies[i][0][lane] = uint32(f(uint64(x.copies[i][0][lane])))
	}
}

func (x *alu) flushSource(i int) {
	if !x.mayBeDenormal(x.f, x.src[i]) {
		return
	}
	x.flush(x.f, &x.copies[i], x.src[i])
	if x.src[i].low = &x.copies[i][0]; x.f == float.Double {
		x.src[i].high = &x.copies[i][1]
	}
}

// mayBeDenormal is false only if no lane is, and takes half the time of flush.
func (x *alu) mayBeDenormal(f float.Format, src operand) bool {
	if f != float.Single {
		return true
	}
	least := ^uint32(0)
	for lanes := src.low[:x.lanes]; len(lanes) >= 4; lanes = lanes[4:] {
		least = min(least, min(magnitude(lanes[0]), magnitude(lanes[1])), min(magnitude(lanes[2]), magnitude(lanes[3])))
	}
	return least < leastNormal
}

// flush copies floats, with each denormal as the zero of its sign.
func (x *alu) flush(f float.Format, dst *[2]vgpr, src operand) {
	if f == float.Double {
		for lane := range x.lanes {
			r := f.Flush(src.at(lane))
			dst[0][lane], dst[1][lane] = uint32(r), uint32(r>>32)
		}
		return
	}
	exponent, sign := uint32(f.Inf()), uint32(f.SignBit())
	for lane, a := range src.low[:x.lanes] {
		if a&exponent == 0 {
			a &= sign
		}
		dst[0][lane] = a
	}
}

func (x *alu) mapResult(format float.Format, f func(uint64) uint64) {
	for lane := range lanesOf(x.active) {
		x.set(lane, f(truncate(operand{&x.result[0], &x.result[1]}.at(lane), uint(format.Bits()))))
	}
}
