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
