package compiler

import (
	"strconv"
	"strings"

	"wavebolt/compiler/ir"
)

// emitted returns the functions that get code. As in llc, an internal function
// gets it even if unused, unless it asks always to be inlined.
func emitted(m *ir.Module) []*ir.Func {
	funcs := make([]*ir.Func, 0, len(m.Funcs))
	for _, f := range m.Funcs {
		if f.IsDefined() && f.Linkage != ir.AvailableExternally {
			funcs = append(funcs, f)
		}
	}
	return funcs
}

const maxGroupSize = 1024

// groupSize bounds the work-items in each dimension of a group that runs f.
func groupSize(f *ir.Func) [3]uint32 {
	if f.RequiredSize[0] != 0 {
		return f.RequiredSize
	}
	size := uint32(maxGroupSize)
	if bounds, ok := f.Attrs.Get("amdgpu-flat-work-group-size"); ok {
		_, upper, _ := strings.Cut(bounds, ",")
		if n, err := strconv.ParseUint(strings.TrimSpace(upper), 10, 32); err == nil && n > 0 {
			size = uint32(min(n, maxGroupSize))
		}
	}
	return [3]uint32{size, size, size}
}

// uniformity says which of the source's values and branches diverge, from the job's
// structured form. A line that left no instruction of its own follows its operands.
func uniformity(j *Job) []Uniformity {
	byLine := map[int]bool{}
	for i := range j.Blocks {
		for _, v := range j.Blocks[i].Insts {
			if in := j.Inst(v); in.Type != ir.Void || in.Op == ir.OpCondBr {
				line := j.Locs.First(in.Loc)
				byLine[line] = byLine[line] || j.Divergent[v]
			}
		}
	}
	f := j.Func
	divergent := make([]bool, len(f.Insts))
	var values []Uniformity
	for i := 1; i < len(f.Insts); i++ {
		in := &f.Insts[i]
		if in.Op == ir.OpParam {
			divergent[i] = !f.IsKernel() && !f.Params[in.Imm].Attrs.InReg
		}
		if in.Block == ir.NoBlock || in.Type == ir.Void && in.Op != ir.OpCondBr && in.Op != ir.OpSwitch {
			continue
		}
		line, known := int(in.Loc), false
		if divergent[i], known = byLine[line]; !known {
			divergent[i] = in.Op.Is(ir.Divergent)
			for _, arg := range f.Args(ir.Value(i)) {
				divergent[i] = divergent[i] || divergent[arg] && !in.Op.Is(ir.Uniform)
			}
		}
		if n := len(values); n > 0 && values[n-1].Line == line {
			values = values[:n-1]
		}
		values = append(values, Uniformity{line, divergent[i]})
	}
	return values
}
