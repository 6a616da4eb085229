package ir

// FloatMode is the floating-point environment that a function runs in.
type FloatMode struct {
	FlushF32    bool  // f32 denormals become zero, as inputs and as results
	FlushF16F64 bool  // the same for half and double, which share a hardware switch
	IEEE        bool  // min and max turn a signalling NaN into a quiet one
	DX10Clamp   bool  // clamping turns a NaN into zero
	Assumed     Flags // fast-math flags that every instruction has, from options and attributes
	NoFusion    bool  // -fp-contract=off: even fmuladd rounds its product
}

// Flushes reports whether operations of a float type treat denormals as zero.
func (m FloatMode) Flushes(t Type) bool {
	if t.Kind() == KindFloat || t.Kind() == KindBFloat {
		return m.FlushF32
	}
	return m.FlushF16F64
}
