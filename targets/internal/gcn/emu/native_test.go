package emu

import (
	"math/rand/v2"
	"testing"

	"wavebolt/internal/float"
	"wavebolt/targets/internal/gcn/asm"
	"wavebolt/targets/internal/gcn/isa"
)

// Whatever the host computes, package float has the last word.
func TestShortcutsChangeNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for op := range isa.All() {
		quick, f := singleArithmetic(op), formatOf(op.Info().Src[0])
		if !op.Info().Src[0].IsFloat() {
			f = formatOf(op.Info().Dst[0])
		}
		var exact kernel
		for _, family := range []func(isa.Op) kernel{floatArithmetic, floatFunction, conversion} {
			if exact == nil {
				exact = family(op)
			}
		}
		if quick == nil {
			quick = doubleArithmetic(op)
		}
		if p, compares := op.Predicate(); compares && op.Info().Format == isa.VOPC && op.Info().Src[0] == isa.F32 {
			quick, exact = comparison(op), perLaneTest(func(_ *alu, a, b uint64) bool { return f.Compare(a, b)&p != 0 })
		}
		for i := 0; quick != nil && i < 100; i++ {
			x := alu{f: f, width: widthOf(op.Info().Src[0]), mode: asm.ModeIEEE, lanes: maxLanes, active: 1<<maxLanes - 1}
			for k := range x.src {
				x.src[k] = operand{new(vgpr), new(vgpr)}
				for lane := range maxLanes {
					a := awkward(r, f)
					if !op.Info().Src[k].IsFloat() && op.Info().Src[k] != isa.None {
						a = uint64(uint32(int32(r.Uint32()) >> r.IntN(32)))
					}
					x.src[k].low[lane], x.src[k].high[lane] = uint32(a), uint32(a>>32)
				}
			}
			want := x
			quick(&x)
			if exact(&want); x.result[0] != want.result[0] || f == float.Double && x.result[1] != want.result[1] || x.maskOut != want.maskOut {
				t.Fatalf("%s of %x, %x and %x is %x, want %x", op, x.src[0].low, x.src[1].low, x.src[2].low, x.result, want.result)
			}
		}
	}
}

// awkward draws special values, and short ones whose products tie or are denormal.
func awkward(r *rand.Rand, f float.Format) uint64 {
	short := f.One() | r.Uint64N(1<<12)<<(f.FractionBits()-12)
	choices := [...]uint64{
		0, f.Inf(), f.NaN() | r.Uint64N(4), f.Inf() + 1, r.Uint64N(f.MinNormal()), r.Uint64N(f.Inf()),
		short, short, short, f.Ldexp(short, -64), f.Ldexp(short, -64),
	}
	return choices[r.IntN(len(choices))] | r.Uint64()&f.SignBit()
}
