package isel

import (
	"slices"

	"wavebolt/compiler"
	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
)

type deadCode struct {
	f    *mir.Func
	used []bool // by temp
}

// RemoveDeadCode drops the instructions that selection's later choices made unnecessary.
// One backward walk finds them, given that the phis of loops are needed, as they were in the IR.
func RemoveDeadCode(j *compiler.Job, f *mir.Func) {
	d := passes.Scratch[deadCode](&j.Job)
	d.f, d.used = f, reuse.Zeroed(d.used, len(f.Banks))
	for b := range f.Blocks {
		if block := &f.Blocks[b]; isLoopHeader(block, mir.BlockID(b)) {
			for i := 0; i < len(block.Insts) && block.Insts[i].Op == mir.Phi; i++ {
				d.markUses(&block.Insts[i])
			}
		}
	}
	for b := range slices.Backward(f.Blocks) {
		d.sweep(&f.Blocks[b])
	}
}

func isLoopHeader(b *mir.Block, id mir.BlockID) bool {
	return len(b.WavePreds) == 2 && b.WavePreds[1] >= id
}

func (d *deadCode) sweep(b *mir.Block) {
	kept, sccUsed := len(b.Insts), false
	for i := len(b.Insts) - 1; i >= 0; i-- {
		in := &b.Insts[i]
		traits := in.Info().Traits
		if !d.isNeeded(in, traits) && (!sccUsed || traits&isa.WritesSCC == 0) {
			continue
		}
		sccUsed = sccUsed && traits&isa.WritesSCC == 0 || traits&isa.ReadsSCC != 0
		if traits&isa.CarryOut != 0 {
			d.discardCarry(in)
		}
		d.markUses(in)
		kept--
		b.Insts[kept] = *in
	}
	b.Insts = b.Insts[:copy(b.Insts, b.Insts[kept:])]
}

func (d *deadCode) isNeeded(in *mir.Inst, traits isa.Traits) bool {
	switch in.Op {
	case mir.Entry, mir.Call:
		return true
	}
	if in.Flags&mir.Ordered != 0 || traits&(isa.Store|isa.Atomic|isa.Branch|isa.WritesExec) != 0 {
		return true
	}
	for _, def := range d.f.Defs(in) {
		if def.Kind == mir.Physical {
			return true
		}
		for _, t := range d.f.Parts(def) {
			if d.used[t] {
				return true
			}
		}
	}
	return false
}

// discardCarry sends an unused carry nowhere, if the chip can and that costs no shorter encoding.
func (d *deadCode) discardCarry(in *mir.Inst) {
	st, carry := d.f.Target, &d.f.Defs(in)[1]
	if st.NullRegister && !st.FirstRDNAErrata && st.Format(in.Op) == isa.VOP3 && !slices.ContainsFunc(d.f.Parts(*carry), d.isUsed) {
		*carry = mir.Phys(mc.Null, 1)
	}
}

func (d *deadCode) isUsed(t mir.Temp) bool { return d.used[t] }

func (d *deadCode) markUses(in *mir.Inst) {
	f, used := d.f, d.used
	for _, use := range f.Uses(in) {
		for _, t := range f.Parts(use) {
			used[t] = true
		}
	}
}
