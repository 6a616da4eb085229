package reader

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"wavebolt/compiler/ir"
)

// decimal returns the value of some digits modulo 2^64, and whether that is all of it.
func decimal(digits string) (n uint64, exact bool) {
	if len(digits) > 19 {
		_, err := strconv.ParseUint(digits, 10, 64)
		exact = err == nil
	} else {
		exact = true
	}
	for i := range len(digits) {
		n = n*10 + uint64(digits[i]-'0')
	}
	return n, exact
}

// unsigned reads a number that is part of the syntax, such as a length.
func (p *parser) unsigned(what string) uint64 {
	if p.tok != tokInteger || p.text[0]-'0' > 9 {
		p.expected(what)
	}
	n, exact := decimal(p.text)
	if !exact {
		p.failAt(p.start, "", "%s is too large", what)
	}
	p.next()
	return n
}

// alignment reads the number after "align".
func (p *parser) alignment() uint64 {
	at := p.start
	n := p.unsigned("an alignment")
	if n&(n-1) != 0 || n == 0 || n > 1<<32 {
		p.failAt(at, "", "an alignment is a power of two, up to 2^32")
	}
	return n
}

func log2(alignment uint64) uint8 { return uint8(bits.Len64(alignment|1) - 1) }

func lowBits(n uint64, width int) uint64 { return n & (math.MaxUint64 >> max(0, 64-width)) }

// integerBits returns the low 64 bits of a decimal integer.
func integerBits(text string) uint64 {
	if text[0]-'0' < 10 {
		n, _ := decimal(text)
		return n
	}
	n, _ := decimal(text[1:])
	if text[0] == '-' {
		return -n
	}
	return n
}

// integer makes the constant that a decimal token spells. Like LLVM, it drops bits that do not fit.
func (p *parser) integer(t ir.Type, text string) ir.Value {
	if t.Bits() <= 64 {
		return p.body.Leaf(ir.OpConst, t, lowBits(integerBits(text), t.Bits()))
	}
	return p.longInteger(t, strings.TrimLeft(text, "+-"), 10, text[0] == '-')
}

// hexInteger makes the constant u0x... or s0x..., whose sign is the highest bit set.
func (p *parser) hexInteger(t ir.Type) ir.Value {
	digits := p.word[len("u0x"):]
	if digits == "" || strings.Trim(digits, "0123456789abcdefABCDEF") != "" {
		p.expected("hexadecimal digits")
	}
	if digits = strings.TrimLeft(digits, "0"); p.word[0] == 's' && digits != "" {
		top := hexDigit(digits[0])
		top |= 0xf << bits.Len8(top) & 0xf
		digits = strings.Repeat("f", t.Bits()/4) + strconv.FormatUint(uint64(top), 16) + digits[1:]
	}
	return p.longInteger(t, digits, 16, false)
}

func (p *parser) longInteger(t ir.Type, digits string, base uint64, negative bool) ir.Value {
	words := make([]uint64, (t.Bits()+63)/64)
	p.expand(len(words) * (1 + len(digits)/64))
	for i := range len(digits) {
		carry := uint64(hexDigit(digits[i]))
		for w := range words {
			high, low := bits.Mul64(words[w], base)
			words[w], carry = bits.Add64(low, carry, 0)
			carry += high
		}
	}
	if negative {
		var borrow uint64
		for w := range words {
			words[w], borrow = bits.Sub64(0, words[w], borrow)
		}
	}
	last := len(words) - 1
	if words[last] = lowBits(words[last], t.Bits()-64*last); last == 0 {
		return p.body.Leaf(ir.OpConst, t, words[0])
	}
	first := len(p.stack)
	for _, word := range words {
		p.stack = append(p.stack, p.body.Leaf(ir.OpConst, ir.I64, word))
	}
	return p.body.Leaf(ir.OpWideConst, t, 0, p.pop(first)...)
}

// floatBits returns the bits of the float token as a t.
func (p *parser) floatBits(t ir.Type) uint64 {
	double, text := uint64(0), p.text
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		own := t == ir.F16 && byteAt(digits, 0) == 'H' || t == ir.BF16 && byteAt(digits, 0) == 'R'
		n, err := strconv.ParseUint(digits[btoi(own):], 16, 64-48*btoi(own))
		if err != nil {
			p.failAt(p.start, "", "%s is not a constant of type %s", quote(text), p.show(t))
		}
		if own {
			return n
		}
		double = n
	} else {
		f, _ := strconv.ParseFloat(text, 64) // too large a number is an infinity, as in LLVM
		double = math.Float64bits(f)
	}
	narrowed, exact := narrow(double, t)
	if !exact {
		p.failAt(p.start, floatMend(text, double, t), "type %s cannot hold %s exactly", p.show(t), quote(text))
	}
	return narrowed
}

// floatMend suggests how to write a constant that its type cannot hold.
func floatMend(text string, double uint64, t ir.Type) string {
	switch {
	case t != ir.F32 && t != ir.F64:
		return "write its bits, as 0xH3C00 for a half or 0xR3F80 for a bfloat"
	case strings.HasPrefix(text, "0x") && len(text) == len("0x3F800000"):
		return fmt.Sprintf("a float is written with the bits of the equal double: 0x%016X",
			math.Float64bits(float64(math.Float32frombits(uint32(double)))))
	}
	return fmt.Sprintf("the nearest float is 0x%016X", math.Float64bits(float64(float32(math.Float64frombits(double)))))
}

// narrow converts the bits of a double to those of a t, keeping a NaN's payload.
func narrow(double uint64, t ir.Type) (narrowed uint64, exact bool) {
	fractionBits := 52
	switch t {
	case ir.F64:
		return double, true
	case ir.F32:
		fractionBits = 23
	case ir.F16:
		fractionBits = 10
	case ir.BF16:
		fractionBits = 7
	}
	maxExponent := 1<<(t.Bits()-1-fractionBits) - 1
	exponent, fraction, dropped := int(double>>52&0x7ff), lowBits(double, 52), 52-fractionBits
	switch rebased := exponent - 1023 + maxExponent/2; {
	case exponent == 0x7ff:
		exponent = maxExponent
	case double<<1 == 0:
	case rebased >= maxExponent || rebased < -fractionBits:
		return 0, false
	case rebased <= 0:
		exponent, fraction, dropped = 0, fraction|1<<52, dropped+1-rebased
	default:
		exponent = rebased
	}
	return double>>63<<(t.Bits()-1) | uint64(exponent)<<fractionBits | fraction>>dropped, lowBits(fraction, dropped) == 0
}
