package emu

import (
	"math"

	"wavebolt/targets/internal/gcn/isa"
)

// The commonest float operations first try the host's own arithmetic. That gives a NaN wherever
// it is not sure to match the chip, and then package float computes those lanes again.

var unsure = float32(math.NaN())

func single[T uint32 | uint64](bits T) float32 { return math.Float32frombits(uint32(bits)) }

func double(bits uint64) float64 { return math.Float64frombits(bits) }

func widened(bits uint64) float64 { return float64(single(bits)) }

func root(bits uint64) float64 { return math.Sqrt(widened(bits)) }

// scaled multiplies by a power of two, which is exact in a double.
func scaled(bits uint64, exponent int32) float32 {
	const beyondAnyRange = 512
	return float32(widened(bits) * double(uint64(1023+min(max(exponent, -beyondAnyRange), beyondAnyRange))<<52))
}

// magnitude orders floats by size, but with zero the largest. That of a denormal is below leastNormal.
func magnitude(bits uint32) uint32 { return bits<<1 - 1 }

const leastNormal = 1<<24 - 1

// tried returns the bits of what the host computed, and notes a NaN.
func (x *alu) tried(r float32) uint64 {
	if r != r {
		x.nans = true
	}
	return uint64(math.Float32bits(r))
}

// mended is a kernel that computes again the lanes in which a quick one leaves a NaN.
func mended(op isa.Op, quick kernel) kernel {
	if exact := exactArithmetic(op); exact != nil {
		return mendedBy(exact, quick)
	}
	return mendedBy(functionOf(op), quick)
}

// nearest is mended for an approximate instruction, whose quick kernel does not err as a seed says.
func nearest(op isa.Op, quick kernel) kernel {
	exact := functionOf(op)
	unseeded := mendedBy(exact, quick)
	return func(x *alu) {
		if x.seed == 0 {
			unseeded(x)
		} else {
			x.compute(x.active, exact)
		}
	}
}

func mendedBy(exact laneFunc, quick kernel) kernel {
	return func(x *alu) {
		x.nans = false
		if quick(x); !x.nans {
			return
		}
		var lanes uint64
		for lane := range lanesOf(x.active) {
			lanes |= bit(x.f.IsNaN(operand{&x.result[0], &x.result[1]}.at(lane))) << lane
		}
		x.compute(lanes, exact)
	}
}

func singleArithmetic(op isa.Op) kernel {
	switch op {
	case isa.V_ADD_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(single(a) + single(b)) }) })
	case isa.V_SUB_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(single(a) - single(b)) }) })
	case isa.V_SUBREV_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(single(b) - single(a)) }) })
	case isa.V_MUL_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(single(a) * single(b)) }) })
	case isa.V_MIN_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(min(single(a), single(b))) }) })
	case isa.V_MAX_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(max(single(a), single(b))) }) })
	case isa.V_RCP_F32, isa.V_RCP_IFLAG_F32:
		return nearest(op, func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return x.tried(1 / single(a)) }) })
	case isa.V_SQRT_F32:
		return nearest(op, func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return x.tried(float32(root(a))) }) })
	case isa.V_RSQ_F32:
		return nearest(op, func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return x.tried(float32(1 / root(a))) }) })
	case isa.V_FLOOR_F32:
		return mended(op, func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return x.tried(float32(math.Floor(widened(a)))) }) })
	case isa.V_TRUNC_F32:
		return mended(op, func(x *alu) { x.each(func(a, _, _ uint64) uint64 { return x.tried(float32(math.Trunc(widened(a)))) }) })
	case isa.V_LDEXP_F32:
		return mended(op, func(x *alu) { x.each(func(a, b, _ uint64) uint64 { return x.tried(scaled(a, int32(b))) }) })
	case isa.V_CVT_F32_I32:
		return func(x *alu) {
			x.each(func(a, _, _ uint64) uint64 { return uint64(math.Float32bits(float32(int32(a)))) })
		}
	case isa.V_CVT_F32_U32:
		return func(x *alu) {
			x.each(func(a, _, _ uint64) uint64 { return uint64(math.Float32bits(float32(int64(a)))) })
		}
	case isa.V_FMA_F32, isa.V_FMA_MIX_F32, isa.V_FMAC_F32, isa.V_FMAMK_F32, isa.V_FMAAK_F32:
		return mended(op, fusedSingles)
	case isa.V_MAD_F32, isa.V_MAC_F32, isa.V_MADMK_F32, isa.V_MADAK_F32:
		return mended(op, unfusedSingles)
	}
	return nil
}

// fusedSingles rounds to double and then to float, which is right unless the first step moves the sum onto a tie of the second.
func fusedSingles(x *alu) {
	const dropped, leastSingle = 1<<29 - 1, (1023 - 126) << 53
	x.each(func(a, b, c uint64) uint64 {
		product, addend := widened(a)*widened(b), widened(c)
		sum := product + addend
		if bits := math.Float64bits(sum); (bits&dropped == 1<<28 || bits<<1 < leastSingle) && (sum-product != addend || sum-addend != product) {
			return x.tried(unsure)
		}
		return x.tried(float32(sum))
	})
}

// unfusedSingles leaves the flushing of denormals to package float.
func unfusedSingles(x *alu) {
	size := func(a float32) uint32 { return magnitude(math.Float32bits(a)) }
	x.each(func(a, b, c uint64) uint64 {
		product := float32(single(a) * single(b))
		sum := product + single(c)
		if min(size(single(a)), size(single(b)), size(single(c)), size(product), size(sum)) < leastNormal {
			return x.tried(unsure)
		}
		return x.tried(sum)
	})
}

func doubleArithmetic(op isa.Op) kernel {
	switch op {
	case isa.V_ADD_F64:
		return mended(op, func(x *alu) {
			x.eachWide()(func(a, b, _ uint64) uint64 { return x.triedDouble(double(a) + double(b)) })
		})
	case isa.V_MUL_F64:
		return mended(op, func(x *alu) {
			x.eachWide()(func(a, b, _ uint64) uint64 { return x.triedDouble(double(a) * double(b)) })
		})
	case isa.V_FMA_F64, isa.V_FMAC_F64:
		return mended(op, func(x *alu) {
			x.eachWide()(func(a, b, c uint64) uint64 { return x.triedDouble(math.FMA(double(a), double(b), double(c))) })
		})
	case isa.V_CVT_F64_I32:
		return func(x *alu) { x.eachWide()(func(a, _, _ uint64) uint64 { return math.Float64bits(float64(int32(a))) }) }
	case isa.V_CVT_F64_U32:
		return func(x *alu) {
			x.eachWide()(func(a, _, _ uint64) uint64 { return math.Float64bits(float64(uint32(a))) })
		}
	}
	return nil
}

func (x *alu) triedDouble(r float64) uint64 {
	if r != r {
		x.nans = true
	}
	return math.Float64bits(r)
}
