package interp

import "wavebolt/compiler/ir"

// reduce joins the active lanes' values, lowest lane first.
func (c *crossing) reduce() {
	step, total, rest := c.as(c.Op.ReductionStep()), c.operand(0, c.first())[0], c.exec&(c.exec-1)
	if step.Op == ir.OpSub || step.Op == ir.OpFSub {
		total, rest = cell{}, c.exec
	}
	for lane := range lanesOf(rest) {
		total = step.scalar([]cell{total, c.operand(0, lane)[0]})
	}
	c.broadcast(total)
}

// reshapeMask evaluates the scalar operations on the bits of a lane mask. Each bit of the
// result is an or of some of the operand's, so it is unknown at most where one of those is.
func (c *crossing) reshapeMask() {
	reshape := func(x uint64) (r uint64) {
		for i := range c.width {
			sources := uint64(15) << (i &^ 3)
			switch c.Op {
			case ir.OpQuadMask:
				sources = 15 << (4 * i)
			case ir.OpBitReplicate:
				sources = 1 << (i / 2)
			}
			if x&sources != 0 {
				r |= 1 << i
			}
		}
		return r
	}
	x := c.uniform(0)[0]
	c.broadcast(doubtful(word{Lo: reshape(x.bits.Lo)}, word{Lo: reshape(x.unknown().Lo)}))
}
