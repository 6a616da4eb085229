package float

import (
	"math"
	"math/bits"
)

// Rounding is a rounding direction, numbered as in GCN's mode register.
type Rounding uint8

// The directions.
const (
	NearestEven Rounding = iota
	Up
	Down
	TowardZero
)

// Split returns the integers for which a finite x has the magnitude significand × 2^exponent.
func (f Format) Split(x uint64) (significand uint64, exponent int) {
	significand = x & (f.MinNormal() - 1)
	field := f.Exponent(x)
	if field > 0 {
		significand |= f.MinNormal()
	}
	return significand, max(field, 1) - f.Bias() - f.FractionBits()
}

// Join rounds ±significand × 2^exponent to the format.
func (f Format) Join(negative bool, significand uint64, exponent int, r Rounding) uint64 {
	var sign uint64
	if negative {
		sign = f.SignBit()
	}
	if significand == 0 {
		return sign
	}
	spare := bits.LeadingZeros64(significand)
	significand <<= spare
	field := exponent + 63 - spare + f.Bias()
	away := r == Up && !negative || r == Down && negative
	if field > 2*f.Bias() {
		if r == NearestEven || away {
			return sign | f.Inf()
		}
		return sign | f.Max()
	}

	// The hidden bit adds one to the exponent field, and so does a carry out of rounding.
	drop := 63 - f.FractionBits() + max(1-field, 0)
	kept, rest := uint64(0), uint64(1)
	if drop <= 64 {
		kept, rest = significand>>drop, significand<<(64-drop)
	}
	const tie = 1 << 63
	if away && rest != 0 || r == NearestEven && (rest > tie || rest == tie && kept&1 != 0) {
		kept++
	}
	return sign | (uint64(max(field-1, 0))<<f.FractionBits() + kept)
}

// Convert rounds x, of another format, to f. A NaN is quieted, and keeps the top of its payload.
func (f Format) Convert(from Format, x uint64, r Rounding) uint64 {
	if from.IsFinite(x) {
		significand, exponent := from.Split(x)
		return f.Join(from.IsNegative(x), significand, exponent, r)
	}
	payload := x << (64 - from.FractionBits()) >> (64 - f.FractionBits())
	if from.IsNaN(x) {
		payload |= f.quietBit()
	}
	return x>>(from.Bits()-1)<<(f.Bits()-1) | f.Inf() | payload
}

// FromUint rounds an unsigned integer to the format.
func (f Format) FromUint(n uint64) uint64 { return f.Join(false, n, 0, NearestEven) }

// FromInt rounds a signed integer to the format.
func (f Format) FromInt(n int64) uint64 {
	if n < 0 {
		return f.Join(true, -uint64(n), 0, NearestEven)
	}
	return f.FromUint(uint64(n))
}

// ToUint truncates x to an unsigned integer of at most 64 bits. If it does not
// fit, the result is the nearest that does, or 0 for a NaN.
func (f Format) ToUint(x uint64, width int) (n uint64, fits bool) {
	switch value := math.Trunc(f.Float64(x)); {
	case value >= 2*float64(uint64(1)<<(width-1)):
		return 1<<width - 1, false
	case value >= 0:
		return uint64(value), true
	}
	return 0, false
}

// ToInt is ToUint for signed integers.
func (f Format) ToInt(x uint64, width int) (n int64, fits bool) {
	switch value, limit := math.Trunc(f.Float64(x)), float64(uint64(1)<<(width-1)); {
	case math.IsNaN(value):
		return 0, false
	case value >= limit:
		return 1<<(width-1) - 1, false
	case value < -limit:
		return -1 << (width - 1), false
	default:
		return int64(value), true
	}
}
