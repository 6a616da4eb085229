package simplify

import "wavebolt/compiler/ir"

// canonicalize gives in and args, in place, the one spelling that the rules and the back ends expect.
func (b *Builder) canonicalize(in *ir.Inst, args []ir.Value) {
	switch in.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpBitSelect, ir.OpSelect, ir.OpBuild, ir.OpExtract, ir.OpLoad, ir.OpKernelArg:
		in.Type = untyped(in.Type)
	case ir.OpICmp, ir.OpFCmp:
		if b.isConst(args[0]) && !b.isConst(args[1]) {
			args[0], args[1] = args[1], args[0]
			in.Imm = ir.CompareImm(in.Predicate().Swapped(), in.From())
		}
	}
	if in.Op.Is(ir.Commutative) && b.isConst(args[0]) && !b.isConst(args[1]) {
		args[0], args[1] = args[1], args[0]
	}
}

// fold returns a simpler value equal to in applied to args, or None.
func (b *Builder) fold(in *ir.Inst, args []ir.Value) ir.Value {
	b.catchUp()
	switch in.Op {
	case ir.OpBuild:
		return b.foldBuild(in, args)
	case ir.OpExtract:
		return b.foldExtract(args[0], int(in.Imm), in.Type.Dwords())
	case ir.OpFreeze:
		return b.foldFreeze(args[0])
	}
	if v := b.foldConstants(in, args); v != ir.None || b.depth > maxRuleDepth {
		return v
	}
	return b.applyRules(in, args)
}

func (b *Builder) applyRules(in *ir.Inst, args []ir.Value) ir.Value {
	if in.Op == ir.OpSelect {
		if c, ok := b.j.ConstBits(args[0]); ok {
			return args[2-c]
		}
	}
	if len(args) != 2 || in.Type.IsVector() {
		return ir.None
	}
	c, ok := b.j.ConstBits(args[1])
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpXor, ir.OpShl, ir.OpLShr, ir.OpAShr:
		if ok && c == 0 {
			return args[0]
		}
	case ir.OpAnd:
		if ok && b.Known(args[0]).Max()&^c == 0 {
			return args[0]
		}
	}
	return ir.None
}

// foldConstants evaluates an operation whose operands are all constants.
func (b *Builder) foldConstants(in *ir.Inst, args []ir.Value) ir.Value {
	var c [3]uint64
	if len(args) == 0 || len(args) > len(c) {
		return ir.None
	}
	for i, arg := range args {
		var ok bool
		if c[i], ok = b.j.ConstBits(arg); !ok {
			return ir.None
		}
	}
	result, ok := uint64(0), false
	switch {
	case in.Type == ir.V2I16:
		var high uint64
		result, ok = evaluate(in, 16, c[0]&0xffff, c[1]&0xffff, c[2]&0xffff)
		high, _ = evaluate(in, 16, c[0]>>16, c[1]>>16, c[2]>>16)
		result = result&0xffff | high<<16
	case in.Type.IsInt():
		result, ok = evaluate(in, b.width(args[0]), c[0], c[1], c[2])
	}
	if !ok {
		return ir.None
	}
	return b.Const(in.Type, result)
}

func (b *Builder) foldFreeze(x ir.Value) ir.Value {
	switch op := b.j.Op(x); {
	case op == ir.OpUndef && b.width(x) != 0:
		return b.like(x, 0)
	case op == ir.OpConst || op == ir.OpFreeze || isOpaque(op):
		return x
	}
	return ir.None
}

func (a *Analysis) width(v ir.Value) int { return int(a.facts[v].width) }

func (a *Analysis) isConst(v ir.Value) bool { return a.j.Op(v) == ir.OpConst }

func (a *Analysis) isUndef(v ir.Value) bool { return a.j.Op(v) == ir.OpUndef }

// binary matches v against a scalar operation of two operands.
func (a *Analysis) binary(v ir.Value, op ir.Op) (x, y ir.Value, ok bool) {
	if in := a.j.Inst(v); in.Op != op || in.Type.IsVector() {
		return ir.None, ir.None, false
	}
	return a.j.Arg(v, 0), a.j.Arg(v, 1), true
}

// withConst matches v against a scalar operation whose second operand is a constant.
func (a *Analysis) withConst(v ir.Value, op ir.Op) (x ir.Value, c uint64, ok bool) {
	x, y, ok := a.binary(v, op)
	if ok {
		c, ok = a.j.ConstBits(y)
	}
	return x, c, ok
}
