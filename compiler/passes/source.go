package passes

import "wavebolt/compiler/ir"

// ArgumentAttrs returns how argument i of a direct call is passed. What the call leaves unsaid, the callee says.
func ArgumentAttrs(site *ir.CallSite, callee *ir.Func, i int) ir.ParamAttrs {
	attrs := site.Args[i]
	if i >= len(callee.Params) {
		return attrs
	}
	declared := &callee.Params[i].Attrs
	attrs.InReg = attrs.InReg || declared.InReg
	if !attrs.ZeroExt && !attrs.SignExt {
		attrs.ZeroExt, attrs.SignExt = declared.ZeroExt, declared.SignExt
	}
	if !attrs.ByVal && declared.ByVal {
		attrs.ByVal, attrs.Pointee, attrs.Align = true, declared.Pointee, declared.Align
	}
	return attrs
}

// IsStaticAlloca reports whether an alloca runs once, and has a size that is known.
func IsStaticAlloca(body *ir.Body, alloca ir.Value) bool {
	return body.Inst(alloca).Block == 0 && body.Op(body.Arg(alloca, 0)) == ir.OpConst
}

// NullOf returns the pointer into s that stands for the null flat pointer.
func NullOf(s ir.Space) uint32 {
	if s == ir.Local || s == ir.Private || s == ir.Region {
		return ^uint32(0)
	}
	return 0
}
